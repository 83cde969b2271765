package org.tagmata.diagram.internal.layout;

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
import org.tagmata.diagram.internal.graph.Diagram;
import org.tagmata.diagram.internal.graph.Edge;
import org.tagmata.diagram.internal.graph.Node;
import org.tagmata.diagram.internal.graph.Xy;

/**
 * A diagram with a box for each node and a route for each edge, ready to be painted and hit-tested. It is immutable, and cheap enough to make again for each frame of a drag.
 */
public final class Sheet {
  public static final Sheet EMPTY = of(Diagram.EMPTY, Arrangement.NONE);

  /**
   * The gap between parallel joints, and between an edge and a node that it goes around, in pixels.
   */
  private static final double GAP = 18;

  private final Diagram diagram;
  private final Arrangement arrangement;
  private final Sizes sizes;
  private final Map<String, Box> boxes = new HashMap<>();
  private final Map<String, Route> routes = new HashMap<>();

  /**
   * For each edge, how far below the middle of its port it arrives. A negative offset is above.
   */
  private final Map<String, Double> arrivals;

  private final boolean dense;

  private Sheet(
      Diagram diagram,
      Arrangement arrangement,
      Sizes sizes,
      Map<String, Xy> moved,
      @Nullable Map<String, Double> arrivals) {
    this.diagram = diagram;
    this.arrangement = arrangement;
    this.sizes = sizes;
    dense =
        diagram.edges().stream().filter(edge -> edge.kind() != Edge.Kind.WEIGHT).count()
            > Elk.MOST_EDGES;
    for (var node : diagram.nodes()) {
      var corner =
          node.kind() == Node.Kind.CELL
              ? box(diagram.carrier(node.id()).id()).corner().plus(sizes.offset(node))
              : moved.getOrDefault(
                  node.id(),
                  node.place() == null
                      ? arrangement.corners().getOrDefault(node.id(), Xy.ZERO)
                      : node.place());
      boxes.put(node.id(), Box.at(corner, sizes.of(node)));
    }
    diagram.nodes().stream().filter(node -> node.kind() == Node.Kind.BRAIN).forEach(this::enclose);
    this.arrivals = arrivals == null ? spread() : arrivals;
    diagram.edges().forEach(edge -> routes.put(edge.id(), plan(edge)));
  }

  /**
   * Puts each node at the position that the script gives it, or else where the automatic layout put it.
   */
  public static Sheet of(Diagram diagram, Arrangement arrangement) {
    return new Sheet(diagram, arrangement, new Sizes(diagram), Map.of(), null);
  }

  /**
   * Returns this geometry with the top left corners of some nodes moved, as during a drag.
   */
  public Sheet moving(Map<String, Xy> corners) {
    return new Sheet(diagram, arrangement, sizes, corners, arrivals);
  }

  public Diagram diagram() {
    return diagram;
  }

  public Arrangement arrangement() {
    return arrangement;
  }

  /**
   * Returns whether the diagram has too many edges to route each of them around the nodes.
   */
  public boolean isDense() {
    return dense;
  }

  /**
   * Returns the box of a node. For an edge, returns the box of its label, or else the bounds of its route.
   */
  public Box box(String id) {
    var box = boxes.get(id);
    if (box != null) {
      return box;
    }
    var route = route(id);
    return route.label() == null
        ? route.bounds()
        : Box.around(route.label(), Sizes.of(diagram.edge(id).orElseThrow()));
  }

  public Route route(String id) {
    return Objects.requireNonNull(routes.get(id), id);
  }

  public Xy input(String id, int port) {
    return box(id).corner().plus(sizes.input(diagram.get(id), port));
  }

  public Xy output(String id) {
    return box(id).corner().plus(sizes.output(diagram.get(id)));
  }

  /**
   * Returns the box of the button that folds and unfolds a group.
   */
  public Box toggle(String id) {
    var box = box(id);
    return Box.around(
        new Xy(
            box.x() + 18,
            box.y() + (diagram.members(id).isEmpty() ? box.height() : Sizes.HEADER) / 2),
        new Xy(18, 18));
  }

