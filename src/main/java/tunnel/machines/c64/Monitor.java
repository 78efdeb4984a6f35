package tunnel.machines.c64;

import static tunnel.core.time.Clock.NANOS_PER_SECOND;

import java.util.Optional;
import tunnel.core.time.Clock;
import tunnel.core.video.Frame;
import tunnel.core.video.RasterTime;
import tunnel.core.video.Screen;
import tunnel.machines.c64.vic.Picture;
import tunnel.machines.c64.vic.Vic;

/** The VIC-II's picture. Text is graphics here, since demos draw with characters. */
final class Monitor implements Screen {
  private final Chips chips;
  private final Vic vic;
  private final BusTrace trace;
  private final Clock clock;
  private final long firstCycle;
  private Frame last;
  private int lastWritten = -1;

  /** Made at the clock's time zero. */
  Monitor(Chips chips, BusTrace trace, Clock clock) {
    this.chips = chips;
    this.trace = trace;
    this.clock = clock;
    vic = chips.vic;
    firstCycle = chips.cycles();
  }

  void written(int address) {
    lastWritten = address;
  }

  /** Shows this for good, once the program has ended. */
  void freeze(Frame picture) {
    last = picture;
  }

  @Override
  public Frame scanned() {
    return last != null ? last : vic.picture().finished();
  }

  @Override
  public Frame scanning() {
    return last != null ? last : vic.picture().unfinished();
  }

  @Override
  public Frame memory() {
    return vic.still();
  }

  @Override
  public boolean isGraphics() {
    return true;
  }

  @Override
  public double refreshHertz() {
    return Vic.REFRESH_HERTZ;
  }

  @Override
  public long nextRefreshNanos() {
    return nanosAfter(vic.cyclesToNextPicture());
  }

  @Override
  public long nextLineNanos() {
    return nanosAfter(vic.cyclesToNextLine());
  }

  /** Rounded up, so that the cycle has passed by then at any speed of the processor. */
  private long nanosAfter(int cycles) {
    long cycle = chips.cycles() - firstCycle + cycles;
    long part = (cycle % Vic.HERTZ * NANOS_PER_SECOND + Vic.HERTZ - 1) / Vic.HERTZ;
    return Math.max(clock.nanos() + 1, cycle / Vic.HERTZ * NANOS_PER_SECOND + part);
  }

  @Override
  public Optional<Pixel> beam() {
    return vic.beam();
  }

  @Override
  public Optional<Pixel> lastWritten() {
    return vic.pixelOf(lastWritten);
  }

  @Override
  public int[] palette() {
    return Picture.palette();
  }

  @Override
  public Optional<RasterTime> rasterTime() {
    return Optional.of(trace.read(vic));
  }
}
