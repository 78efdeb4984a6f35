package tunnel.cpu.x86;

import tunnel.core.OutOfLine;

/**
 * Memory as instructions see it: an offset in a segment, checked against its descriptor and then
 * paged. The 8088 checks nothing. It moves one byte at a time, and each wraps in its segment and at
 * 1 MB.
 */
public final class SegmentedMemory {
  private static final int USER = 3;

  private final boolean is8088;
  private final Registers registers;
  private final Paging paging;
  private final Bus bus;
  private final PhysicalMap pages;
  private final PrefetchQueue queue;

  SegmentedMemory(CpuModel model, Registers registers, Paging paging, PrefetchQueue queue) {
    this.is8088 = model == CpuModel.I8088;
    this.registers = registers;
    this.paging = paging;
    this.bus = paging.bus();
    this.pages = paging.map();
    this.queue = queue;
  }

  @OutOfLine
  public int read(SegmentRegister segment, int offset, Width width) {
    if (!is8088) {
      return readLinear(
          aligned(linear(segment, offset, width.bytes(), false), width), width, isUser());
    }
    int value = 0;
    for (int i = 0; i < width.bytes(); i++) {
      value |= bus.read(wrapped(segment, offset + i), Width.BYTE) << 8 * i;
    }
    return value;
  }

  @OutOfLine
  public void write(SegmentRegister segment, int offset, Width width, int value) {
    if (!is8088) {
      writeLinear(
          aligned(linear(segment, offset, width.bytes(), true), width), width, value, isUser());
      return;
    }
    for (int i = 0; i < width.bytes(); i++) {
      writePhysical(wrapped(segment, offset + i), Width.BYTE, value >> 8 * i);
    }
  }

  /** Throws the fault that an access to so many bytes would, before any of it is made. */
  @OutOfLine
  public void check(SegmentRegister segment, int offset, int bytes, boolean write) {
    if (!is8088) {
      int linear = linear(segment, offset, bytes, write);
      paging.translate(linear, write, isUser());
      if (Paging.crosses(linear, bytes)) {
        paging.translate(nextPage(linear), write, isUser());
      }
    }
  }

  /** Reads with no time spent on the bus, and no fault. */
  @OutOfLine
  public int peek(SegmentRegister segment, int offset, Width width) {
    if (!is8088 && !paging.isOn()) {
      return pages.peek(segment.base().value + offset, width);
    }
    int value = 0;
    for (int i = 0; i < width.bytes(); i++) {
      int address =
          is8088 ? wrapped(segment, offset + i) : paging.peek(segment.base().value + offset + i);
      value |= pages.peek(address, Width.BYTE) << 8 * i;
    }
    return value;
  }

  /** The processor's own tables are read as no user. */
  @OutOfLine
  public int readLinear(int linear, Width width, boolean user) {
    int first = paging.translate(linear, false, user);
    int apart = distanceApart(linear, first, width, false, user);
    registers.system().debug().noteAccess(linear, width, false);
    if (apart == 0) {
      return bus.read(first, width);
    }
    int value = 0;
    for (int i = 0; i < width.bytes(); i++) {
      value |=
          bus.read(first + i + (Paging.crosses(linear, i + 1) ? apart : 0), Width.BYTE) << 8 * i;
    }
    return value;
  }

  @OutOfLine
  public void writeLinear(int linear, Width width, int value, boolean user) {
    int first = paging.translate(linear, true, user);
    int apart = distanceApart(linear, first, width, true, user);
    registers.system().debug().noteAccess(linear, width, true);
    if (apart == 0) {
      writePhysical(first, width, value);
      return;
    }
    for (int i = 0; i < width.bytes(); i++) {
      writePhysical(
          first + i + (Paging.crosses(linear, i + 1) ? apart : 0), Width.BYTE, value >> 8 * i);
    }
  }

  /** The linear address of an access. Throws if the segment does not allow it. */
  public int linear(SegmentRegister segment, int offset, int bytes, boolean write) {
    if (!segment.allows(offset, bytes, write)) {
      throw overrun(segment, offset);
    }
    return segment.base().value + offset;
  }

  /** How far the second page of an access lies from where it would follow the first. */
  private int distanceApart(int linear, int first, Width width, boolean write, boolean user) {
    return Paging.crosses(linear, width.bytes())
        ? paging.translate(nextPage(linear), write, user) - nextPage(first)
        : 0;
  }

  private static int nextPage(int address) {
    return address + Paging.PAGE_BYTES & -Paging.PAGE_BYTES;
  }

  private void writePhysical(int address, Width width, int value) {
    queue.beforeWrite(address, width);
    bus.write(address, width, value);
  }

  private int aligned(int linear, Width width) {
    if ((linear & width.bytes() - 1) != 0
        && checksAlignment()
        && (registers.flags().get() & Flags.ALIGNMENT) != 0) {
      throw new Fault(Fault.ALIGNMENT, 0, "an operand that is not aligned");
    }
    return linear;
  }

  private boolean checksAlignment() {
    return isUser() && registers.system().has(SystemRegisters.ALIGNMENT);
  }

  private boolean isUser() {
    return registers.privilege() == USER;
  }

  @OutOfLine
  private Fault overrun(SegmentRegister segment, int offset) {
    int vector = segment.isStack() ? Fault.STACK : Fault.PROTECTION;
    if (registers.mode() != Mode.REAL) {
      return new Fault(vector, 0, "an access that its segment does not allow");
    }
    String start = "At " + registers.location() + " the program";
    String place = "offset " + Registers.hex(offset, 1) + "h";
    String reason =
        segment.allows(offset, 1, false)
            ? start
                + "'s operand at "
                + place
                + " runs over the end of its segment. From the 286 on that is exception "
                + vector
                + ", and the program has no handler for it."
            : start
                + " uses the "
                + place
                + ", beyond the limit of its segment. That needs flat real mode, which it has not set up.";
    return new Fault(vector, 0, reason);
  }

  private static int wrapped(SegmentRegister segment, int offset) {
    return CpuModel.I8088.linear(segment.selector().value, offset);
  }
}
