package org.tagmata.ui.diagram.internal.canvas;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Transform;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.tagmata.diagram.graph.DiagramNode;
import org.tagmata.diagram.graph.DiagramPoint;
import org.tagmata.diagram.layout.DiagramBox;
import org.tagmata.diagram.layout.DiagramFont;
import org.tagmata.diagram.layout.DiagramGeometry;
import org.tagmata.diagram.paint.DiagramColours;
import org.tagmata.diagram.paint.DiagramHighlights;
import org.tagmata.diagram.paint.DiagramPainter;
import org.tagmata.diagram.paint.DiagramShapes;
import org.tagmata.diagram.paint.DrawingSurface;
import org.tagmata.render.scene.SceneTheme;
import org.tagmata.ui.widgets.SwtGraphics;

/**
 * The SWT canvas that shows a diagram, zoomed and scrolled, with its highlights and whatever a
 * gesture draws over it.
 */
public final class DiagramCanvas extends Canvas {
  private static final double MIN_ZOOM = 0.05;
  private static final double MAX_ZOOM = 4;
  private static final int MARGIN = 14;
  private static final int MESSAGE_MILLIS = 6000;

  private final ScaledTextRenderer textRenderer = new ScaledTextRenderer(this);
  private final Runnable hideMessage = () -> showMessage("");
  private DiagramGeometry geometry = DiagramGeometry.EMPTY;
  private DiagramHighlights highlights = DiagramHighlights.NONE;
  private double zoom = 1;

  /** The position of the diagram's origin on the canvas, in pixels. */
  private DiagramPoint origin = DiagramPoint.ZERO;

  /**
   * Whether the view is fitted again whenever the canvas is resized. It is until the user zooms or
   * scrolls.
   */
  private boolean autoFit = true;

  private @Nullable Backdrop backdrop;
  private @Nullable Consumer<DrawingSurface> overlay;
  private String message = "";
  private String emptyText = "";
  private long paintNanos;

  /**
   * A cached image of everything that a drag leaves in place.
   *
   * @param origin the diagram's origin when the image was drawn
   * @param moving the ids of the items that the image leaves out
   */
  private record Backdrop(Image image, DiagramPoint origin, Set<String> moving) {}

  /** Creates an empty canvas. */
  public DiagramCanvas(Composite parent) {
    super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(SWT.Resize, event -> refit());
    addListener(
        SWT.Dispose,
        event -> {
          getDisplay().timerExec(-1, hideMessage);
          discardBackdrop();
        });
  }

  public DiagramGeometry geometry() {
    return geometry;
  }

  public DiagramHighlights highlights() {
    return highlights;
  }

  public double zoom() {
    return zoom;
  }

  public DiagramColours colours() {
    return SwtGraphics.themeOf(this) == SceneTheme.DARK
        ? DiagramColours.DARK
        : DiagramColours.LIGHT;
  }

  /** Returns how long the last repaint took, in nanoseconds. */
  public long paintNanos() {
    return paintNanos;
  }

  /** Returns the message at the foot of the canvas, or empty text. */
  public String message() {
    return message;
  }

  public void show(DiagramGeometry next) {
    geometry = next;
    redraw();
  }

  /** Sets the selection and the other highlights. */
  public void setHighlights(DiagramHighlights next) {
    if (!next.equals(highlights)) {
      highlights = next;
      redraw();
    }
  }

  /**
   * Sets what is drawn over the diagram, in the diagram's coordinates. Null removes the overlay.
   */
  public void setOverlay(@Nullable Consumer<DrawingSurface> drawing) {
    overlay = drawing;
    redraw();
  }

  /**
   * Shows a message at the foot of the canvas for a few seconds. Empty text removes the message.
   */
  public void showMessage(String text) {
    message = text;
    getDisplay().timerExec(text.isEmpty() ? -1 : MESSAGE_MILLIS, hideMessage);
    redraw();
  }

  /** Sets the text that the canvas shows while the diagram has no nodes. */
  public void setEmptyText(String text) {
    emptyText = text;
  }

  /** Converts a pixel of the canvas to a point of the diagram. */
  public DiagramPoint toDiagram(int x, int y) {
    return new DiagramPoint((x - origin.x()) / zoom, (y - origin.y()) / zoom);
  }

  /** Converts a point of the diagram to a pixel of the canvas. */
  public Point toCanvas(DiagramPoint point) {
    return new Point(
        (int) Math.round(origin.x() + zoom * point.x()),
        (int) Math.round(origin.y() + zoom * point.y()));
  }

  /** Returns the part of the diagram that is in view. */
  public DiagramBox visibleArea() {
    return DiagramBox.between(toDiagram(0, 0), toDiagram(getSize().x, getSize().y));
  }

  /** Scrolls the diagram by a number of the canvas's pixels. */
  public void pan(double x, double y) {
    origin = origin.plus(x, y);
    autoFit = false;
    redraw();
  }

