package org.tagmata.loader;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.BundleWiring;

/** Explains to the user why OSGi cannot resolve a plug-in's bundle. */
final class UnmetRequirements {
  private static final String JAVA_NAMESPACE = "osgi.ee";

  private UnmetRequirements() {}

  /**
   * Returns a phrase for each requirement of an unresolved bundle that is not met. The list is
   * never empty.
   */
  static List<String> explain(Bundle bundle) {
    var requirements =
        bundle.adapt(BundleRevision.class).getDeclaredRequirements(null).stream()
            .filter(each -> !each.getDirectives().containsKey(Constants.RESOLUTION_DIRECTIVE))
            .filter(each -> !each.getDirectives().containsKey(Constants.EFFECTIVE_DIRECTIVE))
            .toList();
    var missing =
        requirements.stream()
            .filter(each -> OsgiFramework.wiring().findProviders(each).isEmpty())
            .map(UnmetRequirements::describe)
            .distinct()
            .toList();
    if (!missing.isEmpty()) {
      return missing;
    }
    return List.of(
        requirements.stream()
            .flatMap(each -> OsgiFramework.wiring().findProviders(each).stream())
            .map(capability -> capability.getRevision().getBundle())
            .filter(each -> !each.equals(bundle) && each.adapt(BundleWiring.class) == null)
            .map(each -> "it needs " + each.getSymbolicName() + ", which cannot be loaded")
            .findFirst()
            .orElse("the libraries that it needs conflict with each other"));
  }

  private static String describe(BundleRequirement requirement) {
    var filter = requirement.getDirectives().getOrDefault(Constants.FILTER_DIRECTIVE, "");
    var name =
        firstGroup("\\(" + Pattern.quote(requirement.getNamespace()) + "=([^)]*)", filter)
            .orElse(filter);
    if (requirement.getNamespace().equals(JAVA_NAMESPACE)) {
      return String.format(
          Locale.ROOT,
          "it needs Java %s, and this is Java %d; set JAVA_HOME to a newer one",
          firstGroup("version>?=([^)]*)", filter).orElse(name),
          Runtime.version().feature());
    }
    var versions =
        firstGroup("version>=([^)]*)", filter).map(low -> " " + low + " or later").orElse("")
            + firstGroup("!\\([\\w-]*version>=([^)]*)", filter)
                .map(high -> ", before " + high)
                .orElse("");
    if (OsgiFramework.findProductBundle(name).isPresent() && name.startsWith("org.tagmata.")
        || name.startsWith("org.tagmata.core.")) {
      var apiVersion = FrameworkUtil.getBundle(UnmetRequirements.class).getVersion();
      return String.format(
          Locale.ROOT,
          "it was made for another version of Tagmata's API: it needs %s%s, and this is"
              + " %d.%d.%d; get a version of the plug-in that fits, or build it again",
          name,
          versions,
          apiVersion.getMajor(),
          apiVersion.getMinor(),
          apiVersion.getMicro());
    }
    var kind =
        requirement.getNamespace().equals(BundleRevision.PACKAGE_NAMESPACE) ? "the package " : "";
    return OsgiFramework.bundles().stream()
        .filter(each -> kind.isEmpty() && name.equals(each.getSymbolicName()))
        .map(each -> "it needs " + name + versions + ", but " + each.getVersion() + " is installed")
        .findFirst()
        .orElse("it needs " + kind + name + versions + ", which is not installed");
  }

  private static Optional<String> firstGroup(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(each -> each.group(1)).findFirst();
  }
}
