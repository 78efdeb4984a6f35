package tunnel.cpu.x86.micro;

import tunnel.cpu.x86.SegmentRegister;
import tunnel.cpu.x86.Variable;

/**
 * A place in memory. Its offset is worked out at each access, from the variables as they are then.
 *
 * @param mask cuts the offset to 16 or 32 bits
 */
public record Address(
    SegmentRegister register,
    Variable base,
    Variable index,
    int displacement,
    int mask,
    Check check) {
  /**
   * What an access within one doubleword must be allowed. It is no enum, since in a browser each
   * use of an enum's constant is a call.
   */
  public record Check(boolean hasLimit, boolean isPaged, boolean writes) {
    /** A 16-bit offset in plain real mode is always within its segment, for a write too. */
    public static final Check NOTHING = new Check(false, false, false);

    private static final Check READ = new Check(true, false, false);
    private static final Check WRITE = new Check(true, false, true);
    private static final Check PAGED_READ = new Check(true, true, false);
    private static final Check PAGED_WRITE = new Check(true, true, true);

    public static Check forReading(boolean isPaged) {
      return isPaged ? PAGED_READ : READ;
    }

    /** Also for a read if the instruction goes on to write, so it faults before it sets a flag. */
    Check forWriting() {
      return !hasLimit ? this : isPaged ? PAGED_WRITE : WRITE;
    }
  }

  /** See {@link SegmentRegister#lastDoubleword}. */
  public Variable lastDoubleword() {
    return register.lastDoubleword(check.writes);
  }

  /** Holds the segment's linear address. */
  public Variable segment() {
    return register.base();
  }

  /** So many bytes further on, or back. */
  public Address plus(int bytes) {
    return new Address(register, base, index, displacement + bytes, mask, check);
  }

  public int offset(int baseValue, int indexValue) {
    return baseValue + displacement + indexValue & mask;
  }

  Address forWriting() {
    return check.forWriting() == check
        ? this
        : new Address(register, base, index, displacement, mask, check.forWriting());
  }
}
