package tunnel.app.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tunnel.Needs;

@EnabledOnOs(value = OS.LINUX, disabledReason = "knows only where Linux has the command")
class PackagerIT {
  @TempDir private Path folder;

  @Test
  void theApplicationRunsWhereverItIsPutAndUsesItsClassArchive() throws Exception {
    Needs.linkableJdk();
    Path jar = Path.of("target/tunnel.jar").toAbsolutePath();
    // In a process with no display, so that no window takes the keys from another test's.
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String made = folder.resolve("app").toString();
    String main = "tunnel.app.cli.Main";
    run(java, "-cp", jar.toString(), Packager.class.getName(), jar.toString(), main, "1.2.3", made);
    Files.move(folder.resolve("app"), folder.resolve("my programs"));
    String tunnel = folder.resolve("my programs/tunnel/bin/tunnel").toString();
    Files.copy(Path.of("src/test/resources/cmyk-128-64-32.jpg"), folder.resolve("my photo.jpg"));

    assertThat(run(tunnel, "--version")).contains("Tunnel 13h 1.2.3");
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of(tunnel));
    assertThat(run(link.toString(), "--version")).hasLineCount(2).endsWith("1.2.3\n");
    assertThat(Files.readString(folder.resolve("classes.log")))
        .contains("tunnel.app.cli.Main source: shared objects file");
    String fromAccented =
        "d=$(printf 'd\\303\\251mos'); mv 'my programs' $d; LC_ALL=C $d/tunnel/bin/tunnel list; s=$?; mv $d 'my programs'; exit $s";
    assertThat(run("sh", "-c", fromAccented)).contains("lookaround");
    run(tunnel, "render", "classic", "--texture", "my photo.jpg", "--out", "still.png");
    run(tunnel, "compare", "tiny", "--frames", "2", "--out", "chart.png");
    assertThat(folder.resolve("still.png")).isNotEmptyFile();
    assertThat(folder.resolve("chart.png")).isNotEmptyFile();
  }

  private String run(String... words) throws Exception {
    ProcessBuilder builder = new ProcessBuilder(words);
    builder.environment().remove("DISPLAY");
    builder.environment().put("JAVA_TOOL_OPTIONS", "-Xlog:class+load:classes.log::filecount=0");
    Process process = builder.directory(folder.toFile()).redirectErrorStream(true).start();
    String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(printed).isZero();
    return printed;
  }
}
