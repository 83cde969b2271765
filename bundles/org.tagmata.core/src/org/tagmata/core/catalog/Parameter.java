package org.tagmata.core.catalog;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Interval;
import org.tagmata.model.value.Dimension;
import org.tagmata.model.value.Numbers;
import org.tagmata.model.value.Unit;

/**
 * One parameter of a word.
 *
 * @param unit a unit of the language, or any text for one that it lacks, or empty
 * @param fallback the default as a script would write it, or null if there is none
 * @param required whether a script must give it
 * @param range what each number may be, in SI units
 * @param positive whether each number must also be above 0
 * @param choices the names that it accepts
 * @param list whether it also accepts a list of values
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

  /** Copies the list. */
  public Parameter {
    choices = List.copyOf(choices);
  }

  public Dimension dimension() {
    return writtenUnit().dimension();
  }

  /** The range in words, such as "at least 1", or empty if any number will do. */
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

  /** A value in SI units as a script would write it for this parameter. */
  public String text(double si) {
    return Numbers.format(writtenUnit().fromSi(si), 6) + writtenUnit().symbol();
  }

  private Unit writtenUnit() {
    return Unit.of(unit).orElse(Unit.NONE);
  }

  /** What a script may give. */
  public enum Type {
    NUMBER,
    /** A whole number, which cannot be a gene. */
    INTEGER,
    /** {@code true} or {@code false}. */
    BOOLEAN,
    /** One of the choices. */
    CHOICE,
    TEXT,
    /** {@code low .. high}. */
    RANGE,
    /** {@code (x, y, z)}. */
    VECTOR,
    /** One of the choices, or a vector that is not zero. */
    DIRECTION,
    /** A point on a segment, each coordinate in half-sizes or, with a unit, from its origin. */
    SPOT,
    /** One of the choices, or {@code "#rrggbb"}. */
    COLOUR,
    /** A list of paths and numbers. */
    PATHS,
    /**
     * A call of a measure, for a search. Every trial then records it, and the value is its name
     * among a result's measures.
     */
    MEASURE;

    /** The name in {@code plugin.xml} and in listings. */
    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
