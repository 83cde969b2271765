package org.tagmata.render.internal.scene;

/** Arithmetic on colours written as 0xRRGGBB. */
public final class Colours {
  private static final int RELAXED = 0xFAF4F0;
  private static final int CONTRACTED = 0xDC1414;

  private Colours() {}

  /** The colour a share of the way from one to another. */
  public static int mix(int from, int to, double share) {
    int part = (int) (256 * share + 0.5);
    int rest = 256 - part;
    int redBlue = (from & 0xFF00FF) * rest + (to & 0xFF00FF) * part + 0x800080;
    int green = (from & 0xFF00) * rest + (to & 0xFF00) * part + 0x8000;
    return (redBlue >>> 8 & 0xFF00FF) | (green >>> 8 & 0xFF00);
  }

  /** The square of the distance between two colours. */
  public static int distance(int first, int second) {
    int red = (first >> 16 & 0xFF) - (second >> 16 & 0xFF);
    int green = (first >> 8 & 0xFF) - (second >> 8 & 0xFF);
    int blue = (first & 0xFF) - (second & 0xFF);
    return red * red + green * green + blue * blue;
  }

  /** From white at an activation of 0 to red at 1. */
  public static int muscle(double activation) {
    return mix(RELAXED, CONTRACTED, Math.max(0, Math.min(1, activation)));
  }

  /** Red, green or blue, from 0 to 1. */
  public static float channel(int colour, int channel) {
    return (colour >> 16 - 8 * channel & 0xFF) / 255f;
  }
}
