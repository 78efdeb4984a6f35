package tunnel.machines.pc.memory;

import java.util.ArrayList;
import java.util.List;
import tunnel.core.OutOfLine;
import tunnel.core.time.Cause;
import tunnel.core.time.Clock;
import tunnel.cpu.x86.CpuModel;
import tunnel.cpu.x86.Width;

/**
 * Who has a {@link QueuedBus} when. Whenever data leaves the bus free it fills the prefetch queue,
 * and an instruction whose bytes are not there yet must wait. A cycle is never cut short, so data
 * waits for a fetch or a refresh that is under way. A read waits for its whole cycle. From the 286
 * on, a write only keeps the bus busy.
 *
 * <p>All times are in {@link Ticks}. The queue is counted as the bus time that went into it.
 */
final class BusSchedule {
  /** Decoding needs these bytes first. The rest are taken during execution, one each clock. */
  private static final int BYTES_TO_START = 2;

  /** The timer asks for a refresh at every 18th count. */
  private static final double REFRESHES_PER_SECOND = 1_193_181.8 / 18;

  /** Each time in a packed state has so many bits. */
  private static final int FIELD_BITS = 20;

  private static final long UNPACKED = -1;

  private final boolean is8088;
  private final double refreshShare;

  private final Cause[] causes = Cause.values();
  private final Board board;
  private final boolean cached;
  private final Clock clock;

  /** A cycle with no waiting, as the clock table has it. */
  private final long bareCycle;

  /** From the end of a fetch until its bytes can run. */
  private final long decoding;

  /** From the 286 on, no fetch starts for this long before an access to data. */
  private final long notice;

  /** The 8088 works for this long between two accesses of one instruction. */
  private final long gap;

  private final int usualCycle;
  private final long fullQueue;

  private long refreshPeriod;
  private long refreshTicks;
  private long nextRefresh;

  private long queue;

  /** The bus is busy until then. */
  private long busyUntil;

  /** A cause's ordinal, since to store a reference costs the host several times as much. */
  private int busyWith = Cause.BUS.ordinal();

  /** The earliest time at which the present instruction wants its next access. */
  private long nextAccess;

  /** Waiting that does not yet add up to a clock. */
  private long fraction;

  /**
   * While {@link Transition}s follow each other, this stands for the queue, the two times and the
   * cause above. Its times count from {@link #packedAt}.
   */
  private long packed = UNPACKED;

  private long packedAt;

  /** A trial's stalls, in order. Otherwise null. */
  private List<Stall> log;

  private record Stall(Cause cause, long ticks) {}

  BusSchedule(Board board, boolean cached, Clock clock) {
    this.board = board;
    this.cached = cached;
    this.clock = clock;
    is8088 = board.cpu() == CpuModel.I8088;
    refreshShare = board.memory().refreshShare();
    bareCycle = board.bareTicks(Width.BYTE);
    decoding = Ticks.ofClocks(is8088 ? 1 : 2);
    notice = Ticks.ofClocks(is8088 ? 0 : 2);
    gap = Ticks.ofClocks(is8088 ? 3 : 0);
    usualCycle = (int) (cached ? bareCycle : Ticks.ofClocks(board.memory().first()));
    fullQueue = usualCycle * (board.cpu() == CpuModel.I286 ? 3 : 4);
    busyUntil = Ticks.ofClocks(clock.now());
    timeRefresh();
    nextRefresh = refreshTicks == 0 ? Long.MAX_VALUE : busyUntil + refreshPeriod;
  }

  boolean hasRefresh() {
    return refreshTicks > 0;
  }

  long ticks() {
    return Ticks.ofClocks(clock.now()) + fraction;
  }

  /** Each of the three is a few cycles at most. */
  long state() {
    unpack();
    return (queue << 40) + (busyUntil - ticks() << 20) + nextAccess - ticks();
  }

  /** How long the bus is still busy. */
  long longestWait() {
    unpack();
    return Math.max(0, busyUntil - ticks());
  }

