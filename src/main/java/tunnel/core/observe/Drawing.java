package tunnel.core.observe;

import java.util.Arrays;
import tunnel.core.OutOfLine;
import tunnel.core.time.Clock;

/**
 * Finds where the drawing of a program that never waits starts over. Each instruction that draws is
 * a {@link Writer} with rhythms of its own, so clearing the screen and then drawing on it is one
 * frame. The first rhythm to be steady and to move the picture leads, until it stops.
 */
final class Drawing {
  private static final int WRITERS = 64;

  /** For a place that is written so often, the picture is past its first drawing. */
  private static final int REDRAWN = 3;

  /** A stamp holds the number of a write above these bits, and how many there were in them. */
  private static final int COUNT_BITS = 2;

  private static final int NOWHERE = -1;

  // A sweep that several instructions share is followed in full for so many like laps, in which any
  // other could take the lead, and then by its first place alone for so many.
  private static final int LAPS_FOLLOWED = 32;
  private static final int LAPS_WATCHED = 256;

  private final Clock clock;
  private final Processor processor;
  private final MainLoop mainLoop;

  /** By a hash of the address. */
  private final Writer[] writers = new Writer[WRITERS];

  private Writer last;
  private Writer leadWriter;
  private Rhythm lead;

  /** For each place, its last write. */
  private int[] stamps = new int[0];

  private int number = 1 << COUNT_BITS;
  private int firstNumber = number;
  private int numberAtFrame;
  private boolean redrawn;

  /** Whether there have been too many writers to follow. */
  private boolean isUnrolled;

  private boolean running = true;

  // While a large sweep leads, only its first place is looked at, for up to so many writes.
  private int watchedPlace = NOWHERE;
  private long writesToIgnore;
  private long lapWrites;
  private int likeLaps;

  Drawing(Clock clock, Processor processor) {
    this.clock = clock;
    this.processor = processor;
    mainLoop = new MainLoop(clock);
  }

  boolean isRunning() {
    return running;
  }

  /** Starts afresh. */
  void start() {
    Arrays.fill(writers, null);
    last = null;
    lead = null;
    leadWriter = null;
    firstNumber = number;
    running = true;
    isUnrolled = false;
    watchedPlace = NOWHERE;
    writesToIgnore = 0;
  }

  void stop() {
    running = false;
    watchedPlace = NOWHERE;
    writesToIgnore = Long.MAX_VALUE;
  }

  /** Stops for good, and gives back the memory. */
  void abandon() {
    stop();
    stamps = new int[0];
  }

  long writesToIgnore() {
    return writesToIgnore;
  }

  int watchedPlace() {
    return watchedPlace;
  }

  void ignored(int count) {
    writesToIgnore -= count;
  }

  /** Returns whether a write can be left unexamined, as nearly all are. */
  boolean tryIgnore(int place) {
    if (writesToIgnore == 0 || place == watchedPlace) {
      return false;
    }
    writesToIgnore--;
    return true;
  }

  /** Returns the rhythm in which this write begins a frame, or null. */
  @OutOfLine
  Rhythm write(int place) {
    if (watchedPlace != NOWHERE) {
      return writeInSweep(place);
    }
    int replaced = stamp(place);
    Writer writer = writer(processor.programCounter());
    isUnrolled |= writer == null;
    if (writer == null || isUnrolled && mainLoop.isKnown()) {
      return null;
    }
    if (last != null && last != writer) {
      last.isFollowedAt(place);
    }
    last = writer;
    Rhythm ended =
        writer.resumes(number, replaced) && mayLead(writer.pauses) ? writer.pauses : null;
    ended = writer.rubsOut(place) && mayLead(writer.dots) ? writer.dots : ended;
    if (writer.sweepsTo(place) && (mayLead(writer.sweeps) || takesLead(writer))) {
      ended = writer.sweeps;
    }
    writer.writes++;
    return ended;
  }

  /** Returns the main loop's rhythm if the next instruction begins a frame by that, or null. */
  Rhythm afterInstruction() {
    boolean isLap =
        running
            && isUnrolled
            && !clock.isInHandler()
            && mainLoop.goesTo(
                processor.programCounter(), processor.stackPointer(), number >>> COUNT_BITS);
    return isLap && mainLoop.laps.lapWrites() > 0 ? mainLoop.laps : null;
  }

