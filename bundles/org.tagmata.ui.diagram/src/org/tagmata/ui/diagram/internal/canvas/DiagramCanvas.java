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
import org.tagmata.diagram.internal.graph.Node;
import org.tagmata.diagram.internal.graph.Xy;
import org.tagmata.diagram.internal.layout.Box;
import org.tagmata.diagram.internal.layout.Sheet;
import org.tagmata.diagram.internal.layout.Type;
import org.tagmata.diagram.internal.paint.Marks;
import org.tagmata.diagram.internal.paint.Painter;
import org.tagmata.diagram.internal.paint.Scheme;
import org.tagmata.diagram.internal.paint.Shapes;
import org.tagmata.diagram.internal.paint.Surface;
import org.tagmata.render.internal.scene.Theme;
import org.tagmata.ui.internal.viewport.Pictures;

/**
 * The SWT canvas that shows a diagram, zoomed and scrolled, with its highlights and whatever a gesture draws over it.
 */
public final class DiagramCanvas extends Canvas {
  private static final double LEAST_ZOOM = 0.05;
  private static final double MOST_ZOOM = 4;
  private static final int MARGIN = 14;
  private static final int NOTE_MILLIS = 6000;

  private final Lettering lettering = new Lettering(this);
  private final Runnable hush = () -> say("");
  private Sheet sheet = Sheet.EMPTY;
  private Marks marks = Marks.NONE;
  private double zoom = 1;

  /**
   * The position of the diagram's origin on the canvas, in pixels.
   */
  private Xy origin = Xy.ZERO;

  /**
   * Whether the view is fitted again whenever the canvas is resized. It is until the user zooms or scrolls.
   */
  private boolean fitting = true;

  private @Nullable Still still;
  private @Nullable Consumer<Surface> overlay;
  private String note = "";
  private String invitation = "";
  private long paintNanos;

  /**
   * A cached image of everything that a drag leaves in place.
   * @param origin the diagram's origin when the image was drawn
   * @param moving the ids of the items that the image leaves out
   */
  private record Still(Image image, Xy origin, Set<String> moving) {}

  /**
   * Creates an empty canvas.
   */
  public DiagramCanvas(Composite parent) {
    super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(SWT.Resize, event -> refit());
    addListener(
        SWT.Dispose,
        event -> {
          getDisplay().timerExec(-1, hush);
          thaw();
        });
  }

  public Sheet sheet() {
    return sheet;
  }

  public Marks marks() {
    return marks;
  }

  public double zoom() {
    return zoom;
  }

  public Scheme scheme() {
    return Pictures.themeOf(this) == Theme.DARK ? Scheme.DARK : Scheme.LIGHT;
  }

  /**
   * Returns how long the last repaint took, in nanoseconds.
   */
  public long paintNanos() {
    return paintNanos;
  }

  /**
   * Returns the message at the foot of the canvas, or empty text.
   */
  public String note() {
    return note;
  }

  public void show(Sheet next) {
    sheet = next;
    redraw();
  }

  /**
   * Sets the selection and the other highlights.
   */
  public void mark(Marks next) {
    if (!next.equals(marks)) {
      marks = next;
      redraw();
    }
  }

  /**
   * Sets what is drawn over the diagram, in the diagram's coordinates. Null removes the overlay.
   */
  public void overlay(@Nullable Consumer<Surface> drawing) {
    overlay = drawing;
    redraw();
  }

  /**
   * Shows a message at the foot of the canvas for a few seconds. Empty text removes the message.
   */
  public void say(String message) {
    note = message;
    getDisplay().timerExec(message.isEmpty() ? -1 : NOTE_MILLIS, hush);
    redraw();
  }

  /**
   * Sets the text that the canvas shows while the diagram has no nodes.
   */
  public void invite(String message) {
    invitation = message;
  }

  /**
   * Converts a pixel of the canvas to a point of the diagram.
   */
  public Xy toDiagram(int x, int y) {
    return new Xy((x - origin.x()) / zoom, (y - origin.y()) / zoom);
  }

  /**
   * Converts a point of the diagram to a pixel of the canvas.
   */
  public Point toCanvas(Xy point) {
    return new Point(
        (int) Math.round(origin.x() + zoom * point.x()),
        (int) Math.round(origin.y() + zoom * point.y()));
  }

  /**
   * Returns the part of the diagram that is in view.
   */
  public Box visible() {
    return Box.between(toDiagram(0, 0), toDiagram(getSize().x, getSize().y));
  }

  /**
   * Scrolls the diagram by a number of the canvas's pixels.
   */
  public void pan(double x, double y) {
    origin = origin.plus(x, y);
    fitting = false;
    redraw();
  }

