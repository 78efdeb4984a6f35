package tunnel.machines.pc.firmware.service;

import java.util.Locale;
import tunnel.core.ProgramStop;
import tunnel.core.time.Cause;
import tunnel.core.time.Clock;
import tunnel.cpu.x86.Bus;
import tunnel.cpu.x86.CpuModel;
import tunnel.cpu.x86.Flag;
import tunnel.cpu.x86.Peripherals;
import tunnel.cpu.x86.PhysicalMap;
import tunnel.cpu.x86.Register;
import tunnel.cpu.x86.Registers;
import tunnel.cpu.x86.Segment;
import tunnel.cpu.x86.Width;
import tunnel.machines.pc.vga.Vga;

/**
 * The machine as a service sees it: its caller's registers and stack, memory, ports, and the clock
 * that it must pay. Until a processor is installed, which is while booting, nothing costs time.
 */
public final class ServiceContext {
  private static final int INT_OPCODE = 0xCD;
  private static final int END_OF_LINE = 0x60;
  private static final int CASCADE_LINE = 2;
  private static final int PORT_WRITES_PER_SECOND = 1_250_000;

  private final Clock clock;
  private final PhysicalMap pages;
  private final Registers registers;
  private final Peripherals ports;
  private Bus bus;
  private CpuModel cpu;
  private int clocksPerInstruction;
  private long clocksPerPort;

  /** False while the machine boots, when there is no bus yet. */
  private boolean timed;

  public ServiceContext(Clock clock, PhysicalMap pages, Registers registers, Peripherals ports) {
    this.clock = clock;
    this.pages = pages;
    this.registers = registers;
    this.ports = ports;
  }

  public void install(Bus newBus, CpuModel model) {
    bus = newBus;
    timed = true;
    cpu = model;
    clocksPerPort = clock.hertz() / PORT_WRITES_PER_SECOND;
    clocksPerInstruction =
        switch (model) {
          case I8088 -> 14;
          case I286 -> 6;
          case I386 -> 5;
          case I486 -> 2;
        };
  }

  /** Pays for as many ordinary instructions as a real service might run. */
  public void work(int instructions) {
    clock.execute((long) instructions * instructionClocks());
  }

  /** What {@link #work} pays for each. */
  public int instructionClocks() {
    return timed ? clocksPerInstruction : 0;
  }

  /** Does something at no cost, for a service that pays for it in another way. */
  public void untimed(Runnable action) {
    boolean before = timed;
    timed = false;
    try {
      action.run();
    } finally {
      timed = before;
    }
  }

  /** Pays for this many accesses to a port. */
  public void payForPorts(int port, int count) {
    if (timed) {
      work(2 * count);
      clock.stall(Vga.hasPort(port) ? Cause.VIDEO : Cause.BUS, count * clocksPerPort);
    }
  }

  public CpuModel cpu() {
    return cpu;
  }

  public Clock clock() {
    return clock;
  }

  public int get(Register register) {
    return registers.get(register);
  }

  public void set(Register register, int value) {
    registers.set(register, value);
  }

  public int get(Segment segment) {
    return registers.get(segment);
  }

  public void set(Segment segment, int value) {
    registers.set(segment, value);
  }

  /** The far pointer in a pair of registers. */
  public Pointer pointer(Segment segment, Register offset) {
    return new Pointer(get(segment), get(offset));
  }

  public void setPointer(Segment segment, Register offset, Pointer value) {
    set(segment, value.segment());
    set(offset, value.offset());
  }

  /** The 32-bit number in a pair of registers. */
  public int getPair(Register high, Register low) {
    return get(high) << 16 | get(low);
  }

  public void setPair(Register high, Register low, int value) {
    set(high, value >>> 16);
    set(low, value);
  }

  /** Sets a flag in the copy that IRET will restore. */
  public void returnFlag(Flag flag, boolean on) {
    int address = stack().plus(4).linear();
    setWord(address, on ? word(address) | flag.mask() : word(address) & ~flag.mask());
  }

  /** Goes on at another place in the present stub. */
  public void goOnAt(int offsetInStub) {
    registers.setIp(registers.ip() / Rom.STUB_SIZE * Rom.STUB_SIZE + offsetInStub);
  }

  /** Sets CS:IP, while booting. */
  public void jump(Pointer place) {
    set(Segment.CS, place.segment());
    registers.setIp(place.offset());
  }

  /** Calls a program's routine. When that returns, the stub traps again. */
  public void callFar(Pointer routine) {
    goOnAt(Rom.AFTER_CALL);
    push(new Pointer(get(Segment.CS), registers.ip()));
    push(routine);
    goOnAt(Rom.CALL);
  }

  /** Leaves for another interrupt handler, which then returns to the caller. */
  public void chainTo(Pointer handler) {
    push(handler);
    goOnAt(Rom.CALL);
  }

