package tunnel.machines.pc.vga;

import tunnel.core.OutOfLine;
import tunnel.core.time.Clock;

/**
 * Follows the beam. A line is fetched from memory and the registers as they are when the beam
 * enters it. The work is put off until something is about to change or somebody looks, so that
 * refreshes which nobody can see cost nothing.
 */
final class ScanOut {
  private final Clock clock;
  private final Beam beam;
  private final Registers registers;
  private final int[] planes;
  private final LineFetcher fetcher;
  private Raster drawing = new Raster();
  private Raster finished = new Raster();

  /** False below the picture, and for the rest of a refresh in which the mode changed. */
  private boolean isDrawing;

  /** The first line, counted from power-on, that the beam has not entered. */
  private long nextLine;

  private long nextLineClock;

  /** No line reads memory before this. Most do not: they lie below the picture, or are doubled. */
  private long nextFetchClock;

  private int latchedStart;

  // The lines at which the two pictures began, and the first after the last write to memory.
  private long drawingTop;
  private long finishedTop = -1;
  private long firstCleanLine;

  /** Whether a register changed while the beam was in the picture, as it does for raster bars. */
  private boolean drawingHasEffects;

  private boolean finishedHasEffects;

  ScanOut(Clock clock, Beam beam, Registers registers, int[] planes) {
    this.clock = clock;
    this.beam = beam;
    this.registers = registers;
    this.planes = planes;
    fetcher = new LineFetcher(registers, planes);
  }

  /** Draws every line that the beam has entered. */
  void catchUp() {
    if (clock.now() >= nextLineClock) {
      scanTo(beam.line());
    }
  }

  /** Draws every line that has read memory. */
  void beforeMemoryWrite() {
    if (clock.now() >= nextFetchClock) {
      scanTo(beam.line());
    }
  }

  /** The clock count at which it next has to. */
  long nextFetchClock() {
    return nextFetchClock;
  }

  /** Must follow {@link #beforeMemoryWrite}. */
  void memoryWritten() {
    firstCleanLine = nextLine;
  }

  void beforeRegisterChange() {
    catchUp();
    nextFetchClock = nextLineClock;
    drawingHasEffects = true;
  }

  /** Must follow each change of the beam's timing or the clock's speed. */
  void invalidate() {
    nextLineClock = 0;
    nextFetchClock = 0;
  }

  /** The card has gone into graphics or out. A picture that is half of each is never shown. */
  void modeChanged() {
    isDrawing = false;
    firstCleanLine = nextLine;
    latchedStart = registers.start();
  }

  /** The last whole picture. */
  Raster finished() {
    catchUp();
    return finished;
  }

  boolean finishedHasEffects() {
    catchUp();
    return finishedHasEffects;
  }

  /** Shows this picture until the next is finished. */
  void show(Raster picture) {
    finished.copyFrom(picture);
  }

  /** Whether the program has drawn something that the last whole picture missed. */
  boolean isBehind() {
    catchUp();
    return firstCleanLine > finishedTop;
  }

  /** The new picture above the beam, and the last one below it. */
  Raster inProgress() {
    catchUp();
    if (!isDrawing) {
      return finished;
    }
    Raster tube = new Raster();
    tube.copyFrom(drawing);
    tube.completeFrom(finished);
    tube.finish(beam.timing());
    while (tube.height() < beam.timing().pictureLines()) {
      ScanLine line = tube.addLine(registers.doublesLines());
      if (line != null) {
        line.format = registers.lineFormat();
      }
    }
    return tube;
  }

  /** Fills a raster with the picture that would be shown if nothing more changed. */
  Raster withoutBeam(Raster raster) {
    LineFetcher still = new LineFetcher(registers, planes);
    still.startAt(registers.start(), 0);
    raster.clear();
    while (raster.height() < beam.timing().pictureLines()) {
      still.scan(raster, beam.timing());
    }
    raster.finish(beam.timing());
    return raster;
  }

  @OutOfLine
  private void scanTo(long line) {
    Timing timing = beam.timing();
    // Nothing has changed meanwhile, so all but the last whole refresh and the latch before it
    // would be drawn over.
    if (line - nextLine > timing.totalLines()) {
      long latch = line - beam.lineOfRefresh(line) - 3L * timing.totalLines();
      latch += Math.min(timing.retraceStart(), timing.totalLines());
      if (nextLine < latch) {
        nextLine = latch;
        isDrawing = false;
      }
    }
    int y = beam.lineOfRefresh(nextLine);
    for (; nextLine <= line; nextLine++) {
      if (y == 0) {
        isDrawing = registers.isGraphics() || registers.isText();
        drawingTop = nextLine;
        drawingHasEffects = false;
        drawing.clear();
        fetcher.startAt(latchedStart, beam.refreshAt(nextLine));
      }
      if (isDrawing) {
        if (Math.max(y, drawing.height()) < timing.pictureLines()) {
          fetcher.scan(drawing, timing);
        } else {
          drawing.finish(timing);
          Raster spare = finished;
          finished = drawing;
          drawing = spare;
          finishedTop = drawingTop;
          finishedHasEffects = drawingHasEffects;
          isDrawing = false;
        }
      }
      if (y == timing.retraceStart()) {
        latchedStart = registers.start();
      }
      y = y + 1 == timing.totalLines() ? 0 : y + 1;
    }
    nextLineClock = beam.clocksAt(beam.startOf(nextLine));
    boolean fetchesNext = y == 0 || isDrawing && !drawing.repeatsLine(registers.doublesLines());
    nextFetchClock =
        fetchesNext
            ? nextLineClock
            : beam.clocksAt(beam.startOf(nextLine + (isDrawing ? 1 : timing.totalLines() - y)));
  }
}