  /**
   * Zooms by a factor, keeping a point of the diagram in place.
   */
  public void zoomBy(double factor, Xy about) {
    double next = Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, zoom * factor));
    pan(about.x() * (zoom - next), about.y() * (zoom - next));
    zoom = next;
    thaw();
  }

  /**
   * Fits the whole diagram into view, now and whenever the canvas is resized.
   */
  public void fit() {
    fitting = true;
    refit();
  }

  /**
   * Fits the diagram into view again, unless the user has zoomed or scrolled since.
   */
  public void refit() {
    var size = getSize();
    if (fitting && size.x > 2 * MARGIN && size.y > 2 * MARGIN) {
      var box = sheet.bounds();
      if (sheet.diagram().nodes().stream().allMatch(node -> node.kind() == Node.Kind.ACTUATOR)) {
        // A brain that has only actuators so far needs room on the left for its first neurons.
        box = new Box(box.x() - 320, box.y(), box.width() + 320, box.height());
      }
      zoom =
          Math.max(
              LEAST_ZOOM,
              Math.min(
                  1,
                  Math.min(
                      (size.x - 2 * MARGIN) / box.width(), (size.y - 2 * MARGIN) / box.height())));
      origin =
          new Xy(
              Math.round(size.x / 2.0 - zoom * box.centre().x()),
              Math.round(size.y / 2.0 - zoom * box.centre().y()));
      thaw();
    }
  }

  /**
   * Scrolls by the least amount that brings an item into view.
   */
  public void reveal(String id) {
    var box = sheet.box(id);
    var seen = visible();
    if (seen.width() > 0
        && (box.width() > seen.width() || box.height() > seen.height()
            ? !seen.meets(box)
            : !seen.union(box).equals(seen.union(seen)))) {
      var wanted = box.grown(MARGIN / zoom);
      pan(
          zoom * (Math.max(0, seen.x() - wanted.x()) - Math.max(0, wanted.right() - seen.right())),
          zoom
              * (Math.max(0, seen.y() - wanted.y())
                  - Math.max(0, wanted.bottom() - seen.bottom())));
    }
  }

  /**
   * Caches an image of all items except the moving ones, so that each frame of a drag draws only those.
   */
  public void freeze(Set<String> moving) {
    thaw();
    var image = new Image(getDisplay(), Math.max(1, getSize().x), Math.max(1, getSize().y));
    var gc = new GC(image);
    clear(gc);
    draw(gc, id -> !moving.contains(id));
    gc.dispose();
    still = new Still(image, origin, moving);
  }

  public boolean isFrozen() {
    return still != null;
  }

  /**
   * Discards the cached image, so that everything is drawn again.
   */
  public void thaw() {
    if (still != null) {
      still.image.dispose();
      still = null;
    }
    redraw();
  }

  private void paint(GC gc) {
    long start = System.nanoTime();
    var kept = still;
    clear(gc);
    if (kept != null) {
      var shift = origin.minus(kept.origin);
      gc.drawImage(kept.image, (int) Math.round(shift.x()), (int) Math.round(shift.y()));
    }
    draw(gc, id -> kept == null || kept.moving.contains(id));
    var surface = new GcSurface(gc, lettering, 1);
    if (overlay != null) {
      overlay.accept(surface);
    }
    gc.setTransform(null);
    if (sheet.diagram().nodes().isEmpty()) {
      write(surface, invitation, getSize().y / 2.0, false);
    }
    write(surface, note, getSize().y - 18, true);
    paintNanos = System.nanoTime() - start;
  }

  private void clear(GC gc) {
    gc.setBackground(Pictures.colour(scheme().paper()));
    gc.fillRectangle(getClientArea());
  }

  private void draw(GC gc, Predicate<String> shown) {
    var transform =
        new Transform(
            getDisplay(), (float) zoom, 0, 0, (float) zoom, (float) origin.x(), (float) origin.y());
    gc.setAntialias(SWT.ON);
    gc.setTransform(transform);
    transform.dispose();
    var seen = visible().grown(20);
    var diagram = sheet.diagram();
    new Painter(new GcSurface(gc, lettering, zoom), sheet, scheme(), marks, zoom)
        .paint(
            id ->
                shown.test(id)
                    && (seen.meets(sheet.box(id))
                        || (diagram.edge(id).isPresent() && seen.meets(sheet.route(id).bounds()))));
  }

  /**
   * Draws text in centred lines that fit the canvas.
   * @param bottom the y of the last line
   */
  private void write(Surface surface, String text, double bottom, boolean plate) {
    var lines = new ArrayList<>(List.of(""));
    for (String word : text.split(" ", -1)) {
      String longer = (lines.get(lines.size() - 1) + " " + word).strip();
      if (Type.PLAIN.width(longer) > getSize().x - 40) {
        lines.add(word);
      } else {
        lines.set(lines.size() - 1, longer);
      }
    }
    var scheme = scheme();
    double pitch = 17;
    if (plate && !text.isEmpty()) {
      var size =
          new Xy(
              lines.stream().mapToDouble(Type.PLAIN::width).max().orElse(0) + 20,
              pitch * lines.size() + 8);
      surface.fill(
          Shapes.rounded(
              Box.around(new Xy(getSize().x / 2.0, bottom - pitch * (lines.size() - 1) / 2), size),
              6),
          scheme.ink(),
          0.88);
    }
    for (int line = 0; line < lines.size(); line++) {
      surface.text(
          lines.get(line),
          new Xy(getSize().x / 2.0, bottom - pitch * (lines.size() - 1 - line)),
          Surface.Align.MIDDLE,
          Type.PLAIN,
          plate ? scheme.paper() : scheme.grey(0.6));
    }
  }
}
