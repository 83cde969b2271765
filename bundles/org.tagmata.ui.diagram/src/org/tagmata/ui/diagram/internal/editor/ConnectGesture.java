package org.tagmata.ui.diagram.internal.editor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.jspecify.annotations.Nullable;
import org.tagmata.diagram.edit.DiagramOperations.EdgeEnds;
import org.tagmata.diagram.graph.DiagramNode;
import org.tagmata.diagram.graph.DiagramPoint;
import org.tagmata.diagram.layout.EdgeRoute;
import org.tagmata.diagram.paint.DiagramShapes;
import org.tagmata.ui.diagram.internal.canvas.DiagramCanvas;

/**
 * The gesture of drawing a new edge or reconnecting an old one, with the mouse or with keys. One
 * end of the edge is fixed, and the other is loose.
 */
final class ConnectGesture {
  private final DiagramPage page;
  private final DiagramCanvas canvas;
  private @Nullable EdgeEnds initialEnds;
  private boolean headIsLoose;
  private @Nullable String replaced;
  private @Nullable EdgeEnds targetEnds;
  private List<EdgeEnds> legalEnds = List.of();

  ConnectGesture(DiagramPage page) {
    this.page = page;
    canvas = page.canvas();
  }

  boolean isActive() {
    return initialEnds != null;
  }

  /**
   * Starts the gesture, and greys out the nodes that the loose end cannot connect to.
   *
   * @param looseHead whether the arrowhead is the loose end, rather than the tail
   * @param old the id of the edge to reconnect, or null for a new edge
   */
  void start(EdgeEnds ends, boolean looseHead, @Nullable String old) {
    initialEnds = ends;
    headIsLoose = looseHead;
    replaced = old;
    targetEnds = null;
    var found = new ArrayList<EdgeEnds>();
    var dimmed = new HashSet<String>();
    for (var node : page.geometry().diagram().nodes()) {
      var options =
          IntStream.range(0, headIsLoose ? Math.max(1, node.ports().size()) : 1)
              .mapToObj(port -> withLooseEndAt(ends, node.id(), port))
              .filter(each -> refusal(each).isEmpty())
              .toList();
      if (options.isEmpty()) {
        dimmed.add(node.id());
      } else if (!headIsLoose || node.kind() != DiagramNode.Kind.CELL) {
        found.addAll(options);
      }
    }
    legalEnds = found;
    page.replayLink().setDimmed(dimmed);
    canvas.freezeBackdrop(Set.of());
  }

  /** Moves the loose end to the pointer, and snaps it to the node there. */
  void followPointer(DiagramPoint point) {
    var geometry = page.geometry();
    var ends = Objects.requireNonNull(initialEnds);
    var node =
        geometry.diagram().nodes().stream()
            .filter(each -> geometry.box(each.id()).expanded(8).contains(point))
            .filter(
                each ->
                    each.kind() != DiagramNode.Kind.BRAIN
                        || !geometry.diagram().isUnfoldedGroup(each.id()))
            .reduce((below, above) -> above);
    showFeedback(
        node.map(
                each ->
                    withLooseEndAt(
                        ends,
                        each.id(),
                        IntStream.range(0, each.ports().size())
                            .boxed()
                            .min(
                                Comparator.comparingDouble(
                                    port -> geometry.input(each.id(), port).distance(point)))
                            .orElse(0)))
            .orElse(null),
        point);
  }

  /**
   * Moves the loose end to the nearest legal port in a direction or, for a zero direction, to the
   * nearest of all.
   */
  void step(DiagramPoint direction) {
    var ends = Objects.requireNonNull(initialEnds);
    var from =
        targetEnds != null
            ? looseEndPoint(targetEnds)
            : headIsLoose
                ? page.geometry().output(ends.from())
                : page.geometry().input(ends.to(), ends.port());
    DiagramKeyHandler.nearest(
            legalEnds.stream()
                .filter(
                    each ->
                        targetEnds != null
                            || legalEnds.size() == 1
                            || !each.from().equals(each.to()))
                .toList(),
            this::looseEndPoint,
            from,
            direction)
        .ifPresent(
            next -> {
              canvas.discardBackdrop();
              canvas.reveal(headIsLoose ? next.to() : next.from());
              showFeedback(next, from);
            });
  }

  /** Ends the gesture, and makes the edge if the loose end is on a node. */
  void finish() {
    var ends = targetEnds;
    String old = replaced;
    boolean same = old != null && Objects.equals(ends, initialEnds);
    cancel();
    if (ends != null && !same) {
      page.change(revision -> page.operations().connect(revision, ends, old));
    }
  }

  void cancel() {
    initialEnds = null;
    targetEnds = null;
    page.replayLink().setDimmed(Set.of());
    canvas.setOverlay(null);
    canvas.setCursor(null);
    canvas.showMessage("");
    canvas.discardBackdrop();
  }

  private void showFeedback(@Nullable EdgeEnds target, DiagramPoint pointer) {
    var ends = Objects.requireNonNull(initialEnds);
    var refusal = target == null ? Optional.<String>empty() : refusal(target);
    targetEnds = target;
    canvas.showMessage(refusal.orElse(""));
    canvas.setCursor(
        canvas
            .getDisplay()
            .getSystemCursor(refusal.isPresent() ? SWT.CURSOR_NO : SWT.CURSOR_CROSS));
    var end = target == null || refusal.isPresent() ? pointer : looseEndPoint(target);
    var route =
        headIsLoose
            ? EdgeRoute.through(page.geometry().output(ends.from()), List.of(), end, null)
            : EdgeRoute.through(
                end, List.of(), page.geometry().input(ends.to(), ends.port()), null);
    int colour = refusal.isPresent() ? canvas.colours().error() : canvas.colours().accent();
    canvas.setOverlay(
        surface -> {
          surface.stroke(route.line(), colour, 1, 2, target == null || refusal.isPresent());
          surface.fill(DiagramShapes.arrowhead(route.tip(), 2), colour, 1);
          if (target != null && refusal.isEmpty()) {
            surface.stroke(DiagramShapes.circle(end, 7), colour, 1, 2, false);
          }
        });
  }

  private EdgeEnds withLooseEndAt(EdgeEnds ends, String node, int port) {
    return headIsLoose
        ? new EdgeEnds(ends.from(), node, port)
        : new EdgeEnds(node, ends.to(), ends.port());
  }

  private DiagramPoint looseEndPoint(EdgeEnds ends) {
    return headIsLoose
        ? page.geometry().input(page.geometry().diagram().topNode(ends.to()).id(), ends.port())
        : page.geometry().output(ends.from());
  }

  private Optional<String> refusal(EdgeEnds ends) {
    return page.operations().whyCannotConnect(page.draft().orElseThrow(), ends, replaced);
  }
}
