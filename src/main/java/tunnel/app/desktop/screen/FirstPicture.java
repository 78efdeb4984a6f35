package tunnel.app.desktop.screen;

import java.awt.Frame;
import java.awt.Graphics;
import java.awt.Insets;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import tunnel.app.desktop.theme.Theme;
import tunnel.run.play.SideState;

/**
 * The picture alone, drawn straight onto the window while the event thread is busy making the rest.
 * It needs no fonts and no look and feel, which take longer to load than everything else.
 */
public final class FirstPicture {
  private static final long PAUSE_NANOS = 20_000_000;

  private final Frame window;
  private final int above;
  private final int below;
  private final Supplier<SideState> side;
  private final PictureView picture;
  private SideState shown;

  /** The margins are where the menus and the controls will be. */
  public FirstPicture(Frame window, Supplier<SideState> side, int above, int below) {
    this.side = side;
    shown = side.get();
    picture = new PictureView(shown.picture());
    this.window = window;
    this.above = above;
    this.below = below;
  }

  /** Shows the pictures from the calling thread, until the condition holds. */
  public void playUntil(BooleanSupplier done) {
    while (!done.getAsBoolean()) {
      SideState now = side.get();
      if (!now.picture().equals(shown.picture())) {
        shown = now;
        picture.show(now);
        draw();
      }
      LockSupport.parkNanos(PAUSE_NANOS);
    }
  }

  private void draw() {
    Insets border = window.getInsets();
    int width = window.getWidth() - border.left - border.right;
    int height = window.getHeight() - border.top - border.bottom - above - below;
    Graphics graphics = window.getGraphics();
    if (graphics != null && width > 0 && height > 0) {
      graphics.translate(border.left, border.top + above);
      graphics.setColor(Theme.PANEL);
      graphics.fillRect(0, -above, width, above);
      graphics.fillRect(0, height, width, below);
      graphics.clipRect(0, 0, width, height);
      picture.setSize(width, height);
      picture.paintComponent(graphics);
      graphics.dispose();
      window.getToolkit().sync();
    }
  }
}
