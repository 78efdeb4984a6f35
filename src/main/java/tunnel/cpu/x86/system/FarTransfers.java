package tunnel.cpu.x86.system;

import static tunnel.cpu.x86.Fault.NOT_PRESENT;
import static tunnel.cpu.x86.Fault.PROTECTION;
import static tunnel.cpu.x86.system.DescriptorTables.require;
import static tunnel.cpu.x86.system.DescriptorTables.requireWithin;
import static tunnel.cpu.x86.system.DescriptorTables.runsAt;

import java.util.List;
import tunnel.core.OutOfLine;
import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.Descriptor;
import tunnel.cpu.x86.Flags;
import tunnel.cpu.x86.Mode;
import tunnel.cpu.x86.Register;
import tunnel.cpu.x86.Registers;
import tunnel.cpu.x86.Segment;
import tunnel.cpu.x86.SegmentRegister;
import tunnel.cpu.x86.SystemEvent;
import tunnel.cpu.x86.Width;

/** Far jumps, calls and returns, and IRET, anywhere but in plain real mode. */
public final class FarTransfers {
  private static final List<Segment> DATA_SEGMENTS =
      List.of(Segment.ES, Segment.DS, Segment.FS, Segment.GS);

  private final Core core;
  private final Registers registers;
  private final DescriptorTables tables;

  /** The instruction's operand size. */
  private final Width width;

  private final int nextOffset;

  public FarTransfers(Core core, Width width, int nextOffset) {
    this.core = core;
    this.registers = core.registers();
    this.tables = new DescriptorTables(core);
    this.width = width;
    this.nextOffset = nextOffset;
  }

  public void jumpOrCall(int selector, int offset, boolean isCall) {
    if (registers.mode() != Mode.PROTECTED) {
      enterReal(pushReturn(StackCursor.of(core), width, isCall), selector, offset);
      return;
    }
    int privilege = registers.privilege();
    Descriptor target = tables.read(selector, PROTECTION);
    if (target.isSegment()) {
      require(
          runsAt(target, privilege) && target.isVisible(privilege, selector), PROTECTION, selector);
      tables.present(selector, target);
      enter(pushReturn(StackCursor.of(core), width, isCall), selector, target, privilege, offset);
      return;
    }
    boolean isGate = target.is(Descriptor.CALL_GATE) || target.is(Descriptor.TASK_GATE);
    require(
        (isGate || target.is(Descriptor.TASK)) && target.isVisible(privilege, selector),
        PROTECTION,
        selector);
    require(target.isPresent(), NOT_PRESENT, selector);
    if (target.is(Descriptor.CALL_GATE)) {
      passGate(target, isCall);
    } else {
      new TaskSwitch(core)
          .run(
              isGate ? target.gateSelector() : selector,
              isCall ? TaskSwitch.Kind.CALL : TaskSwitch.Kind.JUMP,
              nextOffset);
    }
  }

  public void returnFar(int argumentBytes) {
    StackCursor stack = StackCursor.of(core);
    int offset = stack.pop(width);
    int selector = stack.popSelector(width);
    stack.skip(argumentBytes);
    if (registers.mode() == Mode.PROTECTED) {
      returnTo(stack, selector, offset, argumentBytes, SystemEvent.OUTER_RETURN);
    } else {
      enterReal(stack, selector, offset);
    }
  }

  public void returnFromInterrupt() {
    Privilege.checkVirtualFlags(core);
    boolean isProtected = registers.mode() == Mode.PROTECTED;
    if (isProtected && (core.flags().get() & Flags.NESTED_TASK) != 0) {
      int link = core.memory().readLinear(core.system().task().base().value, Width.WORD, false);
      new TaskSwitch(core).run(link, TaskSwitch.Kind.RETURN, nextOffset);
      return;
    }
    StackCursor stack = StackCursor.of(core);
    int offset = stack.pop(width);
    int selector = stack.popSelector(width);
    int popped = stack.pop(width);
    int flags = Privilege.flagsAfterLoading(core, popped, width);
    if (!isProtected) {
      enterReal(stack, selector, offset);
    } else if ((popped & Flags.VIRTUAL) != 0 && registers.privilege() == 0) {
      returnToVirtual(stack, selector, offset);
    } else {
      returnTo(stack, selector, offset, 0, SystemEvent.OUTER_IRET);
    }
    core.flags().set(flags);
    core.system().debug().loadResume(popped);
  }

