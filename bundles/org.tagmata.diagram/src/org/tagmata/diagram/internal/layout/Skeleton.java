package org.tagmata.diagram.internal.layout;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.tagmata.diagram.internal.graph.Diagram;
import org.tagmata.diagram.internal.graph.Edge;
import org.tagmata.diagram.internal.graph.Node;

/**
 * Makes a sparse graph that stands in for a dense one during layout. The nodes are divided into columns of equal height, those nearest to the sensors first, and each keeps only its strongest edges from the column before.
 */
final class Skeleton {
  private static final int KEPT = 2;

  /**
   * The typical ratio of a node's width to its height, including the gaps between nodes.
   */
  private static final double SHAPE = 2.4;

  private Skeleton() {}

  /**
   * Returns the skeleton's edges as pairs of node ids. Each leads from one column to the next within a group.
   */
  static List<List<String>> of(Diagram diagram, List<Edge> edges) {
    var inputs = new HashMap<String, List<String>>();
    var outputs = new HashMap<String, List<String>>();
    edges.stream()
        .sorted(Comparator.comparingDouble(edge -> -Math.abs(edge.weight())))
        .forEach(
            edge -> {
              String from = diagram.carrier(edge.from()).id();
              String to = diagram.carrier(edge.to()).id();
              inputs.computeIfAbsent(to, key -> new ArrayList<>()).add(from);
              outputs.computeIfAbsent(from, key -> new ArrayList<>()).add(to);
            });
    var fromSensors = depths(diagram, Node.Kind.SENSOR, outputs);
    var toActuators = depths(diagram, Node.Kind.ACTUATOR, inputs);
    var groups =
        diagram.nodes().stream()
            .filter(node -> node.kind() != Node.Kind.CELL)
            .collect(
                Collectors.groupingBy(
                    node -> String.valueOf(node.parent()),
                    LinkedHashMap::new,
                    Collectors.toList()));
    var pairs = new ArrayList<List<String>>();
    for (var members : groups.values()) {
      var inner =
          members.stream()
              .filter(node -> node.kind() != Node.Kind.SENSOR && node.kind() != Node.Kind.ACTUATOR)
              .map(Node::id)
              .sorted(
                  Comparator.comparingInt(
                      id -> fromSensors.getOrDefault(id, 0) - toActuators.getOrDefault(id, 0)))
              .toList();
      int rows = (int) Math.ceil(inner.size() / Math.ceil(Math.sqrt(inner.size() / SHAPE)));
      var columns = new ArrayList<List<String>>();
      columns.add(
          members.stream().filter(node -> node.kind() == Node.Kind.SENSOR).map(Node::id).toList());
      for (int first = 0; first < inner.size(); first += rows) {
        columns.add(inner.subList(first, Math.min(inner.size(), first + rows)));
      }
      columns.add(
          members.stream()
              .filter(node -> node.kind() == Node.Kind.ACTUATOR)
              .map(Node::id)
              .toList());
      columns.removeIf(List::isEmpty);
      for (int column = 1; column < columns.size(); column++) {
        join(columns.get(column - 1), columns.get(column), inputs, pairs);
      }
    }
    return pairs;
  }

  private static void join(
      List<String> before,
      List<String> column,
      Map<String, List<String>> inputs,
      List<List<String>> pairs) {
    for (int row = 0; row < column.size(); row++) {
      String id = column.get(row);
      var kept =
          inputs.getOrDefault(id, List.of()).stream()
              .filter(before::contains)
              .distinct()
              .limit(KEPT)
              .toList();
      (kept.isEmpty() ? List.of(before.get(row * before.size() / column.size())) : kept)
          .forEach(from -> pairs.add(List.of(from, id)));
    }
  }

  /**
   * Returns how many edges away each node is from the nearest node of a kind, by breadth-first search.
   */
  private static Map<String, Integer> depths(
      Diagram diagram, Node.Kind start, Map<String, List<String>> next) {
    var depths = new HashMap<String, Integer>();
    var unseen = new ArrayDeque<String>();
    diagram.nodes().stream()
        .filter(node -> node.kind() == start)
        .forEach(node -> unseen.add(node.id()));
    unseen.forEach(id -> depths.put(id, 0));
    while (!unseen.isEmpty()) {
      String id = unseen.pop();
      int depth = depths.getOrDefault(id, 0) + 1;
      next.getOrDefault(id, List.of()).stream()
          .filter(each -> depths.putIfAbsent(each, depth) == null)
          .forEach(unseen::add);
    }
    return depths;
  }
}
