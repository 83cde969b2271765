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
import org.tagmata.core.internal.plugins.Framework;
import org.tagmata.core.internal.plugins.Installation;

/**
 * Identifies the code that determines a trial's result. A worker may serve a run only if their identities agree, so that results do not depend on where they were computed.
 * @param product Tagmata's version with a checksum of its classes, since two builds of one version may differ
 * @param plugins the version of each plug-in, by name
 */
public record Edition(String product, Map<String, String> plugins) {
  private static final List<String> ALWAYS =
      List.of("org.tagmata.model", "org.tagmata.core", "org.tagmata.cluster");

  /**
   * Returns the identity of this process, including every plug-in that contributes a word to the catalog.
   */
  public static Edition installed() throws IOException {
    var installation = Installation.current();
    var plugins = new TreeMap<String, String>();
    installation.catalog().words().forEach(word -> plugins.put(word.plugin(), word.version()));
    var parts = new TreeSet<>(plugins.keySet());
    installation.plugins().forEach(outside -> parts.remove(outside.name()));
    parts.addAll(ALWAYS);
    var core = FrameworkUtil.getBundle(Installation.class);
    if (core == null) {
      return new Edition("outside OSGi", plugins);
    }
    var sum = new CRC32();
    var bundles = new ArrayList<>(Framework.bundles());
    bundles.sort(Comparator.comparing(bundle -> String.valueOf(bundle.getSymbolicName())));
    for (var bundle : bundles) {
      if (parts.contains(String.valueOf(bundle.getSymbolicName()))) {
        add(bundle, "*.class", sum);
        add(bundle, "plugin.xml", sum);
      }
    }
    var version = core.getVersion();
    var number = version.getMajor() + "." + version.getMinor() + "." + version.getMicro();
    var build = HexFormat.of().toHexDigits((int) sum.getValue());
    return new Edition(number + " (build " + build + ")", plugins);
  }

  /**
   * Returns why a worker cannot serve a run that needs this identity, or nothing if it can. The worker may have additional plug-ins.
   */
  public Optional<String> objection(Edition worker) {
    if (!product.equals(worker.product)) {
      return Optional.of("it has Tagmata " + worker.product + ", and this is " + product);
    }
    var faults = new ArrayList<String>();
    new TreeMap<>(plugins)
        .forEach(
            (name, version) -> {
              var has = worker.plugins.get(name);
              if (has == null) {
                faults.add("it lacks the plug-in " + name + " " + version);
              } else if (!has.equals(version)) {
                faults.add("it has the plug-in %s %s, not %s".formatted(name, has, version));
              }
            });
    return faults.isEmpty() ? Optional.empty() : Optional.of(String.join("; ", faults));
  }

  private static void add(Bundle bundle, String pattern, CRC32 sum) throws IOException {
    var found = bundle.findEntries("/", pattern, true);
    var entries = found == null ? new ArrayList<URL>() : Collections.list(found);
    entries.sort(Comparator.comparing(URL::getPath));
    for (var entry : entries) {
      try (var in = entry.openStream()) {
        sum.update(in.readAllBytes());
      }
    }
  }
}
