package tunnel.output.video;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tunnel.core.audio.Audio;
import tunnel.core.time.Clock;
import tunnel.output.file.OutputFile;

/**
 * An MP4 that slide programs and browsers play: H.264 in 4:2:0 at a constant rate, and AAC. A child
 * process has only one input, so the pictures are encoded first while the sound waits on disk.
 */
public final class Mp4 implements VideoFile {
  /** Four times mode 13h's width, and at 70 Hz within H.264's level 4.2, which phones decode. */
  public static final int WIDTH = 1280;

  private static final double DEFAULT_HERTZ = 70.086;

  private final OutputFile file;
  private final OutputFile video;
  private final OutputFile sound;
  private final double framesPerSecond;
  private boolean live;
  private Ffmpeg encoder;
  private BufferedImage shown;
  private Yuv420 converted;
  private long firstNanos;
  private long frames;
  private long soundFrames;

  /** A rate of zero, that of a screen which has shown nothing yet, stands for the default. */
  public Mp4(OutputFile file, double refreshHertz) {
    this.file = file;
    framesPerSecond = refreshHertz > 0 ? refreshHertz : DEFAULT_HERTZ;
    video = file.scratch();
    sound = file.scratch();
  }

  /** A recording that lasts until the user ends it, perhaps with Ctrl-C. */
  public static Mp4 live(OutputFile file, double refreshHertz) {
    Mp4 mp4 = new Mp4(file, refreshHertz);
    mp4.live = true;
    return mp4;
  }

  /** Refuses at once if an MP4 cannot be made on this computer. */
  public static void requireEncoder() {
    Ffmpeg.require();
  }

  /** The picture before is repeated or left out, so that this one appears at the nearest frame. */
  @Override
  public void add(BufferedImage picture, long nanos) {
    if (encoder == null) {
      start(picture, nanos);
    }
    writeFramesUpTo(Math.round((nanos - firstNanos) * framesPerSecond / Clock.NANOS_PER_SECOND));
    if (picture != shown) {
      shown = picture;
      converted.set(picture);
    }
  }

  @Override
  public void addSound(short[] samples) {
    sound.write(Wav.bytes(samples));
    soundFrames += samples.length / 2;
  }

  @Override
  public void finish() {
    writeFramesUpTo(Math.max(frames + 1, Math.round(soundFrames * framesPerSecond / Audio.RATE)));
    encoder.finish();
    while (soundFrames < frames * Audio.RATE / framesPerSecond) {
      addSound(new short[2 * Audio.RATE / 100]);
    }
    List<String> options = words("-f s16le -ac 2 -ar " + Audio.RATE + " -i");
    options.addAll(List.of(Ffmpeg.name(sound), "-f", "mp4", "-i", Ffmpeg.name(video)));
    options.addAll(words("-map 1:v -map 0:a -c:v copy -c:a aac -b:a 192k -movflags +faststart"));
    try (Ffmpeg muxer = new Ffmpeg(options, file)) {
      muxer.finish();
    }
    file.commit();
  }

  @Override
  public void close() {
    discard();
    file.close();
  }

  /** Throws away what was recorded, and leaves the file for another try. */
  void discard() {
    if (encoder != null) {
      encoder.close();
    }
    video.close();
    sound.close();
  }

  private void start(BufferedImage picture, long nanos) {
    firstNanos = nanos;
    converted = new Yuv420(picture.getWidth(), picture.getHeight());
    // The queue lets ffmpeg read while it encodes.
    String input =
        String.format(
            Locale.ROOT,
            "-thread_queue_size 8 -f rawvideo -pixel_format yuv420p -video_size %dx%d -framerate %.6f -i pipe:0",
            converted.width(),
            converted.height(),
            framesPerSecond);
    // Players guess the colours wrongly unless they are named. From ffmpeg 7.1 on, the encoder
    // takes those names from the frames, not from its own options. The fastest preset has those of
    // its savings undone that cost little time and make the file much smaller.
    String output =
        " -vf setsar=1,setparams=range=tv:colorspace=bt709:color_primaries=bt709"
            + ":color_trc=iec61966-2-1"
            + " -c:v libx264 -preset ultrafast -x264-params cabac=1:deblock=1:partitions=i4x4:bframes=1"
            + " -crf 20.7";
    encoder = new Ffmpeg(words(input + output), video);
    if (live) {
      encoder.allowInterruption();
    }
  }

  private void writeFramesUpTo(long count) {
    for (; frames < count; frames++) {
      encoder.write(converted.planes());
    }
  }

  private static List<String> words(String options) {
    return new ArrayList<>(List.of(options.split(" ")));
  }
}
