package tunnel.output.video;

import java.awt.image.BufferedImage;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import tunnel.core.BadInput;
import tunnel.core.Machine;
import tunnel.core.Status;
import tunnel.core.audio.Audio;
import tunnel.core.time.Clock;
import tunnel.core.video.Frame;
import tunnel.output.file.OutputFile;
import tunnel.output.picture.CaptionedPicture;
import tunnel.output.picture.Pictures;
import tunnel.run.measure.Caption;
import tunnel.run.measure.Figures;
import tunnel.run.measure.Measurement;
import tunnel.run.measure.Parallel;
import tunnel.run.measure.Progress;
import tunnel.run.measure.Run;
import tunnel.run.measure.RunLength;
import tunnel.run.play.Skip;
import tunnel.run.setup.Launch;
import tunnel.run.setup.Moment;
import tunnel.run.setup.Setup;

/**
 * Pictures of one set-up, or of two side by side. The runs are measured first, so that a recording
 * knows its length and its frame rates from its first picture; then they are played again.
 */
public final class Recording {
  public static final int MAX_GIF_SECONDS = 600;

  /** Nobody asked for a long recording, however slow the frames are. */
  private static final long MAX_UNASKED_NANOS = 20 * Clock.NANOS_PER_SECOND;

  private static final int CLIP_SECONDS = 3;

  private static final long LONGEST_REFRESH_NANOS = Clock.NANOS_PER_SECOND / 59;

  private final List<Measurement> sides;
  private final RunLength length;
  private final boolean withBars;

  /** How much further than the recording's own time each side is in its run. */
  private final List<Long> leads;

  private Recording(List<Measurement> sides, List<Long> leads, RunLength length, boolean withBars) {
    this.leads = leads;
    this.withBars = withBars;
    this.sides = sides;
    this.length = length;
  }

  /** Throws ProgramStop if a program cannot go on. */
  public static Recording of(List<Setup> setups, RunLength length, Progress progress) {
    return of(
        Parallel.map(setups, (setup, part) -> Run.measure(setup, length, part).orStop(), progress),
        length);
  }

  static Recording of(List<Measurement> sides, RunLength length) {
    return new Recording(sides, Collections.nCopies(sides.size(), 0L), length, false);
  }

  /** With a caption and a budget bar under each screen. */
  public Recording captioned() {
    return new Recording(sides, leads, length, true);
  }

  /** Records the start of what the window would show, at the default size, and commits the file. */
  public static List<Measurement> saveGif(Launch launch, OutputFile file, Progress progress) {
    try (file) {
      List<Setup> setups = launch.sides();
      Progress measuring = progress.between(0, 0.3);
      Recording recording =
          launch
              .from()
              .map(moment -> from(moment, setups, measuring))
              .orElseGet(() -> of(setups, RunLength.DEFAULT, measuring));
      recording.saveGif(
          frame -> Pictures.exact(frame, Gif.usualWidth(setups.size())),
          OptionalLong.empty(),
          file,
          progress.between(0.3, 1));
      return recording.sides;
    }
  }

  /** Each side starts at its own moment, as in the window. */
  private static Recording from(Moment moment, List<Setup> setups, Progress progress) {
    List<Long> starts = setups.stream().map(setup -> nanosAt(moment, setup)).toList();
    List<Measurement> sides =
        Parallel.map(
            IntStream.range(0, setups.size()).boxed().toList(),
            (i, part) ->
                Run.measure(
                        setups.get(i),
                        RunLength.ofSeconds(seconds(starts.get(i)) + CLIP_SECONDS),
                        part)
                    .orStop(),
            progress);
    return new Recording(sides, starts, RunLength.ofSeconds(CLIP_SECONDS), false);
  }

  private static long nanosAt(Moment moment, Setup setup) {
    Machine machine = setup.start();
    Skip skip = new Skip(moment);
    while (!skip.isOver(machine, machine.frames().count())) {
      machine.runUntil(machine.nanos() + Skip.SLICE_NANOS);
    }
    if (machine.status() instanceof Status.Exited) {
      throw new BadInput(
          setup.program()
              + " ends at "
              + Figures.of(seconds(machine.nanos()))
              + " s, before --from.");
    }
    return machine.nanos();
  }

