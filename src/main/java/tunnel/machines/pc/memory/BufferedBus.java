package tunnel.machines.pc.memory;

import static tunnel.cpu.x86.PhysicalMap.isSplit;

import tunnel.core.OutOfLine;
import tunnel.core.time.Cause;
import tunnel.core.time.Clock;
import tunnel.cpu.x86.BufferedWrites;
import tunnel.cpu.x86.ChipCache;
import tunnel.cpu.x86.PhysicalMap;
import tunnel.cpu.x86.Ram;
import tunnel.cpu.x86.Width;

/**
 * The bus of a 486. A read that hits the chip's cache is free. A miss fills a line from the board's
 * cache or from DRAM, the wanted doubleword first, and the core goes on from that one; but a second
 * access to the line waits for all of it. While a line of code runs, the next is fetched. Every
 * write goes through both caches to DRAM by way of the write buffers, and never fills a line. The
 * video card is never cached.
 *
 * <p>A line gets its slot in the chip's cache at once, but hits only after it has been wanted
 * again, or another has followed it in. So a hit never has to ask whether its line has all arrived.
 */
final class BufferedBus extends SystemBus {
  private static final int NO_LINE = -1;
  private static final int NO_SLOT = 0;

  // In core clocks.

  /** From the end of a fill until its line can be read from the chip's cache. */
  private static final int STORE_LINE = 2;

  /** For the prefetcher to find that the chip's cache lacks a line. */
  private static final int LOOK_UP = 1;

  /** How long a line of code usually runs, and so how early the next one is asked for. */
  private static final int PREFETCH_LEAD = 8;

  /** For an operand that lies in two doublewords. */
  private static final int SPLIT_ACCESS = 3;

  private final WriteBuffers buffers;

  // In ticks.
  private final long cacheRead;
  private final long restOfCachedLine;

  // The lines on their way in, their slots and the clock counts at which they can be read.
  private int dataLine = NO_LINE;
  private int dataSlot;
  private long dataReady;
  private int codeLine = NO_LINE;
  private int codeSlot;
  private long codeReady;

  private long linesFilled;

  BufferedBus(Board board, VideoCard video, boolean cached, Clock clock, PhysicalMap pages) {
    super(board, video, cached, clock, pages);
    buffers = new WriteBuffers(clock, dram, card);
    long busClock = Ticks.ofClocks(board.multiplier());
    cacheRead = board.cache().first() * busClock;
    restOfCachedLine = 3 * board.cache().next() * busClock;
  }

  @Override
  @OutOfLine
  public int read(int address, Width width) {
    if (!level1.hits(address)) {
      miss(address, width);
    }
    if (isSplit(address, width.bytes())) {
      readSecondPart(address + width.bytes() - 1);
    }
    return pages.read(address, width);
  }

  @Override
  @OutOfLine
  public void write(int address, Width width, int value) {
    boolean toCard = pages.isDevice(address);
    boolean split = isSplit(address, width.bytes());
    long ticks;
    if (toCard) {
      ticks = card.write(address, width.bytes());
    } else {
      level1.hits(address);
      ticks = dram.write(address) + (split ? dram.write(address + width.bytes() - 1) : 0);
    }
    if (split) {
      clock.stall(Cause.BUS, SPLIT_ACCESS);
    }
    buffers.post(0, ticks);
    if (toCard) {
      buffers.markAsCardWrite();
    }
    pages.write(address, width, value);
  }

  @Override
  public void waitForSplit() {
    clock.stall(Cause.BUS, SPLIT_ACCESS);
  }

  @Override
  public void waitForRead(int address, Width width, int clocksAhead) {
    tryRead(address >>> 2, clocksAhead, 0);
  }

  @Override
  @OutOfLine
  public int tryRead(int index, int clocksAhead, int blockClocks) {
    int address = index << 2;
    if (address >>> 2 != index || pages.isDevice(address)) {
      return REFUSED;
    }
    if (!level1.hits(address)) {
      missInRam(lineOf(address), clock.now() + clocksAhead);
    }
    return Ram.mayBeMoved(address) || clock.isDueWithin(blockClocks) ? TAKEN : DONE;
  }

