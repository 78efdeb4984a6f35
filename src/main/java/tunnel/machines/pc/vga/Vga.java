package tunnel.machines.pc.vga;

import java.util.Optional;
import tunnel.core.OutOfLine;
import tunnel.core.observe.Observer;
import tunnel.core.observe.Processor;
import tunnel.core.time.Clock;
import tunnel.core.video.Screen;
import tunnel.core.video.VideoMemoryView;
import tunnel.cpu.x86.MemoryDevice;
import tunnel.cpu.x86.Width;
import tunnel.cpu.x86.WriteWindow;
import tunnel.machines.pc.io.PortDevice;

/**
 * The video card: ports 3B0h to 3DFh and memory from A0000h to BFFFFh. It knows no mode numbers,
 * only its {@link Registers}. Before anything that shows can change, the beam catches up with the
 * clock, so tearing, raster bars and split screens need no code of their own.
 */
public final class Vga implements MemoryDevice, PortDevice {
  public static final int MEMORY = 0xA0000;
  public static final int FIRST_PORT = 0x3B0;
  public static final int LAST_PORT = 0x3DF;

  /** Where a card on a 32-bit bus shows all of its memory, and the room that this takes. */
  public static final int LINEAR_MEMORY = 0xE0000000;

  public static final int LINEAR_SIZE = 2 << 20;

  /** The status bit that is set during vertical retrace. */
  public static final int RETRACE = 0x08;

  // The low digits of the ports that move between 3Bxh and 3Dxh.
  private static final int CRTC_INDEX = 0x4;
  private static final int CRTC_DATA = 0x5;
  private static final int STATUS = 0xA;

  /** Read at 3C2h: a monitor is plugged in. */
  private static final int SWITCH_SENSE = 0x10;

  private static final int NO_ANSWER = 0xFF;

  /** A switch between text and graphics copies the picture, but only so often in one refresh. */
  private static final int MOST_SWITCHES = 12;

  private final Registers registers = new Registers();
  private final VideoMemory memory = new VideoMemory(registers);

  private final Beam beam;
  private final InputStatus status;
  private final ScanOut scanOut;
  private final Monitor monitor;
  private final Observer observer;
  private final FrameBuffer frameBuffer;

  private final TextAccess text;

  // The switches that have been made since one retrace.
  private int switches;
  private long switchRetrace;

  /** The card makes the observer, which watches its picture and this processor. */
  public Vga(Clock clock, Processor processor) {

    beam = new Beam(clock, registers.timing());
    status = new InputStatus(clock, beam);
    scanOut = new ScanOut(clock, beam, registers, memory.planes);
    monitor = new Monitor(registers, memory, beam, scanOut);
    observer = new Observer(clock, processor, new VgaDisplay(registers, beam, scanOut, monitor));
    frameBuffer = new FrameBuffer(registers, scanOut, monitor, observer);
    text = new TextAccess(clock, registers, memory, scanOut, monitor, observer);
  }

  /** Swaps the card. Returns what the program is using and the new one lacks, if anything. */
  public Optional<String> fit(Adapter adapter) {
    Svga svga = registers.svga;
    if (svga.isOn()) {
      int rows = beam.timing().displayLines() / registers.linesPerRow();
      if (adapter == Adapter.PLAIN) {
        return Optional.of("a VESA mode");
      } else if (svga.wantsLinear() && adapter != Adapter.LINEAR) {
        return Optional.of("a linear frame buffer");
      } else if (adapter.memory() < svga.size()
          && registers.start() + rows * registers.pitch() > adapter.memory()) {
        return Optional.of("more than " + (adapter.memory() >> 20) + " MB of video memory");
      }
      scanOut.catchUp();
    }
    svga.fit(adapter);
    return Optional.empty();
  }

  public Adapter adapter() {
    return registers.svga.adapter();
  }

  /** What answers from {@link #LINEAR_MEMORY} on. */
  public MemoryDevice frameBuffer() {
    return frameBuffer;
  }

  public static boolean hasPort(int port) {
    return port >= FIRST_PORT && port <= LAST_PORT;
  }

  /** Whether this is the status port: 3DAh, or 3BAh if the card is set to monochrome addresses. */
  public boolean isStatusPort(int port) {
    return port == registers.crtcPorts() + STATUS;
  }

