package org.tagmata.ui.internal.signals;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageGcDrawer;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;
import org.tagmata.model.value.Numbers;
import org.tagmata.render.internal.scene.Clip;
import org.tagmata.ui.internal.replay.Ink;
import org.tagmata.ui.internal.replay.Player;
import org.tagmata.ui.internal.replay.Scrubbing;

/**
 * Draws signal tracks under a shared time axis, each with its name and its current value. The visible tracks are drawn once into a background image, so that only the cursor and the values are painted as time passes.
 */
final class Lanes extends Canvas {
  private static final int MARGIN = 8;
  private static final int POINTS_A_TICK = 60;

  private final Player player = Player.get();
  private final String title;
  private final double leastLines;
  private List<Lane> lanes = List.of();
  private @Nullable Clip clip;
  private @Nullable Image still;
  private @Nullable Ink stillInk;
  private Rectangle plot = new Rectangle(0, 0, 1, 1);
  private int laneHeight = 1;
  private int lineHeight = 1;

  /**
   * Creates an empty canvas.
   * @param minLinesPerTrack the least height of a track, in lines of text; tracks grow to twice that where there is room
   */
  Lanes(Composite parent, String title, double leastLines) {
    super(parent, SWT.DOUBLE_BUFFERED | SWT.V_SCROLL);
    this.title = title;
    this.leastLines = leastLines;
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(SWT.Resize, event -> arrange());
    addListener(SWT.Dispose, event -> forget());
    addListener(SWT.KeyDown, this::scroll);
    getVerticalBar().addListener(SWT.Selection, event -> arrange());
    Scrubbing.byKeys(this, true);
    Scrubbing.byMouse(
        this,
        x ->
            clip == null || x < plot.x - MARGIN
                ? Double.NaN
                : clip.times().high() * (x - plot.x) / plot.width);
  }

  void show(Clip clip, List<Lane> lanes) {
    this.clip = clip;
    this.lanes = lanes;
    arrange();
  }

  List<Lane> lanes() {
    return lanes;
  }

  private void scroll(Event event) {
    var bar = getVerticalBar();
    int by =
        switch (event.keyCode) {
          case SWT.ARROW_UP -> -1;
          case SWT.ARROW_DOWN -> 1;
          case SWT.PAGE_UP -> -bar.getThumb();
          case SWT.PAGE_DOWN -> bar.getThumb();
          default -> 0;
        };
    if (by != 0) {
      bar.setSelection(Math.max(0, bar.getSelection() + by));
      arrange();
    }
  }

  private void arrange() {
    var area = getClientArea();
    var gc = new GC(this);
    lineHeight = gc.getFontMetrics().getHeight();
    var longest =
        lanes.stream().map(Lane::name).max(Comparator.comparingInt(String::length)).orElse("");
    int names =
        Math.max(
                gc.textExtent(title).x, Math.min(area.width / 3, gc.textExtent(longest).x + MARGIN))
            + 2 * MARGIN;
    int values = gc.textExtent("-0.00").x + 3 * MARGIN;
    gc.dispose();
    int top = lineHeight + MARGIN;
    plot =
        new Rectangle(
            names, top, Math.max(1, area.width - names - values), Math.max(1, area.height - top));
    int least = (int) (leastLines * lineHeight);
    laneHeight =
        Math.max(least, Math.min(2 * least, (plot.height - 2) / Math.max(1, lanes.size())));
    int inView = Math.max(1, Math.min(lanes.size(), plot.height / laneHeight));
    var bar = getVerticalBar();
    bar.setValues(
        Math.max(0, Math.min(bar.getSelection(), lanes.size() - inView)),
        0,
        Math.max(1, lanes.size()),
        inView,
        1,
        inView);
    forget();
    redraw();
  }

  private void forget() {
    if (still != null) {
      still.dispose();
      still = null;
    }
  }

  private List<Lane> inView() {
    int first = Math.min(lanes.size(), getVerticalBar().getSelection());
    return lanes.subList(first, Math.min(lanes.size(), first + plot.height / laneHeight + 1));
  }

  private void paint(GC gc) {
    var shown = clip;
    var area = getClientArea();
    if (shown == null || area.isEmpty()) {
      return;
    }
    var ink = Ink.of(this);
    if (still == null || !ink.equals(stillInk)) {
      forget();
      ImageGcDrawer drawer = (own, width, height) -> drawStill(own, ink, shown);
      still = new Image(getDisplay(), drawer, area.width, area.height);
      stillInk = ink;
    }
    gc.drawImage(still, 0, 0);
    var frame = shown.frameAt(player.time());
    gc.setForeground(ink.grey(0.9));
    int y = plot.y;
    for (var lane : inView()) {
      var figures = String.format(Locale.ROOT, "%.2f", lane.value().applyAsDouble(frame));
      gc.drawString(
          figures,
          area.width - 2 * MARGIN - gc.textExtent(figures).x,
          y + (laneHeight - lineHeight) / 2,
          true);
      y += laneHeight;
    }
    int x = xOf(shown, player.time());
    gc.drawLine(x, plot.y - 4, x, y);
  }

  private void drawStill(GC gc, Ink ink, Clip shown) {
    var area = getClientArea();
    gc.setFont(getFont());
    gc.setBackground(ink.grey(0));
    gc.fillRectangle(area);
    int bottom = plot.y + inView().size() * laneHeight;
    gc.setBackground(ink.grey(0.06));
    gc.fillRectangle(
        plot.x, plot.y, xOf(shown, shown.scoredTimes().low()) - plot.x, bottom - plot.y);
    double rough = shown.times().high() * POINTS_A_TICK / plot.width;
    double decade = Math.pow(10, Math.floor(Math.log10(rough)));
    double tick =
        decade * (rough > 5 * decade ? 10 : rough > 2 * decade ? 5 : rough > decade ? 2 : 1);
    for (int i = 0; i * tick <= shown.times().high() + 1e-9; i++) {
      int x = xOf(shown, i * tick);
      var label = Numbers.format(Math.round(i * tick * 1e6) / 1e6) + " s";
      gc.setForeground(ink.grey(0.1));
      gc.drawLine(x, plot.y - 3, x, bottom);
      gc.setForeground(ink.grey(0.65));
      gc.drawString(label, x - (i == 0 ? 2 : gc.textExtent(label).x / 2), MARGIN / 2, true);
    }
    gc.setForeground(ink.grey(0.65));
    gc.drawString(title, MARGIN, MARGIN / 2, true);
    int y = plot.y;
    for (var lane : inView()) {
      gc.setForeground(ink.grey(1));
      gc.drawString(shortened(gc, lane.name()), MARGIN, y + (laneHeight - lineHeight) / 2, true);
      lane.draw(gc, ink, shown, new Rectangle(plot.x, y, plot.width, laneHeight));
      y += laneHeight;
    }
  }

  /**
   * Shortens a name to fit its column. The start is cut, because the end of a path is what tells copies apart.
   */
  private String shortened(GC gc, String name) {
    var text = name;
    for (int cut = 1; cut < name.length() && gc.textExtent(text).x > plot.x - MARGIN - 2; cut++) {
      text = "…" + name.substring(cut);
    }
    return text;
  }

  private int xOf(Clip shown, double time) {
    return plot.x + (int) Math.round(plot.width * time / shown.times().high());
  }
}
