package org.tagmata.diagram.internal.graph;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.internal.read.Diagnostic;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.dsl.internal.syntax.Syntax;

/**
 * The graph that one page shows: nodes, edges and the problems on them, without geometry. Nodes and edges, together called items, are identified by ids. In the order of the nodes, a group comes before its members. A diagram is immutable.
 */
public final class Diagram {
  public static final Diagram EMPTY = new Diagram(List.of(), List.of(), Map.of());

  private final Map<String, Node> nodes = new LinkedHashMap<>();
  private final Map<String, Edge> edges = new LinkedHashMap<>();
  private final Map<String, List<Node>> members = new HashMap<>();
  private final Map<String, List<Diagnostic>> problems;

  Diagram(Collection<Node> nodes, Collection<Edge> edges, Map<String, List<Diagnostic>> problems) {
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
   * Returns a diagram in which each problem of the script is attached to the innermost item whose text holds it. A problem on an edge of a brain also marks the node that the edge belongs to.
   */
  static Diagram of(Collection<Node> nodes, Collection<Edge> edges, List<Diagnostic> diagnostics) {
    var diagram = new Diagram(nodes, edges, new HashMap<>());
    for (var problem : diagnostics) {
      diagram
          .at(problem.offset())
          .ifPresent(
              id -> {
                var edge = diagram.edges.get(id);
                var holders =
                    edge == null || edge.kind() == Edge.Kind.JOINT
                        ? List.of(id)
                        : edge.kind() == Edge.Kind.WIRE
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

  public Collection<Node> nodes() {
    return Collections.unmodifiableCollection(nodes.values());
  }

  public Collection<Edge> edges() {
    return Collections.unmodifiableCollection(edges.values());
  }

  public Optional<Node> node(@Nullable String id) {
    return Optional.ofNullable(nodes.get(id));
  }

  public Optional<Edge> edge(@Nullable String id) {
    return Optional.ofNullable(edges.get(id));
  }

  /**
   * Returns the node with an id, which must exist.
   */
  public Node get(String id) {
    return Objects.requireNonNull(nodes.get(id), id);
  }

  /**
   * Returns whether a node or an edge has this id.
   */
  public boolean has(String id) {
    return nodes.containsKey(id) || edges.containsKey(id);
  }

  /**
   * Returns the nodes inside a group. A folded group has none.
   */
  public List<Node> members(String group) {
    return members.getOrDefault(group, List.of());
  }

  public List<Diagnostic> problems(String id) {
    return problems.getOrDefault(id, List.of());
  }

  /**
   * Returns the network of a cell, and any other node itself. That is the node which moves when this one is dragged.
   */
  public Node carrier(String id) {
    var node = get(id);
    return node.kind() == Node.Kind.CELL ? get(Objects.requireNonNull(node.parent())) : node;
  }

  /**
   * Returns where an item is written in the script. For a sensor or an actuator that has no statement, this is its first use.
   */
  public Optional<Span> span(String id) {
    return edge(id)
        .map(Edge::element)
        .or(() -> node(id).map(node -> carrier(id).element()))
        .or(
            () ->
                edges().stream()
                    .filter(edge -> edge.from().equals(id) || edge.to().equals(id))
                    .map(Edge::element)
                    .findFirst())
        .flatMap(Syntax::span);
  }

  /**
   * Returns the id of the innermost item whose text holds an offset.
   */
  public Optional<String> at(int offset) {
    var elements = new LinkedHashMap<String, EObject>();
    nodes().stream()
        .filter(node -> node.element() != null)
        .forEach(node -> elements.put(node.id(), node.element()));
    edges().stream()
        .filter(edge -> edge.kind() != Edge.Kind.WEIGHT)
        .forEach(edge -> elements.put(edge.id(), edge.element()));
    String best = null;
    int shortest = Integer.MAX_VALUE;
    for (var entry : elements.entrySet()) {
      var span = Syntax.span(entry.getValue()).orElse(null);
      if (span != null && span.holds(offset) && span.length() < shortest) {
        best = entry.getKey();
        shortest = span.length();
      }
    }
    return Optional.ofNullable(best);
  }

  /**
   * Returns this diagram with the members of some groups hidden, and their edges and problems moved to the group.
   */
  public Diagram folded(Set<String> groups) {
    var shown = new HashMap<String, String>();
    var kept = new ArrayList<Node>();
    var gathered = new HashMap<String, List<Diagnostic>>(problems);
    for (var node : nodes()) {
      String parent = node.parent() == null ? null : shown.get(node.parent());
      if (parent != null && groups.contains(parent)) {
        shown.put(node.id(), parent);
        gathered.merge(
            parent,
            problems(node.id()),
            (some, more) -> Stream.concat(some.stream(), more.stream()).toList());
      } else {
        shown.put(node.id(), node.id());
        kept.add(
            groups.contains(node.id()) && node.kind() == Node.Kind.BRAIN ? closed(node) : node);
      }
    }
    var joined = new ArrayList<Edge>();
    var seen = new HashSet<List<Object>>();
    for (var edge : edges()) {
      String from = shown.getOrDefault(edge.from(), edge.from());
      String to = shown.getOrDefault(edge.to(), edge.to());
      int port = to.equals(edge.to()) ? edge.port() : 0;
      if (from.equals(edge.from()) && to.equals(edge.to())) {
        joined.add(edge);
      } else if (!from.equals(to) && seen.add(List.of(from, to, port))) {
        joined.add(edge.between(from, to, port));
      }
    }
    return new Diagram(kept, joined, gathered);
  }

  /**
   * Returns the node of a folded brain, which stands at the top left corner of those of its members that have positions.
   */
  private Node closed(Node brain) {
    var corner =
        members(brain.id()).stream().map(Node::place).filter(Objects::nonNull).reduce(Xy::least);
    return new Node(
        brain.id(),
        brain.kind(),
        brain.scope(),
        null,
        brain.face(),
        brain.ports(),
        corner.orElse(null),
        brain.element());
  }
}
