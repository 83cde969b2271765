package org.tagmata.model.value;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Numbers as text, the same in every locale and JDK; {@code Double.toString} changed in JDK 19. */
public final class Numbers {
  private Numbers() {}

  /** The fewest digits that read back as the same number. */
  public static String format(double value) {
    if (!Double.isFinite(value)) {
      return String.valueOf(value);
    }
    var exact = new BigDecimal(value);
    // Rounding to 15 digits gives any shorter form too, followed by zeros.
    for (int digits = 15; ; digits++) {
      var rounded = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
      if (Double.parseDouble(rounded.toString()) == value) {
        return text(rounded);
      }
    }
  }

  /** The number rounded to so many significant digits, for people to read. */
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