  /** Refuses, before anything runs, a recording that would be empty. */
  public static void check(RunLength length, OptionalLong fromNanos) {
    if (length.nanos().orElse(Long.MAX_VALUE) <= fromNanos.orElse(0)) {
      throw new BadInput("--from must be earlier than --seconds: both count from power-on.");
    }
  }

  /** The same, and a GIF that would be too long. */
  public static void checkGif(RunLength length, OptionalLong fromNanos) {
    check(length, fromNanos);
    long span = length.nanos().orElse(0) - fromNanos.orElse(0);
    if (span > MAX_GIF_SECONDS * Clock.NANOS_PER_SECOND) {
      throw tooLong("--seconds");
    }
  }

  public List<Measurement> measurements() {
    return sides;
  }

  /** The screens at the end of their runs. */
  public BufferedImage still(Function<Frame, BufferedImage> look) {
    return compose(lastScreens(look), Long.MAX_VALUE);
  }

  /** Records every second refresh, commits the file and returns its length in seconds. */
  public double saveGif(
      Function<Frame, BufferedImage> look,
      OptionalLong fromNanos,
      OutputFile file,
      Progress progress) {
    Span span = span(fromNanos);
    if (length.nanos().isEmpty() && seconds(span.end() - span.start()) > MAX_GIF_SECONDS) {
      throw tooLong("--frames");
    }
    List<Machine> machines = startAt(span.start());
    List<BufferedImage> ends = lastScreens(look);
    try (Gif gif = new Gif(file)) {
      long now = span.start();
      boolean wasRunning;
      do {
        now = nextRefresh(machines, now);
        gif.add(picture(scanned(machines), look, ends, now), now);
        progress.reached(span.shareAt(now));
        wasRunning = isAnyRunning(machines);
        now = nextRefresh(machines, now);
        // A program that has just ended gets one more picture: the one that it leaves behind.
      } while (wasRunning && (now < span.end() || !isAnyRunning(machines)));
      gif.finish();
      return seconds(now - span.start());
    }
  }

  /** The same for an MP4, which has every refresh and the left side's sound. */
  public double saveMp4(
      Function<Frame, BufferedImage> look,
      OptionalLong fromNanos,
      OutputFile file,
      Progress progress) {
    Span span = span(fromNanos);
    List<Machine> machines = startAt(span.start());
    List<BufferedImage> ends = lastScreens(look);
    Audio audio = machines.get(0).audio();
    audio.listen(true);
    try (Mp4 mp4 = new Mp4(file, sides.get(0).timeline().usualRefreshHertz())) {
      List<Frame> shown = List.of();
      List<Caption> said = List.of();
      BufferedImage picture = null;
      long now = span.start();
      while (true) {
        List<Frame> frames = scanned(machines);
        // A caption changes when a picture has stopped changing.
        List<Caption> captions = captionsAt(now);
        if (!frames.equals(shown) || !captions.equals(said)) {
          shown = frames;
          said = captions;
          picture = picture(frames, look, ends, now);
        }
        mp4.add(picture, now);
        progress.reached(span.shareAt(now));
        if (now >= span.end() || !isAnyRunning(machines)) {
          mp4.finish();
          return seconds(Math.min(now, span.end()) - span.start());
        }
        now = nextRefresh(machines, now);
        mp4.addSound(audio.takeSamples());
      }
    }
  }

