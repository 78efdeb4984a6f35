package tunnel.cpu.x86;

/**
 * The time of a 486's writes within one doubleword, made so many clocks from now. The caller sees
 * to the data and the chip's cache.
 */
public interface BufferedWrites {
  /** Returns whether the processor had to wait for a buffer. */
  boolean postToRam(int address, int clocksAhead);

  /** Takes the result of {@link #roomAt}. */
  void postToCard(int address, int bytes, int clocksAhead, long start);

  /** The clock count at which a write gets a buffer. */
  long roomAt(int clocksAhead);
}
