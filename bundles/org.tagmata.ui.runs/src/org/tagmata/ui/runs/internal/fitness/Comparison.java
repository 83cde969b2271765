package org.tagmata.ui.runs.internal.fitness;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.tagmata.runs.internal.report.Curve;
import org.tagmata.runs.internal.report.RunGroup;
import org.tagmata.runs.internal.store.GenerationRecord;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.runs.internal.store.RunException;
import org.tagmata.runs.internal.store.Spread;
import org.tagmata.ui.runs.internal.chart.Figure;
import org.tagmata.ui.runs.internal.chart.Pick;
import org.tagmata.ui.runs.internal.chart.Span;
import org.tagmata.ui.runs.internal.follow.Ui;

/**
 * Charts several runs together, each as its champion's score against the number of trials. Runs that differ only in their seeds also get a median line, with a band between the quartiles.
 */
final class Comparison {
  private static final int POINTS = 150;

  private Comparison() {}

  static void plot(List<History> runs, Figure figure, Span span) throws RunException {
    figure.axes("Trials", true, "Best training score");
    int index = 0;
    for (var group : RunGroup.of(runs, History::run)) {
      int colour = Figure.hue(index++);
      var sample = RunGroup.onePerSeed(group.members(), History::run);
      int count = sample.size();

      for (var history : group.members()) {

        one(history.run(), history.generations(), colour, count == 1, figure, span);
      }
      if (count > 1) {
        band(sample, colour, figure);
      }
      figure.explain(group.name() + (count > 1 ? ", median of " + count : ""), colour, 1);
    }
  }

  private static void one(
      Run run, List<GenerationRecord> all, int colour, boolean alone, Figure figure, Span span) {
    var seen =
        IntStream.of(span.sample(all.size(), i -> all.get(i).trials(), POINTS))
            .mapToObj(all::get)
            .toList();
    figure.line(
        seen.stream().mapToDouble(GenerationRecord::trials).toArray(),
        seen.stream().mapToDouble(GenerationRecord::championScore).toArray(),
        colour,
        alone ? 1 : 0.35,
        alone ? 2 : 1);
    for (var each : seen) {
      figure.mark(
          each.trials(),
          each.championScore(),
          new Pick(
              run,
              () ->
                  "%s, generation %s: %s"
                      .formatted(
                          run.folder().getFileName(),
                          each.number(),
                          Ui.brief(each.championScore())),
              each::champion));
    }
  }

  /**
   * Plots the median and the quartiles of some runs. A click on the median replays the champion whose score is nearest to it.
   */
  private static void band(List<History> runs, int colour, Figure figure) throws RunException {
    var curves = new ArrayList<Curve>();
    for (var history : runs) {
      curves.add(new Curve(history.generations()));
    }
    var band = Curve.band(curves, POINTS);
    double[] xs = band.stream().mapToDouble(Curve.Point::trials).toArray();
    var spreads = band.stream().map(Curve.Point::scores).toList();
    figure.band(
        xs,
        spreads.stream().mapToDouble(Spread::q1).toArray(),
        spreads.stream().mapToDouble(Spread::q3).toArray(),
        colour,
        0.2);
    figure.line(xs, spreads.stream().mapToDouble(Spread::median).toArray(), colour, 1, 2);
    for (var point : band) {
      double median = point.scores().median();
      var nearest =
          Collections.min(
              curves,
              Comparator.comparingDouble(curve -> Math.abs(curve.at(point.trials()) - median)));
      var run = runs.get(curves.indexOf(nearest)).run();
      figure.mark(
          point.trials(),
          median,
          new Pick(
              run,
              () ->
                  "Median after %s trials: %s"
                      .formatted(Ui.count(point.trials()), Ui.brief(median)),
              () -> championAfter(run, point.trials())));
    }
  }

  private static long championAfter(Run run, long trials) throws RunException {
    return run.generations(0).stream()
        .filter(each -> each.trials() <= trials)
        .mapToLong(GenerationRecord::champion)
        .reduce(0, (earlier, later) -> later);
  }
}
