package tunnel.machines.pc.firmware.video;

import java.util.Arrays;
import tunnel.core.text.CodePage;
import tunnel.machines.pc.firmware.service.ServiceContext;
import tunnel.machines.pc.vga.TextAccess;

/**
 * Finds the text that a program has stored straight into the active page, as Turbo Pascal's
 * programs do, so that the transcript can have it too.
 */
final class TextCapture {
  private static final int CELLS = 0x4000;

  private final ServiceContext context;
  private final TextAccess card;
  private final VideoData data;

  /** Each cell's character, as far as the transcript has it. */
  private final byte[] known = new byte[CELLS];

  /** While the card has had no more writes than this, there is nothing to look for. */
  private long knownWrites;

  TextCapture(ServiceContext context, TextAccess card) {
    this.card = card;
    this.context = context;
    data = new VideoData(context);
  }

  /** The rows that have changed, as whole lines. In graphics, intros scribble over the page. */
  String newLines() {
    if (card.writes() == knownWrites || !data.mode().isText()) {
      return "";
    }
    int memory = data.mode().memory();
    int columns = data.columns();
    StringBuilder lines = new StringBuilder();
    int end = firstCell() + data.rows() * columns;
    for (int first = firstCell(); first < end; first += columns) {
      if (!mayHaveChanged(first, columns)) {
        continue;
      }
      byte[] now = characters(memory, first, columns);
      byte[] before = new byte[columns];
      for (int column = 0; column < columns; column++) {
        before[column] = known[(first + column) % CELLS];
      }
      String line = Arrays.equals(now, before) ? "" : text(now);
      if (!line.isEmpty() && !line.equals(text(before))) {
        lines.append(line).append('\n');
      }
    }
    return lines.toString();
  }

  /** Returns the new lines, which then count as known. */
  String take() {
    String lines = newLines();
    if (card.writes() != knownWrites) {
      accept(false);
    }
    return lines;
  }

  /** Counts all that is on the active page as known. */
  void acceptPage() {
    accept(true);
  }

  /** The teletype has written cells, after {@link #take}. */
  void printed(int offset, int[] cells) {
    for (int i = 0; i < cells.length; i++) {
      known[offset / 2 + i] = (byte) cells[i];
    }
    knowAllWrites();
  }

  private void accept(boolean everyRow) {
    VideoMode mode = data.mode();
    int columns = data.columns();
    int end = firstCell() + (mode.isText() ? data.rows() * columns : 0);
    for (int first = firstCell(); first < end; first += columns) {
      if (everyRow || mayHaveChanged(first, columns)) {
        byte[] now = characters(mode.memory(), first, columns);
        for (int column = 0; column < columns; column++) {
          known[(first + column) % CELLS] = now[column];
        }
      }
    }
    knowAllWrites();
  }

  private byte[] characters(int memory, int first, int count) {
    int[] cells = new int[count];
    boolean isPeeked = first + count <= CELLS && card.tryPeek(memory + 2 * first, cells);
    byte[] codes = new byte[count];
    for (int i = 0; i < count; i++) {
      codes[i] = (byte) (isPeeked ? cells[i] : context.peek(memory + 2 * ((first + i) % CELLS)));
    }
    return codes;
  }

  private void knowAllWrites() {
    knownWrites = card.writes();
    card.forgetWrites();
  }

  private boolean mayHaveChanged(int first, int cells) {
    return card.mayHaveWritten(2 * first, 2 * (first + cells) - 1);
  }

  private static String text(byte[] codes) {
    char[] line = new char[codes.length];
    for (int i = 0; i < line.length; i++) {
      line[i] = CodePage.glyph(codes[i] & 0xFF);
    }
    return new String(line).stripTrailing();
  }

  private int firstCell() {
    return context.word(VideoData.PAGE_START) / 2;
  }
}
