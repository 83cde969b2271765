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
  /** No unit, for a plain number. */
  NONE("", PLAIN, 1, 1),
  /** A hundredth, written {@code %}. */
  PERCENT("%", PLAIN, 1, 100),
  /** The degree of angle, written {@code deg}. */
  DEGREE("deg", ANGLE, Math.PI, 180),
  /** The radian, written {@code rad}. */
  RADIAN("rad", ANGLE, 1, 1),
  /** The second, written {@code s}. */
  SECOND("s", TIME, 1, 1),
  /** The millisecond, written {@code ms}. */
  MILLISECOND("ms", TIME, 1, 1000),
  /** The minute, written {@code min}. */
  MINUTE("min", TIME, 60, 1),
  /** The hour, written {@code h}. */
  HOUR("h", TIME, 3600, 1),
  /** The hertz, written {@code Hz}. */
  HERTZ("Hz", PLAIN.over(TIME), 1, 1),
  /** The metre, written {@code m}. */
  METRE("m", LENGTH, 1, 1),
  /** The centimetre, written {@code cm}. */
  CENTIMETRE("cm", LENGTH, 1, 100),
  /** The millimetre, written {@code mm}. */
  MILLIMETRE("mm", LENGTH, 1, 1000),
  /** The kilogram, written {@code kg}. */
  KILOGRAM("kg", MASS, 1, 1),
  /** The gram, written {@code g}. */
  GRAM("g", MASS, 1, 1000),
  /** The newton, written {@code N}. */
  NEWTON("N", FORCE, 1, 1),
  /** The newton metre, written {@code Nm}. */
  NEWTON_METRE("Nm", FORCE.times(LENGTH), 1, 1),
  /** The metre per second, written {@code m/s}. */
  METRE_PER_SECOND("m/s", LENGTH.over(TIME), 1, 1),
  /** The radian per second, written {@code rad/s}. */
  RADIAN_PER_SECOND("rad/s", ANGLE.over(TIME), 1, 1),
  /** The degree per second, written {@code deg/s}. */
  DEGREE_PER_SECOND("deg/s", ANGLE.over(TIME), Math.PI, 180),
  /** The revolution per minute, written {@code rpm}. */
  TURN_PER_MINUTE("rpm", ANGLE.over(TIME), Math.PI, 30);

  private static final Map<String, Unit> BY_SYMBOL =
      Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(Unit::symbol, unit -> unit));

  private final String symbol;

  @SuppressWarnings("ImmutableEnumChecker") // A Dimension is an immutable record.
  private final Dimension dimension;

  private final double numerator;
  private final double denominator;

  Unit(String symbol, Dimension dimension, double numerator, double denominator) {
    this.symbol = symbol;
    this.dimension = dimension;
    this.numerator = numerator;
    this.denominator = denominator;
  }

  /**
   * Looks up a unit by its symbol.
   *
   * @param symbol the symbol as a script writes it; the empty symbol gives {@link #NONE}
   * @return the unit, or empty if scripts have no such unit
   */
  public static Optional<Unit> of(String symbol) {
    return Optional.ofNullable(BY_SYMBOL.get(symbol));
  }

  /** {@return the symbol that follows a number in a script} */
  public String symbol() {
    return symbol;
  }

  /** {@return the physical dimension of quantities in this unit} */
  public Dimension dimension() {
    return dimension;
  }

  /**
   * Converts a value from this unit to SI units.
   *
   * @param value the value in this unit
   * @return the value in SI units and radians
   */
  public double toSi(double value) {
    return value * numerator / denominator;
  }

  /**
   * Converts a value from SI units to this unit.
   *
   * @param value the value in SI units and radians
   * @return the value in this unit
   */
  public double fromSi(double value) {
    return value * denominator / numerator;
  }
}
