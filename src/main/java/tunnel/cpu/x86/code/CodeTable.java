package tunnel.cpu.x86.code;

import java.util.Arrays;
import tunnel.cpu.x86.Position;

/**
 * Finds a translation by its instruction's bytes and a key, with no decoding. It is a cache: an
 * entry replaces any other with the same hash. The bytes given are the eight from the instruction's
 * first on, of which those up to its last fixed one count.
 */
final class CodeTable {
  private final int slotBits;
  private final Entry[] entries;

  /** By an instruction's first byte, a bit for each other byte that has been the last to count. */
  private final byte[] lastBytes = new byte[256];

  CodeTable(int slotBits) {
    this.slotBits = slotBits;
    entries = new Entry[1 << slotBits];
  }

  /** The bytes that count, as a mask. */
  static long maskOf(Translation translation) {
    return maskUpTo(Integer.SIZE - 1 - Integer.numberOfLeadingZeros(translation.fixedBytes));
  }

  static int hash(long key, long bytes, int bits) {
    return Position.hash(key + bytes * 0xC2B2_AE3D_27D4_EB4FL, bits);
  }

  /** Returns null if it is not there. */
  Translation find(long key, long bytes) {
    for (int rest = lastBytes[(int) bytes & 0xFF] & 0xFF; rest != 0; rest &= rest - 1) {
      long mask = maskUpTo(Integer.numberOfTrailingZeros(rest));
      Entry entry = entries[hash(key, bytes & mask, slotBits)];
      if (entry != null && entry.key == key && (bytes & entry.mask) == entry.bytes) {
        return entry.translation;
      }
    }
    return null;
  }

  /** Leaves out an instruction that depends on more than its first eight bytes. */
  void put(long key, long bytes, Translation translation) {
    if (translation.fixedBytes >>> Long.BYTES == 0) {
      long mask = maskOf(translation);
      lastBytes[(int) bytes & 0xFF] |= (byte) Integer.highestOneBit(translation.fixedBytes);
      entries[hash(key, bytes & mask, slotBits)] = new Entry(key, mask, bytes & mask, translation);
    }
  }

  void clear() {
    Arrays.fill(entries, null);
  }

  private static long maskUpTo(int lastByte) {
    return -1L >>> 8 * (Long.BYTES - 1 - lastByte);
  }

  private record Entry(long key, long mask, long bytes, Translation translation) {}
}
