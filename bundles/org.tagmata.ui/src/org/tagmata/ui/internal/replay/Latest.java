package org.tagmata.ui.internal.replay;

import java.util.function.Consumer;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;

/** Background work of which only the latest matters. Start and cancel it on the UI thread. */
public final class Latest {
  private final String name;
  private volatile @Nullable Turn current;

  /** The name is for the log, should the work throw. */
  public Latest(String name) {
    this.name = name;
  }

  /** One piece of work's hold on the UI. */
  public final class Turn {
    private final Display display = Display.getCurrent();

    private Turn() {}

    /** Whether later work has taken its place. */
    public boolean isOver() {
      return current != this || display.isDisposed();
    }

    /** Runs something on the UI thread, unless the turn is over by then. */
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

  /** Ends the last turn, and starts work on another thread. */
  public void run(Consumer<Turn> work) {
    var turn = new Turn();
    current = turn;
    var job = Job.createSystem(name, (ICoreRunnable) monitor -> work.accept(turn));
    job.setPriority(Job.INTERACTIVE);
    job.schedule();
  }

  /** Ends the last turn. */
  public void cancel() {
    current = null;
  }
}
