package org.tagmata.cli.internal;

import java.util.function.DoubleConsumer;
import org.tagmata.core.internal.progress.TimeLeft;

/**
 * Shows how much of a task is done, and the time left. A task that takes less than three seconds shows nothing.
 */
final class TaskProgress implements DoubleConsumer, AutoCloseable {
  private static final double QUIET_SECONDS = 3;

  private final ProgressBar bar;
  private final String task;
  private final TimeLeft timeLeft = new TimeLeft();
  private final long began = System.nanoTime();

  /**
   * Starts timing a task.
   * @param task what the bar calls the task, such as "drawing"
   */
  TaskProgress(Call call, String task) {
    bar = new ProgressBar(call);
    this.task = task;
    call.beforeEachRemark(bar::close);
  }

  @Override
  public synchronized void accept(double share) {
    double seconds = (System.nanoTime() - began) / 1e9;
    // The first second is left out of the estimate, since the JIT compiler is still warming up.
    if (seconds >= 1 && (seconds < QUIET_SECONDS || bar.isDue(seconds))) {
      var left = timeLeft.at(seconds, share);
      if (seconds >= QUIET_SECONDS) {
        bar.show(share, task + left.map(words -> ", " + words).orElse(""));
      }
    }
  }

  @Override
  public synchronized void close() {
    bar.close();
  }
}
