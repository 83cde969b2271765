package org.tagmata.ui.race.internal.widgets;

import java.util.Locale;
import org.eclipse.jface.bindings.keys.KeyStroke;
import org.eclipse.swt.SWT;
import org.tagmata.race.rules.LaneResult;
import org.tagmata.race.rules.Race;

/** The colour of each kind of entrant, as 0xRRGGBB. */
public final class RaceColours {
  public static final int PERSON = 0x1FA55E;
  public static final int BRAIN = 0xE0392F;

  private static final int SECOND_PERSON = 0x2F86E0;
  private static final int GHOST = 0x9570D4;

  private RaceColours() {}

  public static int of(Race race, int lane) {
    var entrant = race.lanes().get(lane).entrant();
    if (entrant instanceof Race.Person) {
      return lane == 0 ? PERSON : SECOND_PERSON;
    }
    return entrant instanceof Race.Brain ? BRAIN : GHOST;
  }

  /** Returns the label of the key with an SWT key code. */
  public static String keyLabel(int code) {
    return switch (code) {
      case SWT.ARROW_LEFT -> "←";
      case SWT.ARROW_UP -> "↑";
      case SWT.ARROW_RIGHT -> "→";
      case SWT.ARROW_DOWN -> "↓";
      default ->
          code > ' ' && code < SWT.KEYCODE_BIT && Character.isValidCodePoint(code)
              ? Character.toString(Character.toUpperCase(code))
              : KeyStroke.getInstance(code).format().replace("Numpad_", "N");
    };
  }

  /** Formats a number with two decimals, or as a dash if it is not finite. */
  public static String decimal(double value) {
    return Double.isFinite(value)
        ? String.format(Locale.ROOT, "%.2f", value).replace("-0.00", "0.00")
        : "–";
  }

  /** Returns the time of a run that finished, and otherwise how and where the run ended. */
  public static String summary(LaneResult finish) {
    return finish.finished()
        ? decimal(finish.time()) + " s"
        : finish.outcome().label() + " at " + decimal(finish.distance()) + " m";
  }
}
