package org.tagmata.ui.diagram.internal.editor;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.IWorkbenchPage;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.diagram.internal.edit.Editing.Ends;
import org.tagmata.diagram.internal.graph.Edge;
import org.tagmata.diagram.internal.graph.Node;
import org.tagmata.diagram.internal.graph.Xy;
import org.tagmata.diagram.internal.layout.Box;
import org.tagmata.diagram.internal.layout.Sizes;
import org.tagmata.diagram.internal.paint.Painter;
import org.tagmata.diagram.internal.paint.Shapes;
import org.tagmata.dsl.internal.read.Diagnostic;
import org.tagmata.model.value.Numbers;
import org.tagmata.ui.diagram.internal.canvas.DiagramCanvas;

/**
 * Handles the mouse on a diagram's canvas: selecting, moving, connecting, scrolling and zooming.
 */
final class Mouse {
  /**
   * How near the pointer must be to a port or an edge to hit it, in pixels.
   */
  private static final double REACH = 7;

  /**
   * A press that moves by fewer pixels than this is a click.
   */
  private static final double SLACK = 4;

  private final DiagramPage page;
  private final DiagramCanvas canvas;
  private final Wiring wiring;
  private Point pressed = new Point(0, 0);
  private @Nullable Drag drag;
  private boolean dragging;

  /**
   * The gesture that a press of the button has prepared. It becomes a drag if the pointer moves, and a click otherwise.
   */
  private interface Drag {
    default void start() {}

    void move(Event event);

    default void drop() {}

    /**
     * Called instead of the other methods if the button is released without a drag.
     */
    default void click() {}
  }

  Mouse(DiagramPage page, Wiring wiring) {
    this.page = page;
    this.wiring = wiring;
    canvas = page.canvas();
    canvas.addListener(SWT.MouseDown, this::press);
    canvas.addListener(SWT.MouseMove, this::move);
    canvas.addListener(SWT.MouseUp, event -> release());
    canvas.addListener(SWT.MouseDoubleClick, this::open);
    canvas.addListener(SWT.MouseVerticalWheel, this::wheel);
    canvas.addListener(SWT.MouseHorizontalWheel, event -> canvas.pan(16.0 * event.count, 0));
    canvas.addListener(
        SWT.MouseHover,
        event ->
            canvas.setToolTipText(
                item(event).filter(id -> drag == null).map(this::describe).orElse(null)));
    canvas.addListener(
        SWT.MenuDetect,
        event -> {
          var point = canvas.toControl(event.x, event.y);
          if (event.detail != SWT.MENU_KEYBOARD) {
            var item = page.sheet().at(canvas.toDiagram(point.x, point.y), REACH / canvas.zoom());
            if (item.filter(page.selection()::contains).isEmpty()) {
              page.select(item.stream().toList());
            }
          }
        });
    canvas.addListener(
        SWT.KeyDown,
        event -> {
          if (event.keyCode == SWT.ESC && drag != null) {
            drag = null;
            wiring.cancel();
            canvas.show(page.sheet().moving(Map.of()));
          }
        });
  }

  private void press(Event event) {
    canvas.forceFocus();
    pressed = new Point(event.x, event.y);
    dragging = false;
    if (wiring.isActive()) {
      wiring.cancel();
    }
    if (event.button == 2 || (event.button == 1 && (event.stateMask & SWT.ALT) != 0)) {
      drag = pan();
    } else if (event.button == 1) {
      drag = wire(at(event), item(event)).orElseGet(() -> grab(event));
    }
  }

  private void move(Event event) {
    if (drag == null) {
      canvas.setToolTipText(null);
      canvas.setCursor(
          wire(at(event), Optional.empty()).isPresent()
              ? canvas.getDisplay().getSystemCursor(SWT.CURSOR_CROSS)
              : null);
    } else if (dragging || Math.hypot(event.x - pressed.x, event.y - pressed.y) >= SLACK) {
      if (!dragging) {
        dragging = true;
        drag.start();
      }
      drag.move(event);
    }
  }

