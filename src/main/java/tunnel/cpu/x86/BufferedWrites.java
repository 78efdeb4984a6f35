package tunnel.cpu.x86;

/**
 * The time of a 486's writes within one doubleword, made so many clocks from now. Each returns
 * whether the processor had to wait for a buffer. The caller sees to the data and the chip's cache.
 */
public interface BufferedWrites {
  boolean postToRam(int address, int clocksAhead);

  /** Takes the result of {@link #roomAt}. */
  boolean postToCard(int address, int bytes, int clocksAhead, long start);

  /** The clock count at which a write gets a buffer. */
  long roomAt(int clocksAhead);
}
