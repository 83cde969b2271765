package org.tagmata.diagram.graph;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.load.SourceDiagnostic;
import org.tagmata.dsl.syntax.ParsedScript;
import org.tagmata.dsl.syntax.TextSpan;

/**
 * The graph that one page shows: nodes, edges and the problems on them, without geometry. Nodes and
 * edges, together called items, are identified by ids. In the order of the nodes, a group comes
 * before its members. A diagram is immutable.
 */
public final class Diagram {
  public static final Diagram EMPTY = new Diagram(List.of(), List.of(), Map.of());

  /** A network with more cells than this starts folded. */
  private static final int MAX_UNFOLDED_CELLS = 80;

  private final Map<String, DiagramNode> nodes = new LinkedHashMap<>();
  private final Map<String, DiagramEdge> edges = new LinkedHashMap<>();
  private final Map<String, List<DiagramNode>> members = new HashMap<>();
  private final Map<String, List<SourceDiagnostic>> problems;

  Diagram(
      Collection<DiagramNode> nodes,
      Collection<DiagramEdge> edges,
      Map<String, List<SourceDiagnostic>> problems) {
    for (var node : nodes) {
      this.nodes.put(node.id(), node);
      if (node.parent() != null) {
        members.computeIfAbsent(node.parent(), key -> new ArrayList<>()).add(node);
      }
    }
    edges.forEach(edge -> this.edges.put(edge.id(), edge));
    this.problems = problems;
  }

  /**
   * Returns a diagram in which each problem of the script is attached to the innermost item whose
   * text holds it. A problem on an edge of a brain also marks the node that the edge belongs to.
   */
  static Diagram of(
      Collection<DiagramNode> nodes,
      Collection<DiagramEdge> edges,
      List<SourceDiagnostic> diagnostics) {
    var diagram = new Diagram(nodes, edges, new HashMap<>());
    for (var problem : diagnostics) {
      diagram
          .itemAt(problem.offset())
          .ifPresent(
              id -> {
                var edge = diagram.edges.get(id);
                var holders =
                    edge == null || edge.kind() == DiagramEdge.Kind.JOINT
                        ? List.of(id)
                        : edge.kind() == DiagramEdge.Kind.WIRE
                            ? List.of(id, edge.to())
                            : List.of(id, edge.from(), edge.to());
                holders.forEach(
                    holder ->
                        diagram
                            .problems
                            .computeIfAbsent(holder, key -> new ArrayList<>())
                            .add(problem));
              });
    }
    return diagram;
  }

  /** Returns the nodes, each group before its members. */
  public Collection<DiagramNode> nodes() {
    return Collections.unmodifiableCollection(nodes.values());
  }

  /** Returns the edges, in an order that depends only on the script. */
  public Collection<DiagramEdge> edges() {
    return Collections.unmodifiableCollection(edges.values());
  }

  /** Returns the node with an id, or nothing if the id is null, unknown or that of an edge. */
  public Optional<DiagramNode> node(@Nullable String id) {
    return Optional.ofNullable(nodes.get(id));
  }

  /** Returns the edge with an id, or nothing if the id is null, unknown or that of a node. */
  public Optional<DiagramEdge> edge(@Nullable String id) {
    return Optional.ofNullable(edges.get(id));
  }

  /** Returns the node with an id, which must exist. */
  public DiagramNode get(String id) {
    return Objects.requireNonNull(nodes.get(id), id);
  }

  /** Returns whether a node or an edge has this id. */
  public boolean has(String id) {
    return nodes.containsKey(id) || edges.containsKey(id);
  }

  /** Returns the nodes inside a group. A folded group has none. */
  public List<DiagramNode> members(String group) {
    return members.getOrDefault(group, List.of());
  }

  /** Returns whether a node is a group whose members are showing. */
  public boolean isUnfoldedGroup(String id) {
    return !members(id).isEmpty();
  }

  /**
   * Returns the ids of the groups that are folded until the user opens them: skills and large
   * networks.
   */
  public Set<String> foldedAtFirst() {
    return nodes().stream()
        .filter(
            node ->
                node.isSkill()
                    || (node.kind() == DiagramNode.Kind.NETWORK
                        && members(node.id()).size() > MAX_UNFOLDED_CELLS))
        .map(DiagramNode::id)
        .collect(Collectors.toSet());
  }

