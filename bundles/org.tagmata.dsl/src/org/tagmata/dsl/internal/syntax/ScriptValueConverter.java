package org.tagmata.dsl.internal.syntax;

import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.conversion.ValueConverterException;
import org.eclipse.xtext.nodemodel.INode;
import org.tagmata.dsl.syntax.Identifiers;
import org.tagmata.dsl.syntax.StringLiterals;
import org.tagmata.model.value.Quantity;

/**
 * Converts the text that a terminal or data type rule of the grammar matched to the value that the
 * model holds.
 */
public final class ScriptValueConverter implements IValueConverterService {
  @Override
  public Object toValue(String text, String qualifiedRule, INode node) {
    String rule = qualifiedRule.substring(qualifiedRule.lastIndexOf('.') + 1);
    if (text == null) {
      throw new ValueConverterException("something is missing here", node, null);
    }
    try {
      return switch (rule) {
        case "ID", "Name" -> parseName(text);
        case "STRING" -> StringLiterals.unquote(text);
        case "Amount" -> parseAmount(text.replace(" ", ""));
        case "Whole" -> parseWholeNumber(text);
        case "Signed", "FirstFactor", "NextFactor", "Addend" -> parseSignedFactor(text);
        default -> text;
      };
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new ValueConverterException(e.getMessage(), node, e);
    }
  }

  /**
   * Is never called: only Xtext's serializer would call it, and scripts are written by {@code
   * ScriptPrinter}.
   */
  @Override
  public String toString(Object value, String rule) {
    return String.valueOf(value);
  }

  private static String parseName(String text) {
    String name = Identifiers.unquote(text);
    if (!Identifiers.isWritable(name)) {
      throw new IllegalArgumentException("a name cannot hold a tab or another control character");
    }
    return name;
  }

  private static Quantity parseAmount(String text) {
    var amount = Quantity.valueOf(text);
    if (!Double.isFinite(amount.value())) {
      throw new IllegalArgumentException("this number is too large; the largest is about 1e308");
    }
    if (amount.symbol().matches("[eE][0-9].*")) {
      throw new IllegalArgumentException("this number has two exponents; remove one");
    }
    return amount;
  }

  private static Integer parseWholeNumber(String text) {
    if (!text.matches("[0-9]{1,9}")) {
      throw new IllegalArgumentException(
          "expected a whole number of at most 9 digits and with no unit, such as 1");
    }
    return Integer.valueOf(text);
  }

  /**
   * Parses a weight or coordinate such as {@code - 0.5 *}, or a bare sign, which stands for 1. The
   * sign of a zero is kept.
   */
  private static Double parseSignedFactor(String text) {
    int start = 0;
    while (start < text.length() && "+- ".indexOf(text.charAt(start)) >= 0) {
      start++;
    }
    String number = text.substring(start).replace("*", "").strip();
    var magnitude = number.isEmpty() ? Quantity.of(1) : parseAmount(number);
    if (!magnitude.symbol().isEmpty()) {
      throw new IllegalArgumentException(
          "a weight or a place in a diagram is a plain number; remove the unit '%s'%s"
              .formatted(
                  magnitude.symbol(),
                  magnitude.symbol().equals("%") ? "" : ", or put '*' before a name"));
    }
    return text.startsWith("-") ? -magnitude.value() : magnitude.value();
  }
}
