package org.tagmata.ui.widgets;

import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Control;
import org.tagmata.render.scene.RgbColours;
import org.tagmata.render.scene.SceneTheme;

/**
 * The colours for drawing on a control, which suit the light or dark theme that it has. Colours of
 * type {@code int} are 0xRRGGBB.
 */
public record ThemeColours(int background, SceneTheme theme) {
  /** Returns the colours that go with a control's background. */
  public static ThemeColours of(Control control) {
    var colour = control.getBackground();
    return new ThemeColours(
        colour.getRed() << 16 | colour.getGreen() << 8 | colour.getBlue(),
        SwtGraphics.themeOf(control));
  }

  /** Returns a blend from the background, at strength 0, to the text colour, at strength 1. */
  public Color grey(double strength) {
    return tint(theme.text(), strength);
  }

  /** Returns a blend from the background, at strength 0, to the given colour, at strength 1. */
  public Color tint(int colour, double strength) {
    return SwtGraphics.colour(RgbColours.mix(background, colour, strength));
  }

  /** Returns a blue that stands out on this background. */
  public int blue() {
    return theme == SceneTheme.DARK ? 0x5AA7F5 : 0x2470C8;
  }

  /** Returns a red that stands out on this background. */
  public int red() {
    return theme == SceneTheme.DARK ? 0xFF5A50 : 0xD41C1C;
  }

  /** Returns a green that stands out on this background. */
  public int green() {
    return theme == SceneTheme.DARK ? 0x58C890 : 0x188050;
  }
}
