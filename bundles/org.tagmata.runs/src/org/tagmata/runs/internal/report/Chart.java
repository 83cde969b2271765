package org.tagmata.runs.internal.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Draws a chart as inline SVG, which stays sharp in print, needs no fonts to write, and can be clicked. Its methods take data coordinates, and return the new element so that the caller can add to it.
 */
final class Chart {
  private static final List<String> COLOURS =
      List.of(
          "#2f7ed8", "#e8762c", "#2ba36b", "#c9458f", "#8a63d2", "#c4a000", "#19a7b5", "#d64545",
          "#7b8794", "#7a9a1f");

  private static final double WIDTH = 520;
  private static final double HEIGHT = 320;
  private static final double LEFT = 62;
  private static final double RIGHT = WIDTH - 22;
  private static final double TOP = 12;
  private static final double BOTTOM = HEIGHT - 44;

  private final Scale across;
  private final Scale up;
  private final Element drawing;
  private final Element legend = Element.of("div.legend");

  /**
   * Creates a chart with empty axes. An axis without a label has no ticks.
   */
  Chart(Scale across, Scale up) {
    this.across = across;
    this.up = up;
    drawing =
        Element.of("svg")
            .with("viewBox", "0 0 " + Element.place(WIDTH) + " " + Element.place(HEIGHT));
    if (!across.label().isEmpty()) {
      for (var tick : across.ticks()) {
        double x = x(tick.doubleValue());
        stroke("grid", x, TOP, x, BOTTOM);
        text("middle", x, BOTTOM + 16, Figures.tick(tick));
      }
    }
    if (!up.label().isEmpty()) {
      for (var tick : up.ticks()) {
        double y = y(tick.doubleValue());
        stroke("grid", LEFT, y, RIGHT, y);
        text("end", LEFT - 6, y + 4, Figures.tick(tick));
      }
    }
    stroke("axis", LEFT, BOTTOM, RIGHT, BOTTOM);
    stroke("axis", LEFT, TOP, LEFT, BOTTOM);
    text("middle.label", (LEFT + RIGHT) / 2, HEIGHT - 8, across.label());
    text("middle.label", -(TOP + BOTTOM) / 2, 13, up.label()).with("transform", "rotate(-90)");
  }

  static String colour(int index) {
    return COLOURS.get(Math.floorMod(index, COLOURS.size()));
  }

  /**
   * Returns at most {@code limit} evenly spaced items, including the first and the last.
   */
  static <T> List<T> thin(List<T> items, int most) {
    return spaced(items.size(), most).stream().map(items::get).toList();
  }

  /**
   * Returns at most {@code limit} evenly spaced indices below {@code size}, including the first and the last.
   */
  static List<Integer> spaced(int size, int most) {
    int count = Math.min(size, most);
    return IntStream.range(0, count)
        .mapToObj(i -> (int) (i * (size - 1L) / Math.max(1, count - 1)))
        .toList();
  }

  /**
   * Draws many small dots as a single SVG path.
   */
  <T> Element cloud(List<T> items, ToDoubleFunction<T> x, ToDoubleFunction<T> y, String colour) {
    var path = new StringBuilder();
    points(items, x, y).forEach(point -> path.append('M').append(point).append("h0"));
    return add(Element.of("path.cloud")).with("d", path).with("stroke", colour);
  }

  /**
   * Draws a line through the points whose y is finite. A single point shows as a dot.
   */
  <T> Element line(List<T> items, ToDoubleFunction<T> x, ToDoubleFunction<T> y, String colour) {
    var points = points(items, x, y);
    if (points.size() == 1) {
      points.add(points.get(0));
    }
    return add(Element.of("polyline"))
        .with("points", String.join(" ", points))
        .with("stroke", colour);
  }

  /**
   * Fills the area between a lower and an upper line.
   */
  <T> Element band(
      List<T> items,
      ToDoubleFunction<T> x,
      ToDoubleFunction<T> low,
      ToDoubleFunction<T> high,
      String colour) {
    var points = points(items, x, low);
    var back = points(items, x, high);
    Collections.reverse(back);
    points.addAll(back);
    return add(Element.of("polygon.band"))
        .with("points", String.join(" ", points))
        .with("fill", colour);
  }

  Element dot(double x, double y, double radius, String colour) {
    return add(Element.of("circle"))
        .with("cx", x(x))
        .with("cy", y(y))
        .with("r", radius)
        .with("fill", colour);
  }

  Element box(double left, double bottom, double right, double top, String colour) {
    return add(Element.of("rect"))
        .with("x", x(left))
        .with("y", y(top))
        .with("width", Math.max(1, x(right) - x(left)))
        .with("height", Math.max(1, y(bottom) - y(top)))
        .with("fill", colour);
  }

  /**
   * Draws a dashed vertical line with a name, which is also its tooltip.
   */
  void boundary(double x, String name) {
    stroke("boundary", x(x), TOP, x(x), BOTTOM).add(Element.of("title", name));
    boolean late = across.share(x) > 0.8;
    text(late ? "end" : "start", x(x) + (late ? -4 : 4), TOP + 10, Figures.clipped(name, 18));
  }

  /**
   * Writes a category's name below the x axis, shortened so that all categories fit.
   */
  void below(double x, String name, int places) {
    text("middle", x(x), BOTTOM + 16, Figures.clipped(name, Math.max(3, 66 / places)))
        .add(Element.of("title", name));
  }

  /**
   * Adds an entry to the legend.
   * @param shape {@code line}, {@code band}, {@code dot} or {@code ramp}
   */
  void key(String shape, String paint, String meaning) {
    legend.add(
        Element.of("span", Element.of("i." + shape).with("style", "background:" + paint), meaning));
  }

  /**
   * Returns the chart as an HTML figure with a title, the legend and a caption.
   */
  Element figure(String title, String words) {
    drawing.with("role", "group").with("aria-label", title);
    return Element.of(
        "figure", Element.of("h4", title), drawing, legend, Element.of("figcaption", words));
  }

  private <T> List<String> points(List<T> items, ToDoubleFunction<T> x, ToDoubleFunction<T> y) {
    var points = new ArrayList<String>();
    for (var item : items) {
      double value = y.applyAsDouble(item);
      if (Double.isFinite(value)) {
        points.add(Element.place(x(x.applyAsDouble(item))) + "," + Element.place(y(value)));
      }
    }
    return points;
  }

  private double x(double value) {
    return LEFT + (RIGHT - LEFT) * across.share(value);
  }

  private double y(double value) {
    return BOTTOM - (BOTTOM - TOP) * up.share(value);
  }

  private Element stroke(String style, double x1, double y1, double x2, double y2) {
    return add(Element.of("line." + style))
        .with("x1", x1)
        .with("y1", y1)
        .with("x2", x2)
        .with("y2", y2);
  }

  private Element text(String style, double x, double y, String words) {
    return add(Element.of("text." + style, words)).with("x", x).with("y", y);
  }

  private Element add(Element mark) {
    drawing.add(mark);
    return mark;
  }
}
