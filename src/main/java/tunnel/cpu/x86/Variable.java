package tunnel.cpu.x86;

/** Thirty-two bits that micro-operations read and write. */
public final class Variable {
  /** Small constants are shared, which keeps them in the host's cache. */
  private static final Variable[] BYTES = new Variable[256];

  static {
    for (int i = 0; i < BYTES.length; i++) {
      BYTES[i] = new Variable(Kind.CONSTANT, (byte) i);
    }
  }

  public static final Variable ZERO = constant(0);
  public static final Variable ONE = constant(1);

  public int value;
  private final Kind kind;

  private Variable(Kind kind, int value) {
    this.kind = kind;
    this.value = value;
  }

  /** A part of the processor's state. */
  static Variable register(int value) {
    return new Variable(Kind.REGISTER, value);
  }

  /** An intermediate result, which an instruction writes once, before it reads it. */
  public static Variable temporary() {
    return new Variable(Kind.TEMPORARY, 0);
  }

  public static Variable constant(int value) {
    return value == (byte) value ? BYTES[value & 0xFF] : new Variable(Kind.CONSTANT, value);
  }

  /** A constant that is an offset in the code, and so moves with its instruction. */
  public static Variable codeOffset(int value) {
    return new Variable(Kind.CODE_OFFSET, value);
  }

  public boolean isCodeOffset() {
    return kind == Kind.CODE_OFFSET;
  }

  public boolean isTemporary() {
    return kind == Kind.TEMPORARY;
  }

  public boolean isConstant() {
    return kind == Kind.CONSTANT || kind == Kind.CODE_OFFSET;
  }

  private enum Kind {
    REGISTER,
    TEMPORARY,
    CONSTANT,
    CODE_OFFSET
  }
}
