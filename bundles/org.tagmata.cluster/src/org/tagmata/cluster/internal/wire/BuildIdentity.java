package org.tagmata.cluster.internal.wire;

import java.io.IOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.zip.CRC32;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import org.tagmata.loader.OsgiFramework;
import org.tagmata.loader.PluginInstallation;

/**
 * Identifies the code that determines a trial's result. A worker may serve a run only if their
 * identities agree, so that results do not depend on where they were computed.
 *
 * @param product Tagmata's version with a checksum of its classes, since two builds of one version
 *     may differ
 * @param plugins the version of each plug-in, by name
 */
public record BuildIdentity(String product, Map<String, String> plugins) {
  private static final List<String> ALWAYS_CHECKED =
      List.of("org.tagmata.model", "org.tagmata.core", "org.tagmata.cluster");

  /**
   * Returns the identity of this process, including every plug-in that contributes a word to the
   * catalog.
   */
  public static BuildIdentity installed() throws IOException {
    var installation = PluginInstallation.current();
    var plugins = new TreeMap<String, String>();
    installation.catalog().words().forEach(word -> plugins.put(word.plugin(), word.version()));
    var checkedBundles = new TreeSet<>(plugins.keySet());
    installation.plugins().forEach(plugin -> checkedBundles.remove(plugin.name()));
    checkedBundles.addAll(ALWAYS_CHECKED);
    var core = FrameworkUtil.getBundle(PluginInstallation.class);
    if (core == null) {
      return new BuildIdentity("outside OSGi", plugins);
    }
    var checksum = new CRC32();
    var bundles = new ArrayList<>(OsgiFramework.bundles());
    bundles.sort(Comparator.comparing(bundle -> String.valueOf(bundle.getSymbolicName())));
    for (var bundle : bundles) {
      if (checkedBundles.contains(String.valueOf(bundle.getSymbolicName()))) {
        addToChecksum(bundle, "*.class", checksum);
        addToChecksum(bundle, "plugin.xml", checksum);
      }
    }
    var version = core.getVersion();
    var number = version.getMajor() + "." + version.getMinor() + "." + version.getMicro();
    var build = HexFormat.of().toHexDigits((int) checksum.getValue());
    return new BuildIdentity(number + " (build " + build + ")", plugins);
  }

  /**
   * Returns why a worker cannot serve a run that needs this identity, or nothing if it can. The
   * worker may have additional plug-ins.
   */
  public Optional<String> mismatchWith(BuildIdentity worker) {
    if (!product.equals(worker.product)) {
      return Optional.of("it has Tagmata " + worker.product + ", and this is " + product);
    }
    var mismatches = new ArrayList<String>();
    new TreeMap<>(plugins)
        .forEach(
            (name, version) -> {
              var workerVersion = worker.plugins.get(name);
              if (workerVersion == null) {
                mismatches.add("it lacks the plug-in " + name + " " + version);
              } else if (!workerVersion.equals(version)) {
                mismatches.add(
                    "it has the plug-in %s %s, not %s".formatted(name, workerVersion, version));
              }
            });
    return mismatches.isEmpty() ? Optional.empty() : Optional.of(String.join("; ", mismatches));
  }

  private static void addToChecksum(Bundle bundle, String pattern, CRC32 checksum)
      throws IOException {
    var found = bundle.findEntries("/", pattern, true);
    var entries = found == null ? new ArrayList<URL>() : Collections.list(found);
    entries.sort(Comparator.comparing(URL::getPath));
    for (var entry : entries) {
      try (var in = entry.openStream()) {
        checksum.update(in.readAllBytes());
      }
    }
  }
}
