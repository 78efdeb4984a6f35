package tunnel.cpu.x86.code;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.Position;
import tunnel.cpu.x86.Ram;
import tunnel.cpu.x86.Register;
import tunnel.cpu.x86.Segment;
import tunnel.cpu.x86.Variable;
import tunnel.cpu.x86.Width;
import tunnel.cpu.x86.code.RegionCompiler.HotBlock;
import tunnel.cpu.x86.micro.Block;
import tunnel.cpu.x86.micro.Exit;
import tunnel.cpu.x86.micro.LazyFlags;
import tunnel.cpu.x86.micro.MicroOp;
import tunnel.cpu.x86.micro.NarrowRegisters;
import tunnel.cpu.x86.micro.Primitive;

/**
 * What both compilers work from: a region's blocks with {@link LazyFlags}, the jumps between them,
 * and the general registers, which stay in the host's locals until the region is left.
 */
public final class RegionPlan {
  public static final int OUTSIDE = -1;

  private final List<HotBlock> hot;
  private final List<Block> blocks = new ArrayList<>();
  private final List<MicroOp> settleFlags;
  private final List<Variable> used = new ArrayList<>();
  private final List<Variable> changed = new ArrayList<>();
  private final List<Variable> narrow = new ArrayList<>();
  private final List<List<MicroOp>> leaving = new ArrayList<>();
  private final List<Long> returnSites = new ArrayList<>();
  private final List<List<Integer>> successors = new ArrayList<>();
  private final Core core;

  public RegionPlan(List<HotBlock> hot, Core core) {
    this.hot = hot;
    this.core = core;
    List<Block> originals = new ArrayList<>();
    for (HotBlock each : hot) {
      originals.add(each.block());
      returnSites.add(each.block().returnSite());
    }
    for (int i = 0; i < hot.size(); i++) {
      successors.add(findSuccessors(i));
    }
    for (int number = 0; number < Register.GENERAL; number++) {
      noteUse(core.registers().whole(Register.of(number, Width.DWORD)), originals);
    }
    var flags = new LazyFlags(core.flags(), originals);
    List<LazyFlags.State> ends = new ArrayList<>();
    for (int i = 0; i < hot.size(); i++) {
      LazyFlags.State state = stateBefore(i, ends);
      blocks.add(flags.rewrite(NarrowRegisters.rewrite(originals.get(i), narrow), state));
      leaving.add(flags.settleKnown(state));
      ends.add(state);
    }
    settleFlags = flags.settle();
  }

  public List<Block> blocks() {
    return blocks;
  }

  /** See {@link LazyFlags#settle}. */
  public List<MicroOp> settleFlags() {
    return settleFlags;
  }

  /** For a jump out of the region from a block: they leave {@link #settleFlags} little to do. */
  public List<MicroOp> leaving(int block) {
    return leaving.get(block);
  }

  /** The bits of a register's local that are right. See {@link NarrowRegisters}. */
  public int bitsKept(Variable register) {
    return narrow.contains(register) ? NarrowRegisters.LOWER_HALF : -1;
  }

  /**
   * Whether an access is likely to stay in its line for a while: a variable, the stack or a row.
   */
  public boolean isLocal(MicroOp access) {
    return access.b() == Variable.ZERO
        && (access.a() == Variable.ZERO
            || Stream.of(Register.ESP, Register.EBP, Register.ESI, Register.EDI)
                .anyMatch(pointer -> access.a() == core.registers().whole(pointer)));
  }

  /** The general registers that the region reads or writes. */
  public List<Variable> usedRegisters() {
    return used;
  }

  /**
   * The parts of segments that its accesses and jumps need. Only a procedure can change a limit.
   */
  public List<Variable> segmentVariables() {
    List<Variable> needed = new ArrayList<>();
    for (Block block : blocks) {
      if (block.exit().isComputed() && codeSelector() != null) {
        needed.add(codeSelector());
      }
      for (MicroOp op : block.ops()) {
        if (op.kind() == Primitive.LOAD || op.kind() == Primitive.STORE) {
          needed.add(op.address().segment());
          if (op.address().check().hasLimit()) {
            needed.add(op.address().lastDoubleword());
          }
        }
      }
    }
    return needed.stream().distinct().toList();
  }

