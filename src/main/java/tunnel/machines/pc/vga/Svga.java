package tunnel.machines.pc.vga;

import java.util.Arrays;
import tunnel.core.video.VideoMemoryView;
import tunnel.cpu.x86.WriteWindow;

/**
 * The Super VGA's registers, at 3DEh (index) and 3DFh (data), and its memory. They are no maker's:
 * programs reach them through the VESA BIOS, and a search for a known chip finds a plain VGA.
 *
 * <pre>
 * A0  0 for a VGA, or 1 to 5 for a {@link Depth}
 * A1  the bank of 64 KB that shows at A0000h
 * A2  bits 16-23 of the CRT controller's start address, which then counts doublewords
 * A3  0 to 3 bytes more
 * A4  bits 8-9 of the CRT controller's offset, which then counts eight bytes
 * A5  bit 0: the program has asked for the linear frame buffer
 * </pre>
 */
public final class Svga {
  public static final int INDEX_PORT = 0x3DE;
  public static final int DATA_PORT = 0x3DF;

  public static final int DEPTH = 0xA0;
  public static final int BANK = 0xA1;
  public static final int START_TOP = 0xA2;
  public static final int START_BYTE = 0xA3;
  public static final int OFFSET_TOP = 0xA4;
  public static final int LINEAR = 0xA5;
  public static final int REGISTERS = 6;

  public static final int BANK_BYTES = VideoMemoryView.PLANE_BYTES;

  private static final int NO_ANSWER = 0xFF;

  private final int[] values = new int[REGISTERS];
  private Adapter adapter = Adapter.PLAIN;
  private int index;

  /** Null while the card is a VGA. */
  private Depth depth;

  /** Empty until a program uses it, so that copies of other programs' machines stay small. */
  private int[] memory = {};

  Svga() {}

  /** A card that is swapped under a running program takes over the registers and the picture. */
  void fit(Adapter newAdapter) {
    adapter = newAdapter;
    if (isOn()) {
      allocate();
    }
  }

  Adapter adapter() {
    return adapter;
  }

  boolean isOn() {
    return depth != null;
  }

  Depth depth() {
    return depth;
  }

  boolean wantsLinear() {
    return (get(LINEAR) & 1) != 0;
  }

  void select(int newIndex) {
    index = newIndex;
  }

  int selected() {
    return index;
  }

  boolean answers() {
    return adapter != Adapter.PLAIN && index >= DEPTH && index < DEPTH + REGISTERS;
  }

  int read() {
    return answers() ? get(index) : NO_ANSWER;
  }

  /** Only for a register that {@link #answers}. */
  void write(int value) {
    values[index - DEPTH] = value;
    if (index == DEPTH) {
      depth = value >= 1 && value <= Depth.values().length ? Depth.values()[value - 1] : null;
      fit(adapter);
    }
  }

  int bankStart() {
    return get(BANK) * BANK_BYTES;
  }

  /** In bytes. */
  int start(Crtc crtc) {
    return wrap((get(START_TOP) << 16 | crtc.start()) << 2 | get(START_BYTE) & 3);
  }

  /** In bytes. */
  int pitch(Crtc crtc) {
    return (get(OFFSET_TOP) & 3) << 11 | crtc.pitch() << 2;
  }

  int size() {
    return 4 * memory.length;
  }

  int wrap(int offset) {
    return offset & size() - 1;
  }

  int peek(int offset) {
    return memory[wrap(offset) >> 2] >> 8 * offset & 0xFF;
  }

  /** Writes the bits under the mask, which must end within the offset's doubleword. */
  void store(int offset, int mask, int value) {
    int at = wrap(offset) >> 2;
    memory[at] ^= (memory[at] ^ value << 8 * offset) & mask << 8 * offset;
  }

  void show(WriteWindow window, int offset) {
    window.showCells(memory, offset >> 2, 1);
  }

  /** Reads so many doublewords, from any byte on. */
  void fetch(int offset, int[] cells, int count) {
    int first = wrap(offset) >> 2;
    if ((offset & 3) == 0 && first + count <= memory.length) {
      System.arraycopy(memory, first, cells, 0, count);
      return;
    }
    for (int i = 0, at = offset; i < count; i++, at += 4) {
      cells[i] = peek(at) | peek(at + 1) << 8 | peek(at + 2) << 16 | peek(at + 3) << 24;
    }
  }

  private int get(int register) {
    return values[register - DEPTH];
  }

  private void allocate() {
    if (adapter != Adapter.PLAIN && size() != adapter.memory()) {
      memory = Arrays.copyOf(memory, adapter.memory() / 4);
    }
  }
}
