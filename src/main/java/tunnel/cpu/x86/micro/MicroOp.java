package tunnel.cpu.x86.micro;

import tunnel.cpu.x86.Flags;
import tunnel.cpu.x86.Variable;
import tunnel.cpu.x86.Width;

/**
 * One {@link Primitive} with its operands. Components that the primitive does not use are null, and
 * unused operands are zero. An access to memory has its address's base in a and its index in b.
 *
 * @param target takes the result's bits under {@code mask}, and keeps its own under {@code keep}
 * @param flagsRead a set of the parts that {@link Flags} names
 * @param flagsWritten likewise, and 0 unless setting them is all that the operation does
 */
public record MicroOp(
    int kind,
    Variable a,
    Variable b,
    Variable c,
    Variable target,
    int mask,
    int keep,
    Width width,
    Address address,
    Formula formula,
    Procedure procedure,
    int flagsRead,
    int flagsWritten,
    CodePoint site) {

  /** An operation that only gives its target a value. The formula is null for a primitive. */
  static MicroOp calculation(
      int kind, Variable a, Variable b, Variable c, Variable target, Formula formula) {
    return new MicroOp(kind, a, b, c, target, -1, 0, null, null, formula, null, 0, 0, null);
  }

  /** Performs an operation that only sets flags, with the values of its operands. */
  public void setFlags(Flags flags, int x, int y, int carry) {
    switch (kind) {
      case Primitive.SET_FOR_SUM -> flags.setForSum(x, y, carry, width);
      case Primitive.SET_FOR_DIFFERENCE -> flags.setForDifference(x, y, carry, width);
      case Primitive.SET_FOR_INCREMENT -> flags.setForIncrement(x, width);
      case Primitive.SET_FOR_DECREMENT -> flags.setForDecrement(x, width);
      case Primitive.SET_FOR_LOGIC -> flags.setForLogic(x, y, width);
      default -> procedure.run(x, y);
    }
  }

  public void assign(int result) {
    target.value = target.value & keep | result & mask;
  }

  boolean isCopy() {
    return kind == Primitive.MULTIPLY_ADD && b == Variable.ONE && c == Variable.ZERO;
  }

  public boolean reachesOutside() {
    return kind >= Primitive.FETCH;
  }

  public boolean reads(Variable variable) {
    return a == variable
        || b == variable
        || c == variable
        || address != null && address.segment() == variable;
  }

  public MicroOp withOperands(Variable newA, Variable newB, Variable newC) {
    return with(newA, newB, newC, target, mask, keep, site);
  }

  MicroOp withTarget(Variable newTarget, int newMask, int newKeep) {
    return with(a, b, c, newTarget, newMask, newKeep, site);
  }

  MicroOp withAddress(Address at) {
    return new MicroOp(
        kind,
        a,
        b,
        c,
        target,
        mask,
        keep,
        width,
        at,
        formula,
        procedure,
        flagsRead,
        flagsWritten,
        site);
  }

  public MicroOp withSite(CodePoint newSite) {
    return with(a, b, c, target, mask, keep, newSite);
  }

  private MicroOp with(
      Variable x, Variable y, Variable z, Variable to, int taken, int kept, CodePoint at) {
    return new MicroOp(
        kind,
        x,
        y,
        z,
        to,
        taken,
        kept,
        width,
        address,
        formula,
        procedure,
        flagsRead,
        flagsWritten,
        at);
  }
}
