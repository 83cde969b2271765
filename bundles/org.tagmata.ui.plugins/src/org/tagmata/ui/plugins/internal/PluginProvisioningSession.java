package org.tagmata.ui.plugins.internal;

import java.io.IOException;
import java.util.Objects;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.equinox.p2.engine.IPhaseSet;
import org.eclipse.equinox.p2.engine.IProvisioningPlan;
import org.eclipse.equinox.p2.engine.ProvisioningContext;
import org.eclipse.equinox.p2.metadata.IInstallableUnit;
import org.eclipse.equinox.p2.operations.ProvisioningSession;
import org.eclipse.equinox.p2.query.QueryUtil;
import org.tagmata.plugins.install.P2Profile;

/**
 * The session behind p2's install wizard. When the wizard has made a plan, this asks the user to
 * confirm it, and has the {@link P2Profile} install the plug-ins in p2's place.
 */
final class PluginProvisioningSession extends ProvisioningSession {
  private final P2Profile profile;

  PluginProvisioningSession(P2Profile profile) {
    super(profile.agent());
    this.profile = profile;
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
    try {
      var progress = SubMonitor.convert(monitor, "Installing " + names, 1);
      PluginDialogs.showInstalled(profile.install(plan, context, progress.split(1)));
      return Status.OK_STATUS;
    } catch (IOException e) {
      PluginDialogs.showError("Install New Software", String.valueOf(e.getMessage()));
      return Status.CANCEL_STATUS;
    }
  }
}
