package org.tagmata.core.internal.plugins;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.internal.catalog.Contributions;

/**
 * The product together with the user's plug-ins.
 *
 * @param plugins those from outside the product, whether they could be loaded or not
 */
public record Installation(Catalog catalog, List<Plugin> plugins) {
  private static final List<Runnable> LISTENERS = new CopyOnWriteArrayList<>();
  private static volatile @Nullable Installation current;

  /** Copies the list. */
  public Installation {
    plugins = List.copyOf(plugins);
  }

  /** Loads the plug-ins when it is first called. */
  public static Installation current() {
    var known = current;
    return known != null ? known : first();
  }

  /** Takes up what has changed on the disk. */
  public static synchronized Installation refresh() {
    var before = current;
    var now =
        Framework.isRunning()
            ? tryOut(sources -> {})
            : new Installation(
                Contributions.readClassPath(Installation.class.getClassLoader()), List.of());
    if (before != null && before.summary().equals(now.summary())) {
      return before;
    }
    current = now;
    LISTENERS.forEach(Runnable::run);
    return now;
  }

  /**
   * Loads another list of plug-ins to see what comes of it. Its words do not become those of this
   * process, and a {@link #refresh} must follow.
   *
   * @param change edits the list of what is on the disk
   */
  public static synchronized Installation tryOut(Consumer<List<Source>> change) {
    var faults = new ArrayList<String>();
    var sources = new ArrayList<Source>();
    Home.ofUser().ifPresent(home -> sources.addAll(home.sources(faults)));
    change.accept(sources);
    return new Loading(Contributions.readProduct(), faults).load(sources);
  }

  /**
   * Calls back, on any thread, after the plug-ins of this process have changed. It must not wait.
   */
  public static void onChange(Runnable listener) {
    LISTENERS.add(listener);
  }

  private static synchronized Installation first() {
    var known = current;
    return known != null ? known : refresh();
  }

  private List<?> summary() {
    return plugins.stream()
        .map(each -> Arrays.asList(each.source(), each.bundle(), each.faults()))
        .toList();
  }
}
