package org.tagmata.ui.runs.internal.chart;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;
import org.tagmata.runs.internal.store.RunException;
import org.tagmata.ui.internal.replay.Ink;
import org.tagmata.ui.internal.replay.Notice;
import org.tagmata.ui.runs.internal.chart.Figure.Mark;
import org.tagmata.ui.runs.internal.chart.Figure.Painted;
import org.tagmata.ui.runs.internal.follow.Ui;

/**
 * A chart widget whose points can be clicked to replay creatures, with zooming and keyboard navigation. The data is read and drawn on another thread, so the UI thread only copies an image, however large the run is.
 */
public final class Chart extends Canvas {
  private static final int REACH = 24;
  private static final int SMALLEST = 60;
  private static final double ZOOM = 1.4;

  private final Consumer<Pick> onPick;
  private @Nullable Plotter plotter;
  private Object subject = "";
  private boolean zooms;
  private Span span = Span.ALL;
  private Span whole = Span.ALL;
  private @Nullable Painted painted;
  private @Nullable Image image;
  private @Nullable Ink paintedIn;
  private String message = "";
  private @Nullable Mark hovered;
  private @Nullable Mark chosen;
  private boolean stale;
  private boolean working;

  /**
   * Reads data and adds it to a drawing. A chart calls its plotters off the UI thread, one at a time.
   */
  public interface Plotter {
    void plot(Figure figure, Span span) throws RunException;
  }

  /**
   * Creates an empty chart, which calls {@code onPick} when the user chooses a point.
   */
  public Chart(Composite parent, Consumer<Pick> onPick) {
    super(parent, SWT.DOUBLE_BUFFERED);
    this.onPick = onPick;
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(SWT.Resize, event -> invalidate());
    addListener(SWT.MouseMove, event -> hover(nearest(event.x, event.y)));
    addListener(SWT.MouseExit, event -> hover(null));
    addListener(SWT.MouseDown, this::click);
    addListener(SWT.MouseWheel, event -> zoom(event.x, Math.pow(ZOOM, -Math.signum(event.count))));
    addListener(SWT.KeyDown, this::key);
    addListener(SWT.Traverse, event -> event.doit = event.keyCode == SWT.TAB);
    addListener(SWT.Dispose, event -> take(null, ""));
  }

  /**
   * Replaces the chart's content. It is drawn when the widget is next visible.
   * @param newSubject identifies what is charted; the zoom and the selected point are kept while it stays equal
   */
  public void show(Object about, boolean zoomable, Plotter next) {
    if (!subject.equals(about)) {
      subject = about;
      span = Span.ALL;
      chosen = null;
      take(null, "");
    }
    zooms = zoomable;
    plotter = next;
    invalidate();
  }

  /**
   * Shows a short message in place of a chart.
   */
  public void say(String words) {
    subject = words;
    plotter = null;
    take(null, words);
    redraw();
  }

  /**
   * Returns the points that can be clicked.
   */
  public List<Mark> marks() {
    return painted == null ? List.of() : painted.marks();
  }

  /**
   * Returns the position of one of the chart's marks, in the widget's coordinates.
   */
  public Point locate(Mark mark) {
    return Objects.requireNonNull(painted).at(mark.x(), mark.y());
  }

  private void invalidate() {
    stale = true;
    redraw();
  }

  private void render(Plotter source, Ink ink) {
    stale = false;
    working = true;
    paintedIn = ink;
    var size = getSize();
    var font = getFont().getFontData()[0];
    double zoom = Math.max(1, getMonitor().getZoom() / 100.0);
    var about = subject;
    var seen = span;
    Job.createSystem(
            "Draw the chart",
            (ICoreRunnable)
                monitor -> {
                  Runnable result =
                      () -> take(null, "The chart cannot be drawn; the workspace's log says why.");
                  try {
                    var figure =
                        new Figure(ink, font.getName(), Math.round(font.getHeight() * 1.2f));
                    source.plot(figure, seen);
                    var done = figure.paint(size.x, size.y, zoom, seen);
                    result =
                        () -> {
                          whole = seen.equals(Span.ALL) ? done.xs() : whole;
                          take(done, "");
                        };
                  } catch (RunException e) {
                    result = () -> take(null, String.valueOf(e.getMessage()));
                  } finally {
                    finish(about, result);
                  }
                })
        .schedule();
  }

  /**
   * Applies the result of a background rendering on the UI thread, unless the subject has changed meanwhile.
   */
  private void finish(Object about, Runnable result) {
    Ui.later(
        () -> {
          working = false;
          if (!isDisposed()) {
            if (subject.equals(about)) {
              result.run();
            }
            redraw();
          }
        });
  }

  private void take(@Nullable Painted next, String words) {
    if (image != null) {
      image.dispose();
    }
    painted = next;
    image = next == null ? null : new Image(getDisplay(), next.image());
    message = words;
    if (next == null) {
      hovered = null;
    }
  }

