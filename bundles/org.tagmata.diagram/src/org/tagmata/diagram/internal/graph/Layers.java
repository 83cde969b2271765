package org.tagmata.diagram.internal.graph;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.model.Argument;
import org.tagmata.model.Expression;
import org.tagmata.model.Literal;
import org.tagmata.model.Neuron;
import org.tagmata.model.Sequence;

/**
 * The shape of a {@code network} line.
 *
 * @param sizes of each layer, from the inputs to the outputs
 */
public record Layers(
    Neuron line, List<Expression> inputs, List<Expression> outputs, List<Integer> sizes) {
  /** Whether a line is a network. */
  public static boolean isNetwork(@Nullable EObject element) {
    return element instanceof Neuron line
        && "network".equals(line.getKind())
        && line.getTarget().getSteps().size() == 1;
  }

  /** Reads a network of a draft. */
  public static Layers of(Neuron line, Draft draft) {
    var inputs = entries(line, "inputs");
    var outputs = entries(line, "outputs");
    var sizes = new ArrayList<Integer>();
    sizes.add(inputs.stream().mapToInt(draft.reach()::width).sum());
    sizes.addAll(hidden(line, draft));
    sizes.add(outputs.stream().mapToInt(draft.reach()::width).sum());
    return new Layers(line, inputs, outputs, sizes);
  }

  /** A size may be arithmetic over params, so the grown cells are counted if there are any. */
  private static List<Integer> hidden(Neuron line, Draft draft) {
    var entries = entries(line, "hidden");
    if (entries.stream().allMatch(Literal.class::isInstance)) {
      return entries.stream()
          .map(each -> (int) Math.min(1e5, ((Literal) each).getValue().value()))
          .filter(size -> size > 0)
          .toList();
    }
    String prefix = Probe.cell(line, draft.reach()) + ".hidden";
    var counts = new LinkedHashMap<String, Integer>();
    draft.genotype().map(genotype -> Phenotype.of(genotype).nodes()).orElse(List.of()).stream()
        .filter(name -> name.startsWith(prefix))
        .forEach(name -> counts.merge(name.substring(0, name.lastIndexOf('[')), 1, Integer::sum));
    return List.copyOf(counts.values());
  }

  /** The value of one of a line's named arguments. */
  public static Optional<Expression> argument(Neuron line, String name) {
    return line.getArguments().stream()
        .filter(each -> name.equals(each.getName()))
        .map(Argument::getValue)
        .findFirst();
  }

  /** The entries of an argument that is a list or one value. */
  public static List<Expression> entries(Neuron line, String name) {
    return argument(line, name)
        .<List<Expression>>map(
            value -> value instanceof Sequence list ? list.getElements() : List.of(value))
        .orElse(List.of());
  }

  /** How many weights it has. */
  public long count() {
    return index(sizes.size(), 0, -1);
  }

  /** Where among the weights that one is which leads to a row of a layer from a row of the last. */
  public long index(int layer, int row, int from) {
    long index = 0;
    for (int before = 1; before < layer; before++) {
      index += (long) sizes.get(before) * sizes.get(before - 1);
    }
    return from < 0 ? index : index + (long) row * sizes.get(layer - 1) + from;
  }

  /** What follows the network's name in that of one of its neurons. */
  String suffix(int layer, int row) {
    return (layer == 0
            ? ".input"
            : layer == sizes.size() - 1 ? "" : ".hidden" + (layer == 1 ? "" : layer))
        + "["
        + (row + 1)
        + "]";
  }
}
