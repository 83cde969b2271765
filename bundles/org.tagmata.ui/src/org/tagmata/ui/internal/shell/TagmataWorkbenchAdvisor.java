package org.tagmata.ui.internal.shell;

import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.application.IWorkbenchConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchAdvisor;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.eclipse.ui.ide.IDE;

/** Configures the workbench, refreshes the workspace after start-up, and saves it at shutdown. */
final class TagmataWorkbenchAdvisor extends WorkbenchAdvisor {
  private final SplashScreen splash;

  TagmataWorkbenchAdvisor(SplashScreen splash) {
    this.splash = splash;
  }

  @Override
  public void initialize(IWorkbenchConfigurer configurer) {
    configurer.setSaveAndRestore(true);
    IDE.registerAdapters();
    WorkspaceSearchEngine.install();
    PlatformImages.declare(configurer);
    GtkThemeRepairs.followSystemColours(configurer.getWorkbench().getDisplay());
    GtkExposeRepair.install(configurer.getWorkbench().getDisplay());
  }

  @Override
  public String getInitialWindowPerspectiveId() {
    return TagmataPerspective.ID;
  }

  @Override
  public IAdaptable getDefaultPageInput() {
    return ResourcesPlugin.getWorkspace().getRoot();
  }

  @Override
  public WorkbenchWindowAdvisor createWorkbenchWindowAdvisor(IWorkbenchWindowConfigurer window) {
    return new MainWindowAdvisor(window);
  }

  @Override
  public void postStartup() {
    splash.close();
    var root = ResourcesPlugin.getWorkspace().getRoot();
    ICoreRunnable refresh = monitor -> root.refreshLocal(IResource.DEPTH_INFINITE, monitor);
    Job.createSystem("Looking for changed files", refresh).schedule();
    OpenFileRequests.startServing(getWorkbenchConfigurer().getWorkbench().getWorkbenchWindows()[0]);
  }

  @Override
  public void postShutdown() {
    try {
      ResourcesPlugin.getWorkspace().save(true, null);
    } catch (CoreException e) {
      ILog.of(TagmataWorkbenchAdvisor.class).log(e.getStatus());
    }
  }
}
