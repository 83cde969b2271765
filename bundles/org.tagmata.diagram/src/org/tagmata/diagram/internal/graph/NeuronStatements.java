package org.tagmata.diagram.internal.graph;

import java.util.List;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tagmata.diagram.graph.DiagramNode;
import org.tagmata.model.Brain;
import org.tagmata.model.Neuron;

/**
 * Relates the statements of a brain to its nodes. A statement such as {@code lift = tanh(clock)}
 * declares a neuron, and one such as {@code hip.servo = 2 * lift} drives an actuator. The model
 * calls both a {@link Neuron}.
 */
public final class NeuronStatements {
  private NeuronStatements() {}

  /** Returns whether a statement declares a named neuron, rather than driving an actuator. */
  public static boolean declaresName(Neuron neuron) {
    return neuron.getTarget().getSteps().size() == 1;
  }

  /**
   * Returns the statements that a node stands for. Plain sums that drive the same actuator add up,
   * and so share a node.
   */
  public static List<Neuron> of(DiagramNode node) {
    if (!(node.element() instanceof Neuron neuron)) {
      return List.of();
    }
    return node.kind() == DiagramNode.Kind.ACTUATOR
            && neuron.getKind() == null
            && !ItemIds.isNumbered(node.id())
        ? sumsWithSameTarget(neuron)
        : List.of(neuron);
  }

  /**
   * Returns the plain sums in a brain that drive the same target as one, that one included. A
   * statement with a function stands alone.
   */
  public static List<Neuron> sumsWithSameTarget(Neuron neuron) {
    return neuron.getKind() != null
        ? List.of(neuron)
        : ((Brain) neuron.eContainer())
            .getNeurons().stream()
                .filter(
                    other ->
                        other.getKind() == null
                            && EcoreUtil.equals(other.getTarget(), neuron.getTarget()))
                .toList();
  }
}
