package tunnel.cpu.x86;

import java.util.Arrays;
import java.util.Locale;
import tunnel.core.OutOfLine;

/** The processor's visible state. It outlives a change of processor model. */
public final class Registers {
  private final Variable[] general = bank(8);

  private final SegmentRegister[] segments = new SegmentRegister[Segment.values().length];

  private final Flags flags = new Flags();
  private final SystemRegisters system = new SystemRegisters();
  private final CodeContexts contexts = new CodeContexts();
  private final SegmentRegister code;
  private Mode mode = Mode.REAL;
  private int privilege;
  private long position;

  Registers() {
    Arrays.setAll(segments, number -> new SegmentRegister(number == Segment.SS.ordinal()));
    code = segment(Segment.CS);
  }

  /** The 32-bit register of which this one is a part. */
  public Variable whole(Register register) {
    return general[register.number()];
  }

  public SegmentRegister segment(Segment segment) {
    return segments[segment.ordinal()];
  }

  public int get(Register register) {
    return whole(register).value >>> register.shift() & register.width().mask();
  }

  public void set(Register register, int value) {
    Variable whole = whole(register);
    int mask = register.width().mask() << register.shift();
    whole.value = whole.value & ~mask | value << register.shift() & mask;
  }

  public int get(Segment segment) {
    return segment(segment).selector().value;
  }

  /** Loads a segment register as real mode does. */
  public void set(Segment segment, int value) {
    segment(segment).selector().value = value & 0xFFFF;
    segment(segment).base().value = (value & 0xFFFF) << 4;
    if (segment == Segment.CS) {
      code.describe(Descriptor.REAL);
      setIp(ip());
    }
  }

  /** The linear address of an offset in a segment. */
  public int linear(Segment segment, int offset) {
    return segment(segment).base().value + offset;
  }

  public int ip() {
    return Position.ip(position);
  }

  /** Jumps, into whatever context the other registers now make. */
  public void setIp(int value) {
    position = Position.jumpTo(context(), value);
  }

  /** Where a jump leads that stays in the context, or in plain real mode has loaded CS. */
  public long jumpTarget(int offset) {
    return Position.jumpTo(
        Position.isPlainReal(position) ? code.selector().value : Position.context(position),
        offset);
  }

  /** Whether an instruction has changed the context, so that {@link #setIp} must follow. */
  public boolean hasLeftContext() {
    return context() != Position.context(position);
  }

  /** The linear address at which the code segment of a position starts. */
  public int codeBase(long at) {
    int context = Position.context(at);
    return Position.isPlainReal(at)
        ? context << 4
        : contexts.get(context - Position.FIRST_NUMBERED).base();
  }

  /** CS:IP as programmers write it: {@code 0192:0100}. */
  public String location() {
    return hex(get(Segment.CS), 4) + ":" + hex(ip(), 2 * codeWidth().bytes());
  }

  /** A program may fault a million times a second, which is too often for a format string. */
  static String hex(int value, int fewestDigits) {
    String digits = Integer.toHexString(value).toUpperCase(Locale.ROOT);
    return "0".repeat(Math.max(0, fewestDigits - digits.length())) + digits;
  }

  public Mode mode() {
    return mode;
  }

  /** From 0, the most, to 3. */
  public int privilege() {
    return privilege;
  }

  /** The segment registers and EIP are the caller's to load. */
  public void setMode(Mode newMode, int newPrivilege) {
    mode = newMode;
    privilege = newPrivilege;
    system.tlb().setUser(privilege == 3);
  }

  public boolean isPlainReal() {
    return Position.isPlainReal(position);
  }

  /** The size of operands and addresses that have no prefix. */
  public Width codeWidth() {
    return code.descriptor().isBig() ? Width.DWORD : Width.WORD;
  }

  /** That of SP or ESP. */
  public Width stackWidth() {
    return segment(Segment.SS).descriptor().isBig() ? Width.DWORD : Width.WORD;
  }

  /** With RF and the bit for virtual 8086 mode, as interrupts and task switches save it. */
  public int allFlags() {
    return flags.get()
        | (mode == Mode.VIRTUAL ? Flags.VIRTUAL : 0)
        | (system.debug().isResuming() ? Flags.RESUME : 0);
  }

  public SystemRegisters system() {
    return system;
  }

  /** Loads CR0, which may switch between real and protected mode. */
  public void setStatus(int value) {
    int changed = system.status() ^ value;
    system.control(0).value = value;
    if ((changed & SystemRegisters.PAGING) != 0) {
      system.tlb().flush();
    } else if ((changed & SystemRegisters.WRITE_PROTECT) != 0) {
      system.tlb().clearIndex();
    }
    if ((changed & SystemRegisters.PROTECTION) != 0) {
      setMode(system.has(SystemRegisters.PROTECTION) ? Mode.PROTECTED : Mode.REAL, 0);
      flags.setProtected(mode != Mode.REAL);
    }
    for (SegmentRegister segment : segments) {
      if (mode == Mode.REAL) {
        segment.describe(segment.descriptor().inRealMode());
      }
      segment.setDirect(
          !system.debug().isArmed()
              && !(mode != Mode.REAL && system.has(SystemRegisters.ALIGNMENT)));
    }
  }

  /** Back to real mode, as at power-on, but for CS:IP. */
  void reset() {
    system.debug().reset();
    setStatus(SystemRegisters.EXTENSION_TYPE);
    system.resetTables();
    flags.set(0);
    for (SegmentRegister segment : segments) {
      segment.load(0, Descriptor.REAL);
    }
    setIp(0);
  }

  public boolean needsNewNumbers() {
    return contexts.isNearlyFull();
  }

  /** Forgets the contexts. No translated code may be used afterwards. */
  void renumber() {
    contexts.clear();
    setIp(ip());
  }

  /** See {@link Position}. */
  public long position() {
    return position;
  }

  /** Moves within the present code segment. */
  public void moveTo(long newPosition) {
    position = newPosition;
  }

  public Flags flags() {
    return flags;
  }

  /** Copies the general and segment registers, EAX first. Returns how many they are. */
  int copyTo(int[] into) {
    for (int i = 0; i < general.length; i++) {
      into[i] = general[i].value;
    }
    for (int i = 0; i < segments.length; i++) {
      into[general.length + i] = segments[i].base().value;
    }
    return general.length + segments.length;
  }

  @OutOfLine
  private int context() {
    int selector = code.selector().value;
    int state =
        system.statusForCode()
            | mode.ordinal() << 8
            | privilege << 10
            | (codeWidth() == Width.DWORD ? 1 << 12 : 0)
            | (stackWidth() == Width.DWORD ? 1 << 13 : 0)
            | (system.debug().isArmed() ? 1 << 14 : 0);
    if (state == 0 && code.base().value == selector << 4) {
      return selector;
    }
    var context =
        new CodeContexts.Context(selector, code.base().value, code.descriptor().limit(), state);
    return Position.FIRST_NUMBERED + contexts.numberOf(context);
  }

  static Variable[] bank(int size) {
    Variable[] bank = new Variable[size];
    Arrays.setAll(bank, number -> Variable.register(0));
    return bank;
  }
}