  /**
   * The first clock count at which one of these bits of the status port changes, unless a register
   * is written or the clock's speed changes before then. Long.MAX_VALUE if none ever will.
   */
  public long statusStableUntil(int mask) {
    return status.stableUntil(mask);
  }

  public TextAccess text() {
    return text;
  }

  public Screen screen() {
    return monitor;
  }

  public Observer observer() {
    return observer;
  }

  /** Must follow each change of the clock's speed. */
  public void clockChanged() {
    scanOut.invalidate();
    status.invalidate();
  }

  /** While time stands still, the screen shows what the beam would have gone on to draw. */
  public void setFrozen(boolean frozen) {
    monitor.setFrozen(frozen);
  }

  @Override
  public int peek(int address) {
    int offset = memory.offsetOf(address);
    return offset < 0 ? frameBuffer.peek(address) : memory.peek(offset);
  }

  @Override
  @OutOfLine
  public int read(int address, Width width) {
    int offset = memory.offsetOf(address);
    if (offset < 0) {
      return frameBuffer.read(address, width);
    }
    int value = 0;
    for (int i = 0; i < width.bytes(); i++) {
      value |= memory.read(offset + i) << 8 * i;
    }
    return value;
  }

  @Override
  @OutOfLine
  public void write(int address, Width width, int value) {
    int offset = memory.offsetOf(address);
    if (offset >= 0) {
      beforeWrite(offset);
      memory.write(offset, width.bytes(), value);
    } else {
      frameBuffer.write(address, width, value);
    }
  }

  @Override
  public void open(WriteWindow window, int address) {
    int offset = memory.offsetOf(address);
    if (offset < 0) {
      frameBuffer.open(window, address);
    } else if (memory.isPlain() && observer.drawsToIgnore() > 0) {
      int first = offset & -VideoMemoryView.PLANE_BYTES;
      int bytes = memory.show(window);
      int watched = observer.watchedPlace() - memory.placeOf(first);
      window.open(
          this,
          address - offset + first,
          bytes,
          scanOut.nextFetchClock(),
          observer.drawsToIgnore(),
          watched);
    }
  }

  @Override
  public void wasWritten(int count, int lastAddress) {
    text.written(count);
    observer.ignoredDraws(count);
    scanOut.memoryWritten();
    monitor.written(memory.offsetOf(lastAddress));
  }

  @Override
  @OutOfLine
  public int read(int port) {
    if (isStatusPort(port)) {
      registers.attributes.expectIndex();
      return status.read();
    }
    return switch (port) {
      case 0x3C0 -> registers.attributes.index();
      case 0x3C1 -> registers.attributes.read();
      case 0x3C2 -> SWITCH_SENSE;
      case 0x3C4 -> registers.sequencer.index();
      case 0x3C5 -> registers.sequencer.read();
      case Dac.MASK, Dac.READ_INDEX, Dac.WRITE_INDEX, Dac.DATA -> registers.dac.read(port);
      case 0x3CC -> registers.miscellaneous;
      case 0x3CE -> registers.graphics.index();
      case 0x3CF -> registers.graphics.read();
      case Svga.DATA_PORT -> registers.svga.read();
      default ->
          switch (port - registers.crtcPorts()) {
            case CRTC_INDEX -> registers.crtc.index();
            case CRTC_DATA -> registers.crtc.read();
            default -> NO_ANSWER;
          };
    };
  }

  @Override
  @OutOfLine
  public void write(int port, int value) {
    switch (port) {
      case 0x3C0 -> writeAttributes(value);
      case 0x3C2 -> {
        beforeChange();
        registers.miscellaneous = value;
        retime();
      }
      case 0x3C4 -> registers.sequencer.select(value);
      case 0x3C5 -> writeSequencer(value);
      case Dac.MASK, Dac.READ_INDEX, Dac.WRITE_INDEX, Dac.DATA -> writeDac(port, value);
      case 0x3CE -> registers.graphics.select(value);
      case 0x3CF -> writeGraphics(value);
      case Svga.INDEX_PORT -> registers.svga.select(value);
      case Svga.DATA_PORT -> writeSvga(value);
      default -> {
        if (port == registers.crtcPorts() + CRTC_INDEX) {
          registers.crtc.select(value);
        } else if (port == registers.crtcPorts() + CRTC_DATA) {
          writeCrtc(value);
        }
      }
    }
  }

