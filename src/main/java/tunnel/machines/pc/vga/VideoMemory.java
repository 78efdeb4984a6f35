package tunnel.machines.pc.vga;

import tunnel.core.video.VideoMemoryView;
import tunnel.cpu.x86.Width;
import tunnel.cpu.x86.WriteWindow;

/**
 * The card's 256 KB, and the processor's way into it. Each of 64K addresses holds a byte of every
 * plane, packed into an int with plane 0 lowest. An offset into the card's window is decoded in one
 * of three ways:
 *
 * <pre>
 * chain-4    its low two bits choose the plane, and are zero in the address
 * odd/even   its low bit chooses planes 0 and 2 or 1 and 3, and is zero in the address
 * otherwise  it is the address, and the registers choose the planes
 * </pre>
 */
final class VideoMemory {
  private static final int ADDRESS_MASK = VideoMemoryView.PLANE_BYTES - 1;
  private static final int EVEN_PLANES = 0x00FF00FF;

  final int[] planes = new int[VideoMemoryView.PLANE_BYTES];

  private final Svga svga;
  private final Sequencer sequencer;
  private final GraphicsController graphics;

  // Worked out from the registers when they change, rather than at each write.
  private int windowStart;
  private int windowSize;
  private int writeAddressMask;
  private boolean passesThrough;
  private boolean isPlainChain4;
  private boolean isPlainUnchained;
  private boolean isPlainText;
  private int firstPlane;
  private int enabledPlanes;

  VideoMemory(Registers registers) {
    svga = registers.svga;
    sequencer = registers.sequencer;
    graphics = registers.graphics;
    registersChanged();
  }

  /** Must follow each write to the sequencer, the graphics controller or the depth. */
  void registersChanged() {
    windowStart = graphics.windowStart();
    windowSize = svga.isOn() ? 0 : graphics.windowSize();
    writeAddressMask = addressMask(sequencer.isOddEven());
    passesThrough = graphics.passesDataThrough();
    int mapMask = sequencer.mapMask();
    firstPlane = Integer.numberOfTrailingZeros(mapMask) & 3;
    enabledPlanes = GraphicsController.planeMask(mapMask);
    isPlainChain4 = passesThrough && sequencer.isChain4() && enabledPlanes == -1;
    isPlainUnchained = passesThrough && !sequencer.isChain4() && !sequencer.isOddEven();
    isPlainText =
        passesThrough
            && writeAddressMask == (ADDRESS_MASK & ~1)
            && enabledPlanes == 0xFFFF
            && graphics.readsOddEven()
            && graphics.readPlane() < 2
            && !graphics.comparesColours();
  }

  /** The offset of a linear address in the card's window; negative if it lies outside. */
  int offsetOf(int linear) {
    int offset = linear - windowStart;
    return offset < windowSize ? offset : -1;
  }

  /** The address in the planes that a write at this offset reaches. */
  int writeAddress(int offset) {
    return offset & writeAddressMask;
  }

  /** FFh in each plane that a write at this offset reaches. */
  int writePlanes(int offset) {
    if (sequencer.isChain4()) {
      return enabledPlanes & 0xFF << 8 * (offset & 3);
    }
    return sequencer.isOddEven() ? enabledPlanes & EVEN_PLANES << 8 * (offset & 1) : enabledPlanes;
  }

  /** A number that is the same for two writes only if they start at the same byte. */
  int placeOf(int offset) {
    return offset & ADDRESS_MASK | firstPlane << 16;
  }

  /** Writes the low bytes of a value, in order. */
  void write(int offset, int bytes, int value) {
    if (isPlainUnchained || isPlainChain4 && (offset & 3) + bytes <= 4) {
      writePlain(offset, Width.ofBytes(bytes), value);
    } else if (isPlainText && bytes == 2 && offset % 2 == 0) {
      store(writeAddress(offset), 0xFFFF, value);
    } else {
      writeBytes(offset, bytes, value);
    }
  }

  /** Whether data goes to the planes unchanged, as in 13h and mode X. */
  boolean isPlain() {
    return isPlainChain4 || isPlainUnchained;
  }

  /** Only if it {@link #isPlain}. Returns how many bytes lie in a row. */
  int show(WriteWindow window) {
    if (isPlainChain4) {
      window.showCells(planes, 0, Integer.BYTES);
    } else {
      window.showPlanes(planes, enabledPlanes);
    }
    return Math.min(windowSize, planes.length);
  }

  /** With chain-4, only within one doubleword. */
  private void writePlain(int offset, Width width, int value) {
    if (isPlainChain4) {
      store(offset & ADDRESS_MASK & ~3, width.mask() << 8 * offset, value << 8 * offset);
    } else {
      for (int i = 0; i < width.bytes(); i++) {
        store(
            offset + i & ADDRESS_MASK,
            enabledPlanes,
            GraphicsController.inEveryPlane(value >> 8 * i));
      }
    }
  }

  /** Whether a word at an even offset is read from and written to planes 0 and 1 unchanged. */
  boolean isPlainText() {
    return isPlainText;
  }

  /** For a row of such words. */
  void peekCells(int offset, int[] cells) {
    for (int i = 0; i < cells.length; i++) {
      cells[i] = planes[offset + 2 * i & ADDRESS_MASK] & 0xFFFF;
    }
  }

  void writeCells(int offset, int[] cells, int first, int count) {
    for (int i = 0; i < count; i++) {
      store(offset + 2 * i & ADDRESS_MASK, 0xFFFF, cells[first + i]);
    }
  }

  int read(int offset) {
    graphics.latch(planes[offset & addressMask(graphics.readsOddEven())]);
    return peek(offset);
  }

  /** A read that leaves the latches alone. */
  int peek(int offset) {
    int plane = graphics.readPlane();
    if (sequencer.isChain4()) {
      plane = offset & 3;
    } else if (graphics.readsOddEven()) {
      plane = plane & 2 | offset & 1;
    }
    return graphics.readData(planes[offset & addressMask(graphics.readsOddEven())], plane);
  }

  private void writeBytes(int offset, int bytes, int value) {
    for (int i = 0; i < bytes; i++) {
      int part = value >> 8 * i;
      int data = passesThrough ? GraphicsController.inEveryPlane(part) : graphics.writeData(part);
      store(writeAddress(offset + i), writePlanes(offset + i), data);
    }
  }

  private void store(int address, int mask, int data) {
    planes[address] = planes[address] & ~mask | data & mask;
  }

  private int addressMask(boolean oddEven) {
    if (sequencer.isChain4()) {
      return ADDRESS_MASK & ~3;
    }
    return oddEven && graphics.chainsOddEven() ? ADDRESS_MASK & ~1 : ADDRESS_MASK;
  }
}
