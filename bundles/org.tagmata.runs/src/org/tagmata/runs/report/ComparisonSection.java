package org.tagmata.runs.report;

import static org.tagmata.runs.report.HtmlElement.of;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import org.tagmata.runs.chart.ChartSurface;
import org.tagmata.runs.chart.ConvergenceCurve;
import org.tagmata.runs.chart.DisplayFormat;
import org.tagmata.runs.chart.RunCharts;
import org.tagmata.runs.store.FiveNumberSummary;

/**
 * The section of an HTML report that compares runs, grouped by setting: their convergence, their
 * final scores, and significance tests between the settings.
 */
record ComparisonSection(List<ReportedSetting> settings) {
  private static final int MAX_POINTS = 240;

  /**
   * The most settings of which all pairs are tested. With more, each is tested only against the one
   * with the best median.
   */
  private static final int MAX_ALL_PAIRS = 8;

  private static final double SIGNIFICANCE_LEVEL = 0.05;

  HtmlElement section() {
    var section =
        of(
            "section",
            of("h2", "Comparison"),
            of("div.pair", convergenceChart(), finalScoresChart()),
            quartileTable());
    long all = settings.stream().mapToLong(setting -> setting.runs().size()).sum();
    long omitted = all - settings.stream().mapToLong(setting -> setting.sample().size()).sum();
    if (omitted > 0) {
      section.add(
          of(
              "p.note",
              "Left out of the statistics, since they have not finished or repeat a seed: "
                  + DisplayFormat.count(omitted, "run")
                  + "."));
    }
    var pairs = testedPairs();
    return pairs.isEmpty()
        ? section
        : section.add(of("h3", "Do the settings differ?"), testTable(pairs));
  }

  private HtmlElement convergenceChart() {
    var bands = settings.stream().map(ComparisonSection::band).toList();
    var points = bands.stream().flatMap(List::stream).toList();
    var chart =
        new SvgChart(
            ChartAxis.fromZero(
                "Trials",
                points.stream().mapToLong(ConvergenceCurve.BandPoint::trials).max().orElse(1)),
            ChartAxis.fitting(
                "Best training score",
                points.stream()
                    .flatMapToDouble(p -> DoubleStream.of(p.scores().q1(), p.scores().q3()))));
    for (int i = 0; i < bands.size(); i++) {
      var setting = settings.get(i);
      RunCharts.convergence(chart, bands.get(i), setting.colour());
      chart.nameLastLine(setting.name());
      chart.addLegendItem(setting.name(), setting.colour(), ChartSurface.Symbol.LINE);
    }
    return chart.figure(
        "Progress against trials",
        "The median over the runs, between its quartiles. A run that has ended keeps its score.");
  }

  /**
   * Returns the quartile band of a setting's finished runs or, while none has finished, of all its
   * runs.
   */
  private static List<ConvergenceCurve.BandPoint> band(ReportedSetting setting) {
    var runs = setting.sample().isEmpty() ? setting.runs() : setting.sample();
    return ConvergenceCurve.band(
        runs.stream().map(reported -> new ConvergenceCurve(reported.generations())).toList(),
        MAX_POINTS);
  }

  private HtmlElement finalScoresChart() {
    var chart =
        new SvgChart(
            new ChartAxis("", -0.5, settings.size() - 0.5, true),
            ChartAxis.fitting(
                "Champion's score",
                settings.stream().flatMapToDouble(setting -> Arrays.stream(setting.scores()))));
    for (int i = 0; i < settings.size(); i++) {
      var setting = settings.get(i);
      var sample = setting.sample();
      chart.categoryLabel(i, setting.name(), settings.size());
      if (sample.size() > 1) {
        var spread = FiveNumberSummary.of(setting.scores());
        chart
            .box(i - 0.28, spread.q1(), i + 0.28, spread.q3(), setting.colour())
            .with("class", "band");
        double[] median = {spread.median(), spread.median()};
        chart.addLine(new double[] {i - 0.28, i + 0.28}, median, setting.colour(), 1, 2);
      }
      for (int run = 0; run < sample.size(); run++) {
        var reported = sample.get(run);
        double x = i + 0.4 * ((run + 0.5) / sample.size() - 0.5);
        chart
            .dot(x, reported.status().best(), 3.5, setting.colour())
            .add(
                of(
                    "title",
                    reported.label() + ": " + DisplayFormat.score(reported.status().best())));
      }
    }
    return chart.figure(
        "Final scores", "A dot for each finished run, over the median and the quartiles.");
  }

