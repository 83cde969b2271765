package org.tagmata.core.internal.compile;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.emf.ecore.EObject;
import org.tagmata.core.internal.brain.Paths;
import org.tagmata.core.internal.check.Link;
import org.tagmata.model.Actuator;
import org.tagmata.model.Creature;
import org.tagmata.model.Joint;
import org.tagmata.model.Named;
import org.tagmata.model.Neuron;
import org.tagmata.model.Range;
import org.tagmata.model.Segment;
import org.tagmata.model.Tuple;
import org.tagmata.model.Wire;

/**
 * Names genes after where they stand in the script, as in {@code torso.length}, {@code lift<clock} for a wire, and {@code gait.w3} for a network's weight. A wire into a neuron's second input is named like {@code lift.2<clock}.
 */
final class GeneNames {
  private final Map<EObject, String> parameters = new HashMap<>();
  private final Map<String, Integer> uses = new HashMap<>();

  GeneNames(List<Link> links) {
    for (var link : links) {
      if (link instanceof Link.ToParameter argument) {
        parameters.put(link.use().element(), argument.parameter().name());
      }
    }
  }

  /**
   * Returns a name for a gene that no earlier gene has.
   * @param owner the literal, wire or network that holds the gene
   * @param offset the gene's position among a network's weights
   */
  String of(EObject owner, int offset) {
    var name = place(owner);
    if (owner instanceof Wire wire) {
      var input = wire.eContainer();
      int port = ((Neuron) input.eContainer()).getInputs().indexOf(input);
      name += port == 0 ? "" : "." + (port + 1);
      name += "<" + (wire.getSource() == null ? "1" : Paths.text(wire.getSource()));
    } else if (owner instanceof Neuron) {
      name += ".w" + (offset + 1);
    }
    int use = uses.merge(name, 1, Integer::sum);
    return use == 1 ? name : name + "#" + use;
  }

  private String place(EObject owner) {
    var steps = new ArrayDeque<String>();
    boolean inJoint = false;
    for (var at = owner; !(at instanceof Creature); at = at.eContainer()) {
      var container = at.eContainer();
      if (at instanceof Actuator actuator) {
        steps.push(Objects.requireNonNullElse(actuator.getName(), actuator.getCall().getName()));
      } else if (at instanceof Named named && !(at instanceof Segment && inJoint)) {
        steps.push(named.getName());
      } else if (at instanceof Neuron neuron) {
        steps.push(Paths.text(neuron.getTarget()));
      } else if (parameters.containsKey(at)) {
        steps.push(parameters.get(at));
      } else if (container instanceof Tuple tuple && tuple.getElements().size() == 3) {
        steps.push(List.of("x", "y", "z").get(tuple.getElements().indexOf(at)));
      }
      var feature = at.eContainingFeature().getName();
      if (container instanceof Range || feature.equals("from") || feature.equals("to")) {
        steps.push(feature);
      }
      inJoint |= at instanceof Joint;
    }
    return String.join(".", steps);
  }
}
