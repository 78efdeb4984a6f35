package tunnel.machines.pc.firmware.video;

import tunnel.machines.pc.firmware.service.ServiceContext;
import tunnel.machines.pc.vga.Vga;

/** A page of a text mode: a character and an attribute for each cell. */
final class TextCells implements Cells {
  /** Is told of the cells that are written, by the first's offset in video memory. */
  interface Listener {
    void cells(int offset, int... cells);
  }

  private static final int PAGES_BYTES = 0x8000;

  private final ServiceContext context;
  private final Vga card;
  private final Listener stored;
  private final int memory;
  private final int start;
  private final int columns;

  TextCells(ServiceContext context, Vga card, Listener stored, int memory, int start, int columns) {
    this.context = context;
    this.card = card;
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
    int to = offset(left, toRow);
    if (Math.max(from, to) + 2 * cells.length <= PAGES_BYTES
        && card.tryCopyCells(memory + from, memory + to, cells, context.instructionClocks())) {
      stored.cells(to, cells);
      return;
    }
    for (int column = left; column <= right; column++) {
      context.work(1);
      store(column, toRow, get(column, fromRow));
    }
  }

  @Override
  public void clear(int left, int right, int row, int colour) {
    for (int column = left; column <= right; column++) {
      context.work(1);
      store(column, row, colour << 8 | ' ');
    }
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
