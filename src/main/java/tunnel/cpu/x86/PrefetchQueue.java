package tunnel.cpu.x86;

import tunnel.core.OutOfLine;

/**
 * What the prefetch queue does to a program that patches code just ahead of itself: the processor
 * runs the old bytes, unless a jump empties the queue first. The time that fetching takes is the
 * bus's business.
 *
 * <p>The queue is taken to be full whenever an instruction writes. Only the bytes that were
 * overwritten are kept here; for the others, memory is as good.
 */
public final class PrefetchQueue {
  private static final int SPAN = Long.SIZE;

  private final PhysicalMap pages;

  /** By the low bits of their addresses. */
  private final byte[] oldBytes = new byte[SPAN];

  /** A bit for each byte from {@link #first} on that is kept. */
  private long kept;

  private int first;

  // The linear addresses in the queue, as of the last instruction that could write.
  private int start;
  private int end;

  PrefetchQueue(PhysicalMap pages) {
    this.pages = pages;
  }

  public void cover(int newStart, int newEnd) {
    start = newStart;
    end = newEnd;
  }

  /** Follows every jump. */
  public void empty() {
    kept = 0;
  }

  public boolean keepsOldBytes() {
    return kept != 0;
  }

  public boolean keepsOldByte(int address) {
    return kept != 0 && address - first >>> 6 == 0 && (kept >>> address - first & 1) != 0;
  }

  /** Code, as the processor will run it. */
  public int read(int address, Width width) {
    return asQueued(pages.peek(address, width), address, width);
  }

  /** The same, given what memory holds there. */
  public int asQueued(int inMemory, int address, Width width) {
    return kept == 0 ? inMemory : withOldBytes(address, width, inMemory);
  }

  /** The same for eight bytes. */
  public long readEight(int address) {
    return (long) read(address + Integer.BYTES, Width.DWORD) << 32
        | Width.DWORD.unsigned(read(address, Width.DWORD));
  }

  public void beforeWrite(int address, Width width) {
    if (address < end && address + width.bytes() > start) {
      keep(Math.max(address, start), Math.min(address + width.bytes(), end));
    }
  }

  @OutOfLine
  private void keep(int from, int to) {
    kept = start - first >>> 6 == 0 ? kept >>> start - first : 0;
    first = start;
    long added = (1L << to - first) - (1L << from - first) & ~kept;
    kept |= added;
    for (; added != 0; added &= added - 1) {
      int address = first + Long.numberOfTrailingZeros(added);
      oldBytes[address & SPAN - 1] = (byte) pages.peekByte(address);
    }
  }

  @OutOfLine
  private int withOldBytes(int address, Width width, int inMemory) {
    int value = inMemory;
    int distance = address - first;
    long ahead =
        Math.abs(distance) >= SPAN ? 0 : distance < 0 ? kept << -distance : kept >>> distance;
    for (int old = (int) ahead & (1 << width.bytes()) - 1; old != 0; old &= old - 1) {
      int i = Integer.numberOfTrailingZeros(old);
      value = value & ~(0xFF << 8 * i) | (oldBytes[address + i & SPAN - 1] & 0xFF) << 8 * i;
    }
    return value;
  }
}
