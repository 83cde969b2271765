package org.tagmata.compiler.measure;

import java.util.Optional;
import org.tagmata.compiler.value.ScalarExpression;
import org.tagmata.model.value.Dimension;

/**
 * The unit of a term, for dimensional analysis. Scripts leave the units off constants and weights,
 * as in {@code velocity.x + 1 - 0.1 * abs(pitch)}, so those take the unit that their neighbour
 * needs.
 *
 * @param dimension the dimension that the term has if its bare numbers are plain
 */
public record TermUnit(Dimension dimension, Kind kind) {
  /** The unit of a condition or a count. */
  static final TermUnit PLAIN = new TermUnit(Dimension.PLAIN, Kind.EXACT);

  /** The unit of a term whose dimension cannot be told, such as the root of a length. */
  static final TermUnit UNKNOWN = new TermUnit(Dimension.PLAIN, Kind.FREE);

  /** How firmly a term has its dimension. */
  public enum Kind {
    /** The term has this dimension and no other. */
    EXACT,
    /** The term is multiplied by a bare number, which may be a weight with any unit. */
    WEIGHTED,
    /** The term is a bare number, which is taken as SI, except as an angle or a time. */
    BARE,
    /** The term goes with any unit, as 0 does. */
    FREE
  }

  /** Returns the unit of a constant. */
  public static TermUnit of(ScalarExpression constant) {
    boolean bare = constant.dimension().equals(Dimension.PLAIN);
    return new TermUnit(
        constant.dimension(), !bare ? Kind.EXACT : constant.value() == 0 ? Kind.FREE : Kind.BARE);
  }

  /** Returns the unit of a product or a quotient that has a given dimension. */
  TermUnit combined(TermUnit other, Dimension result) {
    boolean free = kind == Kind.FREE || other.kind == Kind.FREE;
    return new TermUnit(
        result,
        free
            ? Kind.FREE
            : kind == Kind.EXACT && other.kind == Kind.EXACT ? Kind.EXACT : Kind.WEIGHTED);
  }

  /** Returns the unit of a sum of this and another term. */
  TermUnit plus(TermUnit other) {
    var firmer = kind.compareTo(other.kind) <= 0 ? this : other;
    boolean mixed =
        kind == Kind.WEIGHTED && other.kind == Kind.WEIGHTED && !dimension.equals(other.dimension);
    return mixed ? UNKNOWN : firmer;
  }

  /**
   * Returns why two terms do not go together, or empty if they do.
   *
   * @param compared whether they are compared, and not added. A factor is then no weight
   */
  public Optional<String> mismatch(TermUnit other, boolean compared) {
    if (kind.compareTo(other.kind) > 0) {
      return other.mismatch(this, compared);
    }
    if (dimension.equals(other.dimension) || other.kind == Kind.FREE) {
      return Optional.empty();
    }
    if (other.kind == Kind.BARE) {
      return dimension.needsUnit() && (compared || kind == Kind.EXACT)
          ? Optional.of(
              "this is %s, so the number needs a unit, such as %s"
                  .formatted(
                      describe(dimension), dimension.equals(Dimension.ANGLE) ? "deg or rad" : "s"))
          : Optional.empty();
    }
    return compared || other.kind == Kind.EXACT
        ? Optional.of(
            "one side is %s and the other %s; give both a unit of the same kind"
                .formatted(describe(dimension), describe(other.dimension)))
        : Optional.empty();
  }

  private static String describe(Dimension dimension) {
    return dimension.equals(Dimension.PLAIN) ? "a plain number" : "in " + dimension.symbol();
  }
}
