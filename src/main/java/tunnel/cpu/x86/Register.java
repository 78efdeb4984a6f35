package tunnel.cpu.x86;

import java.util.List;

/** The general registers by name, each size in the order of its encoding. */
public enum Register {
  AL,
  CL,
  DL,
  BL,
  AH,
  CH,
  DH,
  BH,
  AX,
  CX,
  DX,
  BX,
  SP,
  BP,
  SI,
  DI,
  EAX,
  ECX,
  EDX,
  EBX,
  ESP,
  EBP,
  ESI,
  EDI;

  /** How many there are of 32 bits. */
  public static final int GENERAL = 8;

  private static final List<Register> ALL = List.of(values());

  /** This size of the register that has the given place in the encoding. */
  public static Register of(int number, Width width) {
    return ALL.get(width.bytes() / 2 * 8 + number);
  }

  public Width width() {
    return Width.ofBytes(1 << (ordinal() / 8));
  }

  /** Which of the eight 32-bit registers this is part of. */
  public int number() {
    return ordinal() < 8 ? ordinal() % 4 : ordinal() % 8;
  }

  /** The bit of the 32-bit register at which this one starts. */
  public int shift() {
    return ordinal() / 4 == 1 ? 8 : 0;
  }
}