  @Override
  public void waitForWrite(int address, Width width, int clocksAhead) {
    level1.hits(address);
    buffers.postToRam(address, clocksAhead);
  }

  @Override
  public BufferedWrites bufferedWrites() {
    return buffers;
  }

  @Override
  public void waitForPort(int port, Width width) {
    buffers.drain();
    clock.stall(CardTimes.causeOfPort(port), Ticks.toClocksRoundedUp(card.port(port, width)));
  }

  @Override
  @OutOfLine
  public void fetch(int address, int length, boolean afterJump) {
    if (level1.hits(address)) {
      return;
    }
    int line = lineOf(address);
    if (!awaitIfOnItsWay(line, clock.now(), Cause.FETCH)) {
      if (afterJump) {
        buffers.drainWrites(clock.now());
      }
      prefetch(line, clock.now() - (afterJump ? 0 : PREFETCH_LEAD));
      awaitIfOnItsWay(line, clock.now(), Cause.FETCH);
    }
    int next = line + ChipCache.LINE_BYTES;
    if (next != dataLine && next != codeLine && !level1.hits(next)) {
      prefetch(next, clock.now() + LOOK_UP);
    }
  }

  /** A port access drains the write buffers, so only the cache's contents can differ. */
  @Override
  public long state() {
    return linesFilled;
  }

  private void miss(int address, Width width) {
    if (pages.isDevice(address)) {
      buffers.drain();
      clock.stall(Cause.VIDEO, Ticks.toClocksRoundedUp(card.read(address, width)));
    } else {
      waitForRead(address, width, 0);
    }
  }

  /** The processor wants the line at the clock count given, which may be ahead of the clock. */
  private void missInRam(int line, long wanted) {
    if (level1.exists() && awaitIfOnItsWay(line, wanted, Cause.CACHE_MISS)) {
      return;
    }
    long start = buffers.drainWrites(wanted);
    if (!level1.exists()) {
      stall(start, buffers.occupyBus(start, dram.read(line)), Cause.CACHE_MISS);
      return;
    }
    admit(dataSlot);
    dataLine = line;
    dataSlot = reserveInRam(line);
    long rest = level2.holds(line) ? restOfCachedLine : dram.restOfLine();
    long end = buffers.occupyBus(start, readLine(line));
    dataReady = end + STORE_LINE;
    stall(start, end - (rest >> Ticks.SHIFT), Cause.CACHE_MISS);
  }

  private void readSecondPart(int address) {
    clock.stall(Cause.BUS, SPLIT_ACCESS);
    if (!pages.isDevice(address) && !level1.hits(address)) {
      miss(address, Width.BYTE);
    }
  }

  private void prefetch(int line, long from) {
    admit(codeSlot);
    codeLine = line;
    codeSlot = reserve(line);
    codeReady = buffers.occupyBus(from, readLine(line)) + STORE_LINE;
  }

  /** Returns whether the line was on its way in. If so, it is now in the chip's cache. */
  private boolean awaitIfOnItsWay(int line, long wanted, Cause cause) {
    if (line == dataLine) {
      stall(wanted, dataReady, cause);
      admit(dataSlot);
      dataLine = NO_LINE;
      dataSlot = NO_SLOT;
    } else if (line == codeLine) {
      stall(wanted, codeReady, cause);
      admit(codeSlot);
      codeLine = NO_LINE;
      codeSlot = NO_SLOT;
    } else {
      return false;
    }
    return true;
  }

  private int reserve(int address) {
    return level1.exists() && !pages.isDevice(address) ? reserveInRam(address) : NO_SLOT;
  }

  private int reserveInRam(int address) {
    linesFilled++;
    return level1.reserve(address);
  }

  private void admit(int slot) {
    if (slot != NO_SLOT) {
      level1.admit(slot);
    }
  }

  /** Returns the ticks that it keeps the bus busy. */
  private long readLine(int address) {
    return level2.holds(address) ? cacheRead + restOfCachedLine : fillLevel2(address);
  }

  private void stall(long from, long until, Cause cause) {
    clock.stall(cause, Ticks.later(from, until) - from);
  }

  private static int lineOf(int address) {
    return address & -ChipCache.LINE_BYTES;
  }
}
