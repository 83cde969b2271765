package org.tagmata.core.internal.catalog;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.core.geometry.SegmentPoint;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;
import org.tagmata.model.value.Quantity;

/**
 * Parses the default values of parameters in {@code plugin.xml}. A default is a constant, written
 * as it would be in a script.
 */
public final class DefaultValueParser {
  private DefaultValueParser() {}

  /**
   * Returns a parameter's default value in SI units, or null if it has no default.
   *
   * @throws IllegalArgumentException if the default does not suit the parameter's type
   */
  public static @Nullable Object parse(Parameter parameter) {
    var text = parameter.fallback();
    if (text == null || parameter.choices().contains(text)) {
      return text;
    }
    return switch (parameter.type()) {
      case NUMBER, INTEGER -> parseNumber(text);
      case BOOLEAN -> parseBoolean(text);
      case TEXT -> text;
      case RANGE -> toInterval(parseNumbers(text, "\\.\\.", 2));
      case VECTOR, DIRECTION -> parseVector(text);
      case SPOT -> new SegmentPoint(parseVector(text), 0);
      case CHOICE, COLOUR, PATHS, MEASURE, EXPRESSION ->
          throw new IllegalArgumentException("'" + text + "' is not one of " + parameter.choices());
    };
  }

  /** Parses a number such as {@code 45deg} or {@code 1s/60}, and returns it in SI units. */
  public static double parseNumber(String text) {
    int slash = text.lastIndexOf('/');
    return slash > 0 && text.substring(slash + 1).matches("[0-9]+")
        ? parseNumber(text.substring(0, slash)) / parseNumber(text.substring(slash + 1))
        : Quantity.valueOf(text.strip()).si();
  }

  private static boolean parseBoolean(String text) {
    if (!text.equals("true") && !text.equals("false")) {
      throw new IllegalArgumentException("'" + text + "' is neither true nor false");
    }
    return text.equals("true");
  }

  private static Interval toInterval(double[] ends) {
    return new Interval(ends[0], ends[1]);
  }

  private static Vec3 parseVector(String text) {
    return Vec3.of(parseNumbers(text.replaceAll("[()]", ""), ",", 3), 0);
  }

  private static double[] parseNumbers(String text, String separator, int count) {
    var numbers =
        Arrays.stream(text.split(separator)).mapToDouble(DefaultValueParser::parseNumber).toArray();
    if (numbers.length != count) {
      throw new IllegalArgumentException("'" + text + "' is not " + count + " numbers");
    }
    return numbers;
  }
}
