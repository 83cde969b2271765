package org.tagmata.bench.internal;

import org.tagmata.core.internal.trial.Evaluator;

/**
 * A progress listener that ignores all progress and never cancels.
 */
record Unwatched() implements Evaluator.Progress {
  @Override
  public void finished(int trials) {}

  @Override
  public boolean cancelled() {
    return false;
  }
}
