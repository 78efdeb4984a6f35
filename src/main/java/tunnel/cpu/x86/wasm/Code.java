package tunnel.cpu.x86.wasm;

import java.util.ArrayList;
import java.util.List;

/** The instructions of one function, and the module that holds it. */
final class Code {
  static final int RETURN = 0x0F;
  static final int DROP = 0x1A;
  static final int IS_ZERO = 0x45;
  static final int EQUAL = 0x46;
  static final int NOT_EQUAL = 0x47;
  static final int LESS = 0x48;
  static final int BELOW = 0x49;
  static final int NOT_BELOW = 0x4F;

  static final int LONG_LESS = 0x53;
  static final int ADD = 0x6A;
  static final int SUBTRACT = 0x6B;
  static final int MULTIPLY = 0x6C;
  static final int AND = 0x71;
  static final int OR = 0x72;
  static final int XOR = 0x73;
  static final int SHIFT_LEFT = 0x74;
  static final int SHIFT_RIGHT_SIGNED = 0x75;
  static final int SHIFT_RIGHT = 0x76;
  static final int LONG_TO_INT = 0xA7;

  /** The one local of 64 bits. */
  static final int LONG_LOCAL = 0;

  private static final int END = 0x0B;
  private static final int NO_VALUE = 0x40;
  private static final int FUNCTION = 0x60;
  private static final int I32 = 0x7F;
  private static final int I64 = 0x7E;

  private static final int GC_PREFIX = 0xFB;

  // The module's types: the function's, its struct's, these two and one for each call.
  private static final int INT_ARRAY = 2;
  private static final int SHORT_ARRAY = 3;
  private static final int FIRST_CALL_TYPE = 4;

  private final Bytes body = new Bytes();

  /** The blocks, loops and conditions that are open, outermost first. */
  private final List<Label> open = new ArrayList<>();

  private int intLocals;

  /** A branch to it goes to the end of a block, or the start of a loop. */
  static final class Label {}

  int newLocal() {
    return ++intLocals;
  }

  /** Returns the first. */
  int newLocals(int count) {
    intLocals += count;
    return intLocals - count + 1;
  }

  Code op(int opcode) {
    body.raw(opcode);
    return this;
  }

  Code constant(int value) {
    body.raw(0x41).signed(value);
    return this;
  }

  Code longConstant(long value) {
    body.raw(0x42).signed(value);
    return this;
  }

  /** Applies an operation with a constant, unless that would change nothing. */
  Code apply(int opcode, int operand) {
    int neutral = opcode == MULTIPLY ? 1 : opcode == AND ? -1 : 0;
    return operand == neutral ? this : constant(operand).op(opcode);
  }

  Code get(int local) {
    return indexed(0x20, local);
  }

  Code set(int local) {
    return indexed(0x21, local);
  }

  /** Sets a local, and leaves the value on the stack. */
  Code tee(int local) {
    return indexed(0x22, local);
  }

  Code array(CoreArray array) {
    return indexed(0x23, array.ordinal());
  }

  /** Takes the array from the stack. */
  Code length() {
    return op(GC_PREFIX).op(0x0F);
  }

  /** Takes the array and an index from the stack. */
  Code getElement(CoreArray array) {
    return op(GC_PREFIX).indexed(array.holdsShorts ? 0x0C : 0x0B, typeOf(array));
  }

  /** Takes the array, an index and a value from the stack. */
  void setElement(CoreArray array) {
    op(GC_PREFIX).indexed(0x0E, typeOf(array));
  }

  Code call(Call call) {
    return indexed(0x10, call.ordinal());
  }

  Label beginBlock() {
    return begin(0x02);
  }

  Label beginLoop() {
    return begin(0x03);
  }

  void beginIf() {
    begin(0x04);
  }

  void end() {
    open.remove(open.size() - 1);
    body.raw(END);
  }

  void branch(Label label) {
    indexed(0x0C, depth(label));
  }

  void branchIf(Label label) {
    indexed(0x0D, depth(label));
  }

  /** Branches to the label whose index is on the stack. */
  void branchByTable(List<Label> labels) {
    indexed(0x0E, labels.size() - 1);
    labels.forEach(label -> body.unsigned(depth(label)));
  }

  /**
   * A module that imports each {@link Call} from "core", and each {@link CoreArray} by its number
   * from "arrays". It exports the function in a struct, which unlike a function can be called after
   * a trip through the core as an external reference.
   */
  byte[] module() {
    int calls = Call.values().length;
    int arrays = CoreArray.values().length;
    Bytes types = new Bytes().unsigned(FIRST_CALL_TYPE + calls);
    types.raw(FUNCTION, 0, 0);
    types.raw(0x5F, 1, 0x64, 0, 0); // (struct (field (ref 0)))
    types.raw(0x5E, I32, 1); // (array (mut i32))
    types.raw(0x5E, 0x77, 1); // (array (mut i16))
    Bytes imports = new Bytes().unsigned(calls + arrays);
    for (Call call : Call.values()) {
      writeType(types, call);
      imports.name("core").name(call.importName).raw(0).unsigned(FIRST_CALL_TYPE + call.ordinal());
    }
    for (CoreArray array : CoreArray.values()) {
      imports.name("arrays").name(String.valueOf(array.ordinal())).raw(3, 0x64, typeOf(array), 0);
    }
    // (global (ref 1) (struct.new 1 (ref.func calls)))
    Bytes globals = new Bytes().raw(1, 0x64, 1, 0, 0xD2).unsigned(calls).raw(0xFB, 0, 1, END);
    Bytes function = new Bytes().raw(2, 1, I64).unsigned(intLocals).raw(I32);
    function.append(body.toArray()).raw(END);

    Bytes module = new Bytes().raw(0, 'a', 's', 'm', 1, 0, 0, 0);
    module.raw(1).sized(types);
    module.raw(2).sized(imports);
    module.raw(3).sized(new Bytes().raw(1, 0));
    module.raw(6).sized(globals);
    module.raw(7).sized(new Bytes().raw(1).name("region").raw(3, arrays));
    module.raw(10).sized(new Bytes().raw(1).sized(function));
    return module.toArray();
  }

  private static int typeOf(CoreArray array) {
    return array.holdsShorts ? SHORT_ARRAY : INT_ARRAY;
  }

  private static void writeType(Bytes types, Call call) {
    types.raw(FUNCTION, call.parameters);
    for (int i = 0; i < call.parameters; i++) {
      types.raw(I32);
    }
    switch (call.result) {
      case NONE -> types.raw(0);
      case INT -> types.raw(1, I32);
      case LONG -> types.raw(1, I64);
    }
  }

  private Code indexed(int opcode, int index) {
    body.raw(opcode).unsigned(index);
    return this;
  }

  private Label begin(int opcode) {
    var label = new Label();
    open.add(label);
    body.raw(opcode, NO_VALUE);
    return label;
  }

  private int depth(Label label) {
    return open.size() - 1 - open.lastIndexOf(label);
  }
}
