package tunnel.machines.pc.sound;

/**
 * A value that moves between two bounds. Each voice of the {@link Gf1} has two, which work alike:
 * its address in the sample memory, and its volume.
 *
 * <pre>
 * control  bit 0 it has stopped; 1 stop it; 3 loop; 4 loop back and forth; 5 interrupt at a bound;
 *          6 it is going down; 7 an interrupt waits. Bit 2 belongs to the voice.
 * </pre>
 *
 * <p>Moving it by many steps at once gives the same result as moving it by one at a time, so the
 * program sees the same voices whether or not their sound is worked out.
 */
final class Gf1Counter {
  static final long NEVER = Long.MAX_VALUE;

  private static final int STOPPED = 0x01;
  private static final int STOP = 0x02;
  private static final int LOOP = 0x08;
  private static final int BACK_AND_FORTH = 0x10;
  private static final int INTERRUPT = 0x20;
  private static final int DOWN = 0x40;
  private static final int PENDING = 0x80;

  int start;
  int end;
  int value;
  int step;

  /** Whether it runs on past a bound at which it would otherwise stop. */
  boolean rollsOver;

  private final int mask;
  private int control = STOPPED | STOP;

  Gf1Counter(int bits) {
    mask = (1 << bits) - 1;
  }

  int control() {
    return control;
  }

  void setControl(int bits) {
    control = (bits & INTERRUPT) == 0 ? bits & ~PENDING : bits;
  }

  void stop() {
    control = STOPPED | STOP;
  }

  boolean isRunning() {
    return (control & (STOPPED | STOP)) == 0;
  }

  boolean isPending() {
    return (control & PENDING) != 0;
  }

  void acknowledge() {
    control &= ~PENDING;
  }

  /** The steps until it next asks for an interrupt, or {@link #NEVER}. */
  long stepsToInterrupt() {
    boolean asks = isRunning() && (control & (INTERRUPT | PENDING)) == INTERRUPT;
    return asks ? stepsToBound() : NEVER;
  }

  /** The same as {@code advance(1)}, and quicker. */
  void step() {
    if (!isRunning()) {
      return;
    }
    if (step < distance()) {
      moveFrom(value, step);
    } else {
      advance(1);
    }
  }

  void advance(long steps) {
    long left = steps;
    while (left > 0 && isRunning()) {

      // The usual case needs no division.
      long toBound = left * step < distance() ? NEVER : stepsToBound();
      long taken = Math.min(left, toBound);
      long beyond = taken * step - distance();
      if (taken == toBound) {
        passBound((int) beyond);
      } else {
        moveFrom(value, taken * step);
      }
      left -= taken;
    }
  }

  private long stepsToBound() {
    int distance = distance();
    if (distance <= 0 && !runsOn()) {
      return 1;
    }
    // One that has run on meets its bound again only after going all the way round.
    long ahead = distance > 0 ? distance : distance + mask + 1L;
    return step == 0 ? NEVER : (ahead + step - 1) / step;
  }

  private void passBound(int beyond) {
    if ((control & INTERRUPT) != 0) {
      control |= PENDING;
    }
    int bound = isGoingDown() ? start : end;
    if (runsOn()) {
      moveFrom(bound, beyond);
    } else if ((control & LOOP) == 0) {
      control |= STOPPED;
      value = bound;
    } else if ((control & BACK_AND_FORTH) != 0) {
      control ^= DOWN;
      moveFrom(bound, beyond);
    } else {
      moveFrom(isGoingDown() ? end : start, beyond);
    }
  }

  private void moveFrom(int origin, long distance) {
    value = (int) (isGoingDown() ? origin - distance : origin + distance) & mask;
  }

  private int distance() {
    return isGoingDown() ? value - start : end - value;
  }

  private boolean isGoingDown() {
    return (control & DOWN) != 0;
  }

  private boolean runsOn() {
    return rollsOver && (control & LOOP) == 0;
  }
}
