package org.tagmata.loader;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.osgi.framework.Bundle;
import org.osgi.framework.Version;
import org.osgi.framework.wiring.BundleWiring;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;

/**
 * Loads external plug-ins into OSGi and adds their words to the product's catalog, leaving out
 * whatever is faulty. The first to claim a name keeps it, so that no plug-in can change what a
 * script means.
 */
final class PluginLoader {
  private final List<Word> words;
  private final List<String> faults;

  PluginLoader(Catalog product, List<String> earlierFaults) {
    words = new ArrayList<>(product.words());
    faults = new ArrayList<>(product.faults());
    faults.addAll(earlierFaults);
  }

  PluginInstallation load(List<PluginFile> pluginFiles) {
    var plugins = new ArrayList<ExternalPlugin>();
    pluginFiles.forEach(pluginFile -> plugins.add(identify(pluginFile, plugins)));
    OsgiFramework.uninstallAllExcept(
        plugins.stream()
            .filter(each -> each.faults().isEmpty())
            .map(each -> each.source().file())
            .toList());
    plugins.replaceAll(PluginLoader::install);
    var bundles = plugins.stream().map(ExternalPlugin::bundle).filter(Objects::nonNull).toList();
    if (!bundles.isEmpty()) {
      OsgiFramework.wiring().resolveBundles(bundles);
    }
    plugins.replaceAll(this::readWords);
    for (var plugin : plugins) {
      var prefix =
          plugin.bundle() == null
              ? "the plug-in " + plugin.source().file() + " is left out: "
              : "plug-in " + plugin.name() + ": ";
      plugin.faults().forEach(fault -> faults.add(prefix + fault));
    }
    return new PluginInstallation(new Catalog(words, faults), plugins);
  }

  /**
   * Reads a file's manifest. The plug-in gets a fault if the product or an earlier plug-in has its
   * name.
   */
  private static ExternalPlugin identify(PluginFile pluginFile, List<ExternalPlugin> earlier) {
    var file = String.valueOf(pluginFile.file().getFileName());
    var identity = new PluginIdentity(file.replaceFirst("\\.jar$", ""), Version.emptyVersion, "");
    try {
      identity = PluginIdentity.of(pluginFile.file());
      var name = identity.name();
      if (OsgiFramework.findProductBundle(name).isPresent()) {
        throw new PluginException("its name " + name + " is taken by a part of Tagmata");
      }
      for (var other : earlier) {
        if (other.faults().isEmpty() && other.name().equals(name)) {
          throw new PluginException(
              "its name " + name + " is taken by " + other.source().file() + "; remove one");
        }
      }
      return new ExternalPlugin(pluginFile, identity, null, List.of(), List.of());
    } catch (IOException e) {
      return rejected(pluginFile, identity, e);
    }
  }

  private static ExternalPlugin install(ExternalPlugin plugin) {
    var pluginFile = plugin.source();
    try {
      return plugin.faults().isEmpty()
          ? new ExternalPlugin(
              pluginFile,
              plugin.identity(),
              OsgiFramework.install(pluginFile.file()),
              List.of(),
              List.of())
          : plugin;
    } catch (IOException e) {
      return rejected(pluginFile, plugin.identity(), e);
    }
  }

  private static ExternalPlugin rejected(
      PluginFile pluginFile, PluginIdentity identity, IOException cause) {
    var prefix = cause instanceof PluginException ? "" : "it cannot be read: ";
    return new ExternalPlugin(
        pluginFile, identity, null, List.of(), List.of(prefix + cause.getMessage()));
  }

  /**
   * Adds the words of a resolved plug-in to the catalog, or finds out why OSGi could not resolve
   * it.
   */
  private ExternalPlugin readWords(ExternalPlugin plugin) {
    Bundle bundle = plugin.bundle();
    if (bundle == null) {
      return plugin;
    } else if (bundle.adapt(BundleWiring.class) == null) {
      return new ExternalPlugin(
          plugin.source(), plugin.identity(), null, List.of(), UnmetRequirements.explain(bundle));
    }
    var accepted = new ArrayList<Word>();
    var pluginFaults = new ArrayList<String>();
    for (var word : ExtensionReader.readExternal(bundle, pluginFaults)) {
      var taken =
          words.stream()
              .filter(
                  each ->
                      each.name().equals(word.name()) && shareNamespace(each.kind(), word.kind()))
              .findFirst();
      if (taken.isPresent()) {
        pluginFaults.add(
            "the %s '%s' is left out: that name is taken by %s"
                .formatted(word.kind().label(), word.name(), taken.get().plugin()));
      } else {
        accepted.add(word);
        words.add(word);
      }
    }
    return new ExternalPlugin(plugin.source(), plugin.identity(), bundle, accepted, pluginFaults);
  }

  /**
   * Returns whether two kinds of word may not share a name. Measures and functions are called in
   * the same expressions.
   */
  private static boolean shareNamespace(WordKind known, WordKind added) {
    return known == added || (known == WordKind.FUNCTION && added == WordKind.MEASURE);
  }
}
