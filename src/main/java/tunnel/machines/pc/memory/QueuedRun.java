package tunnel.machines.pc.memory;

import static tunnel.cpu.x86.ChipCache.LINE_BYTES;

import java.util.List;
import tunnel.core.OutOfLine;
import tunnel.core.time.Cause;
import tunnel.core.time.Clock;
import tunnel.cpu.x86.FetchRun;
import tunnel.cpu.x86.Width;
import tunnel.cpu.x86.WriteWindow;

/**
 * While the board's cache holds the code, a run's time follows from the state in which it finds the
 * {@link BusSchedule}. A loop comes round in a few states, so each {@link Transition} is worked out
 * once.
 *
 * <p>It is a record so that HotSpot takes its parts for constants in a region.
 *
 * @param firstLine the first that the fetches read
 * @param lastLine lower than that if there are none
 */
record QueuedRun(
    QueuedBus bus,
    BusSchedule schedule,
    BoardCache cache,
    Clock clock,
    List<Fetch> fetches,
    Width width,
    int clocksBefore,
    int blockClocks,
    int firstLine,
    int lastLine,
    Transitions known)
    implements FetchRun {
  /** An entry has the ticks of the access below so many bits. */
  private static final int ACCESS_BITS = 24;

  static QueuedRun of(
      QueuedBus bus, List<Fetch> fetches, Width width, int clocksBefore, int blockClocks) {
    Fetch last = fetches.isEmpty() ? null : fetches.get(fetches.size() - 1);
    return new QueuedRun(
        bus,
        bus.schedule,
        bus.level2,
        bus.clock,
        fetches,
        width,
        clocksBefore,
        blockClocks,
        last == null ? 0 : fetches.get(0).address() & -LINE_BYTES,
        last == null ? -1 : last.address() + last.length() - 1 & -LINE_BYTES,
        new Transitions());
  }

  @Override
  public boolean tryFetch() {
    return tryKnown(0, null) || tryEachFetch();
  }

  @Override
  public boolean read(int address) {
    long ticks = cache.holds(address) ? bus.bareCycle : bus.readUnit(address);
    return tryKnown(ticks, Cause.CACHE_MISS) || accessSlowly(ticks, Cause.CACHE_MISS);
  }

  @Override
  public boolean write(int address) {
    long ticks = bus.writeUnit(address);
    return tryKnown(ticks, Cause.BUS) || accessSlowly(ticks, Cause.BUS);
  }

  @Override
  public boolean tryWrite(WriteWindow window, int doubleword, int address, int value) {
    Transition transition = find(bus.card.writeUnsplit(address, width.bytes()), Cause.VIDEO);
    if (transition == null
        || !window.tryWrite(
            doubleword,
            address,
            value,
            width.mask(),
            schedule.clocksAfterAccess(transition, clocksBefore))) {
      return false;
    }
    schedule.apply(transition, clocksBefore);
    return true;
  }

  private boolean tryKnown(long ticks, Cause cause) {
    Transition transition = find(ticks, cause);
    if (transition != null) {
      schedule.apply(transition, clocksBefore);
    }
    return transition != null;
  }

  /** Null unless the whole run can be made by it. */
  private Transition find(long ticks, Cause cause) {
    if (lastLine >= firstLine && !cache.holds(firstLine, lastLine)
        || !schedule.isPacked(clocksBefore)) {
      return null;
    }
    long entry =
        schedule.sincePacked(clocksBefore) << ACCESS_BITS
            | ticks << 1
            | (cause == Cause.VIDEO ? 1 : 0);
    Transition found = known.find(schedule.packed(), entry);
    if (found == null) {
      found = learn(entry, ticks, cause);
    }
    return found == null || clock.isDueWithin(blockClocks + found.mostClocks()) ? null : found;
  }

  @OutOfLine
  private Transition learn(long entry, long ticks, Cause cause) {
    if (!known.hasRoom()) {
      return null;
    }
    var trialClock = new Clock(clock.hertz());
    BusSchedule trial = schedule.trial(trialClock, clocksBefore);
    if (cause != null) {
      trial.access(bus.bare(width), ticks, cause, cause == Cause.CACHE_MISS);
    }
    long accessEnd = trial.ticks();
    int before = clocksBefore;
    for (Fetch fetch : fetches) {
      trialClock.execute(fetch.clocksBefore() - before);
      before = fetch.clocksBefore();
      // The cache holds the code, so this changes nothing but the trial.
      bus.fetch(trial, fetch.address(), fetch.length(), fetch.afterJump());
    }
    Transition learnt = schedule.transitionTo(trial, entry, cause, accessEnd);
    known.add(learnt);
    return learnt;
  }

  @OutOfLine
  private boolean accessSlowly(long ticks, Cause cause) {
    clock.execute(clocksBefore);
    schedule.access(bus.bare(width), ticks, cause, cause == Cause.CACHE_MISS);
    clock.execute(-clocksBefore);
    return tryEachFetch();
  }

  @OutOfLine
  private boolean tryEachFetch() {
    long longest = schedule.longestWait() + fetches.size() * bus.longestFetch();
    if (clock.isDueWithin(blockClocks + (int) Ticks.toClocksRoundedUp(longest))) {
      return false;
    }
    for (Fetch fetch : fetches) {
      clock.execute(fetch.clocksBefore());
      bus.fetch(fetch.address(), fetch.length(), fetch.afterJump());
      clock.execute(-fetch.clocksBefore());
    }
    return true;
  }
}
