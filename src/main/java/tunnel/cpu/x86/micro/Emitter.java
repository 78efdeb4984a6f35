package tunnel.cpu.x86.micro;

import static tunnel.cpu.x86.Variable.ONE;
import static tunnel.cpu.x86.Variable.ZERO;
import static tunnel.cpu.x86.Variable.constant;

import java.util.ArrayList;
import java.util.List;
import tunnel.core.OutOfLine;
import tunnel.core.time.Cause;
import tunnel.cpu.x86.Fetcher;
import tunnel.cpu.x86.Flags;
import tunnel.cpu.x86.Position;
import tunnel.cpu.x86.Variable;
import tunnel.cpu.x86.Width;

/**
 * Writes one instruction as micro-operations. A method that computes something returns the
 * temporary that will hold it. See {@link Primitive} for what each does.
 *
 * <p>An instruction that faults must leave the registers as they were, so its accesses to memory
 * must come before its writes to registers.
 */
public final class Emitter implements Fetcher {
  private final List<MicroOp> ops = new ArrayList<>();

  /** All instructions use the same ones, which keeps them in the host's cache. */
  private final List<Variable> temporaries = new ArrayList<>();

  private int temporariesUsed;
  private CodePoint site;
  private Condition jumpCondition;
  private long jumpPosition;
  private Variable jumpOffset;

  /** The place of the next operation. */
  private int cursor;

  /** Starts on an instruction. */
  public void begin(CodePoint newSite) {
    site = newSite;
    ops.clear();
    cursor = 0;
    temporariesUsed = 0;
    jumpCondition = Condition.NEVER;
    jumpPosition = Position.NOWHERE;
    jumpOffset = ZERO;
  }

  /** The operations from now on go before those emitted so far. */
  public void insertAtStart() {
    cursor = 0;
  }

  /** The finished step. */
  @OutOfLine
  public Block finish(long next, int clocks, int jumpClocks, int instructions) {
    requireRestartable();
    var exit = new Exit(next, jumpCondition, jumpPosition, jumpOffset, jumpClocks);
    return new Block(site.position(), Optimizer.optimize(ops, exit), clocks, instructions, 0, exit);
  }

  /** Finishes with the operations of another step, which are ready to run. */
  @OutOfLine
  public Block finishWith(MicroOp[] rest, int clocks, Exit exit) {
    MicroOp[] all = ops.isEmpty() ? rest : ops.toArray(new MicroOp[ops.size() + rest.length]);
    System.arraycopy(rest, 0, all, ops.size(), rest.length);

    return new Block(site.position(), all, clocks, 1, 0, exit);
  }

  private void requireRestartable() {
    boolean wroteRegister = false;
    for (MicroOp op : ops) {
      if (wroteRegister && (op.kind() == Primitive.LOAD || op.kind() == Primitive.STORE)) {
        throw new IllegalStateException("an access that can fault follows a write to a register");
      }
      wroteRegister |= op.target() != null && !op.target().isTemporary();
    }
  }

  // Values.

  /** The bits under the mask, as they are now. */
  public Variable bits(Variable value, int mask) {
    Variable copy = temporary();
    assign(copy, value, mask, 0);
    return copy;
  }

  /** The target takes the value's bits under the mask, and keeps its own under {@code keep}. */
  @OutOfLine
  public void assign(Variable target, Variable value, int mask, int keep) {
    ops.add(
        cursor++,
        new MicroOp(
            Primitive.MULTIPLY_ADD,
            value,
            ONE,
            ZERO,
            target,
            mask,
            keep,
            null,
            null,
            null,
            null,
            0,
            0,
            null));
  }

  public Variable add(Variable a, Variable b) {
    return multiplyAdd(a, ONE, b);
  }

  public Variable add(Variable a, Variable b, Variable c) {
    Variable sum = add(a, b);
    return c == ZERO ? sum : add(sum, c);
  }

  public Variable subtract(Variable a, Variable b, Variable c) {
    Variable difference = multiplyAdd(b, constant(-1), a);
    return c == ZERO ? difference : subtract(difference, c, ZERO);
  }

  public Variable negate(Variable a) {
    return subtract(ZERO, a, ZERO);
  }

  public Variable multiplyAdd(Variable a, Variable b, Variable c) {
    return value(Primitive.MULTIPLY_ADD, a, b, c, null);
  }

  public Variable and(Variable a, Variable b) {
    return value(Primitive.AND, a, b, ZERO, null);
  }

