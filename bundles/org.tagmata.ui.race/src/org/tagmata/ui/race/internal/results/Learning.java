package org.tagmata.ui.race.internal.results;

import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.tagmata.model.value.Numbers;
import org.tagmata.race.internal.records.PairedTest;
import org.tagmata.race.internal.records.Standings;
import org.tagmata.ui.race.internal.stage.Palette;
import org.tagmata.ui.runs.internal.chart.Chart;
import org.tagmata.ui.runs.internal.chart.Figure;

/**
 * Shows whether the players get better: a chart of speed by attempt, and the t-test of first against last attempts.
 */
final class Learning {
  private static final int BEST = 0x3D8BE0;

  private final Chart chart;
  private final Label test;

  Learning(Composite parent) {
    var holder = ResultsPage.section(parent, "Speed by attempt");
    chart = new Chart(holder, pick -> {});
    GridDataFactory.fillDefaults().grab(true, true).applyTo(chart);
    test = new Label(holder, SWT.WRAP);
    GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(test);
  }

  void clear() {
    chart.say("");
    test.setText("");
  }

  /**
   * Shows the statistics of a track.
   * @param brainSpeed the brain's speed in m/s, or NaN if it is not known
   */
  void show(Standings standings, double brain) {
    chart.show(standings, false, (figure, span) -> plot(figure, standings.rounds(), brain));
    test.setText(
        standings
            .learning()
            .map(Learning::words)
            .orElse(
                "First against last attempts: the paired t-test needs two players who have each made two, with different gains."));
    test.requestLayout();
  }

  private static String words(PairedTest result) {
    return "First against last attempts of %s players: %s to %s m/s. Paired, two-tailed t(%s) = %s, p = %s, which is %s at the 5%% level."
        .formatted(
            result.pairs(),
            Palette.decimal(result.firstMean()),
            Palette.decimal(result.lastMean()),
            result.freedom(),
            Palette.decimal(result.t()),
            Numbers.format(result.p(), 2),
            result.p() < 0.05 ? "significant" : "not significant");
  }

  private static void plot(Figure figure, List<Standings.Round> rounds, double brain) {
    var numbers = rounds.stream().mapToDouble(Standings.Round::number).toArray();
    figure.axes("Attempt", true, "m/s");
    var shared = rounds.stream().filter(each -> each.players() > 1).toList();
    for (var round : shared) {
      figure.band(
          new double[] {round.number() - 0.12, round.number() + 0.12},
          twice(round.mean() - round.deviation()),
          twice(round.mean() + round.deviation()),
          Palette.PERSON,
          0.3);
    }
    figure.line(
        numbers, rounds.stream().mapToDouble(Standings.Round::best).toArray(), BEST, 1, 1.5f);
    figure.line(
        numbers,
        rounds.stream().mapToDouble(Standings.Round::mean).toArray(),
        Palette.PERSON,
        1,
        2.5f);
    figure.explain("Mean", Palette.PERSON, 1);
    figure.explain("± Deviation", Palette.PERSON, 0.3);
    figure.explain("Best", BEST, 1);
    if (Double.isFinite(brain)) {
      figure.line(new double[] {0.5, rounds.size() + 0.5}, twice(brain), Palette.BRAIN, 0.9, 1.5f);
      figure.explain("Brain", Palette.BRAIN, 1);
    }
  }

  private static double[] twice(double value) {
    return new double[] {value, value};
  }
}