  private void passGate(Descriptor gate, boolean isCall) {
    int privilege = registers.privilege();
    Descriptor code = tables.codeBehind(gate);
    StackCursor stack = StackCursor.of(core);
    if (!runsAt(code, privilege)) {
      require(isCall, PROTECTION, gate.gateSelector());
      privilege = code.privilege();
      stack = innerStack(stack, gate, privilege);
    }
    enter(
        pushReturn(stack, gate.width(), isCall),
        gate.gateSelector(),
        code,
        privilege,
        gate.gateOffset());
    core.events().pay(SystemEvent.CALL_GATE);
  }

  private StackCursor innerStack(StackCursor outer, Descriptor gate, int privilege) {
    StackCursor inner = StackCursor.inner(core, privilege);
    inner.push(gate.width(), registers.get(Segment.SS));
    inner.push(gate.width(), registers.get(Register.ESP));
    int[] parameters = new int[gate.gateParameters()];
    for (int i = parameters.length - 1; i >= 0; i--) {
      parameters[i] = outer.pop(gate.width());
    }
    for (int parameter : parameters) {
      inner.push(gate.width(), parameter);
      core.events().pay(SystemEvent.PARAMETER);
    }
    if (parameters.length > 0) {
      core.events().pay(SystemEvent.ANY_PARAMETERS);
    }
    core.events().pay(SystemEvent.INNER_CALL);
    return inner;
  }

  @OutOfLine
  private void returnTo(
      StackCursor stack, int selector, int offset, int argumentBytes, SystemEvent ifOuter) {
    int privilege = selector & 3;
    require(privilege >= registers.privilege(), PROTECTION, selector);
    Descriptor code = tables.code(selector, PROTECTION);
    if (privilege == registers.privilege()) {
      enter(stack, selector, code, privilege, offset);
      return;
    }
    int pointer = stack.pop(width);
    StackCursor outer =
        StackCursor.other(core, stack.popSelector(width), pointer, privilege, PROTECTION);
    outer.skip(argumentBytes);
    enter(outer, selector, code, privilege, offset);
    for (Segment name : DATA_SEGMENTS) {
      SegmentRegister segment = registers.segment(name);
      if (!segment.descriptor().isVisible(privilege, 0)) {
        segment.load(0, Descriptor.NULL);
      }
    }
    core.events().pay(ifOuter);
  }

  private void returnToVirtual(StackCursor stack, int selector, int offset) {
    int pointer = stack.pop(width);
    int stackSegment = stack.popSelector(width);
    int[] data = new int[DATA_SEGMENTS.size()];
    for (int i = 0; i < data.length; i++) {
      data[i] = stack.popSelector(width);
    }
    registers.setMode(Mode.VIRTUAL, 3);
    for (int i = 0; i < data.length; i++) {
      loadVirtual(registers, DATA_SEGMENTS.get(i), data[i]);
    }
    loadVirtual(registers, Segment.SS, stackSegment);
    loadVirtual(registers, Segment.CS, selector);
    registers.set(Register.ESP, pointer);
    registers.setIp(offset & 0xFFFF);
    core.events().pay(SystemEvent.VIRTUAL_IRET);
  }

  static void loadVirtual(Registers registers, Segment segment, int value) {
    registers.segment(segment).load(value, Descriptor.REAL);
    registers.set(segment, value);
  }

  private StackCursor pushReturn(StackCursor stack, Width size, boolean isCall) {
    if (isCall) {
      stack.push(size, registers.get(Segment.CS));
      stack.push(size, nextOffset);
    }
    return stack;
  }

  @OutOfLine
  private void enter(StackCursor stack, int selector, Descriptor code, int privilege, int offset) {
    requireWithin(code, offset);
    stack.commit();
    tables.enter(selector, code, privilege, offset);
  }

  private void enterReal(StackCursor stack, int segment, int offset) {
    requireWithin(Descriptor.REAL, offset);
    stack.commit();
    registers.set(Segment.CS, segment);
    registers.setIp(offset);
  }
}
