package org.tagmata.ui.diagram.internal.editor;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.swt.SWT;
import org.tagmata.diagram.internal.graph.Diagram;
import org.tagmata.diagram.internal.graph.Node;
import org.tagmata.diagram.internal.graph.Xy;
import org.tagmata.diagram.internal.layout.Arrangement;
import org.tagmata.diagram.internal.layout.Sheet;
import org.tagmata.ui.diagram.internal.canvas.DiagramCanvas;
import org.tagmata.ui.internal.replay.Latest;

/** Keeps a canvas's sheet up with a diagram: folds it, and has it laid out off the UI thread. */
final class Arranger {
  /** A network with more cells starts folded. */
  private static final int MOST_CELLS = 80;

  private final DiagramCanvas canvas;
  private final Runnable done;
  private final Latest work = new Latest("Lay out the diagram");
  private final Set<String> folded = new HashSet<>();
  private final Set<String> known = new HashSet<>();

  /** Where each node was last seen, for the members of a brain that is moved while it is folded. */
  private final Map<String, Xy> seen = new HashMap<>();

  private Diagram whole = Diagram.EMPTY;
  private Arrangement arrangement = Arrangement.NONE;
  private boolean busy;

  Arranger(DiagramCanvas canvas, Runnable done) {
    this.canvas = canvas;
    this.done = done;
    canvas.addListener(SWT.Dispose, event -> work.cancel());
  }

  boolean isBusy() {
    return busy;
  }

  /** Shows a diagram. Unless it is to be laid out afresh, nodes stay where they are if they can. */
  void show(Diagram diagram, boolean afresh) {
    whole = diagram;
    diagram.nodes().stream()
        .filter(
            node ->
                node.kind() == Node.Kind.NETWORK
                    && known.add(node.id())
                    && diagram.members(node.id()).size() > MOST_CELLS)
        .forEach(node -> folded.add(node.id()));
    var shown = diagram.folded(folded);
    if (!afresh && !busy && arrangement.covers(shown)) {
      present(Sheet.of(shown, arrangement), false);
      return;
    }
    busy = true;
    work.run(
        turn -> {
          var sheet = Sheet.of(shown, Arrangement.of(shown));
          turn.publish(() -> present(sheet, true));
        });
  }

  void again() {
    show(whole, true);
  }

  /** Folds groups that are open, and unfolds those that are not. */
  void toggle(Collection<String> groups) {
    groups.stream().filter(group -> !folded.remove(group)).toList().forEach(folded::add);
    again();
  }

  /** If a node has given way to another, as by a new name, that one takes its place. */
  void rename(String old, String id, Diagram next) {
    if (!next.has(old) && !whole.has(id)) {
      arrangement = arrangement.renamed(old, id);
      if (folded.remove(old)) {
        folded.add(id);
      }
    }
  }

  /** The places to store for some that were chosen: a folded brain's are those of its members. */
  Map<String, Xy> stored(Map<String, Xy> corners) {
    var places = new LinkedHashMap<>(corners);
    corners.forEach(
        (id, corner) -> {
          var members =
              whole
                  .node(id)
                  .filter(node -> node.kind() == Node.Kind.BRAIN)
                  .map(node -> whole.members(id))
                  .orElse(List.of());
          var old = new LinkedHashMap<String, Xy>();
          members.forEach(
              member ->
                  old.put(
                      member.id(),
                      member.place() != null
                          ? member.place()
                          : seen.getOrDefault(member.id(), new Xy(0, 60.0 * old.size()))));
          old.values().stream()
              .reduce(Xy::least)
              .ifPresent(
                  least ->
                      old.forEach(
                          (member, place) -> places.put(member, corner.plus(place.minus(least)))));
        });
    return places;
  }

  private void present(Sheet sheet, boolean refit) {
    busy = false;
    arrangement = sheet.arrangement();
    sheet.diagram().nodes().forEach(node -> seen.put(node.id(), sheet.box(node.id()).corner()));
    canvas.thaw();
    canvas.show(sheet);
    if (refit) {
      canvas.refit();
    }
    done.run();
  }
}
