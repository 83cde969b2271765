package org.tagmata.ui.race.internal.game;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.PartInitException;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.FrameworkUtil;
import org.tagmata.race.records.AttemptStore;
import org.tagmata.race.records.ImitationExperiment;
import org.tagmata.race.rules.RaceAttempt;
import org.tagmata.ui.jobs.UiJobs;
import org.tagmata.ui.race.internal.display.RaceDisplay;
import org.tagmata.ui.race.internal.results.ResultsPage;
import org.tagmata.ui.runs.launch.EvolutionLaunches;
import org.tagmata.ui.runs.launch.LaunchSetting;
import org.tagmata.ui.widgets.FilelessEditor;
import org.tagmata.ui.widgets.FilelessEditorInput;
import org.tagmata.ui.workspace.WorkspaceProjects;

/** The editor that holds the Race page and the Results page. It is maximised while it is open. */
public final class RaceEditor extends FilelessEditor {
  private static final String ID = "org.tagmata.ui.race.game";
  private static final String PROJECT = "Races";

  private @Nullable CTabFolder tabs;
  private @Nullable RacePage racePage;
  private @Nullable AttemptStore store;
  private @Nullable IWorkbenchPartReference reference;

  /** Opens the editor, or brings it to the front. */
  public static RaceEditor open(IWorkbenchPage page) throws PartInitException {
    if (!(page.openEditor(new Input(), ID) instanceof RaceEditor editor)) {
      throw new PartInitException("The race cannot be opened; the workspace's log says why.");
    }
    page.setPartState(page.getReference(editor), IWorkbenchPage.STATE_MAXIMIZED);
    return editor;
  }

  /**
   * Returns the folder of the Races project, which holds newly evolved creatures and imitation
   * experiments.
   */
  static Path project() throws CoreException {
    return WorkspaceProjects.openOrCreate(PROJECT).getLocation().toPath();
  }

  /** Shows the Race page with a creature at the start line. */
  public void choose(RaceCreature creature) {
    showRacePage().choose(creature);
  }

  public RaceDisplay raceDisplay() {
    return Objects.requireNonNull(racePage).raceDisplay();
  }

  public AttemptStore store() {
    return Objects.requireNonNull(store);
  }

  @Override
  public void createPartControl(Composite parent) {
    var attemptStore =
        new AttemptStore(
            Platform.getStateLocation(FrameworkUtil.getBundle(getClass()))
                .toPath()
                .resolve("attempts"));
    var folder = new CTabFolder(parent, SWT.BOTTOM | SWT.FLAT);
    var results = new ResultsPage(folder, attemptStore, new ResultsActions());
    var page = new RacePage(folder, attemptStore, results::select);
    addTab(folder, "Race", page);
    addTab(folder, "Results", results);
    folder.setSelection(0);
    folder.addListener(
        SWT.Selection,
        event -> {
          page.refreshGhosts();
          if (folder.getSelectionIndex() == 1) {
            results.show(page.track());
          }
          setFocus();
        });
    tabs = folder;
    racePage = page;
    store = attemptStore;
  }

  @Override
  public void setFocus() {
    reference = getSite().getPage().getReference(this);
    Objects.requireNonNull(tabs).getSelection().getControl().setFocus();
  }

  @Override
  public void dispose() {
    restoreWindow();
    super.dispose();
  }

  /** Ends the maximised state, so that the other views show again. */
  private void restoreWindow() {
    if (reference != null && !getSite().getWorkbenchWindow().getWorkbench().isClosing()) {
      getSite().getPage().setPartState(reference, IWorkbenchPage.STATE_RESTORED);
    }
  }

  private RacePage showRacePage() {
    Objects.requireNonNull(tabs).setSelection(0);
    setFocus();
    return Objects.requireNonNull(racePage);
  }

  private static void addTab(CTabFolder folder, String name, Control control) {
    var item = new CTabItem(folder, SWT.NONE);
    item.setText(name);
    item.setControl(control);
  }

  /** Carries out the Results page's actions that reach beyond that page. */
  private final class ResultsActions implements ResultsPage.Actions {
    @Override
    public void openAttempt(RaceAttempt attempt, boolean replay) {
      showRacePage().openAttempt(attempt, replay);
    }

    @Override
    public void teachEvolution(RaceAttempt attempt) {
      UiJobs.runInBackground(
          "Teach Evolution",
          () -> {
            var experiment = ImitationExperiment.write(project(), attempt);
            WorkspaceProjects.openOrCreate(PROJECT).refreshLocal(IResource.DEPTH_INFINITE, null);
            UiJobs.runLater(
                () ->
                    WorkspaceProjects.runReportingErrors(
                        monitor -> {
                          restoreWindow();
                          WorkspaceProjects.reveal(
                              getSite().getPage(), WorkspaceProjects.findOrLink(experiment));
                          EvolutionLaunches.evolve(
                              "Lesson",
                              false,
                              Map.of(LaunchSetting.EXPERIMENT, experiment.toString()));
                        }));
          });
    }
  }

  /** The race's editor input. */
  public static final class Input extends FilelessEditorInput {
    /** Creates the input. The workbench calls this to restore a saved layout. */
    public Input() {
      super(ID, "Race");
    }
  }
}