  private void paint(GC gc) {
    var ink = Ink.of(this);
    var size = getSize();
    if (plotter != null
        && !working
        && (stale || !ink.equals(paintedIn))
        && Math.min(size.x, size.y) >= SMALLEST) {
      render(plotter, ink);
    }
    if (image == null) {
      Notice.draw(gc, this, message);
      return;
    }
    var bounds = image.getBounds();
    gc.drawImage(image, 0, 0, bounds.width, bounds.height, 0, 0, size.x, size.y);
    gc.setAntialias(SWT.ON);
    if (hovered != null) {
      ring(gc, hovered, ink.grey(1));
    }
    if (chosen != null) {
      ring(gc, chosen, ink.tint(ink.red(), 1));
    }
    if (hovered != null) {
      label(gc, hovered, ink);
    }
  }

  private void ring(GC gc, Mark mark, Color colour) {
    var at = locate(mark);
    if (Objects.requireNonNull(painted).area().intersects(at.x - 2, at.y - 2, 4, 4)) {
      gc.setForeground(getBackground());
      gc.setLineWidth(4);
      gc.drawOval(at.x - 6, at.y - 6, 12, 12);
      gc.setForeground(colour);
      gc.setLineWidth(2);
      gc.drawOval(at.x - 6, at.y - 6, 12, 12);
    }
  }

  private void label(GC gc, Mark mark, Ink ink) {
    var text = mark.pick().label().get() + "\nClick to replay";
    var at = locate(mark);
    var extent = gc.textExtent(text);
    int width = extent.x + 12;
    int height = extent.y + 6;
    int x = Math.max(0, at.x + 12 + width < getSize().x ? at.x + 12 : at.x - 12 - width);
    int y = Math.max(0, at.y + 10 + height < getSize().y ? at.y + 10 : at.y - 10 - height);
    gc.setBackground(ink.grey(0.88));
    gc.fillRoundRectangle(x, y, width, height, 8, 8);
    gc.setForeground(ink.grey(0));
    gc.drawText(text, x + 6, y + 3, true);
  }

  private @Nullable Mark nearest(int x, int y) {
    Mark nearest = null;
    double least = REACH * REACH;
    for (var mark : marks()) {
      var at = locate(mark);
      var corner =
          Objects.requireNonNull(painted)
              .at(mark.x() + mark.halfWidth(), mark.y() - mark.halfHeight());
      double across = Math.max(0, Math.abs(x - at.x) - (corner.x - at.x));
      double down = Math.max(0, Math.abs(y - at.y) - (corner.y - at.y));
      double distance = across * across + down * down;
      if (distance < least) {
        least = distance;
        nearest = mark;
      }
    }
    return nearest;
  }

  private void hover(@Nullable Mark mark) {
    if (mark != hovered) {
      hovered = mark;
      setCursor(mark == null ? null : getDisplay().getSystemCursor(SWT.CURSOR_HAND));
      redraw();
    }
  }

  private void click(Event event) {
    setFocus();
    if (event.button == 1) {
      choose(nearest(event.x, event.y));
    }
  }

  private void choose(@Nullable Mark mark) {
    if (mark != null) {
      chosen = mark;
      redraw();
      onPick.accept(mark.pick());
    }
  }

  private void key(Event event) {
    int centre = hovered == null ? getSize().x / 2 : locate(hovered).x;
    switch (event.character == 0 ? event.keyCode : event.character) {
      case SWT.ARROW_LEFT -> step(-1, 0);
      case SWT.ARROW_RIGHT -> step(1, 0);
      case SWT.ARROW_UP -> step(0, -1);
      case SWT.ARROW_DOWN -> step(0, 1);
      case SWT.CR, ' ' -> choose(hovered);
      case '+', '=' -> zoom(centre, 1 / ZOOM);
      case '-' -> zoom(centre, ZOOM);
      case SWT.ESC -> zoom(centre, Double.POSITIVE_INFINITY);
      default -> {}
    }
  }

  /**
   * Moves the hover to the nearest mark in a direction, preferring marks that lie straight in that direction.
   */
  private void step(int right, int down) {
    var from = hovered == null ? chosen : hovered;
    if (from == null || painted == null) {
      marks().stream().max(Comparator.comparingDouble(Mark::y)).ifPresent(this::hover);
      return;
    }
    var start = locate(from);
    ToDoubleFunction<Mark> along =
        mark -> (locate(mark).x - start.x) * right + (locate(mark).y - start.y) * down;
    ToDoubleFunction<Mark> aside =
        mark -> Math.abs((locate(mark).x - start.x) * down + (locate(mark).y - start.y) * right);
    marks().stream()
        .filter(mark -> along.applyAsDouble(mark) > 0)
        .min(
            Comparator.comparingDouble(
                mark ->
                    along.applyAsDouble(mark) + (right == 0 ? 9 : 0.5) * aside.applyAsDouble(mark)))
        .ifPresent(this::hover);
  }

  /**
   * Scales the width of the visible range by a factor, keeping the value under the pixel column {@code x} in place.
   */
  private void zoom(int x, double factor) {
    if (zooms && painted != null) {
      var now = span.equals(Span.ALL) ? painted.xs() : span;
      double share =
          Math.max(0, Math.min(1, (x - painted.area().getX()) / painted.area().getWidth()));
      double width = Math.max(4, (now.high() - now.low()) * factor);
      double low = now.low() + share * (now.high() - now.low() - width);
      low = Math.max(whole.low(), Math.min(whole.high() - width, low));
      span = width >= whole.high() - whole.low() ? Span.ALL : new Span(low, low + width);
      hovered = null;
      invalidate();
    }
  }
}
