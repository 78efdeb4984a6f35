package tunnel.machines.pc.memory;

import tunnel.core.OutOfLine;
import tunnel.cpu.x86.Position;

/** Those that one {@link QueuedRun} has met, by their start. */
final class Transitions {
  private static final int SLOT_BITS = 6;
  private static final int MOST = 48;

  /** Each at its hash, or else in the next free slot. */
  private final Transition[] slots = new Transition[1 << SLOT_BITS];

  private int count;

  /** The slot that was found last. To try it first spares the host a wait for the hash. */
  private int recent;

  /** Null if it is not known. */
  Transition find(long from, long entry) {
    Transition found = slots[recent];
    return found != null && found.startsAt(from, entry) ? found : search(from, entry);
  }

  boolean hasRoom() {
    return count < MOST;
  }

  /** Must follow a search that found nothing. Even null uses up room, so that trying has an end. */
  void add(Transition learnt) {
    slots[recent] = learnt;
    count++;
  }

  @OutOfLine
  private Transition search(long from, long entry) {
    recent = Position.hash(from + 31 * entry, SLOT_BITS);
    while (slots[recent] != null && !slots[recent].startsAt(from, entry)) {
      recent = recent + 1 & slots.length - 1;
    }
    return slots[recent];
  }
}
