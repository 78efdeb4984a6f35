package tunnel.machines.pc.vga;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tunnel.machines.pc.vga.Card.CRTC;
import static tunnel.machines.pc.vga.Card.SEQUENCER;
import static tunnel.machines.pc.vga.Card.STATUS;
import static tunnel.machines.pc.vga.Card.colourAt;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tunnel.core.video.Frame;
import tunnel.core.video.FrameFormat;

/** The raster's timing, and registers that change while the beam is on its way. */
class BeamTest {
  private static final int A000 = 0xA0000;

  /** Each pixel's colour is its column plus its row. */
  private static Card ramp() {
    Card card = Card.chained();
    for (int offset = 0; offset < 0x10000; offset++) {
      card.poke(A000 + offset, offset % 320 + offset / 320 & 0xFF);
    }
    return card;
  }

  @Test
  void modeXRefreshesAt60HertzAndItsRetraceIsTwoLines() {
    Card card = Card.unchained().set(CRTC, 0x0D06, 0x3E07, 0xEA10, 0x2C11, 0xDF12, 0xE715, 0x0616);
    card.vga.write(0x3C2, 0xE3);
    FrameFormat format = card.nextPicture().format();
    assertThat(format).isEqualTo(FrameFormat.graphics(320, 240, format.refreshHertz()));
    assertThat(format.refreshHertz()).isCloseTo(25_175_000.0 / 800 / 527, within(1e-6));
    card.waitForRetrace();
    long first = card.clock.now();
    assertThat(card.vga.statusStableUntil(Vga.RETRACE) - first).isCloseTo(63_555, within(2L));
    card.waitForRetrace();
    assertThat(1e9 / (card.clock.now() - first)).isCloseTo(format.refreshHertz(), within(1e-4));
  }

  @Test
  void statusBitsChangeJustWhenTheCardSaysTheyWill() {
    Card card = Card.text();
    for (int mask : new int[] {1, 8, 9}) {
      for (int change = 0; change < 1000; change++) {
        int before = card.vga.read(STATUS) & mask;
        card.waitUntil(card.vga.statusStableUntil(mask) - 1);
        assertThat(card.vga.read(STATUS) & mask).isEqualTo(before);
        card.clock.execute(1);
        assertThat(card.vga.read(STATUS) & mask).isNotEqualTo(before);
      }
    }
  }

  @Test
  void goingBetweenTextAndMode13hKeepsTheBeamsPhase() {
    Card changed = Card.text();
    for (int time = 0; time < 10; time++) {
      changed.clock.execute(7_654_321);
      changed.setChained().setText().setChained();
    }
    Card left = Card.text();
    left.waitUntil(changed.clock.now());
    assertThat(changed.vga.screen().nextRefreshNanos())
        .isEqualTo(left.vga.screen().nextRefreshNanos());
  }

  @Test
  void longerRefreshGoesOnFromTheLineThatTheBeamIsIn() {
    Card card = Card.chained();
    card.waitForLine(100);
    long retrace = card.vga.statusStableUntil(Vga.RETRACE);
    card.set(CRTC, 0xFF06).waitForRetrace();
    assertThat(card.clock.now()).isEqualTo(retrace);
    card.waitForRetrace();
    assertThat((card.clock.now() - retrace) / 31_777.557).isCloseTo(513, within(0.01));
  }

  @Test
  void lockKeepsTheTimingButNotTheSplit() {
    Card card = Card.chained().set(CRTC, 0x8E11, 0x2701, 0x0007);
    assertThat(card.vga.read(CRTC + 1)).isEqualTo(0x0F);
    assertThat(card.nextPicture().width()).isEqualTo(320);
  }

  @Test
  void monochromeAddressesMoveTheCrtcAndTheStatus() {
    Card card = Card.text();
    card.vga.write(0x3C2, 0x66);
    card.set(CRTC, 0x1113).set(0x3B4, 0x2213);
    assertThat(card.vga.read(0x3B5)).isEqualTo(0x22);
    assertThat(card.vga.read(STATUS)).isEqualTo(0xFF);
    assertThat(card.vga.read(0x3BA)).isZero();
  }

  @Test
  void startAddressWaitsForTheRetraceSoThatPanningAfterItScrollsSmoothly() {
    Card card = ramp();
    for (int x = 0; x < 10; x++) {
      card.set(CRTC, x / 4 << 8 | 0x0D).waitForRetrace();
      // Too late for the coming picture.
      card.set(CRTC, 0x400D).attribute(0x13, x % 4 * 2);
      assertThat(colourAt(card.finishPicture(), 0, 0)).isEqualTo(x);
    }
  }

  @Test
  void offsetPanningAndPaletteChangeFromLineToLine() {
    Card card = ramp();
    card.waitForLine(20);
    card.set(CRTC, 0x0013).waitLines(20);
    card.attribute(0x13, 6).waitLines(20);
    card.colour(13, 63, 0, 0);
    Frame frame = card.finishPicture();
    assertThat(IntStream.of(9, 10, 20, 21, 30).map(y -> colourAt(frame, 0, y)))
        .containsExactly(9, 10, 10, 13, 13);
    assertThat(frame.rgb(0, 31)).isEqualTo(0xFF0000);
  }

