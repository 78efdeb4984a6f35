package tunnel.cpu.x86.micro;

import java.util.List;
import tunnel.cpu.x86.Variable;

/**
 * Most real-mode code never touches a register's upper half. A region can then leave anything in
 * that half of its local, which spares each write a merge, and merge only when it saves the
 * register.
 */
public final class NarrowRegisters {
  public static final int LOWER_HALF = 0xFFFF;

  private NarrowRegisters() {}

  /** Whether the blocks neither read nor change the register's upper half. */
  public static boolean isNarrow(Variable register, List<Block> blocks) {
    int upperBits = 0;
    for (Block block : blocks) {
      Exit exit = block.exit();
      upperBits |= exit.offset() == register ? -1 : 0;
      upperBits |= exit.condition().variable() == register ? exit.condition().mask() : 0;
      for (MicroOp op : block.ops()) {
        upperBits |= Optimizer.bitsUsed(op, register);
        upperBits |= op.target() == register ? op.mask() | ~op.keep() : 0;
      }
    }
    return (upperBits & ~LOWER_HALF) == 0;
  }

  public static Block rewrite(Block block, List<Variable> narrow) {
    MicroOp[] ops = block.ops().clone();
    for (int i = 0; i < ops.length; i++) {
      MicroOp op = ops[i];
      if (op.target() != null && narrow.contains(op.target())) {
        ops[i] = op.withTarget(op.target(), op.mask() | ~LOWER_HALF, op.keep() & LOWER_HALF);
      }
    }
    return block.withOps(ops);
  }
}
