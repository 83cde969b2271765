package org.tagmata.ui.internal.creature;

import java.util.Locale;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.tagmata.ui.internal.replay.Ink;
import org.tagmata.ui.internal.replay.Player;
import org.tagmata.ui.internal.replay.Scrubbing;

/**
 * A slider for the replay's time, with the time as a number beside it. The settling phase of the trial is drawn paler.
 */
final class Timeline extends Canvas {
  private static final int KNOB = 6;

  private final Player player = Player.get();
  private int length = 1;

  Timeline(Composite parent) {
    super(parent, SWT.DOUBLE_BUFFERED);
    setToolTipText(
        "Drag to go to a time. In the pale part the creature settles, with its brain off.");
    getAccessible()
        .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = "Time"));
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(SWT.FocusIn, event -> redraw());
    addListener(SWT.FocusOut, event -> redraw());
    Scrubbing.byMouse(
        this,
        x ->
            player
                .clip()
                .map(clip -> clip.times().high() * (x - KNOB - 2) / length)
                .orElse(Double.NaN));
    Scrubbing.byKeys(this, true);
  }

  private void paint(GC gc) {
    var ink = Ink.of(this);
    var size = getSize();
    double end = player.clip().map(clip -> clip.times().high()).orElse(0.0);
    double settled = player.clip().map(clip -> clip.scoredTimes().low()).orElse(0.0);
    var extent = gc.textExtent(String.format(Locale.ROOT, "%.2f s", end));
    length = Math.max(1, size.x - extent.x - 2 * KNOB - 10);
    var figures = String.format(Locale.ROOT, "%.2f s", player.time());
    gc.setForeground(ink.grey(0.9));
    gc.drawString(figures, size.x - gc.textExtent(figures).x, (size.y - extent.y) / 2, true);
    int now = end > 0 ? (int) Math.round(length * player.time() / end) : 0;
    int start = end > 0 ? (int) Math.round(length * settled / end) : 0;
    bar(gc, ink.grey(0.12), 0, start);
    bar(gc, ink.grey(0.28), start, length);
    bar(gc, ink.tint(ink.blue(), 0.4), 0, Math.min(now, start));
    bar(gc, ink.tint(ink.blue(), 1), start, now);
    gc.setAntialias(SWT.ON);
    if (isFocusControl()) {
      gc.setBackground(ink.tint(ink.blue(), 0.35));
      gc.fillOval(now, size.y / 2 - KNOB - 2, 2 * KNOB + 4, 2 * KNOB + 4);
    }
    gc.setBackground(ink.tint(ink.blue(), 1));
    gc.fillOval(now + 2, size.y / 2 - KNOB, 2 * KNOB, 2 * KNOB);
  }

  private void bar(GC gc, Color colour, int from, int to) {
    gc.setBackground(colour);
    gc.fillRectangle(KNOB + 2 + from, getSize().y / 2 - 2, Math.max(0, to - from), 4);
  }
}
