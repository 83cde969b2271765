package org.tagmata.plugins.install;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.equinox.p2.core.IProvisioningAgent;
import org.eclipse.equinox.p2.core.ProvisionException;
import org.eclipse.equinox.p2.engine.IEngine;
import org.eclipse.equinox.p2.engine.IProfile;
import org.eclipse.equinox.p2.engine.IProfileRegistry;
import org.eclipse.equinox.p2.engine.IProvisioningPlan;
import org.eclipse.equinox.p2.engine.PhaseSetFactory;
import org.eclipse.equinox.p2.engine.ProvisioningContext;
import org.eclipse.equinox.p2.query.QueryUtil;
import org.eclipse.equinox.p2.repository.artifact.IArtifactRepository;
import org.tagmata.loader.ExternalPlugin;
import org.tagmata.loader.PluginException;
import org.tagmata.plugins.internal.install.FetchedJar;
import org.tagmata.plugins.internal.install.P2Agent;
import org.tagmata.plugins.internal.install.P2Site;
import org.tagmata.plugins.internal.install.RunningBundleUnits;
import org.tagmata.plugins.internal.install.TemporaryFolder;

/**
 * A p2 profile that describes the running product, against which p2's wizard can plan an
 * installation. The plan is then carried out by the {@link PluginInstaller}. p2 itself would write
 * into the product, where a rebuild would lose the plug-in, and it would not check the plug-in's
 * words.
 */
public final class P2Profile {
  /** The profile's id in p2's registry. */
  public static final String ID = "Tagmata";

  private final P2Agent agent;
  private final PluginInstaller installer;

  private P2Profile(P2Agent agent, PluginInstaller installer) {
    this.agent = agent;
    this.installer = installer;
  }

  /**
   * Starts p2 and makes the profile afresh from the running bundles. The user's list of sites is
   * kept from earlier times. The caller stops the {@link #agent} when it is done.
   */
  public static P2Profile create(PluginInstaller installer) throws IOException {
    var agent = P2Agent.open(Files.createDirectories(installer.folders().folder().resolve("p2")));
    var profiles = agent.services().getService(IProfileRegistry.class);
    var engine = agent.services().getService(IEngine.class);
    var platform =
        "osgi.os=%s,osgi.ws=%s,osgi.arch=%s"
            .formatted(Platform.getOS(), Platform.getWS(), Platform.getOSArch());
    try {
      profiles.removeProfile(ID);
      var profile = profiles.addProfile(ID, Map.of(IProfile.PROP_ENVIRONMENTS, platform));
      var plan = engine.createPlan(profile, new ProvisioningContext(agent.services()));
      RunningBundleUnits.of(bundle -> true).forEach(plan::addInstallableUnit);
      var phases =
          PhaseSetFactory.createPhaseSetIncluding(new String[] {PhaseSetFactory.PHASE_INSTALL});
      var status = engine.perform(plan, phases, null);
      if (status.matches(IStatus.ERROR)) {
        throw new ProvisionException(status);
      }
      return new P2Profile(agent, installer);
    } catch (ProvisionException e) {
      agent.close();
      throw new PluginException("p2 cannot start: " + P2Agent.reason(e.getStatus()), e);
    }
  }

  /** Returns the p2 agent that holds this profile. */
  public IProvisioningAgent agent() {
    return agent.services();
  }

  /**
   * Downloads the bundles that a plan adds, and installs all of them or none.
   *
   * @param context the sites that the plan was made from
   * @return the installed plug-ins, which are none if the plan adds no new bundle
   */
  public List<ExternalPlugin> install(
      IProvisioningPlan plan, ProvisioningContext context, IProgressMonitor monitor)
      throws IOException {
    var bundles =
        plan.getAdditions().query(QueryUtil.createIUAnyQuery(), null).stream()
            .filter(P2Site::isNewBundle)
            .sorted()
            .toList();
    var progress = SubMonitor.convert(monitor, bundles.size() + 1);
    try (var scratch = TemporaryFolder.create()) {
      var sites = artifactRepositories(context, progress.split(1));
      var jars = new ArrayList<FetchedJar>();
      for (var bundle : bundles) {
        var site = P2Site.repositoryWith(bundle, sites);
        var origin = site.getLocation().toString().replaceFirst("^jar:(.*)!/$", "$1");
        jars.add(new FetchedJar(P2Site.download(bundle, site, scratch, progress.split(1)), origin));
      }
      return jars.isEmpty() ? List.of() : installer.installJars(jars);
    }
  }

  private static List<IArtifactRepository> artifactRepositories(
      ProvisioningContext context, IProgressMonitor monitor) {
    var all = QueryUtil.createMatchQuery(IArtifactRepository.class, "true");
    return List.copyOf(
        context.getArtifactRepositories(monitor).query(all, null).toUnmodifiableSet());
  }
}
