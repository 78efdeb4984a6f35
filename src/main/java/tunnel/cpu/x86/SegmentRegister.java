package tunnel.cpu.x86;

/** A selector, and the copy of its descriptor that the processor keeps. */
public final class SegmentRegister {
  /** The {@link #lastDoubleword} of a segment that no offset can overrun. */
  public static final int UNLIMITED = -1 >>> 2;

  private final Variable selector = Variable.register(0);
  private final Variable base = Variable.register(0);
  private final boolean isStack;
  private Descriptor descriptor = Descriptor.REAL;

  /** False while accesses are checked for their alignment or against breakpoints. */
  private boolean isDirect = true;

  // See lastDoubleword.
  private final Variable lastRead = Variable.register(0);
  private final Variable lastWritten = Variable.register(0);

  public SegmentRegister(boolean isStack) {
    this.isStack = isStack;
    findEnds();
  }

  public Variable selector() {
    return selector;
  }

  /**
   * The linear address at which the segment starts. Real mode changes it and the selector alone.
   */
  public Variable base() {
    return base;
  }

  public Descriptor descriptor() {
    return descriptor;
  }

  public void load(int newSelector, Descriptor newDescriptor) {
    selector.value = newSelector & 0xFFFF;
    base.value = newDescriptor.base();
    describe(newDescriptor);
  }

  /**
   * A shortcut, which may fall short: up to this doubleword, an offset may start any unsplit access
   * with no check but that of its page. It is -1 if there is none.
   */
  public Variable lastDoubleword(boolean write) {
    return write ? lastWritten : lastRead;
  }

  boolean allows(int offset, int bytes, boolean write) {
    if (!(write ? descriptor.isWritable() : descriptor.isReadable())) {
      return false;
    }
    if (!descriptor.expandsDown()) {
      return descriptor.covers(offset, bytes);
    }
    long end = descriptor.isBig() ? 1L << 32 : 1L << 16;
    return !descriptor.covers(offset, 1) && Integer.toUnsignedLong(offset) + bytes <= end;
  }

  boolean isStack() {
    return isStack;
  }

  void describe(Descriptor newDescriptor) {
    descriptor = newDescriptor;
    findEnds();
  }

  void setDirect(boolean direct) {
    isDirect = direct;
    findEnds();
  }

  private void findEnds() {
    long end =
        isDirect && !descriptor.expandsDown() ? Integer.toUnsignedLong(descriptor.limit()) + 1 : 0;
    // Unless the base is aligned, an access can be unsplit and still wrap round.
    int last =
        end == 1L << 32 && (base.value & 3) == 0
            ? UNLIMITED
            : (int) (Math.max(0, end - 3) >> 2) - 1;
    lastRead.value = descriptor.isReadable() ? last : -1;
    lastWritten.value = descriptor.isWritable() ? last : -1;
  }
}
