package tunnel.cpu.x86;

/**
 * A shortcut for a bus that fetches each instruction by itself. Within a block, it makes in one go
 * an access and the fetches that follow, up to the next thing that needs the clock. It makes none
 * of the fetches if the clock might then come due within the block.
 */
public interface FetchRun {
  /** The fetches alone. Returns whether it made them. */
  boolean tryFetch();

  /** Takes the time of an unsplit read of RAM. Returns whether it made the fetches too. */
  boolean read(int address);

  /** The same for a write. */
  boolean write(int address);

  /**
   * Makes an unsplit write through the window and the fetches, and returns true, or does nothing.
   */
  boolean tryWrite(WriteWindow window, int doubleword, int address, int value);

  /** As for {@link Bus#fetch}, at so many of the block's fixed clocks. */
  record Fetch(int address, int length, boolean afterJump, int clocksBefore) {}
}
