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

  private int exceptedCell;

  // The last write.
  private int lastCell;
  private int lastAddress;

  /** Each doubleword goes to a cell, and those lie so far apart. */
  public void showCells(int[] cells, int first, int distance) {
    show(cells, false);
    firstCell = first;
    spread = distance;
  }

  /** Each byte goes to a cell, and there to every plane under the mask. */
  public void showPlanes(int[] cells, int mask) {
    show(cells, true);
    planes = mask;
  }

  /**
   * Opens what it shows at an address, for so many writes before a clock count.
   *
   * @param exceptedOffset whose doubleword is left out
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
    exceptedCell = exceptedOffset >> 2;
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
    if (cell < 0 || cell >= size || clocks >= until || cell == exceptedCell || left == 0) {
      return false;
    }
    left--;
    lastCell = cell;
    lastAddress = address;
    if (!isPlanar) {
      int index = firstCell + cell * spread;
      int shift = address << 3 & Ram.shiftsOf(mask);
      memory[index] = memory[index] & ~(mask << shift) | (value & mask) << shift;
    } else if (mask == 0xFF) {
      writeToPlanes(cell << 2 | address & 3, value);
    } else {
      writeToPlanes(cell << 2 | address & 3, value, mask);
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
    owner.wasWritten(granted - left, start + lastCell << 2 | lastAddress & 3);
    granted = left;
  }
}