  @Test
  void splitCanBeMovedAheadOfTheBeamAndItsPanningChangedBelowIt() {
    Card card = ramp().set(CRTC, 0x0F07, 0x0109, 0x6318).attribute(0x13, 4).attribute(0x10, 0x61);
    card.waitForLine(150);
    card.set(CRTC, 0xC718).waitLines(100);
    card.attribute(0x10, 0x41);
    Frame frame = card.finishPicture();
    assertThat(IntStream.of(49, 50, 99, 100, 125, 126).map(y -> colourAt(frame, 0, y)))
        .containsExactly(51, 0, 49, 0, 25, 28);
  }

  @Test
  void rowsOfBothHeightsAndPixelsOfBothWidthsShareAFrame() {
    Card card = ramp();
    card.waitForLine(199);
    card.set(CRTC, 0x4009).attribute(0x10, 0x01);
    Frame frame = card.finishPicture();
    assertThat(frame.width()).isEqualTo(640);
    assertThat(frame.height()).isEqualTo(400);
    assertThat(colourAt(frame, 3, 199)).isEqualTo(100);
    // Colour 101 is 65h.
    assertThat(IntStream.of(0, 1).map(x -> colourAt(frame, x, 201))).containsExactly(6, 5);
  }

  @Test
  void writesAroundTheBeamGiveTheSamePicturesWhetherOrNotItWasMadeToCatchUp() {
    Random random = new Random(29);
    Card watched = Card.chained();
    Card unwatched = Card.chained();
    List.of(watched, unwatched).forEach(Card::nextPicture);
    for (int refresh = 0; refresh < 20; refresh++) {
      Frame earlier = watched.vga.screen().scanned();
      int[] pixels = earlier.pixels();
      for (int step = 0; step < 900; step++) {
        int nanos = random.nextInt(40_000);
        int colour = random.nextInt(256);
        int maximumScanLine = random.nextInt(20) == 0 ? 0x4009 | random.nextInt(2) << 8 : 0;
        for (Card each : List.of(watched, unwatched)) {
          each.clock.execute(nanos);
          watched.vga.screen().scanned();
          // A column of pixels, so that every line shows when it was fetched.
          for (int row = 0; row < 200; row++) {
            each.poke(Vga.MEMORY + 320 * row, colour);
          }
          if (maximumScanLine != 0) {
            each.set(0x3D4, maximumScanLine);
          }
        }
      }
      assertThat(unwatched.vga.screen().scanned())
          .isEqualTo(watched.vga.screen().scanned())
          .isNotEqualTo(earlier);
      assertThat(earlier.pixels()).isEqualTo(pixels);
    }
  }

  @Test
  void screenOffIsBlackAndAnOpenPaletteShowsTheBorder() {
    Card card = ramp().attribute(0x11, 0x42);
    card.waitForLine(99);
    card.vga.read(STATUS);
    card.vga.write(0x3C0, 0x00);
    card.waitLines(100);
    card.set(SEQUENCER, 0x2101);
    Frame frame = card.finishPicture();
    assertThat(IntStream.of(49, 50, 99, 100).map(y -> colourAt(frame, 1, y)))
        .containsExactly(50, 0x42, 0x42, 0);
  }

  @Test
  void blankingHidesLinesAndColumnsWithoutMovingTheRest() {
    Frame frame = ramp().set(CRTC, 0x2702, 0x1707, 0x6315, 0xC716).nextPicture();
    assertThat(IntStream.of(49, 50, 99, 100).map(y -> colourAt(frame, 1, y)))
        .containsExactly(50, 0, 0, 101);
    assertThat(IntStream.of(159, 160).map(x -> colourAt(frame, x, 0))).containsExactly(159, 0);
  }

  @Test
  void blankingThatEndsAfterTheLastLineLeavesThePictureAlone() {
    assertThat(ramp().set(CRTC, 0x4016).nextPicture()).isEqualTo(ramp().nextPicture());
  }

  @Test
  void displayCutShortKeepsItsSize() {
    Frame frame = ramp().set(CRTC, 0x2B12).nextPicture();
    assertThat(frame.height()).isEqualTo(200);
    assertThat(IntStream.of(149, 150).map(y -> colourAt(frame, 0, y))).containsExactly(149, 0);
  }

  @Test
  void sixteenColoursPanBySinglePixelsAndGoThroughBothPalettes() {
    Card card = Card.planar().poke(A000 + 1, 0x80).attribute(15, 0x2A).attribute(0x14, 0x09);
    for (int panning = 0; panning < 8; panning++) {
      Frame frame = card.attribute(0x13, panning).nextPicture();
      assertThat(IntStream.range(0, 640).filter(x -> colourAt(frame, x, 0) == 0xAA))
          .containsExactly(8 - panning);
    }
    assertThat(colourAt(card.attribute(0x10, 0x81).nextPicture(), 1, 0)).isEqualTo(0x9A);
  }
}
