package tunnel.machines.pc.memory;

import java.util.List;
import tunnel.core.OutOfLine;
import tunnel.core.time.Cause;
import tunnel.core.time.Clock;
import tunnel.cpu.x86.CpuModel;
import tunnel.cpu.x86.FetchRun;
import tunnel.cpu.x86.PhysicalMap;
import tunnel.cpu.x86.Width;

/**
 * The bus of an 8088, 286 or 386, which code and data share. This says how many {@link Ticks} each
 * cycle takes, and the {@link BusSchedule} who waits for it.
 */
final class QueuedBus extends SystemBus {
  /** In bare cycles, more than an instruction's bytes and their decoding take from a cache. */
  private static final int LONGEST_CACHED_FETCH = 8;

  final BusSchedule schedule;

  private final boolean is8088;

  /** The bus moves 1, 2 or 4 aligned bytes in a cycle: a unit. */
  private final int unitShift;

  /** A cycle with no waiting, as the clock table has it. */
  final long bareCycle;

  QueuedBus(Board board, VideoCard video, boolean cached, Clock clock, PhysicalMap pages) {
    super(board, video, cached, clock, pages);
    is8088 = board.cpu() == CpuModel.I8088;
    unitShift = Integer.numberOfTrailingZeros(board.cpu().busBytes());
    bareCycle = board.bareTicks(Width.BYTE);
    schedule = new BusSchedule(board, level2.exists(), clock);
  }

  @Override
  public void setVideo(VideoCard video) {
    super.setVideo(video);
    schedule.timeRefresh();
  }

  @Override
  @OutOfLine
  public int read(int address, Width width) {
    if (pages.isDevice(address)) {
      schedule.access(bare(width), card.read(address, width), Cause.VIDEO, true);
    } else {
      waitForRead(address, width, 0);
    }
    return pages.read(address, width);
  }

  @Override
  @OutOfLine
  public void write(int address, Width width, int value) {
    if (pages.isDevice(address)) {
      schedule.access(bare(width), card.write(address, width.bytes()), Cause.VIDEO, is8088);
    } else {
      waitForWrite(address, width, 0);
    }
    pages.write(address, width, value);
  }

  @Override
  @OutOfLine
  public void waitForRead(int address, Width width, int clocksAhead) {
    long ticks = readUnits(unit(address), unit(address + width.bytes() - 1));
    clock.execute(clocksAhead);
    schedule.access(bare(width), ticks, level2.exists() ? Cause.CACHE_MISS : Cause.BUS, true);
    clock.execute(-clocksAhead);
  }

  @Override
  @OutOfLine
  public void waitForWrite(int address, Width width, int clocksAhead) {
    int units = unit(address + width.bytes() - 1) - unit(address) + 1;
    clock.execute(clocksAhead);
    schedule.access(bare(width), units * writeUnit(address), Cause.BUS, is8088);
    clock.execute(-clocksAhead);
  }

  @Override
  public void waitForPort(int port, Width width) {
    long bare = bare(width);
    long ticks = is8088 ? bare + card.port(port, width) : Math.max(bare, card.port(port, width));
    schedule.access(bare, ticks, CardTimes.causeOfPort(port), true);
    schedule.payForRefresh();
  }

  @Override
  public void fetch(int address, int length, boolean afterJump) {
    fetch(schedule, address, length, afterJump);
  }

  /** The boards that lack these are too slow to need a shortcut. */
  @Override
  public boolean makesFetchRuns() {
    return level2.exists() && !schedule.hasRefresh() && 1 << unitShift == Integer.BYTES;
  }

  @Override
  public FetchRun fetchRun(
      List<FetchRun.Fetch> fetches, Width width, int clocksBefore, int blockClocks) {
    return QueuedRun.of(this, fetches, width, clocksBefore, blockClocks);
  }

  @Override
  public long ticks() {
    return schedule.ticks();
  }

  @Override
  public long state() {
    return schedule.state();
  }

  @Override
  public void idle(long ticks) {
    schedule.idle(ticks);
  }

  @OutOfLine
  void fetch(BusSchedule into, int address, int length, boolean afterJump) {
    long first = afterJump ? readUnit(address) : 0;
    long rest = readUnits(unit(afterJump ? address : address - 1) + 1, unit(address + length - 1));
    into.fetch(first, rest, length, afterJump);
  }

  /** No instruction waits longer for its bytes, on a board with a cache. They lie in two lines. */
  long longestFetch() {
    return LONGEST_CACHED_FETCH * bareCycle + 2 * dram.slowestLine();
  }

  long readUnit(int address) {
    if (level2.holds(address)) {
      return bareCycle;
    }
    return level2.exists() ? bareCycle + fillLevel2(address) : dram.read(address);
  }

  long writeUnit(int address) {
    return level2.holds(address) ? bareCycle : dram.write(address);
  }

  long bare(Width width) {
    return bareCycle * Math.max(1, width.bytes() >> unitShift);
  }

  private long readUnits(int first, int last) {
    long ticks = 0;
    for (int unit = first; unit <= last; unit++) {
      ticks += readUnit(unit << unitShift);
    }
    return ticks;
  }

  private int unit(int address) {
    return address >> unitShift;
  }
}
