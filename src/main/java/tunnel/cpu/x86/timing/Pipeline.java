package tunnel.cpu.x86.timing;

/**
 * What the 486's last two clocks did, as far as it can delay the next instruction (Abrash, Black
 * Book, chapters 12 and 13), packed into an int. Sets of registers are as in {@link RegisterUse}.
 * What only real mode needs comes last, since other positions have no room for it.
 */
final class Pipeline {
  /** Registers written one clock ago. */
  private static final int WRITTEN = 0xFF;

  /** Registers of which a byte was written one clock ago. */
  private static final int BYTES_SHIFT = 8;

  /** Whether any byte register was written two clocks ago. */
  private static final int BYTE_EARLIER = 1 << 12;

  /** Prefixes that the decoder can read while the last instruction still executes. */
  private static final int SLACK_SHIFT = 13;

  /** Registers written two clocks ago. */
  private static final int EARLIER_SHIFT = 15;

  private static final int MOST_SLACK = 3;

  private Pipeline() {}

  /** In real mode an address waits two clocks for its register, and otherwise one. */
  static Issue issue(int before, Demand demand, boolean isReal) {
    RegisterUse use = demand.use();
    int prefixClocks = Math.max(0, demand.prefixes() - (before >> SLACK_SHIFT & MOST_SLACK));
    int now = later(before, prefixClocks);
    int addressStall = 0;
    int byteStall = 0;
    for (; ; now = later(now, 1)) {
      if ((use.addressing() & (now & WRITTEN | (isReal ? now >> EARLIER_SHIFT : 0))) != 0) {
        addressStall++;
      } else if (use.addressing() != 0 && (now & BYTE_EARLIER) != 0
          || (use.readWhole() & bytes(now)) != 0) {
        byteStall++;
      } else {
        break;
      }
    }
    int after =
        use.written()
            | use.writtenAsByte() << BYTES_SHIFT
            | Math.min(demand.clocks() - 1, MOST_SLACK) << SLACK_SHIFT
            | later(now, demand.clocks()) & (BYTE_EARLIER | -1 << EARLIER_SHIFT);
    return new Issue(prefixClocks, addressStall, byteStall, after);
  }

  private static int later(int pipeline, int clocks) {
    return switch (clocks) {
      case 0 -> pipeline;
      case 1 -> (pipeline & WRITTEN) << EARLIER_SHIFT | (bytes(pipeline) == 0 ? 0 : BYTE_EARLIER);
      default -> 0;
    };
  }

  private static int bytes(int pipeline) {
    return pipeline >> BYTES_SHIFT & 0xF;
  }
}
