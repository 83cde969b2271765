package org.tagmata.fitness.internal;

import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.math.Interval;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.Preview;
import org.tagmata.core.measure.TrialView;

/**
 * The measure {@code muscleActivity()}: how steadily all muscles work, from 0 to 1. It is the mean,
 * over muscles and windows of time, of min(1, (longest - shortest) / longest / change). The study
 * of soft muscles in {@code docs/studies.md} prints max in this formula, but its text describes
 * min.
 */
public final class MuscleActivityMeasure implements Measure {
  private final double window;
  private final double change;
  private double[] shortest = {};
  private double[] longest = {};
  private long steps;
  private double sum;
  private long completedWindows;

  public MuscleActivityMeasure(Arguments arguments) {
    window = arguments.number("window");
    change = arguments.number("change");
  }

  @Override
  public void start(TrialView trial) {
    shortest = new double[trial.anatomy().muscles().size()];
    longest = new double[shortest.length];
    startWindow(trial);
  }

  @Override
  public void observe(TrialView trial) {
    for (int i = 0; i < shortest.length; i++) {
      shortest[i] = Math.min(shortest[i], trial.length(i));
      longest[i] = Math.max(longest[i], trial.length(i));
    }
    if (++steps >= Math.round(window / trial.step())) {
      sum += windowActivity();
      completedWindows++;
      startWindow(trial);
    }
  }

  /**
   * Returns the mean over the windows. An unfinished last window counts only if it is also the
   * first. If the trial ended early, the muscles count as resting for the remaining windows.
   */
  @Override
  public double value(TrialView trial) {
    long expectedWindows =
        Math.round(trial.countedTime() / trial.step())
            / Math.max(1, Math.round(window / trial.step()));
    return expectedWindows > completedWindows
        ? (sum + windowActivity()) / expectedWindows
        : completedWindows == 0 ? windowActivity() : sum / completedWindows;
  }

  @Override
  public void check(Preview preview) {
    var anatomies = preview.anatomies();
    if (!anatomies.isEmpty() && anatomies.stream().allMatch(each -> each.muscles().isEmpty())) {
      preview.warn("it is always 0, since the creature has no muscles");
    }
  }

  @Override
  public Interval range() {
    return new Interval(0, 1);
  }

  private void startWindow(TrialView trial) {
    steps = 0;
    for (int i = 0; i < shortest.length; i++) {
      shortest[i] = trial.length(i);
      longest[i] = shortest[i];
    }
  }

  private double windowActivity() {
    double total = 0;
    for (int i = 0; i < shortest.length; i++) {
      total += longest[i] > 0 ? Math.min(1, (longest[i] - shortest[i]) / longest[i] / change) : 0;
    }
    return total / Math.max(1, shortest.length);
  }
}
