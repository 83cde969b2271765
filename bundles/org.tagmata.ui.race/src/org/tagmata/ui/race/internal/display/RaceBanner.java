package org.tagmata.ui.race.internal.display;

import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.tagmata.race.rules.Race;
import org.tagmata.ui.race.internal.widgets.RaceText;
import org.tagmata.ui.widgets.ThemeColours;

/**
 * The message over a lane, such as the countdown or the winner: a large title with a smaller line
 * under it. Either may be empty.
 */
record RaceBanner(String title, String subtitle) {
  private static final double GO_SECONDS = 0.6;

  /**
   * Returns the message for the player of a lane.
   *
   * @param focused whether the race has the keyboard focus
   */
  static RaceBanner of(Race race, int lane, boolean focused) {
    var spacePrompt = focused ? "Press Space" : "Click here and press Space";
    return switch (race.phase()) {
      case READY ->
          new RaceBanner(spacePrompt, "Hold keys to move the creature, and reach the flag first.");
      case COUNTDOWN -> new RaceBanner(Integer.toString((int) Math.ceil(race.countdown())), "");
      case PAUSED -> new RaceBanner("Paused", spacePrompt + " to continue, or Esc to give up.");
      case RUNNING ->
          race.lanes()
              .get(lane)
              .simulation()
              .result()
              .map(finish -> new RaceBanner(RaceText.summary(finish), ""))
              .orElse(new RaceBanner(race.time() < GO_SECONDS ? "Go!" : "", ""));
      case OVER ->
          new RaceBanner(
              verdict(race, lane),
              "%s, %s m/s. %s to race again."
                  .formatted(
                      capitalise(RaceText.summary(race.result(lane))),
                      RaceText.decimal(race.result(lane).speed()),
                      spacePrompt));
    };
  }

  /** Paints the banner at the top centre of a picture of some width. */
  void paint(GC gc, ThemeColours theme, int width, Font large, Font normal) {
    if (title.isEmpty()) {
      return;
    }
    gc.setFont(normal);
    var subtitleSize = subtitle.isEmpty() ? new Point(0, 0) : gc.stringExtent(subtitle);
    gc.setFont(large);
    var titleSize = gc.stringExtent(title);
    int boxWidth = Math.max(titleSize.x, subtitleSize.x) + 48;
    gc.setAlpha(215);
    gc.setBackground(theme.grey(0));
    gc.fillRoundRectangle(
        (width - boxWidth) / 2, 14, boxWidth, titleSize.y + subtitleSize.y + 18, 20, 20);
    gc.setAlpha(255);
    gc.setForeground(theme.grey(1));
    gc.drawString(title, (width - titleSize.x) / 2, 22, true);
    gc.setFont(normal);
    gc.drawString(subtitle, (width - subtitleSize.x) / 2, 22 + titleSize.y, true);
  }

  private static String verdict(Race race, int lane) {
    var winner = race.winner();
    if (winner.isEmpty()) {
      return "A dead heat";
    }
    var entrant = race.lanes().get(winner.getAsInt()).entrant();
    var name = entrant instanceof Race.Brain ? "The brain" : entrant.name();
    if (!race.result(winner.getAsInt()).finished()) {
      return name + " got further";
    }
    return name + (winner.getAsInt() == lane ? " wins!" : " wins");
  }

  private static String capitalise(String text) {
    return Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }
}
