package org.tagmata.model.value;

import static org.tagmata.model.value.Dimension.ANGLE;
import static org.tagmata.model.value.Dimension.FORCE;
import static org.tagmata.model.value.Dimension.LENGTH;
import static org.tagmata.model.value.Dimension.MASS;
import static org.tagmata.model.value.Dimension.PLAIN;
import static org.tagmata.model.value.Dimension.TIME;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The units that may follow a number in a script. */
public enum Unit {
  NONE("", PLAIN, 1, 1),
  PERCENT("%", PLAIN, 1, 100),
  DEGREE("deg", ANGLE, Math.PI, 180),
  RADIAN("rad", ANGLE, 1, 1),
  SECOND("s", TIME, 1, 1),
  MILLISECOND("ms", TIME, 1, 1000),
  MINUTE("min", TIME, 60, 1),
  HOUR("h", TIME, 3600, 1),
  HERTZ("Hz", PLAIN.over(TIME), 1, 1),
  METRE("m", LENGTH, 1, 1),
  CENTIMETRE("cm", LENGTH, 1, 100),
  MILLIMETRE("mm", LENGTH, 1, 1000),
  KILOGRAM("kg", MASS, 1, 1),
  GRAM("g", MASS, 1, 1000),
  NEWTON("N", FORCE, 1, 1),
  NEWTON_METRE("Nm", FORCE.times(LENGTH), 1, 1),
  METRE_PER_SECOND("m/s", LENGTH.over(TIME), 1, 1),
  RADIAN_PER_SECOND("rad/s", ANGLE.over(TIME), 1, 1),
  DEGREE_PER_SECOND("deg/s", ANGLE.over(TIME), Math.PI, 180),
  TURN_PER_MINUTE("rpm", ANGLE.over(TIME), Math.PI, 30);

  private static final Map<String, Unit> BY_SYMBOL =
      Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(Unit::symbol, unit -> unit));

  private final String symbol;

  @SuppressWarnings("ImmutableEnumChecker") // A record of four ints.
  private final Dimension dimension;

  private final double numerator;
  private final double denominator;

  Unit(String symbol, Dimension dimension, double numerator, double denominator) {
    this.symbol = symbol;
    this.dimension = dimension;
    this.numerator = numerator;
    this.denominator = denominator;
  }

  /** The unit that is written so; the empty symbol is {@link #NONE}. */
  public static Optional<Unit> of(String symbol) {
    return Optional.ofNullable(BY_SYMBOL.get(symbol));
  }

  public String symbol() {
    return symbol;
  }

  public Dimension dimension() {
    return dimension;
  }

  public double toSi(double value) {
    return value * numerator / denominator;
  }

  public double fromSi(double value) {
    return value * denominator / numerator;
  }
}
