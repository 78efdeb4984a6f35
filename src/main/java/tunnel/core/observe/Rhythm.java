package tunnel.core.observe;

import java.util.ArrayList;
import java.util.List;
import tunnel.core.OutOfLine;
import tunnel.core.time.Clock;
import tunnel.core.time.Reading;

/** The times at which one instruction's drawing has started over, by one way of telling. */
final class Rhythm {
  private static final int MOST_ENDS = 8;
  static final int LARGE_LAP = 4000;

  /** The ends of the last few laps, which all took about as long. */
  private final List<Reading> ends = new ArrayList<>();

  private final int lapsNeeded;

  /** It has seen no motion, and lets other rhythms look at the picture until then. */
  long restsUntil;

  private long lapStart = -1;
  private long writesAtStart;
  private long lapNanos;
  private long lapWrites;
  private int callers;

  /** It is steady after so many like laps in a row. */
  Rhythm(int lapsNeeded) {
    this.lapsNeeded = lapsNeeded;
  }

  /** Forgets all laps, and begins one. */
  @OutOfLine
  void restart(long nanos, long writes, int newCallers) {
    ends.clear();
    lapStart = nanos;
    writesAtStart = writes;
    callers = newCallers;
  }

  /** A routine may be called twice in a frame, from different places. */
  boolean isFor(int someCallers) {
    return callers == someCallers;
  }

  long writesSinceStart(long writes) {
    return writes - writesAtStart;
  }

  @OutOfLine
  void endLap(Clock clock, long writes) {
    Reading now = clock.reading();
    long nanos = Math.max(1, now.nanos() - lapStart);
    long newWrites = writes - writesAtStart;
    if (!isLike(nanos, lapNanos) && !(newWrites == lapWrites && newWrites > 1)) {
      ends.clear();
    } else if (ends.size() == MOST_ENDS) {
      ends.remove(0);
    }
    ends.add(now);
    lapStart = now.nanos();
    writesAtStart = writes;
    lapNanos = nanos;
    lapWrites = newWrites;
  }

  /** Whether one more like lap would make it steady, if it is not yet. */
  boolean isNearlySteady() {
    return ends.size() >= lapsNeeded - 1;
  }

  /** Whether a lap draws a good part of the screen. */
  boolean isLarge() {
    return lapWrites >= LARGE_LAP;
  }

  boolean isSteady() {
    return ends.size() >= lapsNeeded;
  }

  /** Whether it has had a lap, and no more than so many times as long has passed since. */
  boolean isWithin(double laps, long nanos) {
    return !ends.isEmpty() && nanos - lapStart <= laps * lapNanos;
  }

  List<Reading> earlierEnds() {
    return ends.subList(0, ends.size() - 1);
  }

  long lapNanos() {
    return lapNanos;
  }

  long lapWrites() {
    return lapWrites;
  }

  static boolean isLike(long one, long other) {
    return 4 * Math.abs(one - other) <= Math.max(one, other);
  }
}
