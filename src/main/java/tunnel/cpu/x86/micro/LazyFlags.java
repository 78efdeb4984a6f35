package tunnel.cpu.x86.micro;

import static tunnel.cpu.x86.Variable.ZERO;
import static tunnel.cpu.x86.Variable.constant;
import static tunnel.cpu.x86.micro.Primitive.*;

import java.util.ArrayList;
import java.util.List;
import tunnel.core.OutOfLine;
import tunnel.cpu.x86.Flags;
import tunnel.cpu.x86.Variable;

/**
 * Rewrites a region's blocks so that they seldom touch the {@link Flags}. An operation that sets
 * them only notes its number and operands in temporaries, and a test is worked out from those. The
 * flags are set when something else may look: see {@link #settle}.
 *
 * <p>Operations that set the same parts share a slot. A later one takes its parts away from the
 * other slots, so the order of the slots does not matter.
 */
public final class LazyFlags {
  // A slot's note holds the parts that are still its own, the carry in, and the operation's number.
  private static final int CARRY_IN = Flags.ALL_PARTS + 1;
  private static final int NUMBER = 2 * CARRY_IN;

  private final Flags flags;
  private final Flags before = new Flags();
  private final List<Slot> slots = new ArrayList<>();
  private final List<MicroOp> setters = new ArrayList<>();
  private final List<MicroOp> settle = new ArrayList<>();
  private final Variable scratch = Variable.temporary();
  private final FlagTests tests = new FlagTests();

  private record Slot(int parts, Variable note, Variable a, Variable b) {}

  /** An operation that is known to wait in a slot, with the parts that are still its own. */
  private record Pending(Slot slot, MicroOp op, int parts) {}

  /** What is known of the slots at some point. */
  public static final class State {
    /** Oldest first. */
    private final List<Pending> known = new ArrayList<>();

    /** The parts for which any other operation may wait. */
    private int unknown;

    private State(int unknown) {
      this.unknown = unknown;
    }

    /** At a region's entry. */
    public static State settled() {
      return new State(0);
    }

    /** Where several ways meet. */
    public static State unknown() {
      return new State(Flags.ALL_PARTS);
    }

    public State copy() {
      var copy = new State(unknown);
      copy.known.addAll(known);
      return copy;
    }
  }

  public LazyFlags(Flags flags, List<Block> blocks) {
    this.flags = flags;
    for (Block block : blocks) {
      for (MicroOp op : block.ops()) {
        if (op.flagsWritten() != 0 && slotOf(op) == null) {
          addSlot(op.flagsWritten());
        }
      }
    }
  }

  /**
   * The operations that bring the flags up to date. Each has nothing to do if its c is 0. They must
   * run on the way out of the region, and before a {@link Primitive#RUN} that has a condition.
   */
  public List<MicroOp> settle() {
    return settle;
  }

  /** The operations that set the flags from all that is known to wait. The state stays as it is. */
  public List<MicroOp> settleKnown(State state) {
    List<MicroOp> ops = new ArrayList<>();
    replay(state.copy(), ops);
    return ops;
  }

  /** The state is that at the block's start, and becomes that at its end. */
  @OutOfLine
  public Block rewrite(Block block, State state) {
    List<MicroOp> ops = new ArrayList<>();
    boolean readsEarlier = false;
    for (MicroOp op : block.ops()) {
      int needed = partsNeeded(op);
      if (op.flagsWritten() != 0) {
        defer(op, state, ops);
      } else if (needed == 0) {
        ops.add(op);
        if (op.kind() == RUN) {
          state.known.clear();
          state.unknown = Flags.ALL_PARTS;
        }
      } else if (!tryTest(op, state, ops)) {
        replay(state, ops);
        if ((needed & state.unknown) != 0) {
          ops.addAll(settle);
          state.unknown = 0;
          readsEarlier = true;
        }
        ops.add(op);
      }
    }
    if (readsEarlier && block.exit().taken() == block.position()) {
      // The next lap needs them, and here it is still known how to set them.
      replay(state, ops);
    }
    return block.withOps(ops.toArray(new MicroOp[0]));
  }

  private static int partsNeeded(MicroOp op) {
    return switch (op.kind()) {
      case INPUT, OUTPUT -> Flags.ALL_PARTS;
      case RUN -> op.c() == Variable.ONE ? Flags.ALL_PARTS : 0;
      case TRANSFER -> 0;
      default -> op.flagsRead();
    };
  }

