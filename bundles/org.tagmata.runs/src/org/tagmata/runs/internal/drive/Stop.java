package org.tagmata.runs.internal.drive;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A request to pause, which any thread may make and trials can afford to check at every step. */
public final class Stop {
  private static final int POLL_MILLIS = 100;

  private final long began = System.nanoTime();
  private final double seconds;
  private volatile boolean requested;
  private volatile boolean advanced;
  private volatile boolean late;

  /** With no time limit. */
  public Stop() {
    this(Double.POSITIVE_INFINITY);
  }

  /** With a time limit, which waits for one generation so that no sitting is in vain. */
  public Stop(double seconds) {
    this.seconds = seconds;
  }

  public void request() {
    requested = true;
  }

  public boolean requested() {
    return requested || late;
  }

  /** Whether somebody asked for the pause, rather than the time limit. */
  boolean interrupted() {
    return requested;
  }

  /** Notes that a generation is safe. */
  void advanced() {
    advanced = true;
    checkTime();
  }

  private void checkTime() {
    if (advanced && (System.nanoTime() - began) / 1e9 >= seconds) {
      late = true;
    }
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
          checkTime();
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