  boolean leads(Rhythm rhythm) {
    return rhythm == lead;
  }

  /** The picture has moved in the rhythm just returned. Returns whether that is a new lead. */
  boolean follow(Rhythm rhythm) {
    boolean isNew = rhythm != lead;
    lead = rhythm;
    leadWriter = last;
    if (watchedPlace == NOWHERE) {
      long writes = number - numberAtFrame >>> COUNT_BITS;
      likeLaps = !isNew && Rhythm.isLike(writes, lapWrites) ? likeLaps + 1 : 0;
      lapWrites = writes;
      boolean isShared =
          lead == leadWriter.sweeps && writes >= Rhythm.LARGE_LAP && likeLaps >= LAPS_FOLLOWED;
      if (!isNew && leadIsLarge() || isShared) {
        watchedPlace = leadWriter.firstPlace;
        writesToIgnore = 3 * lapWrites;
        likeLaps = 0;
      }
    }
    numberAtFrame = number;
    return isNew;
  }

  /** Whether a rhythm is leading, or a slow sweep is on its way to showing one. */
  boolean expectsLap() {
    long now = clock.nanos();
    for (Writer writer : writers) {
      if (writer != null && writer.sweeps.isWithin(2, now)) {
        return true;
      }
    }
    return lead != null && lead.isWithin(2, now);
  }

  /** Whether any place has been drawn over and over since the last call. */
  boolean takeRedrawn() {
    boolean was = redrawn;
    redrawn = false;
    return was;
  }

  private Rhythm writeInSweep(int place) {
    if (writesToIgnore == 0) {
      start();
    } else if (processor.programCounter() == leadWriter.address
        && 3 * lapWrites - writesToIgnore > lead.lapWrites() / 2
        && lead.isFor(processor.callers())) {
      boolean goesOn =
          leadIsLarge()
              || Rhythm.isLike(3 * lapWrites - writesToIgnore, lapWrites)
                  && ++likeLaps < LAPS_WATCHED;
      watchedPlace = goesOn ? watchedPlace : NOWHERE;
      writesToIgnore = goesOn ? 3 * lapWrites : 0;
      leadWriter.writes += lead.lapWrites();
      lead.endLap(clock, leadWriter.writes - 1);
      return lead;
    }
    return null;
  }

  private boolean mayLead(Rhythm rhythm) {
    return rhythm == lead
        || (rhythm.isSteady() || rhythm.isNearlySteady() && rhythm.isLarge())
            && (lead == null || !lead.isWithin(1.5, clock.nanos()));
  }

  /** A large sweep beats a lesser rhythm. But moving things too cover every place in the end. */
  private boolean takesLead(Writer writer) {
    return isLarge(writer) && !leadIsLarge() && lead != leadWriter.dots && lead != writer.pauses;
  }

  private static boolean isLarge(Writer writer) {
    return writer.sweeps.isSteady() && writer.sweeps.isLarge();
  }

  private boolean leadIsLarge() {
    return lead != null && lead == leadWriter.sweeps && isLarge(leadWriter);
  }

  /** Unrolled code has more writers than there is room for. Those that came first keep theirs. */
  private Writer writer(int address) {
    if (last != null && last.address == address) {
      return last;
    }
    int slot = address & WRITERS - 1;
    for (int tries = 0; tries < 4; tries++, slot = slot + 1 & WRITERS - 1) {
      Writer writer = writers[slot];
      if (writer != null && writer.address == address) {
        return writer;
      }
      if (writer == null || clock.now() - writer.lastClock > 8 * clock.hertz()) {
        return writers[slot] = new Writer(clock, processor, address);
      }
    }
    return null;
  }

  /** Notes a write. Returns the number of the last to the same place. */
  private int stamp(int place) {
    if (place >= stamps.length) {
      stamps = Arrays.copyOf(stamps, 2 * Integer.highestOneBit(place | 1 << 15));
    }
    int old = stamps[place];
    int times = old - firstNumber > 0 ? Math.min((old & REDRAWN) + 1, REDRAWN) : 1;
    redrawn |= times == REDRAWN;
    number += 1 << COUNT_BITS;
    stamps[place] = number | times;
    return old & ~REDRAWN;
  }
}
