package org.tagmata.ui.race.internal.stage;

import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.tagmata.race.internal.rules.Race;
import org.tagmata.ui.internal.replay.Ink;

/**
 * The message over a lane, such as the countdown or the winner: a large title with a smaller line under it. Either may be empty.
 */
record Banner(String title, String line) {
  private static final double GO = 0.6;

  /**
   * Returns the message for the player of a lane.
   * @param focused whether the race has the keyboard focus
   */
  static Banner of(Race race, int lane, boolean focused) {
    var space = focused ? "Press Space" : "Click here and press Space";
    return switch (race.phase()) {
      case READY -> new Banner(space, "Hold keys to work the creature, and reach the flag first.");
      case COUNTDOWN -> new Banner(Integer.toString((int) Math.ceil(race.countdown())), "");
      case PAUSED -> new Banner("Paused", space + " to go on, or Esc to give up.");
      case RUNNING ->
          race.lanes()
              .get(lane)
              .runner()
              .finish()
              .map(finish -> new Banner(Palette.summary(finish), ""))
              .orElse(new Banner(race.time() < GO ? "Go!" : "", ""));
      case OVER ->
          new Banner(
              verdict(race, lane),
              "%s, %s m/s. %s to race again."
                  .formatted(
                      capital(Palette.summary(race.result(lane))),
                      Palette.decimal(race.result(lane).speed()),
                      space));
    };
  }

  /**
   * Paints the banner at the top centre of a picture of some width.
   */
  void paint(GC gc, Ink ink, int width, Font large, Font usual) {
    if (title.isEmpty()) {
      return;
    }
    gc.setFont(usual);
    var small = line.isEmpty() ? new Point(0, 0) : gc.stringExtent(line);
    gc.setFont(large);
    var big = gc.stringExtent(title);
    int box = Math.max(big.x, small.x) + 48;
    gc.setAlpha(215);
    gc.setBackground(ink.grey(0));
    gc.fillRoundRectangle((width - box) / 2, 14, box, big.y + small.y + 18, 20, 20);
    gc.setAlpha(255);
    gc.setForeground(ink.grey(1));
    gc.drawString(title, (width - big.x) / 2, 22, true);
    gc.setFont(usual);
    gc.drawString(line, (width - small.x) / 2, 22 + big.y, true);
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

  private static String capital(String text) {
    return Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }
}
