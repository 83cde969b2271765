package org.tagmata.diagram.paint;

/**
 * The colours of a diagram, each as 0xRRGGBB. Positive weights are blue and negative ones
 * vermilion, which stay distinct with every common kind of colour blindness (Okabe and Ito, 2008).
 */
public record DiagramColours(
    int background,
    int foreground,
    int positive,
    int negative,
    int sensor,
    int actuator,
    int group,
    int accent,
    int error) {

  /** The colours on a white background. */
  public static final DiagramColours LIGHT =
      new DiagramColours(
          0xFFFFFF, 0x1F2630, 0x1F6FB5, 0xD5541C, 0x1E9470, 0xC98A0A, 0x7566B8, 0x8A3FFC, 0xD41C1C);

  /** The colours on a dark background. */
  public static final DiagramColours DARK =
      new DiagramColours(
          0x1E2127, 0xE4E8EE, 0x5FB0F5, 0xFF8A55, 0x45C49C, 0xE8B440, 0xA598E8, 0xC9A2FF, 0xFF5A50);

  /** Returns a mix of the background, at a strength of 0, and a colour, at a strength of 1. */
  int tint(int colour, double strength) {
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int from = background >> shift & 255;
      mixed |= (int) Math.round(from + ((colour >> shift & 255) - from) * strength) << shift;
    }
    return mixed;
  }

  /**
   * Returns a mix of the background, at a strength of 0, and the foreground, at a strength of 1.
   */
  public int grey(double strength) {
    return tint(foreground, strength);
  }

  /** Returns the colour of a weight or a signal, by its sign. Zero counts as positive. */
  int forSign(double value) {
    return value < 0 ? negative : positive;
  }
}