  private HtmlElement quartileTable() {
    var rows = new ArrayList<List<?>>();
    for (var setting : settings) {
      var spread = FiveNumberSummary.of(setting.scores());
      var sample = setting.sample();
      double trials =
          FiveNumberSummary.of(
                  sample.stream().mapToDouble(reported -> reported.status().trials()).toArray())
              .median();
      rows.add(
          List.of(
              setting.label(),
              sample.size(),
              sample.isEmpty()
                  ? DisplayFormat.score(trials)
                  : DisplayFormat.count(Math.round(trials)),
              DisplayFormat.score(spread.worst()),
              DisplayFormat.score(spread.q1()),
              of("b", DisplayFormat.score(spread.median())),
              DisplayFormat.score(spread.q3()),
              DisplayFormat.score(spread.best()),
              sample.stream().filter(reported -> !reported.status().isStepSensitive()).count()
                  + " of "
                  + sample.size()));
    }
    return HtmlElement.table(
        List.of(
            "Setting",
            "Runs",
            "Median trials",
            "Worst",
            "Q1",
            "Median",
            "Q3",
            "Best",
            "Hold at half step"),
        rows);
  }

  private record SettingPair(
      ReportedSetting first, ReportedSetting second, SampleComparison comparison) {}

  private List<SettingPair> testedPairs() {
    var tested =
        new ArrayList<>(settings.stream().filter(each -> each.scores().length > 0).toList());
    int firstCount = tested.size();
    if (tested.size() > MAX_ALL_PAIRS) {
      tested.sort(
          (a, b) ->
              Double.compare(
                  FiveNumberSummary.of(b.scores()).median(),
                  FiveNumberSummary.of(a.scores()).median()));
      firstCount = 1;
    }
    var pairs = new ArrayList<SettingPair>();
    for (int i = 0; i < firstCount; i++) {
      var first = tested.get(i);
      for (var second : tested.subList(i + 1, tested.size())) {
        pairs.add(
            new SettingPair(first, second, SampleComparison.of(first.scores(), second.scores())));
      }
    }
    return pairs;
  }

  private static List<HtmlElement> testTable(List<SettingPair> pairs) {
    double[] holm =
        SampleComparison.holmAdjusted(
            pairs.stream().mapToDouble(pair -> pair.comparison().p()).toArray());
    var rows = new ArrayList<List<?>>();
    for (int i = 0; i < holm.length; i++) {
      var pair = pairs.get(i);
      var comparison = pair.comparison();
      var better = comparison.effect() > 0.5 ? pair.first() : pair.second();
      rows.add(
          List.of(
              of("span", pair.first().label(), of("span.note", " against "), pair.second().label()),
              ReportFormats.probability(comparison.p()),
              ReportFormats.probability(holm[i]),
              String.format(
                  Locale.ROOT, "%.2f (%s)", comparison.effect(), comparison.effectMagnitude()),
              holm[i] < SIGNIFICANCE_LEVEL
                  ? of("b", better.name() + " scores higher")
                  : inconclusiveReason(pair, holm.length)));
    }
    return List.of(
        HtmlElement.table(
            List.of("Settings", "Mann-Whitney p", "Holm's p", "Effect size A", "At the 5% level"),
            rows),
        of(
            "p.note",
            "The test is two-sided, on the final scores. Holm's p allows for the number of tests."
                + " Vargha and Delaney's A is the chance that a run of the first setting beats one"
                + " of the second. Settings whose median trials differ were not given the same effort."));
  }

  /**
   * Says why a test shows no difference. The samples may be so small that not even a complete
   * separation would be significant.
   */
  private static String inconclusiveReason(SettingPair pair, int tests) {
    int size = pair.first().scores().length;
    double[] low = DoubleStream.iterate(0, x -> x - 1).limit(size).toArray();
    double[] high =
        DoubleStream.iterate(1, x -> x + 1).limit(pair.second().scores().length).toArray();
    return tests * SampleComparison.of(low, high).p() < SIGNIFICANCE_LEVEL
        ? "no difference shown"
        : "too few runs to tell";
  }
}
