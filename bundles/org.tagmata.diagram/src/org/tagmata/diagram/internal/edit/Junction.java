package org.tagmata.diagram.internal.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.brain.Endpoint;
import org.tagmata.diagram.internal.graph.BrainGraph;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.diagram.internal.graph.Edge;
import org.tagmata.diagram.internal.graph.Layers;
import org.tagmata.diagram.internal.graph.Node;
import org.tagmata.diagram.internal.graph.Reach;
import org.tagmata.dsl.internal.syntax.Names;
import org.tagmata.model.Joint;
import org.tagmata.model.Neuron;
import org.tagmata.model.Path;

/**
 * Says where in the script a wire that the user draws is to be written.
 * @param target the node whose statement receives the path
 * @param path the text of the path that names the wire's other end
 */
record Junction(Kind kind, Node target, String path) {
  /**
   * Where in the target's statement the path goes: into a weighted sum, a network's {@code inputs} or a network's {@code outputs}.
   */
  enum Kind {
    WIRE,
    INPUT,
    OUTPUT
  }

  /**
   * Plans a wire between two ends.
   * @param replaced the id of the edge that is being reconnected, or null
   * @throws EditRefusedException if such a wire is not allowed
   */
  static Junction of(Draft draft, Editing.Ends ends, @Nullable String replaced) {
    var diagram = draft.brain();
    if (!diagram.has(ends.from()) || !diagram.has(ends.to())) {
      throw new Refusal("That node is gone.");
    }
    var from = diagram.get(ends.from());
    var to = diagram.carrier(ends.to());
    if (diagram.edge(replaced).filter(edge -> edge.kind() == Edge.Kind.WEIGHT).isPresent()) {
      throw new Refusal("A network's layers are fully connected.");
    } else if (to.kind() == Node.Kind.SENSOR) {
      throw new Refusal("A sensor has no input.");
    } else if (to.kind() == Node.Kind.BRAIN || from.kind() == Node.Kind.BRAIN) {
      throw new Refusal("Wires join the neurons inside a segment's brain.");
    } else if (from.kind() == Node.Kind.CELL && !from.hasOutput()) {
      throw new Refusal("Only a network's outputs can be read.");
    } else if (ends.port() >= to.ports().size()) {
      throw new Refusal(to.title() + " has no input.");
    }
    var junction =
        from.kind() == Node.Kind.NETWORK
                && to.kind() == Node.Kind.ACTUATOR
                && from.scope().equals(to.scope())
                && to.face().word().isEmpty()
            ? new Junction(Kind.OUTPUT, from, to.title())
            : new Junction(
                to.kind() == Node.Kind.NETWORK ? Kind.INPUT : Kind.WIRE, to, path(draft, from, to));
    var except = diagram.edge(replaced).map(Edge::element).orElse(null);
    if (junction
        .paths(ends.port())
        .anyMatch(path -> path.eContainer() != except && Reach.text(path).equals(junction.path))) {
      throw new Refusal("These are wired already.");
    }
    return junction;
  }

  /**
   * Returns every path by which the brain of a scope can read a node, the simplest first.
   */
  static List<String> ways(Draft draft, Node from, String scope) {
    var carrier = draft.brain().carrier(from.id());
    if (!(carrier.element() instanceof Neuron line) || carrier.kind() == Node.Kind.ACTUATOR) {
      return from.scope().equals(scope) ? List.of(from.title()) : List.of();
    }
    var prefixes = new ArrayList<>(List.of("", "parent."));
    if (!from.scope().isEmpty()) {
      prefixes.add(Names.write(from.scope()) + ".");
      draft.all(Joint.class).stream()
          .filter(joint -> joint.getChild().getName().equals(from.scope()))
          .forEach(joint -> prefixes.add(Names.write(joint.getName()) + "."));
      prefixes.add("root.");
    }
    var ways =
        prefixes.stream()
            .distinct()
            .map(prefix -> prefix + from.title())
            .filter(
                path ->
                    draft.reach().first(path, scope).stream()
                        .anyMatch(
                            end -> end instanceof Endpoint.Cell cell && cell.neuron() == line))
            .toList();
    boolean ungrown =
        draft.reach().tree().isEmpty()
            || (!scope.isEmpty() && draft.reach().homes(scope).isEmpty());
    return ungrown && (from.scope().isEmpty() || from.scope().equals(scope))
        ? List.of(from.title())
        : ways;
  }

  private static String path(Draft draft, Node from, Node to) {
    var ways = ways(draft, from, to.scope());
    if (ways.isEmpty()) {
      throw new Refusal(
          from.kind() == Node.Kind.SENSOR || from.kind() == Node.Kind.ACTUATOR
              ? "A sensor serves only the brain that it is in."
              : "A segment's brain reads only its own, its parent's, its children's, the root's and the central neurons.");
    }
    return ways.get(0);
  }

  private Stream<Path> paths(int port) {
    if (!(target.element() instanceof Neuron line)) {
      return Stream.empty();
    }
    List<? extends EObject> holders =
        kind != Kind.WIRE
            ? Layers.entries(line, kind == Kind.INPUT ? "inputs" : "outputs")
            : port < line.getInputs().size()
                ? BrainGraph.linesOf(target).stream()
                    .flatMap(each -> each.getInputs().get(port).getWires().stream())
                    .toList()
                : List.of();
    return holders.stream().flatMap(holder -> Draft.within(holder, Path.class).stream());
  }
}
