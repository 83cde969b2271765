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
import org.tagmata.diagram.edit.DiagramOperations.EdgeEnds;
import org.tagmata.diagram.graph.DiagramEdge;
import org.tagmata.diagram.graph.DiagramNode;
import org.tagmata.diagram.graph.DiagramPoint;
import org.tagmata.diagram.layout.DiagramBox;
import org.tagmata.diagram.layout.DiagramMetrics;
import org.tagmata.diagram.paint.DiagramPainter;
import org.tagmata.diagram.paint.DiagramShapes;
import org.tagmata.dsl.load.SourceDiagnostic;
import org.tagmata.model.value.Numbers;
import org.tagmata.ui.diagram.internal.canvas.DiagramCanvas;

/**
 * Handles the mouse on a diagram's canvas: selecting, moving, connecting, scrolling and zooming.
 */
final class DiagramMouseHandler {
  /** How near the pointer must be to a port or an edge to hit it, in pixels. */
  private static final double HIT_TOLERANCE = 7;

  /** A press that moves by fewer pixels than this is a click. */
  private static final double DRAG_THRESHOLD = 4;

  private final DiagramPage page;
  private final DiagramCanvas canvas;
  private final ConnectGesture gesture;
  private Point pressPoint = new Point(0, 0);
  private @Nullable Drag drag;
  private boolean dragging;

  /**
   * The gesture that a press of the button has prepared. It becomes a drag if the pointer moves,
   * and a click otherwise.
   */
  private interface Drag {
    default void start() {}

    void move(Event event);

    default void drop() {}

    /** Called instead of the other methods if the button is released without a drag. */
    default void click() {}
  }

  DiagramMouseHandler(DiagramPage page, ConnectGesture gesture) {
    this.page = page;
    this.gesture = gesture;
    canvas = page.canvas();
    canvas.addListener(SWT.MouseDown, this::press);
    canvas.addListener(SWT.MouseMove, this::move);
    canvas.addListener(SWT.MouseUp, event -> release());
    canvas.addListener(SWT.MouseDoubleClick, this::doubleClick);
    canvas.addListener(SWT.MouseVerticalWheel, this::wheel);
    canvas.addListener(SWT.MouseHorizontalWheel, event -> canvas.pan(16.0 * event.count, 0));
    canvas.addListener(
        SWT.MouseHover,
        event ->
            canvas.setToolTipText(
                itemAt(event).filter(id -> drag == null).map(this::toolTipText).orElse(null)));
    canvas.addListener(
        SWT.MenuDetect,
        event -> {
          var point = canvas.toControl(event.x, event.y);
          if (event.detail != SWT.MENU_KEYBOARD) {
            var item =
                page.geometry()
                    .itemAt(canvas.toDiagram(point.x, point.y), HIT_TOLERANCE / canvas.zoom());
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
            gesture.cancel();
            canvas.show(page.geometry().withMovedNodes(Map.of()));
          }
        });
  }

  private void press(Event event) {
    canvas.forceFocus();
    pressPoint = new Point(event.x, event.y);
    dragging = false;
    if (gesture.isActive()) {
      gesture.cancel();
    }
    if (event.button == 2 || (event.button == 1 && (event.stateMask & SWT.ALT) != 0)) {
      drag = panDrag();
    } else if (event.button == 1) {
      drag = edgeDragAt(diagramPoint(event), itemAt(event)).orElseGet(() -> selectAndDrag(event));
    }
  }

  private void move(Event event) {
    if (drag == null) {
      canvas.setToolTipText(null);
      canvas.setCursor(
          edgeDragAt(diagramPoint(event), Optional.empty()).isPresent()
              ? canvas.getDisplay().getSystemCursor(SWT.CURSOR_CROSS)
              : null);
    } else if (dragging
        || Math.hypot(event.x - pressPoint.x, event.y - pressPoint.y) >= DRAG_THRESHOLD) {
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
      canvas.discardBackdrop();
      canvas.setOverlay(null);
      ended.drop();
    } else if (ended != null) {
      ended.click();
    }
  }

