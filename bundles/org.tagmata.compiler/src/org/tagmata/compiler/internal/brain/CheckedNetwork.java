package org.tagmata.compiler.internal.brain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tagmata.compiler.body.PartNode;
import org.tagmata.compiler.brain.PathEndpoint;
import org.tagmata.compiler.check.ScriptLimits;
import org.tagmata.compiler.value.ArgumentMatcher;
import org.tagmata.compiler.value.BoundCall;
import org.tagmata.compiler.value.CallBinder;
import org.tagmata.compiler.value.NumberLiterals;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.failure.ModelLocation;
import org.tagmata.model.Expression;
import org.tagmata.model.Literal;
import org.tagmata.model.Neuron;
import org.tagmata.model.Reference;
import org.tagmata.model.Sequence;

/**
 * A {@code network} line of a brain after checking: a fully connected feed-forward network. All
 * copies of the brain share its weights, so each path counts as many inputs or outputs as it has
 * endpoints in the copy where it has most.
 *
 * @param layers the size of each layer, with the output layer last
 * @param activation the function of every neuron in the network
 * @param firstGene the index of the first weight among the genes
 */
record CheckedNetwork(
    List<NetworkInput> inputs,
    List<Integer> layers,
    List<NetworkOutput> outputs,
    BoundCall activation,
    int firstGene) {

  /**
   * One entry in a network's list of inputs.
   *
   * @param endpoints for each home, the endpoints of the entry's path; empty if the entry is a
   *     constant
   * @param width how many inputs of the network the entry stands for
   */
  record NetworkInput(List<List<PathEndpoint>> endpoints, double constant, int width) {}

  /**
   * One entry in a network's list of outputs.
   *
   * @param actuators for each home, the actuators that the entry's path names
   * @param width how many outputs of the network the entry stands for
   */
  record NetworkOutput(List<List<Integer>> actuators, int width) {}

  int neuronCount() {
    return layers.stream().mapToInt(Integer::intValue).sum();
  }

  int outputCount() {
    return layers.get(layers.size() - 1);
  }

  /**
   * Checks a network's declaration and gives its weights their genes. Returns null after reporting
   * an error.
   */
  static @Nullable CheckedNetwork check(
      Neuron declaration,
      Word word,
      List<@Nullable PartNode> homes,
      PathChecker paths,
      CallBinder binder,
      WeightGenes genes) {
    var findings = binder.findings();
    var location = ModelLocation.of(declaration, "kind");
    var given = ArgumentMatcher.matchArguments(word, declaration.getArguments(), findings);
    var inputs = given.remove("inputs");
    var outputs = given.remove("outputs");
    var weights = given.remove("weights");
    var settings = binder.rebind(BoundCall.withDefaults(word), given).fixed();
    if (inputs == null
        || outputs == null
        || !declaration.getInputs().isEmpty()
        || !MemberResolver.declaresNeuron(declaration)) {
      findings.error(
          location,
          "write a network as: name = network(inputs: [a, b], hidden: 8, outputs: [c.servo])");
      return null;
    }
    var checkedInputs = mapElements(inputs, element -> checkInput(element, homes, paths, binder));
    var checkedOutputs = mapElements(outputs, element -> checkOutput(element, homes, paths));
    var layers = new ArrayList<Integer>();
    settings.list("hidden", Double.class).stream()
        .map(Double::intValue)
        .filter(size -> size > 0)
        .forEach(layers::add);
    layers.add(checkedOutputs.stream().mapToInt(NetworkOutput::width).sum());

    long weightCount = 0;
    long previousLayer = checkedInputs.stream().mapToLong(NetworkInput::width).sum();
    for (int size : layers) {
      weightCount += previousLayer * size;
      previousLayer = size;
    }
    if (weightCount > ScriptLimits.MAX_WIRES) {
      findings.error(
          location,
          "this network has more than "
              + ScriptLimits.format(ScriptLimits.MAX_WIRES)
              + " wires, which is the limit; make it smaller");
      return null;
    }
    var values =
        weights == null
            ? Collections.nCopies((int) weightCount, 0.0)
            : mapElements(weights, element -> weight(element, binder));
    if (values.size() != weightCount) {
      if (weights != null && !findings.hasErrors()) {
        findings.error(
            ModelLocation.of(weights),
            "this network has %s weights, but %s are listed; remove the list to start from 0"
                .formatted(weightCount, values.size()));
      }
      return null;
    }
    var activation =
        BoundCall.withDefaults(binder.catalog().get(WordKind.NEURON, settings.text("activation")));
    return new CheckedNetwork(
        checkedInputs, layers, checkedOutputs, activation, genes.of(declaration, values));
  }

  private static <T> List<T> mapElements(Expression list, Function<Expression, T> reader) {
    var elements = list instanceof Sequence sequence ? sequence.getElements() : List.of(list);
    return elements.stream().map(reader).toList();
  }

  private static NetworkInput checkInput(
      Expression element, List<@Nullable PartNode> homes, PathChecker paths, CallBinder binder) {
    if (element instanceof Reference reference) {
      var endpoints = paths.sources(reference.getPath(), homes);
      return new NetworkInput(
          endpoints, 0, endpoints.stream().mapToInt(List::size).max().orElse(0));
    }
    return new NetworkInput(
        List.of(), plainNumber(element, "an input is a path or a plain number", binder), 1);
  }

  private static NetworkOutput checkOutput(
      Expression element, List<@Nullable PartNode> homes, PathChecker paths) {
    if (element instanceof Reference reference) {
      var actuators = paths.targets(reference.getPath(), homes);
      return new NetworkOutput(actuators, actuators.stream().mapToInt(List::size).max().orElse(0));
    }
    paths
        .findings()
        .error(
            ModelLocation.of(element), "an output is the path of an actuator, such as hip.servo");
    return new NetworkOutput(List.of(), 0);
  }

  private static double weight(Expression element, CallBinder binder) {
    return plainNumber(
        element, "a weight is a plain number; it evolves within the brain's weights", binder);
  }

  private static double plainNumber(Expression element, String errorMessage, CallBinder binder) {
    if (element instanceof Literal literal
        && !NumberLiterals.isGene(literal)
        && literal.getValue().symbol().isEmpty()) {
      return literal.getValue().value();
    }
    binder.findings().error(ModelLocation.of(element), errorMessage);
    return 0;
  }
}
