package org.tagmata.core.internal.plugins;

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

/**
 * Explains to the user why OSGi cannot resolve a plug-in's bundle.
 */
final class Needs {
  private static final String JAVA = "osgi.ee";

  private Needs() {}

  /**
   * Returns a phrase for each requirement of an unresolved bundle that is not met. The list is never empty.
   */
  static List<String> unmet(Bundle bundle) {
    var needs =
        bundle.adapt(BundleRevision.class).getDeclaredRequirements(null).stream()
            .filter(each -> !each.getDirectives().containsKey(Constants.RESOLUTION_DIRECTIVE))
            .filter(each -> !each.getDirectives().containsKey(Constants.EFFECTIVE_DIRECTIVE))
            .toList();
    var missing =
        needs.stream()
            .filter(each -> Framework.wiring().findProviders(each).isEmpty())
            .map(Needs::describe)
            .distinct()
            .toList();
    if (!missing.isEmpty()) {
      return missing;
    }
    return List.of(
        needs.stream()
            .flatMap(each -> Framework.wiring().findProviders(each).stream())
            .map(capability -> capability.getRevision().getBundle())
            .filter(each -> !each.equals(bundle) && each.adapt(BundleWiring.class) == null)
            .map(each -> "it needs " + each.getSymbolicName() + ", which cannot be loaded")
            .findFirst()
            .orElse("the libraries that it needs conflict with each other"));
  }

  private static String describe(BundleRequirement need) {
    var filter = need.getDirectives().getOrDefault(Constants.FILTER_DIRECTIVE, "");
    var name = find("\\(" + Pattern.quote(need.getNamespace()) + "=([^)]*)", filter).orElse(filter);
    if (need.getNamespace().equals(JAVA)) {
      return String.format(
          Locale.ROOT,
          "it needs Java %s, and this is Java %d; set JAVA_HOME to a newer one",
          find("version>?=([^)]*)", filter).orElse(name),
          Runtime.version().feature());
    }
    var versions =
        find("version>=([^)]*)", filter).map(low -> " " + low + " or later").orElse("")
            + find("!\\([\\w-]*version>=([^)]*)", filter).map(top -> ", before " + top).orElse("");
    if (Framework.builtIn(name).isPresent() && name.startsWith("org.tagmata.")
        || name.startsWith("org.tagmata.core.")) {
      var own = FrameworkUtil.getBundle(Needs.class).getVersion();
      return String.format(
          Locale.ROOT,
          "it was made for another version of Tagmata's API: it needs %s%s, and this is"
              + " %d.%d.%d; get a version of the plug-in that fits, or build it again",
          name,
          versions,
          own.getMajor(),
          own.getMinor(),
          own.getMicro());
    }
    var kind = need.getNamespace().equals(BundleRevision.PACKAGE_NAMESPACE) ? "the package " : "";
    return Framework.bundles().stream()
        .filter(each -> kind.isEmpty() && name.equals(each.getSymbolicName()))
        .map(each -> "it needs " + name + versions + ", but " + each.getVersion() + " is installed")
        .findFirst()
        .orElse("it needs " + kind + name + versions + ", which is not installed");
  }

  private static Optional<String> find(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(each -> each.group(1)).findFirst();
  }
}