  public List<Variable> changedRegisters() {
    return changed;
  }

  /** The blocks that a computed jump may enter: where it led last, and then those after calls. */
  public List<Integer> likelyTargets(int block) {
    List<Integer> targets = new ArrayList<>(List.of(blockAt(hot.get(block).usualTarget())));
    for (long site : returnSites) {
      targets.add(blockAt(site));
    }

    long here = hot.get(block).block().position();
    return targets.stream()
        .filter(target -> target != OUTSIDE && isJumpFrom(here, hot.get(target).block().position()))
        .distinct()
        .toList();
  }

  /**
   * What else a computed jump's target depends on than its offset: CS in plain real mode, or null.
   */
  public Variable codeSelector() {
    return Position.isPlainReal(hot.get(0).block().position())
        ? core.registers().segment(Segment.CS).selector()
        : null;
  }

  /** The block that a jump to a position enters, or {@link #OUTSIDE}. */
  public int blockAt(long position) {
    for (int i = 0; i < hot.size(); i++) {
      if (hot.get(i).block().position() == position && !hot.get(i).isEnteredOnce()) {
        return i;
      }
    }
    return OUTSIDE;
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

  /**
   * If a block is left at an access, the interpreter finishes the instruction. It needs these
   * temporaries, which the instruction has made so far.
   */
  public static List<Variable> temporariesAt(MicroOp access, boolean isPerformed) {
    Block step = access.site().step();
    MicroOp[] ops = step.ops();
    int index = access.site().index();
    List<Variable> needed = new ArrayList<>();
    for (int maker = 0; maker < index; maker++) {
      Variable made = ops[maker].target();
      if (made != null && made.isTemporary()) {
        boolean isNeeded = step.exit().reads(made);
        for (int reader = isPerformed ? index + 1 : index; reader < ops.length; reader++) {
          isNeeded |= ops[reader].reads(made);
        }
        if (isNeeded) {
          needed.add(made);
        }
      }
    }
    return needed;
  }

  /** The index that a check of the code's page must find. A TLB can give no other low bits. */
  public static int indexInPlace(MicroOp check) {
    return ((check.a().value ^ check.b().value) & 3) == 0
        ? check.b().value >>> 2
        : check.a().value >>> 2 ^ 1;
  }

  /** Whether a patched constant will always be read from the RAM at its own address. */
  public static boolean isInPlainRam(Core core, MicroOp readCode) {
    int first = readCode.a().value;
    int last = first + readCode.width().bytes() - 1;
    return !core.pages().isDevice(first)
        && !core.pages().isDevice(last)
        && !Ram.mayBeMoved(first)
        && !Ram.mayBeMoved(last);
  }

  /** Then a store through the card's window could miss the prefetch queue. */
  public static boolean runsOnDevice(Core core, MicroOp store) {
    return core.pages().isDevice(store.site().queueStart())
        || core.pages().isDevice(store.site().queueEnd());
  }

  /** A jump leaves no history, and outside plain real mode it keeps the context. */
  private static boolean isJumpFrom(long from, long to) {
    return Position.isPlainReal(from)
        ? Position.history(to) == 0
        : to == Position.jumpTo(Position.context(from), Position.ip(to));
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

  private LazyFlags.State stateBefore(int block, List<LazyFlags.State> ends) {
    int ways = 0;
    int from = OUTSIDE;
    for (int i = 0; i < hot.size(); i++) {
      for (int next : successors.get(i)) {
        if (next == block) {
          ways++;
          from = i;
        }
      }
    }
    if (ways == 0) {
      return LazyFlags.State.settled();
    }
    return ways == 1 && from < block ? ends.get(from).copy() : LazyFlags.State.unknown();
  }

  private void noteUse(Variable register, List<Block> originals) {
    boolean isRead = false;
    boolean isWritten = false;
    for (Block block : originals) {
      isRead |= block.exit().reads(register);
      for (MicroOp op : block.ops()) {
        isRead |= op.reads(register);
        isWritten |= op.target() == register;
      }
    }
    if (isRead || isWritten) {
      used.add(register);
    }
    if (isWritten) {
      changed.add(register);
    }
    if (isWritten && NarrowRegisters.isNarrow(register, originals)) {
      narrow.add(register);
    }
  }
}
