package tunnel.cpu.x86.wasm;

import org.teavm.interop.Export;
import tunnel.cpu.x86.Bus;
import tunnel.cpu.x86.Registers;
import tunnel.cpu.x86.Width;
import tunnel.cpu.x86.micro.MicroOp;
import tunnel.cpu.x86.micro.Primitive;

/**
 * What regions call. An operation or a variable comes as its number in the running region. A result
 * of 64 bits from the bus is {@link #LEAVE}, or has the value in its low half.
 */
final class Exports {

  private static final long LEAVE = -1;

  /**
   * Another module cannot name the core's types, so no object can be an argument. Each run sets
   * this afresh on the browser's one thread, so machines share nothing through it.
   */
  static WasmRegion running;

  private Exports() {}

  @Export(name = "get")
  static int get(int variable) {
    return running.variables[variable].value;
  }

  @Export(name = "set")
  static void set(int variable, int value) {
    running.variables[variable].value = value;
  }

  @Export(name = "setForSum")
  static void setForSum(int bytes, int a, int b, int carry) {
    running.flags.setForSum(a, b, carry, Width.ofBytes(bytes));
  }

  @Export(name = "setForDifference")
  static void setForDifference(int bytes, int a, int b, int borrow) {
    running.flags.setForDifference(a, b, borrow, Width.ofBytes(bytes));
  }

  @Export(name = "setForIncrement")
  static void setForIncrement(int bytes, int before) {
    running.flags.setForIncrement(before, Width.ofBytes(bytes));
  }

  @Export(name = "setForDecrement")
  static void setForDecrement(int bytes, int before) {
    running.flags.setForDecrement(before, Width.ofBytes(bytes));
  }

  @Export(name = "setForLogic")
  static void setForLogic(int bytes, int a, int b) {
    running.flags.setForLogic(a, b, Width.ofBytes(bytes));
  }

  @Export(name = "test")
  static int test(int primitive) {
    return Primitive.test(primitive, running.flags) ? 1 : 0;
  }

  @Export(name = "formula")
  static int formula(int op, int a, int b, int c) {
    return running.ops[op].formula().apply(a, b, c);
  }

  @Export(name = "procedure")
  static void procedure(int op, int a, int b) {
    running.ops[op].procedure().run(a, b);
  }

  @Export(name = "peek")
  static int peek(int number, int offset) {
    running.saveForBus();
    MicroOp op = running.ops[number];
    return running.core.memory().peek(op.address().register(), offset, op.width());
  }

  @Export(name = "readCode")
  static int readCode(int op, int address) {
    return running.core.queue().read(address, running.ops[op].width());
  }

  @Export(name = "keepsOldBytes")
  static int keepsOldBytes() {
    return running.core.queue().keepsOldBytes() ? 1 : 0;
  }

  @Export(name = "delay")
  static void delay(int clocks) {
    running.clock.execute(clocks);
  }

  @Export(name = "waitForFpu")
  static void waitForFpu(int clocksAhead, int busyClocks) {
    running.core.activity().occupyFpu(running.clock, clocksAhead, busyClocks);
  }

  @Export(name = "fetch")
  static long fetch(int number) {
    running.busUnit.fetch(running.ops[number]);
    return outcome(0);
  }

  @Export(name = "checkPage")
  static long checkPage(int number) {
    MicroOp op = running.ops[number];
    return outcome(running.busUnit.perform(op, op.a().value, op.b().value, 1));
  }

  /** The result may have any bits above its width. */
  @Export(name = "load")
  static long load(int number, int linear) {
    running.saveForBus();
    MicroOp op = running.ops[number];
    return outcome(running.busUnit.load(op, linear - op.address().segment().value));
  }

  @Export(name = "tryRead")
  static int tryRead(int index, int clocksBefore, int blockClocks) {
    return running.bus.tryRead(index, clocksBefore, blockClocks);
  }

  @Export(name = "finishLoad")
  static long finishLoad(int tried, int op, int index, int linear) {
    running.saveForBus();
    return outcome(running.busUnit.finishLoad(running.ops[op], tried, index, linear));
  }

  @Export(name = "store")
  static long store(int number, int linear, int value) {
    MicroOp op = running.ops[number];
    running.saveForBus();
    running.busUnit.store(op, linear - op.address().segment().value, value);
    return outcomeOfStore();
  }

  /** A 486's store. */
  @Export(name = "storeDirectly")
  static long storeDirectly(
      int op,
      int index,
      int linear,
      int value,
      int mask,
      int clocksBefore,
      int queueStart,
      int blockClocks) {
    WasmRegion region = running;
    int tried = region.direct.tryStore(index, linear, value, mask, clocksBefore, queueStart);
    if (tried == Bus.REFUSED) {
      region.saveForBus();
      region.busUnit.store(region.ops[op], index, linear, value);
      return outcomeOfStore();
    }
    if (tried == Bus.TAKEN && region.clock.isDueWithin(blockClocks)) {
      region.busUnit.leaveAfter(region.ops[op], 0);
      return LEAVE;
    }
    return 0;
  }

  @Export(name = "leaveBefore")
  static void leaveBefore(int op) {
    running.busUnit.leaveBefore(running.ops[op]);
  }

  @Export(name = "perform")
  static long perform(int number, int a, int b) {
    WasmRegion region = running;
    MicroOp op = region.ops[number];
    region.saveRegisters();
    int result = region.busUnit.perform(op, a, b, 1);
    if (op.kind() == Primitive.RUN) {
      region.loadRegisters();
    }
    return outcome(result);
  }

  /** Returns 1 if the clock may come due within the next block. */
  @Export(name = "finishBlock")
  static int finishBlock(int clocks, int instructions, int emptiesQueue, int nextClocks) {
    WasmRegion region = running;
    region.clock.advance(clocks, instructions);
    if (emptiesQueue != 0) {
      region.core.queue().empty();
    }
    return region.clock.isDueWithin(nextClocks) ? 1 : 0;
  }

  /** Moves within the code segment. */
  @Export(name = "jump")
  static void jump(int offset) {
    Registers registers = running.core.registers();
    registers.moveTo(registers.jumpTarget(offset));
  }

  @Export(name = "leaveAt")
  static void leaveAt(int high, int low) {
    running.core.registers().moveTo((long) high << Integer.SIZE | Integer.toUnsignedLong(low));
  }

  /** Its value is whether the prefetch queue now holds bytes that memory does not. */
  private static long outcomeOfStore() {
    return outcome(keepsOldBytes());
  }

  private static long outcome(int result) {
    return running.busUnit.mustLeave() ? LEAVE : result & 0xFFFF_FFFFL;
  }
}
