package org.tagmata.runs.chart;

/**
 * Something on which a chart is drawn, in layers from back to front. Coordinates are in the units
 * of the data, colours are 0xRRGGBB, and opacities range from 0 to 1. The axes, and what a click
 * does, are left to each implementation.
 */
public interface ChartSurface {
  /** The kind of layer that an entry of the legend explains. */
  enum Symbol {
    LINE,
    BAND,
    DOT
  }

  /** Adds a line through some points. The width is in pixels. */
  void addLine(double[] xs, double[] ys, int colour, double opacity, float width);

  /** Adds a filled band between a lower and an upper curve. */
  void addBand(double[] xs, double[] lows, double[] highs, int colour, double opacity);

  /** Adds a scatter plot. */
  void addDots(double[] xs, double[] ys, int colour);

  /** Adds an entry to the legend. */
  void addLegendItem(String name, int colour, Symbol symbol);

  /** Returns a grey that suits this surface's background, for data of secondary interest. */
  int mutedColour();
}
