package tunnel.cpu.x86.wasm;

import org.teavm.interop.Import;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;
import tunnel.core.time.Clock;
import tunnel.cpu.x86.Bus;
import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.Flags;
import tunnel.cpu.x86.Variable;
import tunnel.cpu.x86.code.BusUnit;
import tunnel.cpu.x86.code.DirectAccess;
import tunnel.cpu.x86.code.Region;
import tunnel.cpu.x86.micro.MicroOp;

/** A loaded module, and the objects that its numbers stand for. worker.js has the two imports. */
final class WasmRegion extends Region {
  final Variable[] variables;
  final MicroOp[] ops;
  final Core core;
  final BusUnit busUnit;

  // Parts of the core, one load nearer.
  final DirectAccess direct;
  final Flags flags;
  final Clock clock;

  final Bus bus;

  /** The module cannot reach the variables, so their values go to and fro in this. */
  private final int[] values;

  private final int changedRegisters;
  private final int seenByBus;
  private final JSObject function;

  WasmRegion(byte[] module, Locals locals, MicroOp[] ops, Core core, BusUnit busUnit) {
    this.variables = locals.variables();
    this.values = new int[locals.registers()];
    this.changedRegisters = locals.changedRegisters();
    this.seenByBus = locals.seenByBus();
    this.ops = ops;
    this.core = core;
    this.busUnit = busUnit;
    this.direct = busUnit.direct();
    this.flags = core.flags();
    this.clock = core.clock();

    this.bus = core.bus();
    this.function =
        instantiate(
            Int8Array.copyFromJavaArray(module),
            CoreArray.unwrap(direct.doublewords()),
            CoreArray.unwrap(values),
            CoreArray.unwrap(core.paging().isOn() ? core.tlb().table() : values),
            CoreArray.unwrap(core.cache().slotOfLine()),
            CoreArray.unwrap(core.cache().lastUsed()));
  }

  @Override
  public void run() {
    Exports.running = this;
    loadRegisters();
    invoke(function);
    saveRegisters();
  }

  void loadRegisters() {
    for (int i = 0; i < values.length; i++) {
      values[i] = variables[i].value;
    }
  }

  void saveRegisters() {
    save(changedRegisters);
  }

  void saveForBus() {
    save(seenByBus);
  }

  private void save(int count) {
    for (int i = 0; i < count; i++) {
      variables[i].value = values[i];
    }
  }

  @Import(module = "regions", name = "instantiate")
  private static native JSObject instantiate(
      JSObject module,
      JSObject doublewords,
      JSObject values,
      JSObject tlb,
      JSObject slotOfLine,
      JSObject lastUsed);

  @Import(module = "regions", name = "invoke")
  private static native void invoke(JSObject function);
}
