package org.tagmata.ui.plugins.internal;

import java.io.IOException;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.equinox.p2.operations.ProfileModificationJob;
import org.eclipse.equinox.p2.operations.ProvisioningJob;
import org.eclipse.equinox.p2.ui.Policy;
import org.eclipse.equinox.p2.ui.ProvisioningUI;
import org.eclipse.swt.custom.BusyIndicator;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;
import org.tagmata.plugins.install.P2Profile;
import org.tagmata.plugins.install.PluginInstaller;

/**
 * Handles Help &gt; Install New Software, by opening p2's install wizard on a {@link
 * PluginProvisioningSession}.
 */
public final class InstallNewSoftwareHandler extends AbstractHandler {
  /**
   * The latest session. The wizard's jobs outlive the wizard, so a session is closed only when the
   * next one is needed.
   */
  private @Nullable PluginProvisioningSession session;

  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    var last = session;
    if (last != null && last.hasScheduledOperationsFor(P2Profile.ID)) {
      PluginDialogs.showError(
          "Install New Software", "The last installation has not finished yet.");
      return null;
    }
    dispose();
    BusyIndicator.showWhile(PlatformUI.getWorkbench().getDisplay(), this::openSession);
    var opened = session;
    if (opened != null) {
      new NoRestartProvisioningUi(opened).openInstallWizard(null, null, null);
    }
    return null;
  }

  @Override
  public void dispose() {
    if (session != null) {
      session.getProvisioningAgent().stop();
      session = null;
    }
  }

  private void openSession() {
    try {
      session = new PluginProvisioningSession(P2Profile.create(PluginInstaller.ofUser()));
    } catch (IOException e) {
      PluginDialogs.showError("Install New Software", String.valueOf(e.getMessage()));
    }
  }

  /** Keeps p2 from asking for a restart, since an installed plug-in works at once. */
  private static final class NoRestartProvisioningUi extends ProvisioningUI {
    NoRestartProvisioningUi(PluginProvisioningSession session) {
      super(session, P2Profile.ID, new Policy());
    }

    @Override
    public void schedule(ProvisioningJob job, int errorStyle) {
      if (job instanceof ProfileModificationJob change) {
        change.setRestartPolicy(ProvisioningJob.RESTART_NONE);
      }
      super.schedule(job, errorStyle);
    }
  }
}
