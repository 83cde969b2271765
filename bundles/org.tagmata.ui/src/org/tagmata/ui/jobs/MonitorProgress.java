package org.tagmata.ui.jobs;

import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.tagmata.runs.progress.TimeLeftEstimator;

/**
 * Reports the completed fraction of a task, and an estimate of the time left, to an Eclipse
 * progress monitor.
 */
public final class MonitorProgress implements DoubleConsumer {
  private static final int TICKS = 1000;

  private final SubMonitor monitor;
  private final String task;
  private final TimeLeftEstimator timeLeft = new TimeLeftEstimator();
  private int ticks = -1;

  /** Uses the whole of a monitor for one task, whose name is a word such as "Drawing". */
  public MonitorProgress(IProgressMonitor monitor, String task) {
    this.monitor = SubMonitor.convert(monitor, task, TICKS + 1);
    this.task = task;
  }

  /**
   * Advances the monitor to a fraction from 0 to 1.
   *
   * @throws CancellationException if the user has cancelled
   */
  @Override
  public void accept(double fractionDone) {
    if (monitor.isCanceled()) {
      throw new CancellationException();
    }
    int reached = (int) (fractionDone * TICKS);
    if (reached > ticks) {
      monitor.worked(reached - ticks);
      ticks = reached;
      var remaining = timeLeft.update(System.nanoTime() / 1e9, fractionDone);
      var status = task + remaining.map(time -> ", " + time).orElse("");
      monitor.setTaskName(status);
      // The status line shows the name of the job, not that of its task.
      var job = Job.getJobManager().currentJob();
      if (job != null) {
        job.setName(status);
      }
    }
  }
}
