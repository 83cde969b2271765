package org.tagmata.diagram.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.tagmata.diagram.internal.graph.NetworkShape;
import org.tagmata.model.Literal;
import org.tagmata.model.Reference;

/**
 * Adds the inside of a {@code network} statement to a brain diagram: a cell for each input and
 * neuron, and an edge for each weight.
 *
 * @param network the network's own node, which is the group of the cells
 */
record NetworkCells(DiagramNode network, NetworkShape shape, CreatureDraft draft) {
  /** A network with more weights than this gets no cells, and so cannot be unfolded. */
  private static final int MAX_DRAWN_WEIGHTS = 20_000;

  void addTo(BrainItems items) {
    if (shape.weightCount() > MAX_DRAWN_WEIGHTS) {
      return;
    }
    var inputLabels = inputLabels();
    var weights = NetworkShape.entries(shape.neuron(), "weights");
    for (int layer = 0; layer < shape.sizes().size(); layer++) {
      for (int row = 0; row < shape.sizes().get(layer); row++) {
        items.add(cell(layer, row, layer == 0 ? inputLabels.get(row) : ""));
        for (int from = 0; layer > 0 && from < shape.sizes().get(layer - 1); from++) {
          int index = (int) shape.weightIndex(layer, row, from);
          double weight =
              index < weights.size() && weights.get(index) instanceof Literal literal
                  ? literal.getValue().value()
                  : 0;
          items.addWeight(
              cellId(layer - 1, from), cellId(layer, row), weight, shape.neuron(), index);
        }
      }
    }
  }

  /** Returns a label for each input cell: the value of a constant input, and else empty text. */
  private List<String> inputLabels() {
    var labels = new ArrayList<String>();
    for (var entry : shape.inputs()) {
      String label = entry instanceof Reference ? "" : draft.shortText(entry);
      labels.addAll(Collections.nCopies(draft.paths().signalCount(entry), label));
    }
    return labels;
  }

  private DiagramNode cell(int layer, int row, String label) {
    var appearance =
        DiagramNode.Appearance.of(
            network.title() + shape.cellSuffix(layer, row),
            label,
            layer == shape.sizes().size() - 1 ? "output" : "");
    return new DiagramNode(
        cellId(layer, row),
        DiagramNode.Kind.CELL,
        network.scope(),
        network.id(),
        appearance,
        List.of(),
        new DiagramPoint(layer, row),
        null);
  }

  private String cellId(int layer, int row) {
    return network.id() + shape.cellSuffix(layer, row);
  }
}
