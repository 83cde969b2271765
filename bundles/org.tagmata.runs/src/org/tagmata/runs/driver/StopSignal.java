package org.tagmata.runs.driver;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * A request to pause a run, with an optional time limit. Any thread may make the request, and
 * checking it is cheap enough for every physics step.
 */
public final class StopSignal {
  private static final int POLL_MILLIS = 100;

  private final long startNanos = System.nanoTime();
  private final double limitSeconds;
  private volatile boolean requested;
  private volatile boolean hasProgress;
  private volatile boolean timeIsUp;

  /** Creates a signal with no time limit. */
  public StopSignal() {
    this(Double.POSITIVE_INFINITY);
  }

  /**
   * Creates a signal with a time limit that counts from now. The limit applies only once a
   * generation has been recorded, so that every invocation makes progress.
   */
  public StopSignal(double limitSeconds) {
    this.limitSeconds = limitSeconds;
  }

  /** Asks the run to pause. */
  public void request() {
    requested = true;
  }

  /** Returns whether the run should pause, because of a request or of the time limit. */
  public boolean isRequested() {
    return requested || timeIsUp;
  }

  /** Returns whether the pause was requested explicitly, rather than by the time limit. */
  boolean isInterrupted() {
    return requested;
  }

  /** Notes that a generation has been recorded, from when on the time limit applies. */
  void generationRecorded() {
    hasProgress = true;
    checkTime();
  }

  private void checkTime() {
    if (hasProgress && (System.nanoTime() - startNanos) / 1e9 >= limitSeconds) {
      timeIsUp = true;
    }
  }

  /**
   * Polls a condition that is too slow to check at every step, such as a file's existence, and
   * requests the pause when it holds. The time limit is checked at the same rate.
   */
  Poller requestWhen(BooleanSupplier condition) {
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
          if (condition.getAsBoolean()) {
            request();
          }
        },
        0,
        POLL_MILLIS,
        TimeUnit.MILLISECONDS);
    return new Poller(timer);
  }

  /** The background polling of a condition, which ends when this is closed. */
  record Poller(ScheduledExecutorService timer) implements AutoCloseable {
    @Override
    public void close() {
      timer.shutdown();
    }
  }
}
