package tunnel.machines.pc;

import static tunnel.cpu.x86.Peripherals.ROM_START;

import tunnel.core.OutOfLine;
import tunnel.core.observe.Processor;
import tunnel.cpu.x86.Cpu;
import tunnel.cpu.x86.PhysicalMap;
import tunnel.cpu.x86.Register;
import tunnel.cpu.x86.Registers;
import tunnel.cpu.x86.Segment;
import tunnel.cpu.x86.Width;
import tunnel.machines.pc.firmware.service.BiosData;

/** The observer's look at a PC's processor. */
record PcProcessor(Cpu cpu, PhysicalMap pages) implements Processor {
  private static final int NEAR_CALL = 0xE8;
  private static final int FAR_CALL = 0x9A;
  private static final int INTERRUPT = 0xCD;

  // In bytes.
  private static final int FREE_STACK = 256;
  private static final int STACK_SEARCHED = 96;
  private static final int LONGEST_ROUTINE = 2048;

  /** The BIOS's shift keys, and the ends of its key buffer. */
  private static final int KEYBOARD_DATA = 0x417;

  private static final int KEYBOARD_BYTES = 7;

  @Override
  public int programCounter() {
    return cpu.programCounter();
  }

  @Override
  public int stackPointer() {
    Registers registers = cpu.registers();
    return cpu.physical(
        registers.linear(Segment.SS, registers.get(Register.ESP) & registers.stackWidth().mask()));
  }

  @Override
  public boolean isFreeStack(int address) {
    int depth = stackPointer() - address;
    return depth > 0 && depth <= FREE_STACK;
  }

  @Override
  public void copyRegisters(int[] into) {
    cpu.copyRegisters(into);
  }

  @Override
  public int peek(int address, int bytes) {
    return pages.peek(address, Width.ofBytes(bytes));
  }

  /** A value on the stack is a return address if it follows a call of the routine found so far. */
  @Override
  @OutOfLine
  public int callers() {
    if (cpu.registers().codeWidth() == Width.DWORD) {
      return flatCallers();
    }
    int here = programCounter();
    int base = cpu.registers().linear(Segment.CS, 0);
    int hash = 0;
    int top = stackPointer();
    int offset = 0;
    int segment = peek(top, 2);
    // Most slots fail the test of a single byte, and a row of like slots fails it together.
    boolean hasFailed = false;
    for (int slot = top; slot < top + STACK_SEARCHED; slot += 2) {
      int above = pages.peek(slot + 2, Width.WORD);
      if (hasFailed && above == segment && segment == offset) {
        continue;
      }
      offset = segment;
      segment = above;
      int near = base + offset;
      int far = (segment << 4) + offset;
      hasFailed = false;
      if (pages.peekByte(near - 3) == NEAR_CALL && isNearCall(base, offset, here)) {
        here = near;
        hash = 31 * hash + here;
      } else if (pages.peekByte(far - 5) == FAR_CALL && jumpsTo(far - 4, here)
          || pages.peekByte(far - 2) == INTERRUPT && jumpsTo(4 * pages.peekByte(far - 1), here)) {
        base = segment << 4;
        here = far;
        hash = 31 * hash + here;
      } else {
        hasFailed = true;
      }
    }
    return hash;
  }

  @Override
  @OutOfLine
  public long stackHash() {
    int top = stackPointer();
    int end = top + (cpu.registers().codeWidth() == Width.DWORD ? 2 : 1) * STACK_SEARCHED + 2;
    int first = top & -Integer.BYTES;
    long place = (long) cpu.registers().linear(Segment.CS, 0) << Integer.SIZE | top;
    return place + pages.hash(first, (end - first + Integer.BYTES - 1) / Integer.BYTES);
  }

  @Override
  public boolean isHalted() {
    return cpu.isHalted();
  }

  @Override
  public boolean isInFirmware() {
    return programCounter() >>> 16 == ROM_START >>> 16;
  }

  @Override
  public boolean isVolatile(int address) {
    return address == BiosData.TICKS
        || address >= KEYBOARD_DATA && address < KEYBOARD_DATA + KEYBOARD_BYTES;
  }

  @Override
  public void watch(int address, boolean on) {
    cpu.watch(address, on);
  }

  @Override
  public void pauseWatches(boolean paused) {
    cpu.pauseWatches(paused);
  }

  /** The same for 32-bit code, whose calls are near. */
  private int flatCallers() {
    int here = cpu.registers().linear(Segment.CS, cpu.registers().ip());
    int hash = 0;
    int top = stackPointer();
    for (int slot = top; slot < top + 2 * STACK_SEARCHED; slot += 4) {
      int after = cpu.registers().linear(Segment.CS, peek(slot, 4));
      if (pages.peekByte(cpu.physical(after - 5)) == NEAR_CALL
          && leadsTo(after + peek(cpu.physical(after - 4), 4), here)) {
        here = after;
        hash = 31 * hash + here;
      }
    }
    return hash;
  }

  @OutOfLine
  private boolean isNearCall(int base, int offset, int address) {
    return leadsTo(base + (char) (offset + peek(base + offset - 2, 2)), address);
  }

  @OutOfLine
  private boolean jumpsTo(int farPointer, int address) {
    return leadsTo((peek(farPointer + 2, 2) << 4) + peek(farPointer, 2), address);
  }

  private static boolean leadsTo(int routine, int address) {
    return address >= routine && address < routine + LONGEST_ROUTINE;
  }
}
