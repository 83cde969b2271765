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

/** Shows a sheet, zoomed and scrolled, with its selection and whatever a gesture draws over it. */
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

  /** Where the diagram's origin is on the canvas. */
  private Xy origin = Xy.ZERO;

  /** Whether the view follows the canvas's size, which it does until the user changes it. */
  private boolean fitting = true;

  private @Nullable Still still;
  private @Nullable Consumer<Surface> overlay;
  private String note = "";
  private String invitation = "";
  private long paintNanos;

  /** A picture of all that a gesture leaves where it is. */
  private record Still(Image image, Xy origin, Set<String> moving) {}

  /** An empty canvas. */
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

  /** How long the last picture took. */
  public long paintNanos() {
    return paintNanos;
  }

  /** What it says at its foot, if anything. */
  public String note() {
    return note;
  }

  public void show(Sheet next) {
    sheet = next;
    redraw();
  }

  /** Changes what is marked on the sheet. */
  public void mark(Marks next) {
    if (!next.equals(marks)) {
      marks = next;
      redraw();
    }
  }

  /** Sets what is drawn over the diagram, in its coordinates. */
  public void overlay(@Nullable Consumer<Surface> drawing) {
    overlay = drawing;
    redraw();
  }

  /** Shows a message for a while. */
  public void say(String message) {
    note = message;
    getDisplay().timerExec(message.isEmpty() ? -1 : NOTE_MILLIS, hush);
    redraw();
  }

  /** Sets what it says while it has no nodes. */
  public void invite(String message) {
    invitation = message;
  }

  /** The point of the diagram at one of the canvas. */
  public Xy toDiagram(int x, int y) {
    return new Xy((x - origin.x()) / zoom, (y - origin.y()) / zoom);
  }

  /** And back. */
  public Point toCanvas(Xy point) {
    return new Point(
        (int) Math.round(origin.x() + zoom * point.x()),
        (int) Math.round(origin.y() + zoom * point.y()));
  }

  /** The part of the diagram that can be seen. */
  public Box visible() {
    return Box.between(toDiagram(0, 0), toDiagram(getSize().x, getSize().y));
  }

  /** Moves the diagram by so many pixels. */
  public void pan(double x, double y) {
    origin = origin.plus(x, y);
    fitting = false;
    redraw();
  }

  /** Zooms about a point of the diagram. */
  public void zoomBy(double factor, Xy about) {
    double next = Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, zoom * factor));
    pan(about.x() * (zoom - next), about.y() * (zoom - next));
    zoom = next;
    thaw();
  }

  /** Shows everything, and goes on doing so as the canvas changes its size. */
  public void fit() {
    fitting = true;
    refit();
  }

  /** Fits again, unless the user has chosen another view. */
  public void refit() {
    var size = getSize();
    if (fitting && size.x > 2 * MARGIN && size.y > 2 * MARGIN) {
      var box = sheet.bounds();
      if (sheet.diagram().nodes().stream().allMatch(node -> node.kind() == Node.Kind.ACTUATOR)) {
        // A brain that is yet to be made needs room on the left.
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

  /** Scrolls as little as brings an item into view. */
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

  /** Keeps a picture of all but some items, so that a drag need draw only those. */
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

  /** Goes back to drawing everything. */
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

  /** Writes centred lines, the last of them at a height. */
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
