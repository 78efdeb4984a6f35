package tunnel.run.measure;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import tunnel.core.Machine;
import tunnel.core.state.MachineCopy;
import tunnel.core.text.Quantities;
import tunnel.core.time.Clock;
import tunnel.core.video.Frame;
import tunnel.core.video.FrameCount;
import tunnel.run.setup.Setup;

/** Takes one machine from power-on to the end of its run. */
public final class Run {
  /** Short enough for a lively progress bar. Slicing never changes a result. */
  static final long SLICE_NANOS = 20_000_000;

  private static final long LIMIT_NANOS = Quantities.MAX_SECONDS * Clock.NANOS_PER_SECOND;

  private final Setup setup;
  private final RunLength length;
  private final Machine machine;
  private final TimelineBuilder timeline;
  private final ToLongFunction<Machine> watcher;
  private long nextStop;
  private boolean willMark;

  private Run(Setup setup, RunLength length, ToLongFunction<Machine> watcher) {
    this.setup = setup;
    this.length = length;
    this.watcher = watcher;
    machine = setup.start();
    timeline = new TimelineBuilder(machine, setup.program().name());
    nextStop = watcher.applyAsLong(machine);
  }

  /** A program that cannot go on is a result too: see {@link Measurement#failure}. */
  public static Measurement measure(Setup setup, RunLength length, Progress progress) {
    return measure(setup, length, progress, machine -> {});
  }

  /** The watcher sees the machine at power-on and after each slice. */
  public static Measurement measure(
      Setup setup, RunLength length, Progress progress, Consumer<Machine> watcher) {
    return measureWithStops(
        setup,
        length,
        progress,
        machine -> {
          watcher.accept(machine);
          return Long.MAX_VALUE;
        });
  }

  /** The same, but the watcher returns a later time at which a slice must end. */
  public static Measurement measureWithStops(
      Setup setup, RunLength length, Progress progress, ToLongFunction<Machine> watcher) {
    long start = System.nanoTime();
    Run run = new Run(setup, length, watcher);
    boolean gaveUp = !run.reachEnd(progress);
    Machine machine = run.machine;
    FrameCount frames = run.frames();
    Frame picture =
        length.hasAllFrames(frames) ? machine.screen().memory() : machine.screen().scanned();
    double hostSeconds = (double) (System.nanoTime() - start) / Clock.NANOS_PER_SECOND;
    return new Measurement(
        setup,
        machine.reading(),
        frames,
        machine.status(),
        machine.output(),
        picture,
        machine.programs().isEmpty() ? List.of(setup.program().name()) : machine.programs(),
        run.timeline.build(frames),
        gaveUp,
        hostSeconds);
  }

  /** False if the frames that the run was waiting for did not come. */
  private boolean reachEnd(Progress progress) {
    boolean came = runToEnd(progress);
    // Looking ahead is costly, so it is done only when an estimate would be the result.
    if (frames().estimated() && frames().count() > 0 && marksSoon()) {
      willMark = true;
      return runToEnd(progress);
    }
    return came;
  }

  private boolean runToEnd(Progress progress) {
    for (FrameCount frames = frames(); machine.status().isRunning(); frames = frames()) {
      long now = machine.nanos();
      long end = length.endNanos(frames);
      if (now >= end || length.hasAllFrames(frames)) {
        break;
      }
      boolean isWaiting = end == Long.MAX_VALUE;
      if (isWaiting
          && (now >= LIMIT_NANOS
              || FrameTimeout.FULL.isExceededBy(machine.reading().minus(frames.last())))) {
        return false;
      }
      // With no frame in sight, what the run is heading for is its timeout.
      progress.reached(
          isWaiting && frames.count() == 0
              ? FrameTimeout.FULL.shareUsedBy(machine.reading())
              : length.share(now, frames));
      machine.runUntil(Math.min(Math.min(end, nextStop), (now / SLICE_NANOS + 1) * SLICE_NANOS));
      timeline.sample();
      nextStop = watcher.applyAsLong(machine);
    }
    return true;
  }

  /** Runs a copy ahead. What looks like frames before a mark is only a loading screen. */
  private boolean marksSoon() {
    if (FrameTimeout.BRIEF.isExceededBy(machine.reading())) {
      return false;
    }
    Machine ahead = MachineCopy.of(machine);
    ahead.audio().listen(false);
    ahead.observer().stopEstimating();
    while (ahead.marks().count() == 0
        && ahead.status().isRunning()
        && !FrameTimeout.BRIEF.isExceededBy(ahead.reading())) {
      ahead.runUntil(ahead.nanos() + SLICE_NANOS);
    }
    return ahead.marks().count() > 0;
  }

  /** The marked frames, or else the estimate, unless a mark is coming. */
  private FrameCount frames() {
    FrameCount frames = machine.frames();
    return willMark || frames.count() == 0 ? machine.marks() : frames;
  }
}
