package org.tagmata.diagram.layout;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tagmata.diagram.graph.Diagram;
import org.tagmata.diagram.graph.DiagramEdge;
import org.tagmata.diagram.graph.DiagramNode;
import org.tagmata.diagram.graph.DiagramPoint;

/**
 * A diagram with a box for each node and a route for each edge, ready to be painted and hit-tested.
 * It is immutable, and cheap enough to make again for each frame of a drag.
 */
public final class DiagramGeometry {
  public static final DiagramGeometry EMPTY = of(Diagram.EMPTY, AutoLayout.NONE);

  /**
   * The gap between parallel joints, and between an edge and a node that it goes around, in pixels.
   */
  private static final double GAP = 18;

  private final Diagram diagram;
  private final AutoLayout layout;
  private final DiagramMetrics metrics;
  private final Map<String, DiagramBox> boxes = new HashMap<>();
  private final Map<String, EdgeRoute> routes = new HashMap<>();

  /** For each edge, how far below the middle of its port it arrives. A negative offset is above. */
  private final Map<String, Double> arrivalOffsets;

  private final boolean dense;

  private DiagramGeometry(
      Diagram diagram,
      AutoLayout layout,
      DiagramMetrics metrics,
      Map<String, DiagramPoint> moved,
      @Nullable Map<String, Double> arrivalOffsets) {
    this.diagram = diagram;
    this.layout = layout;
    this.metrics = metrics;
    dense =
        diagram.edges().stream().filter(edge -> edge.kind() != DiagramEdge.Kind.WEIGHT).count()
            > ElkLayeredLayout.MAX_ROUTED_EDGES;
    for (var node : diagram.nodes()) {
      var corner =
          node.kind() == DiagramNode.Kind.CELL
              ? box(diagram.topNode(node.id()).id()).corner().plus(metrics.cellOffset(node))
              : moved.getOrDefault(
                  node.id(),
                  node.position() == null
                      ? layout.corners().getOrDefault(node.id(), DiagramPoint.ZERO)
                      : node.position());
      boxes.put(node.id(), DiagramBox.at(corner, metrics.sizeOf(node)));
    }
    diagram.nodes().stream()
        .filter(node -> node.kind() == DiagramNode.Kind.BRAIN)
        .forEach(this::encloseMembers);
    this.arrivalOffsets = arrivalOffsets == null ? spreadArrowheads() : arrivalOffsets;
    diagram.edges().forEach(edge -> routes.put(edge.id(), routeEdge(edge)));
  }

  /**
   * Puts each node at the position that the script gives it, or else where the automatic layout put
   * it.
   */
  public static DiagramGeometry of(Diagram diagram, AutoLayout layout) {
    return new DiagramGeometry(diagram, layout, new DiagramMetrics(diagram), Map.of(), null);
  }

  /** Returns this geometry with the top left corners of some nodes moved, as during a drag. */
  public DiagramGeometry withMovedNodes(Map<String, DiagramPoint> corners) {
    return new DiagramGeometry(diagram, layout, metrics, corners, arrivalOffsets);
  }

  public Diagram diagram() {
    return diagram;
  }

  public AutoLayout layout() {
    return layout;
  }

  /** Returns whether the diagram has too many edges to route each of them around the nodes. */
  public boolean isDense() {
    return dense;
  }

  /**
   * Returns the box of a node. For an edge, returns the box of its label, or else the bounds of its
   * route.
   */
  public DiagramBox box(String id) {
    var box = boxes.get(id);
    if (box != null) {
      return box;
    }
    var route = route(id);
    return route.label() == null
        ? route.bounds()
        : DiagramBox.around(route.label(), DiagramMetrics.sizeOf(diagram.edge(id).orElseThrow()));
  }

  public EdgeRoute route(String id) {
    return Objects.requireNonNull(routes.get(id), id);
  }

  public DiagramPoint input(String id, int port) {
    return box(id).corner().plus(metrics.input(diagram.get(id), port));
  }

  public DiagramPoint output(String id) {
    return box(id).corner().plus(metrics.output(diagram.get(id)));
  }

  /** Returns the box of the button that folds and unfolds a group. */
  public DiagramBox foldButton(String id) {
    var box = box(id);
    return DiagramBox.around(
        new DiagramPoint(
            box.x() + 18,
            box.y()
                + (diagram.members(id).isEmpty() ? box.height() : DiagramMetrics.HEADER_HEIGHT)
                    / 2),
        new DiagramPoint(18, 18));
  }

