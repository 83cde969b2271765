package org.tagmata.render.scene;

/** Arithmetic on colours that are ints of the form 0xRRGGBB. */
public final class RgbColours {
  private static final int RELAXED = 0xFAF4F0;
  private static final int CONTRACTED = 0xDC1414;

  private RgbColours() {}

  /** Returns the colour that lies a fraction of the way from one colour to another. */
  public static int mix(int from, int to, double fraction) {
    int toWeight = (int) (256 * fraction + 0.5);
    int fromWeight = 256 - toWeight;
    int redBlue = (from & 0xFF00FF) * fromWeight + (to & 0xFF00FF) * toWeight + 0x800080;
    int green = (from & 0xFF00) * fromWeight + (to & 0xFF00) * toWeight + 0x8000;
    return (redBlue >>> 8 & 0xFF00FF) | (green >>> 8 & 0xFF00);
  }

  /** Returns the squared distance between two colours, with channels from 0 to 255. */
  public static int squaredDistance(int first, int second) {
    int red = (first >> 16 & 0xFF) - (second >> 16 & 0xFF);
    int green = (first >> 8 & 0xFF) - (second >> 8 & 0xFF);
    int blue = (first & 0xFF) - (second & 0xFF);
    return red * red + green * green + blue * blue;
  }

  /** Returns a muscle's colour, from white at an activation of 0 to red at 1. */
  public static int ofMuscle(double activation) {
    return mix(RELAXED, CONTRACTED, Math.max(0, Math.min(1, activation)));
  }

  /** Returns a colour's red (0), green (1) or blue (2) channel, from 0 to 1. */
  public static float channel(int colour, int channel) {
    return (colour >> 16 - 8 * channel & 0xFF) / 255f;
  }
}
