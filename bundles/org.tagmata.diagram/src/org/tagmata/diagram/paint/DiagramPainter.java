package org.tagmata.diagram.paint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tagmata.diagram.graph.Diagram;
import org.tagmata.diagram.graph.DiagramEdge;
import org.tagmata.diagram.graph.DiagramPoint;
import org.tagmata.diagram.layout.DiagramBox;
import org.tagmata.diagram.layout.DiagramFont;
import org.tagmata.diagram.layout.DiagramGeometry;
import org.tagmata.diagram.layout.DiagramMetrics;
import org.tagmata.diagram.layout.DiagramText;
import org.tagmata.diagram.layout.EdgeRoute;
import org.tagmata.dsl.load.SourceDiagnostic;
import org.tagmata.model.Joint;

/** Draws a diagram on a {@link DrawingSurface}, in the same way for the screen and for files. */
public final class DiagramPainter {
  /** With more edges than this, those of the selection stand out and the others fade. */
  private static final int MAX_UNFADED_EDGES = 36;

  /** The places to try for a wire's label, as fractions of the wire's length. */
  private static final double[] LABEL_FRACTIONS = {0.5, 0.65, 0.35, 0.78, 0.22, 0.58, 0.42};

  private final DrawingSurface surface;
  private final DiagramGeometry geometry;
  private final Diagram diagram;
  private final DiagramColours colours;
  private final DiagramHighlights highlights;
  private final NodePainter nodePainter;
  private final double maxWeight;

  /**
   * Creates a painter for one picture. At a small zoom it leaves out text that could not be read.
   */
  public DiagramPainter(
      DrawingSurface surface,
      DiagramGeometry geometry,
      DiagramColours colours,
      DiagramHighlights highlights,
      double zoom) {
    this.surface = surface;
    this.geometry = geometry;
    this.colours = colours;
    this.highlights = highlights;
    diagram = geometry.diagram();
    nodePainter = new NodePainter(surface, geometry, colours, highlights, zoom);
    maxWeight = maxWeight(diagram);
  }

  /**
   * Returns the magnitude of the weight that gets the widest line. It is at least 2, so that a
   * plain wire is not the widest, except in a brain whose only weights are those of networks.
   */
  static double maxWeight(Diagram diagram) {
    boolean hasWires =
        diagram.edges().stream().anyMatch(edge -> edge.kind() == DiagramEdge.Kind.WIRE);
    double largest =
        diagram.edges().stream()
            .filter(edge -> edge.isWeighted() && !edge.isOff())
            .mapToDouble(edge -> Math.abs(edge.weight()))
            .reduce(0, Math::max);
    return hasWires || largest == 0 ? Math.max(2, largest) : Math.max(0.1, largest);
  }

  /** Returns the line width of a wire whose weight is a fraction of the largest. */
  static double wireWidth(double fraction) {
    return 0.6 + 2.8 * fraction;
  }

  /**
   * Returns the handle by which the start of a selected edge is dragged. The handle lies clear of
   * the port.
   */
  public static DiagramPoint tailHandle(EdgeRoute route) {
    return route.points().stream()
        .filter(point -> point.distance(route.start()) >= 15)
        .findFirst()
        .filter(point -> point.distance(route.start()) < 26)
        .orElse(route.start().plus(17, 0));
  }

