package tunnel.machines.pc.firmware.video;

import tunnel.core.OutOfLine;
import tunnel.machines.pc.firmware.service.ServiceContext;
import tunnel.machines.pc.vga.Adapter;
import tunnel.machines.pc.vga.Vga;

/** Text on the screen, in any mode: the teletype, scrolling, and the transcript. */
public final class Console {
  /** Light grey on black. */
  static final int PLAIN = 0x07;

  private final ServiceContext context;
  private final VideoData data;
  private final Vga card;
  private final Cursor cursor;
  private final TextCapture capture;
  private final Transcript transcript = new Transcript();

  public Console(ServiceContext context, Vga card) {
    this.context = context;
    data = new VideoData(context);
    this.card = card;
    cursor = new Cursor(context);
    capture = new TextCapture(context, card.text());
  }

  /** What the program has printed or stored on the text screen. */
  public String output() {
    return transcript.with(capture.newLines());
  }

  Adapter adapter() {
    return card.adapter();
  }

  /** The cursor's column on the active page. */
  int column() {
    return cursor.column(data.activePage());
  }

  /** Prints on the active page as the teletype does, which in text leaves a cell's colour alone. */
  void print(int code, int colour) {
    print(data.activePage(), code, data.mode().isText() ? Cells.SAME_COLOUR : colour);
  }

  @OutOfLine
  void print(int page, int code, int colour) {
    context.work(40);
    transcript.add(capture.take());
    transcript.print(code);
    type(page, code, colour);
  }

  /** The transcript follows with spaces along a row, and with a fresh line for any other move. */
  void moveCursor(int column, int row) {
    int page = data.activePage();
    int from = cursor.column(page);
    if (row != cursor.row(page) || column < from) {
      transcript.print('\r');
      from = 0;
    }
    transcript.skip(column - from);
    cursor.move(page, column, row);
  }

  /** Saves what the program has put on the screen before the mode or the page changes. */
  void replaceScreen(Runnable change) {
    transcript.add(capture.take());
    change.run();
    capture.acceptPage();
  }

  int readAtCursor(int page) {
    return cells(page).get(cursor.column(page), cursor.row(page));
  }

  /**
   * Writes a character some cells on from the cursor, and leaves the cursor where it is. It reaches
   * the transcript with the rest of its row, as if the program had stored it.
   */
  void put(int page, int ahead, int code, int colour) {
    int columns = data.columns();
    int cell = cursor.row(page) * columns + cursor.column(page) + ahead;
    cells(page, (offset, stored) -> {}).put(cell % columns, cell / columns, code, colour);
  }

  /** Moves a window's contents up, or down for a negative count. Zero clears it. */
  void scroll(Window window, int rows, int colour) {
    transcript.add(capture.take());
    move(cells(data.activePage()), window, rows, colour);
  }

  /** For graphics modes only. */
  Bitmap bitmap(int page) {
    VideoMode mode = data.mode();
    return switch (mode.layout()) {
      case CGA -> new CgaBitmap(context, mode.memory(), mode.colours() == 4 ? 2 : 1);
      case PLANAR -> new PlanarBitmap(context, mode.memory(), data.pageStart(page), data.columns());
      case BANKED -> {
        VesaMode vesa = VesaMode.ofBiosNumber(context.byteAt(VideoData.MODE)).orElseThrow();
        yield new BankedBitmap(context, new SvgaPorts(context).pitch(), vesa.depth().bytes());
      }
      case PACKED, TEXT -> new PackedBitmap(context, mode.memory(), data.columns());
    };
  }

  private Cells cells(int page) {
    return cells(page, capture::printed);
  }

  private Cells cells(int page, TextCells.Listener stored) {
    VideoMode mode = data.mode();
    return mode.isText()
        ? new TextCells(
            context, card.text(), stored, mode.memory(), data.pageStart(page), data.columns())
        : new GraphicsCells(context, bitmap(page), data.fontHeight());
  }

  private void type(int page, int code, int colour) {
    Cells cells = cells(page);
    int column = cursor.column(page);
    int row = cursor.row(page);
    switch (code) {
      case 7 -> {}
      case '\b' -> column = Math.max(0, column - 1);
      case '\r' -> column = 0;
      case '\n' -> row++;
      default -> cells.put(column++, row, code, colour);
    }
    if (column == data.columns()) {
      column = 0;
      row++;
    }
    if (row == data.rows()) {
      row--;
      // In text, the new row takes the colour under the cursor.
      int blank = data.mode().isText() ? cells.get(column, row) >> 8 : 0;
      move(cells, new Window(0, 0, data.columns() - 1, row), 1, blank);
    }
    cursor.move(page, column, row);
  }

  @OutOfLine
  private void move(Cells cells, Window window, int rows, int colour) {
    int right = Math.min(window.right(), data.columns() - 1);
    int bottom = Math.min(window.bottom(), data.rows() - 1);
    for (int i = 0; i <= bottom - window.top(); i++) {
      int row = rows < 0 ? bottom - i : window.top() + i;
      if (rows != 0 && row + rows >= window.top() && row + rows <= bottom) {
        cells.copy(window.left(), right, row + rows, row);
      } else {
        cells.clear(window.left(), right, row, colour);
      }
    }
  }

  /** A rectangle of cells, its edges included. */
  record Window(int left, int top, int right, int bottom) {}
}