  /**
   * Returns the box around all nodes, edges and labels.
   */
  public Box bounds() {
    var labels =
        diagram.edges().stream()
            .filter(edge -> edge.kind() == Edge.Kind.JOINT)
            .map(edge -> box(edge.id()));
    return Stream.of(
            boxes.values().stream().map(box -> box.grown(8)),
            routes.values().stream().map(Route::bounds),
            labels)
        .flatMap(each -> each)
        .reduce(Box::union)
        .orElse(new Box(0, 0, 0, 0));
  }

  /**
   * Returns the id of the item at a point. A node or a joint's label comes first, then the nearest edge within the tolerance, and last an unfolded group.
   */
  public Optional<String> at(Xy point, double reach) {
    var under =
        diagram.nodes().stream()
            .filter(node -> box(node.id()).holds(point))
            .map(Node::id)
            .reduce((below, above) -> above);
    return under
        .filter(id -> diagram.members(id).isEmpty())
        .or(
            () ->
                diagram.edges().stream()
                    .filter(edge -> edge.kind() == Edge.Kind.JOINT && box(edge.id()).holds(point))
                    .map(Edge::id)
                    .findFirst())
        .or(
            () ->
                diagram.edges().stream()
                    .map(Edge::id)
                    .filter(id -> route(id).bounds().holds(point))
                    .map(id -> Map.entry(id, route(id).distance(point)))
                    .filter(near -> near.getValue() <= reach)
                    .min(Map.Entry.comparingByValue())
                    .map(Map.Entry::getKey))
        .or(() -> under);
  }

  /**
   * Returns the top left corners of the nodes that move when some items are dragged: the items themselves or, for an unfolded brain, its members.
   */
  public Map<String, Xy> corners(Collection<String> ids) {
    var corners = new LinkedHashMap<String, Xy>();
    for (var node : diagram.nodes()) {
      if (ids.contains(node.id()) || (node.parent() != null && ids.contains(node.parent()))) {
        var carrier = diagram.carrier(node.id());
        if (Arrangement.hasCorner(carrier, diagram)) {
          corners.put(carrier.id(), box(carrier.id()).corner());
        }
      }
    }
    return corners;
  }

  /**
   * Returns the ids of all items that must be redrawn when some nodes move: the nodes, their cells, their groups and their edges.
   */
  public Set<String> attached(Set<String> nodes) {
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
        .map(Edge::id)
        .toList()
        .forEach(ids::add);
    return ids;
  }

  private void enclose(Node brain) {
    diagram.members(brain.id()).stream()
        .map(
            member -> {
              var box = box(member.id());
              double rise = sizes.rise(member.id(), null);
              return new Box(
                  box.x() - (rise > 0 ? 8 : 0),
                  box.y() - rise,
                  box.width() + (rise > 0 ? 16 : 0),
                  box.height() + rise);
            })
        .reduce(Box::union)
        .map(box -> box.grown(Sizes.PADDING))
        .ifPresent(
            box -> {
              double top = Sizes.HEADER + 8 - Sizes.PADDING;
              boxes.put(
                  brain.id(),
                  new Box(
                      box.x(),
                      box.y() - top,
                      Math.max(box.width(), sizes.of(brain).x()),
                      box.height() + top));
            });
  }

  /**
   * Spreads out the arrowheads at each input, ordered by where their edges come from so that none cross. Returns each edge's offset.
   */
  private Map<String, Double> spread() {
    var offsets = new HashMap<String, Double>();
    diagram.edges().stream()
        .filter(edge -> edge.kind() != Edge.Kind.WEIGHT)
        .collect(Collectors.groupingBy(edge -> List.of(edge.to(), edge.port())))
        .values()
        .forEach(
            edges -> {
              var sorted =
                  edges.stream()
                      .sorted(
                          Comparator.comparingDouble(
                              edge ->
                                  lanes(edge).stream()
                                      .mapToDouble(Arrangement.Lane::y)
                                      .filter(Double::isFinite)
                                      .reduce((before, later) -> later)
                                      .orElse(output(edge.from()).y())))
                      .toList();
              double pitch = sizes.pitch(diagram.get(edges.get(0).to()), edges.size());
              for (int index = 0; index < sorted.size(); index++) {
                offsets.put(sorted.get(index).id(), pitch * (index - (sorted.size() - 1) / 2.0));
              }
            });
    return offsets;
  }

