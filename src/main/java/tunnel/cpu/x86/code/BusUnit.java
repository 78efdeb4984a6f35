package tunnel.cpu.x86.code;

import static tunnel.cpu.x86.code.DirectAccess.INDIRECT;
import static tunnel.cpu.x86.micro.Primitive.*;

import tunnel.core.OutOfLine;
import tunnel.core.time.Clock;
import tunnel.cpu.x86.BufferedWrites;
import tunnel.cpu.x86.Bus;
import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.CpuModel;
import tunnel.cpu.x86.Fault;
import tunnel.cpu.x86.FetchRun;
import tunnel.cpu.x86.Interrupts;
import tunnel.cpu.x86.MemoryDevice;
import tunnel.cpu.x86.Paging;
import tunnel.cpu.x86.PhysicalMap;
import tunnel.cpu.x86.Position;
import tunnel.cpu.x86.Ram;
import tunnel.cpu.x86.Registers;
import tunnel.cpu.x86.WriteWindow;
import tunnel.cpu.x86.micro.Address;
import tunnel.cpu.x86.micro.CodePoint;
import tunnel.cpu.x86.micro.MicroOp;

/**
 * Performs, for every tier, the micro-operations that reach outside the processor. It shows the
 * board an exact clock and CS:IP meanwhile, and decides whether the running block can go on.
 */
public final class BusUnit {
  private static final int NONE = -1;

  /** A card that refuses its window, as while the observer looks at each write, is left so long. */
  private static final int WRITES_AFTER_REFUSAL = 16;

  private final DirectAccess direct;
  private final WriteWindow window;

  /** Null but on a 486. */
  private final BufferedWrites writes;

  private final Core core;
  private final Clock clock;
  private final Registers registers;
  private final Bus bus;
  private final PhysicalMap pages;
  private final Ram ram;

  /** The 8088 moves a word as two bytes. */
  private final boolean movesWhole;

  /** Why the running block must be left, or null. */
  private Outcome outcome;

  /** The operation at which that was found. */
  private MicroOp last;

  // What is left to be done once compiled code has saved the registers.
  private int lastResult;
  private Fault fault;

  private int writesUntilOpening;

  BusUnit(Core core) {
    this.core = core;
    this.direct = DirectAccess.of(core);
    this.window = direct.window();
    this.writes = direct.writes();
    this.clock = core.clock();
    this.registers = core.registers();
    this.bus = core.bus();
    this.pages = core.pages();
    this.ram = core.ram();
    this.movesWhole = core.model() != CpuModel.I8088;
  }

  public DirectAccess direct() {
    return direct;
  }

  /** Fetches code that the chip's cache does not hold. */
  public void fetch(MicroOp op) {
    FetchRun run = op.site().hasFetches() ? op.site().fetches() : null;
    if (run != null && run.tryFetch()) {
      return;
    }
    int ahead = op.site().clocksBefore();
    clock.execute(ahead);
    bus.fetch(op.a().value, op.b().value, op.c().value != 0);
    clock.execute(-ahead);
    finish(op, 0, run == null && isFarFromDue(op));
  }

  /** The result may have any bits above its width. */
  public int load(MicroOp op, int offset) {
    int linear = op.address().segment().value + offset;
    int index = direct.index(op.address(), offset, linear, op.width().bytes());
    if (!direct.isRam(index) || !movesWhole) {
      return loadByBus(op, offset);
    }
    int address = index << 2 | linear & 3;
    int value = ram.readUnsplit(address);
    FetchRun run = op.site().hasFetches() ? op.site().fetches() : null;
    if (run != null) {
      return finish(op, value, run.read(address));
    }
    bus.waitForRead(address, op.width(), op.site().clocksBefore());
    return finish(op, value, isFarFromDue(op));
  }

  public void store(MicroOp op, int offset, int value) {
    int linear = op.address().segment().value + offset;
    store(op, direct.index(op.address(), offset, linear, op.width().bytes()), linear, value);
  }

