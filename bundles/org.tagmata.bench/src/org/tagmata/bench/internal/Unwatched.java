package org.tagmata.bench.internal;

import org.tagmata.core.internal.trial.Evaluator;

/** The progress of trials that nobody waits to see, and nobody stops. */
record Unwatched() implements Evaluator.Progress {
  @Override
  public void finished(int trials) {}

  @Override
  public boolean cancelled() {
    return false;
  }
}
