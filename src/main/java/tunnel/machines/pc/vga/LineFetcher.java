package tunnel.machines.pc.vga;

/** The CRT controller's address and row scan counters, which fetch a picture line by line. */
final class LineFetcher {
  /** The cursor is lit and dark for eight refreshes each, and blinking text for sixteen. */
  private static final int CURSOR_DARK = 8;

  private static final int TEXT_DARK = 16;

  private final Registers registers;
  private final Crtc crtc;
  private final int[] planes;
  private int rowAddress;
  private int rowScan;
  private int repeats;
  private boolean belowSplit;
  private long refresh;

  LineFetcher(Registers registers, int[] planes) {
    this.registers = registers;
    this.planes = planes;
    crtc = registers.crtc;
  }

  /** Goes to the top of the screen. The refresh's number sets the phase of the blinking. */
  void startAt(int address, long newRefresh) {
    rowAddress = address;
    rowScan = crtc.presetRowScan();
    repeats = 0;
    belowSplit = false;
    refresh = newRefresh;
  }

  /** Adds the next line to a picture, and moves the counters on. */
  void scan(Raster raster, Timing timing) {
    int y = raster.height();
    ScanLine line = raster.addLine(registers.doublesLines());
    if (line != null) {
      line.format = registers.lineFormat();
      line.fill = fill(y, timing);
      line.panning = 0;
      line.retraceColumn = crtc.firstRetraceColumn();
      if (line.fill == ScanLine.NO_FILL) {
        fetch(line);
      }
    }
    advance(y);
  }

  private int fill(int y, Timing timing) {
    if (registers.sequencer.isScreenOff() || timing.isBlank(y)) {
      return 0;
    }
    return y < timing.displayLines() && registers.attributes.showsPicture()
        ? ScanLine.NO_FILL
        : registers.dac.rgb(registers.attributes.border());
  }

  private void advance(int y) {
    if (y == crtc.splitLine()) {
      rowAddress = 0;
      rowScan = 0;
      repeats = 0;
      belowSplit = true;
    } else if (++repeats >= crtc.linesPerRowScan()) {
      repeats = 0;
      if (++rowScan >= crtc.rowHeight()) {
        rowScan = 0;
        rowAddress += registers.pitch();
      }
    }
  }

  private void fetch(ScanLine line) {
    if (line.format.depth() != null) {
      registers.svga.fetch(rowAddress, line.cells(), line.cellCount());
      return;
    }
    int counter = rowAddress;
    if (!belowSplit || registers.attributes.pansBelowSplit()) {
      counter += crtc.bytePanning();
      line.panning = registers.attributes.panning(line.format.pixelsPerCharacter());
    }
    fetchPlanes(counter, line.cells(), line.cellCount());
    if (line.format.shift() == Shift.TEXT) {
      lookUpGlyphs(counter, line.cells(), line.cellCount());
    }
  }

  private void fetchPlanes(int counter, int[] cells, int count) {
    int countShift = crtc.countShift();
    int step = 1 << crtc.addressShift();
    int first = crtc.address(counter, rowScan);
    // Usually no address bit wraps within the line.
    boolean isStraight =
        countShift == 0 && crtc.address(counter + count, rowScan) == first + count * step;
    if (isStraight && step == 1) {
      System.arraycopy(planes, first, cells, 0, count);
    } else if (isStraight) {
      for (int column = 0, at = first; column < count; column++, at += step) {
        cells[column] = planes[at];
      }
    } else {
      for (int column = 0; column < count; column++) {
        cells[column] = planes[crtc.address(counter + (column >> countShift), rowScan)];
      }
    }
  }

  private void lookUpGlyphs(int counter, int[] cells, int count) {
    TextStyle style = registers.textStyle();
    boolean lit = (refresh & TEXT_DARK) == 0;
    int cursor = (refresh & CURSOR_DARK) == 0 && crtc.hasCursorOn(rowScan) ? crtc.cursor() : -1;
    int countShift = crtc.countShift();
    for (int column = 0; column < count; column++) {
      int place = counter + (column >> countShift) & 0xFFFF;
      int cell = style.cell(planes, cells[column], rowScan, lit);
      cells[column] = place == cursor ? cell | TextStyle.ALL_DOTS : cell;
    }
  }
}
