package tunnel.cpu.x86.wasm;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.Register;
import tunnel.cpu.x86.Registers;
import tunnel.cpu.x86.Segment;
import tunnel.cpu.x86.Variable;
import tunnel.cpu.x86.code.RegionPlan;
import tunnel.cpu.x86.micro.Block;
import tunnel.cpu.x86.micro.MicroOp;
import tunnel.cpu.x86.micro.Primitive;

/**
 * A region's variables, each in a local for the whole of a run. The registers come and go in {@link
 * CoreArray#VALUES}, which the core reads only when it needs them.
 *
 * <p>They are numbered. First come those that the bus may look at, SP and the data segments, if
 * they change: each change goes to the array. The other general registers that change go there only
 * when they are saved. A change to any further register goes straight to the core. Last come the
 * temporaries.
 */
final class Locals {
  private final Code code;
  private final RegionPlan plan;
  private final int seenByBus;
  private final List<Variable> variables = new ArrayList<>();
  private final int changedRegisters;
  private final int registers;
  private final int firstLocal;

  Locals(Code code, RegionPlan plan, Core core) {
    this.code = code;
    this.plan = plan;
    addSeenByBus(core.registers());
    seenByBus = variables.size();
    plan.changedRegisters().forEach(register -> add(false, register));
    changedRegisters = variables.size();
    plan.segmentVariables().forEach(part -> add(false, part));
    addUsed(plan, false);
    registers = variables.size();
    addUsed(plan, true);
    firstLocal = code.newLocals(variables.size());
  }

  Variable[] variables() {
    return variables.toArray(new Variable[0]);
  }

  int registers() {
    return registers;
  }

  int changedRegisters() {
    return changedRegisters;
  }

  int seenByBus() {
    return seenByBus;
  }

  Code push(Variable variable) {
    return variable.isConstant() ? code.constant(variable.value) : code.get(localOf(variable));
  }

  /** Takes the variable's new value from the stack. */
  void assign(Variable variable) {
    code.set(localOf(variable));
    if (variables.indexOf(variable) < seenByBus) {
      putInArray(variables.indexOf(variable));
    } else if (!variable.isTemporary() && variables.indexOf(variable) >= changedRegisters) {
      save(variable);
    }
  }

  void loadRegisters() {
    for (int number = 0; number < registers; number++) {
      code.array(CoreArray.VALUES).constant(number).getElement(CoreArray.VALUES);
      code.set(firstLocal + number);
    }
  }

  void saveRegisters() {
    for (int number = seenByBus; number < changedRegisters; number++) {
      putInArray(number);
    }
  }

  /** Does nothing if the region has no use for it. */
  void load(Variable variable) {
    if (variables.contains(variable)) {
      code.constant(variables.indexOf(variable)).call(Call.GET).set(localOf(variable));
    }
  }

  void save(Variable variable) {
    code.constant(variables.indexOf(variable)).get(localOf(variable)).call(Call.SET);
  }

  private void putInArray(int number) {
    int kept = plan.bitsKept(variables.get(number));
    code.array(CoreArray.VALUES).constant(number).get(firstLocal + number).apply(Code.AND, kept);
    if (kept != -1) {
      code.array(CoreArray.VALUES)
          .constant(number)
          .getElement(CoreArray.VALUES)
          .apply(Code.AND, ~kept)
          .op(Code.OR);
    }
    code.setElement(CoreArray.VALUES);
  }

  private int localOf(Variable variable) {
    return firstLocal + variables.indexOf(variable);
  }

  /** The x87 notes its operand's segment by itself, so with it those go straight to the core. */
  private void addSeenByBus(Registers all) {
    List<MicroOp> ops = plan.blocks().stream().flatMap(block -> Stream.of(block.ops())).toList();
    List<Variable> seen = new ArrayList<>(List.of(all.whole(Register.ESP)));
    if (ops.stream().noneMatch(op -> op.kind() == Primitive.WAIT_FOR_FPU)) {
      for (Segment data : List.of(Segment.DS, Segment.ES, Segment.FS, Segment.GS)) {
        seen.addAll(List.of(all.segment(data).selector(), all.segment(data).base()));
      }
    }
    ops.stream().map(MicroOp::target).filter(seen::contains).forEach(target -> add(false, target));
  }

  private void addUsed(RegionPlan plan, boolean temporaries) {
    for (int i = 0; i < plan.blocks().size(); i++) {
      Block block = plan.blocks().get(i);
      Stream.concat(Stream.of(block.ops()), plan.leaving(i).stream())
          .forEach(op -> add(temporaries, op.a(), op.b(), op.c(), op.target()));
      add(temporaries, block.exit().condition().variable(), block.exit().offset());
    }
  }

  private void add(boolean temporaries, Variable... some) {
    for (Variable variable : some) {
      if (variable != null
          && !variable.isConstant()
          && variable.isTemporary() == temporaries
          && !variables.contains(variable)) {
        variables.add(variable);
      }
    }
  }
}