  /**
   * Unless told otherwise, a run of a set time starts at power-on, any other at its first frame.
   */
  Span span(OptionalLong fromNanos) {
    long runEnd =
        IntStream.range(0, sides.size())
            .mapToLong(i -> sides.get(i).total().nanos() - leads.get(i))
            .max()
            .orElseThrow();
    long start = fromNanos.orElse(length.nanos().isPresent() ? 0 : firstWholePicture());
    if (fromNanos.isPresent() && start >= runEnd) {
      throw new BadInput(
          "The run ends at " + Figures.of(seconds(runEnd)) + " s, before --from. Give --seconds.");
    }
    boolean isAskedFor = !length.isDefault() && sides.stream().noneMatch(Measurement::gaveUp);
    return new Span(start, isAskedFor ? runEnd : Math.min(runEnd, start + MAX_UNASKED_NANOS));
  }

  private List<Machine> startAt(long nanos) {
    List<Machine> machines = sides.stream().map(side -> side.setup().start()).toList();
    runAll(machines, nanos);
    return machines;
  }

  private static List<Frame> scanned(List<Machine> machines) {
    return machines.stream().map(each -> each.screen().scanned()).toList();
  }

  /** When every side has finished a frame, and the beam has had time to show all of it. */
  private long firstWholePicture() {

    return sides.stream()
        .mapToLong(
            side ->
                side.frames().count() > 0
                    ? side.frames().first().nanos() + LONGEST_REFRESH_NANOS
                    : 0)
        .max()
        .orElseThrow();
  }

  private List<BufferedImage> lastScreens(Function<Frame, BufferedImage> look) {
    return sides.stream().map(Measurement::picture).map(look).toList();
  }

  /** Raw frames change size with the video mode, so each side keeps the size that it ends with. */
  private BufferedImage picture(
      List<Frame> frames,
      Function<Frame, BufferedImage> look,
      List<BufferedImage> ends,
      long nanos) {
    return compose(
        IntStream.range(0, frames.size())
            .mapToObj(
                i ->
                    Pictures.resized(
                        look.apply(frames.get(i)), ends.get(i).getWidth(), ends.get(i).getHeight()))
            .toList(),
        nanos);
  }

  private BufferedImage compose(List<BufferedImage> screens, long nanos) {
    List<Caption> captions = captionsAt(nanos);
    if (captions.isEmpty()) {
      return screens.get(0);
    }
    return CaptionedPicture.of(
        IntStream.range(0, screens.size())
            .mapToObj(i -> new CaptionedPicture.Side(screens.get(i), captions.get(i)))
            .toList(),
        withBars);
  }

  /** None for one screen by itself. */
  private List<Caption> captionsAt(long nanos) {
    return sides.size() == 1 && !withBars
        ? List.of()
        : IntStream.range(0, sides.size())
            .mapToObj(i -> Caption.of(sides.get(i), nanos + leads.get(i)))
            .toList();
  }

  /** The first machine that is still running sets the pace. */
  private long nextRefresh(List<Machine> machines, long now) {
    long next =
        IntStream.range(0, machines.size())
            .filter(i -> machines.get(i).status().isRunning())
            .mapToLong(i -> machines.get(i).screen().nextRefreshNanos() - leads.get(i))
            .findFirst()
            .orElse(now);
    runAll(machines, next);
    return next;
  }

  private static boolean isAnyRunning(List<Machine> machines) {
    return machines.stream().anyMatch(each -> each.status().isRunning());
  }

  private void runAll(List<Machine> machines, long nanos) {
    for (int i = 0; i < machines.size(); i++) {
      Machine machine = machines.get(i);
      long until = nanos + leads.get(i);
      while (machine.nanos() < until && machine.status().isRunning()) {
        machine.runUntil(until);
      }
    }
  }

  private static BadInput tooLong(String option) {
    return new BadInput(
        "A GIF can be "
            + MAX_GIF_SECONDS
            + " s long at most. Lower "
            + option
            + ", or record an .mp4.");
  }

  static double seconds(long nanos) {
    return (double) nanos / Clock.NANOS_PER_SECOND;
  }

  /** What is recorded, in nanoseconds since power-on. */
  record Span(long start, long end) {
    double shareAt(long nanos) {
      return Math.min(1, (double) (nanos - start) / Math.max(1, end - start));
    }
  }
}
