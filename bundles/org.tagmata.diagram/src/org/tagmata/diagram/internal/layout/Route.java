package org.tagmata.diagram.internal.layout;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tagmata.diagram.internal.graph.Xy;

/**
 * The drawn path of an edge. Unless the path is straight, it leaves and arrives heading right.
 * @param line the path, which ends where the arrowhead starts
 * @param tip the point of the arrowhead
 * @param label the centre of a joint's label, or null for a wire
 */
public record Route(Path2D line, Xy start, Xy tip, Box bounds, @Nullable Xy label) {
  /**
   * The length of an arrowhead, in pixels.
   */
  public static final double HEAD = 8;

  static Route straight(Xy start, Xy tip) {
    var line = new Path2D.Double();
    line.moveTo(start.x(), start.y());
    line.lineTo(tip.x(), tip.y());
    return new Route(line, start, tip, Box.between(start, tip).grown(HEAD), null);
  }

  /**
   * Returns a smooth route that follows some horizontal runs and joins them with cubic Bézier curves.
   */
  public static Route through(Xy start, List<Arrangement.Lane> lanes, Xy tip, @Nullable Xy label) {
    var line = new Path2D.Double();
    line.moveTo(start.x(), start.y());
    double heading = 1;
    for (var lane : lanes) {
      double y =
          Double.isNaN(lane.y()) ? start.y() : Double.isInfinite(lane.y()) ? tip.y() : lane.y();
      double next = lane.to() < lane.from() ? -1 : 1;
      curve(line, heading, new Xy(lane.from(), y), next);
      line.lineTo(lane.to(), y);
      heading = next;
    }
    curve(line, heading, tip.plus(-HEAD, 0), 1);
    var box = line.getBounds2D();
    return new Route(
        line,
        start,
        tip,
        new Box(box.getX(), box.getY(), box.getWidth(), box.getHeight()).grown(HEAD),
        label);
  }

  /**
   * Returns the route as a polyline that ends at the tip.
   */
  public List<Xy> points() {
    var points = new ArrayList<Xy>();
    var point = new double[6];
    for (var pieces = line.getPathIterator(null, 0.5); !pieces.isDone(); pieces.next()) {
      pieces.currentSegment(point);
      points.add(new Xy(point[0], point[1]));
    }
    points.add(tip);
    return points;
  }

  /**
   * Returns the point at a fraction of the route's length.
   */
  public Xy along(double share) {
    var points = points();
    double left =
        share
            * IntStream.range(1, points.size())
                .mapToDouble(index -> points.get(index).distance(points.get(index - 1)))
                .sum();
    for (int index = 1; index < points.size(); index++) {
      var from = points.get(index - 1);
      double length = from.distance(points.get(index));
      if (left < length) {
        var step = points.get(index).minus(from);
        return from.plus(step.x() * left / length, step.y() * left / length);
      }
      left -= length;
    }
    return tip;
  }

  double distance(Xy point) {
    var points = points();
    return IntStream.range(1, points.size())
        .mapToDouble(
            index ->
                Line2D.ptSegDist(
                    points.get(index - 1).x(),
                    points.get(index - 1).y(),
                    points.get(index).x(),
                    points.get(index).y(),
                    point.x(),
                    point.y()))
        .min()
        .orElse(Double.POSITIVE_INFINITY);
  }

  /**
   * Appends a curve to a point. The two headings are 1 for rightward and -1 for leftward; if they differ, the curve is a U-turn.
   */
  private static void curve(Path2D line, double heading, Xy to, double arriving) {
    var from = line.getCurrentPoint();
    double ahead = (to.x() - from.getX()) * heading;
    double rise = Math.abs(to.y() - from.getY());
    if (heading == arriving) {
      double handle =
          ahead > 0
              ? Math.max(ahead / 2, Math.min(24, rise / 3))
              : Math.min(140, rise / 3 - ahead / 3);
      line.curveTo(
          from.getX() + heading * handle,
          from.getY(),
          to.x() - heading * handle,
          to.y(),
          to.x(),
          to.y());
    } else {
      double turn =
          (ahead > 0 ? to.x() : from.getX()) + heading * Math.max(16, Math.min(56, 0.6 * rise));
      line.curveTo(turn, from.getY(), turn, to.y(), to.x(), to.y());
    }
  }
}