  /** Returns the box around all nodes, edges and labels. */
  public DiagramBox bounds() {
    var labels =
        diagram.edges().stream()
            .filter(edge -> edge.kind() == DiagramEdge.Kind.JOINT)
            .map(edge -> box(edge.id()));
    return Stream.of(
            boxes.values().stream().map(box -> box.expanded(8)),
            routes.values().stream().map(EdgeRoute::bounds),
            labels)
        .flatMap(each -> each)
        .reduce(DiagramBox::union)
        .orElse(new DiagramBox(0, 0, 0, 0));
  }

  /**
   * Returns the id of the item at a point. A node or a joint's label comes first, then the nearest
   * edge within the tolerance, and last an unfolded group.
   */
  public Optional<String> itemAt(DiagramPoint point, double tolerance) {
    var under =
        diagram.nodes().stream()
            .filter(node -> box(node.id()).contains(point))
            .map(DiagramNode::id)
            .reduce((below, above) -> above);
    return under
        .filter(id -> diagram.members(id).isEmpty())
        .or(
            () ->
                diagram.edges().stream()
                    .filter(
                        edge ->
                            edge.kind() == DiagramEdge.Kind.JOINT && box(edge.id()).contains(point))
                    .map(DiagramEdge::id)
                    .findFirst())
        .or(
            () ->
                diagram.edges().stream()
                    .map(DiagramEdge::id)
                    .filter(id -> route(id).bounds().contains(point))
                    .map(id -> Map.entry(id, route(id).distance(point)))
                    .filter(near -> near.getValue() <= tolerance)
                    .min(Map.Entry.comparingByValue())
                    .map(Map.Entry::getKey))
        .or(() -> under);
  }

  /**
   * Returns the top left corners of the nodes that move when some items are dragged: the items
   * themselves or, for an unfolded brain, its members.
   */
  public Map<String, DiagramPoint> corners(Collection<String> ids) {
    var corners = new LinkedHashMap<String, DiagramPoint>();
    for (var node : diagram.nodes()) {
      if (ids.contains(node.id()) || (node.parent() != null && ids.contains(node.parent()))) {
        var topNode = diagram.topNode(node.id());
        if (AutoLayout.hasOwnPosition(topNode, diagram)) {
          corners.put(topNode.id(), box(topNode.id()).corner());
        }
      }
    }
    return corners;
  }

  /**
   * Returns the ids of all items that must be redrawn when some nodes move: the nodes, their cells,
   * their groups and their edges.
   */
  public Set<String> affectedByMoving(Set<String> nodes) {
    var ids = new HashSet<String>();
    var groups = new HashSet<String>();
    nodes.forEach(id -> groups.add(diagram.get(id).parent()));
    // A group's frame is painted under its members and their edges, so these are redrawn with it.
    diagram.nodes().stream()
        .filter(
            node ->
                nodes.contains(node.id())
                    || groups.contains(node.id())
                    || ids.contains(node.parent()))
        .forEach(node -> ids.add(node.id()));
    diagram.edges().stream()
        .filter(edge -> ids.contains(edge.from()) || ids.contains(edge.to()))
        .map(DiagramEdge::id)
        .toList()
        .forEach(ids::add);
    return ids;
  }

  private void encloseMembers(DiagramNode brain) {
    diagram.members(brain.id()).stream()
        .map(
            member -> {
              var box = box(member.id());
              double rise = metrics.loopHeight(member.id(), null);
              return new DiagramBox(
                  box.x() - (rise > 0 ? 8 : 0),
                  box.y() - rise,
                  box.width() + (rise > 0 ? 16 : 0),
                  box.height() + rise);
            })
        .reduce(DiagramBox::union)
        .map(box -> box.expanded(DiagramMetrics.PADDING))
        .ifPresent(
            box -> {
              double top = DiagramMetrics.HEADER_HEIGHT + 8 - DiagramMetrics.PADDING;
              boxes.put(
                  brain.id(),
                  new DiagramBox(
                      box.x(),
                      box.y() - top,
                      Math.max(box.width(), metrics.sizeOf(brain).x()),
                      box.height() + top));
            });
  }

  /**
   * Spreads out the arrowheads at each input, ordered by where their edges come from so that none
   * cross. Returns each edge's offset.
   */
  private Map<String, Double> spreadArrowheads() {
    var offsets = new HashMap<String, Double>();
    diagram.edges().stream()
        .filter(edge -> edge.kind() != DiagramEdge.Kind.WEIGHT)
        .collect(Collectors.groupingBy(edge -> List.of(edge.to(), edge.port())))
        .values()
        .forEach(
            edges -> {
              var sorted =
                  edges.stream()
                      .sorted(
                          Comparator.comparingDouble(
                              edge ->
                                  runs(edge).stream()
                                      .mapToDouble(AutoLayout.HorizontalRun::y)
                                      .filter(Double::isFinite)
                                      .reduce((before, later) -> later)
                                      .orElse(output(edge.from()).y())))
                      .toList();
              double pitch = metrics.arrowPitch(diagram.get(edges.get(0).to()), edges.size());
              for (int index = 0; index < sorted.size(); index++) {
                offsets.put(sorted.get(index).id(), pitch * (index - (sorted.size() - 1) / 2.0));
              }
            });
    return offsets;
  }

