package tunnel.cpu.x86.timing;

import com.github.icedland.iced.x86.info.InstructionInfoFactory;
import tunnel.cpu.x86.Position;
import tunnel.cpu.x86.decode.Decoded;

/**
 * What an instruction asks of the 486's pipeline, wherever it stands.
 *
 * @param prefixes those that take the decoder a clock
 * @param clocks what it takes once it has started
 */
public record Demand(RegisterUse use, int prefixes, int clocks) {
  /** For the older chips. It never waits, and leaves the pipeline empty. */
  static final Demand NONE = new Demand(new RegisterUse(0, 0, 0, 0), 0, 1);

  static Demand of(Decoded decoded, InstructionInfoFactory factory, int clocks) {
    int prefixes =
        decoded.prefixes() - (decoded.isRepeated() ? 1 : 0) + (decoded.opcode() == 0x0F ? 1 : 0);
    return new Demand(RegisterUse.of(decoded, factory), prefixes, clocks);
  }

  public Issue issueAt(long position) {
    return Pipeline.issue(Position.pipeline(position), this, Position.isPlainReal(position));
  }
}