  public void setReturnAddress(Pointer place) {
    setWord(stack().linear(), place.offset());
    setWord(stack().plus(2).linear(), place.segment());
  }

  /** Makes the stub's IRET go to another place, with other flags. */
  public void returnTo(Pointer place, int flags) {
    setReturnAddress(place);
    setWord(stack().plus(4).linear(), flags);
  }

  /** Tells the interrupt controllers that a line has been served. */
  public void endInterrupt(int line) {
    if (line >= 8) {
      out(0xA0, END_OF_LINE | line - 8);
    }
    out(0x20, END_OF_LINE | (line >= 8 ? CASCADE_LINE : line));
  }

  public void unmask(int line) {
    int port = line >= 8 ? 0xA1 : 0x21;
    out(port, in(port) & ~(1 << line % 8));
  }

  public int byteAt(int address) {
    return read(address, Width.BYTE);
  }

  /** A byte, at no cost and with no effect on a device. */
  public int peek(int address) {
    return pages.peek(address, Width.BYTE);
  }

  public int word(int address) {
    return read(address, Width.WORD);
  }

  public int read(int address, Width width) {
    return timed && isVideo(address) ? bus.read(address, width) : pages.read(address, width);
  }

  public void setByte(int address, int value) {
    write(address, Width.BYTE, value);
  }

  public void setWord(int address, int value) {
    write(address, Width.WORD, value);
  }

  public void write(int address, Width width, int value) {
    if (timed && isVideo(address)) {
      bus.write(address, width, value & width.mask());
    } else {
      pages.write(address, width, value);
    }
  }

  public byte[] read(Pointer from, int length) {
    byte[] data = new byte[length];
    for (int i = 0; i < length; i++) {
      data[i] = (byte) byteAt(from.plus(i).linear());
    }
    work(length);
    return data;
  }

  /** The bytes before the first with this value, but no more than the limit. */
  public byte[] readUntil(Pointer from, int end, int limit) {
    int length = 0;
    while (length < limit && byteAt(from.plus(length).linear()) != end) {
      length++;
    }
    return read(from, length);
  }

  public void write(Pointer to, byte[] data) {
    for (int i = 0; i < data.length; i++) {
      setByte(to.plus(i).linear(), data[i]);
    }
    work(data.length);
  }

  /** As a file is written: on past the end of a segment. */
  public byte[] readLinear(int address, int length) {
    work(length);
    return copyFrom(address, length);
  }

  public void writeLinear(int address, byte[] data) {
    copyTo(address, data);
    work(data.length);
  }

  /** The caller pays for the instructions. */
  public byte[] copyFrom(int address, int length) {
    byte[] data = new byte[length];
    for (int i = 0; i < length; i++) {
      data[i] = (byte) byteAt(address + i);
    }
    return data;
  }

  public void copyTo(int address, byte[] data) {
    if (address >= 0 && address <= Vga.MEMORY - data.length) {
      pages.write(address, data);
      return;
    }
    for (int i = 0; i < data.length; i++) {
      setByte(address + i, data[i]);
    }
  }

  public Pointer pointerAt(int address) {
    return new Pointer(word(address + 2), word(address));
  }

  public void setPointerAt(int address, Pointer value) {
    setWord(address, value.offset());
    setWord(address + 2, value.segment());
  }

  public Pointer vector(int number) {
    return pointerAt(4 * number);
  }

  public void setVector(int number, Pointer value) {
    setPointerAt(4 * number, value);
  }

  public int in(int port) {
    payForPorts(port, 1);
    return ports.input(port);
  }

  public void out(int port, int value) {
    payForPorts(port, 1);
    ports.output(port, value);
  }

  /** Writes one of the registers behind an index port. */
  public void out(int port, int index, int value) {
    out(port, index);
    out(port + 1, value);
  }

  public Pointer returnAddress() {
    return new Pointer(word(stack().plus(2).linear()), word(stack().linear()));
  }

  /** The INT that called this service, or the return address if something else did. */
  public Pointer caller() {
    Pointer call = returnAddress().plus(-2);
    return byteAt(call.linear()) == INT_OPCODE ? call : returnAddress();
  }

  /** The stop for a request that this machine cannot meet. */
  public ProgramStop lacks(int vector, String what) {
    return new ProgramStop(
        String.format(
            Locale.ROOT,
            "The program asked for %s (INT %02Xh, AX=%04Xh) at %s, which is not emulated;"
                + " try it in DOSBox.",
            what,
            vector,
            get(Register.AX),
            caller()));
  }

  private void push(Pointer value) {
    set(Register.SP, get(Register.SP) - 4);
    setReturnAddress(value);
  }

  private Pointer stack() {
    return pointer(Segment.SS, Register.SP);
  }

  /** From A0000h to BFFFFh. */
  private static boolean isVideo(int address) {
    return address >> 17 == Vga.MEMORY >> 17;
  }
}
