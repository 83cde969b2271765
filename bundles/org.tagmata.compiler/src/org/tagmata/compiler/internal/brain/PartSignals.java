package org.tagmata.compiler.internal.brain;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.tagmata.compiler.body.BodyTree;
import org.tagmata.compiler.body.PartNode;
import org.tagmata.compiler.brain.PathEndpoint;
import org.tagmata.compiler.brain.PathEndpoint.SensorEndpoint;
import org.tagmata.compiler.brain.SensorSignal;
import org.tagmata.core.body.GrownActuator;

/**
 * Says which signals each part of an unfolded body has, and gives them their endpoints and names.
 */
record PartSignals(BodyTree tree) {
  /**
   * Returns the indices in the anatomy of those of a part's axes, muscles or actuators that have a
   * signal. For a signal of the part as a whole, returns the index of the part.
   */
  List<Integer> indices(PartNode node, SensorSignal signal) {
    var joint = node.joint();
    int axes = joint == null ? 0 : joint.axes();
    int actuators = joint == null ? 0 : joint.outputs().size();
    return switch (signal) {
      case LENGTH -> List.of();
      case ACTIVATION, EFFORT ->
          IntStream.range(0, actuators).mapToObj(i -> node.offsets().actuator() + i).toList();
      case ANGLE, TRAVEL, SPEED ->
          IntStream.range(0, axes)
              .filter(
                  axis ->
                      signal == SensorSignal.SPEED
                          || Objects.requireNonNull(joint).slides(axis)
                              == (signal == SensorSignal.TRAVEL))
              .mapToObj(axis -> node.offsets().axis() + axis)
              .toList();
      default -> signal.isOfWholeBody() && node.index() > 0 ? List.of() : List.of(node.index());
    };
  }

  /**
   * Returns an endpoint for each of a part's {@link #indices} of a signal.
   *
   * @param component the index among the signal's components, or -1 for the signal as a whole
   */
  List<PathEndpoint> read(PartNode node, SensorSignal signal, int component) {
    var indices = indices(node, signal);
    var endpoints = new ArrayList<PathEndpoint>();
    for (int index : indices) {
      String name;
      if (signal == SensorSignal.ACTIVATION || signal == SensorSignal.EFFORT) {
        name = tree.outputNames().get(index) + (signal == SensorSignal.EFFORT ? ".effort" : "");
      } else {
        name = tree.nameOf(node) + "." + signal.label();
        name += indices.size() > 1 ? "[" + (endpoints.size() + 1) + "]" : "";
        name += component < 0 ? "" : "." + signal.components().get(component);
      }
      endpoints.add(new SensorEndpoint(signal, index, component, name));
    }
    return endpoints;
  }

  /**
   * Returns what {@code senses} stands for in one part. The root feels its height, its attitude and
   * its motion; a planar one only what can change in its plane. Every part feels its joint, its
   * muscles and its contact. Scripts list weights in this order, so it must never change.
   */
  List<PathEndpoint> senses(PartNode node) {
    var senses = new ArrayList<PathEndpoint>();
    if (node.index() == 0) {
      senses.addAll(read(node, SensorSignal.HEIGHT, -1));
      boolean planar = tree.graph().model().isPlanar();
      for (var signal : List.of(SensorSignal.UP, SensorSignal.VELOCITY, SensorSignal.SPIN)) {
        for (int component = 0; component < 3; component++) {
          if (!planar || (component == 1) == (signal == SensorSignal.SPIN)) {
            senses.addAll(read(node, signal, component));
          }
        }
      }
    }
    for (var signal : List.of(SensorSignal.ANGLE, SensorSignal.TRAVEL, SensorSignal.SPEED)) {
      senses.addAll(read(node, signal, -1));
    }
    var joint = node.joint();
    for (int i = 0; joint != null && i < joint.outputs().size(); i++) {
      var output = joint.outputs().get(i);
      if (output.kind() == GrownActuator.Kind.MUSCLE) {
        var name = tree.outputNames().get(node.offsets().actuator() + i) + ".length";
        senses.add(
            new SensorEndpoint(
                SensorSignal.LENGTH, node.offsets().muscle() + output.index(), -1, name));
      }
    }
    senses.addAll(read(node, SensorSignal.CONTACT, -1));
    return senses;
  }
}
