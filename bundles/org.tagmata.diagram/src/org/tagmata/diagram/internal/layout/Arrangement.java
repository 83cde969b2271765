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
 * The result of laying out a diagram automatically. It is kept across edits for as long as it covers the diagram, so that nothing jumps while the user works.
 * @param corners the top left corner of each node, by id
 * @param runs for each edge, the horizontal stretches by which it passes other nodes
 * @param labels the centre of each joint's label
 */
public record Arrangement(
    Map<String, Xy> corners, Map<String, List<Lane>> lanes, Map<String, Xy> labels) {
  public static final Arrangement NONE = new Arrangement(Map.of(), Map.of(), Map.of());

  private static final double CLEARANCE = 12;

  /**
   * A horizontal stretch of an edge.
   * @param from the x at which the edge enters the stretch
   * @param to the x at which the edge leaves it
   * @param y the height of the stretch; NaN stands for the height of the edge's start, and infinity for that of its tip
   */
  public record Lane(double from, double to, double y) {}

  /**
   * Lays out a diagram, and then moves nodes down until they are clear of those that the script places. This is slow, so call it off the UI thread.
   */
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

  /**
   * Loads ELK ahead of its first use, since loading it takes longer than most layouts.
   */
  public static void prepare() {
    Elk.prepare();
  }

  /**
   * Returns whether this layout still has a place for each node of a diagram and, unless the script places some nodes, for each joint's label.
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

  /**
   * Returns this layout with a node's corner also stored under the node's new id.
   */
  public Arrangement renamed(String old, String id) {
    var more = new HashMap<>(corners);
    Optional.ofNullable(corners.get(old)).ifPresent(corner -> more.put(id, corner));
    return new Arrangement(more, lanes, labels);
  }

  /**
   * Returns the key of an edge's runs and label. A joint keeps its id when it is reconnected or its label grows, but then needs a new route, so the key includes its target and its label's size.
   */
  static String key(Edge edge) {
    return edge.id() + ">" + edge.to() + Sizes.of(edge);
  }

  /**
   * Returns whether a node is positioned by itself. A cell follows its network, and an unfolded brain surrounds its members.
   */
  static boolean hasCorner(Node node, Diagram diagram) {
    return node.kind() != Node.Kind.CELL
        && (node.kind() != Node.Kind.BRAIN || diagram.members(node.id()).isEmpty());
  }
}
