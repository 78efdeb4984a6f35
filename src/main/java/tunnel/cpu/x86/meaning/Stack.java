package tunnel.cpu.x86.meaning;

import static tunnel.cpu.x86.Variable.ZERO;
import static tunnel.cpu.x86.Variable.constant;

import tunnel.cpu.x86.Register;
import tunnel.cpu.x86.Segment;
import tunnel.cpu.x86.Variable;
import tunnel.cpu.x86.Width;

/**
 * The stack at SS:SP or SS:ESP, moving items of one width. SP moves only once no access can fault.
 */
record Stack(MemoryOperand top, RegisterOperand pointer) {
  static Stack of(Operands operands) {
    return of(operands, operands.decoded().operandWidth());
  }

  static Stack of(Operands operands, Width width) {
    Width pointer = operands.core().registers().stackWidth();
    return new Stack(
        operands.pointedAt(Segment.SS, Register.SP, pointer, width),
        operands.register(Register.SP, pointer));
  }

  Width width() {
    return top.width();
  }

  /** Item 0 is on top. */
  MemoryOperand item(int number) {
    return top.part(number * width().bytes(), width());
  }

  void push(Variable... values) {
    for (int i = 0; i < values.length; i++) {
      item(-1 - i).write(values[i]);
    }
    release(-values.length, ZERO);
  }

  Variable pop() {
    Variable value = top.read();
    release(1, ZERO);
    return value;
  }

  void release(int items, Variable moreBytes) {
    pointer.write(top.code().add(pointer.read(), constant(items * width().bytes()), moreBytes));
  }
}
