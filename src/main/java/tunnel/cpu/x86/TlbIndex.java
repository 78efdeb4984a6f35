package tunnel.cpu.x86;

import java.util.Arrays;

/**
 * A shortcut past the {@link Tlb}'s search and the checks of privilege. It holds only what the TLB
 * does, for accesses that the running code has been allowed.
 *
 * <p>It works on the numbers of doublewords, which leave two bits free. Each linear page has an
 * entry, and XOR with that gives the physical number, or sets one of those bits.
 */
public final class TlbIndex {
  public static final int PAGE_SHIFT = Ram.PAGE_SHIFT - 2;

  /** The bits of an entry that count for a read. */
  public static final int FOR_READING = ~(1 << 30);

  private static final int NOTHING_ALLOWED = 3 << 30;
  private static final int PAGES = 1 << Integer.SIZE - Ram.PAGE_SHIFT;

  /** It takes 4 MB, so only a program that pages gets one, and a copy starts with none. */
  private transient int[] table;

  TlbIndex() {}

  /** Only with paging on. */
  public int[] table() {
    if (table == null) {
      table = new int[PAGES];
      Arrays.fill(table, NOTHING_ALLOWED);
    }
    return table;
  }

  public int find(int doubleword, boolean write) {
    int entry = table()[doubleword >>> PAGE_SHIFT];
    return doubleword ^ (write ? entry : entry & FOR_READING);
  }

  /** What may be written may be read. */
  void add(int linear, int physical, boolean write) {
    int page = linear >>> Ram.PAGE_SHIFT;
    int refused = write ? 0 : table()[page] & ~FOR_READING;
    table()[page] = (linear ^ physical) >>> 2 | refused;
  }

  void remove(int linear) {
    if (table != null) {
      table[linear >>> Ram.PAGE_SHIFT] = NOTHING_ALLOWED;
    }
  }
}
