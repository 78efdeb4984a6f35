package tunnel.machines.pc.vga;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The lines of one trip down the screen. Its storage is used again and again, and it is turned into
 * RGB only if somebody looks.
 */
final class Raster {

  /** A little, as a fraction of the screen. */
  private static final int SMALL_PART = 16;

  private final List<ScanLine> lines = new ArrayList<>();
  private int count;
  private Timing timing;

  /** How many lines the beam has crossed. Doubled lines are kept once. */
  private int height;

  void clear() {
    count = 0;
    height = 0;
  }

  int height() {
    return height;
  }

  int count() {
    return count;
  }

  ScanLine line(int index) {
    return lines.get(index);
  }

  Timing timing() {
    return timing;
  }

  /** Whether the next line is the second of a doubled pair. */
  boolean repeatsLine(boolean doubled) {
    return doubled && height % 2 == 1 && lines.get(count - 1).doubled;
  }

  /** The next line, to be filled in; or null if it only repeats the last. */
  ScanLine addLine(boolean doubled) {
    boolean repeats = repeatsLine(doubled);
    int top = height++;
    if (repeats) {
      return null;
    }
    ScanLine line = append();
    line.top = top;
    line.doubled = doubled;
    return line;
  }

  void finish(Timing newTiming) {
    timing = newTiming;
  }

  /** Adds the lines of another picture that lie below those drawn so far. */
  void completeFrom(Raster other) {
    for (ScanLine line : other.lines.subList(0, other.count)) {
      if (line.top >= height) {
        append().copyFrom(line);
      }
    }
    height = Math.max(height, other.height);
    timing = other.timing;
  }

  void copyFrom(Raster other) {
    clear();
    completeFrom(other);
  }

  /** Whether every pixel is the same in both. */
  boolean looksLike(Raster other) {
    if (count != other.count) {
      return false;
    }
    int[] mine = new int[ScanLine.BUFFER_PIXELS];
    int[] theirs = new int[ScanLine.BUFFER_PIXELS];
    int centre = centredRetrace();
    int otherCentre = other.centredRetrace();
    for (int i = 0; i < count; i++) {
      ScanLine line = lines.get(i);
      ScanLine otherLine = other.lines.get(i);
      if (!line.hasSameSource(otherLine)) {
        line.render(mine, centre);
        otherLine.render(theirs, otherCentre);
        if (!Arrays.equals(mine, 0, line.format.width(), theirs, 0, otherLine.format.width())) {
          return false;
        }
      }
    }
    return true;
  }

  /**
   * Whether this is an earlier picture with a little more drawn on its background, and nothing
   * rubbed out. That is how a progress bar grows.
   */
  boolean onlyAddsTo(Raster earlier) {
    if (count != earlier.count) {
      return false;
    }
    int background = -1;
    int added = 0;
    for (int i = 0; i < count; i++) {
      ScanLine line = lines.get(i);
      ScanLine old = earlier.lines.get(i);
      if (line.hasSameSource(old)) {
        continue;
      }
      int bytes = 4 * line.format.litColumns();
      if (!line.format.looksLike(old.format) || added > count * bytes / SMALL_PART) {
        return false;
      }
      for (int at = 0; at < bytes; at++) {
        if (line.byteAt(at) != old.byteAt(at)) {
          if (added++ > 0 && old.byteAt(at) != background) {
            return false;
          }
          background = old.byteAt(at);
        }
      }
    }
    return true;
  }

  /** A monitor settles on the mean retrace, so only one that varies within a picture shows. */
  int centredRetrace() {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      sum += lines.get(i).retraceColumn;
    }
    return (sum + count / 2) / Math.max(1, count);
  }

  private ScanLine append() {
    if (count == lines.size()) {
      lines.add(new ScanLine());
    }
    return lines.get(count++);
  }
}
