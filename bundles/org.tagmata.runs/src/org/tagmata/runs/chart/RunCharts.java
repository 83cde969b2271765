package org.tagmata.runs.chart;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.tagmata.runs.chart.ChartSurface.Symbol;
import org.tagmata.runs.store.CreatureRecord;
import org.tagmata.runs.store.FiveNumberSummary;
import org.tagmata.runs.store.GenerationRecord;
import org.tagmata.runs.store.ParetoSplit;

/**
 * Draws the data and the legends of the charts that both the HTML report and the workbench show.
 * The caller chooses how many points to pass, sets up the axes, and makes points clickable.
 */
public final class RunCharts {
  private static final double BAND_OPACITY = 0.2;

  private RunCharts() {}

  /** Draws the best score, the median and the quartiles of some generations. */
  public static void scoresByGeneration(ChartSurface surface, List<GenerationRecord> generations) {
    double[] xs = values(generations, GenerationRecord::number);
    var summaries = generations.stream().map(GenerationRecord::scores).toList();
    quartiles(surface, xs, summaries, ChartPalette.BLUE, 1.5f);
    surface.addLine(xs, values(summaries, FiveNumberSummary::best), ChartPalette.ORANGE, 1, 2);
    surface.addLegendItem("Best", ChartPalette.ORANGE, Symbol.LINE);
    surface.addLegendItem("Median", ChartPalette.BLUE, Symbol.LINE);
    surface.addLegendItem("Quartiles", ChartPalette.BLUE, Symbol.BAND);
  }

  /** Returns the first generation of each stage among a run's consecutive generations. */
  public static List<GenerationRecord> stageStarts(List<GenerationRecord> generations) {
    return IntStream.range(0, generations.size())
        .filter(i -> i == 0 || generations.get(i).stage() != generations.get(i - 1).stage())
        .mapToObj(generations::get)
        .toList();
  }

  /** Draws a dot for each score at the given indices, against its creature's id. */
  public static void scoresByBirth(ChartSurface surface, double[] scores, int[] indices) {
    surface.addDots(ordinals(indices), select(scores, indices), ChartPalette.BLUE);
  }

  /** Draws a line through the sorted scores at the given indices. */
  public static void sortedScores(
      ChartSurface surface, double[] sorted, int[] indices, int colour) {
    surface.addLine(ordinals(indices), select(sorted, indices), colour, 1, 2);
  }

  /** Draws the median of several runs' champions against trials, between their quartiles. */
  public static void convergence(
      ChartSurface surface, List<ConvergenceCurve.BandPoint> band, int colour) {
    var summaries = band.stream().map(ConvergenceCurve.BandPoint::scores).toList();
    quartiles(surface, values(band, ConvergenceCurve.BandPoint::trials), summaries, colour, 2);
  }

  /**
   * Draws the objective with the index {@code x} against that with the index {@code y}, and
   * highlights the creatures that no other dominates. With only two objectives those creatures form
   * a curve, so a line joins them.
   */
  public static void paretoFront(ChartSurface surface, ParetoSplit split, int x, int y) {
    surface.addDots(
        objective(split.dominated(), x), objective(split.dominated(), y), surface.mutedColour());
    double[] xs = objective(split.nonDominated(), x);
    double[] ys = objective(split.nonDominated(), y);
    if (split.objectives().size() == 2) {
      surface.addLine(xs, ys, ChartPalette.ORANGE, 0.6, 1.5f);
    }
    surface.addDots(xs, ys, ChartPalette.ORANGE);
    surface.addLegendItem("Pareto front", ChartPalette.ORANGE, Symbol.DOT);
    surface.addLegendItem("Dominated", surface.mutedColour(), Symbol.DOT);
  }

  private static void quartiles(
      ChartSurface surface,
      double[] xs,
      List<FiveNumberSummary> summaries,
      int colour,
      float width) {
    surface.addBand(
        xs,
        values(summaries, FiveNumberSummary::q1),
        values(summaries, FiveNumberSummary::q3),
        colour,
        BAND_OPACITY);
    surface.addLine(xs, values(summaries, FiveNumberSummary::median), colour, 1, width);
  }

  private static double[] objective(List<CreatureRecord> creatures, int index) {
    return values(creatures, creature -> creature.result().objectives().get(index));
  }

  private static <T> double[] values(List<T> items, ToDoubleFunction<T> value) {
    return items.stream().mapToDouble(value).toArray();
  }

  private static double[] ordinals(int[] indices) {
    return IntStream.of(indices).mapToDouble(i -> i + 1).toArray();
  }

  private static double[] select(double[] values, int[] indices) {
    return IntStream.of(indices).mapToDouble(i -> values[i]).toArray();
  }
}
