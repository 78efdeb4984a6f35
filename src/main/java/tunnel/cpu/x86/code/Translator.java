package tunnel.cpu.x86.code;

import static tunnel.cpu.x86.Variable.ONE;
import static tunnel.cpu.x86.Variable.ZERO;

import com.github.icedland.iced.x86.Mnemonic;
import com.github.icedland.iced.x86.Register;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import tunnel.core.OutOfLine;
import tunnel.core.time.Cause;
import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.CpuModel;
import tunnel.cpu.x86.Descriptor;
import tunnel.cpu.x86.Fault;
import tunnel.cpu.x86.Mode;
import tunnel.cpu.x86.Paging;
import tunnel.cpu.x86.Peripherals;
import tunnel.cpu.x86.Position;
import tunnel.cpu.x86.Registers;
import tunnel.cpu.x86.Segment;
import tunnel.cpu.x86.Width;
import tunnel.cpu.x86.decode.Availability.Obstacle;
import tunnel.cpu.x86.decode.Decoded;
import tunnel.cpu.x86.decode.JumpAlias;
import tunnel.cpu.x86.meaning.Meaning;
import tunnel.cpu.x86.meaning.Operands;
import tunnel.cpu.x86.meaning.Strings;
import tunnel.cpu.x86.micro.Block;
import tunnel.cpu.x86.micro.CodePoint;
import tunnel.cpu.x86.micro.Emitter;
import tunnel.cpu.x86.micro.MicroOp;
import tunnel.cpu.x86.micro.Procedure;
import tunnel.cpu.x86.timing.Cost;
import tunnel.cpu.x86.timing.Costs;
import tunnel.cpu.x86.timing.Issue;
import tunnel.cpu.x86.x87.FpuMeaning;

/** Makes a step from the bytes at a position, by joining their meaning to their cost. */
final class Translator {
  private static final int MODEL_BITS = 15;

  private final Core core;
  private final Costs costs;
  private final Refusals refusals;
  private final CodePages pages;
  private final Emitter code = new Emitter();

  // Each holds models.
  private final CodeTable withFixedConstants = new CodeTable(MODEL_BITS);
  private final CodeTable withLiveConstants = new CodeTable(MODEL_BITS);

  Translator(Core core, Costs costs) {
    this.core = core;
    this.costs = costs;
    this.refusals = new Refusals(core);
    this.pages = new CodePages(core);
  }

  /** The physical address of a byte of the instruction at a position. */
  int address(long position, int offset) {
    return Position.isPlainReal(position)
        ? core.model().linear(Position.context(position), Position.ip(position) + offset)
        : core.paging().peek(linear(position) + offset);
  }

  /** Reports each frame from which code here was translated, and which paging no longer shows. */
  void findMovedPages(long position, IntConsumer left) {
    int linear = linear(position);
    pages.note(linear, left);
    if (Paging.crosses(linear, Decoded.MAX_LENGTH)) {
      pages.note(linear + Decoded.MAX_LENGTH - 1, left);
    }
  }

  void forgetPages() {
    pages.clear();
  }

  /** Whether all of the instruction is in pages that are present. */
  boolean isPresent(long position) {
    int linear = linear(position);
    Paging paging = core.paging();
    return paging.isPresent(linear)
        && (!Paging.crosses(linear, Decoded.MAX_LENGTH)
            || paging.isPresent(linear + Decoded.MAX_LENGTH - 1)
            || !Paging.crosses(linear, decode(position).length()));
  }

  private int linear(long position) {
    return core.registers().codeBase(position) + Position.ip(position);
  }

  /** The eight bytes at a position, the first lowest. */
  long codeBytes(long position) {
    int address = address(position, 0);
    if (address(position, Long.BYTES) == address + Long.BYTES) {
      return core.queue().readEight(address);
    }
    long bytes = 0;
    for (int i = 0; i < Long.BYTES; i++) {
      bytes |= (long) codeByte(position, i) << 8 * i;
    }
    return bytes;
  }

  @OutOfLine
  Decoded decode(long position) {
    IntUnaryOperator byteAt = i -> codeByte(position, i);
    return Decoded.of(
        isJumpAlias(position) ? JumpAlias.asJump(byteAt) : byteAt,
        address(position, 0),
        Position.ip(position),
        core.registers().codeWidth());
  }

  private boolean isJumpAlias(long position) {
    return core.model() == CpuModel.I8088 && JumpAlias.isOne(codeByte(position, 0));
  }

