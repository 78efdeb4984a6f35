package tunnel.core.observe;

import java.util.HashMap;
import java.util.Map;
import tunnel.core.OutOfLine;
import tunnel.core.time.Clock;
import tunnel.core.time.Reading;
import tunnel.core.video.Frame;
import tunnel.core.video.FrameCount;
import tunnel.core.video.Screen;

/**
 * Finds the frames of a program that marks none. Each of these signs ends a frame if the picture
 * has changed since the last, and is ignored while one above it keeps coming:
 *
 * <ol>
 *   <li>The display flips to another page.
 *   <li>The program comes round to the same wait again.
 *   <li>Its drawing starts over: see {@link Drawing}. With no drawing, the palette stands in.
 *   <li>A refresh goes by. That gives the rate at which the monitor's picture changes.
 * </ol>
 */
final class Frames {
  private static final long SECOND = Clock.NANOS_PER_SECOND;

  /** For this long after a sign, it is taken to be still coming. */
  static final long RECENT = SECOND / 4;

  /** The display's start may be written in two halves, which take no longer than this. */
  private static final long FLIP_NANOS = 200_000;

  /** A look is costly, so for drawing that starts over, it stands for this long. */
  private static final long LOOK_NANOS = SECOND / 25;

  /** An animation may draw the same picture again for this long, or for so many frames. */
  private static final long LONGEST_REPEAT = SECOND / 2;

  private static final int MOST_REPEATS = 16;
  private static final long LONGEST_FRAME = 5 * SECOND;

  /** With no sign, so many checks in a row must see motion before refreshes are counted. */
  private static final int CHECKS_BEFORE_REFRESHES = 3;

  /** A few colours that are set more often than this are a raster effect. */
  private static final long SHORTEST_COLOUR_LAP = SECOND / 250;

  /** Any other sign is the place of a wait. */
  private static final long FLIP = -1;

  /** Setting up may flip or wait in a few places, and that ends no frame. */
  private static final int MOST_SET_UP_SIGNS = 4;

  private static final int MOST_WAITS = 16;
  private static final long LONG_AGO = -2 * SECOND;
  private static final long NEVER = Long.MAX_VALUE;

  private final Clock clock;
  private final Display display;
  private final Drawing drawing;
  private final HandlerChanges handlers;

  private FrameCount count = FrameCount.NO_ESTIMATE;
  private boolean wanted = true;

  /** The first frame since the mode was set, until a second shows that the picture moves. */
  private Reading unconfirmed;

  private long unconfirmedSign;
  private int setUpSigns;
  private boolean isMoving;

  /** Frames that drew what was there already. They count once the picture moves on. */
  private long repeats;

  private long lapNanos;

  // Writes to the picture, and changes of registers.
  private long writes;
  private long settings;
  private long writesAtLook;
  private long settingsAtLook;
  private long changesAtWait;
  private long writesAtSign;
  private long settingsAtCheck;
  private long writesAtColour;
  private long drewNanos;

  /** The waits since the last frame, each with the sum of those two counts at its last visit. */
  private final Map<Long, Long> waits = new HashMap<>();

  // When each thing last happened.
  private long flipNanos = LONG_AGO;
  private long steadyFlipNanos = LONG_AGO;
  private long signNanos = LONG_AGO;

  /** How long the last drawing between two signs took. */
  private long signGapNanos;

  // The last look, if a rhythm took it.
  private Rhythm looker;
  private long lookNanos;
  private boolean sawMotion;

  private long flipCheckNanos = NEVER;
  private long checkNanos = RECENT;
  private long nextClock;
  private int movingChecks;

  private Screen keptScreen;
  private Frame keptPicture;

  Frames(Clock clock, Processor processor, Display display) {
    this.clock = clock;
    this.display = display;
    drawing = new Drawing(clock, processor);
    handlers = new HandlerChanges(display);
    clockChanged();
  }

  FrameCount count() {
    return count;
  }

  long writes() {
    return writes;
  }

  void keepPictures(Screen screen) {
    keptScreen = screen;
  }

  Frame keptPicture() {
    return keptPicture;
  }

  void abandon() {
    if (wanted) {
      wanted = false;
      drawing.abandon();
      nextClock = NEVER;
    }
  }

  void restart() {
    if (!wanted) {
      return;
    }
    unconfirmed = null;
    setUpSigns = 0;
    isMoving = false;
    movingChecks = 0;
    repeats = 0;
    waits.clear();
    drawing.start();
    display.hasFlipped();
    flipCheckNanos = NEVER;
    settings++;
    look(false);
  }

