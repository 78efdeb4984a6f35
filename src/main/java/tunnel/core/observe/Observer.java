package tunnel.core.observe;

import tunnel.core.time.Clock;
import tunnel.core.time.StepListener;
import tunnel.core.video.Frame;
import tunnel.core.video.FrameCount;
import tunnel.core.video.Screen;

/**
 * Follows a program, books its waits as idle and counts its frames. The board tells it what
 * happens; it changes nothing but the clock's accounts. It is part of the machine's state, and acts
 * only at moments that do not depend on how the run is sliced or compiled.
 *
 * <p>A board that runs one instruction at a time calls {@link #afterInstruction}. One that runs
 * compiled code stops at {@link #nextClock} for {@link #attend}, calls {@link #stepped} after each
 * instruction while {@link #wantsSteps}, and implements {@link Processor#watch}.
 */
public final class Observer {
  private final Clock clock;
  private final Processor processor;
  private final Journal journal;
  private final Frames frames;
  private final Waits waits;

  private FrameCount marks = FrameCount.NO_MARKS;
  private boolean isMarking;

  // The last poll of the beam outside a handler.
  private boolean wasInRetrace;
  private boolean wasWaiting;
  private int pollAddress;
  private long pollInstructions;
  private long pollWrites;

  public Observer(Clock clock, Processor processor, Display display) {
    this.clock = clock;
    this.processor = processor;
    journal = new Journal(processor);
    frames = new Frames(clock, processor, display);
    waits = new Waits(clock, processor, journal, frames);
  }

  public FrameCount marks() {
    return marks;
  }

  public FrameCount estimate() {
    return frames.count();
  }

  /**
   * From now on, keeps this screen's picture at the end of each estimated frame. A look after the
   * machine has stopped would be too late, as the write that gave the frame away is in it.
   */
  public void keepPictures(Screen screen) {
    frames.keepPictures(screen);
  }

  /** The picture kept at the last estimated frame. */
  public Frame keptPicture() {
    return frames.keptPicture();
  }

  // Running.

  /** For a board that runs one instruction at a time: all that is needed between two. */
  public void afterInstruction() {
    if (wantsSteps()) {
      stepped();
    }
    attend();
    frames.afterInstruction();
    if (waits.isWatched(processor.programCounter())) {
      reached();
    }
  }

  /** The clock count at which {@link #attend} is next needed. */
  public long nextClock() {
    return Math.min(waits.nextClock(), frames.nextClock());
  }

  /** Does whatever is due. It must be called between instructions. */
  public void attend() {
    if (clock.now() >= waits.nextClock()) {
      waits.attend();
    }
    if (clock.now() >= frames.nextClock()) {
      frames.attend();
    }
  }

  /** Whether each instruction must be followed by {@link #stepped}, and each {@link #read} told. */
  public boolean wantsSteps() {
    return waits.isSearching();
  }

  public void stepped() {
    waits.stepped();
  }

  /** The processor is at an address that it was asked to {@link Processor#watch}. */
  public void reached() {
    waits.reached();
  }

  /** Must follow each change of the hardware or the clock's speed. */
  public void hardwareChanged() {
    waits.disturb();
    frames.clockChanged();
  }

  /**
   * Starts a step that someone hears of. Its clocks must be reported from {@link Clock#stepStart}
   * to the listener returned, so that those which later prove idle can be declared so. {@link
   * #endStep} must follow.
   */
  public StepListener beginStep(StepListener listener) {
    return waits.log().begin(listener);
  }

  public void endStep() {
    waits.log().end();
  }

  // Memory.

  public void read(int address) {
    if (wantsSteps()) {
      waits.read(address);
    }
  }

  /** The journal must hear of writes to memory, unless they are {@linkplain #draws drawing}. */
  public Journal journal() {
    return journal;
  }

  // Devices.

  /**
   * The program has read a value that time or an event may change. Returns whether that ended an
   * idle lap in which nothing at all was written.
   */
  public boolean polled(int port, int value) {
    return waits.polled(port, value, false);
  }