  /** After a port, it pays at once for its part of the next refresh, so that polls are equal. */
  void payForRefresh() {
    if (refreshTicks > 0) {
      long sinceRefresh = Math.max(0, busyUntil + refreshPeriod - nextRefresh);
      long owed = refreshTicks * sinceRefresh / refreshPeriod;
      stall(Cause.REFRESH, owed);
      busyUntil += owed;
      nextAccess = busyUntil;
      nextRefresh = busyUntil + refreshPeriod - owed;
    }
  }

  /** The first unit after a jump takes the one time, and all others the second. */
  void fetch(long firstTicks, long ticks, int length, boolean afterJump) {
    unpack();
    if (afterJump) {
      refill(firstTicks);
    }
    long grace = Ticks.ofClocks(Math.max(0, length - BYTES_TO_START));
    take(ticks, afterJump ? grace : grace - decoding);
  }

  /** A copy, on a clock that starts at 0, of the packed schedule as of so many clocks from now. */
  BusSchedule trial(Clock trialClock, int clocksAhead) {
    var trial = new BusSchedule(board, cached, trialClock);
    trial.packed = packed;
    trial.packedAt = -sincePacked(clocksAhead);
    trial.unpack();
    trial.log = new ArrayList<>();
    return trial;
  }

  /** What has happened to a trial, whose access was of this cause and ended at these ticks. */
  Transition transitionTo(BusSchedule trial, long entry, Cause cause, long accessEnd) {
    Cause firstCause = trial.log.isEmpty() ? Cause.FETCH : trial.log.get(0).cause;
    Cause secondCause = cause == null ? Cause.FETCH : cause;
    int first = trial.takeStalls(firstCause);
    int second = first + trial.takeStalls(secondCause);
    int all = second + trial.takeStalls(Cause.FETCH);
    if (!trial.log.isEmpty()) {
      throw new IllegalStateException("a run has more than three stalls");
    }
    return trial.pack(0)
        ? new Transition(
            packed,
            entry,
            trial.packed,
            firstCause,
            secondCause,
            first,
            second,
            all,
            (int) accessEnd)
        : null;
  }

  /** Packs the state, unless it is already or its times are too far off. Returns whether it is. */
  boolean isPacked(int clocksAhead) {
    return packed != UNPACKED || pack(ticksAhead(clocksAhead));
  }

  long packed() {
    return packed;
  }

  long sincePacked(int clocksAhead) {
    return ticksAhead(clocksAhead) - packedAt;
  }

  long clocksAfterAccess(Transition transition, int clocksAhead) {
    return ticksAhead(clocksAhead) + transition.accessEnd() >> Ticks.SHIFT;
  }

  void apply(Transition transition, int clocksAhead) {
    packedAt = ticksAhead(clocksAhead);
    packed = transition.to();
    if (transition.all() == 0) {
      return;
    }
    long first = fraction + transition.first() >> Ticks.SHIFT;
    long all = fraction + transition.all();
    clock.stall(transition.firstCause(), first);
    if (transition.first() != transition.all()) {
      long second = fraction + transition.second() >> Ticks.SHIFT;
      clock.stall(transition.secondCause(), second - first);
      clock.stall(Cause.FETCH, (all >> Ticks.SHIFT) - second);
    }
    fraction = all & Ticks.PER_CLOCK - 1;
  }

  void idle(long ticks) {
    unpack();
    stall(Cause.IDLE, ticks);
    busyUntil += ticks;
    nextAccess += ticks;
    nextRefresh += refreshTicks > 0 ? ticks : 0;
  }

  void timeRefresh() {
    refreshPeriod = Math.round(Ticks.ofClocks(clock.hertz()) / REFRESHES_PER_SECOND);
    refreshTicks = Math.round(refreshPeriod * refreshShare);
  }

  @OutOfLine
  private boolean pack(long at) {
    long busy = busyUntil - at;
    long next = Math.max(0, nextAccess - at);
    if ((Math.abs(queue) | Math.abs(busy) | next) >> FIELD_BITS - 1 != 0) {
      return false;
    }
    long mask = (1 << FIELD_BITS) - 1;
    packed =
        (((long) busyWith << FIELD_BITS | queue & mask) << FIELD_BITS | busy & mask) << FIELD_BITS
            | next;
    packedAt = at;
    return true;
  }

