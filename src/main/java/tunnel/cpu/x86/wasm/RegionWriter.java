package tunnel.cpu.x86.wasm;

import java.util.ArrayList;
import java.util.List;
import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.Variable;
import tunnel.cpu.x86.code.BusUnit;
import tunnel.cpu.x86.code.ControlFlow;
import tunnel.cpu.x86.code.RegionCompiler.HotBlock;
import tunnel.cpu.x86.code.RegionPlan;
import tunnel.cpu.x86.micro.Block;
import tunnel.cpu.x86.micro.Exit;

/**
 * Writes a region as one function. WebAssembly has no goto, so the blocks follow each other in a
 * loop. A jump forward or to the same block is a branch, and one back goes through a table.
 */
final class RegionWriter {
  private final Code code = new Code();
  private final RegionPlan plan;
  private final List<Block> blocks;
  private final Locals locals;

  /** Holds the block for which the table is entered. */
  private final int wanted = code.newLocal();

  /** The way to each block from where the code now is, or null if that is by the table. */
  private final List<Code.Label> labels = new ArrayList<>();

  private final OpWriter ops;
  private final Code.Label left;
  private Code.Label table;

  private RegionWriter(List<HotBlock> hot, Core core, BusUnit busUnit) {
    this.plan = new RegionPlan(hot, core);
    this.blocks = plan.blocks();
    this.locals = new Locals(code, plan, core);
    this.left = code.beginBlock();
    this.ops = new OpWriter(code, locals, plan, core, busUnit.direct(), left);
  }

  static WasmRegion compile(List<HotBlock> blocks, Core core, BusUnit busUnit) {
    var writer = new RegionWriter(blocks, core, busUnit);
    writer.write();
    return new WasmRegion(
        writer.code.module(), writer.locals, writer.ops.numberedOps(), core, busUnit);
  }

  private void write() {
    locals.loadRegisters();
    ops.enter();
    table = code.beginLoop();
    blocks.forEach(each -> labels.add(0, code.beginBlock()));
    code.get(wanted).branchByTable(labels);

    for (int i = 0; i < blocks.size(); i++) {
      code.end();
      labels.set(i, code.beginLoop());
      ops.write(List.of(blocks.get(i).ops()));
      writeExit(i);
      code.end();
      labels.set(i, null);
    }
    code.end();
    code.end();
    locals.saveRegisters();
    ops.settleFlags();
  }

  private void writeExit(int block) {
    Exit exit = blocks.get(block).exit();

    if (exit.canBeTaken()) {
      locals.push(exit.condition().variable()).apply(Code.AND, exit.condition().mask());
      if (exit.condition().negated()) {
        code.op(Code.IS_ZERO);
      }
      code.beginIf();
      if (exit.isComputed()) {
        goToComputed(block);
      } else {
        goTo(exit.taken(), block, true);
      }
      code.end();
    }
    if (!exit.isAlwaysTaken()) {
      goTo(exit.next(), block, false);
    }
  }

  private void goToComputed(int from) {
    Variable offset = blocks.get(from).exit().offset();
    for (int target : plan.flow().likelyTargets(from)) {
      long position = blocks.get(target).position();
      locals.push(offset);
      if (plan.codeSelector() != null) {
        code.apply(Code.AND, 0xFFFF);
        locals.push(plan.codeSelector()).apply(Code.SHIFT_LEFT, Short.SIZE).op(Code.OR);
      }
      code.constant((int) position).op(Code.EQUAL).beginIf();
      goTo(position, from, true);
      code.end();
    }
    locals.push(offset).call(Call.JUMP);
    finish(from, true, 0).op(Code.DROP);
    ops.write(plan.leaving(from));
    code.branch(left);
  }

  private void goTo(long position, int from, boolean jumps) {
    int index = plan.flow().blockAt(position);
    if (index == ControlFlow.OUTSIDE) {
      finish(from, jumps, 0).op(Code.DROP);
    } else {
      Code.Label label = labels.get(index);
      if (label == null) {
        code.constant(index).set(wanted);
      }
      finish(from, jumps, blocks.get(index).mostClocks()).op(Code.IS_ZERO);
      code.branchIf(label == null ? table : label);
    }
    code.constant((int) (position >>> Integer.SIZE)).constant((int) position).call(Call.LEAVE_AT);
    if (index == ControlFlow.OUTSIDE) {
      ops.write(plan.leaving(from));
    }
    code.branch(left);
  }

  /** Counts a block, and leaves on the stack whether the clock is due within so many more. */
  private Code finish(int number, boolean jumps, int nextClocks) {
    Block block = blocks.get(number);
    code.constant(block.clocks() + (jumps ? block.exit().jumpClocks() : 0));
    code.constant(block.instructions());
    code.constant(jumps && block.exit().emptiesQueue() ? 1 : 0);
    return code.constant(nextClocks).call(Call.FINISH_BLOCK);
  }
}
