package tunnel.machines.pc.vga;

import tunnel.core.video.Frame;
import tunnel.core.video.FrameFormat;

/**
 * Turns rasters into frames. Lines may differ in format: a frame has the finest pixels among them.
 * Only the lines that have changed are made RGB. The other rows are shared with the last frame.
 */
final class Renderer {
  private static final FrameFormat POWER_ON = FrameFormat.graphics(320, 200, 70.086);

  private final int[] buffer = new int[ScanLine.BUFFER_PIXELS];

  // The last frame's rows, and what they were made from.
  private int[][] rows;
  private ScanLine[] sources;
  private Layout layout;
  private Frame last;

  /** All that a row depends on besides its own line. */
  private record Layout(FrameFormat format, int dotsPerPixel, int linesPerRow, int retrace) {}

  Frame frameOf(Raster raster) {
    if (raster.count() == 0) {
      return new Frame(POWER_ON, new int[0]);
    }
    Layout wanted = layoutOf(raster);
    if (!wanted.equals(layout)) {
      layout = wanted;
      rows = new int[layout.format.height()][];
      sources = new ScanLine[rows.length];
    }
    boolean changed = false;
    for (int y = 0, index = 0; y < rows.length; y++) {
      while (index + 1 < raster.count() && raster.line(index + 1).top <= y * layout.linesPerRow) {
        index++;
      }
      changed |= update(y, raster.line(index));
    }
    if (changed) {
      last = Frame.sharing(layout.format, rows);
    }
    return last;
  }

  private static Layout layoutOf(Raster raster) {
    int dotsPerPixel = Integer.MAX_VALUE;
    int dots = 0;
    int linesPerRow = 2;
    for (int i = 0; i < raster.count(); i++) {
      ScanLine line = raster.line(i);
      dotsPerPixel = Math.min(dotsPerPixel, line.format.dotsPerPixel());
      dots = Math.max(dots, line.format.width() * line.format.dotsPerPixel());
      linesPerRow = line.doubled ? linesPerRow : 1;
    }
    var format =
        new FrameFormat(
            dots / dotsPerPixel,
            (raster.height() + linesPerRow - 1) / linesPerRow,
            raster.timing().aspect(),
            raster.timing().refreshHertz(),
            raster.line(0).format.shift() == Shift.TEXT);
    return new Layout(format, dotsPerPixel, linesPerRow, raster.centredRetrace());
  }

  /** Returns whether the row had to be made anew. */
  private boolean update(int y, ScanLine line) {
    if (sources[y] == null) {
      sources[y] = new ScanLine();
    } else if (line.format.dotsPerPixel() == sources[y].format.dotsPerPixel()
        && line.hasSameSource(sources[y])) {
      return false;
    }
    sources[y].copyFrom(line);
    line.render(buffer, layout.retrace);
    int[] row = new int[layout.format.width()];
    if (line.format.dotsPerPixel() == layout.dotsPerPixel) {
      System.arraycopy(buffer, 0, row, 0, line.format.width());
    } else {
      int repeat = line.format.dotsPerPixel() / layout.dotsPerPixel;
      for (int x = 0; x < line.format.width() * repeat; x++) {
        row[x] = buffer[x / repeat];
      }
    }
    rows[y] = row;
    return true;
  }
}
