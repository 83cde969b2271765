package org.tagmata.plugins.internal.install;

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
import org.tagmata.core.internal.check.Findings;
import org.tagmata.core.internal.plugins.Framework;
import org.tagmata.core.internal.plugins.Home;
import org.tagmata.core.internal.plugins.Identity;
import org.tagmata.core.internal.plugins.Installation;
import org.tagmata.core.internal.plugins.Plugin;
import org.tagmata.core.internal.plugins.PluginException;
import org.tagmata.core.internal.plugins.Source;

/**
 * Installs and removes a user's plug-ins. It first loads the set of plug-ins that would result, and changes the disk only if that set has no new fault. A change takes effect in this process at once.
 */
public record Installer(Home home) {
  /**
   * The warning that the user must be shown before or during an installation.
   */
  public static final String WARNING =
      "A plug-in runs with your rights: it can read and change your files, and use the network."
          + " Install only what you trust.";

  /**
   * Returns an installer for the current user's plug-in folder.
   * @throws PluginException if this process was not started by the start script, which names that folder
   */
  public static Installer ofUser() throws PluginException {
    return new Installer(
        Home.ofUser()
            .orElseThrow(() -> new PluginException("plug-ins need the 'tagmata' start script")));
  }

  /**
   * Installs all of the jars or none, and returns the installed plug-ins. A plug-in replaces an installed one of the same name.
   */
  public List<Plugin> install(List<Delivery> deliveries) throws IOException {
    var incoming = byName(deliveries);
    locked(
        () -> {
          var replaced = incoming.keySet().stream().map(this::jarOf).toList();
          var sources =
              incoming.values().stream()
                  .map(each -> new Source(each.jar(), each.origin(), true))
                  .toList();
          var trial =
              requireNoNewFault(
                  "nothing is installed",
                  all -> {
                    all.removeIf(each -> each.installed() && isOneOf(each, replaced));
                    all.addAll(sources);
                  });
          if (trial.plugins().stream()
              .noneMatch(each -> sources.contains(each.source()) && !each.words().isEmpty())) {
            throw new PluginException(
                ("%s is no plug-in for Tagmata, since it adds no words; install a library together"
                        + " with the plug-in that needs it")
                    .formatted(deliveries.get(0).origin()));
          }
          for (var each : incoming.entrySet()) {
            store(each.getValue(), jarOf(each.getKey()));
          }
        });
    return Installation.current().plugins().stream()
        .filter(each -> each.source().installed() && incoming.containsKey(each.name()))
        .toList();
  }

  /**
   * Removes a plug-in, and the libraries that came with it if nothing else needs them.
   * @param name the name of the plug-in, or of a word that it adds
   * @return the plug-in, followed by the libraries that were removed with it
   */
  public List<Plugin> remove(String name) throws IOException {
    var removed = new ArrayList<>(List.of(find(name)));
    var plugin = removed.get(0);
    if (!plugin.source().installed()) {
      throw new PluginException(
          plugin.name() + " was dropped in; to remove it, delete " + plugin.source().file());
    }
    locked(
        () -> {
          var libraries =
              Installation.current().plugins().stream()
                  .filter(
                      each ->
                          !each.name().equals(plugin.name()) && each.from().equals(plugin.from()))
                  .filter(each -> each.words().isEmpty() && each.faults().isEmpty())
                  .toList();
          requireNoNewFault(plugin.name() + " stays", without(removed));
          var all = Stream.concat(removed.stream(), libraries.stream()).toList();
          if (!libraries.isEmpty() && newFaults(Installation.tryOut(without(all))).isEmpty()) {
            removed.addAll(libraries);
          }
          for (var each : removed) {
            Files.deleteIfExists(each.source().file());
            Files.deleteIfExists(Home.originOf(each.source().file()));
          }
        });
    return removed;
  }

  private static Plugin find(String name) throws PluginException {
    var plugins = Installation.refresh().plugins();
    var found = plugins.stream().filter(each -> each.name().equals(name)).limit(1).toList();
    if (found.isEmpty()) {
      found =
          plugins.stream()
              .filter(each -> each.words().stream().anyMatch(word -> word.name().equals(name)))
              .toList();
    }
    if (found.size() == 1) {
      return found.get(0);
    } else if (Framework.builtIn(name).isPresent()) {
      throw new PluginException(name + " is a part of Tagmata, and cannot be removed");
    }
    throw new PluginException(
        Findings.unknown("installed plug-in", name, plugins.stream().map(Plugin::name).toList()));
  }

  /**
   * Returns the newest jar for each symbolic name. Among several jars, libraries that the product already has are skipped.
   */
  private static Map<String, Delivery> byName(List<Delivery> deliveries) throws IOException {
    var byName = new LinkedHashMap<String, Delivery>();
    for (var each : deliveries) {
      Identity identity;
      try {
        identity = Identity.of(each.jar());
      } catch (PluginException e) {
        boolean alone =
            deliveries.stream().filter(d -> d.origin().equals(each.origin())).count() < 2;
        throw new PluginException(
            (alone ? "" : "a jar in ") + each.origin() + " cannot be installed: " + e.getMessage(),
            e);
      }
      var rival = byName.get(identity.name());
      if ((deliveries.size() == 1 || Framework.builtIn(identity.name()).isEmpty())
          && (rival == null
              || Identity.of(rival.jar()).version().compareTo(identity.version()) < 0)) {
        byName.put(identity.name(), each);
      }
    }
    return byName;
  }

  private static Installation requireNoNewFault(String outcome, Consumer<List<Source>> change)
      throws PluginException {
    var trial = Installation.tryOut(change);
    var faults = newFaults(trial);
    if (!faults.isEmpty()) {
      throw new PluginException(outcome + ", because of " + String.join("; and of ", faults));
    }
    return trial;
  }

  private static List<String> newFaults(Installation trial) {
    var before = Installation.current().plugins();
    var faults = new ArrayList<String>();
    for (var plugin : trial.plugins()) {
      boolean known =
          before.stream()
              .anyMatch(each -> each.source().equals(plugin.source()) && !each.faults().isEmpty());
      if (!known && !plugin.faults().isEmpty()) {
        faults.add(plugin.name() + ": " + String.join("; ", plugin.faults()));
      }
    }
    return faults;
  }

  private static Consumer<List<Source>> without(List<Plugin> plugins) {
    return all -> all.removeAll(plugins.stream().map(Plugin::source).toList());
  }

  private static boolean isOneOf(Source source, List<Path> jars) {
    return jars.stream().anyMatch(jar -> jar.endsWith(source.file().getFileName()));
  }

  private Path jarOf(String name) {
    return home.installed().resolve(name + ".jar");
  }

  /**
   * Writes the jar under a temporary name and then renames it, so that a process that starts meanwhile never sees half a jar.
   */
  private void store(Delivery delivery, Path jar) throws IOException {
    var aside = home.installed().resolve(".new");
    try {
      try (var out = Files.newOutputStream(aside)) {
        Files.copy(delivery.jar(), out);
      }
      Files.writeString(Home.originOf(jar), delivery.origin() + "\n");
      Files.move(aside, jar, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(aside);
    }
  }

  /**
   * Applies a change under a file lock, so that only one process changes the plug-ins at a time.
   */
  private void locked(Change change) throws IOException {
    var file = Files.createDirectories(home.installed()).resolve(".lock");
    synchronized (Installation.class) {
      try (var lock = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        lock.lock();
        Installation.refresh();
        change.make();
      } finally {
        Installation.refresh();
      }
    }
  }

  private interface Change {
    void make() throws IOException;
  }
}
