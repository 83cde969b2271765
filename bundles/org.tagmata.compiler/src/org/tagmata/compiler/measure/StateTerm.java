package org.tagmata.compiler.measure;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.compiler.brain.PathEndpoint.SensorEndpoint;

/**
 * A node in the tree of a {@link StateExpression}. Its value is a list of numbers, since a path may
 * name several copies of a part. Operations act on each number in turn, and a single number goes
 * with every number of the other operand.
 */
public sealed interface StateTerm {
  /** A number in SI units. */
  record Constant(double value) implements StateTerm {}

  /** Quantities of one particular body, with one number for each sensor. */
  record Reading(List<SensorEndpoint> sensors) implements StateTerm {}

  /** The quantities that a path names, before the body is known. */
  record NamedPath(List<PathStep> steps) implements StateTerm {}

  /** The contacts of all parts but those that some paths name, before the body is known. */
  record ContactsExcept(List<NamedPath> contacts) implements StateTerm {}

  /** An operation on one operand or two. */
  record Operation(Operator operator, List<StateTerm> operands) implements StateTerm {}

  /**
   * One step of a path, apart from the script's model.
   *
   * @param index the copy or axis that the step selects, from 1, or null for all
   */
  record PathStep(String name, @Nullable Integer index) {}

  /** The operations. A condition holds where it is not 0, and a comparison gives 1 or 0. */
  enum Operator {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    MIN,
    MAX,
    POW,
    LESS,
    AT_MOST,
    AND,
    OR,
    /** The first operand where the second holds, and elsewhere 0. */
    IF,
    NOT,
    ABS,
    SQRT,
    EXP,
    LOG,
    SIN,
    COS,
    /** The sum of all numbers of the operand. */
    SUM,
    /** Whether any number of the operand holds. */
    ANY,
    /** Whether all numbers of the operand hold. */
    ALL;

    /** Returns whether this operation joins all numbers of its operand into one. */
    public boolean isReduction() {
      return compareTo(SUM) >= 0;
    }
  }
}
