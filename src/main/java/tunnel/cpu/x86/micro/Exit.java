package tunnel.cpu.x86.micro;

import tunnel.cpu.x86.Position;
import tunnel.cpu.x86.Variable;

/**
 * Where the processor goes after a block. Positions are as in {@link Position}.
 *
 * @param next where it goes unless the condition holds
 * @param taken where it goes if it does, or {@link Position#NOWHERE} if that is computed
 * @param offset the computed place in the code segment
 * @param jumpClocks what taking it adds
 */
public record Exit(long next, Condition condition, long taken, Variable offset, int jumpClocks) {
  public boolean isComputed() {
    return canBeTaken() && taken == Position.NOWHERE;
  }

  /** False for a string instruction that goes on to its next item. */
  public boolean emptiesQueue() {
    return isComputed() || Position.isAfterJump(taken);
  }

  public boolean reads(Variable variable) {
    return variable == offset || variable == condition.variable();
  }

  public boolean canBeTaken() {
    return condition != Condition.NEVER;
  }

  public boolean isAlwaysTaken() {
    return condition == Condition.ALWAYS;
  }
}
