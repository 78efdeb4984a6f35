package tunnel.app.browser;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSExportClasses;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int16Array;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;
import tunnel.core.BadInput;
import tunnel.core.input.Key;
import tunnel.core.input.KeyEvent;
import tunnel.core.input.MouseEvent;
import tunnel.core.text.Quantities;
import tunnel.core.video.Screen.Pixel;
import tunnel.lab.exercise.Exercise;
import tunnel.lab.inspect.Inspectors;
import tunnel.program.texture.Textures;
import tunnel.run.play.PlaybackState;
import tunnel.run.play.PolledPlayback;
import tunnel.run.play.Probe;
import tunnel.run.setup.FileAccess;
import tunnel.run.setup.InspectorName;
import tunnel.run.setup.Launch;

/**
 * A playback and its lab, driven by the page's worker. It takes the words of {@code tunnel run}.
 */
@JSExportClasses(BrowserPlayer.class)
public final class BrowserPlayer {
  private final Inspectors inspectors = new Inspectors();
  private final PanelFields panels = new PanelFields();
  private final PictureFields pictures = new PictureFields();
  private final Editor editor = new Editor();
  private Launch launch;
  private PolledPlayback playback;

  @JSExport
  public BrowserPlayer() {}

  /** Returns why the file cannot be kept, or null. */
  @JSExport
  public String addFile(String name, Int8Array content) {
    return refusalOf(() -> CoreFiles.write(name, content.copyToJavaArray()));
  }

  /** Or a folder, with all that is in it. */
  @JSExport
  public void removeFile(String name) {
    CoreFiles.remove(new File(name).getAbsoluteFile());
  }

  @JSExport
  public JSObject programsIn(String name) {
    return Fields.strings(CoreFiles.programsIn(name));
  }

  @JSExport
  public JSObject filesReadBy(String source) {
    return Fields.strings(CoreFiles.readBy(source));
  }

  /** Those of the running program. */
  @JSExport
  public JSObject sources() {
    return CoreFiles.sourcesOf(launch.setup().program());
  }

  /** The file for a picture that the page has decoded and stretched. */
  @JSExport
  public Int8Array textureOf(Int32Array pixels) {
    return Int8Array.copyFromJavaArray(Textures.file(pixels.copyToJavaArray()));
  }

  /**
   * Powers on. Returns why it cannot, in which case what was running goes on, or null.
   *
   * @param seconds when to pause, as {@code --seconds} takes it, or null
   */
  @JSExport
  public String open(String[] words, String seconds) {
    return refusalOf(
        () -> {
          long nanos = seconds == null ? 0 : Quantities.nanos(seconds);
          Launch next = Launch.parse(List.of(words), FileAccess.ANY);
          PolledPlayback started = new PolledPlayback(next, System::nanoTime);
          if (playback != null) {
            editor.noticeStart(playback.state().left(), next.setup().program());
          }
          playback = started;
          launch = next;
          if (nanos > 0) {
            playback.runTo(nanos);
          }
        });
  }

  /** Changes the hardware, knobs, rival or speed. Returns why it cannot, or null. */
  @JSExport
  public String adjust(String[] words) {
    return refusalOf(
        () -> {
          Launch next = launch.adjusted(List.of(words), FileAccess.ANY);
          playback.follow(next);
          launch = next;
        });
  }

  @JSExport
  public void togglePause() {
    playback.togglePause();
  }

  @JSExport
  public void toggleFastForward() {
    playback.toggleFastForward();
  }

  @JSExport
  public void stepFrame() {
    playback.stepFrame();
  }

  /** The time counts from power-on. */
  @JSExport
  public void rewindTo(int millis) {
    playback.rewindTo(millis * 1_000_000L);
  }

  @JSExport
  public void preview(int millis) {
    playback.preview(millis * 1_000_000L);
  }

  @JSExport
  public void skipPart() {
    playback.skipPart();
  }

  /** The buttons are bits, as a browser's events have them. */
  @JSExport
  public void mouse(int dx, int dy, int buttons) {
    playback.mouse(
        new MouseEvent(dx, dy, (buttons & 1) != 0, (buttons & 2) != 0, (buttons & 4) != 0));
  }

  /** Shows whether hot code runs as WebAssembly of its own. */
  @JSExport
  public double compiledInstructions() {
    return playback.probe().view().compiledInstructions();
  }

