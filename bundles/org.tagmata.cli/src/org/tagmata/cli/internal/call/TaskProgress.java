package org.tagmata.cli.internal.call;

import java.util.function.DoubleConsumer;
import org.tagmata.runs.progress.TimeLeftEstimator;

/**
 * Shows how much of a task is done, and the time left. A task that takes less than three seconds
 * shows nothing.
 */
public final class TaskProgress implements DoubleConsumer, AutoCloseable {
  private static final double QUIET_SECONDS = 3;

  private final TerminalProgressBar bar;
  private final String task;
  private final TimeLeftEstimator timeLeft = new TimeLeftEstimator();
  private final long startNanos = System.nanoTime();

  /**
   * Starts timing a task.
   *
   * @param task what the bar calls the task, such as "drawing"
   */
  public TaskProgress(CommandCall call, String task) {
    bar = new TerminalProgressBar(call);
    this.task = task;
    call.beforeEachProblem(bar::close);
  }

  @Override
  public synchronized void accept(double fraction) {
    double seconds = (System.nanoTime() - startNanos) / 1e9;
    // The first second is left out of the estimate, since the JIT compiler is still warming up.
    if (seconds >= 1 && (seconds < QUIET_SECONDS || bar.isDue(seconds))) {
      var left = timeLeft.update(seconds, fraction);
      if (seconds >= QUIET_SECONDS) {
        bar.show(fraction, task + left.map(estimate -> ", " + estimate).orElse(""));
      }
    }
  }

  @Override
  public synchronized void close() {
    bar.close();
  }
}
