package org.tagmata.core.internal.plugins;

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
import org.tagmata.core.internal.catalog.Contributions;

/**
 * Loads external plug-ins into OSGi and adds their words to the product's catalog, leaving out whatever is faulty. The first to claim a name keeps it, so that no plug-in can change what a script means.
 */
final class Loading {
  private final List<Word> words;
  private final List<String> faults;

  Loading(Catalog product, List<String> earlierFaults) {
    words = new ArrayList<>(product.words());
    faults = new ArrayList<>(product.faults());
    faults.addAll(earlierFaults);
  }

  Installation load(List<Source> sources) {
    var plugins = new ArrayList<Plugin>();
    sources.forEach(source -> plugins.add(identify(source, plugins)));
    Framework.keepOnly(
        plugins.stream()
            .filter(each -> each.faults().isEmpty())
            .map(each -> each.source().file())
            .toList());
    plugins.replaceAll(Loading::install);
    var bundles = plugins.stream().map(Plugin::bundle).filter(Objects::nonNull).toList();
    if (!bundles.isEmpty()) {
      Framework.wiring().resolveBundles(bundles);
    }
    plugins.replaceAll(this::read);
    for (var plugin : plugins) {
      var who =
          plugin.bundle() == null
              ? "the plug-in " + plugin.source().file() + " is left out: "
              : "plug-in " + plugin.name() + ": ";
      plugin.faults().forEach(fault -> faults.add(who + fault));
    }
    return new Installation(new Catalog(words, faults), plugins);
  }

  /**
   * Reads a file's manifest. The plug-in gets a fault if the product or an earlier plug-in has its name.
   */
  private static Plugin identify(Source source, List<Plugin> earlier) {
    var file = String.valueOf(source.file().getFileName());
    var identity = new Identity(file.replaceFirst("\\.jar$", ""), Version.emptyVersion, "");
    try {
      identity = Identity.of(source.file());
      var name = identity.name();
      if (Framework.builtIn(name).isPresent()) {
        throw new PluginException("its name " + name + " is taken by a part of Tagmata");
      }
      for (var other : earlier) {
        if (other.faults().isEmpty() && other.name().equals(name)) {
          throw new PluginException(
              "its name " + name + " is taken by " + other.source().file() + "; remove one");
        }
      }
      return new Plugin(source, identity, null, List.of(), List.of());
    } catch (IOException e) {
      return leftOut(source, identity, e);
    }
  }

  private static Plugin install(Plugin plugin) {
    var source = plugin.source();
    try {
      return plugin.faults().isEmpty()
          ? new Plugin(
              source, plugin.identity(), Framework.install(source.file()), List.of(), List.of())
          : plugin;
    } catch (IOException e) {
      return leftOut(source, plugin.identity(), e);
    }
  }

  private static Plugin leftOut(Source source, Identity identity, IOException cause) {
    var why = cause instanceof PluginException ? "" : "it cannot be read: ";
    return new Plugin(source, identity, null, List.of(), List.of(why + cause.getMessage()));
  }

  /**
   * Adds the words of a resolved plug-in to the catalog, or finds out why OSGi could not resolve it.
   */
  private Plugin read(Plugin plugin) {
    Bundle bundle = plugin.bundle();
    if (bundle == null) {
      return plugin;
    } else if (bundle.adapt(BundleWiring.class) == null) {
      return new Plugin(plugin.source(), plugin.identity(), null, List.of(), Needs.unmet(bundle));
    }
    var own = new ArrayList<Word>();
    var ownFaults = new ArrayList<String>();
    for (var word : Contributions.readOutside(bundle, ownFaults)) {
      var taken =
          words.stream()
              .filter(each -> each.name().equals(word.name()) && compete(each.kind(), word.kind()))
              .findFirst();
      if (taken.isPresent()) {
        ownFaults.add(
            "the %s '%s' is left out: that name is taken by %s"
                .formatted(word.kind().label(), word.name(), taken.get().plugin()));
      } else {
        own.add(word);
        words.add(word);
      }
    }
    return new Plugin(plugin.source(), plugin.identity(), bundle, own, ownFaults);
  }

  /**
   * Returns whether two kinds of word may not share a name. Measures and functions are called in the same expressions.
   */
  private static boolean compete(WordKind known, WordKind added) {
    return known == added || (known == WordKind.FUNCTION && added == WordKind.MEASURE);
  }
}
