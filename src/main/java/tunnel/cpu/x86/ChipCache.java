package tunnel.cpu.x86;

import java.util.Arrays;

/**
 * The tags of the 486's own cache: code and data together, four ways of 16-byte lines, replaced by
 * pseudo-LRU. A set remembers the line that was used last, and each of its two pairs of ways the
 * slot that was. The victim is the older slot of the other pair.
 *
 * @param slotOfLine for every line of memory its slot, or 0, so that a hit needs no search. The
 *     sign is set for a line that {@link Ram#mayBeMoved}.
 * @param lastUsed for each set and then, at its even slot's number, for each pair
 */
public record ChipCache(int sets, short[] slotOfLine, int[] lineInSlot, int[] lastUsed) {
  public static final int LINE_SHIFT = 4;
  public static final int LINE_BYTES = 1 << LINE_SHIFT;

  /** From a slot to its pair. That it also limits the range spares the host a check. */
  public static final int PAIR_MASK = 0x7FE;

  private static final int WAYS = 4;
  private static final int EMPTY = -1;

  /** One of no kilobytes never hits. It can have at most 16. */
  public static ChipCache of(int kilobytes, int ramSize) {
    int sets = kilobytes * 1024 / LINE_BYTES / WAYS;
    int[] lineInSlot = new int[2 * WAYS * sets];
    Arrays.fill(lineInSlot, EMPTY);
    int[] lastUsed = new int[PAIR_MASK + 1];
    Arrays.fill(lastUsed, 0, sets, EMPTY);
    return new ChipCache(
        sets, new short[sets == 0 ? 0 : ramSize / LINE_BYTES], lineInSlot, lastUsed);
  }

  public boolean exists() {
    return sets > 0;
  }

  /** Whether the address is in the cache. If so, its line is now the most recently used. */
  public boolean hits(int address) {
    int line = address >>> LINE_SHIFT;
    if (line >= slotOfLine.length || slotOfLine[line] == 0) {
      return false;
    }
    int slot = slotOfLine[line];
    use(slot & Short.MAX_VALUE, line | slot & Integer.MIN_VALUE);
    return true;
  }

  /** The same for the number of a line, but one that may be moved does not hit. */
  public boolean hitsInPlace(int line) {
    if (line >= slotOfLine.length) {
      return false;
    }
    int slot = slotOfLine[line];
    if (slot <= 0) {
      return false;
    }
    use(slot, line);
    return true;
  }

  /** A shortcut: whether a line hits in place, and that changes nothing. */
  public boolean wasUsedLast(int line) {
    return lastUsed[line & sets - 1] == line;
  }

  /** Empties a slot for a line that is on its way in, and returns it. */
  public int reserve(int address) {
    int line = address >>> LINE_SHIFT;
    int slot = victim(line & sets - 1);
    if (lineInSlot[slot] != EMPTY) {
      slotOfLine[lineInSlot[slot]] = 0;
    }
    lineInSlot[slot] = line;

    use(slot, line | Integer.MIN_VALUE);
    return slot;
  }

  /** From now on, the line that has this slot hits. */
  public void admit(int slot) {
    int line = lineInSlot[slot];
    slotOfLine[line] = (short) (Ram.mayBeMoved(line << LINE_SHIFT) ? slot | Short.MIN_VALUE : slot);
  }

  /** With its sign set, the line counts as used but not for {@link #wasUsedLast}. */
  private void use(int slot, int line) {
    lastUsed[slot & PAIR_MASK] = slot;
    lastUsed[line & sets - 1] = line;
  }

  private int victim(int set) {
    int first = (sets + set) * WAYS;
    // Lines are never invalidated, so the ways fill in order and the last one tells of a free one.
    if (lineInSlot[first + WAYS - 1] == EMPTY) {
      int slot = first;
      while (lineInSlot[slot] != EMPTY) {
        slot++;
      }
      return slot;
    }
    int one = lastUsed[first];
    int other = lastUsed[first + 2];
    int difference = (lineInSlot[one] ^ lastUsed[set]) & Integer.MAX_VALUE;
    // The host could not predict a branch here.
    return one ^ (one ^ other) & difference - 1 >> 31 ^ 1;
  }
}
