package org.tagmata.diagram.internal.paint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tagmata.diagram.internal.graph.Diagram;
import org.tagmata.diagram.internal.graph.Edge;
import org.tagmata.diagram.internal.graph.Xy;
import org.tagmata.diagram.internal.layout.Box;
import org.tagmata.diagram.internal.layout.Route;
import org.tagmata.diagram.internal.layout.Sheet;
import org.tagmata.diagram.internal.layout.Sizes;
import org.tagmata.diagram.internal.layout.Type;
import org.tagmata.dsl.internal.read.Diagnostic;
import org.tagmata.model.Joint;

/**
 * Draws a diagram on a {@link DrawingSurface}, in the same way for the screen and for files.
 */
public final class Painter {
  /**
   * In a diagram with up to this many wires, each wire also shows its weight as a number.
   */
  private static final int MOST_NUMBERS = 36;

  /**
   * The places to try for a wire's label, as fractions of the wire's length.
   */
  private static final double[] LABEL_SPOTS = {0.5, 0.65, 0.35, 0.78, 0.22, 0.58, 0.42};

  private final Surface surface;
  private final Sheet sheet;
  private final Diagram diagram;
  private final Scheme scheme;
  private final Marks marks;
  private final NodePainter nodes;
  private final double heaviest;

  /**
   * Creates a painter for one picture. At a small zoom it leaves out text that could not be read.
   */
  public Painter(Surface surface, Sheet sheet, Scheme scheme, Marks marks, double zoom) {
    this.surface = surface;
    this.sheet = sheet;
    this.scheme = scheme;
    this.marks = marks;
    diagram = sheet.diagram();
    nodes = new NodePainter(surface, sheet, scheme, marks, zoom);
    heaviest = heaviest(diagram);
  }

  /**
   * Returns the magnitude of the weight that gets the widest line, which is at least 2.
   */
  static double heaviest(Diagram diagram) {
    return diagram.edges().stream()
        .filter(edge -> !edge.isOff())
        .mapToDouble(edge -> Math.abs(edge.weight()))
        .reduce(2, Math::max);
  }

  /**
   * Returns the line width of a wire whose weight is a fraction of the largest.
   */
  static double width(double share) {
    return 0.6 + 2.8 * share;
  }

  /**
   * Returns the handle by which the start of a selected edge is dragged. The handle lies clear of the port.
   */
  public static Xy tail(Route route) {
    return route.points().stream()
        .filter(point -> point.distance(route.start()) >= 15)
        .findFirst()
        .filter(point -> point.distance(route.start()) < 26)
        .orElse(route.start().plus(17, 0));
  }

  /**
   * Draws the nodes and edges whose ids pass a test.
   */
  public void paint(Predicate<String> shown) {
    var boxes = diagram.nodes().stream().filter(node -> shown.test(node.id())).toList();
    var edges = diagram.edges().stream().filter(edge -> shown.test(edge.id())).toList();
    boxes.stream().filter(node -> !diagram.members(node.id()).isEmpty()).forEach(nodes::paint);
    boolean focused =
        diagram.edges().size() > MOST_NUMBERS && diagram.edges().stream().anyMatch(this::isChosen);
    edges.stream().filter(edge -> !isChosen(edge)).forEach(edge -> paint(edge, focused ? 0.35 : 1));
    edges.stream().filter(this::isChosen).forEach(edge -> paint(edge, 1));
    boxes.stream().filter(node -> diagram.members(node.id()).isEmpty()).forEach(nodes::paint);
    long wires = diagram.edges().stream().filter(edge -> edge.kind() == Edge.Kind.WIRE).count();
    var taken = new ArrayList<Box>();
    diagram.nodes().stream()
        .filter(node -> diagram.members(node.id()).isEmpty())
        .forEach(node -> taken.add(sheet.box(node.id()).grown(3)));
    for (var edge : edges) {
      boolean selected = marks.selected().contains(edge.id());
      if (edge.element() instanceof Joint joint) {
        label(edge, joint);
      } else if (nodes.isLegible()
          && (selected
              || (edge.kind() == Edge.Kind.WIRE
                  && (wires <= MOST_NUMBERS
                      || !edge.label().isEmpty()
                      || (marks.selected().size() == 1 && isChosen(edge)))))) {
        number(edge, taken);
      }
      if (selected && marks.handles() && edge.kind() != Edge.Kind.WEIGHT) {
        for (var end : List.of(tail(sheet.route(edge.id())), sheet.route(edge.id()).tip())) {
          surface.fill(Shapes.circle(end, 4.5), scheme.paper(), 1);
          surface.stroke(Shapes.circle(end, 4.5), scheme.accent(), 1, 2, false);
        }
      }
    }
  }

  /**
   * Returns whether an edge is selected, or starts or ends at a selected node.
   */
  private boolean isChosen(Edge edge) {
    var selected = marks.selected();
    return selected.contains(edge.id())
        || selected.contains(edge.from())
        || selected.contains(edge.to());
  }

