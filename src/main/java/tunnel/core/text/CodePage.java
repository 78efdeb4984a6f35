package tunnel.core.text;

/** Code page 437, the character set of old sources, ZIP archives and text screens. */
public final class CodePage {
  private static final int ASCII = 0x80;
  private static final String UPPER_HALF =
      "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
          + "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";

  /** What the screen shows for the control codes, which therefore never reach a host terminal. */
  private static final String SYMBOLS = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";

  private CodePage() {}

  /** A character that it lacks becomes a question mark. */
  public static byte[] encode(String text) {
    int[] characters = text.codePoints().toArray();
    byte[] bytes = new byte[characters.length];
    for (int i = 0; i < bytes.length; i++) {
      int upper = UPPER_HALF.indexOf(characters[i]);
      bytes[i] = (byte) (characters[i] < ASCII ? characters[i] : upper < 0 ? '?' : ASCII + upper);
    }
    return bytes;
  }

  public static String decode(byte[] bytes) {
    StringBuilder text = new StringBuilder(bytes.length);
    for (byte code : bytes) {
      text.append(code >= 0 ? (char) code : UPPER_HALF.charAt(code + ASCII));
    }
    return text.toString();
  }

  /** A code as it looks on the screen. */
  public static char glyph(int code) {
    if (code < SYMBOLS.length()) {
      return SYMBOLS.charAt(code);
    }
    return code < 0x7F ? (char) code : code == 0x7F ? '⌂' : UPPER_HALF.charAt(code - ASCII);
  }
}
