package org.tagmata.core.internal.catalog;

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
import org.tagmata.core.internal.plugins.Framework;
import org.tagmata.core.internal.plugins.Identity;

/**
 * Reads the words that {@code plugin.xml} files contribute to Tagmata's extension points. A faulty declaration is left out and reported as a fault, so that it cannot spoil the other words.
 */
public final class Contributions {
  private static final String PREFIX = "org.tagmata.core.";

  /**
   * The extension point for the words that Tagmata interprets itself, such as shapes and joints. It is not open to plug-ins.
   */
  private static final String VOCABULARY = PREFIX + "vocabulary";

  /**
   * Orders the product's bundles first. The first word to claim a name keeps it, so a plug-in cannot change what an existing script means.
   */
  private static final Comparator<String> BUILT_INS_FIRST =
      Comparator.comparing((String name) -> !name.startsWith("org.tagmata."))
          .thenComparing(Comparator.naturalOrder());

  private final List<Word> words = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();

  private Contributions() {}

  /**
   * Reads the words of the product's own bundles from Eclipse's extension registry.
   */
  public static Catalog readProduct() {
    var extensions = new ArrayList<IExtension>();
    for (var point : Platform.getExtensionRegistry().getExtensionPoints("org.tagmata.core")) {
      Collections.addAll(extensions, point.getExtensions());
    }
    extensions.sort(Comparator.comparing(each -> each.getContributor().getName(), BUILT_INS_FIRST));
    var read = new Contributions();
    for (var extension : extensions) {
      var name = extension.getContributor().getName();
      Framework.builtIn(name)
          .map(
              bundle -> new Contributor(name, plain(bundle.getVersion()), bundle::loadClass, false))
          .ifPresent(plugin -> read.add(extension, plugin));
    }
    return new Catalog(read.words, read.faults);
  }

  /**
   * Reads the words of an external plug-in, and verifies their classes. The bundle's {@code plugin.xml} is parsed afresh, because Eclipse's own registry would only log its errors.
   * @param faults receives the reason for each word that is left out
   */
  public static List<Word> readOutside(Bundle bundle, List<String> faults) {
    var read = new Contributions();
    var file = bundle.getEntry("plugin.xml");
    if (file != null) {
      var version = bundle.getVersion().toString();
      read.add(file, new Contributor(bundle.getSymbolicName(), version, bundle::loadClass, true));
    }
    faults.addAll(read.faults);
    return read.words;
  }

  /**
   * Reads every {@code plugin.xml} that a class loader sees and that names one of Tagmata's extension points. This is how the catalog is built where OSGi is not running.
   */
  public static Catalog readClassPath(ClassLoader loader) {
    var files = new TreeMap<String, Runnable>(BUILT_INS_FIRST);
    var read = new Contributions();
    try {
      for (var file : Collections.list(loader.getResources("plugin.xml"))) {
        if (mentionsTagmata(file)) {
          var plugin = contributor(file, loader);
          files.putIfAbsent(plugin.name(), () -> read.add(file, plugin));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    files.values().forEach(Runnable::run);
    return new Catalog(read.words, read.faults);
  }

  private void add(URL file, Contributor plugin) {
    var token = new Object();
    var registry = RegistryFactory.createRegistry(new Complaints(plugin), token, token);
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
      fault(plugin, "its plugin.xml cannot be read: " + e.getMessage());
    } finally {
      registry.stop(token);
    }
  }

  private void add(IExtension extension, Contributor plugin) {
    var point = extension.getExtensionPointUniqueIdentifier();
    for (var element : extension.getConfigurationElements()) {
      try {
        var word = Declarations.word(element, plugin);
        if (plugin.outside() || !point.equals(VOCABULARY)) {
          Point.of(word.kind()).require(point);
        }
        if (plugin.outside() && word.factory() instanceof ClassFactory factory) {
          factory.check(Point.of(word.kind()).type());
        }
        words.add(word);
      } catch (IllegalArgumentException e) {
        fault(
            plugin,
            "the %s '%s' is left out: %s"
                .formatted(element.getName(), element.getAttribute("name"), e.getMessage()));
      }
    }
  }

  private void fault(Contributor plugin, String clause) {
    faults.add(plugin.outside() ? clause : "plug-in " + plugin.name() + ": " + clause);
  }

  private static boolean mentionsTagmata(URL file) throws IOException {
    try (var in = file.openStream()) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).contains(PREFIX);
    }
  }

  /**
   * Identifies the plug-in that a {@code plugin.xml} belongs to, from the manifest beside it.
   */
  private static Contributor contributor(URL file, ClassLoader loader) throws IOException {
    var beside = file.toString().replaceFirst("plugin\\.xml$", "META-INF/MANIFEST.MF");
    try (var in = URI.create(beside).toURL().openStream()) {
      var identity = Identity.of(new Manifest(in).getMainAttributes());
      return new Contributor(identity.name(), plain(identity.version()), loader::loadClass, false);
    }
  }

  private static String plain(Version version) {
    return version.getMajor() + "." + version.getMinor() + "." + version.getMicro();
  }

  /**
   * Reports as a fault of the plug-in what the registry's XML parser would otherwise only log.
   */
  private final class Complaints extends RegistryStrategy {
    private final Contributor plugin;

    Complaints(Contributor plugin) {
      super(null, null);
      this.plugin = plugin;
    }

    @Override
    public void log(IStatus status) {
      var problems = status.getChildren();
      if (status.matches(IStatus.ERROR | IStatus.WARNING)) {
        var first = problems.length == 0 ? status : problems[0];
        fault(plugin, "its plugin.xml is wrong: " + first.getMessage());
      }
    }
  }
}
