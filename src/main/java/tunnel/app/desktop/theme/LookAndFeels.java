package tunnel.app.desktop.theme;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.awt.Color;
import java.util.HashMap;
import java.util.Map;

/** FlatLaf in the theme's colours, for the standard Swing components. */
final class LookAndFeels {
  private static final Color CONTROL_LINE = new ThemeColour(0x363B47, 0xA9B0BD);

  private static final Map<String, Color> COLOURS =
      Map.ofEntries(
          Map.entry("@background", Theme.PANEL),
          Map.entry("@foreground", Theme.TEXT),
          Map.entry("@accentColor", Theme.ACCENT),
          Map.entry("@selectionBackground", new ThemeColour(0x3A4152, 0xD5DCE8)),
          Map.entry("@selectionForeground", new ThemeColour(0xFFFFFF, 0x000000)),
          Map.entry("@componentBackground", new ThemeColour(0x23262E, 0xFFFFFF)),
          Map.entry("@buttonBackground", new ThemeColour(0x2C303A, 0xFFFFFF)),
          Map.entry("@menuBackground", new ThemeColour(0x1D2027, 0xFFFFFF)),
          Map.entry("MenuBar.background", Theme.PANEL),
          Map.entry("MenuBar.borderColor", Theme.LINE),
          Map.entry("Component.borderColor", CONTROL_LINE),
          Map.entry("Button.default.background", Theme.ACCENT),
          Map.entry("Button.default.focusedBackground", Theme.ACCENT),
          Map.entry("Button.default.foreground", Theme.WELL),
          Map.entry("ToggleButton.selectedForeground", Theme.ACCENT),
          Map.entry("Slider.trackColor", CONTROL_LINE),
          Map.entry("Slider.trackValueColor", Theme.ACCENT),
          Map.entry("Slider.thumbColor", Theme.ACCENT),
          Map.entry("ScrollBar.track", Theme.PANEL),
          Map.entry("ScrollBar.thumb", new ThemeColour(0x454B5A, 0xA9B0BD)));

  private static final Map<String, String> SHAPES =
      Map.of(
          "MenuItem.margin", "5,8,5,8",
          "Component.arc", "8",
          "TextComponent.arc", "8",
          "Button.arc", "8",
          "Button.toolbar.focusWidth", "2",
          "ComboBox.buttonStyle", "none",
          "Slider.trackWidth", "4",
          "Slider.thumbSize", "16,16",
          "ScrollBar.thumbArc", "999",
          "ScrollBar.thumbInsets", "2,2,2,2");

  private LookAndFeels() {}

  static void install(boolean dark) {
    Map<String, String> defaults = new HashMap<>(SHAPES);
    COLOURS.forEach(
        (key, colour) ->
            defaults.put(
                key, "#" + Integer.toHexString(((ThemeColour) colour).in(dark)).substring(2)));
    FlatLaf theme = dark ? new FlatDarkLaf() : new FlatLightLaf();
    theme.setExtraDefaults(defaults);
    FlatLaf.setup(theme);
  }
}
