package tunnel.app.build;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Builds the application that needs no Java, for the system that it runs on.
 *
 * <p>The jar is linked into the runtime as a module. On a class path it would spoil the class
 * archive, which Java 17 ignores once a jar has been moved or copied.
 */
public final class Packager {
  private static final String NAME = "tunnel";

  /** What jdeps cannot see, since it is reached by name. */
  private static final String BY_NAME =
      "requires jdk.unsupported; uses com.formdev.flatlaf.FlatDefaultsAddon;";

  /**
   * Java's options, all for a quick start. Libraries are busy mostly then, and compiling them early
   * takes the processor from the machine. The decoder reads its tables only once. The class archive
   * is mapped where it was made for, and so needs no relocating.
   */
  private static final String OPTIONS =
      String.join(
          " ",
          "-XX:-UsePerfData",
          "-XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0",
          "-XX:CompileCommand=quiet -XX:CompileCommand=exclude,*::readHandlers",
          Stream.of("java", "jdk", "sun", "com", "org")
              .map(root -> "-XX:CompileCommand=CompileThresholdScaling," + root + "*::*,10.0")
              .collect(Collectors.joining(" ")));

  private Packager() {}

  /** The arguments are the jar, its main class, its version, and a folder to fill. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path folder = Path.of(arguments[3]);
    Path work = folder.resolveSibling(folder.getFileName() + "-work");
    delete(folder);
    delete(work);
    Files.createDirectories(work);
    String main = NAME + "/" + arguments[1];

    Path module = asModule(Path.of(arguments[0]), arguments[2], work);
    Path runtime = work.resolve("runtime");
    tool(
        "jlink --no-header-files --no-man-pages --strip-java-debug-attributes",
        "--add-modules=" + NAME + ",jdk.accessibility,jdk.charsets",
        "--module-path=" + module,
        "--add-options=" + OPTIONS,
        "--output=" + runtime);
    ClassArchive.addTo(runtime, main, work);
    List<String> options = new ArrayList<>(List.of("--app-version", arguments[2]));
    options.addAll(List.of("--runtime-image", runtime.toString(), "--dest", folder.toString()));
    if (System.getProperty("os.name").startsWith("Windows")) {
      // Without a console, the command's reports would go nowhere.
      options.add("--win-console");
    }
    tool(
        "jpackage --type app-image --name " + NAME + " -m " + main, options.toArray(String[]::new));
    if (System.getProperty("os.name").equals("Linux")) {
      replaceLauncher(folder.resolve(NAME), main);
    }
    delete(work);
    System.out.println("The application is in " + folder);
  }

  /**
   * At each start jpackage's launcher asks dpkg who owns it, which takes 70 ms and more. And in an
   * ASCII locale, Java cannot find itself in a folder whose name has an accent.
   */
  private static void replaceLauncher(Path application, String main) throws IOException {
    Files.writeString(
        application.resolve("bin/" + NAME),
        """
        #!/bin/sh
        launcher=$(command -p readlink -f -- "$0")
        if [ "$(command -p locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ]; then
          export LC_ALL=C.UTF-8
        fi
        exec "${launcher%%/bin/*}/lib/runtime/bin/java" -m %s "$@"
        """
            .formatted(main));
    delete(application.resolve("lib/libapplauncher.so"));
  }

  private static Path asModule(Path jar, String version, Path work) throws IOException {
    Path module = Files.copy(jar, work.resolve(NAME + ".jar"));
    try (FileSystem content = FileSystems.newFileSystem(module)) {
      // These are for the browser's compiler, which is not in the jar.
      delete(content.getPath("tunnel/app/browser"));
      try (DirectoryStream<Path> services =
          Files.newDirectoryStream(content.getPath("META-INF/services"), "org.teavm.*")) {
        for (Path service : services) {
          delete(service);
        }
      }
    }
    tool(
        "jdeps --multi-release 17 --ignore-missing-deps --generate-open-module",
        work.toString(),
        module.toString());
    Path source = work.resolve(NAME + "/versions/17/module-info.java");
    Files.writeString(source, Files.readString(source).replace("}", BY_NAME + "}"));
    tool("javac --patch-module", NAME + "=" + module, "-d", work.toString(), source.toString());
    tool(
        "jar --update --module-version " + version + " --file",
        module.toString(),
        "-C",
        work.toString(),
        "module-info.class");
    return module;
  }

  /**
   * Runs one of the JDK's tools with the words of the line, and then each further argument whole.
   */
  private static void tool(String line, String... more) {
    List<String> words = new ArrayList<>(List.of(line.split(" ")));
    words.addAll(List.of(more));
    String name = words.remove(0);
    ToolProvider tool =
        ToolProvider.findFirst(name)
            .orElseThrow(() -> new IllegalStateException("This JDK lacks " + name + "."));
    if (tool.run(System.out, System.err, words.toArray(String[]::new)) != 0) {
      throw new IllegalStateException(name + " failed.");
    }
  }

  private static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          // The class archive is read-only, which Windows would not delete.
          if (file.getFileSystem().equals(FileSystems.getDefault())) {
            file.toFile().setWritable(true);
          }
          Files.delete(file);
        }
      }
    }
  }
}
