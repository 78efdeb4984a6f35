package tunnel.cpu.x86.jvm;

import static tunnel.cpu.x86.micro.Primitive.*;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import tunnel.cpu.x86.code.RegionCompiler.HotBlock;
import tunnel.cpu.x86.code.RegionPlan;
import tunnel.cpu.x86.micro.CodePoint;
import tunnel.cpu.x86.micro.MicroOp;

/**
 * Chooses the accesses to memory that HotSpot is to inline: those of a region's inner loops. The
 * others are calls, which run a little slower but take a tenth of the time to compile.
 *
 * <p>HotSpot inlines nothing more into a method once it has read 8,000 bytes of bytecode for it.
 * The sizes here are estimates of those bytes.
 */
final class InliningBudget {
  static final int ROOM = 7500;

  private static final int REGION = 400;
  private static final int BLOCK = 130;
  private static final int SUBROUTINE = 60;
  private static final int X87_PROCEDURE = 550;
  private static final int X87_FORMULA = 220;
  private static final int INLINED_LOAD = 170;
  private static final int INLINED_STORE = 620;
  private static final int INLINED_RUN = 520;

  /** An inner loop's blocks have run at least this fraction as often as the first. */
  private static final int RAREST_INLINED = 4;

  private InliningBudget() {}

  /** As many of the blocks as leave room for that. */
  static List<HotBlock> blocksThatFit(List<HotBlock> blocks, RegionPlan all) {
    int size = REGION;
    int wanted = 0;
    for (int i = 0; i < blocks.size(); i++) {
      boolean isInner = isInner(blocks, all, i);
      size += size(blocks.get(i));
      if (i > 0 && size + (isInner ? 0 : wanted) > ROOM) {
        return blocks.subList(0, i);
      }
      for (Section section : sections(blocks.get(i))) {
        wanted += isInner ? inlinedSize(section) : 0;
      }
    }
    return blocks;
  }

  /** By their sites, which outlast the plan's rewriting of operations. */
  static Set<CodePoint> inlined(List<HotBlock> blocks, RegionPlan plan) {
    int room = ROOM - REGION;
    for (HotBlock hot : blocks) {
      room -= size(hot);
    }
    Set<CodePoint> inlined = Collections.newSetFromMap(new IdentityHashMap<>());
    for (int i = 0; i < blocks.size(); i++) {
      if (isInner(blocks, plan, i)) {
        for (Section section : sections(blocks.get(i))) {
          int size = inlinedSize(section);
          if (size <= room) {
            room -= size;
            section.ops().stream()
                .filter(MicroOp::reachesOutside)
                .forEach(op -> inlined.add(op.site()));
          }
        }
      }
    }
    return inlined;
  }

  /** A subroutine has room of its own, and holds little but work on the x87. */
  static int sizeInSubroutine(MicroOp op) {
    return switch (op.kind()) {
      case PROCEDURE -> X87_PROCEDURE;
      case FORMULA -> X87_FORMULA;
      default -> size(op) + inlinedSize(op);
    };
  }

  private static List<Section> sections(HotBlock hot) {
    return Section.of(List.of(hot.block().ops()));
  }

  private static int inlinedSize(Section section) {
    return section.isSubroutine() ? 0 : inlinedSize(section.ops().get(0));
  }

  private static boolean isInner(List<HotBlock> blocks, RegionPlan plan, int index) {
    return blocks.get(index).runs() >= blocks.get(0).runs() / RAREST_INLINED
        && plan.flow().isInLoop(index);
  }

  private static int inlinedSize(MicroOp op) {
    int run = op.reachesOutside() && op.site().hasFetches() ? INLINED_RUN : 0;
    return run + (op.kind() == LOAD ? INLINED_LOAD : op.kind() == STORE ? INLINED_STORE : 0);
  }

  private static int size(HotBlock hot) {
    int size = BLOCK;
    for (Section section : sections(hot)) {
      size += section.isSubroutine() ? SUBROUTINE : size(section.ops().get(0));
    }
    return size;
  }

  private static int size(MicroOp op) {
    return switch (op.kind()) {
      case FETCH, CHECK_PAGE, READ_CODE -> 100;
      case LOAD, STORE -> 55;
      case INPUT, OUTPUT, RUN -> 200;
      case PROCEDURE -> op.flagsWritten() == 0 ? 200 : 25;
      case FORMULA, WAIT_FOR_FPU -> 80;
      default -> op.kind() <= SHIFT_RIGHT_SIGNED ? 14 : 30;
    };
  }
}
