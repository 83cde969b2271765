package org.tagmata.runs.internal.drive;

import java.io.IOException;
import java.nio.file.Path;
import org.tagmata.core.internal.compile.Plan;
import org.tagmata.core.internal.trial.Evaluator;
import org.tagmata.runs.internal.store.FolderLock;
import org.tagmata.runs.internal.store.Grid;
import org.tagmata.runs.internal.store.Plugins;
import org.tagmata.runs.internal.store.Recipe;
import org.tagmata.runs.internal.store.RecordedTrial;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.runs.internal.store.RunWriter;

/**
 * Starts and resumes runs and grids, on the calling thread. Afterwards a run's status says whether it finished, paused or failed. An exception means that its folder could not be used.
 * @param evaluator runs the trials
 * @param stop pauses the run when it is requested
 * @param observer is told of progress and warnings
 * @param forced whether to resume a run with other plug-ins than it began with
 */
public record Driver(Evaluator evaluator, Stop stop, Observer observer, boolean forced) {
  /**
   * The generation count that stands for as many generations as the experiment specifies.
   */
  public static final int AS_PLANNED = 0;

  /**
   * Creates a driver that refuses to resume a run whose plug-ins have changed.
   */
  public Driver(Evaluator evaluator, Stop stop, Observer observer) {
    this(evaluator, stop, observer, false);
  }

  /**
   * Starts a run in a new or empty folder, and drives it until it ends or pauses.
   * @param plan the experiment that the recipe's scripts compile to
   */
  public Run evolve(Path folder, Recipe recipe, Plan plan) throws IOException {
    return drive(RunWriter.create(folder, recipe, plan), plan, AS_PLANNED, 0, 1);
  }

  /**
   * Continues a run until it ends or pauses.
   * @param generations the total to reach, or {@link #AS_PLANNED}. The run pauses there, or prolongs its last stage to get there
   */
  public Run resume(Run run, int generations) throws IOException {
    return resume(run, generations, 0, 1);
  }

  /**
   * Starts or continues each run of a grid in turn. A run that fails does not stop the others.
   */
  public void resume(Grid grid, int generations) throws IOException {
    var lock = FolderLock.take(grid.folder());
    var watch = stop.when(lock::stopRequested);
    try (lock;
        watch) {
      int count = grid.cells().size();
      for (int index = 0; index < count && !stop.requested(); index++) {
        lock.requireInPlace();
        var cell = grid.cells().get(index);
        if (Run.isRun(cell.folder())) {
          resume(Run.open(cell.folder()), generations, index, count);
        } else {
          var plan = cell.recipe().plan(grid.folder());
          var writer = RunWriter.create(cell.folder(), cell.recipe(), plan);
          drive(writer, plan, generations, index, count);
        }
      }
      lock.requireInPlace();
    }
  }

  private Run resume(Run run, int generations, int index, int count) throws IOException {
    var plan = Plugins.plan(run);
    Plugins.requireSame(run, plan, forced).ifPresent(observer::warn);
    int done = run.status().generations();
    if (generations != AS_PLANNED && generations < done) {
      observer.warn(
          "%s has %s generations already; --generations counts them all, so give a higher number"
              .formatted(run.folder(), done));
    }
    if (run.approximate() > 0) {
      observer.warn(run.folder() + " keeps its scores so far, but " + RecordedTrial.APPROXIMATE);
    }
    return drive(RunWriter.open(run), plan, generations, index, count);
  }

  private Run drive(RunWriter writer, Plan plan, int generations, int index, int count)
      throws IOException {
    var watch = stop.when(writer::stopRequested);
    try (writer;
        watch) {
      if (forced) {
        writer.adopt(Plugins.of(plan));
      }
      observer.began(writer.run(), index, count);
      if (evaluator instanceof RemoteEvaluator remote) {
        remote.brief(writer.run().recipe(), plan);
      }
      new Evolution(plan, writer, this, generations)
          .drive(generations == AS_PLANNED ? Integer.MAX_VALUE : generations, count == 1);
      return writer.run();
    }
  }
}
