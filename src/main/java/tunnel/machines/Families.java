package tunnel.machines;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tunnel.core.BadInput;
import tunnel.core.family.Family;
import tunnel.core.family.Part;
import tunnel.core.family.Preset;
import tunnel.core.family.Syntax;
import tunnel.core.text.Names;
import tunnel.core.text.PortableText;
import tunnel.machines.apple2.Apple2Family;
import tunnel.machines.c64.C64Family;
import tunnel.machines.pc.PcFamily;

/** Every family, and finding their machines by name. */
public final class Families {
  public static final List<Family> ALL =
      List.of(PcFamily.INSTANCE, Apple2Family.INSTANCE, C64Family.INSTANCE);

  /** What runs when nothing says otherwise. */
  public static final Family DEFAULT = ALL.get(0);

  private static final int SHORTEST_START = 3;

  private static final Pattern OUTPUT = Pattern.compile("(?im)^[ \\t]*!to[ \\t]*\"([^\"\\n]+)\"");

  private Families() {}

  public static List<Preset> presets() {
    return ALL.stream().flatMap(family -> family.presets().stream()).toList();
  }

  public static List<Part> parts() {
    return ALL.stream().flatMap(family -> family.parts().stream()).distinct().toList();
  }

  public static List<Part> parts(Part.Role role) {
    return parts().stream().filter(part -> part.role() == role).toList();
  }

  /** The family that a file's name points to: by its programs, or the first with that syntax. */
  public static Optional<Family> ofFile(String name) {
    return ALL.stream()
        .filter(
            family ->
                family.fileTypes().isProgram(name)
                    || Syntax.of(name).equals(Optional.of(family.fileTypes().syntax())))
        .findFirst();
  }

  /**
   * The family for a source that names no machine: that of the file which it asks ACME to write,
   * else the preferred one if that has its syntax, else the first that has.
   */
  public static Family ofSource(String name, String text, Family preferred) {
    Syntax syntax = Syntax.of(name, text);
    Matcher output = OUTPUT.matcher(text);
    Optional<Family> named = output.find() ? ofFile(output.group(1)) : Optional.empty();
    return Stream.concat(Stream.of(named.orElse(preferred), preferred), ALL.stream())
        .filter(family -> family.fileTypes().syntax() == syntax)
        .findFirst()
        .orElseThrow();
  }

  /** The machine that a name means, which need only be enough to tell it from the others. */
  public static Preset preset(String name) {
    List<Preset> meant = presetsMeantBy(name);
    if (meant.size() > 1) {
      throw new BadInput(
          "\""
              + Names.printable(name)
              + "\" fits several machines. Choose from: "
              + meant.stream().map(Preset::toString).collect(Collectors.joining(", "))
              + ".");
    }
    return meant.stream().findFirst().orElseThrow(() -> Names.unknown("machine", presets(), name));
  }

  /** A processor's whole name ({@code 486DX}) goes before the start of another's. */
  public static List<Preset> presetsMeantBy(String name) {
    List<Preset> exact = presets().stream().filter(each -> each.toString().equals(name)).toList();
    if (!exact.isEmpty()) {
      return exact;
    }
    String typed = compact(name);
    List<Preset> whole =
        presets().stream()
            .filter(
                each ->
                    typed.equals(compact(each.toString()))
                        || typed.equals(each.toString().split("-")[0]))
            .toList();
    return !whole.isEmpty() || typed.length() < SHORTEST_START
        ? whole
        : presets().stream().filter(each -> compact(each.toString()).startsWith(typed)).toList();
  }

  private static String compact(String name) {
    return name.toLowerCase(Locale.ROOT)
        .replaceAll("[-/_]|" + PortableText.SPACE, "")
        .replaceAll("^i?(80)?(?=[234]86)|mhz$", "");
  }
}
