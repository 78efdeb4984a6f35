package tunnel.cpu.x86.code;

import java.util.ArrayList;
import java.util.List;
import tunnel.cpu.x86.Position;
import tunnel.cpu.x86.code.RegionCompiler.HotBlock;
import tunnel.cpu.x86.micro.Exit;

/** The jumps between a region's blocks, which go by their numbers. */
public final class ControlFlow {
  public static final int OUTSIDE = -1;

  private final List<HotBlock> hot;
  private final List<Long> returnSites = new ArrayList<>();
  private final List<List<Integer>> successors = new ArrayList<>();

  ControlFlow(List<HotBlock> hot) {
    this.hot = hot;
    for (HotBlock each : hot) {
      returnSites.add(each.block().returnSite());
    }
    for (int i = 0; i < hot.size(); i++) {
      successors.add(findSuccessors(i));
    }
  }

  /** The block that a jump to a position enters, or {@link #OUTSIDE}. */
  public int blockAt(long position) {
    for (int i = 0; i < hot.size(); i++) {
      if (positionOf(i) == position && !hot.get(i).isEnteredOnce()) {
        return i;
      }
    }
    return OUTSIDE;
  }

  /** The blocks that a computed jump may enter: where it led last, and then those after calls. */
  public List<Integer> likelyTargets(int block) {
    List<Long> positions = new ArrayList<>(returnSites);
    positions.add(0, hot.get(block).usualTarget());
    List<Integer> targets = new ArrayList<>();
    for (long position : positions) {
      int target = isJump(positionOf(block), position) ? blockAt(position) : OUTSIDE;
      if (target != OUTSIDE && !targets.contains(target)) {
        targets.add(target);
      }
    }
    return targets;
  }

  /** Whether a block can come round to itself within the region. */
  public boolean isInLoop(int block) {
    List<Integer> reached = new ArrayList<>(List.of(block));
    for (int i = 0; i < reached.size(); i++) {
      for (int next : successors.get(reached.get(i))) {
        if (next == block) {
          return true;
        }
        if (next != OUTSIDE && !reached.contains(next)) {
          reached.add(next);
        }
      }
    }
    return false;
  }

  /** A block that leads there in two ways is named twice. */
  List<Integer> predecessors(int block) {
    List<Integer> found = new ArrayList<>();
    for (int i = 0; i < hot.size(); i++) {
      for (int next : successors.get(i)) {
        if (next == block) {
          found.add(i);
        }
      }
    }
    return found;
  }

  private List<Integer> findSuccessors(int block) {
    Exit exit = hot.get(block).block().exit();
    List<Integer> found = new ArrayList<>();
    if (exit.canBeTaken()) {
      found.addAll(exit.isComputed() ? likelyTargets(block) : List.of(blockAt(exit.taken())));
    }
    found.add(exit.isAlwaysTaken() ? OUTSIDE : blockAt(exit.next()));
    return found;
  }

  private long positionOf(int block) {
    return hot.get(block).block().position();
  }

  /** A jump leaves no history, and outside plain real mode it keeps the context. */
  private static boolean isJump(long from, long to) {
    return Position.isPlainReal(from)
        ? Position.history(to) == 0
        : to == Position.jumpTo(Position.context(from), Position.ip(to));
  }
}