  private void writeSequencer(int value) {
    Sequencer sequencer = registers.sequencer;
    boolean shows = sequencer.selected() != Sequencer.MAP_MASK && value != sequencer.read();
    if (shows) {
      beforeChange();
    }
    sequencer.write(value);
    memoryRegistersChanged();
    if (shows && sequencer.selected() == Sequencer.CLOCKING) {
      retime();
    }
  }

  private void writeGraphics(int value) {
    GraphicsController graphics = registers.graphics;
    int changes = value ^ graphics.read();
    if (graphics.selected() == GraphicsController.MISCELLANEOUS && (changes & 1) != 0) {
      switchMode(graphics, value);
    } else if (graphics.selected() == GraphicsController.MODE
        && (changes & GraphicsController.SHIFT_BITS) != 0) {
      beforeChange();
      graphics.write(value);
      registers.formatChanged();
    } else {
      graphics.write(value);
    }
    memoryRegistersChanged();
  }

  private void writeAttributes(int value) {
    AttributeController attributes = registers.attributes;
    boolean isData = attributes.expectsData();
    int changes = value ^ (isData ? attributes.read() : attributes.index());
    if (isData && attributes.selected() == AttributeController.MODE && (changes & 1) != 0) {
      switchMode(attributes, value);
      return;
    }
    if (changes != 0) {
      beforeChange();
    }
    attributes.write(value);
    if (isData && changes != 0 && attributes.selected() != AttributeController.PANNING) {
      registers.coloursChanged();
    }
  }

  private void writeCrtc(int value) {
    Crtc crtc = registers.crtc;
    if (value != crtc.read()) {
      beforeChange();
      int start = crtc.start();
      crtc.write(value);
      if (crtc.start() != start) {
        observer.movedDisplay();
      }
      if (crtc.selectsTiming()) {
        retime();
      }
    }
  }

  private void writeSvga(int value) {
    Svga svga = registers.svga;
    if (!svga.answers() || value == svga.read()) {
      return;
    }
    if (svga.selected() != Svga.BANK) {
      beforeChange();
    }
    int start = registers.start();
    svga.write(value);
    if (svga.selected() == Svga.DEPTH) {
      registers.coloursChanged();
      memoryRegistersChanged();
      scanOut.modeChanged();
      monitor.modeChanged();
      retime();
    } else if (registers.start() != start) {
      observer.movedDisplay();
    }
  }

  private void writeDac(int port, int value) {
    int colour = registers.dac.colourCompletedAt(port);
    if (colour >= 0) {
      observer.setsColour(colour);
    }
    if (registers.dac.isChangedBy(port, value)) {
      beforeChange();
      registers.coloursChanged();
    }
    registers.dac.write(port, value);
  }

  /** Makes a write that flips one of the two bits that choose between text and graphics. */
  private void switchMode(RegisterFile chip, int value) {
    scanOut.catchUp();
    boolean wasGraphics = registers.isGraphics();
    switches = beam.retraces() == switchRetrace ? switches + 1 : 1;
    switchRetrace = beam.retraces();
    boolean looks = switches <= MOST_SWITCHES;
    if (wasGraphics && looks) {
      monitor.leaveGraphics();
    }
    chip.write(value);
    registers.coloursChanged();
    if (wasGraphics || registers.isGraphics() || chip == registers.attributes) {
      scanOut.modeChanged();
      monitor.modeChanged();
      if (looks) {
        observer.modeChanged();
      }
    }
  }

  private void beforeWrite(int offset) {
    text.written(1, offset, offset);
    scanOut.beforeMemoryWrite();
    scanOut.memoryWritten();
    monitor.written(offset);
    if (registers.isGraphics()) {
      observer.draws(memory.placeOf(offset));
    } else {
      observer.drawsText(memory.placeOf(offset));
    }
  }

  private void memoryRegistersChanged() {
    memory.registersChanged();
    text.written(0);
  }

  private void beforeChange() {
    scanOut.beforeRegisterChange();
    observer.changedRegister();
  }

  private void retime() {
    beam.retime(registers.timing());
    registers.formatChanged();
    clockChanged();
  }
}
