package org.tagmata.runs.internal.report;

import static org.tagmata.runs.internal.report.Element.of;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.tagmata.runs.internal.store.GenerationRecord;
import org.tagmata.runs.internal.store.RunException;

/**
 * The charts that the report has for every run, whatever its search.
 */
record ProgressCharts(Entry entry, Screen screen) {
  private static final int POINTS = 300;
  private static final int DOTS = 1500;
  private static final int MILESTONES = 4;

  /**
   * Returns the chart of the population's scores by generation, with a few earlier champions that can be clicked to replay them.
   */
  Element fitness() {
    var all = entry.generations();
    var shown = Chart.thin(all, POINTS);
    var values =
        all.stream()
            .flatMapToDouble(
                g -> DoubleStream.of(g.scores().q1(), g.scores().best(), g.championScore()));
    var chart =
        new Chart(
            Scale.counting("Generation", all.size() - 1), Scale.around("Training score", values));
    var blue = Chart.colour(0);
    var orange = Chart.colour(1);
    chart.band(shown, GenerationRecord::number, g -> g.scores().q1(), g -> g.scores().q3(), blue);
    chart.line(shown, GenerationRecord::number, g -> g.scores().median(), blue);
    chart.line(shown, GenerationRecord::number, g -> g.scores().best(), orange);
    for (int i = 1; i < all.size(); i++) {
      if (all.get(i).stage() != all.get(i - 1).stage()) {
        chart.boundary(i - 0.5, entry.run().stages().get(all.get(i).stage()).name());
      }
    }
    var crowned = new ArrayList<GenerationRecord>();
    for (int i = 0; i < all.size(); i++) {
      var generation = all.get(i);
      if (Double.isFinite(generation.championScore())
          && (i == 0 || generation.champion() != all.get(i - 1).champion())) {
        crowned.add(generation);
      }
    }
    int rank = 0;
    for (var generation : Chart.thin(crowned, MILESTONES)) {
      var title =
          "Creature " + generation.champion() + ": " + Figures.score(generation.championScore());
      screen.offer(
          generation.champion(),
          chart
              .dot(generation.number(), generation.championScore(), 5, orange)
              .add(of("title", title)),
          rank++);
    }
    chart.key("line", orange, "best");
    chart.key("line", blue, "median");
    chart.key("band", blue, "quartiles");
    return chart.figure(
        "Fitness by generation",
        "Dots are the leaders of their day. Click a ringed one to watch it.");
  }

  /**
   * Returns the chart of every creature's score in order of birth, with a line of the same scores sorted.
   */
  Element births() throws RunException {
    double[] scores =
        Arrays.copyOf(entry.run().scores(0), Math.toIntExact(entry.status().trials()));
    double[] sorted = Arrays.stream(scores).filter(Double::isFinite).sorted().toArray();
    var chart =
        new Chart(
            Scale.counting("Creature", scores.length),
            Scale.around("Training score", Arrays.stream(sorted)));
    var blue = Chart.colour(0);
    var orange = Chart.colour(1);
    chart.cloud(Chart.spaced(scores.length, DOTS), i -> i + 1, i -> scores[i], blue);
    chart.line(Chart.spaced(sorted.length, POINTS), i -> i + 1, i -> sorted[i], orange);
    chart.key("dot", blue, "in order of birth");
    chart.key("line", orange, "sorted");
    var words = Figures.count(scores.length, "creature");
    if (sorted.length < scores.length) {
      words += ", of which " + Figures.count(scores.length - sorted.length) + " failed";
    }
    if (scores.length > DOTS) {
      words += ". The dots are an even sample of " + Figures.count(DOTS);
    }
    return chart.figure("Every creature", words + ".");
  }
}
