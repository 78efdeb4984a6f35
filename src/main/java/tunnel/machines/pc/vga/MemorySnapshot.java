package tunnel.machines.pc.vga;

import java.util.ArrayList;
import java.util.List;
import tunnel.core.video.Frame;
import tunnel.core.video.FrameFormat;
import tunnel.core.video.VideoMemoryView;

/**
 * A copy of video memory, laid out as the CRT controller would walk through it. Where that counts
 * words or doublewords, the addresses that it skips follow those that it reaches. The picture of a
 * text mode ends after the 32 KB of its window, as the rest would be millions of blank pixels.
 */
final class MemorySnapshot implements VideoMemoryView {
  private static final int TEXT_CELLS = 0x4000;
  private static final int FONT_PLANE = 2;
  private static final int GLYPHS_ACROSS = 64;
  private static final int WHITE = 0xFFFFFF;

  private final int[] planes;
  private final Layout layout;
  private final LineFormat format;
  private final TextStyle style;
  private final int shift;
  private final int start;
  private final int pitch;

  /** Cells to a row of the picture, and its pixels to a row of cells. */
  private final int across;

  private final int rowHeight;

  /** A cell's width over its height, on the monitor. */
  private final double cellAspect;

  private final List<Area> visible = new ArrayList<>();

  MemorySnapshot(Registers registers, int[] memory) {
    Crtc crtc = registers.crtc;
    Timing timing = registers.timing();
    planes = memory.clone();
    format = registers.lineFormat();
    style = registers.textStyle();
    layout = layoutOf(format, registers.sequencer);
    shift = crtc.addressShift();
    start = crtc.start();
    pitch = crtc.pitch();
    across = pitch > 0 ? pitch : format.columns();
    rowHeight = layout == Layout.TEXT ? crtc.rowHeight() : 1;
    int linesPerRow = registers.linesPerRow();
    int banks = (crtc.bankBits() & 0x2000) != 0 ? Math.min(2, crtc.rowHeight()) : 1;
    cellAspect = timing.aspect() * timing.pictureLines() * banks / format.columns() / linesPerRow;
    int aboveSplit = Math.min(timing.displayLines(), crtc.splitLine() + 1);
    for (int bank = 0; bank < banks; bank++) {
      int first = bank * 0x2000 >> shift;
      outline(first + start, aboveSplit, linesPerRow);
      outline(first, timing.displayLines() - aboveSplit, linesPerRow);
    }
  }

  @Override
  public Layout layout() {
    return layout;
  }

  @Override
  public int size() {
    return PLANES * PLANE_BYTES;
  }

  @Override
  public int start() {
    return start << shift & PLANE_BYTES - 1;
  }

  @Override
  public int pitch() {
    return pitch << shift;
  }

  @Override
  public int peek(int plane, int address) {
    return planes[address] >> 8 * plane & 0xFF;
  }

  @Override
  public List<Area> visible() {
    return List.copyOf(visible);
  }

  @Override
  public Frame picture() {
    int count = pictureCells();
    int width = across * format.pixelsPerCharacter();
    int[] rgb = new int[width * rowsFor(count) * rowHeight];
    int[] cells = new int[across];
    for (int y = 0; y < rgb.length / width; y++) {
      int first = y / rowHeight * across;
      int length = Math.min(across, count - first);
      for (int i = 0; i < length; i++) {
        int address = address(first + i);
        cells[i] =
            layout == Layout.TEXT
                ? style.cell(planes, planes[address], y % rowHeight, true)
                : planes[address];
      }
      format.render(cells, length, rgb, y * width);
    }
    return frame(width, rgb, cellAspect * across / rowsFor(count));
  }

  @Override
  public Frame plane(int plane) {
    if (layout == Layout.TEXT && plane == FONT_PLANE) {
      return glyphs();
    }
    int perByte = layout == Layout.PLANAR ? 8 : layout == Layout.CGA ? 4 : 1;
    int count = pictureCells();
    int[] rgb = new int[across * perByte * rowsFor(count)];
    for (int i = 0; i < count * perByte; i++) {
      rgb[i] = colour(peek(plane, address(i / perByte)), i % perByte);
    }
    return frame(across * perByte, rgb, cellAspect * across / rowsFor(count));
  }

  private int colour(int value, int x) {
    return switch (layout) {
      case TEXT -> value * 0x010101;
      case PLANAR -> (value >> 7 - x & 1) * WHITE;
      case CGA -> format.colours()[value >> 6 - 2 * x & 3];
      default -> format.colours()[value];
    };
  }

  /** All eight fonts, a glyph beside the next. */
  private Frame glyphs() {
    int width = GLYPHS_ACROSS * 8;
    int[] rgb = new int[PLANE_BYTES * 8];
    for (int i = 0; i < rgb.length; i++) {
      int x = i % width;
      int y = i / width;
      int glyph = y / TextStyle.BYTES_PER_GLYPH * GLYPHS_ACROSS + x / 8;
      int address = glyph * TextStyle.BYTES_PER_GLYPH + y % TextStyle.BYTES_PER_GLYPH;
      rgb[i] = (peek(FONT_PLANE, address) >> 7 - x % 8 & 1) * WHITE;
    }
    return frame(width, rgb, (double) width * width / rgb.length);
  }

  private static Frame frame(int width, int[] rgb, double aspect) {
    return new Frame(new FrameFormat(width, rgb.length / width, aspect, 0, false), rgb);
  }

  private int pictureCells() {
    return layout == Layout.TEXT ? TEXT_CELLS : PLANE_BYTES;
  }

  private int rowsFor(int cells) {
    return (cells + across - 1) / across;
  }

  /** The address of the picture's nth cell. */
  private int address(int cell) {
    return cell << shift & PLANE_BYTES - 1 | cell >> 16 - shift;
  }

  /** Adds the cells that so many lines show, from this value of the address counter on. */
  private void outline(int counter, int lines, int linesPerRow) {
    int reach = PLANE_BYTES >> shift;
    for (int row = 0; row * linesPerRow < lines; row++) {
      for (int column = 0; column < format.columns(); ) {
        int cell = (counter + row * pitch + column) % reach;
        int room = Math.min(across - cell % across, reach - cell);
        int length = Math.min(format.columns() - column, room);
        if (cell + length <= pictureCells()) {
          int perCell = format.pixelsPerCharacter();
          add(
              new Area(
                  cell % across * perCell, cell / across * rowHeight, length * perCell, rowHeight));
        }
        column += length;
      }
    }
  }

  /** Joins a strip to the area above it, if there is one of the same width. */
  private void add(Area strip) {
    for (int i = 0; i < visible.size(); i++) {
      Area area = visible.get(i);
      int below = strip.y() - area.y();
      if (area.x() == strip.x() && area.width() == strip.width()) {
        if (below >= 0 && below <= area.height()) {
          int height = Math.max(area.height(), below + strip.height());
          visible.set(i, new Area(area.x(), area.y(), area.width(), height));
          return;
        }
      }
    }
    visible.add(strip);
  }

  private static Layout layoutOf(LineFormat format, Sequencer sequencer) {
    if (format.isEightBit()) {
      return sequencer.isChain4() ? Layout.CHAINED : Layout.UNCHAINED;
    }
    return switch (format.shift()) {
      case TEXT -> Layout.TEXT;
      case INTERLEAVED -> Layout.CGA;
      case PLANAR, PACKED -> Layout.PLANAR;
    };
  }
}