  /** Whether its bytes run over the end of the segment, memory or a page, and so lie apart. */
  boolean wraps(long position, Decoded decoded) {
    if (!Position.isPlainReal(position)) {
      return core.paging().isOn() && Paging.crosses(decoded.address(), decoded.length());
    }
    int last = decoded.length() - 1;
    return decoded.ip() + last > 0xFFFF || (decoded.address() & 0xFFFFF) + last > 0xFFFFF;
  }

  /** A model with the constants that are at a position now, or null. */
  Translation fixedModel(long position) {
    return findModel(withFixedConstants, position, codeBytes(position));
  }

  /** A model that reads its constants as it runs, for the {@link #codeBytes} given, or null. */
  Translation liveModel(long position, long bytes) {
    return findModel(withLiveConstants, position, bytes);
  }

  /** See {@link Operands} for the live bytes. */
  Translation translate(long position, Decoded decoded, int liveBytes) {
    return translate(position, decoded, liveBytes, liveBytes == 0 ? withFixedConstants : null);
  }

  /** A translation that reads all its constants from memory as it runs. */
  @OutOfLine
  Translation translateLive(long position) {
    Decoded decoded = decode(position);
    int liveBytes = wraps(position, decoded) ? 0 : decoded.constantBytes();
    return translate(position, decoded, liveBytes, withLiveConstants);
  }

  @OutOfLine
  Translation copy(Translation found, long position) {
    Model model = found.model;
    int address = address(position, 0);
    Issue issue = model.demand().issueAt(position);
    CodePoint site = model.siteAt(position, address, core.model());
    code.begin(site);
    costs.fetch(code, address, model.decoded().length(), position);
    code.stall(Cause.ADDRESS_STALL, issue.addressStall());
    code.stall(Cause.BYTE_REGISTER_STALL, issue.byteStall());
    MicroOp[] rest = model.isPlaceless() ? model.body().ops() : model.opsAt(site, address);
    Block step = code.finishWith(rest, model.clocks(issue), model.exitAt(position, issue));
    return new Translation(step, found.fixedBytes);
  }

  private Translation findModel(CodeTable models, long position, long bytes) {
    return suitsModels(position) ? models.find(Model.keyOf(position), bytes) : null;
  }

  @OutOfLine
  private void keep(Model model, int fixedBytes, CodeTable models) {
    long position = model.body().position();
    if (suitsModels(position) && (!model.hasFixedTarget() || jumpsFreely(model.decoded()))) {
      var kept = new Translation(model.body(), fixedBytes);
      kept.model = model;
      kept.isWatched = false;
      models.put(Model.keyOf(position), codeBytes(position), kept);
    }
  }

  /** Whether a jump of any distance is allowed, and wraps as positions do. */
  private boolean jumpsFreely(Decoded decoded) {
    Registers registers = core.registers();
    return registers.isPlainReal()
        || decoded.operandWidth() == Width.DWORD
            && registers.segment(Segment.CS).descriptor().limit() == -1;
  }

  private boolean suitsModels(long position) {
    return !dependsOnPlace(position) && !core.watches().includes(address(position, 0));
  }

  /** Whether an instruction here may wrap, pass the limit or have to check its page. */
  private boolean dependsOnPlace(long position) {
    if (Position.isPlainReal(position)) {
      return address(position, Decoded.MAX_LENGTH) < address(position, 0);
    }
    Descriptor segment = core.registers().segment(Segment.CS).descriptor();
    return !segment.covers(Position.ip(position), Decoded.MAX_LENGTH)
        || pages.mayCheck(linear(position), Position.isAfterJump(position));
  }

  private int codeByte(long position, int offset) {
    return core.queue().read(address(position, offset), Width.BYTE);
  }

  /** Any model of it goes into the table, unless that is null. */
  @OutOfLine
  private Translation translate(long position, Decoded decoded, int liveBytes, CodeTable models) {
    code.begin(site(position, decoded));
    if (core.watches().includes(decoded.address())) {
      Procedure.Watch tell = (a, b) -> core.watches().reach(core.peripherals());
      code.runIf(core.watches().enabled(), tell, ZERO, ZERO);
    }
    if (core.registers().mode() != Mode.PROTECTED
        && Peripherals.isTrap(decoded.address(), decoded.bytes()[0] & 0xFF)) {
      return new Translation(trap(position), (1 << Peripherals.TRAP_LENGTH) - 1);
    }
    return new Translation(
        step(position, decoded, liveBytes, models), fixedBytes(decoded, liveBytes));
  }

