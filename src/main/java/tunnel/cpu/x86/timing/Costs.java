package tunnel.cpu.x86.timing;

import static com.github.icedland.iced.x86.Mnemonic.*;

import com.github.icedland.iced.x86.info.InstructionInfoFactory;
import java.util.stream.Stream;
import tunnel.core.OutOfLine;
import tunnel.core.time.Cause;
import tunnel.cpu.x86.ChipCache;
import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.CpuModel;
import tunnel.cpu.x86.ExecutionState;
import tunnel.cpu.x86.Fetcher;
import tunnel.cpu.x86.Position;
import tunnel.cpu.x86.SystemEvent;
import tunnel.cpu.x86.decode.Decoded;
import tunnel.cpu.x86.meaning.Operands;
import tunnel.cpu.x86.micro.Emitter;
import tunnel.cpu.x86.micro.Formula;
import tunnel.cpu.x86.x87.Fpu;

/** Prices instructions for one processor, from its column of the clock table. */
public final class Costs {
  /** The clocks that the processor needs to hand an instruction to a separate x87 chip. */
  private static final int HANDOVER = 2;

  private static final int HANDOVER_TO_387 = 14;

  // The 486 divides in 35 clocks at 24 bits and in 62 at 53, instead of the table's 73.
  private static final int SAVED_AT_24_BITS = 38;
  private static final int SAVED_AT_53_BITS = 11;

  private final CpuModel model;
  private final ClockTable table;
  private final InstructionInfoFactory infoFactory = new InstructionInfoFactory();

  public Costs(CpuModel model, boolean fastMultiplier) {
    this.model = model;
    this.table = new ClockTable(model, fastMultiplier);
  }

  /** By the ordinal of each {@link SystemEvent}. */
  public static int[] eventClocks(CpuModel model) {
    return Stream.of(SystemEvent.values())
        .mapToInt(event -> ClockTable.eventClocks(event, model))
        .toArray();
  }

  /** For entering a handler. */
  public int interruptClocks() {
    return table.find("int").clocks();
  }

  /** For each item of a repeated string instruction. */
  public int itemClocks(Decoded decoded) {
    return table.find(decoded).perUnit();
  }

  /**
   * Emits the time that passes before an instruction's work: its fetch, its stalls and the clocks
   * that depend on its data. Returns the rest.
   */
  @OutOfLine
  public Cost emit(Operands operands, long position) {
    Decoded decoded = operands.decoded();
    Emitter code = operands.code();
    boolean absentFpu = decoded.isX87() && !operands.core().hasFpu();
    Cell cell =
        absentFpu ? table.find("nop") : table.find(decoded, operands.core().registers().mode());
    int overlap = absentFpu ? 0 : overlap(decoded, cell);
    int addressClocks = Addressing.clocks(decoded, model);
    int clocks = cell.clocks() - overlap + addressClocks;
    if (Position.isAfterJump(position)) {
      clocks += Addressing.landingClocks(decoded, model);
    }
    Demand demand = model == CpuModel.I486 ? Demand.of(decoded, infoFactory, clocks) : Demand.NONE;
    Issue issue = demand.issueAt(position);
    clocks += issue.prefixClocks();

    fetch(code, decoded.address(), decoded.length(), position);
    if (model != CpuModel.I486 && !decoded.isX87()) {
      // The bus goes on fetching while the address is worked out.
      code.stall(Cause.EXECUTE, addressClocks);
      clocks -= addressClocks;
    }
    code.stall(Cause.ADDRESS_STALL, issue.addressStall());
    code.stall(Cause.BYTE_REGISTER_STALL, issue.byteStall());
    if (decoded.isRepeated()) {
      code.stall(Cause.EXECUTE, clocks);
      clocks = 0;
    } else if (decoded.isX87() || decoded.mnemonic() == WAIT) {
      code.waitForFpu(clocks + overlap, table.longestX87Wait());
      if (model == CpuModel.I486 && isX87Division(decoded)) {
        shortenForPrecision(code, operands.core());
      }
    } else if (cell.perUnit() > 0) {
      delayForData(code, cell, Units.of(operands));
    }
    int jumpClocks = canFault(decoded) ? interruptClocks() : cell.jumpClocks();
    return new Cost(clocks, jumpClocks, demand, issue);
  }

  /** The 486 reads code from its cache, once for each line that it enters. */
  public void fetch(Fetcher code, int address, int length, long position) {
    boolean afterJump = Position.isAfterJump(position);
    if (model != CpuModel.I486) {
      code.fetch(address, length, afterJump);
      return;
    }
    if (afterJump) {
      code.fetch(address, 1, true);
    }
    int last = address + length - 1;
    int alreadyFetched = afterJump ? address : address - 1;
    if (last >> ChipCache.LINE_SHIFT != alreadyFetched >> ChipCache.LINE_SHIFT) {
      code.fetch(last, 1, false);
    }
  }

  private static void delayForData(Emitter code, Cell cell, Units units) {
    if (units.data().isConstant()) {
      code.stall(Cause.EXECUTE, cell.extraFor(units.count(units.data().value)));
    } else {
      Formula extra = (data, b, c) -> cell.extraFor(units.count(data));
      code.delay(code.compute(extra, units.data()), cell.extraFor(units.most()));
    }
  }

  /** A separate chip works on its registers alone while the processor goes on. */
  private int overlap(Decoded decoded, Cell cell) {
    boolean onSeparateChip = decoded.isX87() && model != CpuModel.I486;
    return onSeparateChip && !decoded.hasMemoryOperand() && decoded.mnemonic() != FNSTSW
        ? Math.max(0, cell.clocks() - (model == CpuModel.I386 ? HANDOVER_TO_387 : HANDOVER))
        : cell.overlap();
  }

  private static void shortenForPrecision(Emitter code, Core core) {
    ExecutionState activity = core.activity();
    Fpu fpu = core.fpu();
    code.call(
        (a, b) ->
            activity.freeFpuSooner(
                fpu.isSinglePrecision()
                    ? SAVED_AT_24_BITS
                    : fpu.isDoublePrecision() ? SAVED_AT_53_BITS : 0));
  }

  private static boolean isX87Division(Decoded decoded) {
    return switch (decoded.mnemonic()) {
      case FDIV, FDIVP, FDIVR, FDIVRP, FIDIV, FIDIVR -> true;
      default -> false;
    };
  }

  private static boolean canFault(Decoded decoded) {
    return switch (decoded.mnemonic()) {
      case DIV, IDIV, AAM, BOUND -> true;
      default -> false;
    };
  }
}
