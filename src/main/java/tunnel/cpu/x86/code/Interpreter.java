package tunnel.cpu.x86.code;

import static tunnel.cpu.x86.micro.Primitive.*;

import tunnel.core.OutOfLine;
import tunnel.core.time.Cause;
import tunnel.core.time.Clock;
import tunnel.cpu.x86.ChipCache;
import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.Flags;
import tunnel.cpu.x86.micro.CodePoint;
import tunnel.cpu.x86.micro.MicroOp;
import tunnel.cpu.x86.micro.Primitive;

/** Runs micro-operations one by one. */
final class Interpreter {
  /** In operations. */
  private static final int LONG_BLOCK = 64;

  private final Cause[] causes = Cause.values();
  private final Core core;
  private final Flags flags;
  private final Clock clock;
  private final ChipCache cache;
  private final DirectAccess direct;

  private final BusUnit busUnit;

  private int lastRead = -1;

  /** Only keeps HotSpot from dropping {@link #prefetch}. */
  private int prefetched;

  Interpreter(Core core, BusUnit busUnit) {
    this.core = core;
    this.flags = core.flags();
    this.clock = core.clock();
    this.cache = core.cache();
    this.direct = busUnit.direct();

    this.busUnit = busUnit;
  }

  /**
   * Returns false if the {@link BusUnit} ended the run early.
   *
   * <p>The primitives are told apart in groups, the commonest first. In one flat switch, HotSpot
   * would compute ahead of it everything that any two cases have in common.
   */
  @OutOfLine
  boolean run(MicroOp[] ops, int first) {
    if (ops.length > LONG_BLOCK) {
      prefetch(ops);
    }
    for (int i = first; i < ops.length; i++) {
      MicroOp op = ops[i];
      int kind = op.kind();
      int a = op.a().value;
      int b = op.b().value;
      int result;
      if (kind == MULTIPLY_ADD) {
        result = a * b + op.c().value;
      } else if (kind <= SHIFT_RIGHT_SIGNED) {
        result = calculate(op, a, b);
      } else if (kind == LOAD) {
        result = load(op, op.address().offset(a, b)) & op.width().mask();
        if (busUnit.mustLeave()) {
          return false;
        }
      } else if (kind <= SET_FOR_LOGIC) {
        op.setFlags(flags, a, b, op.c().value);
        continue;
      } else if (kind <= BELOW_OR_EQUAL) {
        result = Primitive.test(kind, flags) ? 1 : 0;
      } else if (kind < FETCH) {
        call(op, a, b);
        continue;
      } else if (kind == FETCH && cache.hits(a) || perform(op, a, b)) {
        continue;
      } else {
        return false;
      }
      op.assign(result);
    }
    return true;
  }

  int takeLastRead() {
    int address = lastRead;
    lastRead = -1;
    return address;
  }

  /**
   * A long block that has not been compiled is seldom in the host's cache. Here its misses overlap,
   * whereas running it would wait for each in turn.
   */
  @OutOfLine
  private void prefetch(MicroOp[] ops) {
    for (MicroOp op : ops) {
      CodePoint site = op.site();
      prefetched += op.kind() + (site == null ? 0 : site.queueStart() + site.blockClocks());
    }
  }

  private int load(MicroOp op, int offset) {
    int linear = op.address().segment().value + offset;
    lastRead = linear;
    int index = direct.index(op.address(), offset, linear, op.width().bytes());
    return direct.hits(index) ? direct.read(index) >>> (linear << 3) : loadSlowly(op, offset);
  }

  @OutOfLine
  private int loadSlowly(MicroOp op, int offset) {
    return busUnit.load(op, offset);
  }

  private static int calculate(MicroOp op, int a, int b) {
    int kind = op.kind();
    if (kind <= XOR) {
      return kind == AND ? a & b : kind == OR ? a | b : a ^ b;
    }
    return kind == SHIFT_RIGHT ? a >>> b : kind == SHIFT_LEFT ? a << b : op.width().signed(a) >> b;
  }

  @OutOfLine
  private void call(MicroOp op, int a, int b) {
    switch (op.kind()) {
      case PROCEDURE -> op.procedure().run(a, b);
      case FORMULA -> op.assign(op.formula().apply(a, b, op.c().value));
      case PEEK ->
          op.assign(
              core.memory().peek(op.address().register(), op.address().offset(a, b), op.width()));
      case READ_CODE -> op.assign(core.queue().read(a, op.width()));
      case STALL -> clock.stall(causes[b], a);
      case DELAY -> clock.execute(a);
      default -> core.activity().occupyFpu(clock, b, a);
    }
  }

  @OutOfLine
  private boolean perform(MicroOp op, int a, int b) {
    int c = op.c().value;
    if (op.kind() == STORE) {
      busUnit.store(op, op.address().offset(a, b), c);
    } else if (op.kind() == FETCH) {
      busUnit.fetch(op);
    } else if (op.kind() == CHECK_PAGE
        ? direct.tlb().find(a >>> 2, false) != DirectAccess.indexInPlace(op)
        : op.kind() < RUN || c != 0) {
      int result = busUnit.perform(op, a, b, c);
      if (op.target() != null && !busUnit.mustLeave()) {
        op.assign(result);
      }
    }
    return !busUnit.mustLeave();
  }
}
