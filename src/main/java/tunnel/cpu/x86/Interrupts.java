package tunnel.cpu.x86;

import java.util.OptionalInt;
import tunnel.core.OutOfLine;
import tunnel.core.ProgramStop;
import tunnel.cpu.x86.system.InterruptGates;

/**
 * Entering a handler, and what follows when that faults. Handlers are never single-stepped into.
 */
public final class Interrupts {
  private Interrupts() {}

  /** For INT and its kin. The handler will return to the offset given. May throw a fault. */
  public static void call(Core core, int vector, int returnOffset) {
    enter(core, vector, returnOffset, true, OptionalInt.empty());
  }

  /**
   * Whether, in plain real mode, such a call would only read its vector from the bottom of memory,
   * push three words that do not wrap, clear IF and jump.
   */
  public static boolean isUsual(Core core, int vector, int stackPointer) {
    SystemRegisters.Table table = core.system().interruptTable();
    return table.base().value == 0
        && vector * 4 + 3 <= table.limit().value
        && stackPointer >= 6
        && !core.flags().trapping()
        && (vector != core.activity().faultVector || core.activity().faultReason == null)
        && core.registers().segment(Segment.CS).descriptor() == Descriptor.REAL;
  }

  /** For a device, a trap or a failed division, which needs no privilege. */
  public static void signal(Core core, int vector, int returnOffset) {
    try {
      enter(core, vector, returnOffset, false, OptionalInt.empty());
    } catch (Fault fault) {
      raise(core, fault.external());
    }
  }

  /** Enters an exception's handler, which returns to the instruction that failed. */
  public static void raise(Core core, Fault first) {
    Registers registers = core.registers();
    Fault fault = first;
    while (true) {
      core.system().debug().noteFault();
      try {
        enter(
            core,
            fault.vector(),
            registers.ip(),
            false,
            fault.hasCode() ? OptionalInt.of(fault.code()) : OptionalInt.empty());
        if (registers.mode() == Mode.REAL) {
          core.activity().faultVector = fault.vector();
          core.activity().faultReason = fault.stop();
        }
        return;
      } catch (Fault next) {
        if (fault.vector() == Fault.DOUBLE) {
          shutDown(core, first);
          return;
        }
        boolean isDouble =
            fault.vector() == Fault.PAGE || fault.isContributory() && next.isContributory();
        fault = isDouble ? new Fault(Fault.DOUBLE, 0, first.getMessage()) : next.external();
      }
    }
  }

  private static void shutDown(Core core, Fault first) {
    String cause = first.getMessage();
    String start =
        cause.startsWith("At ")
            ? cause
            : "At %s the program has exception %d, for %s."
                .formatted(core.registers().location(), first.vector(), cause);
    core.peripherals()
        .shutDown(start + " No handler can be entered, which shuts an " + core.model() + " down.");
  }

  @OutOfLine
  private static void enter(
      Core core, int vector, int returnOffset, boolean isCalled, OptionalInt code) {
    core.activity().halted = false;
    core.activity().trapDue = false;
    if (core.registers().mode() == Mode.REAL) {
      enterReal(core, vector, returnOffset);
    } else {
      new InterruptGates(core).enter(vector, returnOffset, isCalled, code);
    }
    core.queue().empty();
    core.system().debug().loadResume(0);
    if (core.registers().needsNewNumbers()) {
      core.clock().stopNow();
    }
    if (vector == core.activity().faultVector) {
      core.activity().faultReason = null;
    }
  }

  private static void enterReal(Core core, int vector, int returnOffset) {
    Registers registers = core.registers();
    Flags flags = core.flags();
    SystemRegisters.Table table = core.system().interruptTable();
    if (vector * 4 + 3 > table.limit().value) {
      throw Fault.protection("a vector beyond its table");
    }
    int offset = core.bus().read(table.base().value + vector * 4, Width.WORD);
    int segment = core.bus().read(table.base().value + vector * 4 + 2, Width.WORD);
    push(core, flags.get());
    push(core, registers.get(Segment.CS));
    push(core, returnOffset);
    flags.set(Flag.IF, false);
    flags.set(Flag.TF, false);
    registers.set(Segment.CS, segment);
    registers.setIp(offset);
  }

  @OutOfLine
  private static void push(Core core, int value) {
    Registers registers = core.registers();
    Register pointer = registers.stackWidth() == Width.WORD ? Register.SP : Register.ESP;
    int offset = registers.get(pointer) - 2 & pointer.width().mask();
    try {
      core.memory().write(registers.segment(Segment.SS), offset, Width.WORD, value);
    } catch (Fault overrun) {
      // Its exception could not be entered either.
      throw new ProgramStop(
          "At %s the program pushes with SP at %X, which shuts an %s down."
              .formatted(registers.location(), registers.get(pointer), core.model()));
    }
    registers.set(pointer, offset);
  }
}
