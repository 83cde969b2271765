package org.tagmata.model.value;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * Formats numbers identically in every locale and on every JDK. Use it in place of {@code
 * Double.toString}, whose output changed in JDK 19, for any text that is stored or compared.
 */
public final class Numbers {
  private Numbers() {}

  /**
   * Formats a number with the fewest digits that parse back to the same number.
   *
   * @param value the number
   * @return the text, which has an exponent only if the magnitude is below 1e-7 or at least 1e16
   */
  public static String format(double value) {
    if (!Double.isFinite(value)) {
      return String.valueOf(value);
    }
    var exact = new BigDecimal(value);
    // If a form with fewer than 15 digits exists, rounding to 15 gives it too, followed by zeros.
    for (int digits = 15; ; digits++) {
      var rounded = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
      if (Double.parseDouble(rounded.toString()) == value) {
        return text(rounded);
      }
    }
  }

  /**
   * Formats a number for people to read, rounded half to even and without trailing zeros.
   *
   * @param value the number
   * @param digits the greatest number of significant digits
   * @return the text
   */
  public static String format(double value, int digits) {
    return Double.isFinite(value)
        ? text(new BigDecimal(value).round(new MathContext(digits, RoundingMode.HALF_EVEN)))
        : String.valueOf(value);
  }

  private static String text(BigDecimal number) {
    var shortest = number.stripTrailingZeros();
    int exponent = shortest.precision() - shortest.scale() - 1;
    return exponent >= -7 && exponent < 16
        ? shortest.toPlainString()
        : shortest.movePointLeft(exponent).stripTrailingZeros().toPlainString() + "e" + exponent;
  }
}
