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
 * Notices a call into an outside plug-in that does not return. Java cannot stop such a thread, and
 * a result must not depend on the clock, so it only reports; the application decides what follows.
 * Its thread starts with the first such call.
 */
public final class Watchdog {
  private static final String VARIABLE = "TAGMATA_PLUGIN_TIMEOUT";
  private static final int USUAL_SECONDS = 30;

  private static final List<Post> POSTS = new CopyOnWriteArrayList<>();
  private static final ThreadLocal<Post> OWN = ThreadLocal.withInitial(Rounds::join);

  private static volatile Consumer<String> alarm = System.err::println;

  private Watchdog() {}

  /** Says who gets the message: once for each stalled call, on the watchdog's thread. */
  public static void onStall(Consumer<String> listener) {
    alarm = listener;
  }

  static Post post() {
    return OWN.get();
  }

  /** Which word one thread is in. */
  static final class Post {
    private final Thread thread = Thread.currentThread();
    private final AtomicLong moves = new AtomicLong();
    private @Nullable Word inside;
    private long seen;
    private int stillFor;

    /** Notes a call or, given what this gave before it, the return. */
    @Nullable Word enter(@Nullable Word word) {
      var before = inside;
      inside = word;
      // Publishes the word, without the fence that a volatile write would cost at every step.
      moves.setRelease(moves.getPlain() + 1);
      return before;
    }

    /** Counts rounds and not time, so that a machine that sleeps raises no alarm. */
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
