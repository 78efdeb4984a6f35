package tunnel.cpu.x86.micro;

import tunnel.cpu.x86.FetchRun;

/**
 * Where in its code a micro-operation stands. A block counts its fixed clocks at its end, so an
 * operation that reaches outside the processor needs this to show the board an exact machine.
 *
 * @param position the instruction's
 * @param queueStart the physical address of the first code that waits in the prefetch queue
 * @param queueEnd the address after the last
 * @param step the instruction as a block by itself, or null if the operation is already in that
 * @param index the operation's place in the step
 * @param clocksBefore the fixed clocks of the block so far
 * @param instructionsBefore the instructions that the block has finished
 * @param blockClocks the block's {@link Block#mostClocks}
 * @param fetches those that the block makes along with this operation, or null
 */
public record CodePoint(
    long position,
    int queueStart,
    int queueEnd,
    Block step,
    int index,
    int clocksBefore,
    int instructionsBefore,
    int blockClocks,
    FetchRun fetches) {

  /** In an instruction that runs by itself, where the clock is always exact. */
  public static CodePoint inStep(long position, int queueStart, int queueEnd) {
    return new CodePoint(position, queueStart, queueEnd, null, 0, 0, 0, 0, null);
  }

  /**
   * HotSpot would not inline the accessor on a 486, where nothing loads the class of its result.
   */
  public boolean hasFetches() {
    return fetches != null;
  }

  /** Whether a write that starts at this address could reach into the queue. */
  public boolean isNearQueue(int address) {
    int first = queueStart - (Integer.BYTES - 1);
    // One unsigned comparison, which the host predicts better than two.
    return address - first + Integer.MIN_VALUE < queueEnd - first + Integer.MIN_VALUE;
  }

  CodePoint inBlock(Block ofStep, int at, int clocks, int instructions, int most, FetchRun run) {
    return new CodePoint(
        position, queueStart, queueEnd, ofStep, at, clocks, instructions, most, run);
  }
}
