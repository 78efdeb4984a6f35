package tunnel.cpu.x86.timing;

/**
 * The clocks that an instruction takes after its work, at one position.
 *
 * @param clocks with the issue's for prefixes
 * @param jumpClocks added if it jumps
 */
public record Cost(int clocks, int jumpClocks, Demand demand, Issue issue) {}
