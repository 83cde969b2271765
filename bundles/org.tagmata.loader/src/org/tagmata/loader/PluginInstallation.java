package org.tagmata.loader;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.Word;

/**
 * A snapshot of the user's plug-ins, with the catalog that they and the product make together. The
 * static methods keep the snapshot that is current in this process.
 *
 * @param catalog the words of the product and of all plug-ins that could be loaded
 * @param plugins the external plug-ins, whether or not they could be loaded
 */
public record PluginInstallation(Catalog catalog, List<ExternalPlugin> plugins) {
  private static final List<Runnable> LISTENERS = new CopyOnWriteArrayList<>();
  private static volatile @Nullable PluginInstallation current;

  /** Copies the list of plug-ins. */
  public PluginInstallation {
    plugins = List.copyOf(plugins);
  }

  /** Returns the current snapshot. The first call loads the plug-ins. */
  public static PluginInstallation current() {
    var loaded = current;
    return loaded != null ? loaded : loadOnce();
  }

  /**
   * Loads the plug-ins as they are on the disk now, and returns the new current snapshot. The
   * listeners are notified if anything has changed.
   */
  public static synchronized PluginInstallation refresh() {
    var before = current;
    var now =
        OsgiFramework.isRunning()
            ? loadTentatively(files -> {})
            : new PluginInstallation(
                ExtensionReader.readClassPath(PluginInstallation.class.getClassLoader()),
                List.of());
    if (before != null && before.fingerprint().equals(now.fingerprint())) {
      return before;
    }
    current = now;
    LISTENERS.forEach(Runnable::run);
    return now;
  }

  /**
   * Loads a changed list of plug-ins, to find out which faults the change would cause. The result
   * does not become current, and the caller must call {@link #refresh} afterwards to restore the
   * bundles.
   *
   * @param change edits the list of the plug-in files that are on the disk
   */
  public static synchronized PluginInstallation loadTentatively(Consumer<List<PluginFile>> change) {
    var faults = new ArrayList<String>();
    var files = new ArrayList<PluginFile>();
    PluginFolders.ofUser().ifPresent(folders -> files.addAll(folders.findPluginFiles(faults)));
    change.accept(files);
    return new PluginLoader(ExtensionReader.readProduct(), faults).load(files);
  }

  /**
   * Registers a listener that runs after the plug-ins of this process have changed. It may run on
   * any thread, and must not block.
   */
  public static void onChange(Runnable listener) {
    LISTENERS.add(listener);
  }

  /** Returns the product's own bundles that declare words. OSGi must be running. */
  public static List<Bundle> bundlesOfBuiltInWords() {
    return ExtensionReader.readProduct().words().stream()
        .map(Word::plugin)
        .distinct()
        .flatMap(name -> OsgiFramework.findProductBundle(name).stream())
        .toList();
  }

  private static synchronized PluginInstallation loadOnce() {
    var loaded = current;
    return loaded != null ? loaded : refresh();
  }

  private List<?> fingerprint() {
    return plugins.stream()
        .map(each -> Arrays.asList(each.source(), each.bundle(), each.faults()))
        .toList();
  }
}
