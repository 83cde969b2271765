package org.tagmata.cli.internal;

import java.io.IOException;
import org.tagmata.core.internal.trial.Evaluator;
import org.tagmata.runs.internal.drive.Observer;

/**
 * Opens the evaluator that runs a command's trials, either on local threads or on a cluster's workers.
 */
interface Workforce {
  Evaluator open(Observer observer) throws IOException;
}
