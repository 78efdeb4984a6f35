package tunnel.cpu.x86.code;

import java.util.ArrayList;
import java.util.List;
import tunnel.core.OutOfLine;
import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.Position;
import tunnel.cpu.x86.micro.Block;
import tunnel.cpu.x86.micro.Exit;

/** Gives code that runs often its faster forms: first a block, then a compiled region. */
final class Promoter {
  static final int WARM_RUNS = 24;

  /** Blocks end at multiples of this offset, so that those with different starts meet again. */
  private static final int BLOCK_SPAN = 128;

  private static final int MOST_BLOCK_OPS = 160;
  private static final int MOST_REGION_OPS = 240;

  /** What a block's entry and exit count for, in operations. */
  private static final int BLOCK_OVERHEAD = 8;

  /** A block joins a region if it has run at least this fraction as often as the first. */
  private static final int RAREST_MEMBER = 64;

  /**
   * A block must become hot within so many instructions. Compiling hundreds of equally rare ones,
   * as in a program that runs through empty memory, would never pay.
   */
  private static final long COUNTING_SPAN = 256_000_000;

  /** A block with a region of its own joins another only if it is no loop, and no larger. */
  private static final int LARGEST_REPEATED_BLOCK = 40;

  private static final int MOST_BACKOFF = 6;

  private final Core core;
  private final CodeCache cache;
  private final BusUnit busUnit;
  private final RegionCompiler compiler;

  Promoter(Core core, CodeCache cache, BusUnit busUnit, RegionCompiler compiler) {
    this.core = core;
    this.cache = cache;
    this.busUnit = busUnit;
    this.compiler = compiler;
  }

  @OutOfLine
  void promote(Translation head) {
    if (head.block == head.step) {
      List<Block> steps = new ArrayList<>();
      for (Translation member : straightCode(head)) {
        steps.add(member.step);
        member.addUser(head);
        if (member != head && member.block == member.step) {
          member.runs = 0;
        }
      }
      head.block = Block.join(steps, core.bus());
      // Only on the 486 does a lap without a stall prove that the bus is left as it was.
      head.spins = core.cache().exists() && head.isWatched && head.block.isSpinLoop();
      cache.count(head.block);
    } else if (core.clock().instructions() - head.countedFrom <= COUNTING_SPAN) {
      List<RegionCompiler.HotBlock> blocks = new ArrayList<>();
      for (Translation member : regionAround(head)) {
        blocks.add(
            new RegionCompiler.HotBlock(
                member.block, member.taken.position, member.runs, !member.isWatched));
        head.loops |= member.block.exit().taken() == head.position;
        for (Translation instruction : straightCode(member)) {
          instruction.addUser(head);
        }
        postpone(member);
      }
      head.region = compiler.compile(blocks, core, busUnit);
    }
    postpone(head);
  }

  /** The instructions that have run from here up to a jump. */
  private List<Translation> straightCode(Translation head) {
    List<Translation> members = new ArrayList<>();
    int span = Position.ip(head.position) / BLOCK_SPAN;
    Translation member = head;
    int ops = 0;
    do {
      members.add(member);
      ops += member.step.ops().length;
      Exit exit = member.step.exit();
      member = exit.canBeTaken() ? null : watched(exit.next());
    } while (member != null
        && Position.ip(member.position) / BLOCK_SPAN == span
        && ops < MOST_BLOCK_OPS);
    return members;
  }

  /** The blocks that the head leads to, the most used first. */
  private List<Translation> regionAround(Translation head) {
    List<Translation> members = new ArrayList<>();
    List<Translation> candidates = new ArrayList<>(List.of(head));
    int ops = 0;
    while (!candidates.isEmpty()) {
      Translation best = candidates.stream().max((a, b) -> Integer.compare(a.runs, b.runs)).get();
      candidates.remove(best);
      if (best != head && ops + size(best) > MOST_REGION_OPS) {
        continue;
      }
      ops += size(best);
      members.add(best);
      for (long position : successors(best, members)) {
        Translation next = watched(position);
        if (next != null
            && next.block != next.step
            && !next.spins
            && (next.region == null
                ? next.runs >= head.runs / RAREST_MEMBER
                : !next.loops && size(next) <= LARGEST_REPEATED_BLOCK)
            && !members.contains(next)
            && !candidates.contains(next)) {
          candidates.add(next);
        }
      }
    }
    return members;
  }

  /** With a return among the members, these include where each call comes back to. */
  private static List<Long> successors(Translation from, List<Translation> members) {
    Exit exit = from.block.exit();
    List<Long> positions = new ArrayList<>();
    positions.add(exit.isAlwaysTaken() ? Position.NOWHERE : exit.next());
    positions.add(exit.isComputed() ? from.taken.position : exit.taken());
    if (members.stream().map(member -> member.block.exit()).anyMatch(Exit::isComputed)) {
      members.forEach(member -> positions.add(member.block.returnSite()));
    }
    return positions;
  }

  private static int size(Translation member) {
    return member.block.ops().length + BLOCK_OVERHEAD;
  }

  /** A translation that is right for as long as it is not dropped, or null. */
  private Translation watched(long position) {
    return position == Position.NOWHERE ? null : cache.known(position);
  }

  /** Sets how much more the block must run before a region starts with it. */
  private void postpone(Translation head) {
    long instructions =
        (long) compiler.hotInstructions() << Math.min(head.regionsLost, MOST_BACKOFF);
    long runs = instructions / (head.block.instructions() + 1);
    head.countedFrom = core.clock().instructions();
    head.promotionAt = (int) Math.min(head.runs + 1 + runs, Integer.MAX_VALUE);
  }
}
