package org.tagmata.core.internal.catalog;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.internal.check.Failure;

/**
 * Detects a call into an external plug-in that does not return. Java cannot stop the stalled thread, and a result must not depend on the clock, so the watchdog only reports the stall and the application decides what follows. The watchdog's thread starts with the first call into a plug-in.
 */
public final class Watchdog {
  private static final String VARIABLE = "TAGMATA_PLUGIN_TIMEOUT";
  private static final int USUAL_SECONDS = 30;

  private static final List<Post> POSTS = new CopyOnWriteArrayList<>();
  private static final ThreadLocal<Post> OWN = ThreadLocal.withInitial(Rounds::join);

  private static volatile Consumer<String> alarm = System.err::println;

  private Watchdog() {}

  /**
   * Sets the listener that receives the message about a stalled call. It is called once for each stall, on the watchdog's thread. By default the message is printed to standard error.
   */
  public static void onStall(Consumer<String> listener) {
    alarm = listener;
  }

  static Post post() {
    return OWN.get();
  }

  /**
   * Records which plug-in word one thread is executing, for the watchdog's thread to inspect.
   */
  static final class Post {
    private final Thread thread = Thread.currentThread();
    private final AtomicLong moves = new AtomicLong();
    private @Nullable Word inside;
    private long seen;
    private int stillFor;

    /**
     * Records that the thread enters a word, and returns the word that it was in before, if any. To record the return from the call, pass that earlier word back to this method.
     */
    @Nullable Word enter(@Nullable Word word) {
      var before = inside;
      inside = word;
      // The release write publishes the word without the fence that a volatile write would cost at
      // every physics step.
      moves.setRelease(moves.getPlain() + 1);
      return before;
    }

    /**
     * Reports a stall if the thread has stayed in one call for the whole timeout. This counts polls, one a second, and does not read the clock, so that a machine that sleeps raises no alarm.
     */
    private void look(int limit) {
      long now = moves.get();
      var word = inside;
      stillFor = now == seen ? stillFor + 1 : 0;
      seen = now;
      if (word != null && stillFor == limit) {
        var message =
            String.format(
                Locale.ROOT,
                "%s has not returned for %d s; mend it, or allow it longer with %s=SECONDS",
                Failure.name(word),
                limit,
                VARIABLE);
        alarm.accept(message);
      }
    }
  }

  /**
   * Polls every thread's monitor once a second. Loading this class starts the polling thread.
   */
  private static final class Rounds {
    static {
      var given = String.valueOf(System.getenv(VARIABLE));
      int limit = given.matches("[1-9][0-9]{0,8}") ? Integer.parseInt(given) : USUAL_SECONDS;
      Executors.newSingleThreadScheduledExecutor(
              work -> {
                var thread = new Thread(work, "Tagmata watchdog");
                thread.setDaemon(true);
                return thread;
              })
          .scheduleWithFixedDelay(
              () -> {
                POSTS.removeIf(post -> !post.thread.isAlive());
                POSTS.forEach(post -> post.look(limit));
              },
              1,
              1,
              TimeUnit.SECONDS);
    }

    static Post join() {
      var post = new Post();
      POSTS.add(post);
      return post;
    }
  }
}