  /** The same, given its {@link DirectAccess#index}. */
  public void store(MicroOp op, int index, int linear, int value) {
    int offset = linear - op.address().segment().value;
    int address = index << 2 | linear & 3;
    FetchRun run = op.site().hasFetches() ? op.site().fetches() : null;
    if ((index & INDIRECT) != 0 || !movesWhole) {
      storeByBus(op, offset, value);
    } else if (pages.isDevice(address)) {
      storeInDevice(op, offset, address, value);
    } else if (!tryWriteRam(op, address, value)) {
      storeByBus(op, offset, value);
    } else if (run != null) {
      finish(op, 0, run.write(address));
    } else {
      bus.waitForWrite(address, op.width(), op.site().clocksBefore());
      finish(op, 0, isFarFromDue(op));
    }
  }

  /** Ends a 486's load whose shortcut was not {@link Bus#DONE}. */
  @OutOfLine
  public int finishLoad(MicroOp op, int outcome, int index, int linear) {
    return outcome == Bus.REFUSED
        ? loadByBus(op, linear - op.address().segment().value)
        : finish(op, ram.readUnsplit(index << 2 | linear & 3), isFarFromDue(op));
  }

  /**
   * Performs an operation with the values of its operands, and returns any result. For an access to
   * memory, a is the offset.
   */
  @OutOfLine
  public int perform(MicroOp op, int a, int b, int c) {
    CodePoint site = op.site();
    window.close();
    suspend(site);
    int result = 0;
    try {
      switch (op.kind()) {
        case CHECK_PAGE -> {
          if (core.paging().translate(a, false, registers.privilege() == 3) != b) {
            return leave(op, Outcome.REMAPPED);
          }
        }
        case LOAD -> {
          if (op.address().check().writes()) {
            core.memory().check(op.address().register(), a, op.width().bytes(), true);
          }
          result = core.memory().read(op.address().register(), a, op.width());
        }
        case STORE -> {
          core.queue().cover(site.queueStart(), site.queueEnd());
          core.memory().write(op.address().register(), a, op.width(), c);
        }
        case INPUT -> {
          // Every device is a byte wide, so a wider access reaches the next ports too.
          bus.waitForPort(a & 0xFFFF, op.width());
          for (int i = 0; i < op.width().bytes(); i++) {
            result |= (core.peripherals().input(a + i & 0xFFFF) & 0xFF) << 8 * i;
          }
        }
        case OUTPUT -> {
          bus.waitForPort(a & 0xFFFF, op.width());
          for (int i = 0; i < op.width().bytes(); i++) {
            core.peripherals().output(a + i & 0xFFFF, b >> 8 * i & 0xFF);
          }
        }
        case RUN -> {
          core.queue().cover(site.queueStart(), site.queueEnd());
          op.procedure().run(a, b);
        }
        default -> {
          op.procedure().run(a, b);
          if (Position.isAfterJump(registers.position())) {
            core.queue().empty();
          }
          if (registers.needsNewNumbers()) {
            clock.stopNow();
          }
          return leave(op, Outcome.JUMPED);
        }
      }
    } catch (Fault raised) {
      fault = raised;
      return leave(op, Outcome.FAULTED);
    }
    return resume(op, result);
  }

  /** Ends the block after an operation. The interpreter then finishes the instruction. */
  @OutOfLine
  public void leaveAfter(MicroOp op, int result) {
    suspend(op.site());
    lastResult = result;
    leave(op, Outcome.NEARLY_DUE);
  }

  /** Ends the block ahead of an operation, which the interpreter then performs. */
  public void leaveBefore(MicroOp op) {
    suspend(op.site());
    leave(op, Outcome.NOT_PERFORMED);
  }

  /** If so, the clock is exact. */
  public boolean mustLeave() {
    return outcome != null;
  }

  MicroOp lastOp() {
    return last;
  }

  /** Gives the last operation its result, or raises its fault. The registers must be in place. */
  Outcome takeOutcome() {
    Outcome taken = outcome;
    outcome = null;
    if (taken == Outcome.FAULTED) {
      Interrupts.raise(core, fault);
    } else if (taken == Outcome.NEARLY_DUE && last.target() != null) {
      // A region's own form of the operation may be right only for its locals.
      CodePoint site = last.site();
      MicroOp original = site.step() == null ? last : site.step().ops()[site.index()];
      original.assign(lastResult & last.width().mask());
    }
    return taken;
  }

  private boolean tryWriteRam(MicroOp op, int address, int value) {
    if (op.site().isNearQueue(address)) {
      core.queue().cover(op.site().queueStart(), op.site().queueEnd());
      core.queue().beforeWrite(address, op.width());
    }
    return pages.tryWritePlain(address, op.width(), value);
  }

