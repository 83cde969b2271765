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

/**
 * Keeps the geometry on a canvas up to date with a diagram. It folds groups, reuses the last layout where it can, and computes a new one off the UI thread where it must.
 */
final class Arranger {
  /**
   * A network with more cells than this starts folded.
   */
  private static final int MOST_CELLS = 80;

  private final DiagramCanvas canvas;
  private final Runnable done;
  private final Latest work = new Latest("Lay out the diagram");
  private final Set<String> folded = new HashSet<>();
  private final Set<String> known = new HashSet<>();

  /**
   * The corner at which each node was last shown. It places the members of a brain that is moved while folded.
   */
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

  /**
   * Shows a diagram. Unless a new layout is forced, the nodes stay where they are if the last layout still covers them.
   */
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

  /**
   * Folds those of some groups that are unfolded, and unfolds the others.
   */
  void toggle(Collection<String> groups) {
    groups.stream().filter(group -> !folded.remove(group)).toList().forEach(folded::add);
    again();
  }

  /**
   * If a node is replaced by another in the next diagram, as after a rename, gives the new node the old one's position and folding.
   */
  void rename(String old, String id, Diagram next) {
    if (!next.has(old) && !whole.has(id)) {
      arrangement = arrangement.renamed(old, id);
      if (folded.remove(old)) {
        folded.add(id);
      }
    }
  }

  /**
   * Converts the corners of dragged nodes into the positions to write into the script. A folded brain has no position of its own, so its members move instead.
   */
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
