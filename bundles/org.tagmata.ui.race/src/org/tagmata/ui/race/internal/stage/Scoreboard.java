package org.tagmata.ui.race.internal.stage;

import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.tagmata.race.internal.rules.Finish;
import org.tagmata.race.internal.rules.Race;
import org.tagmata.ui.internal.replay.Ink;
import org.tagmata.ui.internal.viewport.Pictures;

/**
 * The strip above the lanes, with a progress bar for each lane and the race's clock.
 */
final class Scoreboard extends Canvas {
  private static final int MARGIN = 12;

  private final Font large;
  private @Nullable Race race;

  Scoreboard(Composite parent) {
    super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
    var font = FontDescriptor.createFrom(getFont()).setStyle(SWT.BOLD).increaseHeight(8);
    large = new LocalResourceManager(JFaceResources.getResources(), this).create(font);
    addListener(
        SWT.Paint,
        event -> {
          if (race != null) {
            paint(event.gc, race);
          }
        });
  }

  void show(Race next) {
    race = next;
    redraw();
  }

  @Override
  public Point computeSize(int width, int height, boolean changed) {
    return new Point(200, 5 * getFont().getFontData()[0].getHeight() + 8);
  }

  private void paint(GC gc, Race shown) {
    var ink = Ink.of(this);
    var size = getSize();
    var track = shown.venue().track();
    gc.setAntialias(SWT.ON);
    var limit = "limit " + Palette.decimal(track.limit()) + " s";
    var small = gc.stringExtent(limit + "0");
    gc.setForeground(ink.grey(0.7));
    gc.drawString(limit, size.x - MARGIN - gc.stringExtent(limit).x, size.y - small.y - 4, true);
    int names =
        shown.lanes().stream()
            .mapToInt(lane -> gc.stringExtent(lane.entrant().name()).x)
            .max()
            .orElse(0);
    int left = 2 * MARGIN + names;
    int right = size.x - 4 * MARGIN - small.x - gc.stringExtent("out of time at -00.00 m").x;
    for (int lane = 0; lane < shown.lanes().size(); lane++) {
      bar(
          gc,
          shown,
          lane,
          new Rectangle(left, size.y * (5 + 7 * lane) / 17, Math.max(0, right - left), 10));
    }
    gc.setFont(large);
    boolean late = shown.phase() == Race.Phase.RUNNING && shown.time() > 0.8 * track.limit();
    gc.setForeground(late ? Pictures.colour(ink.red()) : ink.grey(1));
    var clock = Palette.decimal(Math.min(shown.time(), track.limit()));
    gc.drawString(clock, size.x - MARGIN - gc.stringExtent(clock).x, 2, true);
  }

  /**
   * Paints a lane's name, progress bar and distance.
   * @param box the bar, except that its y is the bar's middle
   */
  private void bar(GC gc, Race shown, int lane, Rectangle box) {
    var ink = Ink.of(this);
    var own = shown.lanes().get(lane);
    var finish = own.runner().finish();
    double distance = finish.map(Finish::distance).orElse(own.runner().distance());
    int done =
        (int) (box.width * Math.max(0, Math.min(1, distance / shown.venue().track().distance())));
    gc.setBackground(ink.grey(0.14));
    gc.fillRoundRectangle(
        box.x, box.y - box.height / 2, box.width, box.height, box.height, box.height);
    gc.setBackground(Pictures.colour(Palette.of(shown, lane)));
    gc.fillRoundRectangle(box.x, box.y - box.height / 2, done, box.height, box.height, box.height);
    gc.fillOval(box.x + done - 8, box.y - 8, 16, 16);
    int top = box.y - gc.getFontMetrics().getHeight() / 2;
    gc.setForeground(ink.grey(1));
    gc.drawString(own.entrant().name(), MARGIN, top, true);
    var text =
        shown.phase() == Race.Phase.OVER
            ? Palette.summary(shown.result(lane))
            : finish.map(Palette::summary).orElse(Palette.decimal(distance) + " m");
    gc.drawString(text, box.x + box.width + MARGIN + 4, top, true);
  }
}
