package tunnel.cpu.x86.wasm;

import static tunnel.cpu.x86.micro.Primitive.*;

import java.util.ArrayList;
import java.util.List;
import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.Flags;
import tunnel.cpu.x86.Variable;
import tunnel.cpu.x86.code.DirectAccess;
import tunnel.cpu.x86.code.RegionPlan;
import tunnel.cpu.x86.micro.MicroOp;

/** Writes micro-operations as WebAssembly that does what the interpreter would. */
final class OpWriter {
  private final Code code;
  private final Locals locals;
  private final RegionPlan plan;
  private final Variable direction;
  private final DirectAccess direct;
  private final ShortcutWriter shortcuts;

  // The locals that hold an access's offset, and what it has read.
  private final int offset;
  private final int result;

  /** The way out of the region, which saves the registers and the flags. */
  private final Code.Label left;

  private final List<MicroOp> numbered = new ArrayList<>();

  OpWriter(
      Code code, Locals locals, RegionPlan plan, Core core, DirectAccess direct, Code.Label left) {
    this.code = code;
    this.locals = locals;
    this.plan = plan;
    this.direction = core.flags().direction();
    this.direct = direct;
    this.shortcuts = new ShortcutWriter(code, locals, plan, direct);
    this.offset = code.newLocal();
    this.result = code.newLocal();
    this.left = left;
  }

  /** By the numbers that the code gives to the core. */
  MicroOp[] numberedOps() {
    return numbered.toArray(new MicroOp[0]);
  }

  void enter() {
    shortcuts.askQueue();
  }

  void write(List<MicroOp> ops) {
    for (MicroOp op : ops) {
      if (plan.settleFlags().stream().anyMatch(each -> each == op)) {
        settle(op);
      } else {
        write(op);
      }
    }
  }

  void settleFlags() {
    plan.settleFlags().forEach(this::settle);
  }

  private void settle(MicroOp op) {
    locals.push(op.c()).beginIf();
    write(op);
    code.end();
  }

  private void write(MicroOp op) {
    if (op.kind() <= IS_LESS) {
      writeArithmetic(op);
    } else if (op.kind() > STORE) {
      writePerformed(op);
    } else if (op.reachesOutside()) {
      writeAccess(op);
    } else {
      writeCall(op);
    }
    if (op.target() != null) {
      if (op.reachesOutside()) {
        code.get(result).apply(Code.AND, op.width().mask());
      }
      assign(op);
    }
    if (op.kind() == PROCEDURE && op.flagsRead() == Flags.ALL_PARTS) {
      locals.load(direction);
    }
  }

  private void writeArithmetic(MicroOp op) {
    locals.push(op.a());
    if (op.kind() == SHIFT_RIGHT_SIGNED) {
      int unused = -op.width().bits() & 31;
      code.apply(Code.SHIFT_LEFT, unused).apply(Code.SHIFT_RIGHT_SIGNED, unused);
    }
    switch (op.kind()) {
      case MULTIPLY_ADD -> {
        apply(Code.MULTIPLY, op.b());
        apply(Code.ADD, op.c());
      }
      case AND -> apply(Code.AND, op.b());
      case OR -> apply(Code.OR, op.b());
      case XOR -> apply(Code.XOR, op.b());
      case SHIFT_LEFT -> apply(Code.SHIFT_LEFT, op.b());
      case SHIFT_RIGHT -> apply(Code.SHIFT_RIGHT, op.b());
      case SHIFT_RIGHT_SIGNED -> apply(Code.SHIFT_RIGHT_SIGNED, op.b());
      default -> locals.push(op.b()).op(op.kind() == IS_BELOW ? Code.BELOW : Code.LESS);
    }
  }

  private void writeCall(MicroOp op) {
    if (op.kind() >= CARRY && op.kind() <= BELOW_OR_EQUAL) {
      code.constant(op.kind()).call(Call.TEST);
      return;
    }
    switch (op.kind()) {
      case SET_FOR_SUM -> setFlags(Call.SET_FOR_SUM, op);
      case SET_FOR_DIFFERENCE -> setFlags(Call.SET_FOR_DIFFERENCE, op);
      case SET_FOR_INCREMENT -> setFlags(Call.SET_FOR_INCREMENT, op);
      case SET_FOR_DECREMENT -> setFlags(Call.SET_FOR_DECREMENT, op);
      case SET_FOR_LOGIC -> setFlags(Call.SET_FOR_LOGIC, op);
      case FORMULA -> call(Call.FORMULA, op, op.a(), op.b(), op.c());
      case PROCEDURE -> call(Call.PROCEDURE, op, op.a(), op.b());
      case READ_CODE -> readCode(op);
      case PEEK -> {
        code.constant(number(op));
        pushOffset(op).call(Call.PEEK);
      }
      case DELAY -> locals.push(op.a()).call(Call.DELAY);
      case WAIT_FOR_FPU -> {
        locals.push(op.b());
        locals.push(op.a()).call(Call.WAIT_FOR_FPU);
      }
      default -> throw new IllegalArgumentException("a block has no primitive " + op.kind());
    }
  }

  private void readCode(MicroOp op) {
    Code.Label done = code.beginBlock();
    Code.Label refused = code.beginBlock();
    shortcuts.readCode(op, refused).apply(Code.AND, op.width().mask()).set(result).branch(done);
    code.end();
    call(Call.READ_CODE, op, op.a());
    code.set(result);
    shortcuts.askQueue();
    code.end();
    code.get(result);
  }

