package tunnel.output.picture;

import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import tunnel.core.video.Frame;

/**
 * Enlarges a frame so that its pixels stay sharp and look even at any size.
 *
 * <p>Each pixel becomes a solid block of a whole number of device pixels. Only a device pixel that
 * straddles two blocks is a mix, in proportion to how much of it each covers. That is the picture
 * that scaling up by a large whole number and then smoothly down would give, without the large
 * image in between. A frame that is too large is averaged down first.
 */
public final class Scaler {
  /** Weights run from 0 to this, so that a product with a colour channel fits in 16 bits. */
  static final int FULL = 256;

  /** A band that stays in the processor's cache. Each one costs a round trip to the display. */
  private static final int BAND_PIXELS = 180_000;

  private final int width;
  private final int height;
  private BufferedImage band;
  private Frame frame;
  private Widener columns;
  private Taps rows;

  // Two of the frame's rows at the new width, and their numbers.
  private int[] upper;
  private int[] lower;
  private int upperRow;
  private int lowerRow;

  /** For frame after frame at one size. */
  public Scaler(int width, int height) {
    this.width = width;
    this.height = height;
    upper = new int[width];
    lower = new int[width];
  }

  public static Frame scale(Frame frame, int width, int height) {
    int[] pixels = new int[width * height];
    new Scaler(width, height).fill(frame, pixels);
    return new Frame(frame.format().withSize(width, height), pixels);
  }