  private void release() {
    var ended = drag;
    drag = null;
    if (ended != null && dragging) {
      canvas.thaw();
      canvas.overlay(null);
      ended.drop();
    } else if (ended != null) {
      ended.click();
    }
  }

  private void open(Event event) {
    drag = null;
    var sheet = page.sheet();
    item(event)
        .filter(id -> event.button == 1)
        .ifPresent(
            id -> {
              if (sheet.diagram().node(id).filter(Node::isGroup).isPresent()) {
                if (!sheet.toggle(id).holds(at(event))) {
                  page.arranger().toggle(List.of(id));
                }
              } else if (!page.commands().rename()) {
                page.editor().showProperties(IWorkbenchPage.VIEW_ACTIVATE);
              }
            });
  }

  private void wheel(Event event) {
    if ((event.stateMask & SWT.MOD1) != 0) {
      canvas.zoomBy(Math.pow(1.06, event.count), at(event));
    } else if (!canvas.isFrozen()) {
      boolean sideways = (event.stateMask & SWT.SHIFT) != 0;
      canvas.pan(sideways ? 16.0 * event.count : 0, sideways ? 0 : 16.0 * event.count);
    }
  }

  /**
   * Returns the drag that reconnects a selected edge or draws a new one, if the point is at an end of such an edge or at a port.
   */
  private Optional<Drag> wire(Xy point, Optional<String> item) {
    var sheet = page.sheet();
    double reach = Math.min(12, REACH / canvas.zoom());
    if (!page.isEditable()) {
      return Optional.empty();
    }
    for (var edge :
        page.selection().stream()
            .flatMap(id -> sheet.diagram().edge(id).stream())
            .filter(edge -> edge.kind() != Edge.Kind.WEIGHT)
            .toList()) {
      var route = sheet.route(edge.id());
      boolean head = route.tip().plus(-3, 0).distance(point) <= reach + 2;
      // A new edge is selected, and starts at the port from which the next may be drawn, so its
      // tail handle has a smaller tolerance.
      if (head || Painter.tail(route).distance(point) <= reach - 1) {
        return Optional.of(
            lead(new Ends(edge.from(), edge.to(), edge.port()), head, edge.id(), item));
      }
    }
    for (var node : sheet.diagram().nodes()) {
      if (node.hasOutput() && sheet.output(node.id()).distance(point) <= reach) {
        return Optional.of(
            lead(new Ends(node.id(), node.id(), 0), true, null, Optional.of(node.id())));
      }
      for (int port = 0; port < node.ports().size(); port++) {
        if (sheet.input(node.id(), port).distance(point) <= reach - 2) {
          return Optional.of(lead(new Ends(node.id(), node.id(), port), false, null, item));
        }
      }
    }
    return Optional.empty();
  }

  private Drag lead(Ends ends, boolean head, @Nullable String replaced, Optional<String> item) {
    return new Drag() {
      @Override
      public void start() {
        wiring.start(ends, head, replaced);
      }

      @Override
      public void move(Event event) {
        wiring.aim(at(event));
      }

      @Override
      public void drop() {
        wiring.finish();
      }

      @Override
      public void click() {
        page.select(item.stream().toList());
      }
    };
  }

