package tunnel.cpu.x86.timing;

import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.Mnemonic;
import com.github.icedland.iced.x86.OpKind;
import com.github.icedland.iced.x86.info.InstructionInfo;
import com.github.icedland.iced.x86.info.InstructionInfoFactory;
import com.github.icedland.iced.x86.info.OpAccess;
import com.github.icedland.iced.x86.info.UsedMemory;
import com.github.icedland.iced.x86.info.UsedRegister;
import tunnel.core.OutOfLine;
import tunnel.cpu.x86.Register;
import tunnel.cpu.x86.Width;
import tunnel.cpu.x86.decode.Decoded;
import tunnel.cpu.x86.decode.IcedRegisters;

/**
 * The registers that matter to the 486's stalls, as sets with one bit for each of the eight.
 *
 * @param addressing those that form an address
 * @param readWhole those read as a word or doubleword
 * @param written those written in the instruction's last clock, in whole or part
 * @param writtenAsByte those of which one byte is written
 */
public record RegisterUse(int addressing, int readWhole, int written, int writtenAsByte) {
  @OutOfLine
  static RegisterUse of(Decoded decoded, InstructionInfoFactory factory) {
    Instruction instruction = decoded.instruction();
    InstructionInfo info = factory.getInfo(instruction);
    int readWhole = 0;
    int written = 0;
    int writtenAsByte = 0;
    for (UsedRegister used : info.getUsedRegisters()) {
      int bit = bit(used.getRegister());
      boolean isByte = bit != 0 && IcedRegisters.general(used.getRegister()).width() == Width.BYTE;
      if (reads(used.getAccess()) && !isByte) {
        readWhole |= bit;
      }
      if (writes(used.getAccess())) {
        written |= bit;
        writtenAsByte |= isByte ? bit : 0;
      }
    }
    return new RegisterUse(
        addressing(instruction, info),
        readWhole,
        written & ~steppedEarly(instruction),
        writtenAsByte);
  }

  private static int addressing(Instruction instruction, InstructionInfo info) {
    if (instruction.getMnemonic() == Mnemonic.XLATB) {
      return 0;
    }
    int registers = bit(instruction.getMemoryBase()) | bit(instruction.getMemoryIndex());
    for (UsedMemory memory : info.getUsedMemory()) {
      registers |= bit(memory.getBase());
    }
    return registers;
  }

  /** Pushes, pops and string instructions move their pointers in time for the next access. */
  private static int steppedEarly(Instruction instruction) {
    if (instruction.isStringInstruction()) {
      return 1 << Register.SI.number() | 1 << Register.DI.number();
    }
    boolean popsSp =
        instruction.getMnemonic() == Mnemonic.POP
            && instruction.getOp0Kind() == OpKind.REGISTER
            && bit(instruction.getOp0Register()) == 1 << Register.SP.number();
    return instruction.isStackInstruction() && !popsSp ? 1 << Register.SP.number() : 0;
  }

  private static int bit(int iced) {
    return IcedRegisters.isGeneral(iced) ? 1 << IcedRegisters.general(iced).number() : 0;
  }

  private static boolean reads(int access) {
    return access >= OpAccess.READ
        && access <= OpAccess.READ_COND_WRITE
        && access != OpAccess.WRITE
        && access != OpAccess.COND_WRITE;
  }

  private static boolean writes(int access) {
    return access >= OpAccess.WRITE && access <= OpAccess.READ_COND_WRITE;
  }
}
