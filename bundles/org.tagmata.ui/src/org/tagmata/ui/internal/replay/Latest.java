package org.tagmata.ui.internal.replay;

import java.util.function.Consumer;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;

/**
 * Runs background work of which only the most recent request matters. Starting new work discards the results of earlier work. Start and cancel it on the UI thread.
 */
public final class Latest {
  private final String name;
  private volatile @Nullable Turn current;

  /**
   * Creates an idle job. The name appears in the log if the work throws.
   */
  public Latest(String name) {
    this.name = name;
  }

  /**
   * The handle through which one piece of work delivers its results, and learns that it is no longer wanted.
   */
  public final class Turn {
    private final Display display = Display.getCurrent();

    private Turn() {}

    /**
     * Returns whether the work has been cancelled or replaced, or the display has been disposed.
     */
    public boolean isOver() {
      return current != this || display.isDisposed();
    }

    /**
     * Applies a result on the UI thread, unless the work has been superseded by then.
     */
    public void publish(Runnable result) {
      if (!isOver()) {
        display.asyncExec(
            () -> {
              if (!isOver()) {
                result.run();
              }
            });
      }
    }
  }

  /**
   * Supersedes any earlier work, and starts this work on another thread.
   */
  public void run(Consumer<Turn> work) {
    var turn = new Turn();
    current = turn;
    var job = Job.createSystem(name, (ICoreRunnable) monitor -> work.accept(turn));
    job.setPriority(Job.INTERACTIVE);
    job.schedule();
  }

  /**
   * Supersedes the current work, so that its results are discarded.
   */
  public void cancel() {
    current = null;
  }
}
