package tunnel.cpu.x86.jvm;

import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.IUSHR;
import static org.objectweb.asm.Opcodes.IXOR;
import static tunnel.cpu.x86.micro.Primitive.CHECK_PAGE;
import static tunnel.cpu.x86.micro.Primitive.LOAD;
import static tunnel.cpu.x86.micro.Primitive.STORE;

import java.util.Set;
import org.objectweb.asm.commons.InstructionAdapter;
import tunnel.core.OutOfLine;
import tunnel.cpu.x86.ChipCache;
import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.PhysicalMap;
import tunnel.cpu.x86.PrefetchQueue;
import tunnel.cpu.x86.Ram;
import tunnel.cpu.x86.SegmentRegister;
import tunnel.cpu.x86.TlbIndex;
import tunnel.cpu.x86.Variable;
import tunnel.cpu.x86.Width;
import tunnel.cpu.x86.code.BusUnit;
import tunnel.cpu.x86.code.DirectAccess;
import tunnel.cpu.x86.code.RegionPlan;
import tunnel.cpu.x86.micro.Address;
import tunnel.cpu.x86.micro.CodePoint;
import tunnel.cpu.x86.micro.MicroOp;

/** Writes the calls of an {@link Access}, choosing the way that is likely to be the shortest. */
final class AccessWriter {
  private final RegionClass file;
  private final InstructionAdapter code;
  private final Locals locals;
  private final Core core;
  private final BusUnit busUnit;
  private final RegionPlan plan;
  private final Set<CodePoint> inlined;

  AccessWriter(
      RegionClass file,
      Locals locals,
      Core core,
      BusUnit busUnit,
      RegionPlan plan,
      Set<CodePoint> inlined) {
    this.plan = plan;
    this.file = file;
    this.code = file.code();
    this.locals = locals;
    this.core = core;
    this.busUnit = busUnit;
    this.inlined = inlined;
  }

  AccessWriter forSubroutine(Locals itsLocals) {
    return new AccessWriter(file, itsLocals, core, busUnit, plan, inlined);
  }

  /** Pushes the operation's access, and returns it. */
  Access push(MicroOp op) {
    Access access = Access.of(core, busUnit, op);
    file.push(access, Access.class);
    return access;
  }

  /** A fetch, a check of its page, a load or a store. */
  @OutOfLine
  void write(MicroOp op) {
    push(op);
    boolean isInlined = inlined.contains(op.site());
    if (op.kind() == LOAD) {
      writeLoad(op, isInlined);
      file.apply(IAND, op.width().mask());
    } else if (op.kind() == STORE) {
      writeStore(op, isInlined);
    } else if (op.kind() == CHECK_PAGE) {
      code.iconst(op.a().value >>> 2);
      translate(false);
      code.iconst(DirectAccess.indexInPlace(op));
      call("checkPage");
    } else if (!core.cache().exists()) {
      call(isInlined && op.site().hasFetches() ? "fetchInRun" : "fetchSlowly");
    } else {
      boolean isInLoop = isInlined && !Ram.mayBeMoved(op.a().value);
      code.iconst(op.a().value >>> (isInLoop ? ChipCache.LINE_SHIFT : 0));
      call(isInLoop ? "fetchInLoop" : "fetch");
    }
  }

  /** Pushes a constant that the program patches. */
  void readCode(MicroOp op) {
    int address = op.a().value;
    file.push(core.queue(), PrefetchQueue.class);
    if (busUnit.direct().isInPlainRam(op)) {
      pushDoubleword(address);
      file.apply(IUSHR, address << 3 & 31);
      if (PhysicalMap.isSplit(address, op.width().bytes())) {
        pushDoubleword(address + Integer.BYTES);
        file.apply(ISHL, -address << 3 & 31);
        code.visitInsn(IOR);
      }
      file.apply(IAND, op.width().mask());
    }
    code.iconst(address);
    file.push(op.width(), Width.class);
    file.call(PrefetchQueue.class, busUnit.direct().isInPlainRam(op) ? "asQueued" : "read");
  }

  void call(String name) {
    file.call(Access.class, name);
  }

  void pushOffset(MicroOp op) {
    locals.push(op.a());
    if (op.b() != Variable.ZERO) {
      locals.push(op.b());
      code.visitInsn(IADD);
    }
    file.apply(IADD, op.address().displacement());
    file.apply(IAND, op.address().mask());
  }

