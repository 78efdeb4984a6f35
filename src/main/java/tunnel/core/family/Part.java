package tunnel.core.family;

import java.util.List;
import java.util.Locale;
import tunnel.core.text.Names;

/**
 * A piece of hardware that an option swaps.
 *
 * @param title what menus call it
 */
public record Part(Option option, String title, Role role, List<Choice> choices) {
  public static final String ON = "true";
  public static final String OFF = "false";

  /** The choice of a card that leaves its slot empty. */
  public static final String NONE = "none";

  /** How the rest of the product treats a part. */
  public enum Role {
    /** Reports always name it, and a sweep of the clock tries each. */
    VIDEO,
    /** Programs look for it only as they start, and their set-up screens need other keys for it. */
    SOUND,
    /** Choosing more or less restarts the program. Another machine brings its own. */
    MEMORY,
    /** It is {@link #ON} or {@link #OFF}. */
    SWITCH
  }

  /**
   * @param name what users type
   * @param label words for it that stand alone, as in the label of a set-up
   * @param title a product's name, or empty
   * @param year when that product came out, or 0
   */
  public record Choice(String name, String label, String description, String title, int year) {
    public Choice(String name, String label, String description) {
      this(name, label, description, "", 0);
    }

    @Override
    public String toString() {
      return name;
    }
  }

  /** A part that is there or not. The noun is for labels: "cache" gives "no cache". */
  public static Part ofSwitch(String name, String title, String noun, String help) {
    return new Part(
        new Option(name, Option.Kind.SWITCH, "", help),
        title,
        Role.SWITCH,
        List.of(new Choice(ON, noun, ""), new Choice(OFF, "no " + noun, "")));
  }

  /** Written out, since parts are keys and Java takes 30 ms to make these two for a record. */
  @Override
  public boolean equals(Object other) {
    return other instanceof Part part
        && title.equals(part.title)
        && (part == this
            || option.equals(part.option) && role == part.role && choices.equals(part.choices));
  }

  @Override
  public int hashCode() {
    return title.hashCode();
  }

  /** The choice that was typed, in any letter case. Throws BadInput if there is none such. */
  public Choice choice(String typed) {
    String name = role == Role.MEMORY ? typed.replaceFirst("(?<=\\d) ?[Mm][Bb]?$", "") : typed;
    return Names.choose(title.toLowerCase(Locale.ROOT), choices, name);
  }
}
