package org.tagmata.diagram.internal.graph;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.tagmata.model.Wire;

/**
 * An arrow of a diagram.
 *
 * @param port the input of its target
 * @param label lines of text: a joint's description, or the way that a wire takes through the body
 * @param index among a network's weights
 */
public record Edge(
    String id,
    Kind kind,
    String from,
    String to,
    int port,
    double weight,
    List<String> label,
    EObject element,
    int index) {
  /** What an edge stands for. */
  public enum Kind {
    WIRE,
    /** An entry of a network's inputs or outputs. */
    FEED,
    /** One weight inside a network. */
    WEIGHT,
    JOINT
  }

  public boolean isOff() {
    return element instanceof Wire wire && wire.isOff();
  }

  Edge between(String source, String target, int input) {
    return new Edge(id, kind, source, target, input, weight, label, element, index);
  }
}
