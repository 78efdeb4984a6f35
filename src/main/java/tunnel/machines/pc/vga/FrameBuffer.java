package tunnel.machines.pc.vga;

import tunnel.core.observe.Observer;
import tunnel.cpu.x86.MemoryDevice;
import tunnel.cpu.x86.Width;
import tunnel.cpu.x86.WriteWindow;

/**
 * The processor's two ways into the {@link Svga}'s memory: one bank at A0000h, and all of it at
 * {@link Vga#LINEAR_MEMORY}. Neither goes through the latches or the write modes.
 */
final class FrameBuffer implements MemoryDevice {
  private static final int OUTSIDE = -1;

  private final Registers registers;
  private final Svga svga;
  private final ScanOut scanOut;
  private final Monitor monitor;
  private final Observer observer;

  FrameBuffer(Registers registers, ScanOut scanOut, Monitor monitor, Observer observer) {
    this.registers = registers;
    this.scanOut = scanOut;
    this.monitor = monitor;
    this.observer = observer;
    svga = registers.svga;
  }

  @Override
  public int peek(int address) {
    int offset = offsetOf(address);
    return offset == OUTSIDE ? 0xFF : svga.peek(offset);
  }

  @Override
  public int read(int address, Width width) {
    int value = 0;
    for (int i = 0; i < width.bytes(); i++) {
      value |= peek(address + i) << 8 * i;
    }
    return value;
  }

  @Override
  public void write(int address, Width width, int value) {
    int offset = offsetOf(address);
    if (offset == OUTSIDE) {
      return;
    }
    scanOut.beforeMemoryWrite();
    written(offset);
    if (registers.isGraphics()) {
      observer.draws(offset);
    } else {
      observer.worked();
    }
    if ((offset & 3) + width.bytes() <= 4) {
      svga.store(offset, width.mask(), value);
    } else {
      for (int i = 0; i < width.bytes(); i++) {
        svga.store(offset + i, 0xFF, value >> 8 * i);
      }
    }
  }

  @Override
  public void open(WriteWindow window, int address) {
    int offset = offsetOf(address);
    if (offset != OUTSIDE && observer.drawsToIgnore() > 0) {
      int first = offset & -Svga.BANK_BYTES;
      svga.show(window, first);
      window.open(
          this,
          address - offset + first,
          Svga.BANK_BYTES,
          scanOut.nextFetchClock(),
          observer.drawsToIgnore(),
          observer.watchedPlace() - first);
    }
  }

  @Override
  public void wasWritten(int count, int lastAddress) {
    observer.ignoredDraws(count);
    written(offsetOf(lastAddress));
  }

  private void written(int offset) {
    scanOut.memoryWritten();
    monitor.written(offset);
  }

  private int offsetOf(int address) {
    if (!svga.isOn()) {
      return OUTSIDE;
    }
    if (address >>> 16 == Vga.MEMORY >>> 16) {
      return svga.wrap(svga.bankStart() + address - Vga.MEMORY);
    }
    boolean isLinear = (address & -Vga.LINEAR_SIZE) == Vga.LINEAR_MEMORY;
    return isLinear && svga.adapter() == Adapter.LINEAR ? svga.wrap(address) : OUTSIDE;
  }
}
