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
import org.tagmata.plugins.internal.install.Installer;

/**
 * Handles Help &gt; Install New Software, by opening p2's install wizard on a {@link PluginProvisioningSession}.
 */
public final class InstallNewSoftware extends AbstractHandler {
  /**
   * The latest session. The wizard's jobs outlive the wizard, so a session is closed only when the next one is needed.
   */
  private @Nullable Session session;

  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    var last = session;
    if (last != null && last.hasScheduledOperationsFor(Session.PROFILE)) {
      Notices.problem("Install New Software", "The last installation has not finished yet.");
      return null;
    }
    dispose();
    BusyIndicator.showWhile(PlatformUI.getWorkbench().getDisplay(), this::open);
    var opened = session;
    if (opened != null) {
      new Wizards(opened).openInstallWizard(null, null, null);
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

  private void open() {
    try {
      session = Session.open(Installer.ofUser());
    } catch (IOException e) {
      Notices.problem("Install New Software", String.valueOf(e.getMessage()));
    }
  }

  /**
   * Keeps p2 from asking for a restart, since an installed plug-in works at once.
   */
  private static final class Wizards extends ProvisioningUI {
    Wizards(Session session) {
      super(session, Session.PROFILE, new Policy());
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