  /** The bus looks at neither flags nor general registers, so they can stay where they are. */
  private void writeAccess(MicroOp op) {
    if (op.kind() == LOAD || op.kind() == STORE) {
      pushOffset(op).set(offset);
      shortcuts.findLinear(op, offset);
    }
    Code.Label done = code.beginBlock();
    if (op.kind() == FETCH) {
      writeFetch(op, done);
    } else if (op.kind() == CHECK_PAGE) {
      shortcuts.checkPage(op, code.beginBlock());
      code.branch(done);
      code.end();
      call(Call.CHECK_PAGE, op);
    } else if (op.kind() == LOAD) {
      writeLoad(op, done);
    } else {
      writeStore(op);
    }
    code.set(Code.LONG_LOCAL);
    if (op.kind() == STORE) {
      shortcuts.noteStore();
    }
    leaveIfTold(op);
    code.end();
  }

  // Each of these branches to the label when it is done, or else pushes the core's answer.

  private void writeFetch(MicroOp op, Code.Label done) {
    if (direct.cache().exists()) {
      shortcuts.fetch(op, done, code.beginBlock());
      code.branch(done);
      code.end();
    }
    call(Call.FETCH, op);
  }

  private void writeLoad(MicroOp op, Code.Label done) {
    if (!direct.cache().exists()) {
      code.constant(number(op));
      shortcuts.pushLinear().call(Call.LOAD);
      return;
    }
    shortcuts.findIndex(op, offset);
    Code.Label unfinished = code.beginBlock();
    Code.Label ready = code.beginBlock();
    if (plan.isLocal(op)) {
      shortcuts.wasUsedLast().branchIf(ready);
    }
    shortcuts.hit(code.beginBlock()).branch(ready);
    code.end();
    shortcuts.pushIndex().constant(op.site().clocksBefore()).constant(op.site().blockClocks());
    code.call(Call.TRY_READ).tee(result).branchIf(unfinished);
    code.end();
    shortcuts.read(op).set(result).branch(done);
    code.end();
    code.get(result).constant(number(op));
    shortcuts.pushIndexAndLinear().call(Call.FINISH_LOAD);
  }

  private void writeStore(MicroOp op) {
    if (!direct.cache().exists() || direct.runsOnDevice(op)) {
      code.constant(number(op));
      shortcuts.pushLinear();
      locals.push(op.c()).call(Call.STORE);
      return;
    }
    shortcuts.findIndex(op, offset);
    code.constant(number(op));
    shortcuts.pushIndexAndLinear();
    locals.push(op.c()).constant(op.width().mask()).constant(op.site().clocksBefore());
    code.constant(op.site().queueStart());
    code.constant(op.site().blockClocks()).call(Call.STORE_DIRECTLY);
  }

  /** A port or a procedure may look at anything, and a procedure may change anything. */
  private void writePerformed(MicroOp op) {
    boolean isProcedure = op.kind() >= RUN;
    if (isProcedure) {
      locals.push(op.c()).beginIf();
    }
    if (op.kind() == TRANSFER) {
      // The region would end there anyway, so the interpreter performs it.
      call(Call.LEAVE_BEFORE, op);
      RegionPlan.temporariesAt(op, false).forEach(locals::save);
      code.branch(left);
    } else {
      settleFlags();
      locals.saveRegisters();
      call(Call.PERFORM, op, op.a(), op.b());
      code.set(Code.LONG_LOCAL);
      shortcuts.askQueue();
      if (isProcedure) {
        locals.loadRegisters();
      }
      leaveIfTold(op);
    }
    if (isProcedure) {
      code.end();
    }
  }

  /** Otherwise takes the result from the core's answer in the long local. */
  private void leaveIfTold(MicroOp op) {
    code.get(Code.LONG_LOCAL).longConstant(0).op(Code.LONG_LESS).beginIf();
    RegionPlan.temporariesAt(op, true).forEach(locals::save);
    code.branch(left);
    code.end();
    if (op.target() != null) {
      code.get(Code.LONG_LOCAL).op(Code.LONG_TO_INT).set(result);
    }
  }

  private void setFlags(Call call, MicroOp op) {
    code.constant(op.width().bytes());
    List.of(op.a(), op.b(), op.c()).subList(0, call.parameters - 1).forEach(locals::push);
    code.call(call);
  }

  private void call(Call call, MicroOp op, Variable... arguments) {
    code.constant(number(op));
    for (Variable argument : arguments) {
      locals.push(argument);
    }
    code.call(call);
  }

  private Code pushOffset(MicroOp op) {
    locals.push(op.a());
    apply(Code.ADD, op.b());
    return code.apply(Code.ADD, op.address().displacement()).apply(Code.AND, op.address().mask());
  }

  private int number(MicroOp op) {
    if (numbered.isEmpty() || numbered.get(numbered.size() - 1) != op) {
      numbered.add(op);
    }
    return numbered.size() - 1;
  }

  /** Takes the operation's result from the stack. */
  private void assign(MicroOp op) {
    code.apply(Code.AND, op.mask());
    if (op.keep() != 0) {
      locals.push(op.target()).apply(Code.AND, op.keep()).op(Code.OR);
    }
    locals.assign(op.target());
  }

  private void apply(int opcode, Variable operand) {
    if (operand.isConstant()) {
      code.apply(opcode, operand.value);
    } else {
      locals.push(operand).op(opcode);
    }
  }
}
