package tunnel.app.cli;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tunnel.core.BadInput;
import tunnel.core.text.Names;
import tunnel.core.text.Quantities;
import tunnel.core.video.Frame;
import tunnel.output.file.OutputFile;
import tunnel.output.picture.Pictures;
import tunnel.output.picture.Png;
import tunnel.output.report.RenderReport;
import tunnel.output.video.Gif;
import tunnel.output.video.Mp4;
import tunnel.output.video.Recording;
import tunnel.output.video.SinglePassMp4;
import tunnel.output.video.SoundRecording;
import tunnel.output.video.Wav;
import tunnel.run.measure.Figures;
import tunnel.run.measure.Measurement;
import tunnel.run.measure.Progress;
import tunnel.run.measure.RunLength;
import tunnel.run.setup.FileAccess;
import tunnel.run.setup.Launch;
import tunnel.run.setup.Options;
import tunnel.run.setup.Setup;

@Command(
    name = "render",
    description =
        "Save the screen at the end of a run as a PNG, or record it as a GIF, MP4 or WAV.",
    footer = {
      "  tunnel render classic --frames 100 --out still.png",
      "  tunnel render --texture photo.jpg --out tunnel.gif",
      "  tunnel render classic --versus 386dx-33 --caption --out race.gif",
      "  tunnel render demo --seconds 165 --out demo.mp4"
    })
final class RenderCommand implements Runnable {
  private static final int NARROWEST = 160;
  private static final int WIDEST = 2560;
  private static final long LARGE_GIF_BYTES = 1_000_000;
  private static final double MEASURING_SHARE = 0.3;

  private enum Format {
    PNG,
    GIF,
    MP4,
    WAV;

    static Format of(String file) {
      return Arrays.stream(values())
          .filter(format -> Names.hasExtension(file, "." + format.name().toLowerCase(Locale.ROOT)))
          .findFirst()
          .orElseThrow(
              () ->
                  new BadInput(
                      "--out must end in .png, .gif, .mp4 or .wav, and "
                          + Names.printable(file)
                          + " does not."));
    }
  }

  @Spec private CommandSpec command;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "A .png, .gif, .mp4 or .wav file. An MP4 needs ffmpeg.")
  private String out;

  @Option(names = "--force", description = "Replace the file if it exists.")
  private boolean force;

  @Mixin private final SetupOptions race = SetupOptions.withProgram(Options.RACE);
  @Mixin private final LengthOptions end = new LengthOptions();

  @Option(
      names = "--from",
      paramLabel = "S",
      description =
          "Start a GIF or MP4 at this time since power-on. Default: 0 with --seconds, otherwise the first frame.")
  private String from;

  @Option(
      names = "--width",
      paramLabel = "PIXELS",
      description =
          "The width of each 4:3 screen. Default: 1600 in a PNG, 640 in a GIF (320 in a race), 1280 in an MP4.")
  private String width;

  @Option(names = "--raw", description = "The video mode's own pixels, such as 320x200.")
  private boolean raw;

  @Option(names = "--crt", description = "Add scan lines and glow.")
  private boolean crt;

  @Option(
      names = "--caption",
      description = "Put the machine, the frame rate and the budget bar under each screen.")
  private boolean caption;

  @Override
  public void run() {
    Format format = Format.of(out);
    RunLength length = end.length();
    OptionalLong start =
        from == null ? OptionalLong.empty() : OptionalLong.of(Quantities.moment(from));
    check(format, length, start);
    List<Setup> sides = Launch.of(race.arguments(), FileAccess.ANY).sides();
    Function<Frame, BufferedImage> look = look(format, sides.size());
    if (format == Format.WAV
        && (sides.size() > 1 || start.isPresent() || raw || crt || caption || width != null)) {
      throw new BadInput(
          "A WAV is one machine's sound from power-on. Leave out --versus, --from, --width, --raw, --crt and --caption.");
    }
    try (OutputFile file = OutputFile.create(FileAccess.ANY.resolve(out), force)) {
      Function<Progress, String> job =
          progress -> {
            if (format == Format.WAV) {
              return saveSound(sides.get(0), length, file, progress);
            }
            boolean isPlain = sides.size() == 1 && !caption && !raw;
            if (format == Format.MP4
                && isPlain
                && length.nanos().isPresent()
                && length.frames().isEmpty()) {
              var saved = SinglePassMp4.save(sides.get(0), length, look, start, file, progress);
              return RenderReport.text(List.of(saved.run())) + written(saved.seconds());
            }
            double measuring = format == Format.PNG ? 1 : MEASURING_SHARE;
            Recording plain = Recording.of(sides, length, progress.between(0, measuring));
            Recording recording = caption ? plain.captioned() : plain;
            Progress rest = progress.between(measuring, 1);
            String summary = RenderReport.text(recording.measurements());
            if (format == Format.PNG) {
              Png.save(recording.still(look), file);
              return summary + "Wrote " + Names.printable(out);
            }
            return summary
                + written(
                    format == Format.GIF
                        ? recording.saveGif(look, start, file, rest)
                        : recording.saveMp4(look, start, file, rest))
                + advice(format, file);
          };
      command.commandLine().getOut().println(ProgressLine.during("Rendering", job));
    }
  }

  private static void check(Format format, RunLength length, OptionalLong start) {
    if (format == Format.GIF) {
      Recording.checkGif(length, start);
    } else if (format == Format.MP4) {
      Recording.check(length, start);
      Mp4.requireEncoder();
    } else if (format == Format.PNG && start.isPresent()) {
      throw new BadInput(
          "--from is for a GIF or an MP4. For a PNG of that moment, give --seconds.");
    }
  }

  private String saveSound(Setup setup, RunLength length, OutputFile file, Progress progress) {
    try (Wav wav = new Wav(file)) {
      Measurement run = SoundRecording.saveWav(setup, length, wav, progress);
      return RenderReport.text(List.of(run)) + written(wav.seconds());
    }
  }

  private static String advice(Format format, OutputFile file) {
    long bytes = file.path().toFile().length();
    return format == Format.GIF && bytes > LARGE_GIF_BYTES
        ? "\nThat is "
            + Figures.of(bytes / 1e6)
            + " MB. An .mp4 is smaller, and has every refresh and the sound."
        : "";
  }

  private String written(double seconds) {
    return "Wrote " + Names.printable(out) + ", " + Figures.of(seconds) + " s long";
  }

  private Function<Frame, BufferedImage> look(Format format, int screens) {
    if (raw && (crt || width != null)) {
      throw new BadInput("--raw leaves the pixels alone. Leave out --width and --crt.");
    }
    int usual =
        switch (format) {
          case GIF -> Gif.usualWidth(screens);
          case MP4 -> Mp4.WIDTH;
          case PNG, WAV -> Pictures.STILL_WIDTH;
        };
    int pixels = width == null ? usual : Quantities.count(width, NARROWEST, WIDEST, "The width");
    if (raw) {
      return Pictures::raw;
    }
    if (crt) {
      return frame -> Pictures.crt(frame, pixels);
    }
    return frame ->
        format == Format.GIF ? Pictures.exact(frame, pixels) : Pictures.even(frame, pixels);
  }
}
