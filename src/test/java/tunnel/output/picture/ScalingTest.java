package tunnel.output.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tunnel.core.video.Frame;
import tunnel.core.video.FrameFormat;
import tunnel.core.video.Screen.Pixel;
import tunnel.output.video.Animation;

class ScalingTest {
  private static final Frame NOISE =
      new Frame(320, 200, new Random(13).ints(320 * 200, 0, 1 << 24).toArray());

  @Test
  void wholeFactorsRepeatEachPixelExactly() {
    int[] expected =
        IntStream.range(0, 1600 * 1200).map(i -> NOISE.rgb(i % 1600 / 5, i / 1600 / 6)).toArray();
    assertThat(Scaler.scale(NOISE, 1600, 1200)).isEqualTo(new Frame(1600, 1200, expected));
  }

  @ParameterizedTest
  @CsvSource({"640,480", "1001,751", "1280,960", "333,250"})
  void everyPixelGivesTheSameLightWhereverItFalls(int width, int height) {
    for (int place = 0; place < 200; place += 13) {
      int[] dot = new int[320 * 200];
      dot[place * 320 + place] = 0xFF;
      int light =
          Arrays.stream(Scaler.scale(new Frame(320, 200, dot), width, height).pixels()).sum();
      assertThat(light / 255.0).isCloseTo(width * height / 64000.0, within(0.06));
    }
  }

  @ParameterizedTest
  @CsvSource({"1,1", "7,5", "100,75", "977,733"})
  void aFlatColourStaysFlatAtAnySize(int width, int height) {
    assertThat(Scaler.scale(flat(0xFF8001), width, height).pixels()).containsOnly(0xFF8001);
  }

  @ParameterizedTest
  @CsvSource({"949,712", "1601,1201", "100,75"})
  void paintingInBandsGivesTheSamePixelsFrameAfterFrame(int width, int height) {
    Scaler scaler = new Scaler(width, height);
    BufferedImage screen = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    for (Frame frame : List.of(flat(0xFF8001), NOISE, Scaler.scale(NOISE, 720, 400))) {
      scaler.paint(frame, screen.getGraphics(), 0, 0);
      assertThat(new Frame(width, height, Scaler.pixelsOf(screen)))
          .isEqualTo(Scaler.scale(frame, width, height));
    }
  }

  @Test
  void theViewportIsFourByThreeAndCentred() {
    assertThat(Viewport.fit(1920, 1080)).isEqualTo(new Viewport(240, 0, 1440, 1080));
    assertThat(Viewport.fit(800, 1000)).isEqualTo(new Viewport(0, 200, 800, 600));
    assertThat(Viewport.whole(NOISE, 1920, 1080)).isEqualTo(new Viewport(320, 40, 1280, 1000));
    assertThat(Viewport.whole(NOISE, 200, 150)).isEqualTo(Viewport.fit(200, 150));
  }

  @Test
  void aPointMapsBackToItsPixel() {
    Viewport viewport = Viewport.fit(1920, 1080);
    assertThat(viewport.pixelAt(NOISE, 1679, 1079)).contains(new Pixel(319, 199));
    assertThat(viewport.pixelAt(NOISE, 239, 0)).isEmpty();
  }

  @Test
  void theTubeHasOneDarkGapForEachLineAndKeepsItsBrightness() {
    BufferedImage image = new BufferedImage(1280, 960, BufferedImage.TYPE_INT_RGB);
    Crt.draw(flat(0x808080), image);
    int[] column = IntStream.range(0, 960).map(y -> image.getRGB(640, y) & 0xFF).toArray();
    long crests =
        IntStream.range(1, 959)
            .filter(y -> column[y] > column[y - 1] && column[y] >= column[y + 1])
            .count();
    assertThat(crests).isEqualTo(200);
    assertThat(Arrays.stream(column).average().orElseThrow()).isCloseTo(128, within(16.0));
  }

  @ParameterizedTest
  @CsvSource({"640, 480", "333, 250", "160, 120"})
  void shrinkingLosesNoThinLine(int width, int height) {
    for (int column = 0; column < 18; column++) {
      int line = column;
      int[] pixels = IntStream.range(0, 720 * 400).map(i -> i % 720 == line ? 0xFF : 0).toArray();
      Frame text = new Frame(new FrameFormat(720, 400, 4.0 / 3, 70, true), pixels);
      int[] small = Animation.frameOf(Pictures.exact(text, width)).pixels();
      assertThat(Arrays.stream(small).sum() / (double) height)
          .isCloseTo(255.0 * width / 720, within(3.0));
    }
  }

  @Test
  void aSquarePictureGetsBarsOnTheFourByThreeScreen() {
    int[] white = IntStream.range(0, 256 * 256).map(i -> 0xFFFFFF).toArray();
    Frame square = new Frame(new FrameFormat(256, 256, 1, 60, false), white);
    assertThat(Viewport.fit(square, 800, 1000)).isEqualTo(new Viewport(100, 200, 600, 600));
    assertThat(Viewport.whole(square, 1920, 1080)).isEqualTo(new Viewport(448, 28, 1024, 1024));
    Frame screen = Animation.frameOf(Pictures.even(square, 640));
    assertThat(screen.height()).isEqualTo(480);
    assertThat(IntStream.range(0, 640).filter(x -> screen.rgb(x, 0) != 0))
        .containsExactlyElementsOf(IntStream.range(80, 560).boxed().toList());
  }

  private static Frame flat(int colour) {
    int[] pixels = new int[320 * 200];
    Arrays.fill(pixels, colour);
    return new Frame(320, 200, pixels);
  }
}
