package tunnel.cpu.x86.code;

import java.util.Arrays;
import java.util.Optional;
import tunnel.core.OutOfLine;
import tunnel.cpu.x86.Core;
import tunnel.cpu.x86.Paging;
import tunnel.cpu.x86.Position;
import tunnel.cpu.x86.Width;
import tunnel.cpu.x86.decode.Decoded;
import tunnel.cpu.x86.micro.Block;
import tunnel.cpu.x86.micro.MicroOp;

/**
 * Keeps each translated instruction until one of its own bytes changes.
 *
 * <p>Demos patch their inner loops all the time, so the cache learns. A constant that has been
 * patched is read from memory from then on. An opcode that keeps being patched is looked up by its
 * bytes at each execution. Neither is watched any more, so the next patch is an ordinary write.
 *
 * <p>Code that is new at every run, or too much to keep, runs from each instruction's {@link
 * Model}.
 */
final class CodeCache {
  /** With so many micro-operations it starts afresh, so memory stays flat whatever is run. */
  private static final int CAPACITY = 400_000;

  /** What a translation takes beside its operations, in the same unit. */
  private static final int OVERHEAD = 3;

  private static final int MOST_REWRITES = 2;

  /** Rewrites that lie so many instructions apart are taken for new programs, not for patches. */
  private static final long LONG_AGO = 20_000_000;

  /** If the cache fills up within so many instructions, most of what it keeps is never used. */
  private static final long SHORTEST_LIFE = 2_000_000;

  private static final int RECENT_BITS = 12;
  private static final int UNWATCHED_BITS = 11;
  private static final int ROW_SHIFT = 8;
  private static final int ROW_SIZE = 1 << ROW_SHIFT;

  private final Core core;
  private final Translator translator;

  /** By physical address, in rows that are made as they are needed. Those beyond RAM wrap. */
  private final Entry[][] entries;

  /** A shortcut past the entries, by a hash of the position. */
  private final Translation[] recent = new Translation[1 << RECENT_BITS];

  /** The instructions that are not watched, by position. */
  private final CodeTable unwatched = new CodeTable(UNWATCHED_BITS);

  /** The hashes of instructions that were met lately, and not kept. */
  private final int[] noted = new int[1 << UNWATCHED_BITS];

  private int size;

  // Instruction counts.
  private long clearedAt;
  private long crowdedUntil;

  CodeCache(Core core, Translator translator) {
    this.core = core;
    this.translator = translator;
    this.entries = new Entry[core.pages().ramSize() / ROW_SIZE][];
    core.pages().setWatcher(this::byteChanged);
  }

  /** The instruction that is at a position now, which may be only its model. */
  Translation at(long position) {
    int slot = Position.hash(position, RECENT_BITS);
    Translation found = recent[slot];
    return found != null && found.position == position ? found : find(position, slot);
  }

  /** Null if the processor has not been there, or the instruction is not watched. */
  Translation known(long position) {
    Entry entry = entry(translator.address(position, 0));
    return entry == null ? null : entry.at(position);
  }

  Optional<Width> codeWidthAt(int address) {
    return Optional.ofNullable(entry(address)).map(entry -> entry.codeWidth);
  }

  /** Drops the translations at an address, though its bytes are as they were. */
  void forget(int address) {
    Entry entry = entry(address);
    if (entry != null) {
      entry.dropIf(-1);
    }
    unwatched.clear();
  }

  /** Drops the code of any page here that has moved. Returns whether the instruction is present. */
  @OutOfLine
  boolean followPages(long position) {
    translator.findMovedPages(
        position,
        frame -> {
          for (int offset = 0; offset < Paging.PAGE_BYTES; offset++) {
            Entry entry = entry(frame + offset);
            if (entry != null) {
              entry.dropIf(-1);
            }
          }
          unwatched.clear();
        });
    return translator.isPresent(position);
  }

  /** Counts a longer block towards the capacity. It shares its other operations with its steps. */
  void count(Block block) {
    size += OVERHEAD;
    for (MicroOp op : block.ops()) {
      size += op.reachesOutside() ? 1 : 0;
    }
  }

  @OutOfLine
  private Translation find(long position, int slot) {
    long now = core.clock().instructions();
    if (size >= CAPACITY) {
      clear(now);
    }
    if (core.paging().isOn() && !followPages(position)) {
      Translation failing = translator.translateLive(position);
      failing.isWatched = false;
      return failing;
    }
    Entry entry = entry(translator.address(position, 0));
    if (entry != null && now < entry.unwatchedUntil) {
      return findUnwatched(position);
    }
    Translation known = entry == null ? null : entry.at(position);
    if (known != null) {
      return recent[slot] = known;
    }
    boolean isFleeting = now < crowdedUntil && !isRepeated(position, 0);
    return isFleeting ? findUnwatched(position) : add(position, now);
  }

  @OutOfLine
  private Translation findUnwatched(long position) {
    long bytes = translator.codeBytes(position);
    Translation found = unwatched.find(position, bytes);
    if (found != null) {
      return found;
    }

    Translation model = translator.liveModel(position, bytes);
    if (model != null && !isRepeated(position, bytes & CodeTable.maskOf(model))) {
      return model;
    }
    found = model == null ? translator.translateLive(position) : translator.copy(model, position);
    found.isWatched = false;
    unwatched.put(position, bytes, found);
    return found;
  }

