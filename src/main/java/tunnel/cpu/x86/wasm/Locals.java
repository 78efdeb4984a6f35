package tunnel.cpu.x86.wasm;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.Register;
import tunnel.cpu.x86.Variable;
import tunnel.cpu.x86.code.RegionPlan;
import tunnel.cpu.x86.micro.Block;

/**
 * A region's variables, each in a local for the whole of a run. The core sees a general register or
 * a temporary only when it is saved. Any other variable is saved whenever it changes.
 *
 * <p>They are numbered: first the general registers that change, then the other registers, and then
 * the temporaries. The registers come and go in {@link CoreArray#VALUES}.
 */
final class Locals {
  private final Code code;
  private final RegionPlan plan;
  private final Variable stackPointer;
  private final List<Variable> variables = new ArrayList<>();
  private final int changedRegisters;
  private final int registers;
  private final int firstLocal;

  Locals(Code code, RegionPlan plan, Core core) {
    this.code = code;
    this.plan = plan;
    this.stackPointer = core.registers().whole(Register.ESP);
    variables.addAll(plan.changedRegisters());
    changedRegisters = variables.size();
    variables.addAll(plan.segmentVariables());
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

  /** Its number, or -1 if it does not change. It goes to the array whenever it does. */
  int changedStackPointer() {
    return variables.subList(0, changedRegisters).indexOf(stackPointer);
  }

  Code push(Variable variable) {
    return variable.isConstant() ? code.constant(variable.value) : code.get(localOf(variable));
  }

  /** Takes the variable's new value from the stack. */
  void assign(Variable variable) {
    code.set(localOf(variable));
    if (variable == stackPointer) {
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
    for (int number = 0; number < changedRegisters; number++) {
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
