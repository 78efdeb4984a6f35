package tunnel.machines.pc.memory;

import tunnel.core.time.Cause;

/**
 * What an access and some fetches do to a {@link BusSchedule} with no refresh. There are at most
 * three stalls: for what has the bus, for the access, and for code. Times are {@link Ticks} from
 * the start.
 *
 * @param from the schedule's packed state
 * @param entry how long after that state it starts, and how long the access keeps the bus
 * @param to the packed state that it leaves
 * @param first the end of the first stall
 * @param second the end of the second
 * @param all the end of the third
 */
record Transition(
    long from,
    long entry,
    long to,
    Cause firstCause,
    Cause secondCause,
    int first,
    int second,
    int all,
    int accessEnd) {

  boolean startsAt(long state, long itsEntry) {
    return from == state && entry == itsEntry;
  }

  int mostClocks() {
    return (int) Ticks.toClocksRoundedUp(all);
  }
}
