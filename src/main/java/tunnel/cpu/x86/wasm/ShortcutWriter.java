package tunnel.cpu.x86.wasm;

import static tunnel.cpu.x86.micro.Primitive.READ_CODE;

import java.util.Arrays;
import tunnel.cpu.x86.ChipCache;
import tunnel.cpu.x86.PhysicalMap;
import tunnel.cpu.x86.TlbIndex;
import tunnel.cpu.x86.code.DirectAccess;
import tunnel.cpu.x86.code.RegionPlan;
import tunnel.cpu.x86.micro.Address;
import tunnel.cpu.x86.micro.MicroOp;

/**
 * Writes the short ways to memory, which read the core's arrays where a call would cost several
 * times as much. Each branches to a label if it cannot be taken, and has then changed nothing.
 */
final class ShortcutWriter {
  private final Code code;
  private final Locals locals;
  private final DirectAccess direct;
  private final ChipCache cache;
  private final boolean readsCode;

  // Locals.
  private final int linear;
  private final int index;
  private final int line;
  private final int slot;

  /** Is 0 only if the prefetch queue holds nothing that memory does not. */
  private final int queueDiffers;

  ShortcutWriter(Code code, Locals locals, RegionPlan plan, DirectAccess direct) {
    this.code = code;
    this.locals = locals;
    this.direct = direct;
    this.cache = direct.cache();
    this.readsCode =
        plan.blocks().stream()
            .flatMap(block -> Arrays.stream(block.ops()))
            .anyMatch(op -> op.kind() == READ_CODE);
    this.queueDiffers = code.newLocal();
    this.linear = code.newLocal();
    this.index = code.newLocal();
    this.line = code.newLocal();
    this.slot = code.newLocal();
  }

  /** As {@link ChipCache#wasUsedLast}, and then as {@link ChipCache#hitsInPlace}. */
  void fetch(MicroOp op, Code.Label done, Code.Label refused) {
    int number = op.a().value >>> ChipCache.LINE_SHIFT;
    code.array(CoreArray.LAST_USED).constant(number & cache.sets() - 1);
    code.getElement(CoreArray.LAST_USED).constant(number).op(Code.EQUAL).branchIf(done);
    code.constant(number).set(line);
    hitLine(refused);
  }

  void checkPage(MicroOp op, Code.Label refused) {
    code.constant(op.a().value >>> 2).tee(index);
    translate(false);
    code.constant(DirectAccess.indexInPlace(op)).op(Code.NOT_EQUAL).branchIf(refused);
  }

  /** Must follow the region's entry, and any procedure, which may write near the running code. */
  void askQueue() {
    if (readsCode) {
      code.call(Call.KEEPS_OLD_BYTES).set(queueDiffers);
    }
  }

  /** The same after a store, whose answer is in the long local. */
  void noteStore() {
    if (readsCode) {
      code.get(Code.LONG_LOCAL)
          .op(Code.LONG_TO_INT)
          .get(queueDiffers)
          .op(Code.OR)
          .set(queueDiffers);
    }
  }

  /** Pushes a constant that the program patches, with any bits above its width. */
  Code readCode(MicroOp op, Code.Label refused) {
    int address = op.a().value;
    if (!direct.isInPlainRam(op)) {
      code.branch(refused);
    }
    code.get(queueDiffers).branchIf(refused);
    pushDoubleword(address).apply(Code.SHIFT_RIGHT, address << 3 & 31);
    if (PhysicalMap.isSplit(address, op.width().bytes())) {
      pushDoubleword(address + Integer.BYTES).apply(Code.SHIFT_LEFT, -address << 3 & 31);
      code.op(Code.OR);
    }
    return code;
  }

  /** Works out an access's linear address, from the offset in a local. */
  void findLinear(MicroOp op, int offset) {
    locals.push(op.address().segment()).get(offset).op(Code.ADD).set(linear);
  }

  /** Goes on as {@link DirectAccess#index}. */
  void findIndex(MicroOp op, int offset) {
    Address place = op.address();
    code.get(linear).apply(Code.SHIFT_RIGHT, 2);
    if (place.check().isPaged()) {
      code.tee(index);
      translate(place.check().writes());
    }
    if (op.width().bytes() > 1) {
      code.get(linear);
      if (op.width().bytes() == 2) {
        code.apply(Code.AND, 3).apply(Code.ADD, 1).apply(Code.SHIFT_RIGHT, 2);
      }
      code.apply(Code.SHIFT_LEFT, 30).op(Code.OR);
    }
    if (place.check().hasLimit()) {
      locals.push(place.lastDoubleword()).get(offset).apply(Code.SHIFT_RIGHT, 2).op(Code.SUBTRACT);
      code.apply(Code.AND, DirectAccess.INDIRECT).op(Code.OR);
    }
    code.set(index);
  }

  Code pushLinear() {
    return code.get(linear);
  }

  Code pushIndexAndLinear() {
    return code.get(index).get(linear);
  }

  Code pushIndex() {
    return code.get(index);
  }

  /** Pushes {@link ChipCache#wasUsedLast} for the index. */
  Code wasUsedLast() {
    code.array(CoreArray.LAST_USED).get(index).apply(Code.SHIFT_RIGHT, 2).tee(line);
    code.constant(cache.sets() - 1).op(Code.AND).getElement(CoreArray.LAST_USED);
    return code.get(line).op(Code.EQUAL);
  }

  /** As {@link DirectAccess#hits}. */
  Code hit(Code.Label missed) {
    code.get(index).apply(Code.SHIFT_RIGHT, 2).set(line);
    hitLine(missed);
    return code;
  }

  /** Pushes what a load reads, with any bits above its width. */
  Code read(MicroOp op) {
    code.array(CoreArray.DOUBLEWORDS).get(index).getElement(CoreArray.DOUBLEWORDS);
    return op.width().bytes() == Integer.BYTES
        ? code
        : code.get(linear).apply(Code.SHIFT_LEFT, 3).op(Code.SHIFT_RIGHT);
  }

  private void hitLine(Code.Label missed) {
    code.get(line).array(CoreArray.SLOT_OF_LINE).length().op(Code.NOT_BELOW).branchIf(missed);
    code.array(CoreArray.SLOT_OF_LINE).get(line).getElement(CoreArray.SLOT_OF_LINE).tee(slot);
    code.constant(1).op(Code.LESS).branchIf(missed);
    code.array(CoreArray.LAST_USED).get(slot).apply(Code.AND, ChipCache.PAIR_MASK);
    code.get(slot).setElement(CoreArray.LAST_USED);
    code.array(CoreArray.LAST_USED).get(line).constant(cache.sets() - 1).op(Code.AND);
    code.get(line).setElement(CoreArray.LAST_USED);
  }

  private Code pushDoubleword(int address) {
    return code.array(CoreArray.DOUBLEWORDS)
        .constant(address >> 2)
        .getElement(CoreArray.DOUBLEWORDS);
  }

  /** As {@link TlbIndex#find}, for the doubleword that is both on the stack and in the index. */
  private void translate(boolean writes) {
    code.array(CoreArray.TLB).get(index).apply(Code.SHIFT_RIGHT, TlbIndex.PAGE_SHIFT);
    code.getElement(CoreArray.TLB).apply(Code.AND, writes ? -1 : TlbIndex.FOR_READING).op(Code.XOR);
  }
}
