package tunnel.machines.pc.firmware.video;

import java.util.Arrays;
import tunnel.machines.pc.firmware.service.ServiceContext;
import tunnel.machines.pc.vga.TextAccess;

/** A page of a text mode: a character and an attribute for each cell. */
final class TextCells implements Cells {
  /** Is told of the cells that are written, by the first's offset in video memory. */
  interface Listener {
    void cells(int offset, int... cells);
  }

  private static final int PAGES_BYTES = 0x8000;

  private final ServiceContext context;
  private final TextAccess text;
  private final Listener stored;
  private final int memory;
  private final int start;
  private final int columns;

  TextCells(
      ServiceContext context,
      TextAccess text,
      Listener stored,
      int memory,
      int start,
      int columns) {
    this.context = context;
    this.text = text;
    this.stored = stored;
    this.memory = memory;
    this.start = start;
    this.columns = columns;
  }

  @Override
  public void put(int column, int row, int code, int colour) {
    context.work(10);
    store(column, row, code | (colour == SAME_COLOUR ? get(column, row) & 0xFF00 : colour << 8));
  }

  @Override
  public int get(int column, int row) {
    int address = memory + offset(column, row);
    return context.peek(address) | context.peek(address + 1) << 8;
  }

  @Override
  public void copy(int left, int right, int fromRow, int toRow) {
    int[] cells = new int[Math.max(0, right - left + 1)];
    int from = offset(left, fromRow);
    if (isInRow(from, cells)
        && text.tryPeek(memory + from, cells)
        && tryStore(left, toRow, cells)) {
      return;
    }
    for (int column = left; column <= right; column++) {
      context.work(1);
      store(column, toRow, get(column, fromRow));
    }
  }

  @Override
  public void clear(int left, int right, int row, int colour) {
    int[] cells = new int[Math.max(0, right - left + 1)];
    Arrays.fill(cells, colour << 8 | ' ');
    if (tryStore(left, row, cells)) {
      return;
    }
    for (int i = 0; i < cells.length; i++) {
      context.work(1);
      store(left + i, row, cells[i]);
    }
  }

  /** Each cell takes an instruction. */
  private boolean tryStore(int left, int row, int[] cells) {
    int offset = offset(left, row);
    boolean isDone =
        isInRow(offset, cells)
            && text.tryPrint(memory + offset, cells, context.instructionClocks());
    if (isDone) {
      stored.cells(offset, cells);
    }
    return isDone;
  }

  private static boolean isInRow(int offset, int[] cells) {
    return offset + 2 * cells.length <= PAGES_BYTES;
  }

  private void store(int column, int row, int cell) {
    int offset = offset(column, row);
    context.untimed(() -> context.setWord(memory + offset, cell));
    stored.cells(offset, cell);
  }

  private int offset(int column, int row) {
    return start + 2 * (row * columns + column) & PAGES_BYTES - 2;
  }
}
