package org.tagmata.ui.race.internal.widgets;

import java.util.Locale;
import org.eclipse.jface.bindings.keys.KeyStroke;
import org.eclipse.swt.SWT;
import org.tagmata.race.rules.LaneResult;

/** Formats the keys, numbers and results that the race shows. */
public final class RaceText {
  private RaceText() {}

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
  public static String summary(LaneResult result) {
    return result.finished()
        ? decimal(result.time()) + " s"
        : result.outcome().label() + " at " + decimal(result.distance()) + " m";
  }
}