  /** Notes an instruction, and returns whether it seems to have been noted lately. */
  private boolean isRepeated(long position, long bytes) {
    int hash = CodeTable.hash(position, bytes, Integer.SIZE);
    int slot = hash >>> -UNWATCHED_BITS;
    boolean same = noted[slot] == hash;
    noted[slot] = hash;
    return same;
  }

  @OutOfLine
  private Translation add(long position, long now) {
    int address = translator.address(position, 0);
    Entry entry = newEntry(address);
    Translation model = entry.liveBytes == 0 ? translator.fixedModel(position) : null;
    Decoded decoded = model == null ? translator.decode(position) : model.model.decoded();
    // The bytes that have been overwritten since the prefetch queue took them.
    int stale = 0;
    for (int i = 0; i < decoded.length(); i++) {
      stale |= core.queue().keepsOldByte(address + i) ? 1 << i : 0;
    }
    entry.learn(decoded, stale, now);
    if (entry.rewrites > MOST_REWRITES
        || (stale & ~entry.liveBytes) != 0
        || model == null && translator.wraps(position, decoded)
        || isOnDevice(address, decoded.length())) {
      entry.rewrites = 0;
      entry.unwatchedUntil = now + LONG_AGO;
      return findUnwatched(position);
    }
    Translation made;
    if (model == null) {
      made = translator.translate(position, decoded, entry.liveBytes);
    } else if (entry.liveBytes == 0) {
      made = translator.copy(model, position);
    } else {
      made = translator.translate(position, translator.decode(position), entry.liveBytes);
    }
    size += OVERHEAD + made.step.ops().length;
    core.pages().watchCode(address, made.fixedBytes);
    made.sibling = entry.first;
    entry.first = made;
    return made;
  }

  /** Changes to a device's memory are not reported. */
  private boolean isOnDevice(int address, int length) {
    return core.pages().isDevice(address) || core.pages().isDevice(address + length - 1);
  }

  @OutOfLine
  private void byteChanged(int address) {
    for (int offset = 0; offset < Decoded.MAX_LENGTH; offset++) {
      Entry entry = entry(address - offset);
      if (entry != null && entry.dropIf(1 << offset)) {
        // The block that is running may hold what was dropped.
        core.clock().stopNow();
      }
    }
  }

  @OutOfLine
  private void clear(long now) {
    crowdedUntil = now - clearedAt < SHORTEST_LIFE ? now + 4 * LONG_AGO : 0;
    clearedAt = now;
    translator.forgetPages();
    for (Entry[] row : entries) {
      for (int i = 0; row != null && i < row.length; i++) {
        if (row[i] != null) {
          row[i].dropIf(-1);
        }
      }
    }
    Arrays.fill(entries, null);
    Arrays.fill(recent, null);
    unwatched.clear();
    size = 0;
  }

  private int rowOf(int address) {
    return address >>> ROW_SHIFT & entries.length - 1;
  }

  private Entry entry(int address) {
    Entry[] row = entries[rowOf(address)];
    return row == null ? null : row[address & ROW_SIZE - 1];
  }

  private Entry newEntry(int address) {
    if (entries[rowOf(address)] == null) {
      entries[rowOf(address)] = new Entry[ROW_SIZE];
    }
    Entry[] row = entries[rowOf(address)];
    if (row[address & ROW_SIZE - 1] == null) {
      row[address & ROW_SIZE - 1] = new Entry();
    }
    return row[address & ROW_SIZE - 1];
  }

  /** The translations at one address, and how the program has patched the instruction there. */
  private static final class Entry {
    Translation first;

    /** As last translated. */
    byte[] bytes;

    Width codeWidth;

    /** A bit for each byte of a constant that has been patched. */
    int liveBytes;

    int rewrites;
    long rewrittenAt;

    /** The instruction count at which code that kept changing is given another chance. */
    long unwatchedUntil;

    Translation at(long position) {
      Translation translation = first;
      while (translation != null && translation.position != position) {
        translation = translation.sibling;
      }
      return translation;
    }

    @OutOfLine
    void learn(Decoded decoded, int staleBytes, long now) {
      int changed = 0;
      for (int i = 0; bytes != null && i < Math.min(bytes.length, decoded.length()); i++) {
        changed |= bytes[i] == decoded.bytes()[i] ? 0 : 1 << i;
      }
      bytes = decoded.bytes();
      codeWidth = decoded.codeWidth();
      if ((changed & ~decoded.constantBytes()) != 0) {
        rewrites = now - rewrittenAt < LONG_AGO ? rewrites + 1 : 1;
        rewrittenAt = now;
        liveBytes = 0;
        changed = 0;
      }
      liveBytes |= decoded.constantsAt(changed | staleBytes);
    }

    /** Drops the translations that depend on any of these bytes. Returns whether there were any. */
    boolean dropIf(int byteMask) {
      boolean any = false;
      Translation kept = null;
      for (Translation next = first; next != null; ) {
        Translation translation = next;
        next = translation.sibling;
        if ((translation.fixedBytes & byteMask) == 0) {
          translation.sibling = kept;
          kept = translation;
        } else {
          any = true;
          translation.drop();
        }
      }
      first = kept;
      return any;
    }
  }
}
