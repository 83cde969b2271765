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
import org.tagmata.diagram.internal.edit.Editing.Ends;
import org.tagmata.diagram.internal.graph.Edge;
import org.tagmata.diagram.internal.graph.Node;
import org.tagmata.diagram.internal.graph.Xy;
import org.tagmata.model.value.Numbers;

/**
 * Handles the keys on a diagram's canvas. Everything that the mouse can do there can also be done with keys.
 */
final class Keys {
  private static final Map<Integer, Xy> ARROWS =
      Map.of(
          SWT.ARROW_LEFT,
          new Xy(-1, 0),
          SWT.ARROW_RIGHT,
          new Xy(1, 0),
          SWT.ARROW_UP,
          new Xy(0, -1),
          SWT.ARROW_DOWN,
          new Xy(0, 1));
  private static final double NUDGE = 10;

  private final DiagramPage page;
  private final Wiring wiring;

  /**
   * The id of the node whose edges the E key cycles through.
   */
  private String hub = "";

  Keys(DiagramPage page, Wiring wiring) {
    this.page = page;
    this.wiring = wiring;
    page.canvas().addListener(SWT.KeyDown, this::press);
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
              if (wiring.isActive()) {
                wiring.cancel();
              }
            });
  }

  /**
   * Returns the nearest candidate in a direction; one that lies off to the side counts as farther. A zero direction gives the nearest of all.
   */
  static <T> Optional<T> nearest(List<T> things, Function<T, Xy> place, Xy from, Xy direction) {
    ToDoubleFunction<T> ahead =
        thing ->
            place.apply(thing).minus(from).x() * direction.x()
                + place.apply(thing).minus(from).y() * direction.y();
    return things.stream()
        .filter(thing -> direction.equals(Xy.ZERO) || ahead.applyAsDouble(thing) > 1)
        .min(
            Comparator.comparingDouble(
                thing -> 3 * place.apply(thing).distance(from) - 2 * ahead.applyAsDouble(thing)));
  }

  private void press(Event event) {
    var arrow = ARROWS.get(event.keyCode);
    if (wiring.isActive()) {
      if (arrow != null) {
        wiring.step(arrow);
      } else if (event.character == SWT.CR) {
        wiring.finish();
      } else if (event.keyCode == SWT.ESC) {
        wiring.cancel();
      }
    } else if (arrow != null && (event.stateMask & SWT.MOD1) != 0) {
      nudge(arrow);
    } else if (arrow != null) {
      go(arrow, (event.stateMask & SWT.SHIFT) != 0);
    } else if ((event.stateMask & (SWT.CTRL | SWT.ALT | SWT.COMMAND)) == 0) {
      switch (event.character) {
        case 'w', 'W' -> wire(event.character == 'w');
        case 'e', 'E' -> nextEdge(event.character == 'e' ? 1 : -1);
        case '[', ']' -> weigh(event.character == ']' ? 0.1 : -0.1);
        case '/' -> page.palette().start();
        case SWT.ESC -> page.select(List.of());
        default -> page.commands().press(event.character);
      }
    }
  }

  /**
   * Selects the next node in a direction.
   */
  private void go(Xy direction, boolean adding) {
    var sheet = page.sheet();
    Function<String, Xy> place =
        id ->
            sheet.diagram().members(id).isEmpty()
                ? sheet.box(id).centre()
                : sheet.toggle(id).centre();
    var from = page.focus().map(place);
    nearest(
            sheet.diagram().nodes().stream().map(Node::id).toList(),
            place,
            from.orElse(sheet.bounds().corner()),
            from.isPresent() ? direction : Xy.ZERO)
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

  /**
   * Moves the selected nodes a little, or scrolls the view if no node is selected.
   */
  private void nudge(Xy direction) {
    var corners = page.sheet().corners(page.selection());
    corners.replaceAll((id, corner) -> corner.plus(NUDGE * direction.x(), NUDGE * direction.y()));
    if (corners.isEmpty()) {
      page.canvas().pan(-6 * NUDGE * direction.x(), -6 * NUDGE * direction.y());
    } else {
      page.change(
          revision -> page.editing().move(revision, page.arranger().stored(corners)),
          "move " + corners.keySet(),
          page.canvas()::say);
    }
  }

  private void wire(boolean head) {
    var diagram = page.sheet().diagram();
    page.focus()
        .filter(id -> page.isEditable())
        .ifPresent(
            id -> {
              var edge = diagram.edge(id);
              wiring.start(
                  edge.map(each -> new Ends(each.from(), each.to(), each.port()))
                      .orElse(new Ends(id, id, 0)),
                  head,
                  edge.isPresent() ? id : null);
              wiring.step(Xy.ZERO);
              page.canvas().say("Choose its end with the arrow keys, then press Enter.");
            });
  }

  private void nextEdge(int step) {
    var diagram = page.sheet().diagram();
    String focus = page.focus().orElse("");
    hub = diagram.edge(focus).map(edge -> edge.from().equals(hub) ? hub : edge.to()).orElse(focus);
    var edges =
        diagram.edges().stream()
            .filter(edge -> edge.from().equals(hub) || edge.to().equals(hub))
            .map(Edge::id)
            .toList();
    if (!edges.isEmpty()) {
      page.select(
          List.of(
              edges.get(
                  Math.floorMod(
                      Math.max(step > 0 ? -1 : 0, edges.indexOf(focus)) + step, edges.size()))));
    }
  }

  private void weigh(double step) {
    page.subject().settings().stream()
        .filter(setting -> setting.name().equals("weight"))
        .findFirst()
        .ifPresent(
            weight ->
                page.subject()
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
                        page.canvas()::say));
  }
}
