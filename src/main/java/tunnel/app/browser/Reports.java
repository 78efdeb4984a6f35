package tunnel.app.browser;

import java.util.Locale;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import tunnel.core.Status;
import tunnel.core.family.Hardware;
import tunnel.core.family.Option;
import tunnel.core.text.Quantities;
import tunnel.core.time.Clock;
import tunnel.program.Knob;
import tunnel.program.Program;
import tunnel.program.ProgramFile;
import tunnel.run.measure.BudgetPart;
import tunnel.run.measure.Caption;
import tunnel.run.measure.Figures;
import tunnel.run.play.PlaybackState;
import tunnel.run.play.Probe;
import tunnel.run.play.SideState;
import tunnel.run.play.StatusText;
import tunnel.run.setup.ClockScale;
import tunnel.run.setup.InspectorName;
import tunnel.run.setup.Launch;
import tunnel.run.setup.Setup;

/** A session as the page shows it, in the words that the window uses. */
final class Reports {
  /** Less would be shown as 0.0%. */
  private static final double LEAST_SHARE = 0.0005;

  private static final double NANOS_PER_MILLI = 1e6;

  private Reports() {}

  /** What changes from one picture to the next. */
  static Fields of(PlaybackState now, PictureFields pictures) {
    JSArray<JSObject> views = Fields.array();
    pictures.keep(now.sides().size());
    for (SideState side : now.sides()) {
      Fields view = Fields.create();
      view.put("picture", pictures.ifNew(views.getLength(), side.picture()));
      view.put("beam", Fields.of(side.markers().flatMap(SideState.Markers::beam)));
      view.put("written", Fields.of(side.markers().flatMap(SideState.Markers::written)));
      views.push(view);
    }
    Fields report = Fields.create();
    report.put("views", views);
    report.put("paused", now.paused() && !now.range().seeking());
    report.put("fast", now.fastForward());
    return report;
  }

  /** The words and figures, which are wanted only as often as they can be read. */
  static Fields status(PlaybackState now, Probe left, boolean moving) {
    Fields report = Fields.create();
    report.put("sides", Fields.array(now.sides(), Reports::side));
    report.put("still", !moving);
    report.put("motion", now.range().seeking() ? "Running ahead\u2026" : StatusText.motion(now));
    report.put("behind", now.hostSpeed().isPresent() && !now.fastForward());
    report.put(
        "remark", now.isRace() ? StatusText.verdict(now) : StatusText.bottleneck(now, "Fast"));
    report.put("earliest", now.range().start() / NANOS_PER_MILLI);
    report.put("now", now.range().now() / NANOS_PER_MILLI);
    report.put("latest", now.range().end() / NANOS_PER_MILLI);
    report.put("usesMouse", now.left().usesMouse());
    report.put("clocks", left.reading().budget().total());
    report.put("instructions", left.reading().instructions());
    return report;
  }

  /** What the controls show. */
  static Fields of(Launch launch) {
    Setup setup = launch.setup();
    Hardware hardware = setup.hardware();
    Fields report = Fields.create();
    report.put("program", setup.program().name());
    report.put("about", setup.program().declarations().about());
    report.put("textured", setup.program().declarations().textured());
    report.put(
        "hasSource", setup.program().isBuiltIn() || ProgramFile.isSource(setup.program().name()));
    report.put(
        "folderOption",
        setup.program().family().options().stream()
            .filter(option -> option.kind() == Option.Kind.FOLDER)
            .map(Option::name)
            .findFirst()
            .orElse(""));
    report.put("machine", setup.machine().toString());
    report.put("mhz", Quantities.mhzText(hardware.hertz()));
    report.put("notch", ClockScale.notchOf(hardware.hertz()));
    Fields parts = Fields.create();
    hardware.choices().forEach((part, choice) -> parts.put(part.option().name(), choice));
    report.put("parts", parts);
    report.put("family", setup.program().family().toString());
    report.put("speed", launch.speed() < 1 ? StatusText.speed(launch.speed()) : "");
    report.put("inspect", launch.inspect().map(InspectorName::toString).orElse(""));
    return report;
  }

  static JSObject knobs(Program program) {
    JSArray<JSObject> all = Fields.array();
    for (Knob knob : program.knobs()) {
      Fields fields = Fields.create();
      fields.put("name", knob.name());
      fields.put("about", knob.about());
      fields.put("min", knob.min());
      fields.put("max", knob.max());
      fields.put("standard", knob.standard());
      fields.put("live", knob.live());
      fields.put("value", program.valueOf(knob));
      all.push(fields);
    }
    return all;
  }

  private static String details(SideState side) {
    String frame = side.rate().map(it -> Figures.of(1000 / it.fps()) + " ms a frame").orElse("");
    return frame.isEmpty() || side.interruptShare() < LEAST_SHARE
        ? frame
        : String.format(
            Locale.ROOT, "%s, %.1f%% in interrupts", frame, 100 * side.interruptShare());
  }

  private static Fields caption(Caption caption) {
    Fields fields = Fields.create();
    fields.put("label", caption.label());
    fields.put("rate", caption.rate());
    fields.put("shares", Fields.array(caption.shares(), Reports::share));
    return fields;
  }

  private static Fields share(Caption.Share share) {
    Fields fields = Fields.create();
    fields.put("part", share.part().name().toLowerCase(Locale.ROOT));
    fields.put("share", share.share());
    fields.put("text", share.text());
    return fields;
  }

  private static Fields side(SideState side) {
    Fields fields = Fields.create();
    fields.put("label", side.setup().label() + side.part().map(name -> ": " + name).orElse(""));

    fields.put("fps", StatusText.fps(side));
    fields.put("cost", StatusText.cost(side));
    fields.put("details", details(side));
    fields.put("ended", side.status() instanceof Status.Exited);
    fields.put("time", StatusText.time(side.nanos()));
    fields.put("seconds", (double) side.nanos() / Clock.NANOS_PER_SECOND);
    fields.put("frames", side.frames());
    fields.put("console", side.console());
    fields.put("stopped", side.status() instanceof Status.Stopped stop ? stop.reason() : "");
    Fields budget = Fields.create();
    for (BudgetPart part : BudgetPart.values()) {
      budget.put(part.name().toLowerCase(Locale.ROOT), part.shareOf(side.budget()));
    }
    fields.put("budget", budget);
    fields.put("caption", caption(StatusText.caption(side)));

    return fields;
  }
}
