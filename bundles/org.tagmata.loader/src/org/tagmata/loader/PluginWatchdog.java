package org.tagmata.loader;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.failure.TrialFailure;

/**
 * Detects a call into an external plug-in that does not return. Java cannot stop the stalled
 * thread, and a result must not depend on the clock, so the watchdog only reports the stall and the
 * application decides what follows. The watchdog's thread starts with the first call into a
 * plug-in.
 */
public final class PluginWatchdog {
  private static final String TIMEOUT_VARIABLE = "TAGMATA_PLUGIN_TIMEOUT";
  private static final int DEFAULT_TIMEOUT_SECONDS = 30;

  private static final List<ThreadMonitor> MONITORS = new CopyOnWriteArrayList<>();
  private static final ThreadLocal<ThreadMonitor> CURRENT_MONITOR =
      ThreadLocal.withInitial(Poller::registerCurrentThread);

  private static volatile Consumer<String> stallListener = System.err::println;

  private PluginWatchdog() {}

  /**
   * Sets the listener that receives the message about a stalled call. It is called once for each
   * stall, on the watchdog's thread. By default the message is printed to standard error.
   */
  public static void onStall(Consumer<String> listener) {
    stallListener = listener;
  }

  static ThreadMonitor currentMonitor() {
    return CURRENT_MONITOR.get();
  }

  /** Records which plug-in word one thread is executing, for the watchdog's thread to inspect. */
  static final class ThreadMonitor {
    private final Thread thread = Thread.currentThread();
    private final AtomicLong transitions = new AtomicLong();
    private @Nullable Word currentWord;
    private long transitionsAtLastPoll;
    private int stalledPolls;

    /**
     * Records that the thread enters a word, and returns the word that it was in before, if any. To
     * record the return from the call, pass that earlier word back to this method.
     */
    @Nullable Word enter(@Nullable Word word) {
      var before = currentWord;
      currentWord = word;
      // The release write publishes the word without the fence that a volatile write would cost at
      // every physics step.
      transitions.setRelease(transitions.getPlain() + 1);
      return before;
    }

    /**
     * Reports a stall if the thread has stayed in one call for the whole timeout. This counts
     * polls, one a second, and does not read the clock, so that a machine that sleeps raises no
     * alarm.
     */
    private void poll(int timeoutSeconds) {
      long now = transitions.get();
      var word = currentWord;
      stalledPolls = now == transitionsAtLastPoll ? stalledPolls + 1 : 0;
      transitionsAtLastPoll = now;
      if (word != null && stalledPolls == timeoutSeconds) {
        var message =
            String.format(
                Locale.ROOT,
                "%s has not returned for %d s; fix it, or allow it more time with %s=SECONDS",
                TrialFailure.describeWord(word),
                timeoutSeconds,
                TIMEOUT_VARIABLE);
        stallListener.accept(message);
      }
    }
  }

  /** Polls every thread's monitor once a second. Loading this class starts the polling thread. */
  private static final class Poller {
    static {
      var configured = String.valueOf(System.getenv(TIMEOUT_VARIABLE));
      int timeoutSeconds =
          configured.matches("[1-9][0-9]{0,8}")
              ? Integer.parseInt(configured)
              : DEFAULT_TIMEOUT_SECONDS;
      Executors.newSingleThreadScheduledExecutor(
              work -> {
                var thread = new Thread(work, "Tagmata watchdog");
                thread.setDaemon(true);
                return thread;
              })
          .scheduleWithFixedDelay(
              () -> {
                MONITORS.removeIf(monitor -> !monitor.thread.isAlive());
                MONITORS.forEach(monitor -> monitor.poll(timeoutSeconds));
              },
              1,
              1,
              TimeUnit.SECONDS);
    }

    static ThreadMonitor registerCurrentThread() {
      var monitor = new ThreadMonitor();
      MONITORS.add(monitor);
      return monitor;
    }
  }
}
