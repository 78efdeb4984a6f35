package tunnel.cpu.x86.jvm;

import static org.objectweb.asm.Opcodes.*;

import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;
import tunnel.core.OutOfLine;
import tunnel.cpu.x86.code.Region;

/**
 * The class file of one region. The objects that its code works on are static final fields, so
 * HotSpot takes them for constants and inlines their methods.
 */
final class RegionClass {
  private static final String NAME = "tunnel/cpu/x86/jvm/CompiledRegion";
  private static final String REGION = Type.getInternalName(Region.class);

  static final String LEAVE = Type.getInternalName(Leave.class);

  private static final int DEEPEST_STACK = 10;

  /** In bytes. HotSpot never compiles a longer method. */
  private static final int LONGEST_METHOD = 8000;

  /** In bytes. HotSpot inlines no longer method. */
  private static final int LONGEST_INLINED_METHOD = 325;

  private static final ClassValue<Type> TYPES =
      new ClassValue<>() {
        @Override
        protected Type computeValue(Class<?> type) {
          return Type.getType(type);
        }
      };

  private final ClassWriter writer = new ClassWriter(0);
  private final List<Object> constants = new ArrayList<>();
  private final List<Class<?>> types = new ArrayList<>();
  private final Map<Object, Integer> numbers = new IdentityHashMap<>();

  private final Label end = new Label();

  private InstructionAdapter code;
  private int subroutines;

  RegionClass() {
    writer.visit(V17, ACC_FINAL | ACC_SUPER, NAME, null, REGION, null);
    code = new InstructionAdapter(writer.visitMethod(ACC_PUBLIC, "run", "()V", null, null));
  }

  /** The body of {@link Region#run}, or of the subroutine that is being written. */
  InstructionAdapter code() {
    return code;
  }

  /**
   * Calls a new method that HotSpot compiles by itself. Its result is whether the body has jumped
   * to the label that it is given, or thrown {@link Leave}.
   */
  void callSubroutine(Consumer<Label> body) {
    InstructionAdapter caller = code;
    String name = "part".concat(Integer.toString(subroutines++));
    caller.invokestatic(NAME, name, "()Z", false);
    code = new InstructionAdapter(writer.visitMethod(ACC_STATIC, name, "()Z", null, null));
    var jumped = new Label();
    var start = new Label();
    var caught = new Label();
    code.visitTryCatchBlock(start, caught, caught, LEAVE);
    code.mark(start);
    body.accept(jumped);
    code.iconst(0);
    code.areturn(Type.INT_TYPE);
    code.mark(caught);
    code.visitFrame(F_SAME1, 0, null, 1, new Object[] {LEAVE});
    code.pop();
    code.mark(jumped);
    code.visitFrame(F_SAME, 0, null, 0, null);
    for (int i = 0; i < LONGEST_INLINED_METHOD; i++) {
      code.nop();
    }
    code.iconst(1);
    code.areturn(Type.INT_TYPE);
    end(code, 2);
    code = caller;
  }

  void endCode(int locals) {
    code.mark(end);
    end(code, locals);
  }

  boolean isTooLong() {
    return end.getOffset() >= LONGEST_METHOD;
  }

  /** Applies an operation with a constant, unless that would change nothing. */
  void apply(int opcode, int operand) {
    if (operand != (opcode == IMUL ? 1 : opcode == IAND ? -1 : 0)) {
      code.iconst(operand);
      code.visitInsn(opcode);
    }
  }

  /** Pushes an object of the machine. */
  @OutOfLine
  <T> void push(T constant, Class<T> type) {
    Integer number = numbers.get(constant);
    if (number == null) {
      number = constants.size();
      numbers.put(constant, number);
      constants.add(constant);
      types.add(type);
    }
    code.getstatic(NAME, field(number), TYPES.get(type).getDescriptor());
  }

  /** Calls the one method of the class that has this name. */
  @OutOfLine
  void call(Class<?> owner, String name) {
    Methods.of(owner, name).call(code);
  }

  /** The class data that the class expects. */
  Object[] constants() {
    return constants.toArray();
  }

  byte[] finish() {
    writeConstructor();
    writeConstants();
    return writer.toByteArray();
  }

  private void writeConstructor() {
    MethodVisitor constructor = writer.visitMethod(0, "<init>", "()V", null, null);
    constructor.visitVarInsn(ALOAD, 0);
    constructor.visitMethodInsn(INVOKESPECIAL, REGION, "<init>", "()V", false);
    constructor.visitInsn(RETURN);
    end(constructor, 1);
  }

  private void writeConstants() {
    var setUp =
        new InstructionAdapter(writer.visitMethod(ACC_STATIC, "<clinit>", "()V", null, null));
    Methods.of(MethodHandles.class, "lookup").call(setUp);
    setUp.aconst(ConstantDescs.DEFAULT_NAME);
    setUp.tconst(Type.getType(Object[].class));
    Methods.of(MethodHandles.class, "classData").call(setUp);
    setUp.checkcast(Type.getType(Object[].class));
    for (int number = 0; number < constants.size(); number++) {
      Type type = TYPES.get(types.get(number));
      writer.visitField(ACC_STATIC | ACC_FINAL, field(number), type.getDescriptor(), null, null);
      setUp.dup();
      setUp.iconst(number);
      setUp.aload(InstructionAdapter.OBJECT_TYPE);
      setUp.checkcast(type);
      setUp.putstatic(NAME, field(number), type.getDescriptor());
    }
    setUp.areturn(Type.VOID_TYPE);
    end(setUp, 0);
  }

  private static String field(int number) {
    return "k".concat(Integer.toString(number));
  }

  private static void end(MethodVisitor method, int locals) {
    method.visitMaxs(DEEPEST_STACK, locals);
    method.visitEnd();
  }
}