  /** Draws the nodes and edges whose ids pass a test. */
  public void paint(Predicate<String> shown) {
    var shownNodes = diagram.nodes().stream().filter(node -> shown.test(node.id())).toList();
    var edges = diagram.edges().stream().filter(edge -> shown.test(edge.id())).toList();
    shownNodes.stream()
        .filter(node -> diagram.isUnfoldedGroup(node.id()))
        .forEach(nodePainter::paint);
    boolean focused =
        diagram.edges().size() > MAX_UNFADED_EDGES
            && diagram.edges().stream().anyMatch(this::touchesSelection);
    edges.stream()
        .filter(edge -> !touchesSelection(edge))
        .forEach(edge -> paint(edge, focused ? 0.35 : 1));
    edges.stream().filter(this::touchesSelection).forEach(edge -> paint(edge, 1));
    shownNodes.stream()
        .filter(node -> !diagram.isUnfoldedGroup(node.id()))
        .forEach(nodePainter::paint);
    boolean showsWeights = DiagramMetrics.showsWeights(diagram) && nodePainter.showsDetail();
    var occupied = new ArrayList<DiagramBox>();
    diagram.nodes().stream()
        .filter(node -> !diagram.isUnfoldedGroup(node.id()))
        .forEach(node -> occupied.add(geometry.box(node.id()).expanded(3)));
    for (var edge : edges) {
      boolean selected = highlights.selected().contains(edge.id());
      if (edge.element() instanceof Joint joint) {
        paintJointLabel(edge, joint);
      } else if (nodePainter.isLegible()
          && (selected
              || edge.kind() == DiagramEdge.Kind.BUNDLE
              || (edge.kind() == DiagramEdge.Kind.WIRE
                  && (showsWeights
                      || (!edge.label().isEmpty() && nodePainter.showsDetail())
                      || (highlights.selected().size() == 1 && touchesSelection(edge)))))) {
        paintWireLabel(edge, occupied);
      }
      if (selected && highlights.handles() && edge.isReconnectable()) {
        for (var end :
            List.of(tailHandle(geometry.route(edge.id())), geometry.route(edge.id()).tip())) {
          surface.fill(DiagramShapes.circle(end, 4.5), colours.background(), 1);
          surface.stroke(DiagramShapes.circle(end, 4.5), colours.accent(), 1, 2, false);
        }
      }
    }
  }

  /** Returns whether an edge is selected, or starts or ends at a selected node. */
  private boolean touchesSelection(DiagramEdge edge) {
    var selected = highlights.selected();
    return selected.contains(edge.id())
        || selected.contains(edge.from())
        || selected.contains(edge.to());
  }

  private void paint(DiagramEdge edge, double strength) {
    var route = geometry.route(edge.id());
    boolean weighted = edge.isWeighted();
    boolean inactive =
        edge.isOff()
            || highlights.silenced().contains(edge.from())
            || highlights.silenced().contains(diagram.topNode(edge.from()).id());
    double fraction = Math.min(1, Math.abs(edge.weight()) / maxWeight);
    double width =
        inactive
            ? 1
            : weighted ? wireWidth(fraction) : edge.kind() == DiagramEdge.Kind.JOINT ? 1.6 : 1.2;
    int colour =
        diagram.problems(edge.id()).stream().anyMatch(SourceDiagnostic::error)
            ? colours.error()
            : inactive || edge.weight() == 0
                ? colours.grey(0.4)
                : weighted ? colours.forSign(edge.weight()) : colours.grey(0.62);
    boolean crowded = edge.kind() == DiagramEdge.Kind.WEIGHT || geometry.isDense();
    double opacity =
        strength * (touchesSelection(edge) ? 1 : crowded ? 0.22 + 0.55 * fraction : 0.88);
    if (highlights.selected().contains(edge.id())) {
      surface.stroke(route.line(), colours.accent(), 0.35, width + 7, false);
    }
    var value = highlights.values().get(edge.from());
    if (value != null && !inactive) {
      // The wire fades while its source is near 0, and glows while the signal is strong.
      double carried = Math.min(1, Math.abs(value));
      opacity *= 0.45 + 0.55 * carried;
      if (!crowded) {
        surface.stroke(route.line(), colour, 0.22 * carried * strength, width + 6 * carried, false);
      }
    }
    if (edge.element() instanceof Joint joint) {
      if (!joint.getMuscles().isEmpty()) {
        surface.stroke(route.line(), colours.negative(), 0.3, joint.isMirrored() ? 12 : 8, false);
      }
      surface.stroke(route.line(), colour, 1, joint.isMirrored() ? 5 : width, joint.isTerminal());
      if (joint.isMirrored()) {
        surface.stroke(route.line(), colours.background(), 1, 2.2, false);
      }
      surface.fill(DiagramShapes.arrowhead(route.tip(), 5), colour, 1);
      return;
    }
    surface.stroke(
        route.line(),
        colour,
        opacity,
        crowded ? width : Math.max(width, 0.7 / nodePainter.zoom()),
        inactive);
    if (edge.kind() != DiagramEdge.Kind.WEIGHT) {
      surface.fill(DiagramShapes.arrowhead(route.tip(), width), colour, Math.min(1, 1.3 * opacity));
    }
  }

