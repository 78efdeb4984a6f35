package tunnel.cpu.x86.jvm;

import static org.objectweb.asm.Opcodes.*;
import static tunnel.cpu.x86.micro.Primitive.*;

import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.commons.InstructionAdapter;
import tunnel.core.OutOfLine;
import tunnel.core.time.Clock;
import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.ExecutionState;
import tunnel.cpu.x86.Flags;
import tunnel.cpu.x86.SegmentRegister;
import tunnel.cpu.x86.SegmentedMemory;
import tunnel.cpu.x86.Variable;
import tunnel.cpu.x86.Width;
import tunnel.cpu.x86.code.RegionPlan;
import tunnel.cpu.x86.micro.Formula;
import tunnel.cpu.x86.micro.MicroOp;
import tunnel.cpu.x86.micro.Procedure;

/** Writes micro-operations as bytecode that does what the interpreter would. */
final class MicroOpWriter {
  private final RegionClass file;
  private final InstructionAdapter code;
  private final Locals locals;
  private final Core core;
  private final AccessWriter accesses;
  private final RegionPlan plan;

  /** The way out of the region. */
  private final Label left;

  MicroOpWriter(
      RegionClass file,
      Locals locals,
      Core core,
      AccessWriter accesses,
      RegionPlan plan,
      Label left) {
    this.file = file;
    this.code = file.code();
    this.locals = locals;
    this.core = core;
    this.accesses = accesses;
    this.plan = plan;
    this.left = left;
  }

  void write(List<MicroOp> ops) {
    for (Section section : Section.of(ops)) {
      if (section.isSubroutine()) {
        locals.hand(section.inputs());
        file.callSubroutine(leftEarly -> inSubroutine(leftEarly).writeInPlace(section.ops()));
        locals.take(section.outputs());
        code.ifne(left);
      } else {
        writeInPlace(section.ops());
      }
    }
  }

  private MicroOpWriter inSubroutine(Label leftEarly) {
    var none = new Locals(file);
    return new MicroOpWriter(file, none, core, accesses.forSubroutine(none), plan, leftEarly);
  }

  @OutOfLine
  private void writeInPlace(List<MicroOp> ops) {
    for (MicroOp op : ops) {
      if (op.kind() <= IS_LESS) {
        writeArithmetic(op);
      } else if (!op.reachesOutside()) {
        writeCall(op);
      } else if (op.kind() <= STORE) {
        locals.save(RegionPlan.temporariesAt(op, true));
        accesses.write(op);
      } else if (op.kind() >= RUN && op.c() != Variable.ONE) {
        writeConditional(op);
      } else if (op.kind() == TRANSFER) {
        leaveBefore(op);
        locals.mark(new Label());
      } else {
        perform(op);
      }
      if (op.target() != null) {
        assign(op);
      }
    }
  }

  @OutOfLine
  private void writeArithmetic(MicroOp op) {
    locals.push(op.a());
    if (op.kind() == SHIFT_RIGHT_SIGNED) {
      file.apply(ISHL, -op.width().bits() & 31);
      file.apply(ISHR, -op.width().bits() & 31);
    }
    switch (op.kind()) {
      case MULTIPLY_ADD -> {
        apply(IMUL, op.b());
        apply(IADD, op.c());
      }
      case AND -> apply(IAND, op.b());
      case OR -> apply(IOR, op.b());
      case XOR -> apply(IXOR, op.b());
      case SHIFT_LEFT -> apply(ISHL, op.b());
      case SHIFT_RIGHT -> apply(IUSHR, op.b());
      case SHIFT_RIGHT_SIGNED -> apply(ISHR, op.b());
      default -> {
        locals.push(op.b());
        file.call(Helpers.class, op.kind() == IS_BELOW ? "isBelow" : "isLess");
      }
    }
  }