  private void unpack() {
    if (packed != UNPACKED) {
      nextAccess = packedAt + field(0);
      busyUntil = packedAt + field(1);
      queue = field(2);
      busyWith = (int) (packed >>> 3 * FIELD_BITS);
      packed = UNPACKED;
    }
  }

  private long field(int number) {
    return packed << Long.SIZE - (number + 1) * FIELD_BITS >> Long.SIZE - FIELD_BITS;
  }

  /**
   * A jump's table time covers a bare first fetch at its target. On the 286 and 386 it also covers
   * the end of the fetch that was under way, if that is bare too.
   */
  private void refill(long firstTicks) {
    prefetchUntil(ticks());
    waitForBus(ticks());
    long waits = firstTicks - bareCycle + (is8088 ? 0 : usualCycle - bareCycle);
    stall(Cause.FETCH, waits);
    queue = 0;
    busyUntil = ticks();
  }

  /** Takes code from the queue, which may run short by the grace while the instruction starts. */
  private void take(long ticks, long grace) {
    prefetchUntil(ticks());
    queue -= ticks;
    if (queue >= 0 && busyUntil > ticks() + bareCycle) {
      // The bytes came before the long access that now has the bus, so they are decoded.
      return;
    }
    while (-queue > grace) {
      waitForBus(ticks());
      stall(Cause.FETCH, -queue - grace);
      prefetchUntil(ticks());
    }
  }

  /** The bare time is that of the clock table. */
  void access(long bare, long ticks, Cause cause, boolean awaited) {
    unpack();
    long wanted = Math.max(ticks() + notice, nextAccess);
    prefetchUntil(wanted - notice);
    if (busyUntil == wanted - notice && queue < fullQueue) {
      finishFetch();
      busyWith = Cause.FETCH.ordinal();
    }
    waitForBus(wanted);
    long start = Math.max(wanted, busyUntil);
    busyUntil = start + ticks;
    busyWith = cause.ordinal();
    nextAccess = awaited ? busyUntil + gap : start + bare;
    if (awaited) {
      stall(cause, ticks - bare);
    }
  }

  private void prefetchUntil(long time) {
    while (nextRefresh <= time) {
      refresh();
    }
    fillQueueUntil(time);
  }

  private void refresh() {
    if (busyUntil <= nextRefresh) {
      fillQueueUntil(nextRefresh);
      finishFetch();
    }
    if (busyUntil <= ticks() || busyWith != Cause.VIDEO.ordinal()) {
      busyWith = Cause.REFRESH.ordinal();
    }
    busyUntil += refreshTicks;
    nextRefresh += refreshPeriod;
  }

  private void fillQueueUntil(long time) {
    if (time > busyUntil) {
      queue = Math.min(fullQueue, queue + time - busyUntil);
      busyUntil = time;
    }
  }

  /** Lets the fetch that is under way, if any, come to its end. */
  private void finishFetch() {
    if (queue < fullQueue) {
      int rest = (int) (fullQueue - queue) % usualCycle;
      queue += rest;
      busyUntil += rest;
    }
  }

  private void waitForBus(long from) {
    if (busyUntil > from) {
      stall(causes[busyWith], busyUntil - from);
    }
  }

  private void stall(Cause cause, long ticks) {
    fraction += ticks;
    clock.stall(cause, fraction >> Ticks.SHIFT);
    fraction &= Ticks.PER_CLOCK - 1;
    if (log != null && ticks != 0) {
      log.add(new Stall(cause, ticks));
    }
  }

  /** Takes the stalls of this cause off the head of the log, and returns their ticks. */
  private int takeStalls(Cause cause) {
    int ticks = 0;
    while (!log.isEmpty() && log.get(0).cause == cause) {
      ticks += (int) log.remove(0).ticks;
    }
    return ticks;
  }

  private long ticksAhead(int clocks) {
    return Ticks.ofClocks(clock.now() + clocks) + fraction;
  }
}
