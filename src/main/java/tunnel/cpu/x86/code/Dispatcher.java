package tunnel.cpu.x86.code;

import java.util.Optional;
import tunnel.core.OutOfLine;
import tunnel.core.time.Cause;
import tunnel.core.time.Clock;
import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.Registers;
import tunnel.cpu.x86.Width;
import tunnel.cpu.x86.micro.Block;
import tunnel.cpu.x86.micro.CodePoint;
import tunnel.cpu.x86.micro.Exit;
import tunnel.cpu.x86.micro.MicroOp;
import tunnel.cpu.x86.timing.Costs;
import tunnel.cpu.x86.timing.Issue;

/**
 * Finds the code at CS:IP and runs it in its fastest form: a compiled region, a block or a single
 * step. Close to the deadline only steps are run, so every tier stops at the same instruction.
 */
public final class Dispatcher {
  private static final int SHORT_RUNS = 8000;
  private static final long SHORT_RUN_BLOCKS = 24;

  private final Core core;
  private final Registers registers;
  private final Clock clock;
  private final Costs costs;
  private final Translator translator;
  private final CodeCache cache;
  private final BusUnit busUnit;
  private final Interpreter interpreter;
  private final Promoter promoter;
  private final int interruptClocks;

  private final long instructionsAtStart;
  private long stepped;
  private long compiled;

  public Dispatcher(Core core, RegionCompiler compiler) {
    this.costs = new Costs(core.model(), core.bus().hasFastMultiplier());
    this.core = core;
    this.registers = core.registers();
    this.clock = core.clock();
    this.translator = new Translator(core, costs);
    this.cache = new CodeCache(core, translator);
    this.busUnit = new BusUnit(core);
    this.interpreter = new Interpreter(core, busUnit);
    this.promoter = new Promoter(core, cache, busUnit, compiler);
    this.interruptClocks = costs.interruptClocks();
    this.instructionsAtStart = clock.instructions();
  }

  /** For entering a handler. */
  public int interruptClocks() {
    return interruptClocks;
  }

  public TierCounts tierCounts() {
    long all = clock.instructions() - instructionsAtStart;
    return new TierCounts(stepped, all - stepped - compiled, compiled);
  }

  /** The instruction at an address must be translated anew. */
  public void forget(int address) {
    cache.forget(address);
  }

  /**
   * Where the last read of data began that was interpreted, or -1 if none was since the last call.
   */
  public int takeLastRead() {
    return interpreter.takeLastRead();
  }

  public Optional<Width> codeWidthAt(int address) {
    return cache.codeWidthAt(address);
  }

  /** Runs one instruction, or one item of a repeated one. */
  public void step() {
    runStep(cache.at(registers.position()));
    busUnit.direct().window().close();
  }

  /** Runs until the clock is due. */
  @OutOfLine
  public void run() {
    Translation here = cache.at(registers.position());
    while (!clock.isDue()) {
      here = runFrom(here);
    }
    busUnit.direct().window().close();
  }

  /** Returns what comes next. */
  private Translation runFrom(Translation here) {
    Block block = here.block;
    if (here.model != null || clock.isDueWithin(block.mostClocks())) {
      runStep(here);
    } else if (here.region != null) {
      runRegion(here);
    } else if (here.spins) {
      spin(block);
    } else {
      if (++here.runs == here.promotionAt) {
        promoter.promote(here);
      }
      stepped += block == here.step ? block.instructions() : 0;
      return successor(here, run(block, 0));
    }
    return cache.at(registers.position());
  }

  private Translation successor(Translation from, boolean jumped) {
    long position = registers.position();
    Translation usual = jumped ? from.taken : from.straight;
    if (usual.position == position && usual.isWatched) {
      return usual;
    }
    Translation found = cache.at(position);
    if (!found.isWatched) {
      return found;
    }
    if (jumped) {
      from.taken = found;
    } else {
      from.straight = found;
    }
    return found;
  }

  private void runStep(Translation here) {
    stepped += here.step.instructions();
    runUncounted(here);
  }

