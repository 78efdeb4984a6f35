package tunnel.cpu.x86.code;

import tunnel.core.observe.Journal;
import tunnel.cpu.x86.BufferedWrites;
import tunnel.cpu.x86.Bus;
import tunnel.cpu.x86.ChipCache;
import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.PhysicalMap;
import tunnel.cpu.x86.Ram;
import tunnel.cpu.x86.TlbIndex;
import tunnel.cpu.x86.Width;
import tunnel.cpu.x86.WriteWindow;
import tunnel.cpu.x86.micro.Address;
import tunnel.cpu.x86.micro.MicroOp;

/**
 * The short ways to memory, which every tier tries before it asks the {@link BusUnit}. None can
 * fault, and each changes nothing when it says no.
 *
 * <p>They take the index of a physical doubleword. That has one of its top two bits set if the
 * access is split, or its segment or page needs a closer look, so a single test of its range does
 * for all of these. Both compilers work it out as {@link #index} does.
 *
 * @param writes null but on a 486
 */
public record DirectAccess(
    ChipCache cache,
    PhysicalMap pages,
    int[] doublewords,
    int[] guarded,
    Journal journal,
    BufferedWrites writes,
    WriteWindow window,
    TlbIndex tlb) {
  /** The bits of an index that stand for no. */
  public static final int INDIRECT = 3 << 30;

  /** No prefetch queue reaches further, with the repeated instruction that it keeps. */
  private static final int QUEUED_DOUBLEWORDS = 12;

  static DirectAccess of(Core core) {
    return new DirectAccess(
        core.cache(),
        core.pages(),
        core.ram().doublewords(),
        core.ram().guarded(),
        core.pages().journal(),
        core.bus().bufferedWrites(),
        new WriteWindow(),
        core.tlb());
  }

  public int index(Address place, int offset, int linear, int bytes) {
    int split = ((linear & 3) + bytes - 1 & 4) << 29;
    Address.Check check = place.check();
    if (!check.hasLimit()) {
      return linear >>> 2 | split;
    }
    int beyond = place.lastDoubleword().value - (offset >>> 2) & INDIRECT;
    return (check.isPaged() ? tlb.find(linear >>> 2, check.writes()) : linear >>> 2)
        | split
        | beyond;
  }

  /** The index that a check of the code's page must find. No TLB entry gives other low bits. */
  public static int indexInPlace(MicroOp check) {
    int linear = check.a().value;
    int physical = check.b().value;
    return ((linear ^ physical) & 3) == 0 ? physical >>> 2 : linear >>> 2 ^ 1;
  }

  /** Whether a patched constant will always be read from the RAM at its own address. */
  public boolean isInPlainRam(MicroOp readCode) {
    int first = readCode.a().value;
    int last = first + readCode.width().bytes() - 1;
    return !pages.isDevice(first)
        && !pages.isDevice(last)
        && !Ram.mayBeMoved(first)
        && !Ram.mayBeMoved(last);
  }

  /** Then a store through the card's window could miss the prefetch queue. */
  public boolean runsOnDevice(MicroOp store) {
    return pages.isDevice(store.site().queueStart()) || pages.isDevice(store.site().queueEnd());
  }

  /** Whether the chip's cache holds it. Then a read takes no time. */
  public boolean hits(int index) {
    return cache.hitsInPlace(index >>> 2);
  }

  /** After a hit. The mask spares a range check. */
  public int read(int index) {
    return doublewords[index & doublewords.length - 1];
  }

  public boolean isRam(int index) {
    return (index & INDIRECT) == 0 && !pages.isDevice(index << 2);
  }

  /** Whether it is RAM of which nobody needs to hear when it is written. */
  public boolean isPlain(int index, int queueStart) {
    int part = index >> 5;
    return part >= 0
        && part < guarded.length
        && (guarded[part] >>> index & 1) == 0
        && !mayBeQueued(index, queueStart)
        && !journal.isRecording();
  }

  /** Only if it {@link #isPlain}. This takes no time. */
  public void write(int index, int linear, int value, int mask) {
    int at = index & doublewords.length - 1;
    int shift = linear << 3 & Ram.shiftsOf(mask);
    doublewords[at] = doublewords[at] & ~(mask << shift) | (value & mask) << shift;
  }

  /** The same with the time that it takes a 486. Returns whether the processor had to wait. */
  public boolean store(int index, int linear, int value, int mask, int clocksAhead) {
    write(index, linear, value, mask);
    hits(index);
    return writes.postToRam(index << 2, clocksAhead);
  }

  /**
   * A 486's store in RAM or through the window. Not if it {@link #runsOnDevice}. Returns an outcome
   * as the {@link Bus} names them.
   */
  public int tryStore(int index, int linear, int value, int mask, int clocksAhead, int queueStart) {
    if (isPlain(index, queueStart)) {
      return store(index, linear, value, mask, clocksAhead) ? Bus.TAKEN : Bus.DONE;
    }
    long start = writes.roomAt(clocksAhead);
    int bytes = Integer.bitCount(mask) >> 3;
    if (window.tryWrite(index, linear, value, mask, start)) {
      writes.postToCard(linear, bytes, clocksAhead, start);
      return Bus.TAKEN;
    }
    // What is left is mostly expanded memory, or a patch to a constant.
    int address = index << 2 | linear & 3;

    if ((index & INDIRECT) != 0
        || mayBeQueued(index, queueStart)
        || !pages.tryWritePlain(address, Width.ofBytes(bytes), value)) {
      return Bus.REFUSED;
    }
    cache.hits(address);
    return writes.postToRam(address, clocksAhead) ? Bus.TAKEN : Bus.DONE;
  }

  private static boolean mayBeQueued(int index, int queueStart) {
    // One unsigned comparison, which the host predicts better than two.
    return index - (queueStart >> 2) + Integer.MIN_VALUE <= QUEUED_DOUBLEWORDS + Integer.MIN_VALUE;
  }
}
