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
 * A snapshot of the user's plug-ins, with the catalog that they and the product make together. The static methods keep the snapshot that is current in this process.
 * @param catalog the words of the product and of all plug-ins that could be loaded
 * @param plugins the external plug-ins, whether or not they could be loaded
 */
public record Installation(Catalog catalog, List<Plugin> plugins) {
  private static final List<Runnable> LISTENERS = new CopyOnWriteArrayList<>();
  private static volatile @Nullable Installation current;

  /**
   * Copies the list of plug-ins.
   */
  public Installation {
    plugins = List.copyOf(plugins);
  }

  /**
   * Returns the current snapshot. The first call loads the plug-ins.
   */
  public static Installation current() {
    var known = current;
    return known != null ? known : first();
  }

  /**
   * Loads the plug-ins as they are on the disk now, and returns the new current snapshot. The listeners are notified if anything has changed.
   */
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
   * Loads a changed list of plug-ins, to find out which faults the change would cause. The result does not become current, and the caller must call {@link #refresh} afterwards to restore the bundles.
   * @param change edits the list of the plug-in files that are on the disk
   */
  public static synchronized Installation tryOut(Consumer<List<Source>> change) {
    var faults = new ArrayList<String>();
    var sources = new ArrayList<Source>();
    Home.ofUser().ifPresent(home -> sources.addAll(home.sources(faults)));
    change.accept(sources);
    return new Loading(Contributions.readProduct(), faults).load(sources);
  }

  /**
   * Registers a listener that runs after the plug-ins of this process have changed. It may run on any thread, and must not block.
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