  void clockChanged() {
    nextClock = wanted ? clock.clocksAt(Math.min(checkNanos, flipCheckNanos)) : NEVER;
  }

  long nextClock() {
    return nextClock;
  }

  @OutOfLine
  void attend() {
    long now = clock.nanos();
    if (now >= flipCheckNanos) {
      checkFlip(now);
    }
    if (now >= checkNanos) {
      check(now);
    }
    clockChanged();
  }

  Drawing drawing() {
    return drawing;
  }

  void ignoredDraws(int count) {
    drawing.ignored(count);
    writes += count;
  }

  void draws(int place) {
    if (!drawing.tryIgnore(place)) {
      Rhythm rhythm = drawing.write(place);
      if (rhythm != null) {
        startedOver(rhythm);
      }
    }
    writes++;
  }

  void setsColour(int entry) {
    if (writes != writesAtColour) {
      writesAtColour = writes;
      drewNanos = clock.nanos();
    }
    if (clock.nanos() - drewNanos > RECENT && !drawing.tryIgnore(entry)) {
      Rhythm rhythm = drawing.write(entry);
      if (rhythm != null
          && (rhythm.lapWrites() >= Writer.FEWEST_WRITES
              || rhythm.lapNanos() >= SHORTEST_COLOUR_LAP)) {
        startedOver(rhythm);
      }
    }
  }

  void afterInstruction() {
    Rhythm rhythm = drawing.afterInstruction();
    if (rhythm != null) {
      startedOver(rhythm);
    }
  }

  void prints(int count) {
    writes += count;
  }

  void changedRegister() {
    settings++;
  }

  void movedDisplay() {
    if (wanted && flipCheckNanos == NEVER) {
      flipCheckNanos = clock.nanos() + FLIP_NANOS;
      clockChanged();
      clock.stopNow();
    }
  }

  void handlerBegins() {
    handlers.programRan(writes, writes + settings);
  }

  void handlerEnded() {
    handlers.handlerEnded(writes, writes + settings);
  }

  /** Whether anything has happened to the picture since the last wait. */
  boolean isWorthALook() {
    return wanted && writes + settings != changesAtWait;
  }

  /** The program waits at the place that this number stands for. */
  @OutOfLine
  void waited(long place) {
    // A demo's timer finds the beam at every refresh, however far the drawing has come.
    if (!wanted || clock.isInHandler()) {
      return;
    }
    long now = clock.nanos();
    checkFlip(now);
    noteSign(now);
    if (!handlers.countsWait(now, writes, writes + settings)) {
      return;
    }
    boolean isFirst = waits.isEmpty();
    changesAtWait = writes + settings;
    Long before = waits.put(place, changesAtWait);
    boolean cameRound =
        before == null ? isFirst || waits.size() > MOST_WAITS : before != changesAtWait;
    if (cameRound) {
      waits.clear();
      waits.put(place, changesAtWait);
      if (now - steadyFlipNanos > RECENT) {
        lookAfterSign(place);
      }
    }
  }

  private void lookAfterSign(long sign) {
    boolean drew = writes != writesAtLook;
    if (look(sign != FLIP) != Display.Change.NONE) {
      finish(clock.reading(), sign);
    } else if (drew) {
      repeats++;
    }
  }

  private void checkFlip(long now) {
    if (flipCheckNanos == NEVER) {
      return;
    }
    flipCheckNanos = NEVER;
    if (display.hasFlipped()) {
      // One jump alone may be a scroller going back to its start.
      steadyFlipNanos = now - flipNanos <= RECENT ? now : steadyFlipNanos;
      flipNanos = now;
      noteSign(now);
      lookAfterSign(FLIP);
    }
  }

  private void noteSign(long now) {
    if (writes != writesAtSign) {
      signGapNanos = signNanos < 0 ? 0 : now - signNanos;
      writesAtSign = writes;
    }
    signNanos = now;
    movingChecks = 0;
    drawing.stop();
  }

  @OutOfLine
  private void startedOver(Rhythm rhythm) {
    long now = clock.nanos();
    if (!seesMotion(rhythm, now) || !rhythm.isSteady() && !drawing.leads(rhythm)) {
      if (drawing.leads(rhythm)
          && ++repeats > MOST_REPEATS
          && now - count.last().nanos() > SECOND) {
        drawing.start();
      }
      return;
    }
    movingChecks = 0;
    if (drawing.follow(rhythm)) {
      catchUp(rhythm);
      lapNanos = rhythm.lapNanos();
      if (count.count() > 0 && now - count.last().nanos() <= lapNanos / 2) {
        return;
      }
    }
    lapNanos = rhythm.lapNanos();
    addFrame(clock.reading());
  }