  public Variable or(Variable a, Variable b) {
    return value(Primitive.OR, a, b, ZERO, null);
  }

  public Variable xor(Variable a, Variable b) {
    return value(Primitive.XOR, a, b, ZERO, null);
  }

  public Variable shiftLeft(Variable value, Variable count) {
    return count.isConstant()
        ? multiplyAdd(value, constant(1 << count.value), ZERO)
        : value(Primitive.SHIFT_LEFT, value, count, ZERO, null);
  }

  public Variable shiftRight(Variable value, Variable count) {
    return value(Primitive.SHIFT_RIGHT, value, count, ZERO, null);
  }

  public Variable shiftRightSigned(Variable value, Variable count, Width width) {
    return value(Primitive.SHIFT_RIGHT_SIGNED, value, count, ZERO, width);
  }

  /** Extends the value's sign to 32 bits. */
  public Variable signed(Variable value, Width width) {
    if (value.isConstant()) {
      return constant(width.signed(value.value));
    }
    return width.bytes() == 4 ? value : shiftRightSigned(value, ZERO, width);
  }

  /** A formula that knows nothing of the flags. */
  public Variable compute(Formula formula, Variable a, Variable b, Variable c) {
    return formula(formula, a, b, c, 0);
  }

  public Variable compute(Formula formula, Variable a) {
    return compute(formula, a, ZERO, ZERO);
  }

  /** Work on the x87. */
  public void call(Procedure procedure, Variable a, Variable b) {
    procedure(Primitive.PROCEDURE, procedure, a, b, ZERO, 0, 0);
  }

  public void call(Procedure procedure) {
    call(procedure, ZERO, ZERO);
  }

  // Flags.

  /** One of the primitives that test the flags. */
  public Variable test(int primitive) {
    int read =
        switch (primitive) {
          case Primitive.CARRY -> Flags.CARRY_PART;
          case Primitive.ZERO, Primitive.SIGN, Primitive.PARITY -> Flags.RESULT_PART;
          case Primitive.BELOW_OR_EQUAL -> Flags.CARRY_PART | Flags.RESULT_PART;
          default -> Flags.OVERFLOW_PART | Flags.RESULT_PART;
        };
    return emit(primitive, ZERO, ZERO, ZERO, null, null, null, read);
  }

  /** One of the primitives that set the flags. */
  public void setFlags(int primitive, Width width, Variable a, Variable b, Variable c) {
    boolean keepsCarry =
        primitive == Primitive.SET_FOR_INCREMENT || primitive == Primitive.SET_FOR_DECREMENT;
    int written = Flags.ALL_PARTS & ~(keepsCarry ? Flags.CARRY_PART : 0);
    ops.add(
        cursor++,
        new MicroOp(primitive, a, b, c, null, 0, 0, width, null, null, null, 0, written, null));
  }

  /** A procedure that sets these parts of the flags and does nothing else. It may be dropped. */
  public void setFlags(int parts, Procedure procedure, Variable a, Variable b) {
    procedure(Primitive.PROCEDURE, procedure, a, b, ZERO, 0, parts);
  }

  /** A procedure that reads the flags, or does not always set the same ones. */
  public void changeFlags(Procedure procedure, Variable a, Variable b) {
    procedure(Primitive.PROCEDURE, procedure, a, b, ZERO, Flags.ALL_PARTS, 0);
  }

  /** A formula that may read and set the flags. */
  public Variable computeWithFlags(Formula formula, Variable a, Variable b, Variable c) {
    return formula(formula, a, b, c, Flags.ALL_PARTS);
  }

  // Memory and ports.

  public Variable offsetOf(Address address) {
    Variable displacement = address.displacement() == 0 ? ZERO : constant(address.displacement());
    Variable sum = add(address.base(), address.index(), displacement);
    return bits(sum, address.mask());
  }

  public Variable load(Address from, Width width) {
    return emit(Primitive.LOAD, from.base(), from.index(), ZERO, width, from, null, 0);
  }

  public Variable peek(Address from, Width width) {
    return emit(Primitive.PEEK, from.base(), from.index(), ZERO, width, from, null, 0);
  }

  /** Makes any read of this place so far fault as the write would. */
  public void willWrite(Address place) {
    for (int i = 0; i < ops.size() && place.check() != place.check().forWriting(); i++) {
      if (ops.get(i).kind() == Primitive.LOAD && ops.get(i).address().equals(place)) {
        ops.set(i, ops.get(i).withAddress(place.forWriting()));
      }
    }
  }

