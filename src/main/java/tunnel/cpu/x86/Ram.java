package tunnel.cpu.x86;

/**
 * The memory chips, and where each linear page lies in them. Java takes shift counts modulo 32, so
 * eight times an address is the place of its byte in its doubleword.
 *
 * @param doublewords not bytes, so that an access within one is a single load whatever its width
 * @param offsets for each linear page, its physical address less its linear one
 * @param guarded a bit for each doubleword: whether there may be more to a write than storing it
 */
public record Ram(int[] doublewords, int[] offsets, int[] guarded) {
  public static final int PAGE_SHIFT = 12;

  /** From here to the end of real mode's reach, a page may show other RAM than its own. */
  private static final int FIRST_MOVABLE = 0xE0000;

  public static boolean mayBeMoved(int address) {
    return address >= FIRST_MOVABLE && address < PhysicalMap.REAL_MODE_SIZE;
  }

  /** The shifts that an unsplit value with this mask may need. For a doubleword there are none. */
  public static int shiftsOf(int mask) {
    return ~mask >> 31;
  }

  /** The bytes from a linear address to the end of its doubleword. */
  public int readUnsplit(int address) {
    return doublewords[address + offsets[address >>> PAGE_SHIFT] >> 2] >>> (address << 3);
  }

  int physical(int address) {
    return address + offsets[address >>> PAGE_SHIFT];
  }

  /** It reads two doublewords, since the host could not predict whether it needs the second. */
  int load(int physical, Width width) {
    int index = physical >> 2;
    int above = doublewords[index + 1 & doublewords.length - 1] << 8 << 24 - 8 * physical;
    return (doublewords[index] >>> 8 * physical | above) & width.mask();
  }

  /** Writes the bits of a doubleword under the mask, and returns those that changed. */
  int merge(int index, int value, int mask) {
    int changed = (doublewords[index] ^ value) & mask;
    doublewords[index] ^= changed;
    return changed;
  }
}