  /** Zooms by a factor, keeping a point of the diagram in place. */
  public void zoomBy(double factor, DiagramPoint about) {
    double next = Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, zoom * factor));
    pan(about.x() * (zoom - next), about.y() * (zoom - next));
    zoom = next;
    discardBackdrop();
  }

  /** Fits the whole diagram into view, now and whenever the canvas is resized. */
  public void fit() {
    autoFit = true;
    refit();
  }

  /** Fits the diagram into view again, unless the user has zoomed or scrolled since. */
  public void refit() {
    var size = getSize();
    if (autoFit && size.x > 2 * MARGIN && size.y > 2 * MARGIN) {
      var box = geometry.bounds();
      if (geometry.diagram().nodes().stream()
          .allMatch(node -> node.kind() == DiagramNode.Kind.ACTUATOR)) {
        // A brain that has only actuators so far needs room on the left for its first neurons.
        box = new DiagramBox(box.x() - 320, box.y(), box.width() + 320, box.height());
      }
      zoom =
          Math.max(
              MIN_ZOOM,
              Math.min(
                  1,
                  Math.min(
                      (size.x - 2 * MARGIN) / box.width(), (size.y - 2 * MARGIN) / box.height())));
      origin =
          new DiagramPoint(
              Math.round(size.x / 2.0 - zoom * box.centre().x()),
              Math.round(size.y / 2.0 - zoom * box.centre().y()));
      discardBackdrop();
    }
  }

  /** Scrolls by the least amount that brings an item into view. */
  public void reveal(String id) {
    var box = geometry.box(id);
    var visible = visibleArea();
    if (visible.width() > 0
        && (box.width() > visible.width() || box.height() > visible.height()
            ? !visible.intersects(box)
            : !visible.union(box).equals(visible.union(visible)))) {
      var wanted = box.expanded(MARGIN / zoom);
      pan(
          zoom
              * (Math.max(0, visible.x() - wanted.x())
                  - Math.max(0, wanted.right() - visible.right())),
          zoom
              * (Math.max(0, visible.y() - wanted.y())
                  - Math.max(0, wanted.bottom() - visible.bottom())));
    }
  }

  /**
   * Caches an image of all items except the moving ones, so that each frame of a drag draws only
   * those.
   */
  public void freezeBackdrop(Set<String> moving) {
    discardBackdrop();
    var image = new Image(getDisplay(), Math.max(1, getSize().x), Math.max(1, getSize().y));
    var gc = new GC(image);
    clear(gc);
    draw(gc, id -> !moving.contains(id));
    gc.dispose();
    backdrop = new Backdrop(image, origin, moving);
  }

  public boolean hasBackdrop() {
    return backdrop != null;
  }

  /** Discards the cached image, so that everything is drawn again. */
  public void discardBackdrop() {
    if (backdrop != null) {
      backdrop.image.dispose();
      backdrop = null;
    }
    redraw();
  }

  private void paint(GC gc) {
    long start = System.nanoTime();
    var cached = backdrop;
    clear(gc);
    if (cached != null) {
      var shift = origin.minus(cached.origin);
      gc.drawImage(cached.image, (int) Math.round(shift.x()), (int) Math.round(shift.y()));
    }
    draw(gc, id -> cached == null || cached.moving.contains(id));
    var surface = new GcSurface(gc, textRenderer, 1);
    if (overlay != null) {
      overlay.accept(surface);
    }
    gc.setTransform(null);
    if (geometry.diagram().nodes().isEmpty()) {
      drawWrappedText(surface, emptyText, getSize().y / 2.0, false);
    }
    drawWrappedText(surface, message, getSize().y - 18, true);
    paintNanos = System.nanoTime() - start;
  }

  private void clear(GC gc) {
    gc.setBackground(SwtGraphics.colour(colours().background()));
    gc.fillRectangle(getClientArea());
  }

  private void draw(GC gc, Predicate<String> shown) {
    var transform =
        new Transform(
            getDisplay(), (float) zoom, 0, 0, (float) zoom, (float) origin.x(), (float) origin.y());
    gc.setAntialias(SWT.ON);
    gc.setTransform(transform);
    transform.dispose();
    var visible = visibleArea().expanded(20);
    var diagram = geometry.diagram();
    new DiagramPainter(new GcSurface(gc, textRenderer, zoom), geometry, colours(), highlights, zoom)
        .paint(
            id ->
                shown.test(id)
                    && (visible.intersects(geometry.box(id))
                        || (diagram.edge(id).isPresent()
                            && visible.intersects(geometry.route(id).bounds()))));
  }

  /**
   * Draws text in centred lines that fit the canvas.
   *
   * @param bottom the y of the last line
   */
  private void drawWrappedText(
      DrawingSurface surface, String text, double bottom, boolean withBackground) {
    var lines = new ArrayList<>(List.of(""));
    for (String word : text.split(" ", -1)) {
      String longer = (lines.get(lines.size() - 1) + " " + word).strip();
      if (DiagramFont.PLAIN.width(longer) > getSize().x - 40) {
        lines.add(word);
      } else {
        lines.set(lines.size() - 1, longer);
      }
    }
    var colours = colours();
    double pitch = 17;
    if (withBackground && !text.isEmpty()) {
      var size =
          new DiagramPoint(
              lines.stream().mapToDouble(DiagramFont.PLAIN::width).max().orElse(0) + 20,
              pitch * lines.size() + 8);
      surface.fill(
          DiagramShapes.rounded(
              DiagramBox.around(
                  new DiagramPoint(getSize().x / 2.0, bottom - pitch * (lines.size() - 1) / 2),
                  size),
              6),
          colours.foreground(),
          0.88);
    }
    for (int line = 0; line < lines.size(); line++) {
      surface.text(
          lines.get(line),
          new DiagramPoint(getSize().x / 2.0, bottom - pitch * (lines.size() - 1 - line)),
          DrawingSurface.Align.MIDDLE,
          DiagramFont.PLAIN,
          withBackground ? colours.background() : colours.grey(0.6));
    }
  }
}
