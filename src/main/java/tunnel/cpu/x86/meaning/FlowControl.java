package tunnel.cpu.x86.meaning;

import static tunnel.cpu.x86.Variable.ONE;
import static tunnel.cpu.x86.Variable.ZERO;
import static tunnel.cpu.x86.Variable.constant;

import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.Mnemonic;
import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.CpuModel;
import tunnel.cpu.x86.Descriptor;
import tunnel.cpu.x86.Flag;
import tunnel.cpu.x86.Interrupts;
import tunnel.cpu.x86.Register;
import tunnel.cpu.x86.Segment;
import tunnel.cpu.x86.SegmentRegister;
import tunnel.cpu.x86.Variable;
import tunnel.cpu.x86.Width;
import tunnel.cpu.x86.micro.Address;
import tunnel.cpu.x86.micro.Condition;
import tunnel.cpu.x86.micro.Emitter;
import tunnel.cpu.x86.micro.Formula;
import tunnel.cpu.x86.micro.Primitive;
import tunnel.cpu.x86.micro.Procedure;
import tunnel.cpu.x86.system.FarTransfers;

/** Jumps, calls, returns, software interrupts and exceptions. */
final class FlowControl {
  private static final int DIVIDE_ERROR = 0;
  private static final int DEBUG = 1;
  private static final int BREAKPOINT = 3;
  private static final int OVERFLOW = 4;
  private static final int OUT_OF_BOUNDS = 5;

  private FlowControl() {}

  static void jump(Operands operands) {
    if (!isFar(operands)) {
      jumpNear(operands, operands.get(0).read());
    } else if (operands.isPlainReal()) {
      FarPointer.read(operands).jump(operands);
    } else {
      transferFar(operands, false);
    }
  }

  static void jumpIf(Operands operands, Condition condition) {
    operands.code().jumpIf(condition, operands.get(0).read());
  }

  static void loop(Operands operands) {
    RegisterOperand counter = operands.counter();
    counter.add(-1);
    if (operands.decoded().mnemonic() == Mnemonic.LOOP) {
      jumpIf(operands, counter.isNotZero());
    } else {
      Variable both =
          operands.code().multiplyAdd(counter.read(), Conditions.valueOf(operands), ZERO);
      jumpIf(operands, Condition.unlessZero(both));
    }
  }

  static void call(Operands operands) {
    Stack stack = Stack.of(operands);
    Variable returnOffset = Variable.codeOffset(operands.nextIp());
    if (!isFar(operands)) {
      jumpNear(operands, operands.get(0).read());
      stack.push(returnOffset);
    } else if (operands.isPlainReal()) {
      FarPointer target = FarPointer.read(operands);
      stack.push(operands.register(Segment.CS).read(), returnOffset);
      target.jump(operands);
    } else {
      transferFar(operands, true);
    }
  }

  static void returnNear(Operands operands) {
    Stack stack = Stack.of(operands);
    jumpNear(operands, stack.item(0).read());
    stack.release(1, argumentBytes(operands));
  }

  static void returnFar(Operands operands) {
    if (!operands.isPlainReal()) {
      Core core = operands.core();
      FarTransfers transfers = transfers(operands);
      Procedure leave =
          (bytes, unused) -> {
            transfers.returnFar(bytes);
            checkHandlerEnd(core);
          };
      operands.code().transferIf(ONE, leave, argumentBytes(operands));
      return;
    }
    Stack stack = Stack.of(operands);
    new FarPointer(stack.item(0).read(), stack.item(1).read()).jump(operands);
    stack.release(2, argumentBytes(operands));
    mayEndHandler(operands);
  }

  static void returnFromInterrupt(Operands operands) {
    if (!operands.isPlainReal()) {
      Core core = operands.core();
      FarTransfers transfers = transfers(operands);
      Procedure leave =
          (a, b) -> {
            transfers.returnFromInterrupt();
            Control.stopIfInterruptible(core);
            checkHandlerEnd(core);
          };
      operands.code().transferIf(ONE, leave, ZERO);
      return;
    }
    Stack stack = Stack.of(operands);
    var target = new FarPointer(stack.item(0).read(), stack.item(1).read());
    Variable flags = stack.item(2).read();
    stack.release(3, ZERO);
    StackMoves.loadFlags(operands, flags);
    target.jump(operands);
    mayEndHandler(operands);
  }

  static void interrupt(Operands operands) {
    switch (operands.decoded().mnemonic()) {
      case Mnemonic.INT1 -> signalIf(operands, ONE, DEBUG, operands.nextIp());
      case Mnemonic.INT3 -> callIf(operands, ONE, constant(BREAKPOINT));
      default -> {
        Protection.checkVirtualFlags(operands);
        Variable vector = operands.get(0).read();
        if (vector.isConstant()
            && operands.isPlainReal()
            && operands.core().model() != CpuModel.I8088) {
          interruptInLine(operands, vector);
        } else {
          callIf(operands, ONE, vector);
        }
      }
    }
  }

