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
import org.tagmata.diagram.internal.edit.Editing.Ends;
import org.tagmata.diagram.internal.graph.Node;
import org.tagmata.diagram.internal.graph.Xy;
import org.tagmata.diagram.internal.layout.Route;
import org.tagmata.diagram.internal.paint.Shapes;
import org.tagmata.ui.diagram.internal.canvas.DiagramCanvas;

/**
 * The gesture of drawing a new edge or reconnecting an old one, with the mouse or with keys. One end of the edge is fixed, and the other is loose.
 */
final class Wiring {
  private final DiagramPage page;
  private final DiagramCanvas canvas;
  private @Nullable Ends held;
  private boolean head;
  private @Nullable String replaced;
  private @Nullable Ends aimed;
  private List<Ends> legal = List.of();

  Wiring(DiagramPage page) {
    this.page = page;
    canvas = page.canvas();
  }

  boolean isActive() {
    return held != null;
  }

  /**
   * Starts the gesture, and greys out the nodes that the loose end cannot connect to.
   * @param looseHead whether the arrowhead is the loose end, rather than the tail
   * @param old the id of the edge to reconnect, or null for a new edge
   */
  void start(Ends ends, boolean looseHead, @Nullable String old) {
    held = ends;
    head = looseHead;
    replaced = old;
    aimed = null;
    var found = new ArrayList<Ends>();
    var dimmed = new HashSet<String>();
    for (var node : page.sheet().diagram().nodes()) {
      var options =
          IntStream.range(0, head ? Math.max(1, node.ports().size()) : 1)
              .mapToObj(port -> toward(ends, node.id(), port))
              .filter(each -> objection(each).isEmpty())
              .toList();
      if (options.isEmpty()) {
        dimmed.add(node.id());
      } else if (!head || node.kind() != Node.Kind.CELL) {
        found.addAll(options);
      }
    }
    legal = found;
    page.live().dim(dimmed);
    canvas.freeze(Set.of());
  }

  /**
   * Moves the loose end to the pointer, and snaps it to the node there.
   */
  void aim(Xy point) {
    var sheet = page.sheet();
    var ends = Objects.requireNonNull(held);
    var node =
        sheet.diagram().nodes().stream()
            .filter(each -> sheet.box(each.id()).grown(8).holds(point))
            .filter(
                each ->
                    each.kind() != Node.Kind.BRAIN || sheet.diagram().members(each.id()).isEmpty())
            .reduce((below, above) -> above);
    show(
        node.map(
                each ->
                    toward(
                        ends,
                        each.id(),
                        IntStream.range(0, each.ports().size())
                            .boxed()
                            .min(
                                Comparator.comparingDouble(
                                    port -> sheet.input(each.id(), port).distance(point)))
                            .orElse(0)))
            .orElse(null),
        point);
  }

  /**
   * Moves the loose end to the nearest legal port in a direction or, for a zero direction, to the nearest of all.
   */
  void step(Xy direction) {
    var ends = Objects.requireNonNull(held);
    var from =
        aimed != null
            ? loose(aimed)
            : head ? page.sheet().output(ends.from()) : page.sheet().input(ends.to(), ends.port());
    Keys.nearest(
            legal.stream()
                .filter(
                    each -> aimed != null || legal.size() == 1 || !each.from().equals(each.to()))
                .toList(),
            this::loose,
            from,
            direction)
        .ifPresent(
            next -> {
              canvas.thaw();
              canvas.reveal(head ? next.to() : next.from());
              show(next, from);
            });
  }

  /**
   * Ends the gesture, and makes the edge if the loose end is on a node.
   */
  void finish() {
    var ends = aimed;
    String old = replaced;
    boolean same = old != null && Objects.equals(ends, held);
    cancel();
    if (ends != null && !same) {
      page.change(revision -> page.editing().connect(revision, ends, old));
    }
  }

  void cancel() {
    held = null;
    aimed = null;
    page.live().dim(Set.of());
    canvas.overlay(null);
    canvas.setCursor(null);
    canvas.say("");
    canvas.thaw();
  }

  private void show(@Nullable Ends target, Xy pointer) {
    var ends = Objects.requireNonNull(held);
    var objection = target == null ? Optional.<String>empty() : objection(target);
    aimed = target;
    canvas.say(objection.orElse(""));
    canvas.setCursor(
        canvas
            .getDisplay()
            .getSystemCursor(objection.isPresent() ? SWT.CURSOR_NO : SWT.CURSOR_CROSS));
    var end = target == null || objection.isPresent() ? pointer : loose(target);
    var route =
        head
            ? Route.through(page.sheet().output(ends.from()), List.of(), end, null)
            : Route.through(end, List.of(), page.sheet().input(ends.to(), ends.port()), null);
    int colour = objection.isPresent() ? canvas.scheme().error() : canvas.scheme().accent();
    canvas.overlay(
        surface -> {
          surface.stroke(route.line(), colour, 1, 2, target == null || objection.isPresent());
          surface.fill(Shapes.head(route.tip(), 2), colour, 1);
          if (target != null && objection.isEmpty()) {
            surface.stroke(Shapes.circle(end, 7), colour, 1, 2, false);
          }
        });
  }

  private Ends toward(Ends ends, String node, int port) {
    return head ? new Ends(ends.from(), node, port) : new Ends(node, ends.to(), ends.port());
  }

  private Xy loose(Ends ends) {
    return head
        ? page.sheet().input(page.sheet().diagram().carrier(ends.to()).id(), ends.port())
        : page.sheet().output(ends.from());
  }

  private Optional<String> objection(Ends ends) {
    return page.editing().objection(page.draft().orElseThrow(), ends, replaced);
  }
}
