package org.tagmata.ui.diagram.internal.editor;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.tagmata.diagram.edit.DiagramOperations.EdgeEnds;
import org.tagmata.diagram.graph.DiagramEdge;
import org.tagmata.diagram.graph.DiagramNode;
import org.tagmata.diagram.graph.DiagramPoint;
import org.tagmata.model.value.Numbers;

/**
 * Handles the keys on a diagram's canvas. Everything that the mouse can do there can also be done
 * with keys.
 */
final class DiagramKeyHandler {
  private static final Map<Integer, DiagramPoint> ARROWS =
      Map.of(
          SWT.ARROW_LEFT,
          new DiagramPoint(-1, 0),
          SWT.ARROW_RIGHT,
          new DiagramPoint(1, 0),
          SWT.ARROW_UP,
          new DiagramPoint(0, -1),
          SWT.ARROW_DOWN,
          new DiagramPoint(0, 1));
  private static final double NUDGE_PIXELS = 10;

  private final DiagramPage page;
  private final ConnectGesture gesture;

  /** The id of the node whose edges the E key cycles through. */
  private String edgeCycleNode = "";

  DiagramKeyHandler(DiagramPage page, ConnectGesture gesture) {
    this.page = page;
    this.gesture = gesture;
    page.canvas().addListener(SWT.KeyDown, this::keyPressed);
    page.canvas()
        .addListener(
            SWT.Traverse,
            event ->
                event.doit |=
                    event.detail == SWT.TRAVERSE_TAB_NEXT
                        || event.detail == SWT.TRAVERSE_TAB_PREVIOUS
                        || event.detail == SWT.TRAVERSE_PAGE_NEXT
                        || event.detail == SWT.TRAVERSE_PAGE_PREVIOUS);
    page.canvas()
        .addListener(
            SWT.FocusOut,
            event -> {
              if (gesture.isActive()) {
                gesture.cancel();
              }
            });
  }

  /**
   * Returns the nearest candidate in a direction; one that lies off to the side counts as farther.
   * A zero direction gives the nearest of all.
   */
  static <T> Optional<T> nearest(
      List<T> candidates,
      Function<T, DiagramPoint> position,
      DiagramPoint from,
      DiagramPoint direction) {
    ToDoubleFunction<T> ahead =
        candidate ->
            position.apply(candidate).minus(from).x() * direction.x()
                + position.apply(candidate).minus(from).y() * direction.y();
    return candidates.stream()
        .filter(
            candidate -> direction.equals(DiagramPoint.ZERO) || ahead.applyAsDouble(candidate) > 1)
        .min(
            Comparator.comparingDouble(
                candidate ->
                    3 * position.apply(candidate).distance(from)
                        - 2 * ahead.applyAsDouble(candidate)));
  }

  private void keyPressed(Event event) {
    var arrow = ARROWS.get(event.keyCode);
    if (gesture.isActive()) {
      if (arrow != null) {
        gesture.step(arrow);
      } else if (event.character == SWT.CR) {
        gesture.finish();
      } else if (event.keyCode == SWT.ESC) {
        gesture.cancel();
      }
    } else if (arrow != null && (event.stateMask & SWT.MOD1) != 0) {
      nudge(arrow);
    } else if (arrow != null) {
      moveSelection(arrow, (event.stateMask & SWT.SHIFT) != 0);
    } else if ((event.stateMask & (SWT.CTRL | SWT.ALT | SWT.COMMAND)) == 0) {
      switch (event.character) {
        case 'w', 'W' -> startEdge(event.character == 'w');
        case 'e', 'E' -> selectNextEdge(event.character == 'e' ? 1 : -1);
        case '[', ']' -> adjustWeight(event.character == ']' ? 0.1 : -0.1);
        case '/' -> page.palette().focusSearch();
        case SWT.ESC -> page.select(List.of());
        default -> page.commands().runForKey(event.character);
      }
    }
  }

  /** Selects the next node in a direction. */
  private void moveSelection(DiagramPoint direction, boolean adding) {
    var geometry = page.geometry();
    Function<String, DiagramPoint> position =
        id ->
            geometry.diagram().isUnfoldedGroup(id)
                ? geometry.foldButton(id).centre()
                : geometry.box(id).centre();
    var from = page.focusedItem().map(position);
    nearest(
            geometry.diagram().nodes().stream().map(DiagramNode::id).toList(),
            position,
            from.orElse(geometry.bounds().corner()),
            from.isPresent() ? direction : DiagramPoint.ZERO)
        .ifPresent(
            id -> {
              page.select(
                  Stream.concat(
                          page.selection().stream().filter(each -> adding && !each.equals(id)),
                          Stream.of(id))
                      .toList());
              page.canvas().reveal(id);
            });
  }

  /** Moves the selected nodes a little, or scrolls the view if no node is selected. */
  private void nudge(DiagramPoint direction) {
    var corners = page.geometry().corners(page.selection());
    corners.replaceAll(
        (id, corner) -> corner.plus(NUDGE_PIXELS * direction.x(), NUDGE_PIXELS * direction.y()));
    if (corners.isEmpty()) {
      page.canvas().pan(-6 * NUDGE_PIXELS * direction.x(), -6 * NUDGE_PIXELS * direction.y());
    } else {
      page.change(
          revision ->
              page.operations().move(revision, page.layoutScheduler().positionsToStore(corners)),
          "move " + corners.keySet(),
          page.canvas()::showMessage);
    }
  }

  private void startEdge(boolean looseHead) {
    var diagram = page.geometry().diagram();
    page.focusedItem()
        .filter(id -> page.isEditable())
        .ifPresent(
            id -> {
              var edge = diagram.edge(id);
              gesture.start(
                  edge.map(each -> new EdgeEnds(each.from(), each.to(), each.port()))
                      .orElse(new EdgeEnds(id, id, 0)),
                  looseHead,
                  edge.isPresent() ? id : null);
              gesture.step(DiagramPoint.ZERO);
              page.canvas()
                  .showMessage("Choose the loose end with the arrow keys, then press Enter.");
            });
  }

  private void selectNextEdge(int step) {
    var diagram = page.geometry().diagram();
    String focus = page.focusedItem().orElse("");
    edgeCycleNode =
        diagram
            .edge(focus)
            .map(edge -> edge.from().equals(edgeCycleNode) ? edgeCycleNode : edge.to())
            .orElse(focus);
    var edges =
        diagram.edges().stream()
            .filter(edge -> edge.touches(edgeCycleNode))
            .map(DiagramEdge::id)
            .toList();
    if (!edges.isEmpty()) {
      page.select(
          List.of(
              edges.get(
                  Math.floorMod(
                      Math.max(step > 0 ? -1 : 0, edges.indexOf(focus)) + step, edges.size()))));
    }
  }

  private void adjustWeight(double step) {
    page.propertySource().settings().stream()
        .filter(setting -> setting.name().equals("weight"))
        .findFirst()
        .ifPresent(
            weight ->
                page.propertySource()
                    .change(
                        weight.key(),
                        (setting, revision) ->
                            setting
                                .change()
                                .accept(
                                    revision,
                                    Numbers.format(
                                        Math.round(
                                                1e9 * (Double.parseDouble(setting.value()) + step))
                                            / 1e9)),
                        true,
                        page.canvas()::showMessage));
  }
}
