package tunnel.machines.pc.memory;

/** Buses count in 256ths of a core clock, since a card's nanoseconds are no whole clocks. */
final class Ticks {
  static final int SHIFT = 8;
  static final int PER_CLOCK = 1 << SHIFT;

  private Ticks() {}

  static long ofClocks(long clocks) {
    return clocks << SHIFT;
  }

  /** The greater of two times, with no branch for the host to mispredict. */
  static long later(long a, long b) {
    return a - (a - b & a - b >> 63);
  }

  static long toClocksRoundedUp(long ticks) {
    return ticks + PER_CLOCK - 1 >> SHIFT;
  }
}
