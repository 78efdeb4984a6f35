package tunnel.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tunnel.Needs;
import tunnel.output.video.Wav;

/** Sound and video files. */
class MediaTest {
  /** Sets mode 13h, waits 35 retraces, then turns the screen white and sounds 1000 Hz at once. */
  private static final String FLASH_AND_BEEP =
      "B81300CD10" // mov ax,13h; int 10h
          + "B92300BADA03" // mov cx,35; mov dx,3DAh
          + "ECA80875FBECA80874FBE2F4" // wait for a retrace to begin; loop
          + "BAC803B000EE42B03FEEEEEE" // colour 0 becomes white
          + "B0B6E643B0A9E642B004E642" // timer 2: a square wave, 1193 ticks long
          + "B003E661" // speaker on
          + "F4EBFD"; // hlt, for ever

  @TempDir Path folder;

  @Test
  void wavHoldsTheRunsSoundFromPowerOn() throws Exception {
    Path wav = folder.resolve("Tone 1.WAV");
    Tunnel.run("render --machine 286-12 --seconds 1.5", program(), "--out", wav).succeeded();
    try (AudioInputStream sound = AudioSystem.getAudioInputStream(wav.toFile())) {
      assertThat(sound.getFormat().matches(Wav.FORMAT)).isTrue();
      assertThat(sound.getFrameLength()).isEqualTo(66_150);
      ShortBuffer samples = samples(sound.readAllBytes());
      assertThat(firstSoundSeconds(samples)).isBetween(0.5, 0.6);
      long rises =
          IntStream.range(44_100, 66_149)
              .filter(i -> samples.get(2 * i) < 0 && samples.get(2 * i + 2) >= 0)
              .count();
      assertThat(rises).isBetween(499L, 501L);
    }
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("beep.com", "Tone 1.WAV");
  }

  @Test
  void aCaptionPutsTheBudgetBarUnderTheScreen() throws Exception {
    Path png = folder.resolve("point.png");
    Tunnel.run("render lores --frames 3 --width 640 --caption --out", png).succeeded();
    BufferedImage picture = ImageIO.read(png.toFile());
    assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(640, 480 + 96);
    assertThat(picture.getRGB(320, 480 + 50)).as("executing").isEqualTo(0xFF6FD6A0);
  }

  @Test
  void mp4IsH264AndAacWithItsSoundInStep() throws Exception {
    Needs.tool("ffmpeg");
    Path mp4 = folder.resolve("-a: b.mp4");
    Tunnel.run("render --machine 286-12 --seconds 1 --width 160", program(), "--out", mp4)
        .succeeded();
    var streams =
        JsonParser.parseString(new String(output("ffprobe -show_streams -of json", mp4, "")))
            .getAsJsonObject()
            .getAsJsonArray("streams");
    JsonObject video = streams.get(0).getAsJsonObject();
    assertThat(
            Stream.of("codec_name", "pix_fmt", "display_aspect_ratio")
                .map(key -> video.get(key).getAsString()))
        .containsExactly("h264", "yuv420p", "4:3");
    assertThat(
            Stream.of("color_space", "color_primaries", "color_transfer")
                .map(key -> String.valueOf(video.get(key))))
        .containsExactly("\"bt709\"", "\"bt709\"", "\"iec61966-2-1\"");
    assertThat(video.get("nb_frames").getAsInt()).isBetween(70, 72);
    assertThat(streams.get(1).getAsJsonObject().get("codec_name").getAsString()).isEqualTo("aac");

    byte[] grey = output("ffmpeg", mp4, " -vf scale=1:1 -pix_fmt gray -f rawvideo -");
    int flash =
        IntStream.range(0, grey.length)
            .filter(i -> (grey[i] & 0xFF) > 200)
            .findFirst()
            .orElseThrow();
    double beep = firstSoundSeconds(samples(output("ffmpeg", mp4, " -f s16le -")));
    // A picture appears when the beam has finished it, a refresh after the palette changed.
    assertThat((flash - 1) / 70.086).isCloseTo(beep, Offset.offset(0.01));
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("beep.com", "-a: b.mp4");
  }

  /** With a count of frames, even one that is never reached, the run is measured beforehand. */
  @ParameterizedTest
  @CsvSource({
    "jmp $, --seconds 0.7 --from 0.21, 70",
    "ret, --seconds 4, 70",
    "jmp $, --seconds 6.4, 70",
    "jmp $, --seconds 8, 60"
  })
  void anMp4MadeInOneRunIsTheSameAsInTwo(String ending, String length, int hertz) throws Exception {
    Needs.tool("ffmpeg");
    Path source =
        Files.writeString(
            folder.resolve("late.asm"),
            """
            org 100h
                    mov ax, 0E07h   ; a beep
                    int 10h
                    mov cx, 60
            count:  hlt
                    mov ax, 0E2Ah
                    int 10h
                    loop count
                    mov ax, 12h     ; 60 Hz, after 3.3 s
                    int 10h
            """
                + ending);
    String line = "render --machine 286-12 --width 160 --force " + length;
    Path mp4 = folder.resolve("a.mp4");
    String report = Tunnel.run(line + " --frames 9999", source, "--out", mp4).succeeded().out();
    byte[] inTwo = Files.readAllBytes(mp4);
    assertThat(Tunnel.run(line, source, "--out", mp4).succeeded().out()).isEqualTo(report);
    assertThat(mp4).hasBinaryContent(inTwo);
    String frames =
        new String(output("ffprobe -show_entries stream=r_frame_rate -of csv=p=0", mp4, ""));
    String[] rate = frames.lines().findFirst().orElseThrow().split("/");
    assertThat(Math.round(Double.parseDouble(rate[0]) / Double.parseDouble(rate[1])))
        .isEqualTo(hertz);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("late.asm", "a.mp4");
  }

  @Test
  void withoutFfmpegItSaysHowToGetIt() throws Exception {
    ProcessBuilder command = Tunnel.process(folder, "render --out a.mp4").redirectErrorStream(true);
    command.environment().put("PATH", folder.toString());
    Process process = command.start();
    assertThat(new String(process.getInputStream().readAllBytes())).contains("apt install ffmpeg");
    assertThat(process.waitFor()).isEqualTo(2);
    assertThat(folder).isEmptyDirectory();
  }

  private Path program() throws IOException {
    return Files.write(folder.resolve("beep.com"), HexFormat.of().parseHex(FLASH_AND_BEEP));
  }

  private static byte[] output(String before, Path file, String after) throws IOException {
    List<String> words =
        new ArrayList<>(List.of((before + " -v error -i FILE" + after).split(" ")));
    words.set(words.indexOf("FILE"), "file:" + file);
    return new ProcessBuilder(words).start().getInputStream().readAllBytes();
  }

  private static ShortBuffer samples(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
  }

  private static double firstSoundSeconds(ShortBuffer samples) {
    return IntStream.range(0, samples.limit())
            .filter(i -> Math.abs(samples.get(i)) > 1000)
            .findFirst()
            .orElseThrow()
        / 2
        / 44_100.0;
  }
}
