package tunnel.core.video;

import java.util.Arrays;

/** An immutable picture of 0xRRGGBB pixels. Two frames are equal if their pixels are. */
public final class Frame {
  private final FrameFormat format;

  /** Each row has an array of its own, which other frames may share, or all lie in one. */
  private final int[][] rows;

  /** A row starts at its number times this. */
  private final int stride;

  /** Copies the pixels, which run row by row from the top left. */
  public Frame(FrameFormat format, int[] pixels) {
    this(format, new int[format.height()][], format.width());
    Arrays.fill(rows, Arrays.copyOf(pixels, format.width() * format.height()));
  }

  /** A still picture that fills a 4:3 screen. */
  public Frame(int width, int height, int[] pixels) {
    this(FrameFormat.graphics(width, height, 0), pixels);
  }

  private Frame(FrameFormat format, int[][] rows, int stride) {
    this.format = format;
    this.rows = rows;
    this.stride = stride;
  }

  /** Keeps the rows themselves, so their pixels must never change again. */
  public static Frame sharing(FrameFormat format, int[][] rows) {
    int[][] list = new int[rows.length][];
    System.arraycopy(rows, 0, list, 0, rows.length);
    return new Frame(format, list, 0);
  }

  public FrameFormat format() {
    return format;
  }

  public int width() {
    return format.width();
  }

  public int height() {
    return format.height();
  }

  public int rgb(int x, int y) {
    return rows[y][y * stride + x];
  }

  /** Copies a row to a place in an array. */
  public void copyRow(int y, int[] into, int start) {
    System.arraycopy(rows[y], y * stride, into, start, width());
  }

  /** A copy of all pixels, row by row. */
  public int[] pixels() {
    int[] pixels = new int[width() * height()];
    for (int y = 0; y < height(); y++) {
      copyRow(y, pixels, y * width());
    }
    return pixels;
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof Frame frame) || width() != frame.width() || height() != frame.height()) {
      return false;
    }
    for (int y = 0; y < height(); y++) {
      int mine = y * stride;
      int theirs = y * frame.stride;
      if (rows[y] != frame.rows[y]
          && !Arrays.equals(
              rows[y], mine, mine + width(), frame.rows[y], theirs, theirs + width())) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(pixels());
  }
}
