package tunnel.cpu.x86.meaning;

import static tunnel.cpu.x86.Variable.ONE;
import static tunnel.cpu.x86.Variable.ZERO;

import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.Flag;
import tunnel.cpu.x86.Flags;
import tunnel.cpu.x86.Variable;
import tunnel.cpu.x86.micro.Primitive;

/** Instructions that control the processor itself. */
final class Control {

  private Control() {}

  static void setCarry(Operands operands, Variable bit) {
    Flags flags = operands.core().flags();
    operands.code().setFlags(Flags.CARRY_PART, (value, unused) -> flags.setCarry(value), bit, ZERO);
  }

  static void complementCarry(Operands operands) {
    setCarry(operands, operands.code().xor(operands.code().test(Primitive.CARRY), ONE));
  }

  static void set(Operands operands, Flag flag, boolean value) {
    Flags flags = operands.core().flags();
    operands.code().changeFlags((a, b) -> flags.set(flag, value), ZERO, ZERO);
  }

  static void disableInterrupts(Operands operands) {
    Protection.checkInterruptFlag(operands);
    set(operands, Flag.IF, false);
  }

  static void enableInterrupts(Operands operands) {
    Protection.checkInterruptFlag(operands);
    set(operands, Flag.IF, true);
    stopIfInterruptible(operands);
  }

  /** Ends the run of code if the flags now let an interrupt or a single-step trap in. */
  static void stopIfInterruptible(Operands operands) {
    Core core = operands.core();
    Variable isDue = operands.code().compute((a, b, c) -> isInterruptible(core) ? 1 : 0, ZERO);
    operands.code().runIf(isDue, (a, b) -> core.clock().stopNow(), ZERO, ZERO);
  }

  static void stopIfInterruptible(Core core) {
    if (isInterruptible(core)) {
      core.clock().stopNow();
    }
  }

  private static boolean isInterruptible(Core core) {
    Flags flags = core.flags();
    return flags.trapping() || flags.interruptsOn() && core.peripherals().interruptPending();
  }

  static void halt(Operands operands) {
    Protection.requireSystem(operands);
    Core core = operands.core();
    operands
        .code()
        .run(
            (a, b) -> {
              core.activity().halt();
              core.clock().stopNow();
            },
            ZERO);
  }
}
