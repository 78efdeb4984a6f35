package tunnel.app.desktop.theme;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Insets;
import javax.swing.AbstractButton;

/** Buttons that Tab can reach, but whose click leaves the keyboard with the program. */
public final class Buttons {
  private Buttons() {}

  /** Gives a button a frame and an action. Its description is also its tool tip. */
  public static <B extends AbstractButton> B framed(B button, String description, Runnable action) {
    button.setRequestFocusEnabled(false);
    button.setToolTipText(description);
    button.getAccessibleContext().setAccessibleDescription(description);
    button.setFont(Theme.text(15));
    button.setMargin(new Insets(6, 7, 6, 7));
    button.addActionListener(event -> action.run());
    return button;
  }

  /** The same with no frame, until the mouse is over it. */
  public static <B extends AbstractButton> B tool(B button, String description, Runnable action) {
    button.putClientProperty(
        FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);

    return framed(button, description, action);
  }
}
