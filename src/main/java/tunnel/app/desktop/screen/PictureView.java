package tunnel.app.desktop.screen;

import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Optional;
import javax.swing.JComponent;
import tunnel.app.desktop.theme.Theme;
import tunnel.core.video.Frame;
import tunnel.core.video.Screen.Pixel;
import tunnel.output.picture.Crt;
import tunnel.output.picture.Scaler;
import tunnel.output.picture.Viewport;
import tunnel.run.play.SideState;

/** One machine's picture. It is scaled in device pixels, so desktop scaling never blurs it. */
@SuppressWarnings("serial")
final class PictureView extends JComponent {
  private Scaling scaling = Scaling.PLAIN;
  private Frame frame;
  private Optional<SideState.Markers> markers = Optional.empty();
  private Optional<Pixel> pointer = Optional.empty();
  private String badge = "";
  private Scaler scaler;
  private BufferedImage tube;
  private boolean tubeIsStale;

  PictureView(Frame first) {
    frame = first;
    setOpaque(true);
  }

  void show(SideState side) {
    if (!side.picture().equals(frame)) {
      boolean sameShape = side.picture().format().equals(frame.format());
      frame = side.picture();
      tubeIsStale = true;
      repaint(
          sameShape && isShowing() && markers.isEmpty()
              ? pictureBounds()
              : new Rectangle(getSize()));
    }
    if (!side.markers().equals(markers)) {
      markers = side.markers();
      repaint();
    }
  }

  void setScaling(Scaling next) {
    scaling = next;
    tubeIsStale = true;
    repaint();
  }

  void setPointer(Optional<Pixel> pixel) {
    if (!pixel.equals(pointer)) {
      pointer = pixel;
      repaint();
    }
  }

  /** A few words over the top of the picture, or none. */
  void setBadge(String text) {
    if (!text.equals(badge)) {
      badge = text;
      repaint();
    }
  }

  Optional<Pixel> pixelAt(Point point) {
    double scale = getGraphicsConfiguration().getDefaultTransform().getScaleX();
    return viewport(scale).pixelAt(frame, (int) (point.x * scale), (int) (point.y * scale));
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D device = (Graphics2D) graphics.create();
    AffineTransform desktop = device.getTransform();
    double scale = desktop.getScaleX();
    device.setTransform(
        AffineTransform.getTranslateInstance(
            Math.round(desktop.getTranslateX()), Math.round(desktop.getTranslateY())));
    Viewport port = viewport(scale);
    paintSurround(device, port, (int) (getWidth() * scale) + 2, (int) (getHeight() * scale) + 2);
    if (scaling.crt()) {
      device.drawImage(tube(port), port.x(), port.y(), null);
    } else {
      scaler(port).paint(frame, device, port.x(), port.y());
    }
    device.dispose();

    if (markers.isPresent() || pointer.isPresent() || !badge.isEmpty()) {
      try (Overlay overlay = new Overlay(graphics, areaOf(port, scale), frame)) {
        markers.ifPresent(overlay::markers);
        pointer.ifPresent(overlay::pointer);
        overlay.badge(badge);
      }
    }
  }

  /** Repainting only this, and not the surround, saves a third of the copying in a wide window. */
  private Rectangle pictureBounds() {
    double scale = getGraphicsConfiguration().getDefaultTransform().getScaleX();
    return areaOf(viewport(scale), scale).getBounds();
  }

  private static Rectangle2D areaOf(Viewport port, double scale) {
    return new Rectangle2D.Double(
        port.x() / scale, port.y() / scale, port.width() / scale, port.height() / scale);
  }

  private Viewport viewport(double scale) {
    int width = (int) (getWidth() * scale);
    int height = (int) (getHeight() * scale);
    return scaling.wholePixels()
        ? Viewport.whole(frame, width, height)
        : Viewport.fit(frame, width, height);
  }

  private static void paintSurround(Graphics2D device, Viewport port, int width, int height) {
    device.setColor(Theme.SURROUND);
    device.fillRect(-1, -1, width, port.y() + 1);
    device.fillRect(-1, port.y() + port.height(), width, height);
    device.fillRect(-1, port.y(), port.x() + 1, port.height());
    device.fillRect(port.x() + port.width(), port.y(), width, port.height());
  }

  private Scaler scaler(Viewport port) {
    if (scaler == null || !scaler.fills(port)) {
      scaler = new Scaler(port.width(), port.height());
    }
    return scaler;
  }

  private BufferedImage tube(Viewport port) {
    if (tube == null || tube.getWidth() != port.width() || tube.getHeight() != port.height()) {
      tube = new BufferedImage(port.width(), port.height(), BufferedImage.TYPE_INT_RGB);
      tubeIsStale = true;
    }
    if (tubeIsStale) {
      tubeIsStale = false;
      Crt.draw(frame, tube);
    }
    return tube;
  }
}
