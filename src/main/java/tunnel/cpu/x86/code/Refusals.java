package tunnel.cpu.x86.code;

import com.github.icedland.iced.x86.Mnemonic;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import tunnel.core.ProgramStop;
import tunnel.core.Status.Stopped;
import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.CpuModel;
import tunnel.cpu.x86.Fault;
import tunnel.cpu.x86.Mode;
import tunnel.cpu.x86.Position;
import tunnel.cpu.x86.Registers;
import tunnel.cpu.x86.Segment;
import tunnel.cpu.x86.SystemRegisters;
import tunnel.cpu.x86.Width;
import tunnel.cpu.x86.decode.Availability;
import tunnel.cpu.x86.decode.Availability.Obstacle;
import tunnel.cpu.x86.decode.Decoded;
import tunnel.cpu.x86.decode.Disassembler;
import tunnel.cpu.x86.decode.JumpAlias;
import tunnel.cpu.x86.micro.Procedure;

/** What happens when CS:IP reaches an instruction that the processor lacks. */
final class Refusals {
  private final Core core;
  private final Disassembler disassembler = new Disassembler();

  Refusals(Core core) {
    this.core = core;
  }

  /** The fault that the code's limit or CR0 makes of an instruction, whatever it is. */
  Optional<Fault> faultOfState(Decoded decoded) {
    Registers registers = core.registers();
    SystemRegisters system = core.system();
    if (registers.isPlainReal()) {
      return Optional.empty();
    }
    if (!registers.segment(Segment.CS).descriptor().covers(decoded.ip(), decoded.length())) {
      return Optional.of(
          Fault.protection(
              "At %s the program runs over the end of its code.".formatted(registers.location())));
    }
    boolean trapped =
        decoded.isX87()
            ? system.has(SystemRegisters.EMULATE_FPU | SystemRegisters.TASK_SWITCHED)
            : decoded.mnemonic() == Mnemonic.WAIT
                && system.has(SystemRegisters.MONITOR_FPU)
                && system.has(SystemRegisters.TASK_SWITCHED);
    if (!trapped) {
      return Optional.empty();
    }
    String reason =
        "At %s the program uses the FPU while CR0 turns it off.".formatted(registers.location());
    return Optional.of(new Fault(Fault.NO_COPROCESSOR, 0, reason));
  }

  Optional<Obstacle> obstacle(Decoded decoded) {
    Registers registers = core.registers();
    // The chip may have been swapped under a running program.
    boolean needs386 =
        decoded.codeWidth() == Width.DWORD
            || registers.mode() == Mode.VIRTUAL
            || core.paging().isOn();
    CpuModel needed =
        needs386 ? CpuModel.I386 : registers.isPlainReal() ? CpuModel.I8088 : CpuModel.I286;
    if (!core.model().isAtLeast(needed)) {
      String reason = "runs in a mode that the %s lacks. The first machine that has it is %s.";
      return Optional.of(
          new Obstacle(
              reason.formatted(core.model(), needed.firstMachine()), needed.shortName(), false));
    }
    return Availability.obstacle(decoded, core.model(), core.hasFpu(), registers.mode());
  }

  /** For the instruction at CS:IP. Some programs call their system by such bytes, over and over. */
  Procedure refusal(Decoded decoded, Obstacle obstacle) {
    Stopped message = message(decoded, obstacle);
    return (a, b) -> refuse(decoded, obstacle, message);
  }

  /** Throws exception 6, or stops the program where the real chip would go astray. */
  private void refuse(Decoded decoded, Obstacle obstacle, Stopped message) {
    if (!obstacle.isInvalidOpcode()) {
      throw new ProgramStop(core.activity().firstRefusal(message));
    }
    if (core.registers().mode() != Mode.REAL && Availability.isNewer(decoded, core.model())) {
      core.activity().noteMissingInstruction(message, core.clock().nanos());
    }
    throw new Fault(Fault.INVALID_OPCODE, 0, message);
  }

  /** Lets a {@link JumpAlias} run unless the program means the newer instruction. */
  void checkJumpAlias() {
    long position = core.registers().position();
    int ip = Position.ip(position);
    IntUnaryOperator byteAt =
        i -> core.pages().peek(core.model().linear(Position.context(position), ip + i), Width.BYTE);
    if (JumpAlias.isProcessorProbe(byteAt)) {
      return;
    }
    Decoded newer = Decoded.of(byteAt, 0, ip);
    var obstacle = Availability.obstacle(newer, core.model(), core.hasFpu());
    if (JumpAlias.isPlausibleJump(byteAt)) {
      obstacle.ifPresent(it -> core.activity().deferRefusal(message(newer, it)));
    } else {
      obstacle.ifPresent(it -> refuse(newer, it, message(newer, it)));
    }
  }

  private Stopped message(Decoded decoded, Obstacle obstacle) {
    String place = core.registers().location();
    return new Stopped(
        "At %s, \"%s\" %s".formatted(place, disassembler.text(decoded), obstacle.reason()),
        obstacle.chip());
  }
}
