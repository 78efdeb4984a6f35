package tunnel.machines.pc.memory;

import static tunnel.cpu.x86.ChipCache.LINE_BYTES;
import static tunnel.cpu.x86.ChipCache.LINE_SHIFT;

import java.util.Arrays;

/**
 * A direct-mapped cache of 16-byte lines on the motherboard. Only its tags are kept: the data is in
 * memory.
 */
record BoardCache(boolean exists, int[] lines) {
  private static final int EMPTY = -1;

  /** One of no kilobytes never hits. */
  static BoardCache of(int kilobytes) {
    int[] lines = new int[Math.max(1, kilobytes * 1024 / LINE_BYTES)];
    Arrays.fill(lines, EMPTY);
    return new BoardCache(kilobytes > 0, lines);
  }

  boolean holds(int address) {
    int line = address >>> LINE_SHIFT;
    return lines[line & lines.length - 1] == line;
  }

  /** Whether it holds these lines and all between. They are seldom more than two. */
  boolean holds(int first, int last) {
    return holds(first)
        && holds(last)
        && (last - first <= LINE_BYTES || holds(first + LINE_BYTES, last - LINE_BYTES));
  }

  void fill(int address) {
    if (exists) {
      int line = address >>> LINE_SHIFT;
      lines[line & lines.length - 1] = line;
    }
  }
}