  private Route plan(Edge edge) {
    var start = output(edge.from());
    var tip = input(edge.to(), edge.port());
    if (edge.kind() == Edge.Kind.WEIGHT) {
      return Route.straight(box(edge.from()).centre(), box(edge.to()).centre());
    }
    /**
     * Returns the horizontal runs of an edge: those of the automatic layout if its nodes have not moved, and else a simple route of its own.
     */
    var lanes = lanes(edge);
    var label =
        edge.kind() != Edge.Kind.JOINT
            ? null
            : isArranged(edge)
                ? arrangement.labels().get(Arrangement.key(edge))
                : new Xy((lanes.get(0).from() + lanes.get(0).to()) / 2, lanes.get(0).y());
    return Route.through(start, lanes, tip.plus(0, arrivals.getOrDefault(edge.id(), 0.0)), label);
  }

  private boolean isArranged(Edge edge) {
    // Parallel joints must all be routed in the same way, or their labels would cover each other.
    var parallel =
        edge.kind() != Edge.Kind.JOINT
            ? Stream.of(edge)
            : diagram.edges().stream()
                .filter(other -> other.from().equals(edge.from()) && other.to().equals(edge.to()));
    return parallel.map(Arrangement::key).allMatch(arrangement.lanes()::containsKey)
        && Stream.of(edge.from(), edge.to())
            .map(id -> diagram.carrier(id).id())
            .allMatch(id -> box(id).corner().equals(arrangement.corners().get(id)));
  }

  private List<Arrangement.Lane> lanes(Edge edge) {
    if (isArranged(edge)) {
      return arrangement.lanes().getOrDefault(Arrangement.key(edge), List.of());
    }
    var from = box(diagram.carrier(edge.from()).id());
    var to = box(diagram.carrier(edge.to()).id());
    var label = Sizes.of(edge);
    if (edge.from().equals(edge.to())) {
      double overhang = Math.max(0, label.x() - from.width()) / 2;
      return List.of(
          new Arrangement.Lane(
              from.right() + overhang,
              from.x() - overhang,
              from.y() - sizes.rise(edge.from(), edge)));
    }
    double before = 0;
    double all = 0;
    if (edge.kind() == Edge.Kind.JOINT) {
      for (var other : diagram.edges()) {
        before = other == edge ? all : before;
        all +=
            other.from().equals(edge.from()) && other.to().equals(edge.to())
                ? Sizes.of(other).y() + GAP / 2
                : 0;
      }
    }
    double shift = edge.kind() == Edge.Kind.JOINT ? before + label.y() / 2 + GAP / 4 : 0;
    if (to.x() >= from.right() + Route.HEAD + label.x() || (dense && label.x() == 0)) {
      double middle = (from.right() + to.x()) / 2;
      return label.x() == 0
          ? List.of()
          : List.of(
              new Arrangement.Lane(
                  middle - label.x() / 2,
                  middle + label.x() / 2,
                  (from.centre().y() + to.centre().y() - all) / 2 + shift));
    }
    // The edge leads backward. It passes between the two nodes if there is room, and else below
    // both.
    double top = Math.min(from.bottom(), to.bottom());
    double room = Math.max(from.y(), to.y()) - top;
    double y =
        room >= all + GAP
            ? top + (room - all) / 2 + shift
            : Math.max(from.bottom(), to.bottom()) + GAP + shift + 6 * edge.port();
    double middle = (from.right() + to.x()) / 2;
    double half = Math.max(label.x(), Math.max(1, from.right() - to.x())) / 2;
    return List.of(new Arrangement.Lane(middle + half, middle - half, y));
  }
}
