package org.tagmata.core.internal.plugins;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.eclipse.core.runtime.Platform;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleEvent;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.SynchronousBundleListener;
import org.osgi.framework.wiring.FrameworkWiring;

/**
 * Puts jars into the running OSGi framework, for the life of this process only. So processes with
 * different plug-ins can share an installation, and a broken plug-in cannot keep one from starting.
 */
public final class Framework {
  private static final String OUTSIDE = "tagmata:";
  private static final int REFRESH_SECONDS = 30;

  /** Equinox would store them, and its configurator would then resolve every bundle anew. */
  private static final SynchronousBundleListener CLEAN_UP =
      event -> {
        if (event.getType() == BundleEvent.STOPPING && event.getBundle().getBundleId() == 0) {
          bundles().stream().filter(Framework::isOutside).forEach(Framework::uninstall);
        }
      };

  private Framework() {}

  /** False in plain tests, which run on a class path. */
  public static boolean isRunning() {
    return FrameworkUtil.getBundle(Framework.class) != null;
  }

  /** Every bundle, in the order of installation. */
  public static List<Bundle> bundles() {
    return Arrays.asList(context().getBundles());
  }

  public static boolean isOutside(Bundle bundle) {
    return bundle.getLocation().startsWith(OUTSIDE);
  }

  /** The product's own bundle of that name. */
  public static Optional<Bundle> builtIn(String name) {
    return bundles().stream()
        .filter(each -> !isOutside(each) && name.equals(each.getSymbolicName()))
        .findFirst();
  }

  static FrameworkWiring wiring() {
    return context().getBundle().adapt(FrameworkWiring.class);
  }

  /** Unloads the outside bundles that are not these files as they are now. */
  static void keepOnly(Collection<Path> jars) {
    var wanted = jars.stream().map(Framework::location).toList();
    var stale =
        bundles().stream()
            .filter(each -> isOutside(each) && !wanted.contains(each.getLocation()))
            .toList();
    if (!stale.isEmpty()) {
      stale.forEach(Framework::uninstall);
      var done = new CompletableFuture<Boolean>();
      wiring().refreshBundles(stale, event -> done.complete(true));
      done.completeOnTimeout(false, REFRESH_SECONDS, TimeUnit.SECONDS).join();
    }
  }

  /** Installs a jar where it lies, or finds it installed. */
  static Bundle install(Path jar) throws IOException {
    // A listener that is there already is not added again.
    context().addBundleListener(CLEAN_UP);
    var reference = URI.create("reference:" + jar.toFile().toURI()).toURL();
    try (var in = reference.openStream()) {
      return context().installBundle(location(jar), in);
    } catch (BundleException e) {
      throw new PluginException("its manifest is wrong: " + e.getMessage(), e);
    }
  }

  private static String location(Path jar) {
    try {
      return OUTSIDE + jar.toUri() + "?" + Files.size(jar) + "," + Files.getLastModifiedTime(jar);
    } catch (IOException gone) {
      return OUTSIDE + jar.toUri();
    }
  }

  private static void uninstall(Bundle bundle) {
    try {
      bundle.uninstall();
    } catch (BundleException e) {
      Platform.getLog(Framework.class).warn("Cannot unload " + bundle.getSymbolicName(), e);
    }
  }

  /** The system bundle's: this bundle is never started, and so has none. */
  public static BundleContext context() {
    return FrameworkUtil.getBundle(Platform.class)
        .getBundleContext()
        .getBundle(Constants.SYSTEM_BUNDLE_ID)
        .getBundleContext();
  }
}