  @OutOfLine
  private void storeInDevice(MicroOp op, int offset, int address, int value) {
    if (op.site().isNearQueue(address)) {
      storeByBus(op, offset, value);
      return;
    }
    MemoryDevice device = pages.deviceAt(address);
    boolean wasOpen = window.isOpen();
    if (!wasOpen && --writesUntilOpening < 0 && (op.site().hasFetches() || writes != null)) {
      device.open(window, address);
      writesUntilOpening = window.isOpen() ? 0 : WRITES_AFTER_REFUSAL;
    }
    if (window.isOpen() && tryWindow(op, address, value)) {
      return;
    }
    if (writes == null) {
      storeByBus(op, offset, value);
    } else {
      window.close();
      suspend(op.site());
      writes.postToCard(address, op.width().bytes(), 0, writes.roomAt(0));
      device.write(address, op.width(), value);
      resume(op, 0);
    }
    // Most often the beam has only entered another line.
    if (wasOpen) {
      device.open(window, address);
    }
  }

  private boolean tryWindow(MicroOp op, int address, int value) {
    if (writes == null) {
      return op.site().hasFetches()
          && op.site().fetches().tryWrite(window, address >>> 2, address, value);
    }
    CodePoint site = op.site();
    int outcome =
        direct.tryStore(
            address >>> 2,
            address,
            value,
            op.width().mask(),
            site.clocksBefore(),
            site.queueStart());
    if (outcome == Bus.TAKEN) {
      finish(op, 0, isFarFromDue(op));
    }
    return outcome != Bus.REFUSED;
  }

  /** The physical address of any access within one page that cannot fault, or {@link #NONE}. */
  private int addressOf(MicroOp op, int offset, boolean writes) {
    Address place = op.address();
    int linear = place.segment().value + offset;
    int index = place.check().isPaged() ? direct.tlb().find(linear >>> 2, writes) : linear >>> 2;
    boolean isAllowed =
        (index & INDIRECT) == 0
            && offset >>> 2 < place.register().lastDoubleword(writes).value
            && !Paging.crosses(linear, op.width().bytes());
    return isAllowed ? index << 2 | linear & 3 : NONE;
  }

  @OutOfLine
  private int loadByBus(MicroOp op, int offset) {
    int address = addressOf(op, offset, op.address().check().writes());
    if (address == NONE || !movesWhole) {
      return perform(op, offset, 0, 0);
    }
    suspend(op.site());
    return resume(op, bus.read(address, op.width()));
  }

  @OutOfLine
  private void storeByBus(MicroOp op, int offset, int value) {
    int address = addressOf(op, offset, true);
    if (address == NONE || !movesWhole || op.site().isNearQueue(address)) {
      perform(op, offset, 0, value);
    } else {
      if (pages.isDevice(address)) {
        window.close();
      }
      suspend(op.site());
      bus.write(address, op.width(), value);
      resume(op, 0);
    }
  }

  /** Counts what the block has done so far. */
  private void suspend(CodePoint site) {
    clock.advance(site.clocksBefore(), site.instructionsBefore());
    registers.moveTo(site.position());
  }

  /** Takes that back, since the block counts everything at its end. */
  private int resume(MicroOp op, int result) {
    clock.advance(-op.site().clocksBefore(), -op.site().instructionsBefore());
    FetchRun run = op.site().hasFetches() ? op.site().fetches() : null;
    return finish(op, result, run == null ? isFarFromDue(op) : run.tryFetch());
  }

  /** False if a wait has brought the deadline within the block's reach. */
  private boolean isFarFromDue(MicroOp op) {
    return !clock.isDueWithin(op.site().blockClocks()) || op.site().step() == null;
  }

  private int finish(MicroOp op, int result, boolean goesOn) {
    if (!goesOn) {
      leaveAfter(op, result);
    }
    return result;
  }

  private int leave(MicroOp op, Outcome why) {
    last = op;
    outcome = why;
    return 0;
  }

  enum Outcome {
    /**
     * The rest of the block might run past the deadline. Its instruction is still to be finished.
     */
    NEARLY_DUE,
    NOT_PERFORMED,
    JUMPED,
    FAULTED,
    /** The instruction was translated from another page than is there now. */
    REMAPPED
  }
}
