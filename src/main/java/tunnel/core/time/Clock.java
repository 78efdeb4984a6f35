package tunnel.core.time;

import tunnel.core.OutOfLine;

/**
 * A machine's clock: counts core clocks by cause and converts them to time.
 *
 * <p>Time is computed from an anchor that moves at each change of speed. It is never summed from
 * rounded slices, so it does not depend on how a run is sliced.
 */
public final class Clock {
  public static final long NANOS_PER_SECOND = 1_000_000_000L;

  private static final int VIDEO = Cause.VIDEO.ordinal();

  private final Cause[] causes = Cause.values();

  /** Clocks by cause. Execution is whatever is left over, which spares the commonest case a sum. */
  private final long[] stalls = new long[causes.length];

  private long now;
  private long stolen;
  private long deadline;
  private long instructions;
  private long hertz;
  private long anchorClocks;
  private long anchorNanos;
  private boolean inHandler;
  private long handlerStart;
  private long handlerClocks;
  private final Bookmark waitStart = new Bookmark();
  private boolean waiting;

  private final Bookmark stepStart = new Bookmark();

  public Clock(long hertz) {
    this.hertz = hertz;
  }

  /** Core clocks since power-on. */
  public long now() {
    return now;
  }

  public long hertz() {
    return hertz;
  }

  public void setHertz(long newHertz) {
    if (newHertz != hertz) {
      anchorNanos = nanos();
      anchorClocks = now;
      hertz = newHertz;
    }
  }

  public long nanos() {
    long clocks = now - anchorClocks;
    return anchorNanos
        + clocks / hertz * NANOS_PER_SECOND
        + clocks % hertz * NANOS_PER_SECOND / hertz;
  }

  /** The first clock count whose time is at or after the one given, at the present speed. */
  public long clocksAt(long nanos) {
    long span = Math.max(0, nanos - anchorNanos);
    long part = span % NANOS_PER_SECOND * hertz;
    return anchorClocks + span / NANOS_PER_SECOND * hertz - Math.floorDiv(-part, NANOS_PER_SECOND);
  }

  public void execute(long clocks) {
    now += clocks;
  }

  public void stall(Cause cause, long clocks) {
    now += clocks;
    stalls[cause.ordinal()] += clocks;
  }

  /** The commonest stall, in a form that costs the host less. */
  public void stallForVideo(long clocks) {
    now += clocks;
    stalls[VIDEO] += clocks;
  }

  /**
   * The video chip has taken the bus. That stays its cost, even if the program was only waiting.
   */
  public void steal(long clocks) {
    stall(Cause.VIDEO, clocks);
    stolen += clocks;
  }

  /** Whether clocks of this cause are rebooked if they prove to be part of a wait. */
  public boolean mayProveIdle(Cause cause) {
    return cause != Cause.IDLE && (cause != Cause.VIDEO || stolen == 0);
  }

  public void countInstruction() {
    instructions++;
  }

  /** Counts instructions and their own clocks. */
  public void advance(int clocks, int count) {
    now += clocks;
    instructions += count;
  }

  public long instructions() {
    return instructions;
  }

  /** Tells the processor to return at the first instruction boundary at or after this count. */
  public void stopAt(long clocks) {
    deadline = clocks;
  }

  /** Tells the processor to return after the present instruction: the board has work to do. */
  public void stopNow() {
    deadline = 0;
  }

  public long deadline() {
    return deadline;
  }

  public boolean isDue() {
    return now >= deadline;
  }

  public boolean isDueWithin(int clocks) {
    return now + clocks >= deadline;
  }

  /** The clocks from now on count as an interrupt handler's, or no longer do. */
  public void setInHandler(boolean inside) {
    handlerClocks = interruptClocks();
    handlerStart = now;
    inHandler = inside;
  }

  public boolean isInHandler() {
    return inHandler;
  }

  /** The clocks that have passed in hardware interrupt handlers. */
  public long interruptClocks() {
    return handlerClocks + (inHandler ? now - handlerStart : 0);
  }

  /** The clocks from now on count as idle, whatever they are spent on, or no longer do. */
  public void setWaiting(boolean nowWaiting) {
    waitStart.moveToNow();
    waiting = nowWaiting;
  }

  /** A wait is booked only when the counts are read, so it costs the running loop nothing. */
  private void bookWait() {
    if (waiting) {
      waitStart.rebookAsIdle();
      waitStart.copyCounts();
    }
  }

  @OutOfLine
  public Reading reading() {
    bookWait();
    Budget budget = Budget.ZERO;
    for (Cause cause : causes) {
      budget = budget.plus(cause, stalls[cause.ordinal()]);
    }
    return new Reading(
        nanos(), instructions, budget.plus(Cause.EXECUTE, now - budget.total()), interruptClocks());
  }

  /** Up to where the present step's clocks have been reported to a {@link StepListener}. */
  public Bookmark stepStart() {
    return stepStart;
  }

  /** A mark at the present counts. */
  public Bookmark bookmark() {
    return new Bookmark();
  }

  /** A moment to look back to. It can be moved, so that stepping allocates nothing. */
  public final class Bookmark {
    private final long[] stallsThen = stalls.clone();
    private long then = now;
    private long stolenThen = stolen;

    private Bookmark() {}

    public void moveToNow() {
      bookWait();
      copyCounts();
    }

    private void copyCounts() {
      then = now;
      stolenThen = stolen;
      System.arraycopy(stalls, 0, stallsThen, 0, stalls.length);
    }

    public long clocksSince() {
      return now - then;
    }

    /** Reports the clocks since this moment as one instruction's. */
    public void reportSince(int address, StepListener observer) {
      bookWait();
      long executing = now - then;
      for (Cause cause : causes) {
        long clocks = stalls[cause.ordinal()] - stallsThen[cause.ordinal()];
        executing -= clocks;
        if (clocks != 0) {
          observer.spent(address, cause, clocks);
        }
      }
      if (executing != 0) {
        observer.spent(address, Cause.EXECUTE, executing);
      }
    }

    /** Rebooks the clocks since this moment as idle, once they turn out to have been a wait. */
    public void rebookAsIdle() {
      System.arraycopy(stallsThen, 0, stalls, 0, stalls.length);
      stalls[VIDEO] += stolen - stolenThen;
      stalls[Cause.IDLE.ordinal()] += now - then - (stolen - stolenThen);
    }
  }
}
