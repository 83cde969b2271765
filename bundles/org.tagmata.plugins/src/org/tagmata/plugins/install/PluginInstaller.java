package org.tagmata.plugins.install;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tagmata.compiler.check.SpellingSuggester;
import org.tagmata.loader.ExternalPlugin;
import org.tagmata.loader.OsgiFramework;
import org.tagmata.loader.PluginException;
import org.tagmata.loader.PluginFile;
import org.tagmata.loader.PluginFolders;
import org.tagmata.loader.PluginIdentity;
import org.tagmata.loader.PluginInstallation;
import org.tagmata.plugins.internal.install.FetchedJar;
import org.tagmata.plugins.internal.install.PluginFetcher;
import org.tagmata.plugins.internal.install.TemporaryFolder;

/**
 * Installs and removes a user's plug-ins. It first loads the set of plug-ins that would result, and
 * changes the disk only if that set has no new fault. A change takes effect in this process at
 * once.
 */
public record PluginInstaller(PluginFolders folders) {
  /** The warning that the user must be shown before or during an installation. */
  public static final String WARNING =
      "A plug-in runs with your rights: it can read and change your files, and use the network."
          + " Install only what you trust.";

  /**
   * Returns an installer for the current user's plug-in folder.
   *
   * @throws PluginException if this process was not started by the start script, which names that
   *     folder
   */
  public static PluginInstaller ofUser() throws PluginException {
    return new PluginInstaller(
        PluginFolders.ofUser()
            .orElseThrow(() -> new PluginException("plug-ins need the 'tagmata' start script")));
  }

  /**
   * Fetches plug-ins and installs all of them or none. A plug-in replaces an installed one of the
   * same name.
   *
   * @param sources the paths or addresses of jars, zips, folders or p2 sites
   * @param workingDirectory the folder against which relative paths are resolved
   * @return the installed plug-ins
   * @throws PluginException if a source cannot be fetched, or a plug-in would have a fault
   */
  public List<ExternalPlugin> install(List<String> sources, Path workingDirectory)
      throws IOException {
    try (var scratch = TemporaryFolder.create()) {
      var jars = new ArrayList<FetchedJar>();
      for (var source : sources) {
        jars.addAll(new PluginFetcher(scratch).fetch(source, workingDirectory));
      }
      return installJars(jars);
    }
  }

  /**
   * Installs all of the jars or none, and returns the installed plug-ins. A plug-in replaces an
   * installed one of the same name.
   */
  List<ExternalPlugin> installJars(List<FetchedJar> jars) throws IOException {
    var incoming = newestByName(jars);
    withLock(
        () -> {
          var replaced = incoming.keySet().stream().map(this::jarOf).toList();
          var sources =
              incoming.values().stream()
                  .map(each -> new PluginFile(each.jar(), each.origin(), true))
                  .toList();
          var tentative =
              requireNoNewFault(
                  "nothing is installed",
                  all -> {
                    all.removeIf(each -> each.installed() && isOneOf(each, replaced));
                    all.addAll(sources);
                  });
          if (tentative.plugins().stream()
              .noneMatch(each -> sources.contains(each.source()) && !each.words().isEmpty())) {
            throw new PluginException(
                ("%s is not a plug-in for Tagmata, since it adds no words; install a library together"
                        + " with the plug-in that needs it")
                    .formatted(jars.get(0).origin()));
          }
          for (var each : incoming.entrySet()) {
            store(each.getValue(), jarOf(each.getKey()));
          }
        });
    return PluginInstallation.current().plugins().stream()
        .filter(each -> each.source().installed() && incoming.containsKey(each.name()))
        .toList();
  }

  /**
   * Removes a plug-in, and the libraries that came with it if nothing else needs them.
   *
   * @param name the name of the plug-in, or of a word that it adds
   * @return the plug-in, followed by the libraries that were removed with it
   */
  public List<ExternalPlugin> remove(String name) throws IOException {
    var removed = new ArrayList<>(List.of(find(name)));
    var plugin = removed.get(0);
    if (!plugin.source().installed()) {
      throw new PluginException(
          plugin.name() + " was dropped in; to remove it, delete " + plugin.source().file());
    }
    withLock(
        () -> {
          var libraries =
              PluginInstallation.current().plugins().stream()
                  .filter(
                      each ->
                          !each.name().equals(plugin.name())
                              && each.describeOrigin().equals(plugin.describeOrigin()))
                  .filter(each -> each.words().isEmpty() && each.faults().isEmpty())
                  .toList();
          requireNoNewFault(plugin.name() + " stays", without(removed));
          var all = Stream.concat(removed.stream(), libraries.stream()).toList();
          if (!libraries.isEmpty()
              && newFaults(PluginInstallation.loadTentatively(without(all))).isEmpty()) {
            removed.addAll(libraries);
          }
          for (var each : removed) {
            Files.deleteIfExists(each.source().file());
            Files.deleteIfExists(PluginFolders.originFileOf(each.source().file()));
          }
        });
    return removed;
  }

