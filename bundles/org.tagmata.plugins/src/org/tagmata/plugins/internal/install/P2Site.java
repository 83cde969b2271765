package org.tagmata.plugins.internal.install;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.equinox.p2.core.ProvisionException;
import org.eclipse.equinox.p2.metadata.IArtifactKey;
import org.eclipse.equinox.p2.metadata.IInstallableUnit;
import org.eclipse.equinox.p2.metadata.IRequirement;
import org.eclipse.equinox.p2.query.QueryUtil;
import org.eclipse.equinox.p2.repository.artifact.IArtifactRepository;
import org.tagmata.loader.OsgiFramework;
import org.tagmata.loader.PluginException;

/** Downloads bundles from a p2 update site. */
public record P2Site(P2Agent agent, URI address) {
  private static final String BUNDLE_CLASSIFIER = "osgi.bundle";

  /**
   * Downloads the newest version of each of the site's plug-ins for Tagmata, with the libraries
   * that they need.
   */
  List<Path> download(TemporaryFolder scratch) throws IOException {
    var monitor = new NullProgressMonitor();
    try {
      var offered =
          agent
              .metadata()
              .loadRepository(address, monitor)
              .query(QueryUtil.createIUAnyQuery(), monitor)
              .stream()
              .filter(P2Site::isNewBundle)
              .sorted(Comparator.<IInstallableUnit>naturalOrder().reversed())
              .toList();
      var sites = List.of(agent.artifacts().loadRepository(address, monitor));
      var jars = new ArrayList<Path>();
      for (var bundle : selectBundles(offered)) {
        jars.add(download(bundle, repositoryWith(bundle, sites), scratch, monitor));
      }
      return jars;
    } catch (ProvisionException e) {
      throw new PluginException(
          e.getStatus().getCode() == ProvisionException.REPOSITORY_NOT_FOUND
              ? "there is no plug-in and no p2 site at " + address
              : "the site cannot be read: " + P2Agent.reason(e.getStatus()),
          e);
    }
  }

  /** Returns whether an installable unit is a bundle that the product does not have. */
  public static boolean isNewBundle(IInstallableUnit unit) {
    return jarOf(unit).isPresent() && OsgiFramework.findProductBundle(unit.getId()).isEmpty();
  }

  /** Returns the first of the repositories that has a bundle's jar. */
  public static IArtifactRepository repositoryWith(
      IInstallableUnit bundle, List<IArtifactRepository> sites) throws PluginException {
    return sites.stream()
        .filter(site -> jarOf(bundle).filter(site::contains).isPresent())
        .findFirst()
        .orElseThrow(() -> new PluginException("the site lacks the jar of " + bundle));
  }

  /**
   * Downloads a bundle's jar into the temporary folder. p2 verifies its checksum, and reports a
   * wrong one in the status.
   */
  public static Path download(
      IInstallableUnit bundle,
      IArtifactRepository site,
      TemporaryFolder scratch,
      IProgressMonitor monitor)
      throws IOException {
    var leastProcessed =
        Stream.of(site.getArtifactDescriptors(jarOf(bundle).orElseThrow()))
            .min(Comparator.comparingInt(each -> each.getProcessingSteps().length))
            .orElseThrow();
    var jar = scratch.newJar();
    try (var out = Files.newOutputStream(jar)) {
      var status = site.getArtifact(leastProcessed, out, monitor);
      if (status.matches(IStatus.ERROR | IStatus.CANCEL)) {
        throw new PluginException(
            "cannot download " + bundle.getId() + ": " + P2Agent.reason(status));
      }
    }
    return jar;
  }

  /**
   * Selects the bundles that use Tagmata's API and, transitively, the ones that they require and
   * the product lacks.
   *
   * @param offered the site's bundles, sorted with the newest first
   */
  private static List<IInstallableUnit> selectBundles(List<IInstallableUnit> offered) {
    var chosen = new ArrayList<IInstallableUnit>();
    offered.stream().filter(P2Site::usesTagmata).forEach(unit -> addIfAbsent(unit, chosen));
    var present = RunningBundleUnits.of(bundle -> !OsgiFramework.isExternal(bundle));
    for (int i = 0; i < chosen.size(); i++) {
      for (IRequirement requirement : chosen.get(i).getRequirements()) {
        if (requirement.getMin() > 0 && present.stream().noneMatch(requirement::isMatch)) {
          offered.stream()
              .filter(requirement::isMatch)
              .findFirst()
              .ifPresent(unit -> addIfAbsent(unit, chosen));
        }
      }
    }
    return chosen;
  }

  private static void addIfAbsent(IInstallableUnit unit, List<IInstallableUnit> chosen) {
    if (chosen.stream().noneMatch(each -> each.getId().equals(unit.getId()))) {
      chosen.add(unit);
    }
  }

  private static boolean usesTagmata(IInstallableUnit unit) {
    return unit.getRequirements().stream()
        .flatMap(requirement -> List.of(requirement.getMatches().getParameters()).stream())
        .anyMatch(name -> String.valueOf(name).startsWith("org.tagmata.core"));
  }

  private static Optional<IArtifactKey> jarOf(IInstallableUnit unit) {
    return unit.getArtifacts().stream()
        .filter(key -> key.getClassifier().equals(BUNDLE_CLASSIFIER))
        .findFirst();
  }
}