  private void paint(Edge edge, double strength) {
    var route = sheet.route(edge.id());
    boolean weighted = edge.kind() == Edge.Kind.WIRE || edge.kind() == Edge.Kind.WEIGHT;
    boolean dead =
        edge.isOff()
            || marks.silenced().contains(edge.from())
            || marks.silenced().contains(diagram.carrier(edge.from()).id());
    double share = Math.min(1, Math.abs(edge.weight()) / heaviest);
    double width = dead ? 1 : weighted ? width(share) : edge.kind() == Edge.Kind.JOINT ? 1.6 : 1.2;
    int colour =
        diagram.problems(edge.id()).stream().anyMatch(Diagnostic::error)
            ? scheme.error()
            : dead || edge.weight() == 0
                ? scheme.grey(0.4)
                : weighted ? scheme.of(edge.weight()) : scheme.grey(0.62);
    boolean crowded = edge.kind() == Edge.Kind.WEIGHT || sheet.isDense();
    double opacity = strength * (isChosen(edge) ? 1 : crowded ? 0.22 + 0.55 * share : 0.88);
    if (marks.selected().contains(edge.id())) {
      surface.stroke(route.line(), scheme.accent(), 0.35, width + 7, false);
    }
    var value = marks.values().get(edge.from());
    if (value != null && !dead) {
      // The wire fades while its source is near 0, and glows while the signal is strong.
      double carried = Math.min(1, Math.abs(value));
      opacity *= 0.45 + 0.55 * carried;
      if (!crowded) {
        surface.stroke(route.line(), colour, 0.22 * carried * strength, width + 6 * carried, false);
      }
    }
    if (edge.element() instanceof Joint joint) {
      if (!joint.getMuscles().isEmpty()) {
        surface.stroke(route.line(), scheme.negative(), 0.3, joint.isMirrored() ? 12 : 8, false);
      }
      surface.stroke(route.line(), colour, 1, joint.isMirrored() ? 5 : width, joint.isTerminal());
      if (joint.isMirrored()) {
        surface.stroke(route.line(), scheme.paper(), 1, 2.2, false);
      }
      surface.fill(Shapes.head(route.tip(), 5), colour, 1);
      return;
    }
    surface.stroke(
        route.line(), colour, opacity, crowded ? width : Math.max(width, 0.7 / nodes.zoom()), dead);
    if (edge.kind() != Edge.Kind.WEIGHT) {
      surface.fill(Shapes.head(route.tip(), width), colour, Math.min(1, 1.3 * opacity));
    }
  }

  /**
   * Draws a wire's weight, and the copy that it reads, at the first free place along the wire.
   */
  private void number(Edge edge, List<Box> taken) {
    String weight =
        edge.weight() == 1 && !marks.selected().contains(edge.id())
            ? ""
            : Shapes.brief(edge.weight());
    String text =
        Stream.concat(Stream.of(weight), edge.label().stream())
                .filter(each -> !each.isEmpty())
                .collect(Collectors.joining(" × "))
            + (edge.isOff() ? " off" : "");
    var size = new Xy(Type.SMALL.width(text.strip()) + 6, 13);
    var route = sheet.route(edge.id());
    var spots = Arrays.stream(LABEL_SPOTS).mapToObj(share -> Box.around(route.along(share), size));
    var box =
        text.isEmpty()
            ? null
            : spots.filter(spot -> taken.stream().noneMatch(spot::meets)).findFirst().orElse(null);
    if (box != null) {
      taken.add(box);
      surface.fill(Shapes.rounded(box, 5), scheme.paper(), 0.92);
      surface.text(
          text.strip(),
          box.centre(),
          Surface.Align.MIDDLE,
          Type.SMALL,
          edge.isOff() ? scheme.grey(0.6) : scheme.of(edge.weight()));
    }
  }

  private void label(Edge edge, Joint joint) {
    var box = sheet.box(edge.id());
    boolean selected = marks.selected().contains(edge.id());
    surface.fill(Shapes.rounded(box, 4), scheme.paper(), 1);
    surface.stroke(
        Shapes.rounded(box, 4),
        selected ? scheme.accent() : scheme.grey(0.22),
        1,
        selected ? 2 : 1,
        false);
    for (int line = 0; nodes.isLegible() && line < edge.label().size(); line++) {
      int colour =
          line == 0
              ? scheme.ink()
              : line >= edge.label().size() - joint.getMuscles().size()
                  ? scheme.negative()
                  : scheme.grey(0.7);
      surface.text(
          edge.label().get(line),
          new Xy(box.centre().x(), box.y() + 4 + (line + 0.5) * Sizes.LINE),
          Surface.Align.MIDDLE,
          line == 0 ? Type.TITLE : Type.SMALL,
          colour);
    }
    nodes.badge(edge.id());
  }
}
