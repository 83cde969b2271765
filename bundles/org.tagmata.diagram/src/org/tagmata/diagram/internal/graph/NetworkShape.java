package org.tagmata.diagram.internal.graph;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.compiler.Phenotype;
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.diagram.graph.ReplayProbe;
import org.tagmata.model.Argument;
import org.tagmata.model.Expression;
import org.tagmata.model.Literal;
import org.tagmata.model.Neuron;
import org.tagmata.model.Sequence;

/**
 * The layer sizes of a {@code network} statement, which is a fully connected feed-forward network.
 *
 * @param inputs the entries of its list of inputs, each of which may stand for several signals
 * @param outputs the entries of its list of outputs
 * @param sizes the number of cells in each layer, from the inputs to the outputs
 */
public record NetworkShape(
    Neuron neuron, List<Expression> inputs, List<Expression> outputs, List<Integer> sizes) {
  /** Returns whether an element is a {@code network} statement. */
  public static boolean isNetwork(@Nullable EObject element) {
    return element instanceof Neuron neuron
        && "network".equals(neuron.getKind())
        && NeuronStatements.declaresName(neuron);
  }

  /** Reads the shape of a network in a draft. */
  public static NetworkShape of(Neuron neuron, CreatureDraft draft) {
    var inputs = entries(neuron, "inputs");
    var outputs = entries(neuron, "outputs");
    var sizes = new ArrayList<Integer>();
    sizes.add(inputs.stream().mapToInt(draft.paths()::signalCount).sum());
    sizes.addAll(hiddenSizes(neuron, draft));
    sizes.add(outputs.stream().mapToInt(draft.paths()::signalCount).sum());
    return new NetworkShape(neuron, inputs, outputs, sizes);
  }

  /**
   * Returns the sizes of the hidden layers. A size may be arithmetic over params; then the grown
   * creature's cells are counted.
   */
  private static List<Integer> hiddenSizes(Neuron neuron, CreatureDraft draft) {
    var entries = entries(neuron, "hidden");
    if (entries.stream().allMatch(Literal.class::isInstance)) {
      return entries.stream()
          .map(each -> (int) Math.min(1e5, ((Literal) each).getValue().value()))
          .filter(size -> size > 0)
          .toList();
    }
    String prefix = ReplayProbe.signalName(neuron, draft.paths()) + ".hidden";
    var counts = new LinkedHashMap<String, Integer>();
    draft.genotype().map(genotype -> Phenotype.of(genotype).nodeNames()).orElse(List.of()).stream()
        .filter(name -> name.startsWith(prefix))
        .forEach(name -> counts.merge(name.substring(0, name.lastIndexOf('[')), 1, Integer::sum));
    return List.copyOf(counts.values());
  }

  /** Returns the value of one of a neuron's named arguments. */
  public static Optional<Expression> argument(Neuron neuron, String name) {
    return neuron.getArguments().stream()
        .filter(each -> name.equals(each.getName()))
        .map(Argument::getValue)
        .findFirst();
  }

  /** Returns the entries of a named argument, whose value is either a list or a single entry. */
  public static List<Expression> entries(Neuron neuron, String name) {
    return argument(neuron, name)
        .<List<Expression>>map(
            value -> value instanceof Sequence list ? list.getElements() : List.of(value))
        .orElse(List.of());
  }

  /** Returns the number of weights in the network. */
  public long weightCount() {
    return weightIndex(sizes.size(), 0, -1);
  }

  /**
   * Returns the index, in the network's list, of the weight that leads to a row of a layer.
   *
   * @param from the row of the layer before, or -1 for the index of the layer's first weight
   */
  public long weightIndex(int layer, int row, int from) {
    long index = 0;
    for (int before = 1; before < layer; before++) {
      index += (long) sizes.get(before) * sizes.get(before - 1);
    }
    return from < 0 ? index : index + (long) row * sizes.get(layer - 1) + from;
  }

  /**
   * Returns what follows the network's name in the name of one of its cells, such as {@code
   * .hidden[2]}.
   */
  public String cellSuffix(int layer, int row) {
    return (layer == 0
            ? ".input"
            : layer == sizes.size() - 1 ? "" : ".hidden" + (layer == 1 ? "" : layer))
        + "["
        + (row + 1)
        + "]";
  }
}
