package org.tagmata.diagram.internal.layout;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.tagmata.diagram.internal.graph.Diagram;
import org.tagmata.diagram.internal.graph.Edge;
import org.tagmata.diagram.internal.graph.Node;
import org.tagmata.diagram.internal.graph.Xy;

/**
 * Where automatic layout put a diagram. It outlives changes, so that nothing jumps during work.
 *
 * @param corners of the nodes
 * @param lanes for each edge, the level stretches by which it passes other nodes
 * @param labels the middle of each joint's label
 */
public record Arrangement(
    Map<String, Xy> corners, Map<String, List<Lane>> lanes, Map<String, Xy> labels) {
  public static final Arrangement NONE = new Arrangement(Map.of(), Map.of(), Map.of());

  private static final double CLEARANCE = 12;

  /**
   * A level stretch of an edge. A height of NaN is that of its start, and infinity that of its tip.
   */
  public record Lane(double from, double to, double y) {}

  /** Lays a diagram out, around the nodes that were placed by hand. Keep it off the UI thread. */
  public static Arrangement of(Diagram diagram) {
    var sizes = new Sizes(diagram);
    var free = new Elk(diagram, sizes).arrange();
    var taken = new ArrayList<Box>();
    var loose = new ArrayList<Node>();
    for (var node : diagram.nodes()) {
      if (hasCorner(node, diagram) && node.place() != null) {
        taken.add(Box.at(node.place(), sizes.of(node)).grown(CLEARANCE));
      } else if (hasCorner(node, diagram)) {
        loose.add(node);
      }
    }
    if (taken.isEmpty()) {
      return free;
    }
    var corners = new HashMap<>(free.corners);
    loose.sort(
        Comparator.comparingDouble(node -> free.corners.getOrDefault(node.id(), Xy.ZERO).y()));
    for (var node : loose) {
      var box = Box.at(corners.getOrDefault(node.id(), Xy.ZERO), sizes.of(node));
      while (taken.stream().anyMatch(box::meets)) {
        box = new Box(box.x(), box.y() + CLEARANCE, box.width(), box.height());
      }
      taken.add(box.grown(CLEARANCE / 2));
      corners.put(node.id(), box.corner());
    }
    var lanes = new HashMap<>(free.lanes);
    var labels = new HashMap<>(free.labels);
    for (var edge : diagram.edges()) {
      if (Stream.of(edge.from(), edge.to())
          .map(id -> diagram.carrier(id).id())
          .anyMatch(id -> !Objects.equals(corners.get(id), free.corners.get(id)))) {
        lanes.remove(key(edge));
        labels.remove(key(edge));
      }
    }
    return new Arrangement(corners, lanes, labels);
  }

  /** Loads ELK, which takes longer than most layouts, ahead of its first use. */
  public static void prepare() {
    Elk.prepare();
  }

  /**
   * Whether it still has a place for each node and, unless the user has placed some, each label.
   */
  public boolean covers(Diagram diagram) {
    boolean labelled =
        diagram.edges().stream()
            .filter(edge -> edge.kind() == Edge.Kind.JOINT && !edge.from().equals(edge.to()))
            .map(Arrangement::key)
            .allMatch(labels::containsKey);
    return (labelled || diagram.nodes().stream().anyMatch(node -> node.place() != null))
        && diagram.nodes().stream()
            .allMatch(
                node ->
                    !hasCorner(node, diagram)
                        || node.place() != null
                        || corners.containsKey(node.id()));
  }

  /** The same, with a place for a node under its new id too. */
  public Arrangement renamed(String old, String id) {
    var more = new HashMap<>(corners);
    Optional.ofNullable(corners.get(old)).ifPresent(corner -> more.put(id, corner));
    return new Arrangement(more, lanes, labels);
  }

  /** A joint keeps its id when it is led elsewhere, or its label grows, but not its lanes. */
  static String key(Edge edge) {
    return edge.id() + ">" + edge.to() + Sizes.of(edge);
  }

  /** A cell follows its network, and an open brain its members. */
  static boolean hasCorner(Node node, Diagram diagram) {
    return node.kind() != Node.Kind.CELL
        && (node.kind() != Node.Kind.BRAIN || diagram.members(node.id()).isEmpty());
  }
}
