package tunnel.app.browser.build;

import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Leaves out of the core two large parts of its libraries, which TeaVM cannot tell are unused. */
public final class TrimPlugin implements TeaVMPlugin {
  @Override
  public void install(TeaVMHost host) {
    host.add(TrimPlugin::trim);
  }

  private static void trim(ClassHolder type, ClassHolderTransformerContext context) {
    if (type.getName().equals("com.github.icedland.iced.x86.Instruction")) {
      // It brings in a whole disassembler for MASM's syntax.
      type.removeMethod(type.getMethod(new MethodDescriptor("toString", String.class)));
    } else if (type.getName().equals("org.teavm.classlib.impl.unicode.CLDRHelper")) {
      // The likely country of every language. We format in the root locale, which has none.
      var method =
          type.getMethod(new MethodDescriptor("getLikelySubtags", String.class, String.class));
      ProgramEmitter.create(method, context.getHierarchy()).var(1, String.class).returnValue();
    }
  }
}
