package tunnel.cpu.x86.jvm;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;
import tunnel.core.time.Clock;
import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.PrefetchQueue;
import tunnel.cpu.x86.Register;
import tunnel.cpu.x86.Registers;
import tunnel.cpu.x86.code.BusUnit;
import tunnel.cpu.x86.code.ControlFlow;
import tunnel.cpu.x86.code.RegionPlan;
import tunnel.cpu.x86.micro.Block;
import tunnel.cpu.x86.micro.CodePoint;
import tunnel.cpu.x86.micro.Condition;
import tunnel.cpu.x86.micro.Exit;

/** Writes a region's blocks, with the guest's jumps between them as jumps in the bytecode. */
final class RegionWriter {
  private final RegionClass file = new RegionClass();
  private final InstructionAdapter code = file.code();
  private final Core core;
  private final RegionPlan plan;
  private final Locals locals;
  private final MicroOpWriter ops;
  private final List<Label> labels = new ArrayList<>();

  /** The way out, which saves the registers and the flags. */
  private final Label left = new Label();

  RegionWriter(Core core, BusUnit busUnit, RegionPlan plan, Set<CodePoint> inlined) {
    this.core = core;
    this.plan = plan;
    locals = new Locals(file, plan, core.registers().whole(Register.ESP));
    var accesses = new AccessWriter(file, locals, core, busUnit, plan, inlined);
    ops = new MicroOpWriter(file, locals, core, accesses, plan, left);
    for (int i = 0; i < plan.blocks().size(); i++) {
      labels.add(new Label());
    }
  }

  RegionClass write() {
    var caught = new Label();
    code.visitTryCatchBlock(labels.get(0), caught, caught, RegionClass.LEAVE);
    locals.begin();
    for (int i = 0; i < labels.size(); i++) {
      Block block = plan.blocks().get(i);
      locals.mark(labels.get(i));
      // HotSpot would compile twice the first basic block of a loop, if that could leave the loop.
      var body = new Label();
      code.goTo(body);
      locals.mark(body);
      file.push(core, Core.class);
      code.lconst(block.position());
      code.iconst(block.mostClocks());
      file.call(Helpers.class, "enterBlock");
      ops.write(List.of(block.ops()));
      writeExit(i);
    }
    code.mark(caught);
    code.visitFrame(Opcodes.F_SAME1, 0, null, 1, new Object[] {RegionClass.LEAVE});
    code.pop();
    locals.mark(left);
    locals.saveRegisters();
    ops.write(plan.settleFlags());
    code.areturn(Type.VOID_TYPE);
    file.endCode(locals.scratch() + 1);
    return file;
  }

  private void writeExit(int from) {
    Block block = plan.blocks().get(from);
    Exit exit = block.exit();
    var notTaken = new Label();
    if (exit.canBeTaken()) {
      if (!exit.isAlwaysTaken()) {
        jumpUnless(exit.condition(), notTaken);
      }
      advanceClock(block, exit.jumpClocks());
      if (exit.emptiesQueue()) {
        file.push(core.queue(), PrefetchQueue.class);
        file.call(PrefetchQueue.class, "empty");
      }
      if (exit.isComputed()) {
        goToComputed(exit, from);
      } else {
        goTo(exit.taken(), from);
      }
    }
    if (!exit.isAlwaysTaken()) {
      locals.mark(notTaken);
      advanceClock(block, 0);
      goTo(exit.next(), from);
    }
  }

  private void jumpUnless(Condition condition, Label label) {
    locals.push(condition.variable());
    file.apply(Opcodes.IAND, condition.mask());
    if (condition.negated()) {
      code.ifne(label);
    } else {
      code.ifeq(label);
    }
  }

  private void advanceClock(Block block, int moreClocks) {
    file.push(core.clock(), Clock.class);
    code.iconst(block.clocks() + moreClocks);
    code.iconst(block.instructions());
    file.call(Clock.class, "advance");
  }

  private void goToComputed(Exit exit, int from) {
    for (int target : plan.flow().likelyTargets(from)) {
      long position = plan.blocks().get(target).position();
      locals.push(exit.offset());
      if (plan.codeSelector() != null) {
        file.apply(Opcodes.IAND, 0xFFFF);
        locals.push(plan.codeSelector());
        file.apply(Opcodes.ISHL, Short.SIZE);
        code.or(Type.INT_TYPE);
      }
      code.iconst((int) position);
      code.ificmpeq(labels.get(target));
    }
    file.push(core.registers(), Registers.class);
    code.dup();
    locals.push(exit.offset());
    file.call(Registers.class, "jumpTarget");
    leave(from);
  }

  private void goTo(long position, int from) {
    int block = plan.flow().blockAt(position);
    if (block != ControlFlow.OUTSIDE) {
      code.goTo(labels.get(block));
    } else {
      file.push(core.registers(), Registers.class);
      code.lconst(position);
      leave(from);
    }
  }

  private void leave(int from) {
    file.call(Registers.class, "moveTo");
    ops.write(plan.leaving(from));
    code.goTo(left);
  }
}
