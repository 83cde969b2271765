package org.tagmata.core.internal.catalog;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.function.Function;
import java.util.jar.Manifest;
import org.eclipse.core.runtime.ContributorFactorySimple;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExtensionRegistry;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.RegistryFactory;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.Version;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.Word;

/** Gathers the catalog from the extension points. */
public final class Contributions {
  private static final List<String> POINTS =
      List.of("vocabulary", "engines", "terrains", "measures", "neurons", "searches");

  private Contributions() {}

  /** Reads Eclipse's registry or, outside Eclipse, one made from the class path. */
  public static Catalog read() {
    if (FrameworkUtil.getBundle(Contributions.class) == null) {
      return readClassPath(Contributions.class.getClassLoader());
    }
    return read(
        Platform.getExtensionRegistry(),
        name -> {
          var bundle = Platform.getBundle(name);
          return new Contributor(name, plain(bundle.getVersion()), bundle::loadClass);
        });
  }

  private static Catalog read(IExtensionRegistry registry, Function<String, Contributor> plugins) {
    var elements = new ArrayList<IConfigurationElement>();
    for (var point : POINTS) {
      Collections.addAll(elements, registry.getConfigurationElementsFor("org.tagmata.core", point));
    }
    // Built-ins first, so that a plug-in cannot change what an existing script means.
    elements.sort(
        Comparator.comparing(
            element -> element.getContributor().getName(),
            Comparator.comparing((String name) -> !name.startsWith("org.tagmata."))
                .thenComparing(Comparator.naturalOrder())));
    var words = new ArrayList<Word>();
    var faults = new ArrayList<String>();
    for (var element : elements) {
      var plugin = plugins.apply(element.getContributor().getName());
      try {
        words.add(Declarations.word(element, plugin));
      } catch (IllegalArgumentException e) {
        faults.add(
            "plug-in %s: the %s '%s' is left out: %s"
                .formatted(
                    plugin.name(),
                    element.getName(),
                    element.getAttribute("name"),
                    e.getMessage()));
      }
    }
    return new Catalog(words, faults);
  }

  /** Reads each {@code plugin.xml} that a class loader sees and that names our extension points. */
  public static Catalog readClassPath(ClassLoader loader) {
    var token = new Object();
    var registry = RegistryFactory.createRegistry(null, token, token);
    var plugins = new HashMap<String, Contributor>();
    try {
      for (var file : Collections.list(loader.getResources("plugin.xml"))) {
        if (!mentionsTagmata(file)) {
          continue;
        }
        var plugin = contributor(file, loader);
        if (plugins.putIfAbsent(plugin.name(), plugin) == null) {
          try (var in = file.openStream()) {
            var id = ContributorFactorySimple.createContributor(plugin.name());
            registry.addContribution(in, id, false, plugin.name(), null, token);
          }
        }
      }
      return read(registry, plugins::get);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      registry.stop(token);
    }
  }

  private static boolean mentionsTagmata(URL file) throws IOException {
    try (var in = file.openStream()) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).contains("org.tagmata.core.");
    }
  }

  private static Contributor contributor(URL file, ClassLoader loader) throws IOException {
    var beside = file.toString().replaceFirst("plugin\\.xml$", "META-INF/MANIFEST.MF");
    try (var in = URI.create(beside).toURL().openStream()) {
      var headers = new Manifest(in).getMainAttributes();
      return new Contributor(
          headers.getValue("Bundle-SymbolicName").replaceFirst(";.*", ""),
          plain(Version.parseVersion(headers.getValue("Bundle-Version"))),
          loader::loadClass);
    }
  }

  private static String plain(Version version) {
    return version.getMajor() + "." + version.getMinor() + "." + version.getMicro();
  }
}