  private void doubleClick(Event event) {
    drag = null;
    var geometry = page.geometry();
    itemAt(event)
        .filter(id -> event.button == 1)
        .ifPresent(
            id -> {
              if (geometry.diagram().node(id).filter(DiagramNode::isGroup).isPresent()) {
                if (!geometry.foldButton(id).contains(diagramPoint(event))) {
                  page.layoutScheduler().toggleFolding(List.of(id));
                }
              } else if (!new SelectionActions(page).rename()) {
                page.editor().showProperties(IWorkbenchPage.VIEW_ACTIVATE);
              }
            });
  }

  private void wheel(Event event) {
    if ((event.stateMask & SWT.MOD1) != 0) {
      canvas.zoomBy(Math.pow(1.06, event.count), diagramPoint(event));
    } else if (!canvas.hasBackdrop()) {
      boolean sideways = (event.stateMask & SWT.SHIFT) != 0;
      canvas.pan(sideways ? 16.0 * event.count : 0, sideways ? 0 : 16.0 * event.count);
    }
  }

  /**
   * Returns the drag that reconnects a selected edge or draws a new one, if the point is at an end
   * of such an edge or at a port.
   */
  private Optional<Drag> edgeDragAt(DiagramPoint point, Optional<String> item) {
    var geometry = page.geometry();
    double tolerance = Math.min(12, HIT_TOLERANCE / canvas.zoom());
    if (!page.isEditable()) {
      return Optional.empty();
    }
    for (var edge :
        page.selection().stream()
            .flatMap(id -> geometry.diagram().edge(id).stream())
            .filter(DiagramEdge::isReconnectable)
            .toList()) {
      var route = geometry.route(edge.id());
      boolean looseHead = route.tip().plus(-3, 0).distance(point) <= tolerance + 2;
      // A new edge is selected, and starts at the port from which the next may be drawn, so its
      // tail handle has a smaller tolerance.
      if (looseHead || DiagramPainter.tailHandle(route).distance(point) <= tolerance - 1) {
        return Optional.of(
            edgeDrag(
                new EdgeEnds(edge.from(), edge.to(), edge.port()), looseHead, edge.id(), item));
      }
    }
    for (var node : geometry.diagram().nodes()) {
      if (node.hasOutput() && geometry.output(node.id()).distance(point) <= tolerance) {
        return Optional.of(
            edgeDrag(new EdgeEnds(node.id(), node.id(), 0), true, null, Optional.of(node.id())));
      }
      for (int port = 0; port < node.ports().size(); port++) {
        if (geometry.input(node.id(), port).distance(point) <= tolerance - 2) {
          return Optional.of(edgeDrag(new EdgeEnds(node.id(), node.id(), port), false, null, item));
        }
      }
    }
    return Optional.empty();
  }

  private Drag edgeDrag(
      EdgeEnds ends, boolean looseHead, @Nullable String replaced, Optional<String> item) {
    return new Drag() {
      @Override
      public void start() {
        gesture.start(ends, looseHead, replaced);
      }

      @Override
      public void move(Event event) {
        gesture.followPointer(diagramPoint(event));
      }

      @Override
      public void drop() {
        gesture.finish();
      }

      @Override
      public void click() {
        page.select(item.stream().toList());
      }
    };
  }

