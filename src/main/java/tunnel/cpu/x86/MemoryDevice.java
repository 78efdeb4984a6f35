package tunnel.cpu.x86;

/** A card that answers at memory addresses. It is given whole addresses. */
public interface MemoryDevice {
  /** A program's read, which may change the device. */
  int read(int address, Width width);

  void write(int address, Width width, int value);

  /**
   * A shortcut: opens the window round an address, if writes there now take no more than storing.
   */
  default void open(WriteWindow window, int address) {}

  /** Its window has been closed after so many writes. */
  default void wasWritten(int count, int lastAddress) {}

  /** The byte that a read would give, with no side effect. */
  int peek(int address);
}
