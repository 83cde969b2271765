package org.tagmata.ui.race.internal.display;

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
import org.tagmata.race.rules.LaneResult;
import org.tagmata.race.rules.Race;
import org.tagmata.ui.race.internal.widgets.RaceColours;
import org.tagmata.ui.race.internal.widgets.RaceText;
import org.tagmata.ui.widgets.SwtGraphics;
import org.tagmata.ui.widgets.ThemeColours;

/** The strip above the lanes, with a progress bar for each lane and the race's clock. */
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

  private void paint(GC gc, Race shownRace) {
    var theme = ThemeColours.of(this);
    var size = getSize();
    var track = shownRace.preparedTrack().track();
    gc.setAntialias(SWT.ON);
    var limit = "limit " + RaceText.decimal(track.limit()) + " s";
    var limitSize = gc.stringExtent(limit + "0");
    gc.setForeground(theme.grey(0.7));
    gc.drawString(
        limit, size.x - MARGIN - gc.stringExtent(limit).x, size.y - limitSize.y - 4, true);
    int namesWidth =
        shownRace.lanes().stream()
            .mapToInt(lane -> gc.stringExtent(lane.entrant().name()).x)
            .max()
            .orElse(0);
    int left = 2 * MARGIN + namesWidth;
    int right = size.x - 4 * MARGIN - limitSize.x - gc.stringExtent("out of time at -00.00 m").x;
    for (int lane = 0; lane < shownRace.lanes().size(); lane++) {
      paintProgressBar(
          gc,
          shownRace,
          lane,
          new Rectangle(left, size.y * (5 + 7 * lane) / 17, Math.max(0, right - left), 10));
    }
    gc.setFont(large);
    boolean late =
        shownRace.phase() == Race.Phase.RUNNING && shownRace.time() > 0.8 * track.limit();
    gc.setForeground(late ? SwtGraphics.colour(theme.red()) : theme.grey(1));
    var clock = RaceText.decimal(Math.min(shownRace.time(), track.limit()));
    gc.drawString(clock, size.x - MARGIN - gc.stringExtent(clock).x, 2, true);
  }

  /**
   * Paints a lane's name, progress bar and distance.
   *
   * @param box the bar, except that its y is the bar's middle
   */
  private void paintProgressBar(GC gc, Race shownRace, int lane, Rectangle box) {
    var theme = ThemeColours.of(this);
    var ownLane = shownRace.lanes().get(lane);
    var finish = ownLane.simulation().result();
    double distance = finish.map(LaneResult::distance).orElse(ownLane.simulation().distance());
    int doneWidth =
        (int)
            (box.width
                * Math.max(
                    0, Math.min(1, distance / shownRace.preparedTrack().track().distance())));
    gc.setBackground(theme.grey(0.14));
    gc.fillRoundRectangle(
        box.x, box.y - box.height / 2, box.width, box.height, box.height, box.height);
    gc.setBackground(SwtGraphics.colour(RaceColours.of(shownRace, lane)));
    gc.fillRoundRectangle(
        box.x, box.y - box.height / 2, doneWidth, box.height, box.height, box.height);
    gc.fillOval(box.x + doneWidth - 8, box.y - 8, 16, 16);
    int top = box.y - gc.getFontMetrics().getHeight() / 2;
    gc.setForeground(theme.grey(1));
    gc.drawString(ownLane.entrant().name(), MARGIN, top, true);
    var text =
        shownRace.phase() == Race.Phase.OVER
            ? RaceText.summary(shownRace.result(lane))
            : finish.map(RaceText::summary).orElse(RaceText.decimal(distance) + " m");
    gc.drawString(text, box.x + box.width + MARGIN + 4, top, true);
  }
}