  /**
   * Draws a wire's weight, and the copy that it reads, at the first free place: before its
   * arrowhead if it arrives level, or else along the wire.
   */
  private void paintWireLabel(DiagramEdge edge, List<DiagramBox> occupied) {
    String text =
        DiagramText.wireLabel(
            edge,
            edge.weight() != 1
                || highlights.selected().contains(edge.id())
                || arrivesWithOthers(edge));
    var size = new DiagramPoint(DiagramFont.SMALL.width(text) + 6, 13);
    var route = geometry.route(edge.id());
    var beforeArrowhead =
        DiagramBox.around(
            route.tip().plus(-EdgeRoute.ARROWHEAD_LENGTH - 1 - size.x() / 2, 0), size);
    var spots =
        Stream.concat(
            Stream.of(beforeArrowhead)
                .filter(
                    spot ->
                        route.distance(new DiagramPoint(spot.x(), route.tip().y())) < 0.2
                            && arrivesWithOthers(edge)),
            Arrays.stream(LABEL_FRACTIONS)
                .mapToObj(fraction -> DiagramBox.around(route.pointAt(fraction), size)));
    var box =
        text.isEmpty()
            ? null
            : spots
                .filter(spot -> occupied.stream().noneMatch(spot::intersects))
                .findFirst()
                .orElse(null);
    if (box != null) {
      occupied.add(box);
      surface.fill(DiagramShapes.rounded(box, 5), colours.background(), 0.92);
      surface.text(
          text,
          box.centre(),
          DrawingSurface.Align.MIDDLE,
          DiagramFont.SMALL,
          edge.isOff() || !edge.isWeighted() ? colours.grey(0.6) : colours.forSign(edge.weight()));
    }
  }

  private boolean arrivesWithOthers(DiagramEdge edge) {
    return diagram.edges().stream()
        .anyMatch(other -> other != edge && other.to().equals(edge.to()));
  }

  private void paintJointLabel(DiagramEdge edge, Joint joint) {
    var box = geometry.box(edge.id());
    boolean selected = highlights.selected().contains(edge.id());
    surface.fill(DiagramShapes.rounded(box, 4), colours.background(), 1);
    surface.stroke(
        DiagramShapes.rounded(box, 4),
        selected ? colours.accent() : colours.grey(0.22),
        1,
        selected ? 2 : 1,
        false);
    for (int line = 0; nodePainter.isLegible() && line < edge.label().size(); line++) {
      int colour =
          line == 0
              ? colours.foreground()
              : line >= edge.label().size() - joint.getMuscles().size()
                  ? colours.negative()
                  : colours.grey(0.7);
      surface.text(
          edge.label().get(line),
          new DiagramPoint(
              box.centre().x(), box.y() + 4 + (line + 0.5) * DiagramMetrics.LINE_HEIGHT),
          DrawingSurface.Align.MIDDLE,
          line == 0 ? DiagramFont.TITLE : DiagramFont.SMALL,
          colour);
    }
    if (!nodePainter.isLegible()) {
      nodePainter.paintNameAlone(edge.label().get(0), box, colours.foreground());
    }
    nodePainter.paintProblemBadge(edge.id());
  }
}