  private @Nullable Drag grab(Event event) {
    var sheet = page.sheet();
    var point = at(event);
    boolean adding = (event.stateMask & (SWT.SHIFT | SWT.MOD1)) != 0;
    // An unfolded group is dragged by its title bar. Below the title, a drag selects.
    String id =
        item(event)
            .filter(
                each ->
                    sheet.diagram().members(each).isEmpty()
                        || point.y() < sheet.box(each).y() + Sizes.HEADER)
            .orElse(null);
    if (id == null) {
      return marquee(point, adding ? page.selection() : Set.of(), item(event));
    }
    if (sheet.diagram().node(id).filter(Node::isGroup).isPresent()
        && sheet.toggle(id).holds(point)) {
      page.arranger().toggle(List.of(id));
      return null;
    }
    var selection =
        new LinkedHashSet<>(adding || page.selection().contains(id) ? page.selection() : Set.of());
    if (!selection.remove(id) || !adding) {
      selection.add(id);
    }
    page.select(selection);
    var corners = sheet.corners(selection);
    return new Drag() {
      private final Map<String, Xy> moved = new LinkedHashMap<>();

      @Override
      public void start() {
        canvas.freeze(sheet.attached(corners.keySet()));
      }

      @Override
      public void move(Event next) {
        var shift = at(next).minus(point);
        corners.forEach(
            (node, corner) ->
                moved.put(
                    node,
                    new Xy(
                        Math.round(corner.x() + shift.x()), Math.round(corner.y() + shift.y()))));
        if (page.isEditable()) {
          canvas.show(sheet.moving(moved));
        }
      }

      @Override
      public void drop() {
        page.change(revision -> page.editing().move(revision, page.arranger().stored(moved)));
      }

      @Override
      public void click() {
        if (!adding && selection.size() > 1) {
          page.select(List.of(id));
        }
      }
    };
  }

  private Drag marquee(Xy from, Set<String> kept, Optional<String> group) {
    return new Drag() {
      private Box box = Box.between(from, from);

      @Override
      public void start() {
        canvas.freeze(Set.of());
      }

      @Override
      public void move(Event event) {
        box = Box.between(from, at(event));
        canvas.overlay(
            surface -> {
              surface.fill(Shapes.rounded(box, 0), canvas.scheme().accent(), 0.1);
              surface.stroke(
                  Shapes.rounded(box, 0), canvas.scheme().accent(), 1, 1 / canvas.zoom(), false);
            });
      }

      @Override
      public void drop() {
        var sheet = page.sheet();
        page.select(
            Stream.concat(
                    kept.stream(),
                    sheet.diagram().nodes().stream()
                        .map(Node::id)
                        .filter(
                            id ->
                                sheet.diagram().members(id).isEmpty() && box.meets(sheet.box(id))))
                .toList());
      }

      @Override
      public void click() {
        page.select(Stream.concat(kept.stream(), group.stream()).toList());
      }
    };
  }

  private Drag pan() {
    return new Drag() {
      private Point last = pressed;

      @Override
      public void start() {
        if (page.sheet().isDense()) {
          canvas.freeze(Set.of());
        }
      }

      @Override
      public void move(Event event) {
        canvas.pan(event.x - last.x, event.y - last.y);
        last = new Point(event.x, event.y);
      }
    };
  }

  private String describe(String id) {
    var diagram = page.sheet().diagram();
    var problems = diagram.problems(id).stream().map(Diagnostic::message).distinct().toList();
    return (!problems.isEmpty()
            ? String.join("\n", problems)
            : diagram
                .edge(id)
                .map(
                    edge ->
                        diagram.get(edge.from()).title()
                            + " → "
                            + diagram.get(edge.to()).title()
                            + (edge.kind() == Edge.Kind.WIRE || edge.kind() == Edge.Kind.WEIGHT
                                ? ": " + Numbers.format(edge.weight(), 4)
                                : ""))
                .orElseGet(
                    () ->
                        diagram.get(id).title()
                            + page.draft()
                                .flatMap(
                                    draft ->
                                        draft
                                            .catalog()
                                            .find(WordKind.NEURON, diagram.get(id).face().word()))
                                .map(word -> ": " + word.description())
                                .orElse("")))
        .replace("&", "&&");
  }

  private Xy at(Event event) {
    return canvas.toDiagram(event.x, event.y);
  }

  private Optional<String> item(Event event) {
    return page.sheet().at(at(event), REACH / canvas.zoom());
  }
}
