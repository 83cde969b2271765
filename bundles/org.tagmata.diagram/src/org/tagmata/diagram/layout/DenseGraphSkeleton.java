package org.tagmata.diagram.layout;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.tagmata.diagram.graph.Diagram;
import org.tagmata.diagram.graph.DiagramEdge;
import org.tagmata.diagram.graph.DiagramNode;

/**
 * Makes a sparse graph that stands in for a dense one during layout. The nodes are divided into
 * columns of equal height, those nearest to the sensors first, and each keeps only its strongest
 * edges from the column before.
 */
final class DenseGraphSkeleton {
  private static final int EDGES_PER_NODE = 2;

  /** The typical ratio of a node's width to its height, including the gaps between nodes. */
  private static final double NODE_ASPECT_RATIO = 2.4;

  private DenseGraphSkeleton() {}

  /**
   * Returns the skeleton's edges as pairs of node ids. Each leads from one column to the next
   * within a group.
   */
  static List<List<String>> edgesOf(Diagram diagram, List<DiagramEdge> edges) {
    var inputs = new HashMap<String, List<String>>();
    var outputs = new HashMap<String, List<String>>();
    edges.stream()
        .sorted(Comparator.comparingDouble(edge -> -Math.abs(edge.weight())))
        .forEach(
            edge -> {
              String from = diagram.topNode(edge.from()).id();
              String to = diagram.topNode(edge.to()).id();
              inputs.computeIfAbsent(to, key -> new ArrayList<>()).add(from);
              outputs.computeIfAbsent(from, key -> new ArrayList<>()).add(to);
            });
    var fromSensors = depths(diagram, DiagramNode.Kind.SENSOR, outputs);
    var toActuators = depths(diagram, DiagramNode.Kind.ACTUATOR, inputs);
    var groups =
        diagram.nodes().stream()
            .filter(node -> node.kind() != DiagramNode.Kind.CELL)
            .collect(
                Collectors.groupingBy(
                    node -> String.valueOf(node.parent()),
                    LinkedHashMap::new,
                    Collectors.toList()));
    var pairs = new ArrayList<List<String>>();
    for (var members : groups.values()) {
      var inner =
          members.stream()
              .filter(node -> !node.isSensorOrActuator())
              .map(DiagramNode::id)
              .sorted(
                  Comparator.comparingInt(
                      id -> fromSensors.getOrDefault(id, 0) - toActuators.getOrDefault(id, 0)))
              .toList();
      int rows =
          (int) Math.ceil(inner.size() / Math.ceil(Math.sqrt(inner.size() / NODE_ASPECT_RATIO)));
      var columns = new ArrayList<List<String>>();
      columns.add(
          members.stream()
              .filter(node -> node.kind() == DiagramNode.Kind.SENSOR)
              .map(DiagramNode::id)
              .toList());
      for (int first = 0; first < inner.size(); first += rows) {
        columns.add(inner.subList(first, Math.min(inner.size(), first + rows)));
      }
      columns.add(
          members.stream()
              .filter(node -> node.kind() == DiagramNode.Kind.ACTUATOR)
              .map(DiagramNode::id)
              .toList());
      columns.removeIf(List::isEmpty);
      for (int column = 1; column < columns.size(); column++) {
        joinColumns(columns.get(column - 1), columns.get(column), inputs, pairs);
      }
    }
    return pairs;
  }

  private static void joinColumns(
      List<String> previous,
      List<String> column,
      Map<String, List<String>> inputs,
      List<List<String>> pairs) {
    for (int row = 0; row < column.size(); row++) {
      String id = column.get(row);
      var kept =
          inputs.getOrDefault(id, List.of()).stream()
              .filter(previous::contains)
              .distinct()
              .limit(EDGES_PER_NODE)
              .toList();
      (kept.isEmpty() ? List.of(previous.get(row * previous.size() / column.size())) : kept)
          .forEach(from -> pairs.add(List.of(from, id)));
    }
  }

  /**
   * Returns how many edges away each node is from the nearest node of a kind, by breadth-first
   * search.
   */
  private static Map<String, Integer> depths(
      Diagram diagram, DiagramNode.Kind start, Map<String, List<String>> next) {
    var depths = new HashMap<String, Integer>();
    var queue = new ArrayDeque<String>();
    diagram.nodes().stream()
        .filter(node -> node.kind() == start)
        .forEach(node -> queue.add(node.id()));
    queue.forEach(id -> depths.put(id, 0));
    while (!queue.isEmpty()) {
      String id = queue.pop();
      int depth = depths.getOrDefault(id, 0) + 1;
      next.getOrDefault(id, List.of()).stream()
          .filter(each -> depths.putIfAbsent(each, depth) == null)
          .forEach(queue::add);
    }
    return depths;
  }
}
