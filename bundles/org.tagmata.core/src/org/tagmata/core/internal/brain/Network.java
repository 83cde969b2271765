package org.tagmata.core.internal.brain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.check.Limits;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.internal.grow.Node;
import org.tagmata.core.internal.value.Binder;
import org.tagmata.core.internal.value.Bound;
import org.tagmata.core.internal.value.Literals;
import org.tagmata.core.internal.value.Matching;
import org.tagmata.model.Expression;
import org.tagmata.model.Literal;
import org.tagmata.model.Neuron;
import org.tagmata.model.Reference;
import org.tagmata.model.Sequence;

/**
 * A {@code network} line of a brain after checking: a fully connected feed-forward network. All copies of the brain share its weights, so each path counts as many inputs or outputs as it has endpoints in the copy where it has most.
 * @param layers the size of each layer, with the output layer last
 * @param activation the function of every neuron in the network
 * @param firstGene the index of the first weight among the genes
 */
record Network(
    List<Feed> inputs, List<Integer> layers, List<Fan> outputs, Bound activation, int firstGene) {

  /**
   * One entry in a network's list of inputs.
   * @param endpoints for each home, the endpoints of the entry's path; empty if the entry is a constant
   * @param width how many inputs of the network the entry stands for
   */
  record Feed(List<List<Endpoint>> endpoints, double constant, int width) {}

  /**
   * One entry in a network's list of outputs.
   * @param actuators for each home, the actuators that the entry's path names
   * @param width how many outputs of the network the entry stands for
   */
  record Fan(List<List<Integer>> actuators, int width) {}

  int cells() {
    return layers.stream().mapToInt(Integer::intValue).sum();
  }

  int outputCount() {
    return layers.get(layers.size() - 1);
  }

  /**
   * Checks a network's declaration and gives its weights their genes. Returns null after reporting an error.
   */
  static @Nullable Network check(
      Neuron line,
      Word word,
      List<@Nullable Node> homes,
      PathCheck paths,
      Binder binder,
      Weights genes) {
    var findings = binder.findings();
    var site = Site.of(line, "kind");
    var given = Matching.of(word, line.getArguments(), findings);
    var inputs = given.remove("inputs");
    var outputs = given.remove("outputs");
    var weights = given.remove("weights");
    var settings = binder.replace(Bound.of(word), given).fixed();
    if (inputs == null
        || outputs == null
        || !line.getInputs().isEmpty()
        || !Members.isNamed(line)) {
      findings.error(
          site,
          "write a network as: name = network(inputs: [a, b], hidden: 8, outputs: [c.servo])");
      return null;
    }
    var feeds = each(inputs, element -> feed(element, homes, paths, binder));
    var fans = each(outputs, element -> fan(element, homes, paths));
    var layers = new ArrayList<Integer>();
    settings.list("hidden", Double.class).stream()
        .map(Double::intValue)
        .filter(size -> size > 0)
        .forEach(layers::add);
    layers.add(fans.stream().mapToInt(Fan::width).sum());

    long count = 0;
    long before = feeds.stream().mapToLong(Feed::width).sum();
    for (int size : layers) {
      count += before * size;
      before = size;
    }
    if (count > Limits.WIRES) {
      findings.error(
          site,
          "this network has more than "
              + Limits.text(Limits.WIRES)
              + " wires, which is the limit; make it smaller");
      return null;
    }
    var values =
        weights == null
            ? Collections.nCopies((int) count, 0.0)
            : each(weights, element -> weight(element, binder));
    if (values.size() != count) {
      if (weights != null && !findings.failed()) {
        findings.error(
            Site.of(weights),
            "this network has %s weights, but %s are listed; remove the list to start from 0"
                .formatted(count, values.size()));
      }
      return null;
    }
    var activation = Bound.of(binder.catalog().get(WordKind.NEURON, settings.text("activation")));
    return new Network(feeds, layers, fans, activation, genes.of(line, values));
  }

  private static <T> List<T> each(Expression list, Function<Expression, T> reader) {
    var elements = list instanceof Sequence sequence ? sequence.getElements() : List.of(list);
    return elements.stream().map(reader).toList();
  }

  private static Feed feed(
      Expression element, List<@Nullable Node> homes, PathCheck paths, Binder binder) {
    if (element instanceof Reference reference) {
      var endpoints = paths.sources(reference.getPath(), homes);
      return new Feed(endpoints, 0, endpoints.stream().mapToInt(List::size).max().orElse(0));
    }
    return new Feed(List.of(), plain(element, "an input is a path or a plain number", binder), 1);
  }

  private static Fan fan(Expression element, List<@Nullable Node> homes, PathCheck paths) {
    if (element instanceof Reference reference) {
      var actuators = paths.targets(reference.getPath(), homes);
      return new Fan(actuators, actuators.stream().mapToInt(List::size).max().orElse(0));
    }
    paths
        .findings()
        .error(Site.of(element), "an output is the path of an actuator, such as hip.servo");
    return new Fan(List.of(), 0);
  }

  private static double weight(Expression element, Binder binder) {
    return plain(
        element, "a weight is a plain number; it evolves within the brain's weights", binder);
  }

  private static double plain(Expression element, String otherwise, Binder binder) {
    if (element instanceof Literal literal
        && !Literals.isGene(literal)
        && literal.getValue().symbol().isEmpty()) {
      return literal.getValue().value();
    }
    binder.findings().error(Site.of(element), otherwise);
    return 0;
  }
}
