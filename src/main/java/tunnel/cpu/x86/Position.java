package tunnel.cpu.x86;

/**
 * Where the processor is and how it got there, packed into a long: its context, EIP, and what the
 * previous instructions left in the pipeline. An instruction's fixed cost follows from its
 * position, so its stalls are worked out once, and they survive any pause between two instructions.
 *
 * <p>In plain real mode the context is CS. Otherwise it is a number from {@link CodeContexts},
 * which leaves room for 32 bits of EIP but only 15 of the pipeline.
 */
public final class Position {
  /** No position has this value. */
  public static final long NOWHERE = -1;

  /** A context from this one up is numbered. */
  static final int FIRST_NUMBERED = 0x10000;

  static final int CONTEXTS = (1 << 12) - 1;

  private static final long STRAIGHT = 1L << 32;
  private static final long SHADOWED = 1L << 33;
  private static final long REPEATING = 1L << 34;
  private static final long AFTER_STACK_LOAD = 1L << 35;
  private static final int PIPELINE_SHIFT = 36;
  private static final int NUMBER_SHIFT = 51;

  private Position() {}

  /** The target of a jump, where the pipeline is empty. */
  public static long jumpTo(int context, int ip) {
    return context < FIRST_NUMBERED
        ? (long) context << 16 | ip & 0xFFFF
        : Long.MIN_VALUE | (long) (context - FIRST_NUMBERED) << NUMBER_SHIFT | ip & 0xFFFF_FFFFL;
  }

  /** The position that follows an instruction that does not jump. */
  public static long after(long position, int length, int pipeline) {
    return jumpTo(context(position), ip(position) + length)
        | STRAIGHT
        | (long) (pipeline & pipelineMask(position)) << PIPELINE_SHIFT;
  }

  /** Between two items of the repeated string instruction here, which leaves this pipeline. */
  public static long repeating(long position, int pipeline) {
    return after(position, 0, pipeline) | REPEATING;
  }

  /** Interrupts must wait for one more instruction. */
  public static long shadowed(long position) {
    return position | SHADOWED;
  }

  /** SS has just been loaded, so the single-step trap must wait too. */
  public static long afterStackLoad(long position) {
    return position | SHADOWED | AFTER_STACK_LOAD;
  }

  /** Real mode with nothing left over from protected mode in CS, SS or CR0. */
  public static boolean isPlainReal(long position) {
    return position >= 0;
  }

  public static int context(long position) {
    return isPlainReal(position)
        ? (int) position >>> 16
        : FIRST_NUMBERED + ((int) (position >>> NUMBER_SHIFT) & CONTEXTS);
  }

  public static int ip(long position) {
    return isPlainReal(position) ? (int) position & 0xFFFF : (int) position;
  }

  public static int pipeline(long position) {
    return (int) (position >>> PIPELINE_SHIFT) & pipelineMask(position);
  }

  public static long withPipeline(long position, int pipeline) {
    long mask = pipelineMask(position);
    return position & ~(mask << PIPELINE_SHIFT) | (pipeline & mask) << PIPELINE_SHIFT;
  }

  /** All but EIP and a plain CS, in the low 32 bits. */
  public static long history(long position) {
    return position >>> 32;
  }

  /** Another place with the same history. A numbered context must stay the same. */
  public static long movedTo(long position, int context, int ip) {
    return jumpTo(context, ip) | history(position) << 32;
  }

  public static boolean isAfterJump(long position) {
    return (position & STRAIGHT) == 0;
  }

  public static boolean isShadowed(long position) {
    return (position & SHADOWED) != 0;
  }

  public static boolean isAfterStackLoad(long position) {
    return (position & AFTER_STACK_LOAD) != 0;
  }

  public static boolean isRepeating(long position) {
    return (position & REPEATING) != 0;
  }

  /** Spreads positions evenly over the numbers with so many bits. */
  public static int hash(long position, int bits) {
    return (int) ((position ^ position >>> 32) * 0x9E37_79B9_7F4A_7C15L >>> Long.SIZE - bits);
  }

  private static int pipelineMask(long position) {
    return isPlainReal(position) ? (1 << 23) - 1 : (1 << 15) - 1;
  }
}
