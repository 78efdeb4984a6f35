package tunnel.machines.pc.memory;

import tunnel.core.time.Cause;
import tunnel.core.time.Clock;
import tunnel.cpu.x86.Bus;
import tunnel.cpu.x86.ChipCache;
import tunnel.cpu.x86.CpuModel;
import tunnel.cpu.x86.PhysicalMap;

/** A board's bus, with its caches and its video card. */
public abstract sealed class SystemBus implements Bus permits QueuedBus, BufferedBus {
  final Clock clock;
  final PhysicalMap pages;
  final CardTimes card;
  final ChipCache level1;
  final BoardCache level2;
  final Dram dram;
  private final boolean fastMultiplier;

  SystemBus(Board board, VideoCard video, boolean cached, Clock clock, PhysicalMap pages) {
    this.clock = clock;
    this.pages = pages;
    this.card = new CardTimes(clock, board, video);
    this.level1 = ChipCache.of(cached ? board.level1Kilobytes() : 0, pages.ramSize());
    this.level2 = BoardCache.of(cached ? board.cache().kilobytes() : 0);
    this.dram = new Dram(board);
    this.fastMultiplier = board.hasFastMultiplier();
  }

  public static SystemBus of(
      Board board, VideoCard video, boolean cached, Clock clock, PhysicalMap pages) {
    return board.cpu() == CpuModel.I486
        ? new BufferedBus(board, video, cached, clock, pages)
        : new QueuedBus(board, video, cached, clock, pages);
  }

  @Override
  public ChipCache chipCache() {
    return level1;
  }

  @Override
  public boolean hasFastMultiplier() {
    return fastMultiplier;
  }

  /** Changes the card, or takes note of a new clock speed. The caches keep what they hold. */
  public void setVideo(VideoCard video) {
    card.setCard(video);
  }

  /** The time, in {@link Ticks}. */
  public long ticks() {
    return Ticks.ofClocks(clock.now());
  }

  /** The most ticks that can pass with the clock still below this count. */
  public long ticksBefore(long clocks) {
    long ahead = Math.min(clocks - clock.now(), Integer.MAX_VALUE);
    return Math.max(0, Ticks.ofClocks(clock.now() + ahead) - 1 - ticks());
  }

  /** Just after two port accesses, it is the same if the code between would take as long again. */
  public abstract long state();

  /** Lets ticks pass as idle time, and leaves the {@link #state} as it is. */
  public void idle(long ticks) {
    clock.stall(Cause.IDLE, ticks >> Ticks.SHIFT);
  }

  /** Reads a line from DRAM, into the board's cache if there is one. Returns the ticks it takes. */
  final long fillLevel2(int address) {
    level2.fill(address);
    return dram.read(address) + dram.restOfLine();
  }
}
