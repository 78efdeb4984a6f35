package tunnel.cpu.x86.code;

import static tunnel.cpu.x86.micro.Primitive.*;

import java.util.Arrays;
import tunnel.core.OutOfLine;
import tunnel.core.time.Cause;
import tunnel.cpu.x86.CpuModel;
import tunnel.cpu.x86.Position;
import tunnel.cpu.x86.Variable;
import tunnel.cpu.x86.decode.Decoded;
import tunnel.cpu.x86.micro.Block;
import tunnel.cpu.x86.micro.CodePoint;
import tunnel.cpu.x86.micro.Exit;
import tunnel.cpu.x86.micro.MicroOp;
import tunnel.cpu.x86.timing.Cost;
import tunnel.cpu.x86.timing.Demand;
import tunnel.cpu.x86.timing.Issue;

/**
 * What is the same about an instruction wherever it stands and whatever ran before it. Programs
 * repeat a few instructions, so most steps are copied from a model. Code that is not worth a step
 * of its own runs straight from one.
 *
 * @param decoded as it was where it was first met
 * @param body its step there, without the fetches and the {@link Issue}
 * @param isPlaceless whether the body's operations serve anywhere as they are
 */
record Model(Decoded decoded, Block body, Demand demand, boolean isPlaceless) {
  /** Null if the step is tied to its place. */
  @OutOfLine
  static Model of(Decoded decoded, Block step, Cost cost) {

    MicroOp[] ops = step.ops();
    int first = 0;
    boolean isPlaceless = true;
    for (MicroOp op : ops) {
      if (op.kind() == TRANSFER || op.kind() == WAIT_FOR_FPU) {
        return null;
      } else if (op.kind() == FETCH || isStallOfIssue(op)) {
        first++;
      } else {
        isPlaceless &= !op.reachesOutside() && op.kind() != READ_CODE && !readsCodeOffset(op);
      }
    }
    int clocks = step.clocks() - cost.issue().prefixClocks();
    MicroOp[] rest = Arrays.copyOfRange(ops, first, ops.length);
    var body = new Block(step.position(), rest, clocks, 1, 0, step.exit());
    return new Model(decoded, body, cost.demand(), isPlaceless);
  }

  /** A position's model depends on this, and on the bytes there. */
  static long keyOf(long position) {
    return Position.history(Position.withPipeline(position, 0));
  }

  CodePoint siteAt(long position, int address, CpuModel chip) {
    int after = address + decoded.length();
    return CodePoint.inStep(position, after, chip.prefetchEnd(after));
  }

  @OutOfLine
  MicroOp[] opsAt(CodePoint site, int address) {
    MicroOp[] ops = body.ops();
    var moved = new MicroOp[ops.length];
    for (int i = 0; i < ops.length; i++) {
      MicroOp op = ops[i];
      if (op.kind() == READ_CODE) {
        Variable place = Variable.constant(op.a().value + address - decoded.address());
        moved[i] = op.withOperands(place, op.b(), op.c());
        continue;
      }
      if (readsCodeOffset(op)) {
        int distance = distanceTo(site.position());
        op =
            op.withOperands(
                moved(op.a(), distance), moved(op.b(), distance), moved(op.c(), distance));
      }
      moved[i] = op.reachesOutside() ? op.withSite(site) : op;
    }
    return moved;
  }

  int clocks(Issue issue) {
    return body.clocks() + issue.prefixClocks();
  }

  long next(long position, Issue issue) {
    return Position.movedTo(
        Position.withPipeline(body.exit().next(), issue.pipeline()),
        Position.context(position),
        Position.ip(position) + decoded.length());
  }

  /** Whether it jumps by a distance that is known. */
  boolean hasFixedTarget() {
    return !body.exit().isComputed();
  }

  /** Only if it {@link #hasFixedTarget}. */
  long target(long position) {
    int ip = Position.ip(body.exit().taken()) + distanceTo(position);
    return Position.jumpTo(Position.context(position), ip);
  }

  Exit exitAt(long position, Issue issue) {
    Exit exit = body.exit();
    long taken = hasFixedTarget() ? target(position) : Position.NOWHERE;
    Variable offset = hasFixedTarget() ? Variable.ZERO : exit.offset();
    return new Exit(next(position, issue), exit.condition(), taken, offset, exit.jumpClocks());
  }

  private int distanceTo(long position) {
    return Position.ip(position) - Position.ip(body.position());
  }

  private static boolean readsCodeOffset(MicroOp op) {
    return op.a().isCodeOffset() || op.b().isCodeOffset() || op.c().isCodeOffset();
  }

  private static Variable moved(Variable operand, int distance) {
    return operand.isCodeOffset() ? Variable.codeOffset(operand.value + distance) : operand;
  }

  private static boolean isStallOfIssue(MicroOp op) {
    return op.kind() == STALL && op.b().value != Cause.EXECUTE.ordinal();
  }
}