  public void store(Address to, Width width, Variable value) {
    willWrite(to);
    effect(Primitive.STORE, to.base(), to.index(), value, width, to.forWriting());
  }

  public Variable readCode(int address, Width width) {
    return value(Primitive.READ_CODE, constant(address), ZERO, ZERO, width);
  }

  public Variable input(Variable port, Width width) {
    return value(Primitive.INPUT, port, ZERO, ZERO, width);
  }

  public void output(Variable port, Width width, Variable value) {
    effect(Primitive.OUTPUT, port, value, ZERO, width, null);
  }

  /** A procedure that may use the bus, the clock and the board. */
  public void run(Procedure procedure, Variable a) {
    runIf(ONE, procedure, a, ZERO);
  }

  public void runIf(Variable condition, Procedure procedure, Variable a, Variable b) {
    procedure(Primitive.RUN, procedure, a, b, condition, Flags.ALL_PARTS, 0);
  }

  // Jumps.

  /** A procedure that sets CS:IP itself. The rest of the instruction is then not run. */
  public void transferIf(Variable condition, Procedure procedure, Variable a) {
    procedure(Primitive.TRANSFER, procedure, a, ZERO, condition, Flags.ALL_PARTS, 0);
  }

  public void transfer(Procedure procedure, Variable a, Variable b) {
    procedure(Primitive.TRANSFER, procedure, a, b, ONE, Flags.ALL_PARTS, 0);
  }

  /** At the instruction's end, jumps within the code segment. */
  public void jumpIf(Condition condition, Variable offset) {
    jumpCondition = condition;
    jumpOffset = offset;
    if (offset.isConstant()) {
      jumpPosition = Position.jumpTo(Position.context(site.position()), offset.value);
    }
  }

  /** At the instruction's end, jumps into the code segment that it has loaded. */
  public void jumpFar(Variable offset) {
    jumpCondition = Condition.ALWAYS;
    jumpOffset = offset;
  }

  /** At the instruction's end, goes on to another item of the same string instruction. */
  public void repeatIf(Condition condition, long position) {
    jumpCondition = condition;
    jumpPosition = position;
  }

  // Time.

  @Override
  public void fetch(int address, int length, boolean afterJump) {
    Variable jumped = afterJump ? ONE : ZERO;
    effect(Primitive.FETCH, constant(address), constant(length), jumped, null, null);
  }

  public void checkPage(int linear, int physical) {
    effect(Primitive.CHECK_PAGE, constant(linear), constant(physical), ZERO, null, null);
  }

  public void stall(Cause cause, int clocks) {
    if (clocks > 0) {
      effect(Primitive.STALL, constant(clocks), constant(cause.ordinal()), ZERO, null, null);
    }
  }

  public void delay(Variable clocks, int most) {
    effect(Primitive.DELAY, clocks, constant(most), ZERO, null, null);
  }

  public void waitForFpu(int busyClocks, int longestWait) {
    effect(Primitive.WAIT_FOR_FPU, constant(busyClocks), ZERO, constant(longestWait), null, null);
  }

  private Variable temporary() {
    if (temporariesUsed == temporaries.size()) {
      temporaries.add(Variable.temporary());
    }
    return temporaries.get(temporariesUsed++);
  }

  private Variable value(int kind, Variable a, Variable b, Variable c, Width width) {
    return emit(kind, a, b, c, width, null, null, 0);
  }

  private Variable formula(Formula formula, Variable a, Variable b, Variable c, int flagsRead) {
    return emit(Primitive.FORMULA, a, b, c, null, null, formula, flagsRead);
  }

  @OutOfLine
  private Variable emit(
      int kind,
      Variable a,
      Variable b,
      Variable c,
      Width width,
      Address address,
      Formula formula,
      int flagsRead) {
    Variable result = temporary();
    ops.add(
        cursor++,
        new MicroOp(
            kind, a, b, c, result, -1, 0, width, address, formula, null, flagsRead, 0, site));
    return result;
  }

  @OutOfLine
  private void effect(int kind, Variable a, Variable b, Variable c, Width width, Address address) {
    ops.add(
        cursor++, new MicroOp(kind, a, b, c, null, 0, 0, width, address, null, null, 0, 0, site));
  }

  private void procedure(
      int kind, Procedure work, Variable a, Variable b, Variable c, int read, int written) {
    ops.add(
        cursor++,
        new MicroOp(kind, a, b, c, null, 0, 0, null, null, null, work, read, written, site));
  }
}
