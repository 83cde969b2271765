package org.tagmata.cli.internal.run;

import org.jspecify.annotations.Nullable;
import org.tagmata.cli.internal.call.CommandCall;
import org.tagmata.cli.internal.call.TerminalProgressBar;
import org.tagmata.model.value.Numbers;
import org.tagmata.runs.driver.RunObserver;
import org.tagmata.runs.progress.TimeLeftEstimator;
import org.tagmata.runs.store.GenerationRecord;
import org.tagmata.runs.store.Run;

/**
 * Shows the progress of a run, or of a grid of runs, on standard error: the generation, the best
 * score, the time left and the rate of trials.
 */
final class RunProgressDisplay implements RunObserver, AutoCloseable {
  private final CommandCall call;
  private final TerminalProgressBar bar;
  private final TimeLeftEstimator timeLeft = new TimeLeftEstimator();
  private @Nullable Run run;
  private int runIndex;
  private int runCount = 1;
  private @Nullable RateSample firstSample;
  private long trials;

  RunProgressDisplay(CommandCall call) {
    this.call = call;
    bar = new TerminalProgressBar(call);
  }

  /** Returns whether a run has been created or opened, so that there is something to resume. */
  boolean hasRunStarted() {
    return run != null;
  }

  @Override
  public void runStarted(Run started, int index, int count) {
    run = started;
    runIndex = index;
    runCount = count;
    if (index == 0) {
      var folder = count == 1 ? started.folder() : started.folder().resolveSibling("");
      var runs = count == 1 ? "" : ", " + count + " runs,";
      call.terminal()
          .err()
          .println("Evolving " + started.experiment() + runs + " in " + call.displayPath(folder));
    }
    if (bar.isInteractive() && !bar.isDrawn()) {
      bar.show((double) index / count, "starting");
    }
  }

  @Override
  public void generationRecorded(GenerationRecord generation, double progress) {
    trials += generation.born();
    var now = new RateSample(System.nanoTime() / 1e9, trials);
    double fraction = (runIndex + progress) / runCount;
    var left = timeLeft.update(now.seconds(), fraction);
    if (firstSample == null) {
      firstSample = now;
    }
    if (bar.isDue(now.seconds())) {
      bar.show(
          fraction,
          describePosition(generation)
              + ", training best "
              + Numbers.format(generation.championScore(), 4)
              + (left.isEmpty() ? "" : ", " + left.get() + ", " + now.rateSince(firstSample)));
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

  private String describePosition(GenerationRecord generation) {
    var stage =
        run == null || run.stages().size() == 1
            ? ""
            : run.stages().get(generation.stage()).name() + ", ";
    var which = runCount == 1 ? "" : "run " + (runIndex + 1) + "/" + runCount + ", ";
    return which + stage + (bar.isInteractive() ? "gen " : "generation ") + generation.number();
  }

  private record RateSample(double seconds, long trials) {
    /** Returns the trials per second since an earlier sample, as text. */
    String rateSince(RateSample start) {
      return Numbers.format((trials - start.trials) / (seconds - start.seconds), 3) + " trials/s";
    }
  }
}
