package tunnel.machines.apple2;

import java.util.Optional;
import tunnel.core.time.Clock;
import tunnel.core.video.Frame;
import tunnel.core.video.Screen;

/**
 * The video circuit and its monitor. It reads the processor's own memory in the half of each cycle
 * that the processor leaves free, so it costs no time. The beam catches up only when what it shows
 * is about to change, or when someone looks.
 */
final class Video implements Screen {
  private static final int FLASH_FRAMES = 16;
  private static final int SPACE = 0xA0;

  /** Flips that follow each other within this time are double buffering. */
  private static final long DOUBLE_BUFFERING_TICKS = 30L * Raster.FRAME_TICKS;

  private final byte[] ram;
  private final Clock clock;
  private final ScanBuffer buffer = new ScanBuffer();

  /** The firmware would have cleared the screen, so zeros that nobody wrote show as spaces. */
  private final boolean[] written = new boolean[LoRes.PAGE_1 + 2 * LoRes.PAGE_SIZE];

  private Switches switches = Switches.POWER_ON;
  private Frame scanned = buffer.frame(false);
  private Frame lastGraphics;
  private boolean flippedThisFrame;
  private long doubleBufferingEnd;

  /**
   * Whether a flip has split this frame's blocks. The steady flips of double buffering tear at a
   * block's edge instead, so that such a program's picture keeps its size.
   */
  private boolean splitsBlocks;

  private long cellsScanned;
  private long pictureEnd = Raster.pictureEndAfter(0);
  private int lastWritten;

  Video(byte[] ram, Clock clock) {
    this.ram = ram;
    this.clock = clock;
  }

  Switches switches() {
    return switches;
  }

  void flipSwitch(int address) {
    catchUp();
    Switches next = switches.after(address);
    if (next.secondPage() != switches.secondPage()) {
      splitsBlocks |= flippedThisFrame || tick() >= doubleBufferingEnd;
      flippedThisFrame = true;
      doubleBufferingEnd = tick() + DOUBLE_BUFFERING_TICKS;
    }
    switches = next;
  }

  /** Stores a byte that shows on one of the two pages. */
  void write(int address, int value) {
    if (address < written.length) {
      if (address / LoRes.PAGE_SIZE == (switches.secondPage() ? 2 : 1)) {
        catchUp();
      }
      written[address] = true;
    } else if (address / HiRes.PAGE_SIZE == (switches.secondPage() ? 2 : 1)) {
      catchUp();
    }
    ram[address] = (byte) value;
    lastWritten = address;
  }

  /** Shows the picture in memory for good, as the beam would once a program has ended. */
  void settle() {
    catchUp();
    scanned = isGraphics() || lastGraphics == null ? drawAll(buffer) : lastGraphics;
  }

  /** The byte that was fetched in the cycle that has just ended. */
  int lastFetched() {
    long tick = Math.max(0, tick() - 1);
    return ram[Raster.address(Raster.line(tick), (int) (tick % Raster.LINE_TICKS), switches)]
        & 0xFF;
  }

  @Override
  public Frame scanned() {
    catchUp();
    return scanned;
  }

  @Override
  public Frame scanning() {
    catchUp();
    return buffer.frame(splitsBlocks);
  }

  @Override
  public Frame memory() {
    return drawAll(new ScanBuffer());
  }

  @Override
  public boolean isGraphics() {
    return switches.isGraphics();
  }

  @Override
  public double refreshHertz() {
    return Raster.REFRESH_HERTZ;
  }

  @Override
  public long nextRefreshNanos() {
    return Raster.nanosAt(Raster.pictureEndAfter(tick()));
  }

  @Override
  public long nextLineNanos() {
    return Raster.nanosAt((tick() / Raster.LINE_TICKS + 1) * Raster.LINE_TICKS);
  }

  @Override
  public Optional<Pixel> beam() {
    catchUp();
    int column = Raster.column(tick());
    int line = Raster.line(tick());
    if (line >= Raster.LINES) {
      return Optional.empty();
    }
    return Optional.of(
        !buffer.isBlocks(splitsBlocks)
            ? new Pixel(column * HiRes.DOTS, line)
            : new Pixel(column, line / Raster.ROW_LINES));
  }

  @Override
  public Optional<Pixel> lastWritten() {
    if (!switches.isPicture(lastWritten)) {
      return Optional.empty();
    }
    if (HiRes.shows(lastWritten)) {
      return Optional.of(HiRes.dotAt(lastWritten));
    }
    Pixel block = LoRes.blockAt(lastWritten);
    return Optional.of(
        switches.isText(Raster.LINES - 1)
            ? new Pixel(block.x() * HiRes.DOTS, block.y() * Raster.ROW_LINES)
            : block);
  }

  @Override
  public int[] palette() {
    return LoRes.palette();
  }

  private long tick() {
    return Raster.tickAt(clock.nanos());
  }

  private void catchUp() {
    long now = tick();
    for (; pictureEnd <= now; pictureEnd += Raster.FRAME_TICKS) {
      scanUpTo(pictureEnd);
      scanned = buffer.frame(splitsBlocks);
      lastGraphics = isGraphics() ? scanned : lastGraphics;
      flippedThisFrame = false;
      splitsBlocks = false;
    }
    scanUpTo(now);
  }

  private void scanUpTo(long tick) {
    long due = Raster.cellsBefore(tick);
    while (cellsScanned < due) {
      int cell = (int) (cellsScanned % Raster.CELLS);
      int count = (int) Math.min(due - cellsScanned, Raster.COLUMNS - cell % Raster.COLUMNS);
      draw(buffer, cell, count);
      cellsScanned += count;
    }
  }

  private Frame drawAll(ScanBuffer target) {
    catchUp();
    for (int cell = 0; cell < Raster.CELLS; cell += Raster.COLUMNS) {
      draw(target, cell, Raster.COLUMNS);
    }
    return target.frame(false);
  }

  /** Draws cells of one line, whose bytes follow each other in memory. */
  private void draw(ScanBuffer target, int cell, int count) {
    int line = cell / Raster.COLUMNS;
    int address = Raster.address(line, Raster.BLANK_TICKS + cell % Raster.COLUMNS, switches);
    if (switches.isText(line)) {
      boolean flash = cellsScanned / Raster.CELLS / FLASH_FRAMES % 2 == 1;
      for (int i = 0; i < count; i++) {
        int data = ram[address + i] & 0xFF;
        target.drawText(cell + i, data == 0 && !written[address + i] ? SPACE : data, flash);
      }
    } else if (switches.hiRes()) {
      target.drawDots(cell, ram, address, count);
    } else {
      target.drawBlocks(cell, ram, address, count);
    }
  }
}