  /** Returns the errors and warnings that are shown on an item. */
  public List<SourceDiagnostic> problems(String id) {
    return problems.getOrDefault(id, List.of());
  }

  /**
   * Returns the network of a cell, and any other node itself. That is the node which moves when
   * this one is dragged.
   */
  public DiagramNode topNode(String id) {
    var node = get(id);
    return node.kind() == DiagramNode.Kind.CELL ? get(Objects.requireNonNull(node.parent())) : node;
  }

  /**
   * Returns where an item is written in the script. For a sensor or an actuator that has no
   * statement, this is its first use.
   */
  public Optional<TextSpan> span(String id) {
    return edge(id)
        .map(DiagramEdge::element)
        .or(() -> node(id).map(node -> topNode(id).element()))
        .or(
            () ->
                edges().stream()
                    .filter(edge -> edge.touches(id))
                    .map(DiagramEdge::element)
                    .findFirst())
        .flatMap(ParsedScript::span);
  }

  /** Returns the id of the innermost item whose text holds an offset. */
  public Optional<String> itemAt(int offset) {
    var elements = new LinkedHashMap<String, EObject>();
    nodes().stream()
        .filter(node -> node.element() != null)
        .forEach(node -> elements.put(node.id(), node.element()));
    edges().stream()
        .filter(edge -> edge.kind() != DiagramEdge.Kind.WEIGHT)
        .forEach(edge -> elements.put(edge.id(), edge.element()));
    String innermost = null;
    int shortest = Integer.MAX_VALUE;
    for (var entry : elements.entrySet()) {
      var span = ParsedScript.span(entry.getValue()).orElse(null);
      if (span != null && span.touches(offset) && span.length() < shortest) {
        innermost = entry.getKey();
        shortest = span.length();
      }
    }
    return Optional.ofNullable(innermost);
  }

  /**
   * Returns this diagram with the members of some groups hidden, and their edges and problems moved
   * to the group.
   */
  public Diagram folded(Set<String> groups) {
    var visibleIds = new HashMap<String, String>();
    var visibleNodes = new ArrayList<DiagramNode>();
    var foldedProblems = new HashMap<String, List<SourceDiagnostic>>(problems);
    for (var node : nodes()) {
      String parent = node.parent() == null ? null : visibleIds.get(node.parent());
      if (parent != null && groups.contains(parent)) {
        visibleIds.put(node.id(), parent);
        foldedProblems.merge(
            parent,
            problems(node.id()),
            (some, more) -> Stream.concat(some.stream(), more.stream()).toList());
      } else {
        visibleIds.put(node.id(), node.id());
        visibleNodes.add(
            groups.contains(node.id()) && node.kind() == DiagramNode.Kind.BRAIN
                ? foldedBrain(node)
                : node);
      }
    }
    var byEnds = new LinkedHashMap<List<Object>, List<DiagramEdge>>();
    for (var edge : edges()) {
      String from = visibleIds.getOrDefault(edge.from(), edge.from());
      String to = visibleIds.getOrDefault(edge.to(), edge.to());
      int port = to.equals(edge.to()) ? edge.port() : 0;
      if (from.equals(edge.from()) && to.equals(edge.to())) {
        byEnds.put(List.of(edge.id()), List.of(edge));
      } else if (!from.equals(to)) {
        byEnds
            .computeIfAbsent(List.of(from, to, port), ends -> new ArrayList<>())
            .add(edge.withEnds(from, to, port));
      }
    }
    var foldedEdges = byEnds.values().stream().map(DiagramEdge::merged).toList();
    return new Diagram(visibleNodes, foldedEdges, foldedProblems);
  }

  /**
   * Returns the node of a folded brain, which stands at the top left corner of those of its members
   * that have positions.
   */
  private DiagramNode foldedBrain(DiagramNode brain) {
    var corner =
        members(brain.id()).stream()
            .map(DiagramNode::position)
            .filter(Objects::nonNull)
            .reduce(DiagramPoint::min);
    return new DiagramNode(
        brain.id(),
        brain.kind(),
        brain.scope(),
        null,
        brain.appearance(),
        brain.ports(),
        corner.orElse(null),
        brain.element());
  }
}
