package org.tagmata.diagram.edit;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tagmata.compiler.GenotypeCompiler;
import org.tagmata.core.search.Genotype;
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.diagram.graph.DiagramEdge;
import org.tagmata.diagram.graph.DiagramNode;
import org.tagmata.diagram.internal.graph.NetworkShape;
import org.tagmata.model.Creature;
import org.tagmata.model.Literal;
import org.tagmata.model.ModelFactory;
import org.tagmata.model.Neuron;
import org.tagmata.model.value.Quantity;

/**
 * Makes a copy of a creature in which some neurons always output 0, as in a lesion experiment. The
 * copy serves a replay; the script stays as it is.
 */
public final class NeuronSilencing {
  private NeuronSilencing() {}

  /**
   * Returns whether a node can be silenced: it is a neuron, a whole network, or a network's hidden
   * or output neuron.
   */
  public static boolean canSilence(DiagramNode node) {
    var place = node.position();
    return node.kind() == DiagramNode.Kind.NEURON
        || node.kind() == DiagramNode.Kind.NETWORK
        || (node.kind() == DiagramNode.Kind.CELL && place != null && place.x() > 0);
  }

  /**
   * Returns the genotype in which the nodes with these ids always output 0. It is empty while the
   * script has errors.
   */
  public static Optional<Genotype> silencedGenotype(CreatureDraft draft, Set<String> ids) {
    var diagram = draft.brain();
    var nodes =
        diagram.nodes().stream()
            .filter(node -> ids.contains(node.id()) && canSilence(node))
            .toList();
    if (nodes.isEmpty() || draft.genotype().isEmpty()) {
      return draft.genotype();
    }
    var copier = new EcoreUtil.Copier();
    var creature = (Creature) copier.copy(draft.creature());
    for (var node : nodes) {
      var neuron =
          (Neuron) Objects.requireNonNull(copier.get(diagram.topNode(node.id()).element()));
      if (node.kind() == DiagramNode.Kind.NEURON) {
        var input = ModelFactory.eINSTANCE.createInput();
        input.getWires().add(ModelFactory.eINSTANCE.createWire());
        input.getWires().get(0).setWeight(0);
        neuron.setKind(null);
        neuron.getArguments().clear();
        neuron.getInputs().clear();
        neuron.getInputs().add(input);
      } else if (node.kind() == DiagramNode.Kind.NETWORK) {
        // With no weights and the default activation, tanh, every output is 0.
        neuron
            .getArguments()
            .removeIf(argument -> List.of("weights", "activation").contains(argument.getName()));
      } else {
        var weights = NetworkShape.entries(neuron, "weights");
        diagram.edges().stream()
            .filter(
                edge ->
                    edge.kind() == DiagramEdge.Kind.WEIGHT
                        && edge.weightIndex() < weights.size()
                        && List.of(edge.from(), edge.to()).contains(node.id()))
            .forEach(edge -> ((Literal) weights.get(edge.weightIndex())).setValue(Quantity.of(0)));
      }
    }
    return Optional.ofNullable(GenotypeCompiler.compile(creature, draft.catalog()).value());
  }
}
