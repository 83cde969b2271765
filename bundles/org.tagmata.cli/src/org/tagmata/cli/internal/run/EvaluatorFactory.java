package org.tagmata.cli.internal.run;

import java.io.IOException;
import org.tagmata.runs.driver.RunObserver;
import org.tagmata.trial.TrialEvaluator;

/**
 * Opens the evaluator that runs a command's trials, either on local threads or on a cluster's
 * workers.
 */
interface EvaluatorFactory {
  TrialEvaluator open(RunObserver observer) throws IOException;
}
