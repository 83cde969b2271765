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

/** Opens Eclipse's wizard on a {@link Session}. */
public final class InstallNewSoftware extends AbstractHandler {
  /** The wizard's jobs outlive it, so its session is closed only when the next one is needed. */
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
