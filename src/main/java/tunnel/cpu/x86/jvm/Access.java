package tunnel.cpu.x86.jvm;

import tunnel.core.OutOfLine;
import tunnel.cpu.x86.Bus;
import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.Ram;
import tunnel.cpu.x86.code.BusUnit;
import tunnel.cpu.x86.code.DirectAccess;
import tunnel.cpu.x86.micro.MicroOp;

/**
 * One operation of a region that reaches outside the processor. It is a constant there, so HotSpot
 * folds all its tests but those of the address. See {@link DirectAccess} for an index. The result
 * of any load may have bits above its width.
 *
 * <p>HotSpot compiles only the branches that it has seen taken, and starts over when another is. A
 * test in a region's own code would cost that at its first cache miss; here all regions have seen
 * both outcomes. So the way out is an exception, which the region catches.
 */
record Access(
    Core core,
    DirectAccess direct,
    BusUnit busUnit,
    MicroOp op,
    int bytes,
    int mask,
    int clocksBefore,
    int blockClocks,
    int queueStart) {
  static Access of(Core core, BusUnit busUnit, MicroOp op) {
    return new Access(
        core,
        busUnit.direct(),
        busUnit,
        op,
        op.width() == null ? 0 : op.width().bytes(),
        op.width() == null ? 0 : op.width().mask(),
        op.site().clocksBefore(),
        op.site().blockClocks(),
        op.site().queueStart());
  }

  public void fetch(int address) {
    if (!core.cache().hits(address)) {
      fetchSlowly();
    }
  }

  /** A short loop's lines are nearly always the last that were used in their sets. */
  public void fetchInLoop(int line) {
    if (!core.cache().wasUsedLast(line)) {
      fetchSlowly();
    }
  }

  @OutOfLine
  public void fetchSlowly() {
    busUnit.fetch(op);
    leaveIfTold();
  }

  public void checkPage(int index, int wanted) {
    if (index != wanted) {
      checkPageSlowly();
    }
  }

  @OutOfLine
  private void checkPageSlowly() {
    perform(op.a().value, op.b().value);
    leaveIfTold();
  }

  // A 486's loads.

  public int load(int index, int linear) {
    if (!direct.hits(index)) {
      int outcome = core.bus().tryRead(index, clocksBefore, blockClocks);
      if (outcome != Bus.DONE) {
        return finishLoad(outcome, index, linear);
      }
    }
    return direct.read(index) >>> (linear << 3 & Ram.shiftsOf(mask));
  }

  /** For one whose line is likely to be the last that was used in its set. */
  public int loadNearby(int index, int linear) {
    return core.cache().wasUsedLast(index >>> 2)
        ? direct.read(index) >>> (linear << 3 & Ram.shiftsOf(mask))
        : loadApart(this, index, linear, direct);
  }

  /** For one that is not worth inlining. A hit leaves the site out of the host's cache. */
  @OutOfLine
  public static int loadApart(Access site, int index, int linear, DirectAccess direct) {
    return direct.hits(index)
        ? direct.read(index) >>> (linear << 3)
        : site.loadMissed(index, linear);
  }

  /** For a variable of real mode that lies in two doublewords. */
  public int loadSplit(int linear) {
    int index = linear >>> 2;
    if ((linear & 3) + bytes <= Integer.BYTES || !direct.hits(index) || !direct.hits(index + 1)) {
      return loadSlowly(linear);
    }
    core.bus().waitForSplit();
    int value = direct.read(index) >>> (linear << 3) | direct.read(index + 1) << -(linear << 3);
    checkDeadline(value);
    return value;
  }

  private int loadMissed(int index, int linear) {
    int outcome = core.bus().tryRead(index, clocksBefore, blockClocks);
    return outcome == Bus.DONE
        ? direct.read(index) >>> (linear << 3)
        : finishLoad(outcome, index, linear);
  }

  @OutOfLine
  private int finishLoad(int outcome, int index, int linear) {
    int value = busUnit.finishLoad(op, outcome, index, linear);
    leaveIfTold();
    return value;
  }

  @OutOfLine
  public int loadSlowly(int linear) {
    int value = busUnit.load(op, linear - op.address().segment().value);
    leaveIfTold();
    return value;
  }

  // A 486's stores. The first two are for where it seemed to go when the region was compiled.

  public void storeInRam(int index, int linear, int value) {
    if (!direct.isPlain(index, queueStart)) {
      storeApart(this, index, linear, value, direct, mask, clocksBefore, queueStart);
    } else if (direct.store(index, linear, value, mask, clocksBefore)) {
      checkDeadline(0);
    }
  }

  public void storeInCard(int index, int linear, int value) {
    long start = direct.writes().roomAt(clocksBefore);
    if (!direct.window().tryWrite(index, linear, value, mask, start)) {
      storeApart(this, index, linear, value, direct, mask, clocksBefore, queueStart);
    } else {
      direct.writes().postToCard(linear, bytes, clocksBefore, start);
      checkDeadline(0);
    }
  }

  @OutOfLine
  public static void storeApart(
      Access site,
      int index,
      int linear,
      int value,
      DirectAccess direct,
      int mask,
      int clocks,
      int queueStart) {
    int outcome = direct.tryStore(index, linear, value, mask, clocks, queueStart);
    if (outcome == Bus.REFUSED) {
      site.finishStore(index, linear, value);
    } else if (outcome == Bus.TAKEN) {
      site.checkDeadline(0);
    }
  }

  @OutOfLine
  private void finishStore(int index, int linear, int value) {
    busUnit.store(op, index, linear, value);
    leaveIfTold();
  }

  @OutOfLine
  public void storeSlowly(int linear, int value) {
    busUnit.store(op, linear - op.address().segment().value, value);
    leaveIfTold();
  }

  // The same for a bus that makes runs of fetches.

  public void fetchInRun() {
    if (!op.site().fetches().tryFetch()) {
      fetchSlowly();
    }
  }

  public int loadInRun(int index, int linear) {
    if (!direct.isRam(index)) {
      return loadSlowly(linear);
    }
    int value = core.ram().readUnsplit(index << 2 | linear & 3);
    leaveUnless(op.site().fetches().read(index << 2), value);
    return value;
  }

  public void storeInRamInRun(int index, int linear, int value) {
    if (direct.isPlain(index, queueStart)) {
      direct.write(index, linear, value, mask);
      leaveUnless(op.site().fetches().write(index << 2), 0);
    } else {
      finishStore(index, linear, value);
    }
  }

  public void storeInCardInRun(int index, int linear, int value) {
    if (!op.site().fetches().tryWrite(direct.window(), index, linear, value)) {
      finishStore(index, linear, value);
    }
  }

  /** {@link #leaveIfTold} must follow. */
  public int perform(int a, int b) {
    return busUnit.perform(op, a, b, 1);
  }

  public void leaveIfTold() {
    if (busUnit.mustLeave()) {
      throw Leave.INSTANCE;
    }
  }

  @OutOfLine
  public void leaveBefore() {
    busUnit.leaveBefore(op);
  }

  private void checkDeadline(int result) {
    leaveUnless(!core.clock().isDueWithin(blockClocks), result);
  }

  private void leaveUnless(boolean goesOn, int result) {
    if (!goesOn) {
      busUnit.leaveAfter(op, result);
      throw Leave.INSTANCE;
    }
  }
}
