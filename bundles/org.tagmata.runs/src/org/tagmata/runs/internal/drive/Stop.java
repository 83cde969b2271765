package org.tagmata.runs.internal.drive;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * A request to pause a run, with an optional time limit. Any thread may make the request, and checking it is cheap enough for every physics step.
 */
public final class Stop {
  private static final int POLL_MILLIS = 100;

  private final long began = System.nanoTime();
  private final double seconds;
  private volatile boolean requested;
  private volatile boolean advanced;
  private volatile boolean late;

  /**
   * Creates a signal with no time limit.
   */
  public Stop() {
    this(Double.POSITIVE_INFINITY);
  }

  /**
   * Creates a signal with a time limit that counts from now. The limit applies only once a generation has been recorded, so that every invocation makes progress.
   */
  public Stop(double seconds) {
    this.seconds = seconds;
  }

  /**
   * Asks the run to pause.
   */
  public void request() {
    requested = true;
  }

  public boolean requested() {
    return requested || late;
  }

  /**
   * Returns whether the pause was requested explicitly, rather than by the time limit.
   */
  boolean interrupted() {
    return requested;
  }

  /**
   * Notes that a generation has been recorded, from when on the time limit applies.
   */
  void advanced() {
    advanced = true;
    checkTime();
  }

  private void checkTime() {
    if (advanced && (System.nanoTime() - began) / 1e9 >= seconds) {
      late = true;
    }
  }

  /**
   * Polls a condition that is too slow to check at every step, such as a file's existence, and requests the pause when it holds. The time limit is checked at the same rate.
   */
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

  /**
   * The background polling of a condition, which ends when this is closed.
   */
  record Watch(ScheduledExecutorService timer) implements AutoCloseable {
    @Override
    public void close() {
      timer.shutdown();
    }
  }
}
