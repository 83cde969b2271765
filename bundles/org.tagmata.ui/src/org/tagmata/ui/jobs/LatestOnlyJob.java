package org.tagmata.ui.jobs;

import java.util.function.Consumer;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;

/**
 * Runs background work of which only the most recent request matters. Starting new work discards
 * the results of earlier work. Start and cancel it on the UI thread.
 */
public final class LatestOnlyJob {
  private final String name;
  private volatile @Nullable Ticket current;

  /** Creates an idle job. The name appears in the log if the work throws. */
  public LatestOnlyJob(String name) {
    this.name = name;
  }

  /**
   * The handle through which one piece of work delivers its results, and learns that it is no
   * longer wanted.
   */
  public final class Ticket {
    private final Display display = Display.getCurrent();

    private Ticket() {}

    /**
     * Returns whether the work has been cancelled or replaced, or the display has been disposed.
     */
    public boolean isSuperseded() {
      return current != this || display.isDisposed();
    }

    /** Applies a result on the UI thread, unless the work has been superseded by then. */
    public void publish(Runnable result) {
      if (!isSuperseded()) {
        display.asyncExec(
            () -> {
              if (!isSuperseded()) {
                result.run();
              }
            });
      }
    }
  }

  /** Supersedes any earlier work, and starts this work on another thread. */
  public void run(Consumer<Ticket> work) {
    var ticket = new Ticket();
    current = ticket;
    var job = Job.createSystem(name, (ICoreRunnable) monitor -> work.accept(ticket));
    job.setPriority(Job.INTERACTIVE);
    job.schedule();
  }

  /** Supersedes the current work, so that its results are discarded. */
  public void cancel() {
    current = null;
  }
}
