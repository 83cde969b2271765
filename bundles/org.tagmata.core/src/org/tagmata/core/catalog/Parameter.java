package org.tagmata.core.catalog;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Interval;
import org.tagmata.model.value.Dimension;
import org.tagmata.model.value.Numbers;
import org.tagmata.model.value.Unit;

/**
 * The declaration of one parameter of a word, from a {@code <parameter>} element in {@code
 * plugin.xml}.
 *
 * @param name the name by which scripts give it
 * @param description the text that the editor and the reference pages show
 * @param type what a script may give
 * @param unit the symbol of a unit of the language, any text for a unit that the language lacks, or
 *     empty
 * @param fallback the default value as a script would write it, or null if there is none
 * @param required whether a script must give a value
 * @param range the range of each number in the value, in SI units
 * @param positive whether each number must also be greater than 0
 * @param choices the names that are accepted as values
 * @param list whether a list of values is accepted too
 */
public record Parameter(
    String name,
    String description,
    Type type,
    String unit,
    @Nullable String fallback,
    boolean required,
    Interval range,
    boolean positive,
    List<String> choices,
    boolean list) {

  /** Creates a parameter with an unmodifiable copy of the choices. */
  public Parameter {
    choices = List.copyOf(choices);
  }

  /**
   * {@return the physical dimension of the unit, which is {@link Dimension#PLAIN} if the language
   * lacks that unit}
   */
  public Dimension dimension() {
    return writtenUnit().dimension();
  }

  /**
   * {@return the allowed range in words, such as "at least 1", or an empty string if any number
   * will do}
   */
  public String rangeText() {
    boolean low = Double.isFinite(range.low());
    boolean high = Double.isFinite(range.high());
    if (low && high) {
      return "from " + text(range.low()) + " to " + text(range.high());
    }
    if (high) {
      return (positive ? "above 0 and at most " : "at most ") + text(range.high());
    }
    return low ? "at least " + text(range.low()) : positive ? "above 0" : "";
  }

  /**
   * Formats a value in this parameter's unit, as a script would write it.
   *
   * @param si the value in SI units
   * @return the text with at most six significant digits, such as {@code 45deg}
   */
  public String text(double si) {
    return Numbers.format(writtenUnit().fromSi(si), 6) + writtenUnit().symbol();
  }

  private Unit writtenUnit() {
    return Unit.of(unit).orElse(Unit.NONE);
  }

  /**
   * Says what a script may give for a parameter, and which class the value has in {@link
   * Arguments}.
   */
  public enum Type {
    /** A number, which may have a unit. The value is a {@link Double}. */
    NUMBER,
    /** A whole number, which cannot be a gene. The value is a {@link Double}. */
    INTEGER,
    /** Either {@code true} or {@code false}. The value is a {@link Boolean}. */
    BOOLEAN,
    /** One of the parameter's choices. The value is a {@link String}. */
    CHOICE,
    /** Text in quotes. The value is a {@link String}. */
    TEXT,
    /** A range, written {@code low .. high}. The value is an {@link Interval}. */
    RANGE,
    /** A vector, written {@code (x, y, z)}. The value is a {@code Vec3}. */
    VECTOR,
    /**
     * One of the parameter's choices, or a vector that is not zero. The value is a {@link String}
     * or a {@code Vec3}.
     */
    DIRECTION,
    /**
     * A point on a segment. Each coordinate is in half-sizes of the segment or, if it has a unit,
     * is measured from the segment's origin. The value's class is not API.
     */
    SPOT,
    /** One of the parameter's choices, or {@code "#rrggbb"}. The value is a {@link String}. */
    COLOUR,
    /** A list of paths and numbers. Only the product's own words can take one. */
    PATHS,
    /**
     * A call of a measure, as an argument of a search. Every trial then records that measure. The
     * value is a {@link String}, which is the measure's key in a result's measures.
     */
    MEASURE,

    /**
     * An expression over the quantities of a moment of a trial, such as {@code torso.height > 1m}.
     * Only built-in words can take one.
     */
    EXPRESSION;

    /** {@return the type's name in {@code plugin.xml} and in listings} */
    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
