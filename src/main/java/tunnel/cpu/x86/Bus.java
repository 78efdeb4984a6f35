package tunnel.cpu.x86;

import java.util.List;

/**
 * The processor's way to memory, with the time that it takes. An instruction's table time covers
 * accesses that need no waiting; a bus adds only the waits, as stalls on the clock.
 */
public interface Bus extends Fetcher {
  // The outcomes of a shortcut. They are no enum, since in a browser each use of a constant is a
  // call.
  int DONE = 0;

  /** Its time has been taken, and the caller must look at the deadline. */
  int TAKEN = 1;

  /** It has changed nothing. */
  int REFUSED = 2;

  /** The cache on the chip. Code and unsplit data that it holds are read without the bus. */
  ChipCache chipCache();

  /** Whether the chip on this bus multiplies as Intel's DX4 does. */
  default boolean hasFastMultiplier() {
    return false;
  }

  int read(int address, Width width);

  /** The value may have any bits above its width. */
  void write(int address, Width width, int value);

  /** Takes the time of a split read whose two parts have hit the chip's cache. */
  default void waitForSplit() {}

  /** Takes the time of an unsplit read of RAM, made so many clocks from now, but not its data. */
  default void waitForRead(int address, Width width, int clocksAhead) {}

  /**
   * A shortcut to that for a 486, given the index of any doubleword. It is {@link #DONE} only if
   * the RAM is at its own address, and the clock will not be due within a block of so many clocks.
   */
  default int tryRead(int index, int clocksAhead, int blockClocks) {
    return REFUSED;
  }

  /** Takes the time of such a write. */
  default void waitForWrite(int address, Width width, int clocksAhead) {}

  /** Null unless the chip has write buffers. */
  default BufferedWrites bufferedWrites() {
    return null;
  }

  /** Waits for a port. The data itself goes through {@link Peripherals}. */
  void waitForPort(int port, Width width);

  default boolean makesFetchRuns() {
    return false;
  }

  /**
   * Only if it {@link #makesFetchRuns}.
   *
   * @param width that of the access, or null if there is none
   * @param clocksBefore the block's fixed clocks before the run
   * @param blockClocks the most that the block takes if it never waits
   */
  default FetchRun fetchRun(
      List<FetchRun.Fetch> fetches, Width width, int clocksBefore, int blockClocks) {
    throw new UnsupportedOperationException();
  }
}
