package tunnel.machines.c64.vic;

import static tunnel.machines.c64.vic.Registers.BORDER;
import static tunnel.machines.c64.vic.Registers.CONTROL_1;
import static tunnel.machines.c64.vic.Registers.GRAPHICS_HITS;
import static tunnel.machines.c64.vic.Registers.INTERRUPTS;
import static tunnel.machines.c64.vic.Registers.INTERRUPT_MASK;
import static tunnel.machines.c64.vic.Registers.PEN_X;
import static tunnel.machines.c64.vic.Registers.PEN_Y;
import static tunnel.machines.c64.vic.Registers.RASTER;
import static tunnel.machines.c64.vic.Registers.SPRITE_HITS;
import static tunnel.machines.c64.vic.Registers.SPRITE_TALL;

import java.util.Optional;
import tunnel.core.video.Frame;
import tunnel.core.video.Screen.Pixel;

/**
 * The PAL video chip. It has the bus in the first half of every cycle, and asks for the second half
 * too on bad lines and for sprites. A line's cycles are numbered from 1, as Bauer numbers them:
 *
 * <pre>
 *  1-10  sprites 3 to 7
 * 11-15  DRAM refresh
 * 15-54  on a bad line, a row of the video matrix; the processor is warned from cycle 12
 * 16-55  40 bytes of pixels
 * 58-63  sprites 0 to 2
 * </pre>
 *
 * <p>Not modelled: faults that vary from chip to chip, such as the RAM that a late bad line spoils.
 */
public final class Vic {
  /** The 17.734475 MHz crystal, divided by 18. */
  public static final long HERTZ = 985_248;

  public static final int LINE_CYCLES = 63;
  public static final int LINES = 312;
  public static final int FRAME_CYCLES = LINES * LINE_CYCLES;

  public static final double REFRESH_HERTZ = (double) HERTZ / FRAME_CYCLES;

  private static final int PICTURE_END_LINE = Picture.FIRST_LINE + Picture.HEIGHT;

  /** The processor can write three times in a row, and only a read can be held. */
  private static final int WARNING_CYCLES = 3;

  private static final int RASTER_INTERRUPT = 1;
  private static final int GRAPHICS_HIT_INTERRUPT = 2;
  private static final int SPRITE_HIT_INTERRUPT = 4;
  private static final int PEN_INTERRUPT = 8;

  private final Registers registers = new Registers();
  private final Sequencer sequencer = new Sequencer();
  private final Border border = new Border(registers);
  private final Picture picture = new Picture();
  private final VideoBank bank;
  private final Matrix matrix;
  private final Sprites sprites;

  private int line;
  private int cycle = 1;

  /** The line as the counter has it: it returns to zero a cycle late. */
  private int raster;

  private boolean written;
  private boolean rasterMatched;
  private int interrupts;
  private int oldMode;
  private int refresh;
  private int lastAddress;
  private int cyclesAsking;
  private boolean missingCell;

  /** What the processor has read or written here in this cycle; ones if nothing. */
  private int data = 0xFF;

  /** The collision register that has been read in this cycle, or zero. */
  private int hitsRead;

  private boolean penLow;
  private boolean penFell;
  private boolean penUsed;

  public Vic(VideoBank bank) {
    this.bank = bank;
    matrix = new Matrix(registers, bank);
    sprites = new Sprites(registers, bank);
  }

  /** Runs a cycle, up to the moment of the processor's access in it. */
  public void tick() {
    int lastSlot = Sprites.slot(cycle);
    if (lastSlot < Sprites.FETCH_CYCLES) {
      sprites.fetchSecondHalf(lastSlot, cyclesAsking > WARNING_CYCLES, data);
    }
    data = 0xFF;
    int x = xOf(cycle);
    if (++cycle > LINE_CYCLES) {
      startLine();
    }
    draw(lastSlot, x);
    fetch();
    count();
    askForBus();
    if (penFell) {
      penFell = false;
      latchPen(xOf(cycle) / 2 + 2);
    }
  }

  /** The sprite coordinate at which a cycle begins. */
  private static int xOf(int cycle) {
    return (cycle >= 14 ? cycle - 14 : cycle - 14 + LINE_CYCLES) * Inks.PIXELS;
  }

