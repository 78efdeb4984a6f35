package tunnel.cpu.x86.meaning;

import static com.github.icedland.iced.x86.Register.CR0;
import static com.github.icedland.iced.x86.Register.DR0;
import static com.github.icedland.iced.x86.Register.NONE;
import static tunnel.cpu.x86.Variable.ZERO;
import static tunnel.cpu.x86.Variable.constant;

import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.OpKind;
import tunnel.core.OutOfLine;
import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.Register;
import tunnel.cpu.x86.Segment;
import tunnel.cpu.x86.Variable;
import tunnel.cpu.x86.Width;
import tunnel.cpu.x86.decode.Decoded;
import tunnel.cpu.x86.decode.IcedRegisters;
import tunnel.cpu.x86.micro.Address;
import tunnel.cpu.x86.micro.Emitter;

/**
 * Binds one instruction's operands to a processor.
 *
 * @param code takes the instruction's micro-operations
 * @param liveBytes a bit for each byte of the instruction that the program patches. A constant in
 *     such bytes is read at each execution, so that patching it needs no new translation.
 */
public record Operands(Core core, Decoded decoded, Emitter code, int liveBytes) {
  @OutOfLine
  public Operand get(int number) {
    Instruction instruction = decoded.instruction();
    return switch (instruction.getOpKind(number)) {
      case OpKind.REGISTER -> icedRegister(instruction.getOpRegister(number));
      case OpKind.MEMORY -> memory();
      case OpKind.MEMORY_SEG_SI, OpKind.MEMORY_SEG_ESI -> item(segment(), Register.SI);
      case OpKind.MEMORY_ESDI, OpKind.MEMORY_ESEDI -> item(Segment.ES, Register.DI);
      case OpKind.NEAR_BRANCH16, OpKind.NEAR_BRANCH32 -> branchTarget();
      case OpKind.IMMEDIATE8, OpKind.IMMEDIATE8_2ND -> immediate(number, Width.BYTE);
      case OpKind.IMMEDIATE16, OpKind.IMMEDIATE8TO16 -> immediate(number, Width.WORD);
      default -> immediate(number, Width.DWORD);
    };
  }

  public Operand last() {
    return get(count() - 1);
  }

  public int count() {
    return decoded.instruction().getOpCount();
  }

  /** The memory operand, or the first four bytes of a longer one. */
  @OutOfLine
  public MemoryOperand memory() {
    Instruction instruction = decoded.instruction();
    Variable base = addressRegister(instruction.getMemoryBase());
    Variable index = addressRegister(instruction.getMemoryIndex());
    int displacement = instruction.getMemoryDisplacement32();
    if (instruction.getMemoryIndexScale() > 1) {
      index = code.multiplyAdd(index, constant(instruction.getMemoryIndexScale()), ZERO);
    }
    if (isLive(decoded.displacement())) {
      Variable patched = live(decoded.displacement(), decoded.addressWidth());
      index = index == ZERO ? patched : code.add(index, patched);
      displacement = 0;
    }
    int mask = decoded.addressWidth().mask();
    return memoryAt(address(segment(), base, index, displacement, mask), memoryWidth());
  }

  /** AL, AX or EAX. */
  public Operand accumulator(Width width) {
    return register(Register.AX, width);
  }

  RegisterOperand register(Register register) {
    Variable whole = core.registers().whole(register);
    return new RegisterOperand(code, whole, register.shift(), register.width());
  }

  /** The low part of a 32-bit register that has the given width. */
  RegisterOperand register(Register register, Width width) {
    return new RegisterOperand(code, core.registers().whole(register), 0, width);
  }

  SegmentOperand register(Segment segment) {
    return new SegmentOperand(code, core, segment);
  }

  RegisterOperand register(Variable system) {
    return new RegisterOperand(code, system, 0, Width.DWORD);
  }

  /** CX or ECX, which counts loops and repeats. */
  RegisterOperand counter() {
    return register(Register.CX, decoded.addressWidth());
  }

  /** The memory to which a register points. */
  MemoryOperand pointedAt(Segment segment, Register pointer, Width pointerWidth, Width width) {
    Variable whole = core.registers().whole(pointer);
    return memoryAt(address(segment, whole, ZERO, 0, pointerWidth.mask()), width);
  }

  MemoryOperand memoryAt(Address address, Width width) {
    return new MemoryOperand(code, core.memory(), address, width);
  }

  /** The offset of the next instruction. */
  public int nextIp() {
    return decoded.ip() + decoded.length() & (isPlainReal() ? 0xFFFF : -1);
  }

  boolean isPlainReal() {
    return core.registers().isPlainReal();
  }

  private Variable addressRegister(int iced) {
    if (iced == NONE) {
      return ZERO;
    }
    // XLAT alone adds a byte register.
    Register register = IcedRegisters.general(iced);
    return register == Register.AL ? register(register).read() : core.registers().whole(register);
  }

  private Segment segment() {
    return IcedRegisters.segment(decoded.instruction().getMemorySegment());
  }

  private Address address(
      Segment segment, Variable base, Variable index, int displacement, int mask) {
    Address.Check check =
        isPlainReal() && mask == 0xFFFF
            ? Address.Check.NOTHING
            : Address.Check.forReading(core.paging().isOn());
    return new Address(core.registers().segment(segment), base, index, displacement, mask, check);
  }

  private Width memoryWidth() {
    return Width.ofBytes(decoded.memoryBytes());
  }

  private Operand item(Segment segment, Register pointer) {
    return pointedAt(segment, pointer, decoded.addressWidth(), memoryWidth());
  }

  private Operand icedRegister(int iced) {
    if (IcedRegisters.isGeneral(iced)) {
      return register(IcedRegisters.general(iced));
    }
    if (IcedRegisters.isSegment(iced)) {
      return register(IcedRegisters.segment(iced));
    }
    return register(
        iced >= DR0
            ? core.system().debug().get(iced - DR0 & 7)
            : core.system().control(iced - CR0 & 7));
  }

  private Operand branchTarget() {
    Width width = isPlainReal() ? Width.WORD : decoded.operandWidth();
    Variable target =
        isLive(decoded.constant())
            ? code.bits(
                code.add(live(decoded.constant(), width), Variable.codeOffset(nextIp())),
                width.mask())
            : constant((int) decoded.instruction().getNearBranchTarget() & width.mask());
    return new Immediate(target, decoded.operandWidth());
  }

  private Operand immediate(int number, Width width) {
    Variable value =
        isLive(decoded.constant())
            ? code.bits(live(decoded.constant(), width), width.mask())
            : constant((int) decoded.instruction().getImmediate(number) & width.mask());
    return new Immediate(value, width);
  }

  private boolean isLive(Decoded.Field field) {
    return (liveBytes & field.byteMask()) != 0;
  }

  /** A field's present value, sign-extended to a width. */
  private Variable live(Decoded.Field field, Width width) {
    Width stored = Width.ofBytes(field.size());
    Variable value = code.readCode(decoded.address() + field.offset(), stored);
    return stored.bytes() < width.bytes() ? code.signed(value, stored) : value;
  }

  private record Immediate(Variable read, Width width) implements Operand {
    @Override
    public void write(Variable value) {
      throw new UnsupportedOperationException("no instruction writes to a constant");
    }
  }
}
