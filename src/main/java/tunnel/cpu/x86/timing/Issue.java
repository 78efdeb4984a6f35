package tunnel.cpu.x86.timing;

/**
 * The clocks by which an instruction starts late, for what ran before it.
 *
 * @param pipeline what it leaves in the pipeline for the next instruction
 */
public record Issue(int prefixClocks, int addressStall, int byteStall, int pipeline) {}