  private void startLine() {
    matrix.endLine(line);
    cycle = 1;
    line = (line + 1) % LINES;
    if (line != 0) {
      raster = line;
    }
    if (line == PICTURE_END_LINE) {
      picture.finish();
    }
  }

  private void startFrame() {
    raster = 0;
    refresh = 0;
    matrix.startFrame();
    bank.startFrame();
    penUsed = false;
    if (penLow) {
      latchPen(0xD1);
    }
  }

  private void draw(int slot, int x) {
    int spriteHits = sprites.spriteHits;
    int graphicsHits = sprites.graphicsHits;
    sequencer.draw(registers.mode());
    long inks = sprites.draw(slot, x, sequencer.inks, sequencer.foreground);
    int covered = border.cover(raster, cycle);
    picture.draw(line, cycle, covered == 0 ? inks : Inks.overlay(inks, Inks.all(BORDER), covered));
    if (hitsRead == SPRITE_HITS) {
      sprites.spriteHits = 0;
    } else if (hitsRead == GRAPHICS_HITS) {
      sprites.graphicsHits = 0;
    }
    sprites.unnoticed = hitsRead == SPRITE_HITS ? 0x0F : 0;
    hitsRead = 0;
    if (spriteHits == 0 && sprites.spriteHits != 0) {
      interrupts |= SPRITE_HIT_INTERRUPT;
    }
    if (graphicsHits == 0 && sprites.graphicsHits != 0) {
      interrupts |= GRAPHICS_HIT_INTERRUPT;
    }
  }

  private void fetch() {
    boolean shown = false;
    int cell = matrix.cell();
    if (cycle >= 16 && cycle <= 55) {
      lastAddress = matrix.nextPixels(raster, oldMode);
      shown = !border.isAboveOrBelow();
    } else if (cycle >= 11 && cycle <= 15) {
      refresh = (refresh - 1) & 0xFF;
      lastAddress = 0x3F00 | refresh;
    } else if (cycle == 56 || cycle == 57) {
      lastAddress = Matrix.IDLE_ADDRESS;
    } else {
      lastAddress = sprites.fetchFirstHalf(Sprites.slot(cycle));
    }
    if (shown) {
      sequencer.accept(cell, bank.fetch(lastAddress), registers.scrollX());
    } else {
      sequencer.acceptNothing();
    }
    oldMode = registers.mode();
  }

  /** These follow the registers in every cycle, but only a write or a new line can change them. */
  private void compareLine() {
    written = false;
    if (cycle == 2 && line == 0) {
      startFrame();
    }
    boolean matches = raster == registers.interruptLine();
    if (matches && !rasterMatched) {
      interrupts |= RASTER_INTERRUPT;
    }
    rasterMatched = matches;
    border.checkLine(raster, cycle);
    matrix.checkBadLine(raster);
  }

  private void count() {
    if (written || cycle <= 2) {
      compareLine();
    }
    switch (cycle) {
      case 14 -> matrix.startColumns();
      case 16 -> sprites.finishRows();
      case 55 -> sprites.startFetching(raster);
      case 56 -> {
        sprites.startFetching(raster);
        sprites.toggleTall();
      }
      case 58 -> {
        sprites.startRows(raster);
        matrix.endColumns();
      }
      default -> {}
    }
  }

  private void askForBus() {
    boolean forMatrix = wantsMatrix();
    cyclesAsking = forMatrix || sprites.wantBus(cycle) ? cyclesAsking + 1 : 0;
    missingCell = false;
    if (forMatrix && cycle >= 15) {
      if (cyclesAsking > WARNING_CYCLES) {
        matrix.fetchCell();
      } else {
        missingCell = true;
        matrix.missCell(0xFF);
      }
    }
  }

  /** Whether it asks for the bus in this cycle because of a bad line. */
  public boolean wantsMatrix() {
    return matrix.isBadLine() && cycle >= 12 && cycle <= 54;
  }

  /** The BA line, which is wired to the processor's RDY. */
  public boolean wantsBus() {
    return cyclesAsking != 0;
  }

