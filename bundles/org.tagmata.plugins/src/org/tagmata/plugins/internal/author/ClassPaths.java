package org.tagmata.plugins.internal.author;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.core.runtime.FileLocator;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.wiring.BundleWire;
import org.osgi.framework.wiring.BundleWiring;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.internal.catalog.Contributions;
import org.tagmata.core.internal.plugins.Framework;

/**
 * Derives plain class paths for a plug-in from the way that OSGi has wired it to the running product.
 */
final class ClassPaths {
  private static final List<String> FOR_TESTS =
      List.of(
          "org.tagmata.testkit",
          "junit-jupiter-engine",
          "junit-jupiter-params",
          "junit-platform-launcher");

  private ClassPaths() {}

  /**
   * Returns the jars that a bundle's manifest makes visible to it, including re-exported ones.
   */
  static List<Path> toCompile(Bundle bundle) {
    var found = new LinkedHashSet<Bundle>();
    for (var wire : wires(bundle)) {
      follow(
          wire.getProvider().getBundle(),
          next ->
              next.getRequirement().getDirectives().containsValue(Constants.VISIBILITY_REEXPORT),
          found);
    }
    found.remove(bundle);
    return files(found);
  }

  /**
   * Returns the jars of all that a bundle needs at run time, plus JUnit, the test kit and the bundles of the product's words.
   */
  static List<Path> toTest(Bundle bundle) {
    var roots = new ArrayList<>(List.of(bundle));
    Stream.concat(
            FOR_TESTS.stream(), Contributions.readProduct().words().stream().map(Word::plugin))
        .distinct()
        .forEach(name -> Framework.builtIn(name).ifPresent(roots::add));
    var found = new LinkedHashSet<Bundle>();
    roots.forEach(root -> follow(root, wire -> true, found));
    found.remove(bundle);
    return files(found);
  }

  private static void follow(Bundle bundle, Predicate<BundleWire> wanted, Set<Bundle> found) {
    if (found.add(bundle)) {
      wires(bundle).stream()
          .filter(wanted)
          .forEach(wire -> follow(wire.getProvider().getBundle(), wanted, found));
    }
  }

  private static List<BundleWire> wires(Bundle bundle) {
    var wiring = bundle.adapt(BundleWiring.class);
    return wiring == null ? List.of() : wiring.getRequiredWires(null);
  }

  private static List<Path> files(Set<Bundle> bundles) {
    return bundles.stream()
        .flatMap(bundle -> FileLocator.getBundleFileLocation(bundle).stream())
        .map(file -> file.toPath().toAbsolutePath())
        .toList();
  }
}