  private @Nullable Drag selectAndDrag(Event event) {
    var geometry = page.geometry();
    var point = diagramPoint(event);
    boolean adding = (event.stateMask & (SWT.SHIFT | SWT.MOD1)) != 0;
    // An unfolded group is dragged by its title bar. Below the title, a drag selects.
    String id =
        itemAt(event)
            .filter(
                each ->
                    !geometry.diagram().isUnfoldedGroup(each)
                        || point.y() < geometry.box(each).y() + DiagramMetrics.HEADER_HEIGHT)
            .orElse(null);
    if (id == null) {
      return marqueeDrag(point, adding ? page.selection() : Set.of(), itemAt(event));
    }
    if (geometry.diagram().node(id).filter(DiagramNode::isGroup).isPresent()
        && geometry.foldButton(id).contains(point)) {
      page.layoutScheduler().toggleFolding(List.of(id));
      return null;
    }
    var selection =
        new LinkedHashSet<>(adding || page.selection().contains(id) ? page.selection() : Set.of());
    if (!selection.remove(id) || !adding) {
      selection.add(id);
    }
    page.select(selection);
    var corners = geometry.corners(selection);
    return new Drag() {
      private final Map<String, DiagramPoint> moved = new LinkedHashMap<>();

      @Override
      public void start() {
        canvas.freezeBackdrop(geometry.affectedByMoving(corners.keySet()));
      }

      @Override
      public void move(Event next) {
        var shift = diagramPoint(next).minus(point);
        corners.forEach(
            (node, corner) ->
                moved.put(
                    node,
                    new DiagramPoint(
                        Math.round(corner.x() + shift.x()), Math.round(corner.y() + shift.y()))));
        if (page.isEditable()) {
          canvas.show(geometry.withMovedNodes(moved));
        }
      }

      @Override
      public void drop() {
        page.change(
            revision ->
                page.operations().move(revision, page.layoutScheduler().positionsToStore(moved)));
      }

      @Override
      public void click() {
        if (!adding && selection.size() > 1) {
          page.select(List.of(id));
        }
      }
    };
  }

  private Drag marqueeDrag(DiagramPoint from, Set<String> kept, Optional<String> group) {
    return new Drag() {
      private DiagramBox box = DiagramBox.between(from, from);

      @Override
      public void start() {
        canvas.freezeBackdrop(Set.of());
      }

      @Override
      public void move(Event event) {
        box = DiagramBox.between(from, diagramPoint(event));
        canvas.setOverlay(
            surface -> {
              surface.fill(DiagramShapes.rounded(box, 0), canvas.colours().accent(), 0.1);
              surface.stroke(
                  DiagramShapes.rounded(box, 0),
                  canvas.colours().accent(),
                  1,
                  1 / canvas.zoom(),
                  false);
            });
      }

      @Override
      public void drop() {
        var geometry = page.geometry();
        page.select(
            Stream.concat(
                    kept.stream(),
                    geometry.diagram().nodes().stream()
                        .map(DiagramNode::id)
                        .filter(
                            id ->
                                !geometry.diagram().isUnfoldedGroup(id)
                                    && box.intersects(geometry.box(id))))
                .toList());
      }

      @Override
      public void click() {
        page.select(Stream.concat(kept.stream(), group.stream()).toList());
      }
    };
  }

  private Drag panDrag() {
    return new Drag() {
      private Point last = pressPoint;

      @Override
      public void start() {
        if (page.geometry().isDense()) {
          canvas.freezeBackdrop(Set.of());
        }
      }

      @Override
      public void move(Event event) {
        canvas.pan(event.x - last.x, event.y - last.y);
        last = new Point(event.x, event.y);
      }
    };
  }

  private String toolTipText(String id) {
    var diagram = page.geometry().diagram();
    var problems = diagram.problems(id).stream().map(SourceDiagnostic::message).distinct().toList();
    return (!problems.isEmpty()
            ? String.join("\n", problems)
            : diagram
                .edge(id)
                .map(
                    edge ->
                        diagram.get(edge.from()).title()
                            + " → "
                            + diagram.get(edge.to()).title()
                            + (edge.isWeighted() ? ": " + Numbers.format(edge.weight(), 4) : ""))
                .orElseGet(
                    () ->
                        diagram.get(id).title()
                            + page.draft()
                                .flatMap(
                                    draft ->
                                        draft
                                            .catalog()
                                            .find(
                                                WordKind.NEURON,
                                                diagram.get(id).appearance().word()))
                                .map(word -> ": " + word.description())
                                .orElse("")))
        .replace("&", "&&");
  }

  private DiagramPoint diagramPoint(Event event) {
    return canvas.toDiagram(event.x, event.y);
  }

  private Optional<String> itemAt(Event event) {
    return page.geometry().itemAt(diagramPoint(event), HIT_TOLERANCE / canvas.zoom());
  }
}