  @OutOfLine
  private void writeCall(MicroOp op) {
    switch (op.kind()) {
      case CARRY -> callFlags("carry", op);
      case ZERO -> callFlags("zero", op);
      case SIGN -> callFlags("sign", op);
      case OVERFLOW -> callFlags("overflow", op);
      case PARITY -> callFlags("parity", op);
      case LESS -> callFlags("less", op);
      case LESS_OR_EQUAL -> callFlags("lessOrEqual", op);
      case BELOW_OR_EQUAL -> callFlags("belowOrEqual", op);
      case SET_FOR_SUM -> callFlags("setForSum", op, op.a(), op.b(), op.c());
      case SET_FOR_DIFFERENCE -> callFlags("setForDifference", op, op.a(), op.b(), op.c());
      case SET_FOR_INCREMENT -> callFlags("setForIncrement", op, op.a());
      case SET_FOR_DECREMENT -> callFlags("setForDecrement", op, op.a());
      case SET_FOR_LOGIC -> callFlags("setForLogic", op, op.a(), op.b());
      case FORMULA -> call(op.formula(), Formula.class, "apply", null, op.a(), op.b(), op.c());
      case PROCEDURE -> call(op.procedure(), Procedure.class, "run", null, op.a(), op.b());
      case READ_CODE -> accesses.readCode(op);
      case PEEK -> {
        file.push(core.memory(), SegmentedMemory.class);
        file.push(op.address().register(), SegmentRegister.class);
        accesses.pushOffset(op);
        file.push(op.width(), Width.class);
        file.call(SegmentedMemory.class, "peek");
      }
      case DELAY -> {
        file.push(core.clock(), Clock.class);
        locals.push(op.a());
        code.visitInsn(I2L);
        file.call(Clock.class, "execute");
      }
      case WAIT_FOR_FPU -> {
        file.push(core.activity(), ExecutionState.class);
        file.push(core.clock(), Clock.class);
        locals.push(op.b());
        locals.push(op.a());
        file.call(ExecutionState.class, "occupyFpu");
      }
      default -> throw new IllegalArgumentException("a block has no primitive " + op.kind());
    }
  }

  private void writeConditional(MicroOp op) {
    var skipped = new Label();
    locals.push(op.c());
    code.ifeq(skipped);
    if (op.kind() == TRANSFER) {
      leaveBefore(op);
    } else {
      write(plan.settleFlags());
      perform(op);
    }
    locals.mark(skipped);
  }

  /** The region would end there anyway, so the interpreter performs it. */
  private void leaveBefore(MicroOp op) {
    locals.save(RegionPlan.temporariesAt(op, false));
    accesses.push(op);
    accesses.call("leaveBefore");
    code.goTo(left);
  }

  /** A port or a procedure may look at anything, and a procedure may change anything. */
  private void perform(MicroOp op) {
    locals.save(RegionPlan.temporariesAt(op, true));
    locals.saveRegisters();
    Access access = accesses.push(op);
    locals.push(op.a());
    locals.push(op.b());
    accesses.call("perform");
    if (op.target() == null) {
      code.pop();
    }
    if (op.kind() == RUN) {
      locals.loadRegisters();
    }
    file.push(access, Access.class);
    accesses.call("leaveIfTold");
  }

  private void callFlags(String name, MicroOp op, Variable... arguments) {
    call(core.flags(), Flags.class, name, op.width(), arguments);
  }

  /** The width, unless it is null, is the last argument. */
  private <T> void call(
      T receiver, Class<T> type, String name, Width width, Variable... arguments) {
    file.push(receiver, type);
    for (Variable argument : arguments) {
      locals.push(argument);
    }
    if (width != null) {
      file.push(width, Width.class);
    }
    file.call(type, name);
  }

  /** Takes the operation's result from the stack. */
  private void assign(MicroOp op) {
    file.apply(IAND, op.mask());
    if (op.keep() != 0) {
      locals.push(op.target());
      file.apply(IAND, op.keep());
      code.visitInsn(IOR);
    }
    locals.assign(op.target());
  }

  private void apply(int opcode, Variable operand) {
    if (operand.isConstant()) {
      file.apply(opcode, operand.value);
    } else {
      locals.push(operand);
      code.visitInsn(opcode);
    }
  }
}
