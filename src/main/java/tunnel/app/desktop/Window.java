package tunnel.app.desktop;

import java.awt.AWTError;
import java.awt.Color;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import java.util.prefs.Preferences;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import tunnel.app.desktop.playback.PlaybackThread;
import tunnel.app.desktop.screen.FirstPicture;
import tunnel.app.desktop.theme.Theme;
import tunnel.lab.lesson.Lesson;
import tunnel.machines.Families;
import tunnel.program.BuiltIn;
import tunnel.program.IncludeRule;
import tunnel.program.Program;
import tunnel.run.setup.Launch;
import tunnel.run.setup.Setup;

/** The entry point of the user interface. */
public final class Window {
  /** With fewer, making the controls would hold up a program's tables, so those go first. */
  private static final int CORES_FOR_BOTH = 4;

  private static final long HEAD_START_NANOS = 600_000_000;

  private Window() {}

  /** Whether a window can be shown here. */
  public static boolean hasDisplay() {
    try {
      return !GraphicsEnvironment.isHeadless()
          && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
    } catch (AWTError | LinkageError unreachable) {
      return false;
    }
  }

  /** Loads Swing ahead of need. Any thread may call it. */
  public static void warmUp() {
    if (hasDisplay()) {
      EventQueue.invokeLater(() -> new JFrame().dispose());
    }
  }

  /** Shows the default program until the user closes the window. */
  public static void open() {
    open(defaultLaunch());
  }

  /**
   * Shows the window until the user closes it. Throws BadInput, with nothing shown, if a machine
   * refuses its program.
   */
  public static void open(Launch launch) {
    MainWindow window = show(launch, Path.of(""));
    if (launch.setup().program().isBuiltIn()) {
      window.help().welcomeOnce(() -> Preferences.userRoot().node("tunnel13h"));
    }
    window.awaitQuitting();
  }

  /** The same, with a lesson beside the default program, and perhaps a copy for its steps. */
  public static void open(Lesson lesson, Optional<Program> copy) {
    MainWindow window = show(defaultLaunch(), Path.of(""));
    copy.ifPresent(program -> EventQueue.invokeLater(() -> window.lessons().useCopy(program)));
    window.lessons().open(() -> lesson);
    window.awaitQuitting();
  }

  /** The same, with a source file or a copy of a built-in in the editor. */
  public static void edit(Setup first, String source) {
    MainWindow window = show(Launch.of(first), Path.of(""));
    window.editing().open(source, IncludeRule.ANY, true);
    window.awaitQuitting();
  }

  /** Shows the picture while it makes the rest. Screenshots and recordings go to the folder. */
  static MainWindow show(Launch launch, Path folder) {
    DeferredListener listener = new DeferredListener();
    PlaybackThread playback = new PlaybackThread(launch, listener);
    JFrame frame = await(onEventThread(() -> new JFrame(MainView.titleOf(launch.setup()))));
    WindowPlacement placement = new WindowPlacement(frame);
    FirstPicture picture =
        await(
            onEventThread(
                () -> {
                  frame.setBackground(Color.BLACK);
                  frame.getRootPane().setVisible(false);
                  frame.setDefaultCloseOperation(WindowConstants.EXIT_ON_CLOSE);
                  placement.show(launch.versus().isPresent() || launch.inspect().isPresent());
                  return new FirstPicture(
                      frame,
                      () -> playback.state().left(),
                      Theme.px(WindowPlacement.MENU_HEIGHT),
                      Theme.px(WindowPlacement.FOOTER_HEIGHT));
                }));
    if (Runtime.getRuntime().availableProcessors() < CORES_FOR_BOTH) {
      long start = System.nanoTime();
      picture.playUntil(
          () ->
              !playback.state().left().isPrecalculating()
                  || System.nanoTime() - start > HEAD_START_NANOS);
    }
    CompletableFuture<MainWindow> contents =
        onEventThread(
            () -> {
              Theme.install();
              SwingUtilities.updateComponentTreeUI(frame);
              frame.getRootPane().setVisible(true);
              return new MainWindow(frame, placement, playback, launch.inspect(), folder);
            });
    picture.playUntil(contents::isDone);
    // The last picture may have landed on top of the contents.
    frame.repaint();
    MainWindow window = await(contents);
    listener.connect(window, playback.state());
    return window;
  }

  private static Launch defaultLaunch() {
    return Launch.of(Setup.of(BuiltIn.defaultFor(Families.DEFAULT).load()));
  }

  private static <T> CompletableFuture<T> onEventThread(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, EventQueue::invokeLater);
  }

  private static <T> T await(CompletableFuture<T> work) {
    try {
      return work.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
