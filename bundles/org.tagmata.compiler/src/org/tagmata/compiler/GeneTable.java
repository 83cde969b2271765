package org.tagmata.compiler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tagmata.compiler.check.NameLink;
import org.tagmata.compiler.internal.brain.WeightGenes;
import org.tagmata.compiler.value.NumberLiterals;
import org.tagmata.compiler.value.ScalarCompiler;
import org.tagmata.core.math.Interval;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Gene;
import org.tagmata.model.Creature;
import org.tagmata.model.Literal;
import org.tagmata.model.ModelFactory;
import org.tagmata.model.Neuron;
import org.tagmata.model.Wire;
import org.tagmata.model.value.Quantity;

/**
 * Maps each gene to the element of a creature's model that holds it. Stored runs depend on the
 * order of the genes: first the literals with a range and the wires, in the model's containment
 * order, and then the weights of each network.
 */
final class GeneTable implements ScalarCompiler.Variables, WeightGenes {
  private final Creature model;
  private final List<EObject> owners = new ArrayList<>();
  private final List<Double> valuesAsWritten = new ArrayList<>();
  private final Map<EObject, Integer> indices = new HashMap<>();
  private final Map<Neuron, Integer> networkSizes = new LinkedHashMap<>();

  GeneTable(Creature model) {
    this.model = model;
    model
        .eAllContents()
        .forEachRemaining(
            element -> {
              if (element instanceof Literal literal && NumberLiterals.isGene(literal)) {
                add(literal, literal.getValue().value());
              } else if (element instanceof Wire wire) {
                add(wire, wire.getWeight());
              }
            });
  }

  @Override
  public int geneIndex(Literal literal) {
    return firstGeneOf(literal);
  }

  @Override
  public int of(Wire wire) {
    return firstGeneOf(wire);
  }

  @Override
  public int of(Neuron network, List<Double> values) {
    indices.put(network, owners.size());
    networkSizes.put(network, values.size());
    values.forEach(value -> add(network, value));
    return firstGeneOf(network);
  }

  double[] writtenValues() {
    return valuesAsWritten.stream().mapToDouble(value -> value + 0.0).toArray();
  }

  /**
   * Describes every gene. The range of a weight is widened, if need be, to hold the value that the
   * script gives it.
   */
  List<Gene> genes(Interval weights, List<NameLink> links) {
    var names = new GeneNamer(links);
    var genes = new ArrayList<Gene>();
    for (int i = 0; i < owners.size(); i++) {
      var owner = owners.get(i);
      var name = names.nameOf(owner, i - firstGeneOf(owner));
      double value = valuesAsWritten.get(i);
      var range = new Interval(Math.min(weights.low(), value), Math.max(weights.high(), value));
      genes.add(
          owner instanceof Literal literal
              ? new Gene(
                  name,
                  Aspect.PARAMETERS,
                  NumberLiterals.geneRange(literal),
                  literal.getValue().symbol())
              : new Gene(name, Aspect.WEIGHTS, range, ""));
    }
    return List.copyOf(genes);
  }

  /**
   * Returns a copy of the model with the given values for its genes. This is synchronised because
   * EMF creates an object's lists lazily, even when it is only read.
   */
  synchronized Creature express(double[] values) {
    var copier = new EcoreUtil.Copier();
    var copy = (Creature) copier.copy(model);
    for (int i = 0; i < owners.size(); i++) {
      var owner = copier.get(owners.get(i));
      if (owner instanceof Literal literal) {
        literal.setValue(new Quantity(values[i], literal.getValue().symbol()));
      } else if (owner instanceof Wire wire) {
        wire.setWeight(values[i]);
      }
    }
    networkSizes.forEach(
        (network, size) ->
            writeWeightList(
                (Neuron) Objects.requireNonNull(copier.get(network)),
                values,
                firstGeneOf(network),
                size));
    return copy;
  }

  /** Writes a network's {@code weights} argument. It is not added while all weights are 0. */
  private static void writeWeightList(Neuron network, double[] values, int first, int size) {
    var factory = ModelFactory.eINSTANCE;
    var list = factory.createSequence();
    boolean allZero = true;
    for (int i = first; i < first + size; i++) {
      var literal = factory.createLiteral();
      literal.setValue(Quantity.of(values[i]));
      list.getElements().add(literal);
      allZero &= values[i] == 0;
    }
    var weightsArgument =
        network.getArguments().stream()
            .filter(each -> each.getName().equals("weights"))
            .findFirst();
    if (weightsArgument.isPresent()) {
      weightsArgument.get().setValue(list);
    } else if (!allZero) {
      var argument = factory.createArgument();
      argument.setName("weights");
      argument.setValue(list);
      network.getArguments().add(argument);
    }
  }

  private int firstGeneOf(EObject owner) {
    return indices.getOrDefault(owner, -1);
  }

  private void add(EObject owner, double value) {
    indices.putIfAbsent(owner, owners.size());
    owners.add(owner);
    valuesAsWritten.add(value);
  }
}
