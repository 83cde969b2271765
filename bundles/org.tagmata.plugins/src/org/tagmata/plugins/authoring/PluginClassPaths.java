package org.tagmata.plugins.authoring;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.eclipse.core.runtime.FileLocator;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.wiring.BundleWire;
import org.osgi.framework.wiring.BundleWiring;
import org.tagmata.loader.OsgiFramework;
import org.tagmata.loader.PluginInstallation;

/**
 * Derives plain class paths for a plug-in from the way that OSGi has wired it to the running
 * product.
 */
final class PluginClassPaths {
  private static final List<String> TEST_BUNDLES =
      List.of(
          "org.tagmata.testkit",
          "junit-jupiter-engine",
          "junit-jupiter-params",
          "junit-platform-launcher");

  private PluginClassPaths() {}

  /** Returns the jars that a bundle's manifest makes visible to it, including re-exported ones. */
  static List<Path> forCompiling(Bundle bundle) {
    var found = new LinkedHashSet<Bundle>();
    for (var wire : wires(bundle)) {
      collectTransitively(
          wire.getProvider().getBundle(),
          next ->
              next.getRequirement().getDirectives().containsValue(Constants.VISIBILITY_REEXPORT),
          found);
    }
    found.remove(bundle);
    return files(found);
  }

  /**
   * Returns the jars of all that a bundle needs at run time, plus JUnit, the test kit and the
   * bundles of the product's words.
   */
  static List<Path> forTesting(Bundle bundle) {
    var roots = new ArrayList<>(List.of(bundle));
    TEST_BUNDLES.forEach(name -> OsgiFramework.findProductBundle(name).ifPresent(roots::add));
    roots.addAll(PluginInstallation.bundlesOfBuiltInWords());
    var found = new LinkedHashSet<Bundle>();
    roots.forEach(root -> collectTransitively(root, wire -> true, found));
    found.remove(bundle);
    return files(found);
  }

  private static void collectTransitively(
      Bundle bundle, Predicate<BundleWire> wanted, Set<Bundle> found) {
    if (found.add(bundle)) {
      wires(bundle).stream()
          .filter(wanted)
          .forEach(wire -> collectTransitively(wire.getProvider().getBundle(), wanted, found));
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
