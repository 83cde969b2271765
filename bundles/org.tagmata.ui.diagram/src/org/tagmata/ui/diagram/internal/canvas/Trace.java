package org.tagmata.ui.diagram.internal.canvas;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.tagmata.diagram.internal.graph.Xy;
import org.tagmata.diagram.internal.layout.Box;
import org.tagmata.diagram.internal.layout.Type;
import org.tagmata.diagram.internal.paint.Shapes;
import org.tagmata.diagram.internal.paint.Surface;
import org.tagmata.ui.internal.replay.Player;

/**
 * Plots the value of one node over the whole replay. A click or a drag in the plot moves the replay to that time.
 */
public final class Trace extends Canvas {
  private static final int LEFT = 40;
  private static final int RIGHT = 10;
  private static final int TOP = 20;
  private static final int BOTTOM = 8;

  private final Player player = Player.get();
  private final Lettering lettering = new Lettering(this);
  private final DiagramCanvas diagram;
  private String title = "";
  private double[] values = {};

  /**
   * Creates an empty plot, which takes its colours from a diagram's canvas.
   */
  public Trace(Composite parent, DiagramCanvas diagram) {
    super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND | SWT.NO_FOCUS);
    this.diagram = diagram;
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(SWT.MouseDown, this::seek);
    addListener(
        SWT.MouseMove,
        event -> {
          if ((event.stateMask & SWT.BUTTON1) != 0) {
            seek(event);
          }
        });
  }

  /**
   * Plots a series with one value for each frame of the player's clip. An empty series shows only the title.
   */
  public void plot(String name, double[] series) {
    title = name;
    values = series;
    redraw();
  }

  public double[] values() {
    return values.clone();
  }

  private void seek(Event event) {
    player
        .clip()
        .ifPresent(
            clip ->
                player.seek(
                    clip.times().low()
                        + clip.times().width() * (event.x - LEFT) / (getSize().x - LEFT - RIGHT)));
  }

  private void paint(GC gc) {
    var scheme = diagram.scheme();
    var surface = new GcSurface(gc, lettering, 1);
    gc.setAntialias(SWT.ON);
    surface.fill(Shapes.rounded(new Box(0, 0, getSize().x, getSize().y), 0), scheme.grey(0.04), 1);
    var clip =
        player
            .clip()
            .filter(each -> each.frames().size() == values.length && each.times().width() > 0)
            .orElse(null);
    if (clip == null) {
      surface.text(
          title,
          new Xy(getSize().x / 2.0, getSize().y / 2.0),
          Surface.Align.MIDDLE,
          Type.SMALL,
          scheme.grey(0.6));
      return;
    }
    var area = new Box(LEFT, TOP, getSize().x - LEFT - RIGHT, getSize().y - TOP - BOTTOM);
    double reach = Math.max(1, Arrays.stream(values).map(Math::abs).max().orElse(1));
    DoubleUnaryOperator x =
        time -> area.x() + area.width() * (time - clip.times().low()) / clip.times().width();
    DoubleUnaryOperator y = value -> area.centre().y() - area.height() / 2 * value / reach;
    for (double level : List.of(-reach, 0.0, reach)) {
      surface.stroke(
          Shapes.lines(
              Xy.ZERO, area.x(), y.applyAsDouble(level), area.right(), y.applyAsDouble(level)),
          scheme.grey(0.18),
          1,
          1,
          false);
      surface.text(
          Shapes.brief(level),
          new Xy(area.x() - 6, y.applyAsDouble(level)),
          Surface.Align.END,
          Type.SMALL,
          scheme.grey(0.6));
    }
    surface.stroke(
        Shapes.lines(
            Xy.ZERO,
            IntStream.range(0, values.length)
                .boxed()
                .flatMapToDouble(
                    index ->
                        DoubleStream.of(
                            x.applyAsDouble(clip.frames().get(index).time()),
                            y.applyAsDouble(values[index])))
                .toArray()),
        scheme.positive(),
        1,
        1.4,
        false);
    double now = values[clip.indexAt(player.time())];
    var at = new Xy(x.applyAsDouble(player.time()), y.applyAsDouble(now));
    surface.stroke(
        Shapes.lines(Xy.ZERO, at.x(), area.y(), at.x(), area.bottom()),
        scheme.accent(),
        1,
        1,
        false);
    surface.fill(Shapes.circle(at, 3), scheme.accent(), 1);
    surface.text(title, new Xy(LEFT, 10), Surface.Align.START, Type.TITLE, scheme.ink());
    surface.text(
        String.format(Locale.ROOT, "%.2f at %.2f s", now, player.time()),
        new Xy(area.right(), 10),
        Surface.Align.END,
        Type.SMALL,
        scheme.grey(0.7));
  }
}
