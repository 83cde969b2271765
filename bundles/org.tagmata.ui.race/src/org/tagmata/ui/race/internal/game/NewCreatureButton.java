package org.tagmata.ui.race.internal.game;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.tagmata.runs.files.AtomicFiles;
import org.tagmata.ui.jobs.UiJobs;
import org.tagmata.ui.runs.launch.EvolutionLaunches;
import org.tagmata.ui.runs.launch.LaunchSetting;
import org.tagmata.ui.runs.tracking.RunEntry;
import org.tagmata.ui.runs.tracking.RunTracker;
import org.tagmata.ui.workspace.WorkspaceProjects;

/**
 * The New Creature button, which evolves a creature for the race in a separate process and shows
 * the run's progress.
 */
final class NewCreatureButton {
  private static final String IDLE_TEXT = "&New Creature";
  private static final int POLL_MILLIS = 500;

  private final Button button;
  private final Consumer<RaceCreature> onEvolved;
  private @Nullable Path runFolder;

  NewCreatureButton(Composite parent, Consumer<RaceCreature> onEvolved) {
    this.onEvolved = onEvolved;
    button = new Button(parent, SWT.PUSH);
    button.setText(IDLE_TEXT);
    button.setToolTipText(
        "Evolves a creature that nobody has seen, while you play on. Click again to take the best so far.");
    button.addListener(
        SWT.Selection,
        event -> {
          var running = runFolder;
          if (running == null) {
            WorkspaceProjects.runReportingErrors(monitor -> start());
          } else {
            UiJobs.runInBackground("Stop", () -> EvolutionLaunches.stop(running));
          }
        });
  }

  private void start() throws CoreException {
    Path newFolder;
    try {
      newFolder =
          AtomicFiles.createNumberedFolder(RaceEditor.project().resolve("runs"), "racer")
              .toRealPath();
    } catch (IOException e) {
      throw new CoreException(
          Status.error("The folder for the run cannot be made: " + e.getMessage(), e));
    }
    // One processor is left free for the race.
    int threads = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
    var launch =
        EvolutionLaunches.evolve(
            "New Creature",
            true,
            Map.of(
                LaunchSetting.EXPERIMENT,
                    RaceCreature.avatarsFolder()
                        .resolve("racer.experiment")
                        .toAbsolutePath()
                        .toString(),
                LaunchSetting.OUTPUT, newFolder.toString(),
                LaunchSetting.SEED,
                    Integer.toString(ThreadLocalRandom.current().nextInt(1, 1_000_000)),
                LaunchSetting.THREADS, Integer.toString(threads)));
    runFolder = newFolder;
    pollProgress(launch, newFolder);
  }

  private void pollProgress(ILaunch launch, Path run) {
    if (button.isDisposed()) {
      return;
    }
    if (launch.isTerminated()) {
      runFolder = null;
      button.setText(IDLE_TEXT);
      onEvolved.accept(RaceCreature.champion(run));
    } else {
      button.setText(
          "Evolving… "
              + Math.round(100 * RunTracker.get().find(run).map(RunEntry::progress).orElse(0.0))
              + "%");
      button.getDisplay().timerExec(POLL_MILLIS, () -> pollProgress(launch, run));
    }
    button.requestLayout();
  }
}
