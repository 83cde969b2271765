package org.tagmata.runs.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Draws a chart as inline SVG, which stays sharp in print, needs no fonts to write, and can be
 * clicked. Its methods take data coordinates, and return the new element so that the caller can add
 * to it.
 */
final class SvgChart {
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

  private final ChartAxis xAxis;
  private final ChartAxis yAxis;
  private final HtmlElement svg;
  private final HtmlElement legend = HtmlElement.of("div.legend");

  /** Creates a chart with empty axes. An axis without a label has no ticks. */
  SvgChart(ChartAxis xAxis, ChartAxis yAxis) {
    this.xAxis = xAxis;
    this.yAxis = yAxis;
    svg =
        HtmlElement.of("svg")
            .with(
                "viewBox",
                "0 0 " + HtmlElement.coordinate(WIDTH) + " " + HtmlElement.coordinate(HEIGHT));
    if (!xAxis.label().isEmpty()) {
      for (var tick : xAxis.ticks()) {
        double x = x(tick.doubleValue());
        addLine("grid", x, TOP, x, BOTTOM);
        text("middle", x, BOTTOM + 16, ReportFormats.tick(tick));
      }
    }
    if (!yAxis.label().isEmpty()) {
      for (var tick : yAxis.ticks()) {
        double y = y(tick.doubleValue());
        addLine("grid", LEFT, y, RIGHT, y);
        text("end", LEFT - 6, y + 4, ReportFormats.tick(tick));
      }
    }
    addLine("axis", LEFT, BOTTOM, RIGHT, BOTTOM);
    addLine("axis", LEFT, TOP, LEFT, BOTTOM);
    text("middle.label", (LEFT + RIGHT) / 2, HEIGHT - 8, xAxis.label());
    text("middle.label", -(TOP + BOTTOM) / 2, 13, yAxis.label()).with("transform", "rotate(-90)");
  }

  static String colour(int index) {
    return COLOURS.get(Math.floorMod(index, COLOURS.size()));
  }

  /** Returns at most {@code limit} evenly spaced items, including the first and the last. */
  static <T> List<T> sampleEvenly(List<T> items, int limit) {
    return evenIndices(items.size(), limit).stream().map(items::get).toList();
  }

  /**
   * Returns at most {@code limit} evenly spaced indices below {@code size}, including the first and
   * the last.
   */
  static List<Integer> evenIndices(int size, int limit) {
    int count = Math.min(size, limit);
    return IntStream.range(0, count)
        .mapToObj(i -> (int) (i * (size - 1L) / Math.max(1, count - 1)))
        .toList();
  }

  /** Draws many small dots as a single SVG path. */
  <T> HtmlElement scatter(
      List<T> items, ToDoubleFunction<T> x, ToDoubleFunction<T> y, String colour) {
    var path = new StringBuilder();
    points(items, x, y).forEach(point -> path.append('M').append(point).append("h0"));
    return add(HtmlElement.of("path.cloud")).with("d", path).with("stroke", colour);
  }

  /** Draws a line through the points whose y is finite. A single point shows as a dot. */
  <T> HtmlElement line(List<T> items, ToDoubleFunction<T> x, ToDoubleFunction<T> y, String colour) {
    var points = points(items, x, y);
    if (points.size() == 1) {
      points.add(points.get(0));
    }
    return add(HtmlElement.of("polyline"))
        .with("points", String.join(" ", points))
        .with("stroke", colour);
  }

  /** Fills the area between a lower and an upper line. */
  <T> HtmlElement band(
      List<T> items,
      ToDoubleFunction<T> x,
      ToDoubleFunction<T> low,
      ToDoubleFunction<T> high,
      String colour) {
    var points = points(items, x, low);
    var back = points(items, x, high);
    Collections.reverse(back);
    points.addAll(back);
    return add(HtmlElement.of("polygon.band"))
        .with("points", String.join(" ", points))
        .with("fill", colour);
  }

  HtmlElement dot(double x, double y, double radius, String colour) {
    return add(HtmlElement.of("circle"))
        .with("cx", x(x))
        .with("cy", y(y))
        .with("r", radius)
        .with("fill", colour);
  }

  HtmlElement box(double left, double bottom, double right, double top, String colour) {
    return add(HtmlElement.of("rect"))
        .with("x", x(left))
        .with("y", y(top))
        .with("width", Math.max(1, x(right) - x(left)))
        .with("height", Math.max(1, y(bottom) - y(top)))
        .with("fill", colour);
  }

  /** Draws a dashed vertical line with a name, which is also its tooltip. */
  void verticalMarker(double x, String name) {
    addLine("boundary", x(x), TOP, x(x), BOTTOM).add(HtmlElement.of("title", name));
    boolean nearRightEdge = xAxis.fraction(x) > 0.8;
    text(
        nearRightEdge ? "end" : "start",
        x(x) + (nearRightEdge ? -4 : 4),
        TOP + 10,
        ReportFormats.abbreviate(name, 18));
  }

  /** Writes a category's name below the x axis, shortened so that all categories fit. */
  void categoryLabel(double x, String name, int categories) {
    text("middle", x(x), BOTTOM + 16, ReportFormats.abbreviate(name, Math.max(3, 66 / categories)))
        .add(HtmlElement.of("title", name));
  }

  /**
   * Adds an entry to the legend.
   *
   * @param shape {@code line}, {@code band}, {@code dot} or {@code ramp}
   */
  void addLegend(String shape, String paint, String meaning) {
    legend.add(
        HtmlElement.of(
            "span", HtmlElement.of("i." + shape).with("style", "background:" + paint), meaning));
  }

  /** Returns the chart as an HTML figure with a title, the legend and a caption. */
  HtmlElement figure(String title, String text) {
    svg.with("role", "group").with("aria-label", title);
    return HtmlElement.of(
        "figure", HtmlElement.of("h4", title), svg, legend, HtmlElement.of("figcaption", text));
  }

  private <T> List<String> points(List<T> items, ToDoubleFunction<T> x, ToDoubleFunction<T> y) {
    var points = new ArrayList<String>();
    for (var item : items) {
      double value = y.applyAsDouble(item);
      if (Double.isFinite(value)) {
        points.add(
            HtmlElement.coordinate(x(x.applyAsDouble(item)))
                + ","
                + HtmlElement.coordinate(y(value)));
      }
    }
    return points;
  }

  private double x(double value) {
    return LEFT + (RIGHT - LEFT) * xAxis.fraction(value);
  }

  private double y(double value) {
    return BOTTOM - (BOTTOM - TOP) * yAxis.fraction(value);
  }

  private HtmlElement addLine(String style, double x1, double y1, double x2, double y2) {
    return add(HtmlElement.of("line." + style))
        .with("x1", x1)
        .with("y1", y1)
        .with("x2", x2)
        .with("y2", y2);
  }

  private HtmlElement text(String style, double x, double y, String text) {
    return add(HtmlElement.of("text." + style, text)).with("x", x).with("y", y);
  }

  private HtmlElement add(HtmlElement element) {
    svg.add(element);
    return element;
  }
}