  public static BufferedImage image(Frame frame, int width, int height) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    draw(frame, image);
    return image;
  }

  /** Fills an image of {@code TYPE_INT_RGB}. */
  static void draw(Frame frame, BufferedImage image) {
    new Scaler(image.getWidth(), image.getHeight()).fill(frame, pixelsOf(image));
  }

  public boolean fills(Viewport port) {
    return width == port.width() && height == port.height();
  }

  /** Paints a band at a time, as the whole enlarged picture would go out to memory and back. */
  public void paint(Frame next, Graphics device, int x, int y) {
    if (band == null) {
      int bands = width * height / BAND_PIXELS + 1;
      band = new BufferedImage(width, (height + bands - 1) / bands, BufferedImage.TYPE_INT_RGB);
    }
    load(next);
    for (int top = 0; top < height; top += band.getHeight()) {
      int count = Math.min(band.getHeight(), height - top);
      copyRows(top, count, pixelsOf(band));
      device.drawImage(band, x, y + top, x + width, y + top + count, 0, 0, width, count, null);
    }
  }

  static int[] pixelsOf(BufferedImage image) {
    return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
  }

  private static Frame noLargerThan(Frame frame, int width, int height) {
    if (frame.width() <= width && frame.height() <= height) {
      return frame;
    }
    int across = Math.min(width, frame.width());
    int down = Math.min(height, frame.height());
    int[] columns = averaged(frame.pixels(), frame.width(), across);
    return new Frame(across, down, averaged(columns, frame.height(), down));
  }

  /** Shortens the rows and returns them as columns, so that twice shrinks both ways. */
  private static int[] averaged(int[] pixels, int length, int newLength) {
    int rows = pixels.length / length;
    int[] turned = new int[rows * newLength];
    for (int row = 0; row < rows; row++) {
      // An old pixel is newLength units long, and a new one is length units long.
      int source = row * length;
      int unused = newLength;
      for (int i = 0; i < newLength; i++) {
        int red = 0;
        int green = 0;
        int blue = 0;
        for (int needed = length; needed > 0; ) {
          int share = Math.min(needed, unused);
          red += (pixels[source] >> 16 & 0xFF) * share;
          green += (pixels[source] >> 8 & 0xFF) * share;
          blue += (pixels[source] & 0xFF) * share;
          needed -= share;
          unused -= share;
          if (unused == 0) {
            source++;
            unused = newLength;
          }
        }
        turned[i * rows + row] = red / length << 16 | green / length << 8 | blue / length;
      }
    }
    return turned;
  }

  private void fill(Frame next, int[] target) {
    load(next);
    copyRows(0, height, target);
  }

  private void load(Frame next) {
    Frame fitted = noLargerThan(next, width, height);
    if (frame == null || frame.width() != fitted.width() || frame.height() != fitted.height()) {
      columns = new Widener(fitted.width(), width);
      rows = Taps.of(fitted.height(), height);
    }
    frame = fitted;
    upperRow = -1;
    lowerRow = -1;
  }

  private void copyRows(int top, int count, int[] target) {
    for (int y = 0; y < count; y++) {
      System.arraycopy(rowAt(top + y), 0, target, y * width, width);
    }
  }

  private int[] rowAt(int y) {
    int row = rows.first[y];
    if (row == lowerRow) {
      int[] spare = upper;
      upper = lower;
      lower = spare;
      lowerRow = -1;
    } else if (row != upperRow) {
      columns.widen(frame, row, upper);
    }
    upperRow = row;
    if (rows.weightOfNext[y] != 0) {
      lowerRow = row + 1;
      columns.widen(frame, lowerRow, lower);
      mixInto(upper, lower, rows.weightOfNext[y]);
      upperRow = -1;
    }
    return upper;
  }

  /** In place, and with one index for both rows, so that the JIT can use vector instructions. */
  private static void mixInto(int[] upper, int[] lower, int weight) {
    for (int x = 0; x < upper.length; x++) {
      upper[x] = mix(upper[x], lower[x], weight);
    }
  }

  /** Red and blue are far enough apart in the word to share one multiplication. */
  static int mix(int from, int to, int weight) {
    int redBlue = (from & 0xFF00FF) * (FULL - weight) + (to & 0xFF00FF) * weight;
    int green = (from & 0xFF00) * (FULL - weight) + (to & 0xFF00) * weight;
    return (redBlue & 0xFF00FF00 | green & 0xFF0000) >>> 8;
  }

  /** For each device pixel along one axis: where it starts, and how much of it lies beyond. */
  private record Taps(int[] first, int[] weightOfNext) {
    static Taps of(int sourceSize, int targetSize) {
      int[] first = new int[targetSize];
      int[] weightOfNext = new int[targetSize];
      for (int i = 0; i < targetSize; i++) {
        first[i] = i * sourceSize / targetSize;
        int beyond = (i + 1) * sourceSize - (first[i] + 1) * targetSize;
        weightOfNext[i] = Math.max(0, beyond) * FULL / sourceSize;
      }
      return new Taps(first, weightOfNext);
    }
  }

  /**
   * Widens a row in two loops with no branch. The first mixes each pixel with the next, in vector
   * instructions. The second picks a pixel or a mix for each device pixel.
   */
  private static final class Widener {
    private final int[] weights;
    private final int[] mixes;
    private final int[] pixelsThenMixes;
    private final int[] picks;

    Widener(int sourceWidth, int width) {
      weights = new int[sourceWidth];
      mixes = new int[sourceWidth];
      pixelsThenMixes = new int[2 * sourceWidth];
      Taps taps = Taps.of(sourceWidth, width);
      picks = taps.first;
      for (int x = 0; x < width; x++) {
        if (taps.weightOfNext[x] != 0) {
          weights[picks[x]] = taps.weightOfNext[x];
          picks[x] += sourceWidth;
        }
      }
    }

    void widen(Frame frame, int row, int[] target) {
      frame.copyRow(row, pixelsThenMixes, 0);
      System.arraycopy(pixelsThenMixes, 1, mixes, 0, mixes.length);
      for (int x = 0; x < mixes.length; x++) {
        mixes[x] = mix(pixelsThenMixes[x], mixes[x], weights[x]);
      }
      System.arraycopy(mixes, 0, pixelsThenMixes, mixes.length, mixes.length);
      for (int x = 0; x < target.length; x++) {
        target[x] = pixelsThenMixes[picks[x]];
      }
    }
  }
}
