package org.tagmata.loader;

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
 * Installs plug-in jars into the running OSGi framework, for the life of this process only. So
 * processes with different plug-ins can share one product, and a broken plug-in cannot keep the
 * product from starting.
 */
public final class OsgiFramework {
  private static final String EXTERNAL_LOCATION_PREFIX = "tagmata:";
  private static final int REFRESH_TIMEOUT_SECONDS = 30;

  /**
   * Uninstalls the external bundles when the framework stops. Equinox would otherwise persist them,
   * and its configurator would then resolve every bundle anew at the next start.
   */
  private static final SynchronousBundleListener UNINSTALL_ON_SHUTDOWN =
      event -> {
        if (event.getType() == BundleEvent.STOPPING && event.getBundle().getBundleId() == 0) {
          bundles().stream().filter(OsgiFramework::isExternal).forEach(OsgiFramework::uninstall);
        }
      };

  private OsgiFramework() {}

  /**
   * Returns whether this code runs inside OSGi. It returns false on a plain class path, as in unit
   * tests.
   */
  static boolean isRunning() {
    return FrameworkUtil.getBundle(OsgiFramework.class) != null;
  }

  /** Returns every bundle, in the order of installation. */
  public static List<Bundle> bundles() {
    return Arrays.asList(systemContext().getBundles());
  }

  /** Returns whether a bundle is a user's plug-in, as opposed to a part of the product. */
  public static boolean isExternal(Bundle bundle) {
    return bundle.getLocation().startsWith(EXTERNAL_LOCATION_PREFIX);
  }

  /** Returns the product's own bundle with the given symbolic name, if there is one. */
  public static Optional<Bundle> findProductBundle(String name) {
    return bundles().stream()
        .filter(each -> !isExternal(each) && name.equals(each.getSymbolicName()))
        .findFirst();
  }

  static FrameworkWiring wiring() {
    return systemContext().getBundle().adapt(FrameworkWiring.class);
  }

  /**
   * Uninstalls every external bundle that is not one of the given jars, or whose jar has changed
   * since it was installed.
   */
  static void uninstallAllExcept(Collection<Path> jars) {
    var wanted = jars.stream().map(OsgiFramework::location).toList();
    var stale =
        bundles().stream()
            .filter(each -> isExternal(each) && !wanted.contains(each.getLocation()))
            .toList();
    if (!stale.isEmpty()) {
      stale.forEach(OsgiFramework::uninstall);
      var done = new CompletableFuture<Boolean>();
      wiring().refreshBundles(stale, event -> done.complete(true));
      done.completeOnTimeout(false, REFRESH_TIMEOUT_SECONDS, TimeUnit.SECONDS).join();
    }
  }

  /**
   * Installs a jar by reference, without copying it, and returns its bundle. An unchanged jar that
   * is installed already keeps its bundle.
   */
  static Bundle install(Path jar) throws IOException {
    // OSGi ignores a listener that is registered already.
    systemContext().addBundleListener(UNINSTALL_ON_SHUTDOWN);
    var reference = URI.create("reference:" + jar.toFile().toURI()).toURL();
    try (var in = reference.openStream()) {
      return systemContext().installBundle(location(jar), in);
    } catch (BundleException e) {
      throw new PluginException("its manifest is invalid: " + e.getMessage(), e);
    }
  }

  /**
   * Returns a jar's bundle location. It holds the size and the time, so that a changed jar is a new
   * bundle.
   */
  private static String location(Path jar) {
    try {
      return EXTERNAL_LOCATION_PREFIX
          + jar.toUri()
          + "?"
          + Files.size(jar)
          + ","
          + Files.getLastModifiedTime(jar);
    } catch (IOException gone) {
      return EXTERNAL_LOCATION_PREFIX + jar.toUri();
    }
  }

  private static void uninstall(Bundle bundle) {
    try {
      bundle.uninstall();
    } catch (BundleException e) {
      Platform.getLog(OsgiFramework.class).warn("Cannot unload " + bundle.getSymbolicName(), e);
    }
  }

  /**
   * Returns the system bundle's context. This bundle is never started, and so has no context of its
   * own.
   */
  public static BundleContext systemContext() {
    return FrameworkUtil.getBundle(Platform.class)
        .getBundleContext()
        .getBundle(Constants.SYSTEM_BUNDLE_ID)
        .getBundleContext();
  }
}
