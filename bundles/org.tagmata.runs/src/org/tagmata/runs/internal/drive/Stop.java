package org.tagmata.runs.internal.drive;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A request to pause, which any thread may make and trials can afford to check at every step. */
public final class Stop {
  private static final int POLL_MILLIS = 100;

  private volatile boolean requested;

  public void request() {
    requested = true;
  }

  public boolean requested() {
    return requested;
  }

  /** Makes the request when a slower test, such as for a file, comes true. */
  Watch when(BooleanSupplier test) {
    var timer =
        Executors.newSingleThreadScheduledExecutor(
            work -> {
              var thread = new Thread(work, "Tagmata stop");
              thread.setDaemon(true);
              return thread;
            });
    timer.scheduleWithFixedDelay(
        () -> {
          if (test.getAsBoolean()) {
            request();
          }
        },
        0,
        POLL_MILLIS,
        TimeUnit.MILLISECONDS);
    return new Watch(timer);
  }

  /** Tests until it is closed. */
  record Watch(ScheduledExecutorService timer) implements AutoCloseable {
    @Override
    public void close() {
      timer.shutdown();
    }
  }
}