  /** Tells it the byte that the held processor is trying to read. */
  public void overhear(int processorData) {
    if (missingCell) {
      matrix.missCell(processorData);
    }
  }

  /** The byte that it fetched in this cycle, which lingers where no chip answers the processor. */
  public int lastFetched() {
    return bank.read(lastAddress);
  }

  public boolean isInterrupting() {
    return (interrupts & registers.values[INTERRUPT_MASK]) != 0;
  }

  public int peek(int address) {
    int register = address % Registers.COUNT;
    int value =
        switch (register) {
          case CONTROL_1 -> registers.values[CONTROL_1] & 0x7F | raster >> 8 << 7;
          case RASTER -> raster & 0xFF;
          case INTERRUPTS -> interrupts | (isInterrupting() ? 0x80 : 0);
          case SPRITE_HITS -> sprites.spriteHits;
          case GRAPHICS_HITS -> sprites.graphicsHits;
          default -> registers.values[register];
        };
    return value | Registers.unusedBits(register);
  }

  /** Whether a write would leave the register as it is. */
  public boolean holds(int register, int value) {
    return registers.values[register] == value;
  }

  public int read(int address) {
    hitsRead = address % Registers.COUNT;
    data = peek(address);
    return data;
  }

  public void write(int address, int value) {
    int register = address % Registers.COUNT;
    data = value;
    written = true;
    if (register == INTERRUPTS) {
      interrupts &= ~value;
    } else if (register != PEN_X && register != PEN_Y) {
      registers.set(register, value);
    }
    if (register >= BORDER) {
      picture.setColour(register, value & 0x0F);
    } else if (register == SPRITE_TALL) {
      sprites.tallWritten(value, cycle);
    } else {
      sprites.registerWritten();
    }
  }

  /** The light pen's pin. A fall latches the beam's position, once in a frame. */
  public void setPen(boolean low) {
    penFell |= low && !penLow;
    penLow = low;
  }

  private void latchPen(int x) {
    if (!penUsed && (raster != LINES - 1 || cycle == 1)) {
      registers.values[PEN_X] = x;
      registers.values[PEN_Y] = raster & 0xFF;
      interrupts |= PEN_INTERRUPT;
    }
    penUsed = true;
  }

  /** The cycles since the frame began. */
  public int position() {
    return line * LINE_CYCLES + cycle - 1;
  }

  public int cyclesToNextLine() {
    return LINE_CYCLES + 1 - cycle;
  }

  public int cyclesToNextPicture() {
    return FRAME_CYCLES - Math.floorMod(position() - PICTURE_END_LINE * LINE_CYCLES, FRAME_CYCLES);
  }

  public Optional<Pixel> beam() {
    return Picture.pixelAt(line, cycle);
  }

  public Picture picture() {
    return picture;
  }

  /** Each line as it was last drawn in full, which is how test suites take their screenshots. */
  public Frame wholeLines() {
    return picture.unfinishedAbove(line);
  }

  /** The picture that it would draw if registers and memory stayed as they are. */
  public Frame still() {
    var twin = new Vic(bank.twin());
    for (int register = 0; register < Registers.USED; register++) {
      twin.write(register, registers.values[register]);
    }
    for (int i = 0; i < FRAME_CYCLES; i++) {
      twin.tick();
    }
    return twin.picture.finished();
  }

  /** Whether the byte at one of the processor's addresses is in the bitmap or the text on show. */
  private boolean shows(int address) {
    int offset = address - shownStart();
    return offset >= 0 && offset < (isBitmap() ? 8000 : 1000);
  }

  public Optional<Pixel> pixelOf(int address) {
    int offset = (address - shownStart()) * (isBitmap() ? 1 : 8);
    int cell = offset / 8;
    return shows(address)
        ? Picture.pixelAt(51 + cell / Matrix.COLUMNS * 8 + offset % 8, 18 + cell % Matrix.COLUMNS)
        : Optional.empty();
  }

  private int shownStart() {
    return bank.base() | (isBitmap() ? registers.bitmap() : registers.matrix());
  }

  private boolean isBitmap() {
    return (oldMode & Registers.BITMAP) != 0;
  }
}
