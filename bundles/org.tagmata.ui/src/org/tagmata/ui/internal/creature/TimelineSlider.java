package org.tagmata.ui.internal.creature;

import java.util.Locale;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.tagmata.ui.internal.replay.PlaybackBindings;
import org.tagmata.ui.replay.ReplayPlayer;
import org.tagmata.ui.widgets.ThemeColours;

/**
 * A slider for the replay's time, with the time as a number beside it. The settling phase of the
 * trial is drawn paler.
 */
final class TimelineSlider extends Canvas {
  private static final int KNOB_RADIUS = 6;

  private final ReplayPlayer player = ReplayPlayer.get();
  private int trackLength = 1;

  TimelineSlider(Composite parent) {
    super(parent, SWT.DOUBLE_BUFFERED);
    setToolTipText(
        "Drag to go to a time. In the pale part the creature settles, with its brain off.");
    getAccessible()
        .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = "Time"));
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(SWT.FocusIn, event -> redraw());
    addListener(SWT.FocusOut, event -> redraw());
    PlaybackBindings.bindMouse(
        this,
        x ->
            player
                .clip()
                .map(clip -> clip.times().high() * (x - KNOB_RADIUS - 2) / trackLength)
                .orElse(Double.NaN));
    PlaybackBindings.bindKeys(this, true);
  }

  private void paint(GC gc) {
    var colours = ThemeColours.of(this);
    var size = getSize();
    double end = player.clip().map(clip -> clip.times().high()).orElse(0.0);
    double settled = player.clip().map(clip -> clip.scoredTimes().low()).orElse(0.0);
    var extent = gc.textExtent(String.format(Locale.ROOT, "%.2f s", end));
    trackLength = Math.max(1, size.x - extent.x - 2 * KNOB_RADIUS - 10);
    var timeLabel = String.format(Locale.ROOT, "%.2f s", player.time());
    gc.setForeground(colours.grey(0.9));
    gc.drawString(timeLabel, size.x - gc.textExtent(timeLabel).x, (size.y - extent.y) / 2, true);
    int now = end > 0 ? (int) Math.round(trackLength * player.time() / end) : 0;
    int start = end > 0 ? (int) Math.round(trackLength * settled / end) : 0;
    drawTrack(gc, colours.grey(0.12), 0, start);
    drawTrack(gc, colours.grey(0.28), start, trackLength);
    drawTrack(gc, colours.tint(colours.blue(), 0.4), 0, Math.min(now, start));
    drawTrack(gc, colours.tint(colours.blue(), 1), start, now);
    gc.setAntialias(SWT.ON);
    if (isFocusControl()) {
      gc.setBackground(colours.tint(colours.blue(), 0.35));
      gc.fillOval(now, size.y / 2 - KNOB_RADIUS - 2, 2 * KNOB_RADIUS + 4, 2 * KNOB_RADIUS + 4);
    }
    gc.setBackground(colours.tint(colours.blue(), 1));
    gc.fillOval(now + 2, size.y / 2 - KNOB_RADIUS, 2 * KNOB_RADIUS, 2 * KNOB_RADIUS);
  }

  private void drawTrack(GC gc, Color colour, int from, int to) {
    gc.setBackground(colour);
    gc.fillRectangle(KNOB_RADIUS + 2 + from, getSize().y / 2 - 2, Math.max(0, to - from), 4);
  }
}
