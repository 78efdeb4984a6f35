package tunnel.cpu.x86.micro;

import static tunnel.cpu.x86.micro.Primitive.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tunnel.core.OutOfLine;
import tunnel.cpu.x86.Bus;
import tunnel.cpu.x86.FetchRun;
import tunnel.cpu.x86.Flags;
import tunnel.cpu.x86.Position;
import tunnel.cpu.x86.Variable;

/**
 * Straight code as micro-operations. A block of one instruction, called a step, is the reference
 * for both meaning and time. A longer one does the same with less work, but may be entered only if
 * the clock cannot come due within {@code mostClocks}.
 *
 * @param clocks its fixed clocks, which are counted at its end
 * @param mostClocks the most that it takes if it never waits for the bus
 */
public record Block(
    long position, MicroOp[] ops, int clocks, int instructions, int mostClocks, Exit exit) {

  /** Joins steps that follow each other: sums their fixed clocks, and drops unread flags. */
  @OutOfLine
  public static Block join(List<Block> steps, Bus bus) {
    List<Part> parts = new ArrayList<>();
    int clocks = 0;
    int instructions = 0;
    int most = 0;
    int fpuBusy = -1;
    for (Block step : steps) {
      for (int index = 0; index < step.ops.length; index++) {
        MicroOp op = step.ops[index];
        if (op.kind() == STALL) {
          clocks += op.a().value;
          most += op.a().value;
          continue;
        }
        if (op.kind() == DELAY) {
          most += op.b().value;
        } else if (op.kind() == WAIT_FOR_FPU) {
          most += fpuBusy < 0 ? op.c().value : fpuBusy;
          fpuBusy = op.a().value;
          op = op.withOperands(op.a(), Variable.constant(clocks), op.c());
        }
        parts.add(new Part(op, step, index, clocks, instructions, null));
      }
      clocks += step.clocks;
      most += step.clocks;
      instructions += step.instructions;
    }
    Exit exit = steps.get(steps.size() - 1).exit;
    MicroOp[] ops = liveOps(bus.makesFetchRuns() ? withFetchRuns(parts, bus, most) : parts, most);
    return new Block(steps.get(0).position, ops, clocks, instructions, most, exit);
  }

  /** Where a return would lead if it ends with a call, as it seems to. Otherwise nowhere. */
  public long returnSite() {
    boolean pushes = Arrays.stream(ops).anyMatch(op -> op.kind() == STORE);
    return pushes && exit.isAlwaysTaken()
        ? Position.jumpTo(Position.context(exit.next()), Position.ip(exit.next()))
        : Position.NOWHERE;
  }

  Block withOps(MicroOp[] newOps) {
    return new Block(position, newOps, clocks, instructions, mostClocks, exit);
  }

  /**
   * Whether it is a loop that would do exactly the same on every lap, such as a wait for an
   * interrupt to change a variable. It reads nothing that it later writes, and has no other effect.
   */
  public boolean isSpinLoop() {
    if (exit.taken() != position) {
      return false;
    }
    int flagsRead = 0;
    for (int i = 0; i < ops.length; i++) {
      MicroOp op = ops[i];
      if (op.procedure() instanceof Procedure.Watch) {
        continue;
      }
      boolean isPure = op.kind() <= BELOW_OR_EQUAL || op.kind() >= FETCH && op.kind() <= LOAD;
      if (!isPure || (op.flagsWritten() & flagsRead) != 0) {
        return false;
      }
      flagsRead |= op.flagsRead();
      for (int earlier = 0;
          earlier <= i && op.target() != null && !op.target().isTemporary();
          earlier++) {
        if (ops[earlier].reads(op.target())) {
          return false;
        }
      }
    }
    return true;
  }

  /** Lets each access take over the fetches up to the next thing that needs the clock. */
  private static List<Part> withFetchRuns(List<Part> parts, Bus bus, int mostClocks) {
    List<Part> joined = new ArrayList<>();
    for (int i = 0; i < parts.size(); ) {
      Part first = parts.get(i++);
      int kind = first.op.kind();
      if (kind != FETCH && kind != LOAD && kind != STORE) {
        joined.add(first);
        continue;
      }
      int place = joined.size();
      List<FetchRun.Fetch> fetches = new ArrayList<>();
      if (kind == FETCH) {
        fetches.add(first.fetch());
      }
      for (; i < parts.size(); i++) {
        Part part = parts.get(i);
        if (part.op.kind() == FETCH) {
          fetches.add(part.fetch());
        } else if (part.op.kind() < STALL) {
          joined.add(part);
        } else {
          break;
        }
      }
      FetchRun run = bus.fetchRun(fetches, first.op.width(), first.clocks, mostClocks);
      joined.add(
          place,
          new Part(first.op, first.step, first.index, first.clocks, first.instructions, run));
    }
    return joined;
  }

  private static MicroOp[] liveOps(List<Part> parts, int mostClocks) {
    MicroOp[] ops = new MicroOp[parts.size()];
    int first = ops.length;
    int liveFlags = Flags.ALL_PARTS;
    for (int i = parts.size() - 1; i >= 0; i--) {
      Part part = parts.get(i);
      MicroOp op = part.op;
      if (op.flagsWritten() != 0 && (op.flagsWritten() & liveFlags) == 0) {
        continue;
      }
      liveFlags = liveFlags & ~op.flagsWritten() | op.flagsRead();
      if (op.reachesOutside()) {
        // The block may be left here. After a fetch, the instruction is sure to be finished.
        liveFlags |= Flags.ALL_PARTS & ~(op.kind() == FETCH ? part.step.flagsOverwritten() : 0);
        CodePoint site =
            op.site()
                .inBlock(
                    part.step,
                    part.index,
                    part.clocks,
                    part.instructions,
                    mostClocks,
                    part.fetches);
        op = op.withSite(site);
      }
      ops[--first] = op;
    }
    return Arrays.copyOfRange(ops, first, ops.length);
  }

  /** The flags that a step sets before anything in it could fault. */
  private int flagsOverwritten() {
    int written = 0;
    for (MicroOp op : ops) {
      if (op.reachesOutside() && op.kind() != FETCH) {
        break;
      }
      written |= op.flagsWritten();
    }
    return written;
  }

  /** An operation, with the block's sums up to it. */
  private record Part(
      MicroOp op, Block step, int index, int clocks, int instructions, FetchRun fetches) {
    FetchRun.Fetch fetch() {
      return new FetchRun.Fetch(op.a().value, op.b().value, op.c().value != 0, clocks);
    }
  }
}
