package org.tagmata.diagram.internal.edit;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tagmata.core.internal.compile.Genotypes;
import org.tagmata.core.search.Genotype;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.diagram.internal.graph.Edge;
import org.tagmata.diagram.internal.graph.Layers;
import org.tagmata.diagram.internal.graph.Node;
import org.tagmata.model.Creature;
import org.tagmata.model.Literal;
import org.tagmata.model.ModelFactory;
import org.tagmata.model.Neuron;
import org.tagmata.model.value.Quantity;

/**
 * Makes a copy of a creature in which some neurons always output 0, as in a lesion experiment. The copy serves a replay; the script stays as it is.
 */
public final class Silence {
  private Silence() {}

  /**
   * Returns whether a node can be silenced: it is a neuron, a whole network, or a network's hidden or output neuron.
   */
  public static boolean suits(Node node) {
    var place = node.place();
    return node.kind() == Node.Kind.NEURON
        || node.kind() == Node.Kind.NETWORK
        || (node.kind() == Node.Kind.CELL && place != null && place.x() > 0);
  }

  /**
   * Returns the genotype in which the nodes with these ids always output 0. It is empty while the script has errors.
   */
  public static Optional<Genotype> of(Draft draft, Set<String> ids) {
    var diagram = draft.brain();
    var nodes =
        diagram.nodes().stream().filter(node -> ids.contains(node.id()) && suits(node)).toList();
    if (nodes.isEmpty() || draft.genotype().isEmpty()) {
      return draft.genotype();
    }
    var copier = new EcoreUtil.Copier();
    var creature = (Creature) copier.copy(draft.creature());
    for (var node : nodes) {
      var line = (Neuron) Objects.requireNonNull(copier.get(diagram.carrier(node.id()).element()));
      if (node.kind() == Node.Kind.NEURON) {
        var input = ModelFactory.eINSTANCE.createInput();
        input.getWires().add(ModelFactory.eINSTANCE.createWire());
        input.getWires().get(0).setWeight(0);
        line.setKind(null);
        line.getArguments().clear();
        line.getInputs().clear();
        line.getInputs().add(input);
      } else if (node.kind() == Node.Kind.NETWORK) {
        // With no weights and the default activation, tanh, every output is 0.
        line.getArguments()
            .removeIf(argument -> List.of("weights", "activation").contains(argument.getName()));
      } else {
        var weights = Layers.entries(line, "weights");
        diagram.edges().stream()
            .filter(
                edge ->
                    edge.kind() == Edge.Kind.WEIGHT
                        && edge.index() < weights.size()
                        && List.of(edge.from(), edge.to()).contains(node.id()))
            .forEach(edge -> ((Literal) weights.get(edge.index())).setValue(Quantity.of(0)));
      }
    }
    return Optional.ofNullable(Genotypes.compile(creature, draft.catalog()).value());
  }
}
