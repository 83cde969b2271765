package org.tagmata.runs.report;

import static org.tagmata.runs.report.HtmlElement.of;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.tagmata.runs.chart.ChartPalette;
import org.tagmata.runs.chart.ChartSurface;
import org.tagmata.runs.chart.DisplayFormat;
import org.tagmata.runs.chart.EvenSample;
import org.tagmata.runs.chart.RunCharts;
import org.tagmata.runs.store.GenerationRecord;
import org.tagmata.runs.store.RunException;

/** The charts that the report has for every run, whatever its search. */
record ProgressCharts(ReportedRun reported, ReplayPanel panel) {
  private static final int MAX_POINTS = 300;
  private static final int MAX_DOTS = 1500;
  private static final int MILESTONES = 4;

  /**
   * Returns the chart of the population's scores by generation, with a few earlier champions that
   * can be clicked to replay them.
   */
  HtmlElement fitnessChart() {
    var all = reported.generations();

    var values =
        all.stream()
            .flatMapToDouble(
                g -> DoubleStream.of(g.scores().q1(), g.scores().best(), g.championScore()));
    var chart =
        new SvgChart(
            ChartAxis.fromZero("Generation", all.size() - 1),
            ChartAxis.fitting("Training score", values));
    RunCharts.scoresByGeneration(chart, EvenSample.of(all, MAX_POINTS));
    for (var first : RunCharts.stageStarts(all)) {
      if (first.number() > 0) {
        chart.verticalMarker(
            first.number() - 0.5, reported.run().stages().get(first.stage()).name());
      }
    }
    var newChampions = new ArrayList<GenerationRecord>();
    for (int i = 0; i < all.size(); i++) {
      var generation = all.get(i);
      if (Double.isFinite(generation.championScore())
          && (i == 0 || generation.champion() != all.get(i - 1).champion())) {
        newChampions.add(generation);
      }
    }
    int rank = 0;
    for (var generation : EvenSample.of(newChampions, MILESTONES)) {
      var title =
          DisplayFormat.creature(generation.champion(), List.of(generation.championScore()));
      panel.request(
          generation.champion(),
          chart
              .dot(generation.number(), generation.championScore(), 5, ChartPalette.ORANGE)
              .add(of("title", title)),
          rank++);
    }
    return chart.figure(
        "Fitness by generation",
        "Each dot is the champion at that generation. Click a ringed one to watch it.");
  }

  /**
   * Returns the chart of every creature's score in order of birth, with a line of the same scores
   * sorted.
   */
  HtmlElement creaturesChart() throws RunException {
    double[] scores =
        Arrays.copyOf(reported.run().scores(0), Math.toIntExact(reported.status().trials()));
    double[] sorted = Arrays.stream(scores).filter(Double::isFinite).sorted().toArray();
    var chart =
        new SvgChart(
            ChartAxis.fromZero("Creature", scores.length),
            ChartAxis.fitting("Training score", Arrays.stream(sorted)));
    RunCharts.scoresByBirth(chart, scores, EvenSample.indices(scores.length, MAX_DOTS));
    RunCharts.sortedScores(
        chart, sorted, EvenSample.indices(sorted.length, MAX_POINTS), ChartPalette.ORANGE);
    chart.addLegendItem("In order of birth", ChartPalette.BLUE, ChartSurface.Symbol.DOT);
    chart.addLegendItem("Sorted", ChartPalette.ORANGE, ChartSurface.Symbol.LINE);
    var caption = DisplayFormat.count(scores.length, "creature");
    if (sorted.length < scores.length) {
      caption += ", of which " + DisplayFormat.count(scores.length - sorted.length) + " failed";
    }
    if (scores.length > MAX_DOTS) {
      caption += ". The dots are an even sample of " + DisplayFormat.count(MAX_DOTS);
    }
    return chart.figure("Every creature", caption + ".");
  }
}
