package tunnel.cpu.x86.micro;

import static tunnel.cpu.x86.micro.Primitive.*;

import java.util.List;
import tunnel.core.OutOfLine;
import tunnel.cpu.x86.Variable;

/**
 * Removes the copies from one instruction's micro-operations. As written, {@code add ax, bx} copies
 * both registers, adds the copies and copies the sum back. Afterwards it adds in place.
 */
final class Optimizer {
  private final List<MicroOp> ops;
  private final Exit exit;

  private Optimizer(List<MicroOp> ops, Exit exit) {
    this.ops = ops;
    this.exit = exit;
  }

  static MicroOp[] optimize(List<MicroOp> ops, Exit exit) {
    var optimizer = new Optimizer(ops, exit);
    optimizer.dropUnusedBits();
    for (int i = 0; i < ops.size(); i++) {
      if (ops.get(i).isCopy() && optimizer.writeInPlace(i)) {
        ops.remove(i--);
      }
    }
    for (int i = 0; i < ops.size(); i++) {
      if (ops.get(i).isCopy() && optimizer.readInPlace(i)) {
        ops.remove(i--);
      }
    }
    return ops.toArray(new MicroOp[0]);
  }

  /** Cuts each temporary down to the bits that are used, and drops a calculation with none. */
  @OutOfLine
  private void dropUnusedBits() {
    for (int i = ops.size() - 1; i >= 0; i--) {
      MicroOp op = ops.get(i);
      if (op.target() == null || !op.target().isTemporary()) {
        continue;
      }
      int used = exit.reads(op.target()) ? -1 : 0;
      boolean isRead = used != 0;
      for (int later = i + 1; later < ops.size(); later++) {
        used |= bitsUsed(ops.get(later), op.target());
        isRead |= ops.get(later).reads(op.target());
      }
      if (!isRead && op.kind() < FORMULA) {
        ops.remove(i);
      } else if ((op.mask() & ~used) != 0) {
        ops.set(i, op.withTarget(op.target(), op.mask() & used, 0));
      }
    }
  }

  /** Tries to let the operation that made a copy's source write to the copy's target instead. */
  @OutOfLine
  private boolean writeInPlace(int index) {
    MicroOp copy = ops.get(index);
    if (!copy.a().isTemporary() || exit.reads(copy.a())) {
      return false;
    }
    int maker = index - 1;
    for (; ops.get(maker).target() != copy.a(); maker--) {
      MicroOp between = ops.get(maker);
      if (between.reachesOutside()
          || between.reads(copy.target())
          || between.target() == copy.target()) {
        return false;
      }
    }
    if (!replace(copy.a(), copy.target(), copy.mask(), maker, index)) {
      return false;
    }
    MicroOp made = ops.get(maker);
    ops.set(maker, made.withTarget(copy.target(), made.mask() & copy.mask(), copy.keep()));
    return true;
  }

  /** Tries to let the readers of a copy read its source instead. */
  @OutOfLine
  private boolean readInPlace(int index) {
    MicroOp copy = ops.get(index);
    return copy.target().isTemporary()
        && !exit.reads(copy.target())
        && replace(copy.target(), copy.a(), copy.mask(), index, index);
  }

  /**
   * Replaces a temporary in every operation after {@code start} but the copy, if that changes
   * nothing. The substitute equals it in the bits under the mask, until it is next written.
   */
  @OutOfLine
  private boolean replace(Variable temporary, Variable substitute, int mask, int start, int copy) {
    boolean overwritten = false;
    for (int i = start + 1; i < ops.size(); i++) {
      MicroOp op = ops.get(i);
      if (i != copy) {
        if (op.reads(temporary) && (overwritten || (bitsUsed(op, temporary) & ~mask) != 0)) {
          return false;
        }
        overwritten |= op.target() == substitute || op.kind() >= RUN;
      }
    }
    for (int i = start + 1; i < ops.size(); i++) {
      MicroOp op = ops.get(i);
      if (i != copy && op.reads(temporary)) {
        ops.set(
            i,
            op.withOperands(
                op.a() == temporary ? substitute : op.a(),
                op.b() == temporary ? substitute : op.b(),
                op.c() == temporary ? substitute : op.c()));
      }
    }
    return true;
  }

  /** The bits of the variable that can affect the operation. */
  @OutOfLine
  static int bitsUsed(MicroOp op, Variable variable) {
    if (!op.reads(variable)) {
      return 0;
    }
    int lowBits = -1 >>> Integer.numberOfLeadingZeros(op.mask());
    return switch (op.kind()) {
      case AND, OR, XOR -> op.mask();
      case MULTIPLY_ADD -> {
        boolean shifts =
            op.b().isConstant() && Integer.bitCount(op.b().value) == 1 && op.c() == Variable.ZERO;
        yield shifts ? op.mask() >>> Integer.numberOfTrailingZeros(op.b().value) : lowBits;
      }
      case SHIFT_LEFT -> op.b() == variable ? -1 : lowBits;
      case SHIFT_RIGHT -> op.b().isConstant() ? op.mask() << op.b().value : -1;
      case SHIFT_RIGHT_SIGNED -> op.b() == variable ? -1 : op.width().mask();
      case SET_FOR_SUM, SET_FOR_DIFFERENCE, SET_FOR_INCREMENT, SET_FOR_DECREMENT, SET_FOR_LOGIC ->
          op.width().mask();
      case PEEK, LOAD, STORE ->
          (op.a() == variable || op.b() == variable ? op.address().mask() : 0)
              | (op.c() == variable ? op.width().mask() : 0);
      case INPUT -> 0xFFFF;
      case OUTPUT ->
          (op.a() == variable ? 0xFFFF : 0) | (op.b() == variable ? op.width().mask() : 0);
      default -> -1;
    };
  }
}