  static void interruptOnOverflow(Operands operands) {
    Variable overflow = operands.code().test(Primitive.OVERFLOW);
    callIf(operands, overflow, constant(OVERFLOW));
  }

  static void checkBounds(Operands operands) {
    Emitter code = operands.code();
    Operand index = operands.get(0);
    Width width = index.width();
    MemoryOperand bounds = operands.memory();
    Variable outside =
        code.compute(
            (value, lower, upper) -> value < lower || value > upper ? 1 : 0,
            code.signed(index.read(), width),
            code.signed(bounds.part(0, width).read(), width),
            code.signed(bounds.part(width.bytes(), width).read(), width));
    signalIf(operands, outside, OUT_OF_BOUNDS, operands.decoded().ip());
  }

  /** The handler returns to the instruction that failed, but on the 8088 to the next one. */
  static void divideErrorIf(Operands operands, Variable condition) {
    boolean skips = operands.core().model() == CpuModel.I8088;
    int returnOffset = skips ? operands.nextIp() : operands.decoded().ip();
    signalIf(operands, condition, DIVIDE_ERROR, returnOffset);
  }

  /** Programs wait by calling the BIOS over and over, and compiled code can hold all of this. */
  private static void interruptInLine(Operands operands, Variable vector) {
    Core core = operands.core();
    Emitter code = operands.code();
    Variable stackPointer = operands.register(Register.SP).read();
    Formula isUnusual = (number, top, c) -> Interrupts.isUsual(core, number, top) ? 0 : 1;
    callIf(operands, code.compute(isUnusual, vector, stackPointer, ZERO), vector);
    var bottom = new SegmentRegister(false);
    var entry = new Address(bottom, ZERO, ZERO, 4 * vector.value, 0xFFFF, Address.Check.NOTHING);
    MemoryOperand pointer = operands.memoryAt(entry, Width.WORD);
    var handler = new FarPointer(pointer.read(), pointer.part(2, Width.WORD).read());
    Stack.of(operands, Width.WORD)
        .push(
            StackMoves.readFlags(operands),
            operands.register(Segment.CS).read(),
            constant(operands.nextIp()));
    Control.set(operands, Flag.IF, false);
    handler.jump(operands);
  }

  private static void callIf(Operands operands, Variable condition, Variable vector) {
    Core core = operands.core();
    int next = operands.nextIp();
    operands
        .code()
        .transferIf(condition, (number, unused) -> Interrupts.call(core, number, next), vector);
  }

  private static void signalIf(
      Operands operands, Variable condition, int vector, int returnOffset) {
    Core core = operands.core();
    operands
        .code()
        .transferIf(condition, (a, b) -> Interrupts.signal(core, vector, returnOffset), ZERO);
  }

  /** A target beyond the limit faults here, unless no offset of its size could be one. */
  private static void jumpNear(Operands operands, Variable offset) {
    Descriptor segment = operands.core().registers().segment(Segment.CS).descriptor();
    int farthest = offset.isConstant() ? offset.value : operands.decoded().operandWidth().mask();
    if (!operands.isPlainReal() && !segment.covers(farthest, 1)) {
      Variable beyond =
          operands.code().compute((target, b, c) -> segment.covers(target, 1) ? 0 : 1, offset);
      Protection.faultIf(operands, beyond, "a jump beyond the end of its code");
    }
    operands.code().jumpIf(Condition.ALWAYS, offset);
  }

  private static void transferFar(Operands operands, boolean isCall) {
    FarPointer target = FarPointer.read(operands);
    FarTransfers transfers = transfers(operands);
    operands
        .code()
        .transfer(
            (selector, offset) -> transfers.jumpOrCall(selector, offset, isCall),
            target.segment(),
            target.offset());
  }

  private static FarTransfers transfers(Operands operands) {
    return new FarTransfers(operands.core(), operands.decoded().operandWidth(), operands.nextIp());
  }

  private static void mayEndHandler(Operands operands) {
    Core core = operands.core();
    operands.code().runIf(core.activity().inHandler(), (a, b) -> checkHandlerEnd(core), ZERO, ZERO);
  }

  private static void checkHandlerEnd(Core core) {
    if (core.activity().inHandler().value != 0
        && core.activity().afterFarReturn(core.clock(), core.registers())) {
      core.peripherals().handlerEnded();
    }
  }

  private static boolean isFar(Operands operands) {
    Instruction instruction = operands.decoded().instruction();
    return instruction.isJmpFar() || instruction.isCallFar() || operands.decoded().isFarIndirect();
  }

  private static Variable argumentBytes(Operands operands) {
    return operands.count() == 0 ? ZERO : operands.get(0).read();
  }
}