  private static int fixedBytes(Decoded decoded, int liveBytes) {
    return (1 << decoded.length()) - 1 & ~liveBytes;
  }

  @OutOfLine
  private Block step(long position, Decoded decoded, int liveBytes, CodeTable models) {
    Optional<Fault> fault = refusals.faultOfState(decoded);
    if (fault.isPresent()) {
      return refusal(
          position,
          decoded,
          (a, b) -> {
            throw fault.get();
          });
    }
    Optional<Obstacle> obstacle = refusals.obstacle(decoded);
    if (obstacle.isPresent()) {
      return refusal(position, decoded, refusals.refusal(decoded, obstacle.get()));
    }
    if (isJumpAlias(position)) {
      code.run((a, b) -> refusals.checkJumpAlias(), ZERO);
    }
    var operands = new Operands(core, decoded, code, liveBytes);
    if (decoded.isRepeated()) {
      return item(position, operands);
    }
    if (!(decoded.isX87() ? FpuMeaning.emit(operands) : Meaning.emit(operands))) {
      var missing = new Obstacle("is not emulated.", false);
      return refusal(position, decoded, refusals.refusal(decoded, missing));
    }
    code.insertAtStart();
    Cost cost = costs.emit(operands, position);
    long next = Position.after(position, decoded.length(), cost.issue().pipeline());
    checkPages(position, decoded.length());
    Block step = code.finish(shadow(position, decoded, next), cost.clocks(), cost.jumpClocks(), 1);
    Model model = models == null ? null : Model.of(decoded, step, cost);
    if (model != null) {
      keep(model, fixedBytes(decoded, liveBytes), models);
    }
    return step;
  }

  /** One item of a repeated string instruction. The first also pays for the instruction itself. */
  @OutOfLine
  private Block item(long position, Operands operands) {
    boolean first = !Position.isRepeating(position);
    int pipeline =
        first ? costs.emit(operands, position).issue().pipeline() : Position.pipeline(position);
    long next = Position.after(position, operands.decoded().length(), pipeline);
    if (first) {
      Strings.skipIfEmpty(operands, next);
    }
    Meaning.emit(operands);
    code.stall(Cause.EXECUTE, costs.itemClocks(operands.decoded()));
    Strings.repeat(operands, Position.repeating(position, pipeline));
    if (first) {
      checkPages(position, operands.decoded().length());
    }
    return code.finish(next, 0, 0, first ? 1 : 0);
  }

  private Block trap(long position) {
    int number = codeByte(position, 1);
    long next = Position.after(position, Peripherals.TRAP_LENGTH, 0);
    Procedure call =
        (a, b) -> {
          core.registers().moveTo(next);
          core.peripherals().trap(number);
        };
    code.transferIf(ONE, call, ZERO);
    checkPages(position, Peripherals.TRAP_LENGTH);
    return code.finish(Position.NOWHERE, 1, 0, 1);
  }

  /** Bytes that cannot run are harmless until they are reached. */
  private Block refusal(long position, Decoded decoded, Procedure refuse) {
    code.transferIf(ONE, refuse, ZERO);
    checkPages(position, decoded.length());
    return code.finish(Position.NOWHERE, 0, 0, 1);
  }

  private void checkPages(long position, int length) {
    code.insertAtStart();
    pages.emitChecks(code, linear(position), length, Position.isAfterJump(position));
  }

  /** A repeated instruction stays in the queue itself, so it can overwrite itself and go on. */
  private CodePoint site(long position, Decoded decoded) {
    int after = decoded.address() + decoded.length();
    int queueStart = decoded.isRepeated() ? decoded.address() : after;
    return CodePoint.inStep(position, queueStart, core.model().prefetchEnd(after));
  }

  /**
   * STI lets one more instruction run before an interrupt, and so does loading SS, so that SP can
   * follow. A row of them cannot keep interrupts out for ever.
   */
  private static long shadow(long position, Decoded decoded, long next) {
    int mnemonic = decoded.mnemonic();
    if (mnemonic == Mnemonic.STI && !Position.isShadowed(position)) {
      return Position.shadowed(next);
    }
    boolean loadsSs =
        (mnemonic == Mnemonic.MOV || mnemonic == Mnemonic.POP)
            && decoded.instruction().getOp0Register() == Register.SS;
    return loadsSs && !Position.isAfterStackLoad(position) ? Position.afterStackLoad(next) : next;
  }
}
