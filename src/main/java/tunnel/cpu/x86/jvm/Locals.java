package tunnel.cpu.x86.jvm;

import static org.objectweb.asm.Opcodes.*;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;
import tunnel.cpu.x86.Variable;
import tunnel.cpu.x86.code.RegionPlan;
import tunnel.cpu.x86.micro.Block;
import tunnel.cpu.x86.micro.MicroOp;

/**
 * A region's registers and temporaries, each in a local for the whole of a run. All are ints from
 * the start, so every label has the same frame. A segment's base is saved whenever it changes.
 */
final class Locals {
  private static final String VARIABLE = Type.getInternalName(Variable.class);

  private final RegionClass file;
  private final InstructionAdapter code;
  private final RegionPlan plan;
  private final List<Variable> used;
  private final List<Variable> changed;

  /** It is saved whenever it changes, since the observer looks at the stack when a store draws. */
  private final Variable stackPointer;

  private final Map<Variable, Integer> numbers = new IdentityHashMap<>();
  private final List<Variable> temporaries = new ArrayList<>();

  /** The registers that may have changed since they were saved. */
  private final List<Variable> unsaved = new ArrayList<>();

  /** None: a subroutine works on the variables' own fields. */
  Locals(RegionClass file) {
    this(file, null, List.of(), List.of(), null);
  }

  private Locals(
      RegionClass file,
      RegionPlan plan,
      List<Variable> used,
      List<Variable> changed,
      Variable stackPointer) {
    this.file = file;
    this.code = file.code();
    this.plan = plan;
    this.used = used;
    this.changed = changed;
    this.stackPointer = stackPointer;
  }

  Locals(RegionClass file, RegionPlan plan, Variable stackPointer) {
    this(file, plan, new ArrayList<>(plan.usedRegisters()), plan.changedRegisters(), stackPointer);
    used.addAll(plan.segmentVariables());
    for (Variable register : used) {
      numbers.put(register, count());
    }
    for (Block block : plan.blocks()) {
      for (MicroOp op : block.ops()) {
        Variable target = op.target();
        if (target != null && target.isTemporary() && !numbers.containsKey(target)) {
          numbers.put(target, count());
          temporaries.add(target);
        }
      }
    }
  }

  /** A local for use between two labels. */
  int scratch() {
    return count();
  }

  /** With the region itself, which comes first. */
  private int count() {
    return 1 + numbers.size();
  }

  /** Gives each local its first value. */
  void begin() {
    loadRegisters();
    for (Variable temporary : temporaries) {
      code.iconst(0);
      assign(temporary);
    }
    var types = new Object[count()];
    Arrays.fill(types, INTEGER);
    types[0] = TOP;
    code.visitFrame(F_FULL, types.length, types, 0, null);
  }

  /** Goes on at a place that other code may lead to. */
  void mark(Label label) {
    code.mark(label);
    code.visitFrame(F_SAME, 0, null, 0, null);
    unsaved.clear();
    unsaved.addAll(changed);
    unsaved.remove(stackPointer);
  }

  void push(Variable variable) {
    if (variable.isConstant()) {
      code.iconst(variable.value);
    } else if (numbers.containsKey(variable)) {
      code.visitVarInsn(ILOAD, numbers.get(variable));
    } else {
      pushSaved(variable);
    }
  }

  /** Takes the variable's new value from the stack. */
  void assign(Variable variable) {
    if (!numbers.containsKey(variable)) {
      file.push(variable, Variable.class);
      code.swap();
      code.putfield(VARIABLE, "value", "I");
      return;
    }
    code.visitVarInsn(ISTORE, numbers.get(variable));
    if (variable == stackPointer || !variable.isTemporary() && !changed.contains(variable)) {
      save(variable);
    } else if (!variable.isTemporary() && !unsaved.contains(variable)) {
      unsaved.add(variable);
    }
  }

  void loadRegisters() {
    take(used);
  }

  /** Puts in their fields those of the variables that are in locals. */
  void hand(List<Variable> variables) {
    save(variables.stream().filter(numbers::containsKey).toList());
  }

  /** Takes them back. */
  void take(List<Variable> variables) {
    for (Variable variable : variables) {
      if (numbers.containsKey(variable)) {
        pushSaved(variable);
        code.visitVarInsn(ISTORE, numbers.get(variable));
      }
    }
  }

  void saveRegisters() {
    save(unsaved);
    unsaved.clear();
  }

  void save(List<Variable> variables) {
    for (Variable variable : variables) {
      save(variable);
    }
  }

  private void save(Variable variable) {
    file.push(variable, Variable.class);
    push(variable);
    if (plan != null && plan.bitsKept(variable) != -1) {
      file.apply(IAND, plan.bitsKept(variable));
      pushSaved(variable);
      file.apply(IAND, ~plan.bitsKept(variable));
      code.visitInsn(IOR);
    }
    code.putfield(VARIABLE, "value", "I");
  }

  private void pushSaved(Variable variable) {
    file.push(variable, Variable.class);
    code.getfield(VARIABLE, "value", "I");
  }
}
