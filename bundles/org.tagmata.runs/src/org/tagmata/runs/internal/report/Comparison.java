package org.tagmata.runs.internal.report;

import static org.tagmata.runs.internal.report.Element.of;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import org.tagmata.runs.internal.store.Spread;

/**
 * The section of an HTML report that compares runs, grouped by setting: their convergence, their final scores, and significance tests between the settings.
 */
record Comparison(List<Setting> settings) {
  private static final int POINTS = 240;

  /**
   * The most settings of which all pairs are tested. With more, each is tested only against the one with the best median.
   */
  private static final int ALL_PAIRS = 8;

  private static final double LEVEL = 0.05;

  Element section() {
    var section =
        of("section", of("h2", "Comparison"), of("div.pair", curves(), champions()), spreads());
    long all = settings.stream().mapToLong(setting -> setting.entries().size()).sum();
    long left = all - settings.stream().mapToLong(setting -> setting.sample().size()).sum();
    if (left > 0) {
      section.add(
          of(
              "p.note",
              "Left out of the statistics, since they have not finished or repeat a seed: "
                  + Figures.count(left, "run")
                  + "."));
    }
    var pairs = pairs();
    return pairs.isEmpty()
        ? section
        : section.add(of("h3", "Do the settings differ?"), tests(pairs));
  }

  private Element curves() {
    var bands = settings.stream().map(Comparison::band).toList();
    var points = bands.stream().flatMap(List::stream).toList();
    var chart =
        new Chart(
            Scale.counting(
                "Trials", points.stream().mapToLong(Curve.Point::trials).max().orElse(1)),
            Scale.around(
                "Best training score",
                points.stream()
                    .flatMapToDouble(p -> DoubleStream.of(p.scores().q1(), p.scores().q3()))));
    for (int i = 0; i < bands.size(); i++) {
      var setting = settings.get(i);
      var colour = setting.colour();
      chart.band(
          bands.get(i), Curve.Point::trials, p -> p.scores().q1(), p -> p.scores().q3(), colour);
      chart
          .line(bands.get(i), Curve.Point::trials, p -> p.scores().median(), colour)
          .add(of("title", setting.name()));
      chart.key("line", colour, setting.name());
    }
    return chart.figure(
        "Progress against trials",
        "The median over the runs, between its quartiles. A run that has ended keeps its score.");
  }

  /**
   * Returns the quartile band of a setting's finished runs or, while none has finished, of all its runs.
   */
  private static List<Curve.Point> band(Setting setting) {
    var runs = setting.sample().isEmpty() ? setting.entries() : setting.sample();
    return Curve.band(runs.stream().map(entry -> new Curve(entry.generations())).toList(), POINTS);
  }

  private Element champions() {
    var chart =
        new Chart(
            new Scale("", -0.5, settings.size() - 0.5, true),
            Scale.around(
                "Champion's score",
                settings.stream().flatMapToDouble(setting -> Arrays.stream(setting.scores()))));
    for (int i = 0; i < settings.size(); i++) {
      var setting = settings.get(i);
      var sample = setting.sample();
      chart.below(i, setting.name(), settings.size());
      if (sample.size() > 1) {
        var spread = Spread.of(setting.scores());
        chart
            .box(i - 0.28, spread.q1(), i + 0.28, spread.q3(), setting.colour())
            .with("class", "band");
        chart.line(List.of(i - 0.28, i + 0.28), x -> x, x -> spread.median(), setting.colour());
      }
      for (int run = 0; run < sample.size(); run++) {
        var entry = sample.get(run);
        double x = i + 0.4 * ((run + 0.5) / sample.size() - 0.5);
        chart
            .dot(x, entry.status().best(), 3.5, setting.colour())
            .add(of("title", entry.label() + ": " + Figures.score(entry.status().best())));
      }
    }
    return chart.figure(
        "Final scores", "A dot for each finished run, over the median and the quartiles.");
  }

  private Element spreads() {
    var rows = new ArrayList<List<?>>();
    for (var setting : settings) {
      var spread = Spread.of(setting.scores());
      var sample = setting.sample();
      double trials =
          Spread.of(sample.stream().mapToDouble(entry -> entry.status().trials()).toArray())
              .median();
      rows.add(
          List.of(
              setting.label(),
              sample.size(),
              sample.isEmpty() ? Figures.score(trials) : Figures.count(Math.round(trials)),
              Figures.score(spread.worst()),
              Figures.score(spread.q1()),
              of("b", Figures.score(spread.median())),
              Figures.score(spread.q3()),
              Figures.score(spread.best()),
              sample.stream().filter(entry -> !entry.status().fragile()).count()
                  + " of "
                  + sample.size()));
    }
    return Element.table(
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

  private record Pair(Setting first, Setting second, Difference difference) {}

  private List<Pair> pairs() {
    var tested =
        new ArrayList<>(settings.stream().filter(each -> each.scores().length > 0).toList());
    int firsts = tested.size();
    if (tested.size() > ALL_PAIRS) {
      tested.sort(
          (a, b) -> Double.compare(Spread.of(b.scores()).median(), Spread.of(a.scores()).median()));
      firsts = 1;
    }
    var pairs = new ArrayList<Pair>();
    for (int i = 0; i < firsts; i++) {
      var first = tested.get(i);
      for (var second : tested.subList(i + 1, tested.size())) {
        pairs.add(new Pair(first, second, Difference.of(first.scores(), second.scores())));
      }
    }
    return pairs;
  }

  private static List<Element> tests(List<Pair> pairs) {
    double[] holm =
        Difference.holm(pairs.stream().mapToDouble(pair -> pair.difference().p()).toArray());
    var rows = new ArrayList<List<?>>();
    for (int i = 0; i < holm.length; i++) {
      var pair = pairs.get(i);
      var difference = pair.difference();
      var better = difference.effect() > 0.5 ? pair.first() : pair.second();
      rows.add(
          List.of(
              of("span", pair.first().label(), of("span.note", " against "), pair.second().label()),
              Figures.probability(difference.p()),
              Figures.probability(holm[i]),
              String.format(Locale.ROOT, "%.2f (%s)", difference.effect(), difference.size()),
              holm[i] < LEVEL
                  ? of("b", better.name() + " scores higher")
                  : undecided(pair, holm.length)));
    }
    return List.of(
        Element.table(
            List.of("Settings", "Mann-Whitney p", "Holm's p", "Effect size A", "At the 5% level"),
            rows),
        of(
            "p.note",
            "The test is two-sided, on the final scores. Holm's p allows for the number of tests."
                + " Vargha and Delaney's A is the chance that a run of the first setting beats one"
                + " of the second. Settings whose median trials differ were not given the same effort."));
  }

  /**
   * Says why a test shows no difference. The samples may be so small that not even a complete separation would be significant.
   */
  private static String undecided(Pair pair, int tests) {
    int size = pair.first().scores().length;
    double[] low = DoubleStream.iterate(0, x -> x - 1).limit(size).toArray();
    double[] high =
        DoubleStream.iterate(1, x -> x + 1).limit(pair.second().scores().length).toArray();
    return tests * Difference.of(low, high).p() < LEVEL
        ? "no difference shown"
        : "too few runs to tell";
  }
}
