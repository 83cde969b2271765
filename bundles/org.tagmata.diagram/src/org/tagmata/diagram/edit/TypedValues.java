package org.tagmata.diagram.edit;

import java.util.regex.Pattern;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.model.value.Numbers;
import org.tagmata.model.value.Unit;

/** Turns what the user types in the Properties view into a value of the script. */
final class TypedValues {
  private static final Pattern PLAIN_NUMBER =
      Pattern.compile("[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?");

  private TypedValues() {}

  /** Returns whether text is a number without a unit. */
  static boolean isPlainNumber(String typed) {
    return PLAIN_NUMBER.matcher(typed).matches();
  }

  /**
   * Parses a number without a unit that the user has typed.
   *
   * @throws EditRefusedException if the text is no such number
   */
  static double parseNumber(String typed) {
    if (!isPlainNumber(typed.strip()) || !Double.isFinite(Double.parseDouble(typed))) {
      throw new EditRefusedException("'" + typed + "' is not a number. Enter one such as -0.5.");
    }
    return Double.parseDouble(typed);
  }

  /**
   * Returns the unit to append to a number that is typed without one. It is empty unless the bare
   * number would be misread.
   */
  static String impliedUnit(Parameter parameter) {
    return Unit.of(parameter.unit())
        .filter(unit -> unit.dimension().needsUnit() || unit.toSi(1) != 1)
        .map(Unit::symbol)
        .orElse("");
  }

  /** Appends a unit to text that is a plain number, and leaves other text as it is. */
  static String withUnit(String typed, String symbol) {
    return isPlainNumber(typed) ? Numbers.format(parseNumber(typed)) + symbol : typed;
  }

  /**
   * Writes typed text into a slot, with a unit if it is a plain number. Empty text restores the
   * default, and a colour such as #ff0000 gets its quotes.
   */
  static void write(ScriptRevision revision, ValueSlot slot, String typed, String symbol) {
    if (typed.isEmpty()) {
      revision.apply(slot.removal().get());
    } else {
      String text = typed.matches("#\\p{XDigit}{6}") ? '"' + typed + '"' : withUnit(typed, symbol);
      try {
        ScriptLoader.parseExpression(text);
      } catch (IllegalArgumentException e) {
        throw new EditRefusedException(e.getMessage() + ".");
      }
      revision.apply(slot.write(text));
    }
    new BrainRepair(revision).repair();
  }
}
