package org.tagmata.trial.measure;

import org.tagmata.compiler.measure.StateExpression;

/**
 * A running trial in which expressions can be evaluated. Every view that a trial gives its measures
 * is one.
 */
public interface StateSource {
  /**
   * Returns a reader of an expression's value in this trial.
   *
   * @throws IllegalArgumentException if the creature lacks something that the expression names
   */
  StateReader reader(StateExpression expression);
}
