package tunnel.cpu.x86.code;

import java.util.ArrayList;
import java.util.List;
import tunnel.cpu.x86.Position;
import tunnel.cpu.x86.micro.Block;

/** The instruction at one position, and the faster forms of the code that starts there. */
final class Translation {
  /** {@link Position#NOWHERE} once it is dropped. */
  long position;

  final Block step;

  /** A bit for each of its bytes that makes it wrong by changing. */
  final int fixedBytes;

  /** The step, until the code is warm and longer. */
  Block block;

  /** See {@link Block#isSpinLoop}. */
  boolean spins;

  /** The compiled code that starts here, or null. */
  Region region;

  /** Whether its region jumps back to it. */
  boolean loops;

  /** Whether it is dropped when its bytes change. If not, it must be looked up for each run. */
  boolean isWatched = true;

  // Where it led last time. They are right only if they have the position that is wanted.
  Translation straight = this;
  Translation taken = this;

  /** How often its block has been interpreted. */
  int runs;

  /** How often its region has been entered, as far as that matters. */
  int regionRuns;

  /** At so many runs it gets its next faster form. */
  int promotionAt;

  /** The instruction count at which that was set. */
  long countedFrom;

  /** How often code compiled from here was lost to a patch. */
  int regionsLost;

  /** Null unless this only stands for a model, at whatever position that is found. */
  Model model;

  /** The next translation at the same address. */
  Translation sibling;

  /** Those whose block or region holds this instruction. */
  private List<Translation> users = List.of();

  Translation(Block step, int fixedBytes) {
    this.position = step.position();
    this.step = step;
    this.fixedBytes = fixedBytes;
    demote();
  }

  void addUser(Translation user) {
    if (users.isEmpty()) {
      users = new ArrayList<>(2);
    }
    if (!users.contains(user)) {
      users.add(user);
    }
  }

  void drop() {
    position = Position.NOWHERE;
    users.forEach(Translation::demote);
  }

  private void demote() {
    regionsLost += region == null ? 0 : 1;
    block = step;
    spins = false;
    loops = false;
    region = null;
    runs = 0;
    regionRuns = 0;
    promotionAt = Promoter.WARM_RUNS;
  }
}
