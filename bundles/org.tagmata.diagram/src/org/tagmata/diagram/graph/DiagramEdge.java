package org.tagmata.diagram.graph;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.tagmata.model.Wire;

/**
 * An arrow of a diagram: a wire of a brain or a joint of a body.
 *
 * @param from the id of the source node
 * @param to the id of the target node
 * @param port the index of the target's input
 * @param label lines of text: a joint's description, a bundle's size or, for a wire, which copy of
 *     a segment's brain it reads
 * @param element the element of the script that the edge stands for
 * @param weightIndex for a weight inside a network, its index in the network's list of weights
 */
public record DiagramEdge(
    String id,
    Kind kind,
    String from,
    String to,
    int port,
    double weight,
    List<String> label,
    EObject element,
    int weightIndex) {
  /** The kind of thing that an edge stands for. */
  public enum Kind {
    /** A term of a weighted sum. */
    WIRE,
    /**
     * An entry of a network's list of inputs or outputs, or a CPPN's neuron that gives its weights.
     */
    NETWORK_LINK,
    /** The way from a line of a skill, through the skill's gate, to what the line drives. */
    GATED,
    /** One weight between two cells of a network. */
    WEIGHT,
    /** Several wires that have the same ends while a group is folded. */
    BUNDLE,
    JOINT
  }

  /** Returns whether this is a wire that the script marks as {@code off}. */
  public boolean isOff() {
    return kind != Kind.BUNDLE && element instanceof Wire wire && wire.isOff();
  }

  /** Returns whether this edge starts or ends at the node with an id. */
  public boolean touches(String node) {
    return from.equals(node) || to.equals(node);
  }

  /** Returns whether this edge multiplies its signal by a weight. */
  public boolean isWeighted() {
    return kind == Kind.WIRE || kind == Kind.WEIGHT;
  }

  /** Returns whether the ends of this edge can be dragged to other nodes. */
  public boolean isReconnectable() {
    return kind != Kind.WEIGHT && kind != Kind.BUNDLE;
  }

  /** Returns the one edge that is drawn for edges with the same ends. */
  static DiagramEdge merged(List<DiagramEdge> edges) {
    var first = edges.get(0);
    if (edges.size() == 1 || !first.isWeighted()) {
      return first;
    }
    var label = List.of(edges.size() + " wires");
    return new DiagramEdge(
        first.id + " and others",
        Kind.BUNDLE,
        first.from,
        first.to,
        first.port,
        1,
        label,
        first.element,
        0);
  }

  DiagramEdge withEnds(String source, String target, int input) {
    return new DiagramEdge(id, kind, source, target, input, weight, label, element, weightIndex);
  }
}
