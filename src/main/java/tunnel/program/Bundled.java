package tunnel.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import tunnel.core.BadInput;
import tunnel.core.family.Family;
import tunnel.machines.Families;

/**
 * Files of {@code roms/}, which are packed into the jar, by their paths in that folder. The build
 * assembles each source there, so starting its program needs no assembler.
 */
public final class Bundled {
  private static final Pattern LIBRARY = Pattern.compile("lib/[\\w-]+\\.inc");

  private Bundled() {}

  public static byte[] bytes(String path) {
    return find(path)
        .orElseThrow(() -> new BadInput("This build lacks roms/" + path + ". Run mvn compile."));
  }

  /** The family that a source is written for. */
  public static Family family(String source) {
    return Source.family(source, "", declarations(source), Families.DEFAULT);
  }

  /** What the build made of a source. */
  public static Program program(String source, String name) {
    Declarations declared = declarations(source);
    Family family = family(source);
    byte[] image = bytes(built(source, ".bin"));
    try (var notes =
        new DataInputStream(new ByteArrayInputStream(bytes(built(source, ".notes"))))) {
      int origin = notes.readInt();
      List<Knob> knobs = new ArrayList<>();
      for (Declarations.KnobLine knob : declared.knobs()) {
        knobs.add(Knob.read(knob, notes));
      }
      byte[] file = family.programFile(image, origin);
      Supplier<Listing> listing = () -> assemble(source).listing().get();
      return new Program(
          name,
          new Build(
              family,
              file,
              file.length - image.length,
              declared.loadedAt(family, origin),
              listing,
              () -> knobs),
          List.of(),
          IncludeRule.ANY);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The resources that {@link #program} reads. Its listing reads the source's includes too. */
  public static List<String> resources(String source) {
    return List.of(
        "roms/" + source, "roms/" + built(source, ".bin"), "roms/" + built(source, ".notes"));
  }

  /** The build's step: the files to add to {@code roms/} for a source, by their paths there. */
  public static Map<String, byte[]> prebuilt(String source) throws IOException {
    Build build = assemble(source);
    var notes = new ByteArrayOutputStream();
    var out = new DataOutputStream(notes);
    out.writeInt(build.listing().get().origin());
    for (Knob knob : build.knobs().get()) {
      knob.write(out);
    }
    byte[] image = Arrays.copyOfRange(build.file(), build.header(), build.file().length);
    return Map.of(built(source, ".bin"), image, built(source, ".notes"), notes.toByteArray());
  }

  /** The code after the last declaration is not read, since the list of programs asks for all. */
  static Declarations declarations(String source) {
    String text = new String(bytes(source), UTF_8);
    int end = text.indexOf('\n', text.lastIndexOf(";@"));
    return Declarations.of(source, end < 0 ? text : text.substring(0, end), problem -> {});
  }

  /** A source that has no such file beside it gets ours, so a student can hand in a single file. */
  static Optional<byte[]> fromLibrary(String path) {
    String name = path.toLowerCase(Locale.ROOT);
    return LIBRARY.matcher(name).matches() ? find(name) : Optional.empty();
  }

  static Optional<byte[]> find(String path) {
    try (InputStream in = Bundled.class.getResourceAsStream("/roms/" + path)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Build assemble(String source) {
    String folder = source.substring(0, source.lastIndexOf('/') + 1);
    return Source.assemble(
        source.substring(folder.length()),
        bytes(source),
        Families.DEFAULT,
        path -> find(folder + path));
  }

  private static String built(String source, String extension) {
    return "bin/" + source.substring(0, source.lastIndexOf('.')) + extension;
  }
}
