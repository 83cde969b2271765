package org.tagmata.plugins.internal.install;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.eclipse.equinox.p2.metadata.IInstallableUnit;
import org.eclipse.equinox.p2.metadata.IProvidedCapability;
import org.eclipse.equinox.p2.metadata.MetadataFactory;
import org.eclipse.equinox.p2.metadata.Version;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.BundleWiring;
import org.tagmata.loader.OsgiFramework;

/**
 * Describes the running bundles to p2 as installable units. A unit lists what its bundle provides
 * and nothing that it requires, so that p2 takes it as satisfied.
 */
public final class RunningBundleUnits {
  /** Maps OSGi's namespaces to p2's, where their names differ. */
  private static final Map<String, String> NAMESPACES =
      Map.of(
          BundleRevision.PACKAGE_NAMESPACE, "java.package",
          BundleRevision.BUNDLE_NAMESPACE, "osgi.bundle");

  private RunningBundleUnits() {}

  public static List<IInstallableUnit> of(Predicate<Bundle> wanted) {
    return OsgiFramework.bundles().stream()
        .filter(bundle -> bundle.adapt(BundleWiring.class) != null && wanted.test(bundle))
        .map(RunningBundleUnits::describe)
        .toList();
  }

  private static IInstallableUnit describe(Bundle bundle) {
    var unit = new MetadataFactory.InstallableUnitDescription();
    unit.setId(bundle.getSymbolicName());
    unit.setVersion(Version.create(bundle.getVersion().toString()));
    var provided = new ArrayList<IProvidedCapability>();
    provided.add(
        MetadataFactory.createProvidedCapability(
            IInstallableUnit.NAMESPACE_IU_ID, unit.getId(), unit.getVersion()));
    for (var capability : bundle.adapt(BundleRevision.class).getDeclaredCapabilities(null)) {
      translate(capability, provided);
    }
    unit.addProvidedCapabilities(provided);
    return MetadataFactory.createInstallableUnit(unit);
  }

  private static void translate(BundleCapability capability, List<IProvidedCapability> provided) {
    var namespace = capability.getNamespace();
    var attributes = capability.getAttributes();
    var version =
        attributes.get(
            namespace.equals(BundleRevision.BUNDLE_NAMESPACE) ? "bundle-version" : "version");
    if (attributes.get(namespace) instanceof String name) {
      for (var each : version instanceof List<?> list ? list : List.of(orZero(version))) {
        provided.add(
            MetadataFactory.createProvidedCapability(
                NAMESPACES.getOrDefault(namespace, namespace),
                name,
                Version.create(each.toString())));
      }
    }
  }

  private static Object orZero(@Nullable Object version) {
    return version instanceof org.osgi.framework.Version ? version : "0.0.0";
  }
}