  private EdgeRoute routeEdge(DiagramEdge edge) {
    var start = output(edge.from());
    var tip = input(edge.to(), edge.port());
    if (edge.kind() == DiagramEdge.Kind.WEIGHT) {
      return EdgeRoute.straight(box(edge.from()).centre(), box(edge.to()).centre());
    }
    /**
     * Returns the horizontal runs of an edge: those of the automatic layout if its nodes have not
     * moved, and else a simple route of its own.
     */
    var runs = runs(edge);
    var label =
        edge.kind() != DiagramEdge.Kind.JOINT
            ? null
            : usesAutoRoute(edge)
                ? layout.labels().get(AutoLayout.edgeKey(edge))
                : new DiagramPoint((runs.get(0).from() + runs.get(0).to()) / 2, runs.get(0).y());
    return EdgeRoute.through(
        start, runs, tip.plus(0, arrivalOffsets.getOrDefault(edge.id(), 0.0)), label);
  }

  private boolean usesAutoRoute(DiagramEdge edge) {
    // Parallel joints must all be routed in the same way, or their labels would cover each other.
    var parallel =
        edge.kind() != DiagramEdge.Kind.JOINT
            ? Stream.of(edge)
            : diagram.edges().stream()
                .filter(other -> other.from().equals(edge.from()) && other.to().equals(edge.to()));
    return parallel.map(AutoLayout::edgeKey).allMatch(layout.runs()::containsKey)
        && Stream.of(edge.from(), edge.to())
            .map(id -> diagram.topNode(id).id())
            .allMatch(id -> box(id).corner().equals(layout.corners().get(id)));
  }

  private List<AutoLayout.HorizontalRun> runs(DiagramEdge edge) {
    if (usesAutoRoute(edge)) {
      return layout.runs().getOrDefault(AutoLayout.edgeKey(edge), List.of());
    }
    var from = box(diagram.topNode(edge.from()).id());
    var to = box(diagram.topNode(edge.to()).id());
    var label = DiagramMetrics.sizeOf(edge);
    if (edge.from().equals(edge.to())) {
      double overhang = Math.max(0, label.x() - from.width()) / 2;
      return List.of(
          new AutoLayout.HorizontalRun(
              from.right() + overhang,
              from.x() - overhang,
              from.y() - metrics.loopHeight(edge.from(), edge)));
    }
    double labelsAbove = 0;
    double labelsHeight = 0;
    if (edge.kind() == DiagramEdge.Kind.JOINT) {
      for (var other : diagram.edges()) {
        labelsAbove = other == edge ? labelsHeight : labelsAbove;
        labelsHeight +=
            other.from().equals(edge.from()) && other.to().equals(edge.to())
                ? DiagramMetrics.sizeOf(other).y() + GAP / 2
                : 0;
      }
    }
    double shift =
        edge.kind() == DiagramEdge.Kind.JOINT ? labelsAbove + label.y() / 2 + GAP / 4 : 0;
    if (to.x() >= from.right() + EdgeRoute.ARROWHEAD_LENGTH + label.x()
        || (dense && label.x() == 0)) {
      double middle = (from.right() + to.x()) / 2;
      return label.x() == 0
          ? List.of()
          : List.of(
              new AutoLayout.HorizontalRun(
                  middle - label.x() / 2,
                  middle + label.x() / 2,
                  (from.centre().y() + to.centre().y() - labelsHeight) / 2 + shift));
    }
    // The edge leads backward. It passes between the two nodes if there is room, and else below
    // both.
    double top = Math.min(from.bottom(), to.bottom());
    double room = Math.max(from.y(), to.y()) - top;
    double y =
        room >= labelsHeight + GAP
            ? top + (room - labelsHeight) / 2 + shift
            : Math.max(from.bottom(), to.bottom()) + GAP + shift + 6 * edge.port();
    double middle = (from.right() + to.x()) / 2;
    double half = Math.max(label.x(), Math.max(1, from.right() - to.x())) / 2;
    return List.of(new AutoLayout.HorizontalRun(middle + half, middle - half, y));
  }
}
