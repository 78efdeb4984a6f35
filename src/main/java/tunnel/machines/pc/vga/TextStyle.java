package tunnel.machines.pc.vga;

import tunnel.core.state.Immutable;

/**
 * The character generator's settings. It looks up one line of a character in plane 2, and packs it
 * into a cell: nine dots with the leftmost highest, then the colours for set and clear dots.
 */
record TextStyle(
    int fontA, int fontB, boolean extendsLineCharacters, boolean blinks, int underlineRowScan)
    implements Immutable {

  static final int BYTES_PER_GLYPH = 32;
  static final int ALL_DOTS = 0x1FF;

  private static final int FOREGROUND_SHIFT = 12;
  private static final int BACKGROUND_SHIFT = 16;

  static int dot(int cell, int x) {
    return cell >> ((cell & 0x100 >> x) != 0 ? FOREGROUND_SHIFT : BACKGROUND_SHIFT) & 0xF;
  }

  /** One line of a character, given with its attribute. One that blinks shows only if lit. */
  int cell(int[] planes, int character, int rowScan, boolean lit) {
    int code = character & 0xFF;
    int attribute = character >> 8 & 0xFF;
    int font = (attribute & 0x08) != 0 ? fontA : fontB;
    int glyph = planes[font + code * BYTES_PER_GLYPH + rowScan] >> 16 & 0xFF;
    int dots = glyph << 1 | (extendsLineCharacters && code >> 5 == 6 ? glyph & 1 : 0);
    // Blue on black is the monochrome adapter's code for underlining.
    if (rowScan == underlineRowScan && (attribute & 0x77) == 0x01) {
      dots = ALL_DOTS;
    }
    if (blinks && attribute >= 0x80) {
      attribute &= 0x7F;
      dots = lit ? dots : 0;
    }
    return dots | attribute << FOREGROUND_SHIFT;
  }
}