  private static ExternalPlugin find(String name) throws PluginException {
    var plugins = PluginInstallation.refresh().plugins();
    var found = plugins.stream().filter(each -> each.name().equals(name)).limit(1).toList();
    if (found.isEmpty()) {
      found =
          plugins.stream()
              .filter(each -> each.words().stream().anyMatch(word -> word.name().equals(name)))
              .toList();
    }
    if (found.size() == 1) {
      return found.get(0);
    } else if (OsgiFramework.findProductBundle(name).isPresent()) {
      throw new PluginException(name + " is a part of Tagmata, and cannot be removed");
    }
    throw new PluginException(
        SpellingSuggester.describeUnknown(
            "installed plug-in", name, plugins.stream().map(ExternalPlugin::name).toList()));
  }

  /**
   * Returns the newest jar for each symbolic name. Among several jars, libraries that the product
   * already has are skipped.
   */
  private static Map<String, FetchedJar> newestByName(List<FetchedJar> jars) throws IOException {
    var byName = new LinkedHashMap<String, FetchedJar>();
    for (var each : jars) {
      PluginIdentity identity;
      try {
        identity = PluginIdentity.of(each.jar());
      } catch (PluginException e) {
        boolean onlyJar = jars.stream().filter(d -> d.origin().equals(each.origin())).count() < 2;
        throw new PluginException(
            (onlyJar ? "" : "a jar in ")
                + each.origin()
                + " cannot be installed: "
                + e.getMessage(),
            e);
      }
      var sameName = byName.get(identity.name());
      if ((jars.size() == 1 || OsgiFramework.findProductBundle(identity.name()).isEmpty())
          && (sameName == null
              || PluginIdentity.of(sameName.jar()).version().compareTo(identity.version()) < 0)) {
        byName.put(identity.name(), each);
      }
    }
    return byName;
  }

  private static PluginInstallation requireNoNewFault(
      String outcome, Consumer<List<PluginFile>> change) throws PluginException {
    var tentative = PluginInstallation.loadTentatively(change);
    var faults = newFaults(tentative);
    if (!faults.isEmpty()) {
      throw new PluginException(outcome + ", because of " + String.join("; and of ", faults));
    }
    return tentative;
  }

  private static List<String> newFaults(PluginInstallation tentative) {
    var before = PluginInstallation.current().plugins();
    var faults = new ArrayList<String>();
    for (var plugin : tentative.plugins()) {
      boolean wasFaulty =
          before.stream()
              .anyMatch(each -> each.source().equals(plugin.source()) && !each.faults().isEmpty());
      if (!wasFaulty && !plugin.faults().isEmpty()) {
        faults.add(plugin.name() + ": " + String.join("; ", plugin.faults()));
      }
    }
    return faults;
  }

  private static Consumer<List<PluginFile>> without(List<ExternalPlugin> plugins) {
    return all -> all.removeAll(plugins.stream().map(ExternalPlugin::source).toList());
  }

  private static boolean isOneOf(PluginFile source, List<Path> jars) {
    return jars.stream().anyMatch(jar -> jar.endsWith(source.file().getFileName()));
  }

  private Path jarOf(String name) {
    return folders.installed().resolve(name + ".jar");
  }

  /**
   * Writes the jar under a temporary name and then renames it, so that a process that starts
   * meanwhile never sees half a jar.
   */
  private void store(FetchedJar fetched, Path jar) throws IOException {
    var temporary = folders.installed().resolve(".new");
    try {
      try (var out = Files.newOutputStream(temporary)) {
        Files.copy(fetched.jar(), out);
      }
      Files.writeString(PluginFolders.originFileOf(jar), fetched.origin() + "\n");
      Files.move(temporary, jar, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  /**
   * Applies a change under a file lock, so that only one process changes the plug-ins at a time.
   */
  private void withLock(DiskChange change) throws IOException {
    var file = Files.createDirectories(folders.installed()).resolve(".lock");
    synchronized (PluginInstallation.class) {
      try (var lock = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        lock.lock();
        PluginInstallation.refresh();
        change.apply();
      } finally {
        PluginInstallation.refresh();
      }
    }
  }

  private interface DiskChange {
    void apply() throws IOException;
  }
}
