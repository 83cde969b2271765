package org.tagmata.runs.report;

import static org.tagmata.runs.report.HtmlElement.of;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.stream.DoubleStream;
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
    var shown = SvgChart.sampleEvenly(all, MAX_POINTS);
    var values =
        all.stream()
            .flatMapToDouble(
                g -> DoubleStream.of(g.scores().q1(), g.scores().best(), g.championScore()));
    var chart =
        new SvgChart(
            ChartAxis.fromZero("Generation", all.size() - 1),
            ChartAxis.fitting("Training score", values));
    var blue = SvgChart.colour(0);
    var orange = SvgChart.colour(1);
    chart.band(shown, GenerationRecord::number, g -> g.scores().q1(), g -> g.scores().q3(), blue);
    chart.line(shown, GenerationRecord::number, g -> g.scores().median(), blue);
    chart.line(shown, GenerationRecord::number, g -> g.scores().best(), orange);
    for (int i = 1; i < all.size(); i++) {
      if (all.get(i).stage() != all.get(i - 1).stage()) {
        chart.verticalMarker(i - 0.5, reported.run().stages().get(all.get(i).stage()).name());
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
    for (var generation : SvgChart.sampleEvenly(newChampions, MILESTONES)) {
      var title =
          "Creature "
              + generation.champion()
              + ": "
              + ReportFormats.score(generation.championScore());
      panel.request(
          generation.champion(),
          chart
              .dot(generation.number(), generation.championScore(), 5, orange)
              .add(of("title", title)),
          rank++);
    }
    chart.addLegend("line", orange, "best");
    chart.addLegend("line", blue, "median");
    chart.addLegend("band", blue, "quartiles");
    return chart.figure(
        "Fitness by generation",
        "Dots are the leaders of their day. Click a ringed one to watch it.");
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
    var blue = SvgChart.colour(0);
    var orange = SvgChart.colour(1);
    chart.scatter(SvgChart.evenIndices(scores.length, MAX_DOTS), i -> i + 1, i -> scores[i], blue);
    chart.line(SvgChart.evenIndices(sorted.length, MAX_POINTS), i -> i + 1, i -> sorted[i], orange);
    chart.addLegend("dot", blue, "in order of birth");
    chart.addLegend("line", orange, "sorted");
    var caption = ReportFormats.count(scores.length, "creature");
    if (sorted.length < scores.length) {
      caption += ", of which " + ReportFormats.count(scores.length - sorted.length) + " failed";
    }
    if (scores.length > MAX_DOTS) {
      caption += ". The dots are an even sample of " + ReportFormats.count(MAX_DOTS);
    }
    return chart.figure("Every creature", caption + ".");
  }
}
