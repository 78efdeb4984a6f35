package tunnel.cpu.x86;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives a number to each state in which code has run, other than plain real mode. A {@link
 * Position} holds that number, so an instruction is translated once for all that it depends on.
 */
final class CodeContexts {
  /** The processor stops long before so many more could be added. */
  private static final int SPARE = 64;

  private final List<Context> all = new ArrayList<>();
  private final Map<Context, Integer> numbers = new HashMap<>();

  int numberOf(Context context) {
    Integer number = numbers.get(context);
    if (number == null) {
      number = all.size();
      all.add(context);
      numbers.put(context, number);
    }
    return number;
  }

  Context get(int number) {
    return all.get(number);
  }

  boolean isNearlyFull() {
    return all.size() > Position.CONTEXTS - SPARE;
  }

  void clear() {
    all.clear();
    numbers.clear();
  }

  /** The code segment, and as bits the mode, the privilege, both sizes and what matters of CR0. */
  record Context(int selector, int base, int limit, int state) {
    // Each far transfer needs these two, and HotSpot runs a record's own slowly for a long time.
    @Override
    public boolean equals(Object other) {
      return other instanceof Context that
          && selector == that.selector
          && base == that.base
          && limit == that.limit
          && state == that.state;
    }

    @Override
    public int hashCode() {
      return ((selector * 31 + base) * 31 + limit) * 31 + state;
    }
  }
}