  /**
   * Only pictures from the same point of a frame can be compared, so rhythms take turns. One that
   * sees nothing move, as it would just after the screen is cleared, makes way for the others.
   */
  private boolean seesMotion(Rhythm rhythm, long now) {
    if (rhythm != looker) {
      boolean isTaken = looker != null && now >= looker.restsUntil && looker.isWithin(2, now);
      if (now >= rhythm.restsUntil && (!isTaken || rhythm.isLarge() && !looker.isLarge())) {
        look(false);
        looker = rhythm;
        lookNanos = LONG_AGO;
      }
      return false;
    }
    if (now - lookNanos > LOOK_NANOS) {
      lookNanos = now;
      sawMotion = look(false) == Display.Change.MOTION;
      looker = rhythm;
      rhythm.restsUntil = sawMotion ? 0 : now + 4 * Math.max(LOOK_NANOS, rhythm.lapNanos());
    }
    return sawMotion;
  }

  /** Counts the frames that went by while a new rhythm was proving steady. */
  private void catchUp(Rhythm rhythm) {
    long lap = rhythm.lapNanos();
    for (Reading end : rhythm.earlierEnds()) {
      long gap = end.nanos() - count.last().nanos();
      if (count.count() == 0 || gap > lap / 2) {
        long missed = (gap + lap / 2) / lap - 1;
        repeats = Rhythm.isLike(lap, lapNanos) && missed <= MOST_REPEATS ? missed : 0;
        addFrame(end);
      }
    }
  }

  /** Comes a few times a second, and at each refresh while those are being counted. */
  private void check(long now) {
    checkNanos = now + RECENT;
    // A slow program's next sign may still be on its way.
    if (now - signNanos <= Math.max(RECENT, Math.min(2 * signGapNanos, LONGEST_FRAME))) {
      return;
    }
    if (!drawing.isRunning()) {
      drawing.start();
    }
    boolean hasRedrawn = drawing.takeRedrawn() || settings != settingsAtCheck;
    settingsAtCheck = settings;
    if (drawing.expectsLap()
        || looker != null && looker.isWithin(2, now) && looker.restsUntil == 0) {
      movingChecks = 0;
    } else if (movingChecks < CHECKS_BEFORE_REFRESHES) {
      movingChecks = hasRedrawn && look(true) == Display.Change.MOTION ? movingChecks + 1 : 0;
    } else if (look(true) != Display.Change.NONE) {
      add(count.plusRefreshAt(clock.reading()));
    } else if (now - count.last().nanos() > 2 * SECOND) {
      movingChecks = 0;
    }
    if (movingChecks == CHECKS_BEFORE_REFRESHES) {
      checkNanos = display.nextRefreshNanos();
    }
  }

  private Display.Change look(boolean mayBeEffect) {
    looker = null;
    boolean drew = writes != writesAtLook;
    if (!drew && settings == settingsAtLook) {
      return Display.Change.NONE;
    }
    writesAtLook = writes;
    settingsAtLook = settings;
    return display.look(mayBeEffect && !drew);
  }

  /** A still picture is no frame, so the first counts only if the same sign ends a second. */
  private void finish(Reading end, long sign) {
    if (!isMoving
        && (unconfirmed == null || sign != unconfirmedSign && ++setUpSigns <= MOST_SET_UP_SIGNS)) {
      unconfirmed = end;
      unconfirmedSign = sign;
      repeats = 0;
      return;
    }
    if (!isMoving && end.nanos() - unconfirmed.nanos() < SECOND) {
      count = count.plusFrameAt(unconfirmed);
      isMoving = true;
    }
    lapNanos = 0;
    if (handlers.takeSkipped()) {
      add(count.plusRefreshAt(end));
    } else {
      addFrame(end);
    }
  }

  private void addFrame(Reading end) {
    boolean wasBrief =
        repeats <= MOST_REPEATS || end.nanos() - count.last().nanos() < LONGEST_REPEAT;
    add(count.plusFramesAt(isMoving && wasBrief ? repeats + 1 : 1, end));
  }

  private void add(FrameCount more) {
    count = more;
    keptPicture = keptScreen == null ? null : keptScreen.memory();
    repeats = 0;
    isMoving = true;
    clock.stopNow();
  }
}
