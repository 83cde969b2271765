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
import org.tagmata.runs.internal.store.Folders;
import org.tagmata.ui.internal.shell.Projects;
import org.tagmata.ui.runs.internal.follow.Entry;
import org.tagmata.ui.runs.internal.follow.RunList;
import org.tagmata.ui.runs.internal.follow.Ui;
import org.tagmata.ui.runs.internal.launch.Launches;
import org.tagmata.ui.runs.internal.launch.Setting;

/**
 * The New Creature button, which evolves a creature for the race in a separate process and shows the run's progress.
 */
final class Breeder {
  private static final String IDLE = "&New Creature";
  private static final int POLL_MILLIS = 500;

  private final Button button;
  private final Consumer<Racer> born;
  private @Nullable Path folder;

  Breeder(Composite parent, Consumer<Racer> born) {
    this.born = born;
    button = new Button(parent, SWT.PUSH);
    button.setText(IDLE);
    button.setToolTipText(
        "Evolves a creature that nobody has seen, while you play on. Click again to take the best so far.");
    button.addListener(
        SWT.Selection,
        event -> {
          var running = folder;
          if (running == null) {
            Projects.attempt(monitor -> start());
          } else {
            Ui.attempt("Stop", () -> Launches.stop(running));
          }
        });
  }

  private void start() throws CoreException {
    Path made;
    try {
      made = Folders.numbered(RaceEditor.project().resolve("runs"), "racer").toRealPath();
    } catch (IOException e) {
      throw new CoreException(
          Status.error("The folder for the run cannot be made: " + e.getMessage(), e));
    }
    // One processor is left free for the race.
    int threads = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
    var launch =
        Launches.evolve(
            "New Creature",
            true,
            Map.of(
                Setting.EXPERIMENT,
                    Racer.avatars().resolve("racer.experiment").toAbsolutePath().toString(),
                Setting.OUTPUT, made.toString(),
                Setting.SEED, Integer.toString(ThreadLocalRandom.current().nextInt(1, 1_000_000)),
                Setting.THREADS, Integer.toString(threads)));
    folder = made;
    follow(launch, made);
  }

  private void follow(ILaunch launch, Path run) {
    if (button.isDisposed()) {
      return;
    }
    if (launch.isTerminated()) {
      folder = null;
      button.setText(IDLE);
      born.accept(Racer.champion(run));
    } else {
      button.setText(
          "Evolving… "
              + Math.round(100 * RunList.get().find(run).map(Entry::progress).orElse(0.0))
              + "%");
      button.getDisplay().timerExec(POLL_MILLIS, () -> follow(launch, run));
    }
    button.requestLayout();
  }
}
