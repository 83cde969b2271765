package org.tagmata.loader;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.jar.Manifest;
import org.eclipse.core.runtime.ContributorFactorySimple;
import org.eclipse.core.runtime.IExtension;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.RegistryFactory;
import org.eclipse.core.runtime.spi.RegistryStrategy;
import org.osgi.framework.Bundle;
import org.osgi.framework.Version;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.extension.WordDeclarationParser;
import org.tagmata.core.extension.WordExtensionPoint;

/**
 * Reads the words that {@code plugin.xml} files contribute to Tagmata's extension points. A faulty
 * declaration is left out and reported as a fault, so that it cannot spoil the other words.
 */
final class ExtensionReader {
  private static final String PREFIX = "org.tagmata.core.";

  /**
   * The extension point for the words that Tagmata interprets itself, such as shapes and joints. It
   * is not open to plug-ins.
   */
  private static final String VOCABULARY = PREFIX + "vocabulary";

  /**
   * Orders the product's bundles first. The first word to claim a name keeps it, so a plug-in
   * cannot change what an existing script means.
   */
  private static final Comparator<String> BUILT_INS_FIRST =
      Comparator.comparing((String name) -> !name.startsWith("org.tagmata."))
          .thenComparing(Comparator.naturalOrder());

  private final List<Word> words = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();

  private ExtensionReader() {}

  /** Reads the words of the product's own bundles from Eclipse's extension registry. */
  static Catalog readProduct() {
    var extensions = new ArrayList<IExtension>();
    for (var point : Platform.getExtensionRegistry().getExtensionPoints("org.tagmata.core")) {
      Collections.addAll(extensions, point.getExtensions());
    }
    extensions.sort(Comparator.comparing(each -> each.getContributor().getName(), BUILT_INS_FIRST));
    var reader = new ExtensionReader();
    for (var extension : extensions) {
      var name = extension.getContributor().getName();
      OsgiFramework.findProductBundle(name)
          .map(
              bundle ->
                  new ContributingPlugin(
                      name, withoutQualifier(bundle.getVersion()), bundle::loadClass, false))
          .ifPresent(plugin -> reader.add(extension, plugin));
    }
    return new Catalog(reader.words, reader.faults);
  }

  /**
   * Reads the words of an external plug-in, and verifies their classes. The bundle's {@code
   * plugin.xml} is parsed afresh, because Eclipse's own registry would only log its errors.
   *
   * @param faults receives the reason for each word that is left out
   */
  static List<Word> readExternal(Bundle bundle, List<String> faults) {
    var reader = new ExtensionReader();
    var file = bundle.getEntry("plugin.xml");
    if (file != null) {
      var version = bundle.getVersion().toString();
      reader.add(
          file, new ContributingPlugin(bundle.getSymbolicName(), version, bundle::loadClass, true));
    }
    faults.addAll(reader.faults);
    return reader.words;
  }

  /**
   * Reads every {@code plugin.xml} that a class loader sees and that names one of Tagmata's
   * extension points. This is how the catalog is built where OSGi is not running.
   */
  static Catalog readClassPath(ClassLoader loader) {
    var files = new TreeMap<String, Runnable>(BUILT_INS_FIRST);
    var reader = new ExtensionReader();
    try {
      for (var file : Collections.list(loader.getResources("plugin.xml"))) {
        if (mentionsTagmata(file)) {
          var plugin = contributor(file, loader);
          files.putIfAbsent(plugin.name(), () -> reader.add(file, plugin));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    files.values().forEach(Runnable::run);
    return new Catalog(reader.words, reader.faults);
  }

  private void add(URL file, ContributingPlugin plugin) {
    var token = new Object();
    var registry = RegistryFactory.createRegistry(new ParseErrorReporter(plugin), token, token);
    var id = ContributorFactorySimple.createContributor(plugin.name());
    try (var in = file.openStream()) {
      if (registry.addContribution(in, id, false, plugin.name(), null, token)) {
        for (var extension : registry.getExtensions(id)) {
          if (extension.getExtensionPointUniqueIdentifier().startsWith(PREFIX)) {
            add(extension, plugin);
          }
        }
      }
    } catch (IOException e) {
      reportFault(plugin, "its plugin.xml cannot be read: " + e.getMessage());
    } finally {
      registry.stop(token);
    }
  }

  private void add(IExtension extension, ContributingPlugin plugin) {
    var point = extension.getExtensionPointUniqueIdentifier();
    for (var element : extension.getConfigurationElements()) {
      try {
        var factory = new ReflectiveWordFactory(plugin, element.getAttribute("class"));
        var word =
            WordDeclarationParser.parseWord(element, plugin.name(), plugin.version(), factory);
        if (!word.name().matches("[\\p{L}_][\\p{L}\\p{N}_]*") && plugin.external()) {
          throw new IllegalArgumentException(
              "a name is letters and digits, and starts with a letter");
        }
        if (plugin.external() || !point.equals(VOCABULARY)) {
          WordExtensionPoint.of(word.kind()).requireId(point);
        }
        if (plugin.external()) {
          factory.check(WordExtensionPoint.of(word.kind()).type());
        }
        words.add(word);
      } catch (IllegalArgumentException e) {
        reportFault(
            plugin,
            "the %s '%s' is left out: %s"
                .formatted(element.getName(), element.getAttribute("name"), e.getMessage()));
      }
    }
  }

  private void reportFault(ContributingPlugin plugin, String reason) {
    faults.add(plugin.external() ? reason : "plug-in " + plugin.name() + ": " + reason);
  }

  private static boolean mentionsTagmata(URL file) throws IOException {
    try (var in = file.openStream()) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).contains(PREFIX);
    }
  }

  /** Identifies the plug-in that a {@code plugin.xml} belongs to, from the manifest beside it. */
  private static ContributingPlugin contributor(URL file, ClassLoader loader) throws IOException {
    var manifestUrl = file.toString().replaceFirst("plugin\\.xml$", "META-INF/MANIFEST.MF");
    try (var in = URI.create(manifestUrl).toURL().openStream()) {
      var identity = PluginIdentity.of(new Manifest(in).getMainAttributes());
      return new ContributingPlugin(
          identity.name(), withoutQualifier(identity.version()), loader::loadClass, false);
    }
  }

  private static String withoutQualifier(Version version) {
    return version.getMajor() + "." + version.getMinor() + "." + version.getMicro();
  }

  /** Reports as a fault of the plug-in what the registry's XML parser would otherwise only log. */
  private final class ParseErrorReporter extends RegistryStrategy {
    private final ContributingPlugin plugin;

    ParseErrorReporter(ContributingPlugin plugin) {
      super(null, null);
      this.plugin = plugin;
    }

    @Override
    public void log(IStatus status) {
      var problems = status.getChildren();
      if (status.matches(IStatus.ERROR | IStatus.WARNING)) {
        var first = problems.length == 0 ? status : problems[0];
        reportFault(plugin, "its plugin.xml is invalid: " + first.getMessage());
      }
    }
  }
}
