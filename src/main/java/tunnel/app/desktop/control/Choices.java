package tunnel.app.desktop.control;

import static tunnel.core.family.Option.TEXTURE;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tunnel.app.desktop.menu.Choice;
import tunnel.app.desktop.menu.Choice.Option;
import tunnel.app.desktop.playback.PlaybackThread;
import tunnel.core.family.Part;
import tunnel.core.family.Preset;
import tunnel.core.text.Names;
import tunnel.core.text.Quantities;
import tunnel.lab.guide.Gallery;
import tunnel.machines.Families;
import tunnel.program.BuiltIn;
import tunnel.program.Declarations;
import tunnel.program.texture.Textures;
import tunnel.run.play.StatusText;
import tunnel.run.setup.Drive;
import tunnel.run.setup.Setup;

/** What there is to choose from at this moment. */
public final class Choices {
  private static final String OWN_TEXTURE = "its own";
  private static final List<Double> SPEEDS = List.of(1.0, 0.1, 0.01, 0.001, 0.0001);

  private final PlaybackThread playback;
  private final SetupLoader loader;

  public Choices(PlaybackThread playback, SetupLoader loader) {
    this.playback = playback;
    this.loader = loader;
  }

  /** The same choices for the right side of a race. */
  public Choices forRightSide() {
    return new Choices(playback, loader.forRightSide());
  }

  SetupLoader loader() {
    return loader;
  }

  public Choice programs() {
    return new Choice(programs(loader::choose), setup().program().name());
  }

  public Choice machines() {
    return new Choice(
        machines(machine -> loader.change(setup -> setup.withMachine(machine))),
        setup().machine().toString());
  }

  public Choice cards() {
    return cards(Part.Role.VIDEO);
  }

  public Choice memory() {
    return cards(Part.Role.MEMORY);
  }

  public Choice soundCards() {
    return cards(Part.Role.SOUND);
  }

  private Choice cards(Part.Role role) {
    return setup().hardware().part(role).map(this::of).orElse(Choice.fixed("own"));
  }

  Choice of(Part part) {
    List<Option> options =
        part.choices().stream()
            .map(
                each ->
                    new Option(
                        each.name(),
                        titled(each.title(), each.year()),
                        rest(each.title(), each.description()),
                        "",
                        () -> loader.change(setup -> setup.withPart(part, each.name()))))
            .toList();
    return new Choice(options, setup().hardware().choices().get(part));
  }

  /** A user's program may read the texture file without saying so. */
  public Choice textures() {
    Setup setup = setup();
    if (!setup.takes(TEXTURE)
        || setup.program().isBuiltIn() && !setup.program().declarations().textured()) {
      return Choice.fixed(OWN_TEXTURE);
    }
    Option own = new Option(OWN_TEXTURE, "", () -> loader.changeDrive(Drive::withoutTexture));
    Stream<Option> procedural =
        Textures.names().stream().map(name -> new Option(name, "", () -> loader.useTexture(name)));
    return new Choice(
        Stream.concat(Stream.of(own), procedural).toList(),
        setup
            .drive()
            .texture()
            .map(path -> Names.printable(new File(path).getName()))
            .orElse(OWN_TEXTURE));
  }

  public Choice speeds() {
    return new Choice(
        SPEEDS.stream()
            .map(speed -> new Option(nameOf(speed), "", () -> playback.setSpeed(speed)))
            .toList(),
        nameOf(playback.state().speed()));
  }

  /** Moves to the next speed below the present one, or above it, and stays at either end. */
  public void stepSpeed(boolean slower) {
    double now = playback.state().speed();
    Stream<Double> beyond = SPEEDS.stream().filter(speed -> slower ? speed < now : speed > now);
    (slower ? beyond.max(Double::compare) : beyond.min(Double::compare))
        .ifPresent(playback::setSpeed);
  }

  public Choice rivalMachines() {
    return new Choice(machines(machine -> loader.race(machine.toString())), "");
  }

  public Choice rivalPrograms() {
    return new Choice(programs(program -> loader.race(program.toString())), "");
  }

  private static List<Option> programs(Consumer<BuiltIn> choose) {
    List<Option> options = new ArrayList<>();
    for (Gallery.Age age : Gallery.AGES) {
      for (BuiltIn each : age.programs()) {
        options.add(
            new Option(each.toString(), "", about(each), age.title(), () -> choose.accept(each)));
      }
    }
    return options;
  }

  /** A description need not repeat the title beside it. */
  private static String rest(String title, String description) {
    return description.replaceFirst("^" + Pattern.quote(title) + "([,:] |$)", "");
  }

  private static String titled(String title, int year) {
    return year == 0 ? title : title + ", " + year;
  }

  private static String about(BuiltIn program) {
    Declarations says = program.declarations();
    String orLater = Families.preset(says.needs()).family().presets().size() > 1 ? " or later" : "";
    return says.about() + " (" + says.needs() + orLater + ")";
  }

  private static List<Option> machines(Consumer<Preset> choose) {
    return Gallery.machines().stream()
        .map(
            each ->
                new Option(
                    each.toString(),
                    titled(each.title(), each.year()),
                    Quantities.mhzText(each.hertz())
                        + " MHz, "
                        + rest(each.title(), each.description()),
                    "",
                    () -> choose.accept(each)))
        .toList();
  }

  private static String nameOf(double speed) {
    return speed == 1 ? "real time" : StatusText.speed(speed);
  }

  private Setup setup() {
    return loader.setup();
  }
}
