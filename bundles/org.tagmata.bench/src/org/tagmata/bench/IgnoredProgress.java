package org.tagmata.bench;

import org.tagmata.trial.TrialEvaluator;

/** A progress listener that ignores all progress and never cancels. */
record IgnoredProgress() implements TrialEvaluator.EvaluationProgress {
  @Override
  public void finished(int trials) {}

  @Override
  public boolean cancelled() {
    return false;
  }
}
