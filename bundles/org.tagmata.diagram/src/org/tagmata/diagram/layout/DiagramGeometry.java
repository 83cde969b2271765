package org.tagmata.diagram.layout;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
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
    var router = new EdgeRouter(this, metrics);
    this.arrivalOffsets = arrivalOffsets == null ? router.spreadArrowheads() : arrivalOffsets;
    for (var edge : diagram.edges()) {
      routes.put(edge.id(), router.route(edge, this.arrivalOffsets.getOrDefault(edge.id(), 0.0)));
    }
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

  /** Returns the diagram that this geometry places. */
  public Diagram diagram() {
    return diagram;
  }

  /** Returns the automatic layout that this geometry started from. */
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

  /** Returns the route of the edge with an id, which must exist. */
  public EdgeRoute route(String id) {
    return Objects.requireNonNull(routes.get(id), id);
  }

  /** Returns the point at which edges arrive at one input of a node. */
  public DiagramPoint input(String id, int port) {
    return box(id).corner().plus(metrics.input(diagram.get(id), port));
  }

  /** Returns the point at which edges leave a node. */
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
                + (diagram.isUnfoldedGroup(id) ? DiagramMetrics.HEADER_HEIGHT : box.height()) / 2),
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
        .filter(id -> !diagram.isUnfoldedGroup(id))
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

  /** Returns a top left corner at which a new node has room, searching up and down from a point. */
  public DiagramPoint freeCornerNear(DiagramPoint centre) {
    var size = new DiagramPoint(170, 50);
    var occupied =
        diagram.nodes().stream()
            .filter(node -> node.kind() != DiagramNode.Kind.BRAIN)
            .map(node -> box(node.id()).expanded(8))
            .toList();
    return IntStream.iterate(0, step -> step + 1)
        .mapToObj(
            step ->
                DiagramBox.around(
                    centre.plus(step % 2 * -60, (step % 4 < 2 ? 5 : -5) * step), size))
        .filter(box -> occupied.stream().noneMatch(box::intersects))
        .findFirst()
        .orElseThrow()
        .corner();
  }

  /** Sizes the box of an unfolded brain to hold its title, its members and their self-loops. */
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
}
