package org.tagmata.runs.chart;

import org.tagmata.render.scene.RgbColours;

/** The colours of all charts, as 0xRRGGBB. They are distinct on both light and dark backgrounds. */
public final class ChartPalette {
  /** The colour of the population as a whole. */
  public static final int BLUE = 0x3D8BE0;

  /** The colour of the best creatures. */
  public static final int ORANGE = 0xF08C2E;

  private static final int[] SERIES = {
    BLUE, ORANGE, 0x2FA86C, 0xE5483F, 0x9B6FD6, 0x2AB3C0, 0xD8B420, 0xE073B4, 0x8A6A50, 0x8FBF3F
  };

  /**
   * Five colours of the viridis colour map (van der Walt and Smith), which also reads in greyscale.
   */
  private static final int[] VIRIDIS = {0x440154, 0x3B528B, 0x21918C, 0x5EC962, 0xFDE725};

  private ChartPalette() {}

  /** Returns the colour of the series with an index. The colours repeat after ten. */
  public static int series(int index) {
    return SERIES[Math.floorMod(index, SERIES.length)];
  }

  /** Returns the colour of a score in a heat map, from 0 for the lowest to 1 for the highest. */
  public static int heat(double fraction) {
    double position = fraction * (VIRIDIS.length - 1);
    int below = Math.min(VIRIDIS.length - 2, (int) position);
    return RgbColours.mix(VIRIDIS[below], VIRIDIS[below + 1], position - below);
  }
}
