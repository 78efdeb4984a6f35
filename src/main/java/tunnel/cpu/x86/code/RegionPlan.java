package tunnel.cpu.x86.code;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.Position;
import tunnel.cpu.x86.Register;
import tunnel.cpu.x86.Segment;
import tunnel.cpu.x86.Variable;
import tunnel.cpu.x86.Width;
import tunnel.cpu.x86.code.RegionCompiler.HotBlock;
import tunnel.cpu.x86.micro.Block;
import tunnel.cpu.x86.micro.LazyFlags;
import tunnel.cpu.x86.micro.MicroOp;
import tunnel.cpu.x86.micro.NarrowRegisters;
import tunnel.cpu.x86.micro.Primitive;

/**
 * What both compilers work from: a region's blocks with {@link LazyFlags}, their {@link
 * ControlFlow}, and the registers, which stay in the host's locals until the region is left.
 */
public final class RegionPlan {

  private final ControlFlow flow;
  private final List<Block> blocks = new ArrayList<>();
  private final List<MicroOp> settleFlags;
  private final List<Variable> used = new ArrayList<>();
  private final List<Variable> changed = new ArrayList<>();
  private final List<Variable> narrow = new ArrayList<>();
  private final List<List<MicroOp>> leaving = new ArrayList<>();

  private final Core core;

  public RegionPlan(List<HotBlock> hot, Core core) {
    this.flow = new ControlFlow(hot);
    this.core = core;
    List<Block> originals = new ArrayList<>();
    for (HotBlock each : hot) {
      originals.add(each.block());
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

  public ControlFlow flow() {
    return flow;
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

  /**
   * What else a computed jump's target depends on than its offset: CS in plain real mode, or null.
   */
  public Variable codeSelector() {
    return Position.isPlainReal(blocks.get(0).position())
        ? core.registers().segment(Segment.CS).selector()
        : null;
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

  private LazyFlags.State stateBefore(int block, List<LazyFlags.State> ends) {
    List<Integer> ways = flow.predecessors(block);
    if (ways.isEmpty()) {
      return LazyFlags.State.settled();
    }
    return ways.size() == 1 && ways.get(0) < block
        ? ends.get(ways.get(0)).copy()
        : LazyFlags.State.unknown();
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
