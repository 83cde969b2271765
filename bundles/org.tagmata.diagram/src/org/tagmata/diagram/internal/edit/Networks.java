package org.tagmata.diagram.internal.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EObject;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.diagram.internal.graph.Layers;
import org.tagmata.diagram.internal.graph.Reach;
import org.tagmata.dsl.internal.ide.Edit;
import org.tagmata.model.Expression;
import org.tagmata.model.Neuron;
import org.tagmata.model.Sequence;
import org.tagmata.model.value.Numbers;

/**
 * The edits of a {@code network} statement. A network lists its weights in one flat sequence, so each edit rewrites that list to keep every weight between the two neurons that it joined.
 */
record Networks(Revision revision) {
  /**
   * Adds a path to a network's inputs or outputs, with new weights of 0.
   */
  void add(Neuron line, boolean input, String path) {
    var draft = revision.draft();
    var splices = revision.splices();
    var layers = Layers.of(line, draft);
    var list =
        Layers.argument(line, input ? "inputs" : "outputs")
            .orElseThrow(
                () -> new Refusal("Give the network its inputs and outputs in the script first."));
    var sizes = new ArrayList<>(layers.sizes());
    int layer = input ? 0 : sizes.size() - 1;
    sizes.set(layer, sizes.get(layer) + draft.reach().width(path, Reach.scope(line)));
    var edits = new ArrayList<>(reweigh(layers, rows(layers, sizes)));
    edits.add(
        list instanceof Sequence
            ? splices.append(splices.last(list), path)
            : splices.replace(list, "[" + draft.text(list) + ", " + path + "]"));
    revision.apply(edits);
  }

  /**
   * Returns the edits that remove entries from a network's inputs and outputs, together with their weights.
   */
  List<Edit> remove(Layers layers, Set<? extends EObject> gone) {
    var splices = revision.splices();
    var rows = rows(layers, layers.sizes());
    var edits = new ArrayList<Edit>();
    for (int layer : List.of(0, rows.size() - 1)) {
      var entries = layer == 0 ? layers.inputs() : layers.outputs();
      var kept = new ArrayList<Integer>();
      int row = 0;
      for (var entry : entries) {
        int next = row + revision.draft().reach().width(entry);
        if (!gone.contains(entry)) {
          IntStream.range(row, next).forEach(kept::add);
        } else if (!(entry.eContainer() instanceof Sequence)) {
          edits.add(splices.replace(entry, "[]"));
        }
        row = next;
      }
      rows.set(layer, kept);
      if (!entries.isEmpty() && entries.get(0).eContainer() instanceof Sequence) {
        edits.addAll(splices.remove(entries, gone));
      }
    }
    edits.addAll(reweigh(layers, rows));
    return edits;
  }

  /**
   * Returns the edits that fit a network's weights to its new shape, after its layers or the body have changed.
   */
  List<Edit> refit(Layers before, Layers now) {
    var fitted = new Layers(now.line(), now.inputs(), now.outputs(), before.sizes());
    var rows = rows(fitted, now.sizes());
    for (int layer : List.of(0, rows.size() - 1)) {
      var old = layer == 0 ? before.inputs() : before.outputs();
      var entries = layer == 0 ? now.inputs() : now.outputs();
      if (old.size() == entries.size() && before.sizes().size() == rows.size()) {
        var kept = new ArrayList<Integer>();
        int row = 0;
        for (int entry = 0; entry < old.size(); entry++) {
          int was = revision.original().reach().width(old.get(entry));
          for (int copy = 0; copy < revision.draft().reach().width(entries.get(entry)); copy++) {
            kept.add(copy < was ? row + copy : -1);
          }
          row += was;
        }
        rows.set(layer, kept);
      }
    }
    return reweigh(fitted, rows);
  }

  /**
   * Returns the edit that sets one weight. If the network lists no weights yet, the edit lists all of them, the others as 0.
   */
  Edit weigh(Neuron line, int index, double weight) {
    var listed = Layers.entries(line, "weights");
    if (index < listed.size()) {
      return revision.splices().replace(listed.get(index), Numbers.format(weight));
    }
    var all =
        new ArrayList<>(Collections.nCopies((int) Layers.of(line, revision.draft()).count(), "0"));
    all.set(index, Numbers.format(weight));
    return Slot.argument(revision.draft(), line, "weights")
        .write("[" + String.join(", ", all) + "]");
  }

  /**
   * Returns, for each row of each layer of the new sizes, the same row of the old shape, or -1 if the row is new.
   */
  private static List<List<Integer>> rows(Layers old, List<Integer> sizes) {
    var rows = new ArrayList<List<Integer>>();
    for (int layer = 0; layer < sizes.size(); layer++) {
      int had = old.sizes().size() == sizes.size() ? old.sizes().get(layer) : 0;
      rows.add(IntStream.range(0, sizes.get(layer)).mapToObj(row -> row < had ? row : -1).toList());
    }
    return rows;
  }

  /**
   * Returns the edits that drop the weights of removed rows and insert 0 for those of new rows.
   * @param rowMap for each row of each layer, the row that it was before, or -1
   */
  private List<Edit> reweigh(Layers old, List<List<Integer>> rows) {
    var splices = revision.splices();
    var list = Layers.argument(old.line(), "weights").orElse(null);
    var listed = Layers.entries(old.line(), "weights");
    if (list == null || listed.size() != old.count()) {
      return List.of();
    }
    var edits = new ArrayList<Edit>();
    var gone = new HashSet<>(listed);
    Expression last = null;
    int leading = 0;
    for (int layer = 1; layer < rows.size(); layer++) {
      for (int row : rows.get(layer)) {
        for (int from : rows.get(layer - 1)) {
          if (row >= 0 && from >= 0) {
            var kept = listed.get((int) old.index(layer, row, from));
            if (last == null && leading > 0) {
              edits.add(splices.insert(Draft.span(kept).offset(), "0, ".repeat(leading)));
            }
            last = kept;
            gone.remove(kept);
          } else if (last == null) {
            leading++;
          } else {
            edits.add(splices.insert(Draft.span(last).end(), ", 0"));
          }
        }
      }
    }
    if (last == null || !(list instanceof Sequence)) {
      return splices.remove(Sums.operands(old.line()), List.of(list.eContainer()));
    }
    edits.addAll(splices.remove(listed, gone));
    return edits;
  }
}
