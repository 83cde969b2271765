package org.tagmata.cli.internal;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.progress.TimeLeft;
import org.tagmata.model.value.Numbers;
import org.tagmata.runs.internal.drive.Observer;
import org.tagmata.runs.internal.store.GenerationRecord;
import org.tagmata.runs.internal.store.Run;

/**
 * Shows the progress of a run, or of a grid of runs, on standard error: the generation, the best score, the time left and the rate of trials.
 */
final class ProgressDisplay implements Observer, AutoCloseable {
  private final Call call;
  private final ProgressBar bar;
  private final TimeLeft timeLeft = new TimeLeft();
  private @Nullable Run run;
  private int index;
  private int count = 1;
  private @Nullable Mark first;
  private long trials;

  ProgressDisplay(Call call) {
    this.call = call;
    bar = new ProgressBar(call);
  }

  /**
   * Returns whether a run has been created or opened, so that there is something to resume.
   */
  boolean isUnderWay() {
    return run != null;
  }

  @Override
  public void began(Run begun, int place, int all) {
    run = begun;
    index = place;
    count = all;
    if (place == 0) {
      var folder = all == 1 ? begun.folder() : begun.folder().resolveSibling("");
      var runs = all == 1 ? "" : ", " + all + " runs,";
      call.terminal()
          .err()
          .println("Evolving " + begun.experiment() + runs + " in " + call.shown(folder));
    }
    if (bar.isInteractive() && !bar.isDrawn()) {
      bar.show((double) place / all, "starting");
    }
  }

  @Override
  public void recorded(GenerationRecord generation, double progress) {
    trials += generation.born();
    var now = new Mark(System.nanoTime() / 1e9, trials);
    double share = (index + progress) / count;
    var left = timeLeft.at(now.seconds(), share);
    if (first == null) {
      first = now;
    }
    if (bar.isDue(now.seconds())) {
      bar.show(
          share,
          place(generation)
              + ", training best "
              + Numbers.format(generation.championScore(), 4)
              + (left.isEmpty() ? "" : ", " + left.get() + ", " + now.since(first)));
    }
  }

  @Override
  public void note(String message) {
    close();
    call.terminal().err().println(message);
  }

  @Override
  public void warn(String message) {
    close();
    call.warn(message);
  }

  @Override
  public void close() {
    bar.close();
  }

  private String place(GenerationRecord generation) {
    var stage =
        run == null || run.stages().size() == 1
            ? ""
            : run.stages().get(generation.stage()).name() + ", ";
    var which = count == 1 ? "" : "run " + (index + 1) + "/" + count + ", ";
    return which + stage + (bar.isInteractive() ? "gen " : "generation ") + generation.number();
  }

  private record Mark(double seconds, long trials) {
    /**
     * Returns the trials per second since an earlier sample, as text.
     */
    String since(Mark start) {
      return Numbers.format((trials - start.trials) / (seconds - start.seconds), 3) + " trials/s";
    }
  }
}