  private void runUncounted(Translation here) {
    if (here.model != null) {
      runModel(here.model);
    } else {
      run(here.step, 0);
    }
  }

  @OutOfLine
  private void runModel(Model model) {
    long position = registers.position();
    int address = translator.address(position, 0);
    Issue issue = model.demand().issueAt(position);
    costs.fetch(core.bus(), address, model.decoded().length(), position);
    clock.stall(Cause.ADDRESS_STALL, issue.addressStall());
    clock.stall(Cause.BYTE_REGISTER_STALL, issue.byteStall());
    MicroOp[] ops =
        model.isPlaceless()
            ? model.body().ops()
            : model.opsAt(model.siteAt(position, address, core.model()), address);
    Exit exit = model.body().exit();
    if (!interpreter.run(ops, 0)) {
      finishInstruction(model.body());
      clock.execute(issue.prefixClocks());
    } else if (exit.condition().holds()) {
      clock.advance(model.clocks(issue) + exit.jumpClocks(), 1);
      registers.moveTo(
          exit.isComputed() ? registers.jumpTarget(exit.offset().value) : model.target(position));
      core.queue().empty();
    } else {
      clock.advance(model.clocks(issue), 1);
      registers.moveTo(model.next(position, issue));
    }
  }

  @OutOfLine
  private void runRegion(Translation head) {
    long before = clock.instructions();
    if (head.regionRuns < SHORT_RUNS) {
      head.regionRuns++;
      runBriefly(head);
    } else {
      head.region.run();
    }
    compiled += clock.instructions() - before;
    if (busUnit.mustLeave()) {
      finishInstruction(null);
    }
  }

  /** The host compiles a method far sooner when it is called often than when it loops for long. */
  private void runBriefly(Translation head) {
    long deadline = clock.deadline();
    long soon = Math.min(deadline, clock.now() + SHORT_RUN_BLOCKS * (head.block.mostClocks() + 1));
    clock.stopAt(soon);
    head.region.run();
    if (clock.deadline() == soon) {
      clock.stopAt(deadline);
    }
  }

  /**
   * Runs a lap. If it never waited for the bus and was not watched, all laps up to the deadline are
   * only counted.
   */
  private void spin(Block loop) {
    long start = clock.now();
    long calls = core.watches().calls();
    run(loop, 0);
    int lap = loop.clocks() + loop.exit().jumpClocks();
    if (registers.position() == loop.position()
        && clock.now() - start == lap
        && core.watches().calls() == calls) {
      int laps =
          (int) Math.min(Math.max(0, clock.deadline() - clock.now()), Integer.MAX_VALUE) / lap;
      clock.advance(laps * lap, laps * loop.instructions());
    }
  }

  /** Runs a block from one of its operations on. Returns whether it jumped. */
  private boolean run(Block block, int firstOp) {
    if (!interpreter.run(block.ops(), firstOp)) {
      finishInstruction(block);
      return true;
    }
    Exit exit = block.exit();
    if (!exit.condition().holds()) {
      clock.advance(block.clocks(), block.instructions());
      registers.moveTo(exit.next());
      return false;
    }
    clock.advance(block.clocks() + exit.jumpClocks(), block.instructions());
    registers.moveTo(exit.isComputed() ? registers.jumpTarget(exit.offset().value) : exit.taken());
    if (exit.emptiesQueue()) {
      core.queue().empty();
    }
    return true;
  }

  /** Finishes the instruction at which the {@link BusUnit} has ended a block. */
  @OutOfLine
  private void finishInstruction(Block ended) {
    CodePoint site = busUnit.lastOp().site();
    Block step = site.step() == null ? ended : site.step();
    switch (busUnit.takeOutcome()) {
      case NEARLY_DUE -> run(step, site.index() + 1);
      case NOT_PERFORMED -> run(step, site.index());
      case JUMPED -> clock.advance(step.clocks() + step.exit().jumpClocks(), step.instructions());
      case REMAPPED -> {
        cache.followPages(registers.position());
        runUncounted(cache.at(registers.position()));
      }
      case FAULTED -> clock.advance(step.clocks() + interruptClocks, step.instructions());
    }
  }
}
