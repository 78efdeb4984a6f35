package tunnel.cpu.x86;

/** Takes an instruction's request for its bytes, to serve it now or whenever a step runs. */
public interface Fetcher {
  /** Waits for an instruction's bytes. A 486 asks only for one byte of each line that it enters. */
  void fetch(int address, int length, boolean afterJump);
}
