package tunnel.app.site.course;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.util.List;
import tunnel.core.Machine;
import tunnel.core.time.Clock;
import tunnel.core.video.FrameCount;
import tunnel.core.video.Screen;
import tunnel.lab.lesson.Step;
import tunnel.output.picture.Pictures;
import tunnel.output.video.CompactGif;
import tunnel.run.measure.Measurement;
import tunnel.run.measure.Progress;
import tunnel.run.measure.Run;
import tunnel.run.measure.RunLength;
import tunnel.run.measure.Timeline;
import tunnel.run.play.Skip;
import tunnel.run.setup.Moment;
import tunnel.run.setup.Setup;

/**
 * One screen of a step, recorded at the step's speed. Steps that share a screen share its clip.
 *
 * @param speed emulated time as a share of the clip's
 */
record Clip(Setup setup, double speed, Moment from) {
  private static final int SLOW_PICTURES = 80;
  private static final long SLOW_PICTURE_NANOS = Clock.NANOS_PER_SECOND / 10;

  private static final long MEASURED_NANOS = 2 * Clock.NANOS_PER_SECOND;

  /** From the first frame until the beam has surely shown all of it. */
  private static final long SETTLING_NANOS = Clock.NANOS_PER_SECOND / 25;

  static List<Clip> of(Step step) {
    return step.launch().sides().stream()
        .map(
            side ->
                new Clip(side, step.launch().speed(), step.launch().from().orElse(Moment.READY)))
        .toList();
  }

  /**
   * Measures as {@code tunnel measure} does, and records from the first frame until the GIF has
   * outgrown its room. Where frames are marked, one run does for both.
   */
  Measurement record(CompactGif gif, long mostBytes, Progress progress) {
    Camera camera = new Camera(gif, mostBytes);
    if (!from.equals(Moment.READY)) {
      return recordLater(camera, gif);
    }
    Measurement run =
        Run.measure(
            setup,
            RunLength.DEFAULT,
            progress,
            machine -> {
              if (speed == 1
                  && machine.marks().count() > 0
                  && machine.nanos() >= machine.marks().first().nanos() + SETTLING_NANOS) {
                camera.watch(machine);
              }
            });
    if (run.failure().isEmpty() && camera.isEmpty()) {
      Machine machine = setup.start();
      runUntil(machine, run.frames().first().nanos() + SETTLING_NANOS);
      film(machine, camera, gif);
    }
    camera.finish();
    return run;
  }

  /** The figures are those of the same stretch as the pictures. */
  private Measurement recordLater(Camera camera, CompactGif gif) {
    Machine machine = setup.start();
    for (Skip skip = new Skip(from); !skip.isOver(machine, machine.frames().count()); ) {
      runUntil(machine, machine.nanos() + Skip.SLICE_NANOS);
    }
    FrameCount before = machine.frames();
    long end = machine.nanos() + MEASURED_NANOS;
    film(machine, camera, gif);
    camera.finish();
    runUntil(machine, end);
    return new Measurement(
        setup,
        machine.reading(),
        machine.frames().since(before),
        machine.status(),
        machine.output(),
        machine.screen().scanned(),
        machine.programs(),
        new Timeline(List.of(), 0),
        false,
        0);
  }

  private void film(Machine machine, Camera camera, CompactGif gif) {
    if (speed < 1) {
      followBeam(machine, gif);
      return;
    }
    while (camera.watch(machine) && machine.status().isRunning()) {
      runUntil(machine, machine.nanos() + Camera.PICTURE_NANOS);
    }
  }

  /** The tube in mid-scan, with a white line where the beam is. */
  private void followBeam(Machine machine, CompactGif gif) {
    Screen screen = machine.screen();
    long start = machine.nanos();
    for (int i = 0; i < SLOW_PICTURES; i++) {
      runUntil(machine, start + Math.round(i * SLOW_PICTURE_NANOS * speed));
      BufferedImage picture = Pictures.raw(screen.scanning());
      Graphics pen = picture.getGraphics();
      pen.setColor(Color.WHITE);
      screen.beam().ifPresent(beam -> pen.fillRect(0, beam.y(), picture.getWidth(), 1));
      pen.dispose();
      gif.add(picture, i * SLOW_PICTURE_NANOS);
    }
    gif.endAt(SLOW_PICTURES * SLOW_PICTURE_NANOS);
  }

  private static void runUntil(Machine machine, long nanos) {
    while (machine.nanos() < nanos && machine.status().isRunning()) {
      machine.runUntil(nanos);
    }
  }
}
