package org.tagmata.cli.internal;

import java.io.IOException;
import org.tagmata.core.internal.trial.Evaluator;
import org.tagmata.runs.internal.drive.Observer;

/** Who runs the trials of a sitting: threads, or workers. */
interface Workforce {
  Evaluator open(Observer observer) throws IOException;
}
