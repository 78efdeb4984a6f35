package tunnel.cpu.x86.system;

import static tunnel.cpu.x86.Fault.NOT_PRESENT;
import static tunnel.cpu.x86.Fault.PROTECTION;
import static tunnel.cpu.x86.Fault.STACK;

import tunnel.core.OutOfLine;
import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.CpuModel;
import tunnel.cpu.x86.Descriptor;
import tunnel.cpu.x86.Fault;
import tunnel.cpu.x86.Mode;
import tunnel.cpu.x86.Registers;
import tunnel.cpu.x86.Segment;
import tunnel.cpu.x86.Variable;
import tunnel.cpu.x86.Width;

/** The global and local descriptor tables, and the checks with which segments are loaded. */
public record DescriptorTables(Core core) {
  private static final int LOCAL = 4;
  private static final int BYTES = 8;

  static boolean isNull(int selector) {
    return (selector & 0xFFFC) == 0;
  }

  /** Loads any segment register but CS. */
  public void load(Segment segment, int selector) {
    load(segment, selector, PROTECTION);
  }

  /** LLDT. */
  public void loadLocalTable(int selector) {
    loadLocalTable(selector, PROTECTION, NOT_PRESENT);
  }

  /** LTR. */
  public void loadTask(int selector) {
    Descriptor task = system(selector, Descriptor.TASK, PROTECTION, NOT_PRESENT);
    setBusy(selector, true);
    core.system().task().load(selector, task);
  }

  /** For LAR, LSL, VERR and VERW: the descriptor, or the null one if the program may not see it. */
  public Descriptor visible(int selector) {
    Descriptor found = exists(selector) ? read(selector, PROTECTION) : Descriptor.NULL;
    return found.isVisible(core.registers().privilege(), selector) ? found : Descriptor.NULL;
  }

  /** A segment's base, with no side effect. It is 0 for a bad selector. */
  public int peekBase(int selector) {
    return exists(selector)
        ? new Descriptor(peek(address(selector)), peek(address(selector) + 4)).base()
        : 0;
  }

  void load(Segment segment, int selector, int vector) {
    int privilege = core.registers().privilege();
    Descriptor descriptor =
        segment == Segment.SS
            ? stack(selector, privilege, vector)
            : data(selector, privilege, vector);
    core.registers().segment(segment).load(selector, descriptor);
  }

  void loadLocalTable(int selector, int vector, int absentVector) {
    Descriptor table =
        isNull(selector)
            ? Descriptor.NULL
            : system(selector, Descriptor.LOCAL_TABLE, vector, absentVector);
    core.system().localTable().load(selector, table);
  }

  /** Throws a fault with this vector if the selector is null or beyond its table. */
  @OutOfLine
  Descriptor read(int selector, int vector) {
    require(exists(selector), vector, selector);
    return readAt(address(selector));
  }

  /** The 286 has only three of the four words, and none of the 386's types. */
  Descriptor readAt(int linear) {
    int low = core.memory().readLinear(linear, Width.DWORD, false);
    var found = new Descriptor(low, core.memory().readLinear(linear + 4, Width.DWORD, false));
    if (core.model().isAtLeast(CpuModel.I386)) {
      return found;
    }
    return found.isSegment() || found.width() == Width.WORD
        ? new Descriptor(low, found.high() & 0xFFFF)
        : Descriptor.NULL;
  }

  /** A task or a local table, which only the global table may hold. */
  Descriptor system(int selector, int type, int vector, int absentVector) {
    require((selector & LOCAL) == 0, vector, selector);
    Descriptor found = read(selector, vector);
    require(found.is(type), vector, selector);
    require(found.isPresent(), absentVector, selector);
    return found;
  }

  Descriptor stack(int selector, int privilege, int vector) {
    Descriptor found = read(selector, vector);
    require(
        found.isWritable() && (selector & 3) == privilege && found.privilege() == privilege,
        vector,
        selector);
    require(found.isPresent(), STACK, selector);
    return accessed(selector, found);
  }

  /** Code that is to run at its selector's privilege, as after a return or a task switch. */
  Descriptor code(int selector, int vector) {
    Descriptor found = read(selector, vector);
    require(runsAt(found, selector & 3), vector, selector);
    return present(selector, found);
  }

  /** The code that a gate leads to, which may be more privileged than its caller. */
  Descriptor codeBehind(Descriptor gate) {
    int selector = gate.gateSelector();
    Descriptor found = read(selector, PROTECTION);
    require(
        found.isCode() && found.privilege() <= core.registers().privilege(), PROTECTION, selector);
    return present(selector, found);
  }

  Descriptor present(int selector, Descriptor segment) {
    require(segment.isPresent(), NOT_PRESENT, selector);
    return accessed(selector, segment);
  }

  void setBusy(int selector, boolean busy) {
    int rights = core.memory().readLinear(address(selector) + 5, Width.BYTE, false) << 8;
    writeRights(selector, busy ? rights | Descriptor.BUSY : rights & ~Descriptor.BUSY);
  }

  /** Ends a transfer, whose checks have all passed. */
  void enter(int selector, Descriptor code, int privilege, int offset) {
    Registers registers = core.registers();
    registers.setMode(Mode.PROTECTED, privilege);
    registers.segment(Segment.CS).load(selector & ~3 | privilege, code);
    registers.setIp(offset);
  }

  static boolean runsAt(Descriptor code, int privilege) {
    return code.isConforming()
        ? code.privilege() <= privilege
        : code.isCode() && code.privilege() == privilege;
  }

  static void require(boolean condition, int vector, int selector) {
    if (!condition) {
      throw Fault.ofSelector(vector, selector);
    }
  }

  static void requireWithin(Descriptor code, int offset) {
    if (!code.covers(offset, 1)) {
      throw Fault.protection("a jump beyond the end of its code");
    }
  }

  private Descriptor data(int selector, int privilege, int vector) {
    if (isNull(selector)) {
      return Descriptor.NULL;
    }
    Descriptor found = read(selector, vector);
    require(found.isReadable() && found.isVisible(privilege, selector), vector, selector);
    return present(selector, found);
  }

  private Descriptor accessed(int selector, Descriptor segment) {
    if ((segment.high() & Descriptor.ACCESSED) == 0) {
      writeRights(selector, segment.high() | Descriptor.ACCESSED);
    }
    return segment;
  }

  private void writeRights(int selector, int high) {
    core.memory().writeLinear(address(selector) + 5, Width.BYTE, high >> 8, false);
  }

  private boolean exists(int selector) {
    int offset = selector & 0xFFFF & -BYTES;
    return (selector & LOCAL) == 0
        ? offset != 0 && offset + BYTES - 1 <= core.system().globalTable().limit().value
        : core.system().localTable().descriptor().covers(offset, BYTES);
  }

  private int address(int selector) {
    Variable base =
        (selector & LOCAL) == 0
            ? core.system().globalTable().base()
            : core.system().localTable().base();
    return base.value + (selector & 0xFFFF & -BYTES);
  }

  private int peek(int linear) {
    return core.pages().peek(core.paging().peek(linear), Width.DWORD);
  }
}
