package tunnel.machines.pc.vga;

import tunnel.core.OutOfLine;
import tunnel.core.observe.Observer;
import tunnel.core.time.Clock;

/**
 * The firmware's shortcuts to the text screen: which parts have been written, and whole rows of
 * cells at once. A cell is a character with its attribute above it.
 */
public final class TextAccess {
  /** Writes are noted in blocks of 128 bytes. */
  private static final int BLOCK_SHIFT = 7;

  private final Clock clock;
  private final Registers registers;
  private final VideoMemory memory;
  private final ScanOut scanOut;
  private final Monitor monitor;
  private final Observer observer;

  private long writes;

  /** A bit for each block that may have been written. Blocks 8 KB apart share one. */
  private long writtenBlocks = -1;

  TextAccess(
      Clock clock,
      Registers registers,
      VideoMemory memory,
      ScanOut scanOut,
      Monitor monitor,
      Observer observer) {
    this.clock = clock;
    this.registers = registers;
    this.memory = memory;
    this.scanOut = scanOut;
    this.monitor = monitor;
    this.observer = observer;
  }

  /** How many writes to video memory there have been. */
  public long writes() {
    return writes;
  }

  /** False if no text between two offsets has been written since {@link #forgetWrites}. */
  public boolean mayHaveWritten(int first, int last) {
    return (writtenBlocks & blocks(first, last)) != 0;
  }

  public void forgetWrites() {
    writtenBlocks = memory.isPlainText() ? 0 : -1;
  }

  /** Peeks at the cells from an even address on. Returns false unless they are plain text. */
  @OutOfLine
  public boolean tryPeek(int address, int[] cells) {
    if (!isPlain(address, cells.length)) {
      return false;
    }
    memory.peekCells(memory.offsetOf(address), cells);
    return true;
  }

  /** Writes each after so many clocks. Returns false, and does nothing, unless that is printing. */
  @OutOfLine
  public boolean tryPrint(int address, int[] cells, int clocksEach) {
    if (!isPlain(address, cells.length)
        || registers.isGraphics()
        || !observer.tryPrint(cells.length)) {
      return false;
    }
    int first = memory.offsetOf(address);
    for (int done = 0; done < cells.length; ) {
      clock.execute(clocksEach);
      scanOut.beforeMemoryWrite();
      // These follow before the beam reads another line.
      long more = Math.max(0, scanOut.nextFetchClock() - 1 - clock.now()) / Math.max(1, clocksEach);
      int count = 1 + (int) Math.min(more, cells.length - done - 1);
      clock.execute((long) (count - 1) * clocksEach);
      memory.writeCells(first + 2 * done, cells, done, count);
      done += count;
    }
    int last = first + 2 * (cells.length - 1);
    written(cells.length, first, last);
    scanOut.memoryWritten();
    monitor.written(last);
    return true;
  }

  /** Counts writes that start between two offsets. None is more than four bytes long. */
  void written(int count, int first, int last) {
    writes += count;
    writtenBlocks |= blocks(first, last + 3);
  }

  /** The same for writes that could be anywhere. */
  void written(int count) {
    writes += count;
    writtenBlocks = -1;
  }

  private boolean isPlain(int address, int cells) {
    return cells > 0
        && address % 2 == 0
        && memory.isPlainText()
        && (memory.offsetOf(address) | memory.offsetOf(address + 2 * cells - 1)) >= 0;
  }

  private static long blocks(int first, int last) {
    int count = (last >> BLOCK_SHIFT) - (first >> BLOCK_SHIFT) + 1;
    return count >= Long.SIZE ? -1 : Long.rotateLeft((1L << count) - 1, first >> BLOCK_SHIFT);
  }
}
