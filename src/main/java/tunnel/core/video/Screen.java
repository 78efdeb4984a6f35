package tunnel.core.video;

import java.util.Optional;

/** A machine's monitor. Looking at it never changes what the machine does. */
public interface Screen {
  /**
   * The last finished scan-out, tears included, whether text or graphics. Once the program has
   * ended, it is the last graphics picture, or the text screen if there never was one.
   */
  Frame scanned();

  /** The tube at this instant: the new picture above the beam and the previous one below it. */
  Frame scanning();

  /** The displayed video memory through the palette, with no beam. */
  Frame memory();

  /** False while the machine is in a text mode, even if its last graphics picture is shown. */
  boolean isGraphics();

  /** The beam's rate now. */
  double refreshHertz();

  /** The next time after now at which a scan-out finishes. */
  long nextRefreshNanos();

  /** The next time after now at which the beam starts a scan line. */
  long nextLineNanos();

  /** The pixel under the beam; empty between the last row and the first. */
  Optional<Pixel> beam();

  /** The pixel that the program wrote last, if it has written any. */
  Optional<Pixel> lastWritten();

  /** The 0xRRGGBB colour of each pixel value. */
  int[] palette();

  /** The video card's own memory; empty on a machine that shows its main memory. */
  default Optional<VideoMemoryView> videoMemory() {
    return Optional.empty();
  }

  /** Who had the bus in each cycle; empty unless the beam and the processor share a clock. */
  default Optional<RasterTime> rasterTime() {
    return Optional.empty();
  }

  /** A position in a {@link Frame}. */
  record Pixel(int x, int y) {}
}