  /** The name is a {@link Key}'s. The character is 0 if it types none. */
  @JSExport
  public void key(String name, int character, boolean down) {
    Key key =
        Stream.of(Key.values())
            .filter(each -> each.name().equals(name))
            .findAny()
            .orElse(Key.OTHER);
    playback.key(new KeyEvent(key, (char) character, down));
  }

  /** Infinite while nothing moves. */
  @JSExport
  public double millisUntilDue() {
    OptionalLong nanos = playback.nanosUntilDue();
    return nanos.isPresent() ? nanos.getAsLong() / 1e6 : Double.POSITIVE_INFINITY;
  }

  /** Returns the slice's sound. */
  @JSExport
  public Int16Array playSlice() {
    return Int16Array.copyFromJavaArray(playback.playSlice());
  }

  @JSExport
  public JSObject report(boolean withStatus) {
    PlaybackState now = playback.state();
    Fields report = Reports.of(now, pictures);
    if (withStatus) {
      report.put(
          "status", Reports.status(now, playback.probe(), playback.nanosUntilDue().isPresent()));
    }
    return report;
  }

  @JSExport
  public JSObject setup() {
    return Reports.of(launch);
  }

  /** Slow the first time, since it reads the program's listing. */
  @JSExport
  public JSObject knobs() {
    return Reports.knobs(launch.setup().program());
  }

  /** The panel of the inspector that the set-up names, or null. */
  @JSExport
  public JSObject inspect() {
    Probe probe = playback.probe();
    return launch.inspect().map(name -> panels.of(inspectors.read(name, probe))).orElse(null);
  }

  /** The names of the inspectors that this machine has. */
  @JSExport
  public JSObject inspectors() {
    return Fields.strings(
        inspectors.offered(playback.probe()).stream().map(InspectorName::toString).toList());
  }

  /** Call when the page has closed an inspector, or turned to another. */
  @JSExport
  public void leaveInspector() {
    inspectors.leave(playback.probe());
    panels.forget();
  }

  @JSExport
  public void pointAt(String picture, int x, int y) {
    launch.inspect().ifPresent(name -> inspectors.point(name, picture, new Pixel(x, y)));
  }

  @JSExport
  public void choose(String id, String value) {
    launch.inspect().ifPresent(name -> inspectors.choose(name, id, value, playback.probe()));
  }

  /** Says what is in the editor. The calls below are about that text. */
  @JSExport
  public void edit(String name, String text, Int32Array breakpoints) {
    editor.edit(name, text, breakpoints.copyToJavaArray());
  }

  @JSExport
  public JSObject diagnose() {
    return editor.diagnose(playback.probe());
  }

  @JSExport
  public JSObject debug(int caretLine) {
    return editor.read(playback.probe(), caretLine);
  }

  @JSExport
  public String hover(int line, int column) {
    return editor.hover(playback.probe(), line, column);
  }

  @JSExport
  public void chooseInDebugger(String id, String value) {
    editor.choose(id, value);
  }

  /** The editor's own Pause, after which its text goes to the line that is next. */
  @JSExport
  public void pauseInEditor() {
    if (!playback.probe().isStill()) {
      editor.followStop();
    }
    playback.togglePause();
  }

  @JSExport
  public void stepInstruction() {
    editor.followStop();
    playback.control(Probe::stepInstruction);
  }

  /** Returns why it cannot, or null. */
  @JSExport
  public String stepOver() {
    return refusalOf(() -> playback.control(editor::stepOver));
  }

  /** Returns why it cannot, or null. */
  @JSExport
  public String runToLine(int line) {
    return refusalOf(() -> playback.control(probe -> editor.runToLine(probe, line)));
  }

  @JSExport
  public JSObject check(boolean isNew) {
    return editor.check(isNew);
  }

  @JSExport
  public String compareBuilds() {
    return editor.compareBuilds();
  }

  @JSExport
  public void leaveEditor() {
    editor.detach(playback.probe());
  }

  /** The name of the exercise that a file is for, or empty. */
  @JSExport
  public String exerciseOf(String name) {
    return Editor.exerciseOf(Path.of(name)).map(Exercise::name).orElse("");
  }

  private static String refusalOf(Runnable action) {
    try {
      action.run();
      return null;
    } catch (BadInput e) {
      return e.getMessage();
    }
  }
}
