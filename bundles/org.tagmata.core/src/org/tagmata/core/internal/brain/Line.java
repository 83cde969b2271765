package org.tagmata.core.internal.brain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.internal.grow.Node;
import org.tagmata.core.internal.value.Binder;
import org.tagmata.core.internal.value.Bound;
import org.tagmata.core.internal.value.Matching;
import org.tagmata.model.Neuron;
import org.tagmata.model.Wire;

/**
 * One checked line of a brain. Lists over homes have an entry for each copy of that brain.
 *
 * @param homes the parts that have a copy, or just null for the central brain
 * @param function null for a plain sum and for a network
 * @param targets over homes, the actuators that it drives; none if it names a neuron
 * @param sources over homes, what each wire with a source reads
 */
record Line(
    Neuron model,
    List<@Nullable Node> homes,
    @Nullable Bound function,
    @Nullable Network network,
    List<List<Integer>> targets,
    Map<Wire, List<List<Endpoint>>> sources) {

  /** How many cells each copy grows. A plain sum that drives an actuator is only wires. */
  int cells() {
    return network != null ? network.cells() : function != null || Members.isNamed(model) ? 1 : 0;
  }

  static Line check(
      Neuron model, List<@Nullable Node> homes, PathCheck paths, Binder binder, Weights weights) {
    var site = Site.of(model, "kind");
    var word = model.getKind() == null ? null : binder.word(WordKind.NEURON, model.getKind(), site);
    if (word != null && Members.isNetwork(model)) {
      var network =
          homes.isEmpty() ? null : Network.check(model, word, homes, paths, binder, weights);
      return new Line(model, homes, null, network, List.of(), Map.of());
    }
    Bound function = null;
    if (word != null) {
      function =
          binder.bind(word, Matching.of(word, model.getArguments(), binder.findings()), site);
      checkInputs(model, word, binder);
    }
    var sources = new HashMap<Wire, List<List<Endpoint>>>();
    for (var input : model.getInputs()) {
      for (var wire : input.getWires()) {
        if (wire.getSource() != null) {
          sources.put(wire, paths.sources(wire.getSource(), homes));
        }
      }
    }
    List<List<Integer>> targets =
        Members.isNamed(model) ? List.of() : paths.targets(model.getTarget(), homes);
    return new Line(model, homes, function, null, targets, sources);
  }

  private static void checkInputs(Neuron model, Word word, Binder binder) {
    var ports = new ArrayList<String>();
    word.inputs().forEach(port -> ports.add(port.name()));
    long least = word.inputs().stream().filter(Word.Port::required).count();
    int given = model.getInputs().size();
    var form = word.name() + "(" + String.join(", ", ports) + ")";
    if (given < least) {
      binder.findings().error(Site.of(model, "kind"), "too few inputs; write " + form);
    } else if (given > ports.size()) {
      var mend =
          word.parameters().isEmpty()
              ? "join terms with +"
              : "give a parameter by name, as in " + word.parameters().get(0).name() + ": ...";
      binder
          .findings()
          .error(
              Site.of(model.getInputs().get(ports.size())),
              "too many inputs for " + form + "; " + mend);
    }
  }
}
