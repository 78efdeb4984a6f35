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
 * {@link BusSchedule}. A loop comes round in a few states, so each outcome is worked out once.
 */
final class QueuedRun implements FetchRun {
  private static final int SLOTS = 16;
  private static final int MOST_OUTCOMES = 2 * SLOTS;

  private final QueuedBus bus;
  private final BusSchedule schedule;
  private final BoardCache cache;
  private final Clock clock;
  private final List<Fetch> fetches;
  private final Width width;
  private final int clocksBefore;
  private final int blockClocks;

  // The lines that the fetches read.
  private final int firstLine;
  private final int end;

  /** By a hash of their start, in chains. */
  private final Outcome[] known = new Outcome[SLOTS];

  private int outcomes;

  /** The cause is null if there is no access. */
  private record Outcome(long ticks, Cause cause, BusSchedule.Change change, Outcome other) {}

  QueuedRun(QueuedBus bus, List<Fetch> fetches, Width width, int clocksBefore, int blockClocks) {
    this.bus = bus;
    this.schedule = bus.schedule;
    this.cache = bus.level2;
    this.clock = bus.clock;
    this.fetches = fetches;
    this.width = width;
    this.clocksBefore = clocksBefore;
    this.blockClocks = blockClocks;
    Fetch last = fetches.isEmpty() ? null : fetches.get(fetches.size() - 1);
    firstLine = last == null ? 0 : fetches.get(0).address() & -LINE_BYTES;
    end = last == null ? 0 : last.address() + last.length();
  }

  @Override
  @OutOfLine
  public boolean tryFetch() {
    return tryKnown(0, null) || tryEachFetch();
  }

  @Override
  @OutOfLine
  public boolean read(int address) {
    long ticks = bus.readUnit(address);
    return tryKnown(ticks, Cause.CACHE_MISS) || accessSlowly(ticks, Cause.CACHE_MISS);
  }

  @Override
  @OutOfLine
  public boolean write(int address) {
    long ticks = bus.writeUnit(address);
    return tryKnown(ticks, Cause.BUS) || accessSlowly(ticks, Cause.BUS);
  }

  @Override
  @OutOfLine
  public boolean tryWrite(WriteWindow window, int doubleword, int address, int value) {
    BusSchedule.Change change = find(bus.card.write(address, width.bytes()), Cause.VIDEO);
    if (change == null
        || !window.tryWrite(
            doubleword,
            address,
            value,
            width.mask(),
            schedule.clocksAfterAccess(change, clocksBefore))) {
      return false;
    }
    schedule.apply(change, clocksBefore);
    return true;
  }

  private boolean tryKnown(long ticks, Cause cause) {
    BusSchedule.Change change = find(ticks, cause);
    if (change != null) {
      schedule.apply(change, clocksBefore);
    }
    return change != null;
  }

  /** Null unless the whole run can be made by it. */
  private BusSchedule.Change find(long ticks, Cause cause) {
    for (int line = firstLine; line < end; line += LINE_BYTES) {
      if (!cache.holds(line)) {
        return null;
      }
    }
    int slot = schedule.hash(clocksBefore) + (int) (ticks >> Ticks.SHIFT) & SLOTS - 1;
    Outcome outcome = known[slot];
    while (outcome != null
        && !(outcome.ticks == ticks
            && outcome.cause == cause
            && schedule.isAtStartOf(outcome.change, clocksBefore))) {
      outcome = outcome.other;
    }
    BusSchedule.Change change = outcome == null ? learn(slot, ticks, cause) : outcome.change;
    return change == null || clock.isDueWithin(blockClocks + change.mostClocks()) ? null : change;
  }

  @OutOfLine
  private BusSchedule.Change learn(int slot, long ticks, Cause cause) {
    if (outcomes == MOST_OUTCOMES) {
      return null;
    }
    var trialClock = new Clock(clock.hertz());
    BusSchedule trial = schedule.trial(trialClock, clocksBefore);
    if (cause != null) {
      trial.access(bus.bare(width), ticks, cause, cause == Cause.CACHE_MISS);
    }
    long accessTicks = trial.ticks();
    int before = clocksBefore;
    for (Fetch fetch : fetches) {
      trialClock.execute(fetch.clocksBefore() - before);
      before = fetch.clocksBefore();
      // The cache holds the code, so this changes nothing but the trial.
      bus.fetch(trial, fetch.address(), fetch.length(), fetch.afterJump());
    }
    outcomes++;
    BusSchedule.Change change = schedule.changeTo(trial, cause, accessTicks, clocksBefore);
    known[slot] = new Outcome(ticks, cause, change, known[slot]);
    return change;
  }

  @OutOfLine
  private boolean accessSlowly(long ticks, Cause cause) {
    clock.execute(clocksBefore);
    schedule.access(bus.bare(width), ticks, cause, cause == Cause.CACHE_MISS);
    clock.execute(-clocksBefore);
    return tryEachFetch();
  }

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
