package tunnel.app.browser;

import java.util.Arrays;
import tunnel.core.video.Frame;

/** Hands the page each side's picture, unless that is on its canvas already. */
final class PictureFields {
  private Frame[] sent = {};

  /** Used again and again, since a browser is slow to collect arrays of this size. */
  private int[] pixels = {};

  /** The page has so many canvases from now on. */
  void keep(int sides) {
    if (sides != sent.length) {
      sent = Arrays.copyOf(sent, sides);
    }
  }

  /** Null for the same picture as last time. */
  Fields ifNew(int side, Frame picture) {
    if (picture == sent[side]) {
      return null;
    }
    sent[side] = picture;
    if (pixels.length != picture.width() * picture.height()) {
      pixels = new int[picture.width() * picture.height()];
    }
    for (int y = 0; y < picture.height(); y++) {
      picture.copyRow(y, pixels, y * picture.width());
    }
    return Fields.of(picture, pixels);
  }
}
