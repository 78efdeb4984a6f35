package tunnel.cpu.x86;

import tunnel.core.OutOfLine;

/**
 * A part of a card's memory that the processor may write to for a while with no more ado. The card
 * opens it, and hears of the writes only when it is closed. That must be before anything else can
 * reach the card or the observer.
 *
 * <p>Each write lies in one doubleword, which is given by its number.
 */
public final class WriteWindow {
  private static final int EVERY_BYTE = 0x0101_0101;

  private MemoryDevice owner;

  // In doublewords.
  private int start;
  private int size;

  private int[] memory;
  private int firstCell;
  private int spread;

  /** FFh in each plane that a byte goes to. */
  private int planes;

  private boolean isPlanar;

  private long until;
  private int granted;
  private int left;

  // Offsets.
  private int excepted;
  private int last;

  /** Each doubleword goes to a cell, and those lie a power of two apart. */
  public void showCells(int[] cells, int first, int spreadShift) {
    show(cells, false);
    firstCell = first;
    spread = spreadShift;
  }

  /** Each byte goes to a cell, and there to every plane under the mask. */
  public void showPlanes(int[] cells, int mask) {
    show(cells, true);
    planes = mask;
  }

  /**
   * Opens what it shows at an address, for so many writes before a clock count.
   *
   * @param exceptedOffset where no write may start
   */
  public void open(
      MemoryDevice device, int address, int bytes, long clocks, long writes, int exceptedOffset) {
    if (owner != device) {
      owner = device;
    }
    start = address >>> 2;
    size = bytes >> 2;
    until = clocks;
    granted = (int) Math.min(writes, Integer.MAX_VALUE);
    left = granted;
    excepted = exceptedOffset;
  }

  public boolean isOpen() {
    return size != 0;
  }

  public void close() {
    size = 0;
    if (left != granted) {
      report();
    }
  }

  /** Makes a write as of a clock count, or does nothing. Returns which. */
  public boolean tryWrite(int doubleword, int address, int value, int mask, long clocks) {
    int cell = doubleword - start;
    int offset = cell << 2 | address & 3;
    if (cell < 0 || cell >= size || clocks >= until || offset == excepted || left == 0) {
      return false;
    }
    left--;
    last = offset;
    if (!isPlanar) {
      int index = firstCell + (cell << spread);
      int shift = address << 3 & Ram.shiftsOf(mask);
      memory[index] = memory[index] & ~(mask << shift) | (value & mask) << shift;
    } else if (mask == 0xFF) {
      writeToPlanes(offset, value);
    } else {
      writeToPlanes(offset, value, mask);
    }
    return true;
  }

  private void writeToPlanes(int offset, int value) {
    memory[offset] = memory[offset] & ~planes | (value & 0xFF) * EVERY_BYTE & planes;
  }

  @OutOfLine
  private void writeToPlanes(int offset, int value, int mask) {
    writeToPlanes(offset, value);
    writeToPlanes(offset + 1, value >> 8);
    if (mask == -1) {
      writeToPlanes(offset + 2, value >> 16);
      writeToPlanes(offset + 3, value >> 24);
    }
  }

  /** To store a reference costs the host far more than to compare it. */
  private void show(int[] cells, boolean planar) {
    if (memory != cells) {
      memory = cells;
    }
    isPlanar = planar;
  }

  @OutOfLine
  private void report() {
    owner.wasWritten(granted - left, (start << 2) + last);
    granted = left;
  }
}