  private void addSlot(int parts) {
    var slot = new Slot(parts, Variable.temporary(), Variable.temporary(), Variable.temporary());
    slots.add(slot);
    Formula set = (a, b, note) -> (note & Flags.ALL_PARTS) == 0 ? 0 : set(a, b, note);
    settle.add(MicroOp.calculation(FORMULA, slot.a, slot.b, slot.note, slot.note, set));
  }

  private Slot slotOf(MicroOp op) {
    for (Slot slot : slots) {
      if (slot.parts == op.flagsWritten()) {
        return slot;
      }
    }
    return null;
  }

  @OutOfLine
  private void defer(MicroOp op, State state, List<MicroOp> ops) {
    Slot slot = slotOf(op);
    for (Slot other : slots) {
      boolean mayHoldThem = (state.unknown & other.parts & slot.parts) != 0;
      for (Pending pending : state.known) {
        mayHoldThem |= pending.slot == other && (pending.parts & slot.parts) != 0;
      }
      if (other != slot && mayHoldThem) {
        takeParts(other, slot.parts, ops);
      }
    }
    state.unknown &= ~slot.parts;
    state.known.replaceAll(old -> new Pending(old.slot, old.op, old.parts & ~slot.parts));
    state.known.removeIf(old -> old.parts == 0);

    Variable note = constant(setters.size() * NUMBER + slot.parts);
    setters.add(op);
    ops.add(copy(op.a(), slot.a));
    ops.add(copy(op.b(), slot.b));
    ops.add(
        op.c() == ZERO
            ? copy(note, slot.note)
            : MicroOp.calculation(MULTIPLY_ADD, op.c(), constant(CARRY_IN), note, slot.note, null));
    MicroOp noted =
        op.withOperands(
            op.a().isConstant() ? op.a() : slot.a,
            op.b().isConstant() ? op.b() : slot.b,
            op.c() == ZERO ? ZERO : scratch);
    state.known.add(new Pending(slot, noted, slot.parts));
  }

  private static void takeParts(Slot slot, int parts, List<MicroOp> ops) {
    if ((slot.parts & ~parts) == 0) {
      clear(slot, ops);
    } else {
      ops.add(MicroOp.calculation(AND, slot.note, constant(~parts), ZERO, slot.note, null));
    }
  }

  /** The operands too, or the host would keep them in its registers. */
  private static void clear(Slot slot, List<MicroOp> ops) {
    ops.addAll(List.of(copy(ZERO, slot.note), copy(ZERO, slot.a), copy(ZERO, slot.b)));
  }

  private boolean tryTest(MicroOp test, State state, List<MicroOp> ops) {
    for (Pending pending : state.known) {
      if (test.kind() <= BELOW_OR_EQUAL && (test.flagsRead() & ~pending.parts) == 0) {
        readCarryIn(pending, ops);
        return tests.tryWrite(test, pending.op, ops);
      }
    }
    return false;
  }

  /** Sets the flags from the operations that are known to wait. */
  private void replay(State state, List<MicroOp> ops) {
    for (Pending pending : state.known) {
      readCarryIn(pending, ops);
      ops.add(pending.op);
      clear(pending.slot, ops);
    }
    state.known.clear();
  }

  private void readCarryIn(Pending pending, List<MicroOp> ops) {
    if (pending.op.c() != ZERO) {
      Variable place = constant(Integer.numberOfTrailingZeros(CARRY_IN));
      ops.add(
          MicroOp.calculation(SHIFT_RIGHT, pending.slot.note, place, ZERO, scratch, null)
              .withTarget(scratch, 1, 0));
    }
  }

  private static MicroOp copy(Variable from, Variable to) {
    return MicroOp.calculation(MULTIPLY_ADD, from, Variable.ONE, ZERO, to, null);
  }

  /** Returns the note of an empty slot. */
  @OutOfLine
  private int set(int a, int b, int note) {
    MicroOp op = setters.get(note / NUMBER);
    int lost = op.flagsWritten() & ~note;
    before.copy(lost, flags);
    op.setFlags(flags, a, b, note / CARRY_IN & 1);
    flags.copy(lost, before);
    return 0;
  }
}
