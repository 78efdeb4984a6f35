package tunnel.output.video;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import tunnel.core.Machine;
import tunnel.core.time.Clock;
import tunnel.core.video.Frame;
import tunnel.output.file.OutputFile;
import tunnel.run.measure.Measurement;
import tunnel.run.measure.Progress;
import tunnel.run.measure.Run;
import tunnel.run.measure.RunLength;
import tunnel.run.setup.Setup;

/**
 * The MP4 that a {@link Recording} makes, but made while the run is measured. That suits one screen
 * of a fixed size, with no caption, for a set time: all that is then unknown is the usual refresh
 * rate. It is taken from the first seconds, and if the rest prove it wrong, the run is played
 * again.
 */
public final class SinglePassMp4 {
  private static final long PREVIEW_NANOS = 3 * Clock.NANOS_PER_SECOND;

  private final Mp4 mp4;
  private final Function<Frame, BufferedImage> look;
  private Machine machine;
  private Frame shown;
  private BufferedImage picture;
  private long taken;
  private long due;

  /** The run, and the length of its file. */
  public record Result(Measurement run, double seconds) {}

  private SinglePassMp4(Mp4 mp4, Function<Frame, BufferedImage> look, long startNanos) {
    this.mp4 = mp4;
    this.look = look;
    due = startNanos;
  }

  /** Commits the file. Throws ProgramStop if the program cannot go on. */
  public static Result save(
      Setup setup,
      RunLength length,
      Function<Frame, BufferedImage> look,
      OptionalLong fromNanos,
      OutputFile file,
      Progress progress) {
    double previewSeconds =
        Recording.seconds(Math.min(PREVIEW_NANOS, length.nanos().orElseThrow()));
    Measurement preview = Run.measure(setup, RunLength.ofSeconds(previewSeconds), share -> {});
    double hertz = preview.timeline().usualRefreshHertz();
    Mp4 mp4 = new Mp4(file, hertz);
    try {
      var pass = new SinglePassMp4(mp4, look, fromNanos.orElse(0));
      Measurement run = Run.measureWithStops(setup, length, progress, pass::watch).orStop();
      Recording recording = Recording.of(List.of(run), length);
      if (run.timeline().usualRefreshHertz() != hertz) {
        mp4.discard();
        return new Result(run, recording.saveMp4(look, fromNanos, file, progress));
      }
      Recording.Span span = recording.span(fromNanos);
      pass.finish(span.end());
      return new Result(run, Recording.seconds(span.end() - span.start()));
    } finally {
      mp4.close();
    }
  }

  /** Takes the picture that is due, and returns when the next one is. */
  private long watch(Machine watched) {
    machine = watched;

    if (machine.nanos() >= due || picture != null && !machine.status().isRunning()) {
      if (picture == null) {
        machine.audio().listen(true);
      } else {
        mp4.addSound(machine.audio().takeSamples());
      }
      Frame frame = machine.screen().scanned();
      if (!frame.equals(shown)) {
        shown = frame;
        picture = look.apply(frame);
      }
      mp4.add(picture, due);
      taken = due;
      due = machine.screen().nextRefreshNanos();
    }
    return due;
  }

  /** The refresh in which the run ends is recorded whole. */
  private void finish(long endNanos) {
    while (taken < endNanos && machine.status().isRunning()) {
      machine.runUntil(due);
      watch(machine);
    }
    mp4.finish();
  }
}