  private void writeLoad(MicroOp op, boolean isInlined) {
    if (!core.cache().exists() && !(isInlined && op.site().hasFetches())) {
      pushLinear(op);
      call("loadSlowly");
    } else if (core.cache().exists() && isInlined && isSplitVariable(op)) {
      pushLinear(op);
      call("loadSplit");
    } else if (isInlined) {
      pushIndexAndLinear(op);
      call(!core.cache().exists() ? "loadInRun" : plan.isLocal(op) ? "loadNearby" : "load");
    } else {
      pushIndexAndLinear(op);
      file.push(busUnit.direct(), DirectAccess.class);
      call("loadApart");
    }
  }

  private void writeStore(MicroOp op, boolean isInlined) {
    boolean isInRun = isInlined && op.site().hasFetches();
    if (!core.cache().exists() && !isInRun || busUnit.direct().runsOnDevice(op)) {
      pushLinear(op);
      locals.push(op.c());
      call("storeSlowly");
      return;
    }
    pushIndexAndLinear(op);
    locals.push(op.c());
    if (isInRun) {
      call(seemsToReachCard(op) ? "storeInCardInRun" : "storeInRamInRun");
    } else if (isInlined) {
      call(seemsToReachCard(op) ? "storeInCard" : "storeInRam");
    } else {
      file.push(busUnit.direct(), DirectAccess.class);
      code.iconst(op.width().mask());
      code.iconst(op.site().clocksBefore());
      code.iconst(op.site().queueStart());
      call("storeApart");
    }
  }

  private void pushLinear(MicroOp op) {
    pushOffset(op);
    locals.push(op.address().segment());
    code.visitInsn(IADD);
  }

  /** As {@link DirectAccess#index}, with no branch. */
  private void pushIndexAndLinear(MicroOp op) {
    Address place = op.address();
    pushLinear(op);
    code.dup();
    code.visitVarInsn(ISTORE, locals.scratch());
    file.apply(IUSHR, 2);
    if (place.check().isPaged()) {
      translate(place.check().writes());
    }
    if (op.width().bytes() > 1) {
      code.visitVarInsn(ILOAD, locals.scratch());
      if (op.width().bytes() == 2) {
        file.apply(IAND, 3);
        file.apply(IADD, 1);
        file.apply(IUSHR, 2);
      }
      file.apply(ISHL, 30);
      code.visitInsn(IOR);
    }
    if (place.check().hasLimit()) {
      locals.push(place.lastDoubleword());
      if (place.lastDoubleword().value == SegmentRegister.UNLIMITED) {
        // It will hardly get a limit, and HotSpot takes this test out of any loop.
        code.iconst(SegmentRegister.UNLIMITED);
        code.visitInsn(ISUB);
      } else {
        pushOffset(op);
        file.apply(IUSHR, 2);
        code.visitInsn(ISUB);
        file.apply(IAND, DirectAccess.INDIRECT);
      }
      code.visitInsn(IOR);
    }
    code.visitVarInsn(ILOAD, locals.scratch());
  }

  /** As {@link TlbIndex#find}, for the doubleword on the stack. */
  private void translate(boolean writes) {
    code.dup();
    file.apply(IUSHR, TlbIndex.PAGE_SHIFT);
    file.push(core.tlb().table(), int[].class);
    code.swap();
    code.visitInsn(IALOAD);
    file.apply(IAND, writes ? -1 : TlbIndex.FOR_READING);
    code.visitInsn(IXOR);
  }

  private void pushDoubleword(int address) {
    file.push(core.ram().doublewords(), int[].class);
    code.iconst(address >> 2);
    code.visitInsn(IALOAD);
  }

  private static boolean isSplitVariable(MicroOp op) {
    int offset = op.address().offset(0, 0);
    return hasFixedOffset(op)
        && !op.address().check().hasLimit()
        && PhysicalMap.isSplit(offset, op.width().bytes())
        && offset + op.width().bytes() <= 0x10000;
  }

  /** A guess from where the segment is now, or a flat pointer. A wrong one costs only time. */
  private boolean seemsToReachCard(MicroOp op) {
    Address place = op.address();
    int offset = place.mask() == -1 ? place.offset(op.a().value, op.b().value) : 0x8000;
    return !hasFixedOffset(op)
        && core.pages().isDevice(core.paging().peek(place.segment().value + offset));
  }

  private static boolean hasFixedOffset(MicroOp op) {
    return op.a() == Variable.ZERO && op.b() == Variable.ZERO;
  }
}
