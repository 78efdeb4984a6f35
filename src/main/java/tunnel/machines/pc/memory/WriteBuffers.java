package tunnel.machines.pc.memory;

import tunnel.core.time.Cause;
import tunnel.core.time.Clock;
import tunnel.cpu.x86.BufferedWrites;

/**
 * The 486's four write buffers, and the bus that they share with its reads. The core runs on while
 * they drain, until it needs a fifth.
 */
final class WriteBuffers implements BufferedWrites {
  private final Clock clock;
  private final Dram dram;
  private final CardTimes card;

  /** The {@link Ticks} at which the last four writes leave the bus. */
  private long oldest;

  private long older;
  private long newer;
  private long newest;

  /** When the last write or line fill does. */
  private long busFree;

  /** When the last write to the video card does. Until then, the card is what everyone waits on. */
  private long cardDone;

  WriteBuffers(Clock clock, Dram dram, CardTimes card) {
    this.clock = clock;
    this.dram = dram;
    this.card = card;
  }

  @Override
  public boolean postToRam(int address, int clocksAhead) {
    return post(clocksAhead, dram.write(address));
  }

  @Override
  public void postToCard(int address, int bytes, int clocksAhead, long start) {
    long wanted = clock.now() + clocksAhead;
    // If the card has one of the last four writes, any wait is for it. The host can predict that.
    if (cardDone >= oldest) {
      clock.stallForVideo(start - wanted);
    } else {
      stall(wanted, start);
    }
    add(Ticks.ofClocks(start), card.writeUnsplit(address, bytes));
    markAsCardWrite();
  }

  @Override
  public long roomAt(int clocksAhead) {
    return Ticks.later(clock.now() + clocksAhead, Ticks.toClocksRoundedUp(oldest));
  }

  /** Takes a write that is made so many clocks from now. Returns whether it had to wait. */
  boolean post(int clocksAhead, long busTicks) {
    long wanted = clock.now() + clocksAhead;
    boolean waits = oldest > Ticks.ofClocks(wanted);
    long start = wanted;
    if (waits) {
      start = Ticks.toClocksRoundedUp(oldest);
      stall(wanted, start);
    }
    add(Ticks.ofClocks(start), busTicks);
    return waits;
  }

  /** Puts a read on the bus, no sooner than the clock count given. Returns the count at its end. */
  long occupyBus(long from, long busTicks) {
    busFree = Ticks.later(busFree, Ticks.ofClocks(from)) + busTicks;
    return Ticks.toClocksRoundedUp(busFree);
  }

  /** The write that was just posted goes to the video card. */
  void markAsCardWrite() {
    cardDone = newest;
  }

  /** Waits until the bus is free. */
  void drain() {
    stall(clock.now(), Ticks.later(clock.now(), Ticks.toClocksRoundedUp(busFree)));
  }

  /** Waits from a clock count until the last write has left, and returns the count then. */
  long drainWrites(long from) {
    long until = Ticks.later(from, Ticks.toClocksRoundedUp(newest));
    if (cardDone == newest) {
      clock.stallForVideo(until - from);
    } else {
      stall(from, until);
    }
    return until;
  }

  private void add(long start, long busTicks) {
    oldest = older;
    older = newer;
    newer = newest;
    newest = Ticks.later(busFree, start) + busTicks;
    busFree = newest;
  }

  private void stall(long from, long until) {
    if (cardDone > Ticks.ofClocks(from)) {
      clock.stallForVideo(until - from);
    } else {
      clock.stall(Cause.BUS, until - from);
    }
  }
}
