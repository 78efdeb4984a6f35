package tunnel.machines.pc.vga;

import java.util.Optional;
import java.util.stream.IntStream;
import tunnel.core.video.Frame;
import tunnel.core.video.Screen;
import tunnel.core.video.VideoMemoryView;

/** What the user sees. It shows the scan-out, until the program ends and a picture has to stay. */
final class Monitor implements Screen {
  private static final int NOTHING = -1;

  private final Registers registers;
  private final VideoMemory memory;
  private final Beam beam;
  private final ScanOut scanOut;

  /** The picture as the card last left graphics; null if it never has. */
  private Raster lastGraphics;

  /** An offset in the card's window, or in the Super VGA's memory. */
  private int lastWritten = NOTHING;

  private boolean frozen;

  private transient Renderer renderer;

  Monitor(Registers registers, VideoMemory memory, Beam beam, ScanOut scanOut) {
    this.registers = registers;
    this.memory = memory;
    this.beam = beam;
    this.scanOut = scanOut;
  }

  void setFrozen(boolean isFrozen) {
    frozen = isFrozen;
  }

  void written(int offset) {
    lastWritten = offset;
  }

  /** Called before the write that ends a graphics mode. */
  void leaveGraphics() {
    Raster kept = new Raster();
    kept.copyFrom(lastPicture());
    lastGraphics = kept;
    scanOut.show(kept);
  }

  void modeChanged() {
    lastWritten = NOTHING;
  }

  @Override
  public Frame scanned() {
    return frameOf(frozen ? lastPicture() : scanOut.finished());
  }

  @Override
  public Frame scanning() {
    return frozen ? scanned() : frameOf(scanOut.inProgress());
  }

  @Override
  public Frame memory() {
    boolean isLive = isGraphics() || registers.isText() && !frozen;
    return isLive ? frameOf(scanOut.withoutBeam(new Raster())) : scanned();
  }

  @Override
  public boolean isGraphics() {
    return registers.isGraphics();
  }

  @Override
  public double refreshHertz() {
    return beam.timing().refreshHertz();
  }

  @Override
  public long nextRefreshNanos() {
    return Beam.nanosAt(beam.startOf(beam.nextLineAt(beam.timing().pictureLines(), beam.line())));
  }

  @Override
  public long nextLineNanos() {
    return Beam.nanosAt(beam.startOf(beam.line() + 1));
  }

  @Override
  public Optional<Pixel> beam() {
    long tick = beam.tick();
    long line = beam.lineAt(tick);
    LineFormat format = registers.lineFormat();
    long x =
        (tick - beam.startOf(line)) * format.pixelsPerCharacter() / beam.timing().characterTicks();
    return onScreen((int) Math.min(x, format.width() - 1), beam.lineOfRefresh(line));
  }

  @Override
  public Optional<Pixel> lastWritten() {
    Crtc crtc = registers.crtc;
    if (lastWritten == NOTHING || registers.pitch() == 0) {
      return Optional.empty();
    }
    if (registers.svga.isOn()) {
      int offset = registers.svga.wrap(lastWritten - registers.start());
      return onScreen(
          offset % registers.pitch() / registers.svga.depth().bytes(),
          offset / registers.pitch() * registers.linesPerRow());
    }
    int address = memory.writeAddress(lastWritten);
    int rowScan = (address & crtc.bankBits()) >> 13;
    int shift = crtc.addressShift();
    int cell = ((address & ~crtc.bankBits()) - (crtc.start() << shift) & 0xFFFF) >> shift;
    LineFormat format = registers.lineFormat();
    int plane = Integer.numberOfTrailingZeros(memory.writePlanes(lastWritten)) / 8 % 4;
    return onScreen(
        cell % crtc.pitch() * format.pixelsPerCharacter() + (format.isEightBit() ? plane : 0),
        (cell / crtc.pitch() * crtc.rowHeight() + rowScan) * crtc.linesPerRowScan());
  }

  @Override
  public int[] palette() {
    return IntStream.range(0, Dac.COLOURS).map(registers.dac::rgb).toArray();
  }

  @Override
  public Optional<VideoMemoryView> videoMemory() {
    return Optional.of(
        registers.svga.isOn()
            ? new SvgaSnapshot(registers)
            : new MemorySnapshot(registers, memory.planes));
  }

  /**
   * What is left to look at if the program goes no further. In graphics that is the last scan-out,
   * raster bars and all, unless the program has drawn something that it missed.
   */
  private Raster lastPicture() {
    if (isGraphics()) {
      return scanOut.isBehind() ? scanOut.withoutBeam(new Raster()) : scanOut.finished();
    }
    return lastGraphics != null ? lastGraphics : scanOut.withoutBeam(new Raster());
  }

  private Frame frameOf(Raster raster) {
    if (renderer == null) {
      renderer = new Renderer();
    }
    return renderer.frameOf(raster);
  }

  private Optional<Pixel> onScreen(int x, int line) {
    return x < registers.lineFormat().width() && line < beam.timing().pictureLines()
        ? Optional.of(new Pixel(x, registers.doublesLines() ? line / 2 : line))
        : Optional.empty();
  }
}
