package tunnel.cpu.x86.wasm;

import org.teavm.interop.Intrinsified;
import org.teavm.jso.JSObject;

/** The core's arrays that every region imports, in order. */
enum CoreArray {
  DOUBLEWORDS(false),
  VALUES(false),
  TLB(false),
  SLOT_OF_LINE(true),
  LAST_USED(false);

  /** Otherwise it holds ints. */
  final boolean holdsShorts;

  CoreArray(boolean holdsShorts) {
    this.holdsShorts = holdsShorts;
  }

  /** The WebAssembly array inside a Java one. {@code ArrayAccessPlugin} writes the code. */
  @Intrinsified
  static native JSObject unwrap(int[] array);

  @Intrinsified
  static native JSObject unwrap(short[] array);
}
