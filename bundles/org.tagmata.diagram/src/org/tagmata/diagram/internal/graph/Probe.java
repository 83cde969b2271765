package org.tagmata.diagram.internal.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.internal.brain.Endpoint;
import org.tagmata.core.internal.brain.Paths;
import org.tagmata.core.internal.brain.Signal;
import org.tagmata.core.internal.grow.BodyTree;
import org.tagmata.model.Neuron;

/**
 * Links a node or an edge to the grown creature, so that a replay can show its value and highlight it in the body. For a node in a segment's brain, the values are those of the first copy.
 * @param signals the names of the replay's signals whose mean the node shows
 * @param actuators the indices of the actuators whose mean activation the node shows
 * @param parts the indices of the parts to highlight
 * @param joints the joints to highlight, each as the index of its child part
 * @param muscles the indices of the muscles to highlight
 */
public record Probe(
    List<String> signals,
    List<Integer> actuators,
    Set<Integer> parts,
    Set<Integer> joints,
    Set<Integer> muscles) {
  /**
   * Looks up an item of a diagram in the body that the draft grows.
   */
  public static Probe of(Draft draft, Diagram diagram, String id) {
    var probe =
        new Probe(
            new ArrayList<>(),
            new ArrayList<>(),
            new TreeSet<>(),
            new TreeSet<>(),
            new TreeSet<>());
    draft
        .reach()
        .tree()
        .ifPresent(
            tree -> {
              diagram.node(id).ifPresent(node -> probe.add(node, diagram, draft.reach(), tree));
              diagram
                  .edge(id)
                  .ifPresent(
                      edge ->
                          tree.nodes().stream()
                              .filter(
                                  part ->
                                      part.joint() != null
                                          && part.joint().model() == edge.element())
                              .forEach(part -> probe.joints.add(part.index())));
            });
    return probe;
  }

  /**
   * Returns the name under which a replay records the first copy of a neuron.
   */
  static String cell(Neuron line, Reach reach) {
    var homes = reach.homes(Reach.scope(line));
    String home = homes.isEmpty() ? "" : reach.tree().orElseThrow().nameOf(homes.get(0)) + ".";
    return home + Paths.text(line.getTarget());
  }

  private void add(Node node, Diagram diagram, Reach reach, BodyTree tree) {
    var carrier = diagram.carrier(node.id());
    if (node.kind() == Node.Kind.SEGMENT || node.kind() == Node.Kind.BRAIN) {
      reach.homes(node.title()).forEach(part -> parts.add(part.index()));
    } else if (node.kind() == Node.Kind.SENSOR || node.kind() == Node.Kind.ACTUATOR) {
      for (var end : reach.first(node.title(), node.scope())) {
        if (end instanceof Endpoint.Sensor sensor && sensor.signal() == Signal.ACTIVATION) {
          actuators.add(sensor.index());
        } else if (end instanceof Endpoint.Sensor sensor) {
          signals.add(sensor.name());
        }
      }
      reach.endpoints(node.title(), node.scope()).stream()
          .flatMap(List::stream)
          .forEach(
              end -> {
                if (end instanceof Endpoint.Sensor sensor) {
                  locate(sensor, tree);
                }
              });
    } else if (carrier.element() instanceof Neuron line) {
      signals.add(cell(line, reach) + node.id().substring(carrier.id().length()));
    }
  }

  private void locate(Endpoint.Sensor sensor, BodyTree tree) {
    int index = sensor.index();
    switch (sensor.signal()) {
      case LENGTH -> muscles.add(index);
      case ANGLE, TRAVEL, SPEED ->
          joints.add(
              tree.nodes().stream()
                  .filter(part -> part.offsets().axis() <= index)
                  .mapToInt(part -> part.index())
                  .max()
                  .orElse(0));
      case ACTIVATION -> {
        var part =
            tree.nodes().stream()
                .filter(each -> each.offsets().actuator() <= index)
                .reduce((first, second) -> second)
                .orElseThrow();
        var output =
            Objects.requireNonNull(part.joint()).outputs().get(index - part.offsets().actuator());
        if (output.kind() == GrownActuator.Kind.MUSCLE) {
          muscles.add(part.offsets().muscle() + output.index());
        } else {
          joints.add(part.index());
        }
      }
      default -> parts.add(index);
    }
  }
}