  /** The same for a port that shows the vertical retrace, whose start may end a frame. */
  public boolean polledBeam(int port, int value, boolean inRetrace) {
    boolean isStill = waits.polled(port, value, true);
    if (!isMarking && !clock.isInHandler()) {
      int address = processor.programCounter();
      // A wait may be broken by an interrupt just as the retrace begins.
      boolean waiting =
          clock.instructions() - pollInstructions <= Lap.MOST_INSTRUCTIONS
                  && frames.writes() == pollWrites
              || wasWaiting
                  && address == pollAddress
                  && waits.wasInterruptedSince(pollInstructions);
      if (waiting && inRetrace && !wasInRetrace) {
        frames.waited(waits.place());
      }
      wasInRetrace = inRetrace;
      wasWaiting = waiting;
      pollAddress = address;
      pollInstructions = clock.instructions();
      pollWrites = frames.writes();
    }
    return isStill;
  }

  /** More laps like the one that the last poll ended have been booked as idle, and not run. */
  public void skippedLaps() {
    waits.skipped();
    if (!clock.isInHandler()) {
      pollInstructions = clock.instructions();
    }
  }

  /** Firmware that runs on the host has fetched the time or an input for the program. */
  public void polledInFirmware(int value) {
    journal.polled(value);
  }

  /** The same for something that only an interrupt can change, such as a queue of keys. */
  public void askedFirmware() {
    journal.asked();
  }

  /** The program has changed something outside memory, as by writing to a port. */
  public void worked() {
    journal.stop();
  }

  /** A hardware interrupt is about to be taken. The clock does not know of it yet. */
  public void interrupted() {
    waits.interrupted();
    if (!clock.isInHandler()) {
      frames.handlerBegins();
    }
  }

  /** The outermost handler has returned. */
  public void handlerEnded() {
    waits.handlerEnded();
    frames.handlerEnded();
  }

  // The picture.

  /** The program says that it has finished a frame, which ends all guessing. */
  public void marked() {
    marks = marks.plusFrameAt(clock.reading());
    worked();
    stopEstimating();
    clock.stopNow();
  }

  /** From now on only marked frames are counted. */
  public void stopEstimating() {
    isMarking = true;
    frames.abandon();
  }

  /**
   * The program is about to write to a picture, shown or not. The number, which is below 2^20,
   * stands for the place.
   */
  public void draws(int place) {
    worked();
    if (!isMarking) {
      frames.draws(place);
    }
  }

  /**
   * A shortcut: so many writes need no {@link #draws}, unless they go to the {@link #watchedPlace}.
   * They must be reported to {@link #ignoredDraws} before anything else is.
   */
  public long drawsToIgnore() {
    return journal.isRecording()
        ? 0
        : isMarking ? Long.MAX_VALUE : frames.drawing().writesToIgnore();
  }

  /** Negative if there is none. */
  public int watchedPlace() {
    return frames.drawing().watchedPlace();
  }

  public void ignoredDraws(int count) {
    if (!isMarking) {
      frames.ignoredDraws(count);
    }
  }

  /** The same in a text mode, where the firmware's printing and scrolling are no animation. */
  public void drawsText(int place) {
    if (!tryPrint(1)) {
      draws(place);
    }
  }

  /** Takes note of so many writes of text if they are the firmware's, and returns whether so. */
  public boolean tryPrint(int writes) {
    if (!processor.isInFirmware()) {
      return false;
    }
    worked();
    frames.prints(writes);
    return true;
  }

  /** The program is about to set an entry of the palette, perhaps to what it is already. */
  public void setsColour(int entry) {
    if (!isMarking && !clock.isInHandler()) {
      frames.setsColour(entry);
    }
  }

  /** The program has changed a register that may show, such as a colour. */
  public void changedRegister() {
    worked();
    frames.changedRegister();
  }

  /** The program has changed where in memory the display starts. */
  public void movedDisplay() {
    changedRegister();
    frames.movedDisplay();
  }

  /** A mode has been set. Its empty screen is no frame. */
  public void modeChanged() {
    frames.restart();
  }
}
