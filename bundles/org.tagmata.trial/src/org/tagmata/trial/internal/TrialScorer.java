package org.tagmata.trial.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import org.tagmata.compiler.value.ScalarExpression;
import org.tagmata.core.failure.TrialFailure;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;
import org.tagmata.core.search.Result;
import org.tagmata.trial.conditions.TrialScoring;

/**
 * Runs the measures of one trial, and computes the fitness from them. A measure that throws or
 * gives no finite number fails the trial, with a reason that names it.
 */
final class TrialScorer {
  private final TrialScoring scoring;
  private final TrialView view;
  private final Measure[] measures;

  /** The index of the measure that is being called, so that a failure can name it. */
  private int current;

  TrialScorer(TrialScoring scoring, TrialView view) {
    this.scoring = scoring;
    this.view = view;
    measures = new Measure[scoring.measures().size()];
  }

  /** Creates the measures, when scoring starts. */
  void start() {
    try {
      for (current = 0; current < measures.length; current++) {
        measures[current] = scoring.measures().get(current).measure().create(Measure.class);
        measures[current].start(view);
      }
    } catch (RuntimeException | LinkageError e) {
      throw measureFailure(TrialFailure.describeThrown(e));
    }
  }

  /** Lets every measure observe the scored step that was just made. */
  void observe() {
    try {
      for (current = 0; current < measures.length; current++) {
        measures[current].observe(view);
      }
    } catch (RuntimeException | LinkageError e) {
      throw measureFailure(TrialFailure.describeThrown(e));
    }
  }

  /** Reads the measures, and returns the result of the trial. */
  Result finish(long trajectoryHash) {
    var values = new double[measures.length];
    var named = new LinkedHashMap<String, Double>();
    for (current = 0; current < measures.length; current++) {
      try {
        values[current] = measures[current].value(view);
      } catch (RuntimeException | LinkageError e) {
        throw measureFailure(TrialFailure.describeThrown(e));
      }
      if (!Double.isFinite(values[current])) {
        throw measureFailure("gave " + values[current]);
      }
      // Adding 0.0 turns -0.0 into 0.0, here and below.
      named.put(scoring.measures().get(current).name(), values[current] + 0.0);
    }
    for (var each : scoring.derived()) {
      named.put(each.name(), evaluate(each.value(), values, "the measure " + each.name()));
    }
    var objectives = new ArrayList<Double>();
    for (var objective : scoring.objectives()) {
      objectives.add(evaluate(objective, values, "the fitness"));
    }
    return new Result(objectives, named, trajectoryHash, null);
  }

  private static double evaluate(ScalarExpression expression, double[] measured, String what) {
    double value = expression.evaluate(measured);
    if (!Double.isFinite(value)) {
      throw new TrialFailure(
          what + " came to " + value + ": " + expression.explainNonFinite().apply(measured));
    }
    return value + 0.0;
  }

  private TrialFailure measureFailure(String problem) {
    return new TrialFailure(
        TrialFailure.describeWord(scoring.measures().get(current).measure().word())
            + " "
            + problem);
  }
}
