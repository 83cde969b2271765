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
 * One line of a brain after checking: a neuron, a network, or the drive of an actuator, with its paths resolved for every copy of that brain.
 * @param model the line in the script
 * @param homes the parts that hold a copy of the brain, or a single null for the central brain
 * @param function the neuron's function, or null for a plain sum and for a network
 * @param network the network that the line declares, or null
 * @param targets for each home, the actuators that the line drives; empty if the line names a neuron
 * @param sources for each wire that has a source, the endpoints that it reads from each home
 */
record Line(
    Neuron model,
    List<@Nullable Node> homes,
    @Nullable Bound function,
    @Nullable Network network,
    List<List<Integer>> targets,
    Map<Wire, List<List<Endpoint>>> sources) {

  /**
   * Returns how many neurons each copy of this line grows. A plain sum that drives an actuator grows none, since it is only wires.
   */
  int cells() {
    return network != null ? network.cells() : function != null || Members.isNamed(model) ? 1 : 0;
  }

  /**
   * Checks a line and resolves its paths from each home. Errors are reported through the binder.
   */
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
