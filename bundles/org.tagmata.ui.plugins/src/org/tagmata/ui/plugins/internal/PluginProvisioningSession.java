package org.tagmata.ui.plugins.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.equinox.p2.core.ProvisionException;
import org.eclipse.equinox.p2.engine.IEngine;
import org.eclipse.equinox.p2.engine.IPhaseSet;
import org.eclipse.equinox.p2.engine.IProfile;
import org.eclipse.equinox.p2.engine.IProfileRegistry;
import org.eclipse.equinox.p2.engine.IProvisioningPlan;
import org.eclipse.equinox.p2.engine.PhaseSetFactory;
import org.eclipse.equinox.p2.engine.ProvisioningContext;
import org.eclipse.equinox.p2.metadata.IInstallableUnit;
import org.eclipse.equinox.p2.operations.ProvisioningSession;
import org.eclipse.equinox.p2.query.QueryUtil;
import org.eclipse.equinox.p2.repository.artifact.IArtifactRepository;
import org.tagmata.loader.PluginException;
import org.tagmata.plugins.install.FetchedJar;
import org.tagmata.plugins.install.PluginInstaller;
import org.tagmata.plugins.install.TemporaryFolder;
import org.tagmata.plugins.internal.install.P2Agent;
import org.tagmata.plugins.internal.install.P2Site;
import org.tagmata.plugins.internal.install.RunningBundleUnits;

/**
 * A p2 session that lets p2 plan an installation, but carries out the plan with the {@link
 * PluginInstaller}. p2 itself would write into the product, where a rebuild would lose the plug-in,
 * and it would not check the plug-in's words.
 */
final class PluginProvisioningSession extends ProvisioningSession {
  static final String PROFILE = "Tagmata";

  private final PluginInstaller installer;

  private PluginProvisioningSession(P2Agent agent, PluginInstaller installer) {
    super(agent.services());
    this.installer = installer;
  }

  /**
   * Opens a session. Its p2 profile is made afresh from the running bundles, while the user's list
   * of sites is kept from earlier sessions.
   */
  static PluginProvisioningSession open(PluginInstaller installer) throws IOException {
    var agent = P2Agent.open(Files.createDirectories(installer.folders().folder().resolve("p2")));
    var profiles = agent.services().getService(IProfileRegistry.class);
    var engine = agent.services().getService(IEngine.class);
    var platform =
        "osgi.os=%s,osgi.ws=%s,osgi.arch=%s"
            .formatted(Platform.getOS(), Platform.getWS(), Platform.getOSArch());
    try {
      profiles.removeProfile(PROFILE);
      var profile = profiles.addProfile(PROFILE, Map.of(IProfile.PROP_ENVIRONMENTS, platform));
      var plan = engine.createPlan(profile, new ProvisioningContext(agent.services()));
      RunningBundleUnits.of(bundle -> true).forEach(plan::addInstallableUnit);
      var phases =
          PhaseSetFactory.createPhaseSetIncluding(new String[] {PhaseSetFactory.PHASE_INSTALL});
      var status = engine.perform(plan, phases, null);
      if (status.matches(IStatus.ERROR)) {
        throw new ProvisionException(status);
      }
      return new PluginProvisioningSession(agent, installer);
    } catch (ProvisionException e) {
      agent.close();
      throw new PluginException("p2 cannot start: " + P2Agent.reason(e.getStatus()), e);
    }
  }

  @Override
  public IStatus performProvisioningPlan(
      IProvisioningPlan plan,
      IPhaseSet phases,
      ProvisioningContext context,
      IProgressMonitor monitor) {
    var units = plan.getAdditions().query(QueryUtil.createIUAnyQuery(), null).toUnmodifiableSet();
    var names =
        units.stream()
            .filter(QueryUtil::isGroup)
            .map(
                unit ->
                    Objects.requireNonNullElse(
                        unit.getProperty(IInstallableUnit.PROP_NAME, null), unit.getId()))
            .sorted()
            .collect(Collectors.joining(", "));
    if (!PluginDialogs.confirmInstall(names)) {
      return Status.CANCEL_STATUS;
    }
    var progress = SubMonitor.convert(monitor, "Installing " + names, units.size() + 1);
    try (var scratch = TemporaryFolder.create()) {
      var sites = artifactRepositories(context, progress.split(1));
      var jars = new ArrayList<FetchedJar>();
      for (var unit : units.stream().filter(P2Site::isNewBundle).sorted().toList()) {
        var site = P2Site.repositoryWith(unit, sites);
        var origin = site.getLocation().toString().replaceFirst("^jar:(.*)!/$", "$1");
        jars.add(new FetchedJar(P2Site.download(unit, site, scratch, progress.split(1)), origin));
      }
      PluginDialogs.showInstalled(jars.isEmpty() ? List.of() : installer.install(jars));
      return Status.OK_STATUS;
    } catch (IOException e) {
      PluginDialogs.showError("Install New Software", String.valueOf(e.getMessage()));
      return Status.CANCEL_STATUS;
    }
  }

  private static List<IArtifactRepository> artifactRepositories(
      ProvisioningContext context, IProgressMonitor monitor) {
    var all = QueryUtil.createMatchQuery(IArtifactRepository.class, "true");
    return List.copyOf(
        context.getArtifactRepositories(monitor).query(all, null).toUnmodifiableSet());
  }
}
