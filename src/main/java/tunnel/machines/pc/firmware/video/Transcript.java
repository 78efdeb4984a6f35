package tunnel.machines.pc.firmware.video;

import tunnel.core.text.CodePage;

/** What a program has printed, as plain text. Only the end of it is kept. */
final class Transcript {
  static final int LIMIT = 65_536;

  private final StringBuilder text = new StringBuilder();
  private boolean carriageReturned;

  /** Columns that the cursor has passed over. They become spaces if anything follows them. */
  private int skipped;

  void skip(int columns) {
    skipped += columns;
  }

  /** Takes a character as a teletype does. */
  void print(int code) {
    switch (code) {
      case 7 -> {}
      case '\b' -> {
        if (isMidLine()) {
          text.setLength(text.length() - 1);
        }
      }
      case '\r' -> {
        carriageReturned = true;
        skipped = 0;
      }
      case '\n' -> {
        append('\n');
        skipped = 0;
      }
      default -> {
        // Text that would overwrite its line gets a line of its own.
        if (carriageReturned && isMidLine()) {
          append('\n');
        }
        for (; skipped > 0; skipped--) {
          append(' ');
        }
        append(CodePage.glyph(code));
      }
    }
  }

  /** Adds whole lines. */
  void add(String lines) {
    String added = onFreshLine(lines);
    for (int i = 0; i < added.length(); i++) {
      append(added.charAt(i));
    }
  }

  /** The text as it would be with these whole lines added. */
  String with(String lines) {
    String all = text + onFreshLine(lines);
    return all.substring(Math.max(0, all.length() - LIMIT));
  }

  private String onFreshLine(String lines) {
    return isMidLine() && !lines.isEmpty() ? "\n" + lines : lines;
  }

  private boolean isMidLine() {
    return !text.isEmpty() && text.charAt(text.length() - 1) != '\n';
  }

  private void append(char character) {
    carriageReturned = false;
    text.append(character);
    if (text.length() > 2 * LIMIT) {
      text.delete(0, text.length() - LIMIT);
    }
  }
}
