package org.tagmata.runs.report;

import static org.tagmata.runs.report.HtmlElement.of;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tagmata.render.scene.RgbColours;
import org.tagmata.runs.store.CreatureRecord;
import org.tagmata.runs.store.EliteMap;
import org.tagmata.runs.store.ParetoSplit;
import org.tagmata.runs.store.RunException;
import org.tagmata.runs.store.SpeciesRecord;

/**
 * The charts that only some searches have: the species of NEAT, the map of MAP-Elites, and a Pareto
 * front.
 */
record SearchCharts(ReportedRun reported, ReplayPanel panel) {
  private static final int MAX_POINTS = 120;

  /**
   * Five colours of the viridis colour map (van der Walt and Smith), which also reads in greyscale.
   */
  private static final List<Integer> VIRIDIS =
      List.of(0x440154, 0x3B528B, 0x21918C, 0x5EC962, 0xFDE725);

  /** The greatest number of replays that one chart requests. */
  private static final int MAX_REQUESTS = 1000;

  /**
   * Returns the chart of the whole run's species, and the charts of the map or the front at the end
   * of each stage.
   */
  List<HtmlElement> figures() throws RunException {
    var figures = new ArrayList<HtmlElement>();
    var generations = reported.generations();
    for (int i = 0; i < generations.size(); i++) {
      if (i + 1 == generations.size()
          || generations.get(i + 1).stage() != generations.get(i).stage()) {
        var titleSuffix = " in generation " + i;
        reported
            .run()
            .eliteMap(i)
            .ifPresent(map -> figures.addAll(eliteMapCharts(map, titleSuffix)));
        reported
            .run()
            .paretoSplit(i)
            .ifPresent(front -> figures.addAll(paretoCharts(front, titleSuffix)));
      }
    }
    var species =
        reported.run().species(0).stream()
            .filter(each -> each.generation() < generations.size())
            .toList();
    if (!species.isEmpty()) {
      figures.add(0, speciesChart(species));
    }
    return figures;
  }

  private HtmlElement speciesChart(List<SpeciesRecord> records) {
    var sizes = new TreeMap<Integer, HashMap<Integer, Integer>>();
    var bests = new TreeMap<Integer, SpeciesRecord>();
    for (var each : records) {
      sizes
          .computeIfAbsent(each.generation(), g -> new HashMap<>())
          .put(each.species(), each.size());
      bests.merge(
          each.species(),
          each,
          (a, b) -> b.bestScore() > a.bestScore() || Double.isNaN(a.bestScore()) ? b : a);
    }
    int largestPopulation =
        sizes.values().stream()
            .mapToInt(all -> all.values().stream().mapToInt(n -> n).sum())
            .max()
            .orElse(1);
    var chart =
        new SvgChart(
            ChartAxis.fromZero("Generation", sizes.lastKey()),
            ChartAxis.fromZero("Creatures", largestPopulation));
    var columns = SvgChart.sampleEvenly(List.copyOf(sizes.entrySet()), MAX_POINTS);
    var indices = IntStream.range(0, columns.size()).boxed().toList();
    var stackHeight = new int[columns.size()];
    var marks = new HashMap<Integer, HtmlElement>();
    for (var best : bests.values()) {
      ToDoubleFunction<Integer> size =
          i -> columns.get(i).getValue().getOrDefault(best.species(), 0);
      // A band runs from the column before the species arose to the one after it died out.
      var alive =
          indices.stream()
              .filter(
                  i ->
                      IntStream.of(i - 1, i, i + 1)
                          .anyMatch(
                              j -> j >= 0 && j < stackHeight.length && size.applyAsDouble(j) > 0))
              .toList();
      if (alive.isEmpty()) {
        continue;
      }
      var title =
          "Species %s: its best, creature %s, scored %s"
              .formatted(best.species(), best.best(), ReportFormats.score(best.bestScore()));
      var band =
          chart.band(
              alive,
              i -> columns.get(i).getKey(),
              i -> stackHeight[i],
              i -> stackHeight[i] + size.applyAsDouble(i),
              SvgChart.colour(best.species()));
      marks.put(best.species(), band.with("class", "species").add(of("title", title)));
      alive.forEach(i -> stackHeight[i] += (int) size.applyAsDouble(i));
    }
    var ranked =
        bests.values().stream()
            .filter(best -> Double.isFinite(best.bestScore()))
            .sorted(Comparator.comparingDouble(best -> -best.bestScore()))
            .toList();
    int rank = 0;
    for (var best : ranked) {
      var mark = marks.get(best.species());
      if (mark != null) {
        panel.request(best.best(), mark, rank++);
      }
    }
    return chart.figure(
        "Species", bests.size() + " species arose. Click a bright one to watch its best creature.");
  }

  /** Returns a heat map for each pair of axes, or a single row for a map with one axis. */
  private List<HtmlElement> eliteMapCharts(EliteMap map, String titleSuffix) {
    int axes = map.axes().size();
    var figures = new ArrayList<HtmlElement>();
    for (int first = 0; first < axes; first += 2) {
      figures.add(
          eliteMapChart(
              axes <= 2
                  ? map
                  : map.project(Math.min(first, axes - 2), Math.min(first, axes - 2) + 1),
              titleSuffix));
    }
    return figures;
  }

  private HtmlElement eliteMapChart(EliteMap map, String titleSuffix) {
    var xAxis = map.axes().get(0);
    var yAxis = map.axes().size() > 1 ? map.axes().get(1) : new EliteMap.Axis("", 0, 1, 1);
    var chart =
        new SvgChart(
            new ChartAxis(xAxis.measure(), xAxis.low(), xAxis.high(), false),
            new ChartAxis(yAxis.measure(), yAxis.low(), yAxis.high(), false));
    var scores =
        map.cells().stream()
            .mapToDouble(cell -> cell.creature().result().fitness())
            .summaryStatistics();
    double width = (xAxis.high() - xAxis.low()) / xAxis.cells();
    double height = (yAxis.high() - yAxis.low()) / yAxis.cells();
    var marks = new ArrayList<CreatureMark>();
    for (var cell : map.cells()) {
      int column = cell.position().get(0);
      int row = cell.position().size() > 1 ? cell.position().get(1) : 0;
      double left = xAxis.low() + column * width;
      double bottom = yAxis.low() + row * height;
      double range = scores.getMax() - scores.getMin();
      double fraction =
          range > 0 ? (cell.creature().result().fitness() - scores.getMin()) / range : 1;
      var box =
          chart
              .box(left, bottom, left + width, bottom + height, rampColour(fraction))
              .with("class", "cell");
      marks.add(
          new CreatureMark(
              cell.creature(), box, (double) column / xAxis.cells(), (double) row / yAxis.cells()));
    }
    requestReplays(marks);
    var stops =
        IntStream.range(0, VIRIDIS.size())
            .mapToObj(i -> rampColour(i / (VIRIDIS.size() - 1.0)))
            .toList();
    chart.addLegend(
        "ramp",
        "linear-gradient(90deg," + String.join(",", stops) + ")",
        "score from "
            + ReportFormats.score(scores.getMin())
            + " to "
            + ReportFormats.score(scores.getMax()));
    return chart.figure(
        "The map of elites" + titleSuffix,
        "%s of %s cells are filled. Click one with a dot to watch its creature."
            .formatted(
                ReportFormats.count(marks.size()),
                ReportFormats.count((long) xAxis.cells() * yAxis.cells())));
  }

  /** Returns a chart of the first objective against each of the others. */
  private List<HtmlElement> paretoCharts(ParetoSplit front, String titleSuffix) {
    return IntStream.range(1, front.objectives().size())
        .mapToObj(other -> paretoChart(front, other, titleSuffix))
        .toList();
  }

  private HtmlElement paretoChart(ParetoSplit front, int other, String titleSuffix) {
    ToDoubleFunction<CreatureRecord> x = creature -> creature.result().objectives().get(0);
    ToDoubleFunction<CreatureRecord> y = creature -> creature.result().objectives().get(other);
    var all = Stream.concat(front.nonDominated().stream(), front.dominated().stream()).toList();
    var xAxis =
        ChartAxis.fitting(
            ReportFormats.abbreviate(front.objectives().get(0), 70), all.stream().mapToDouble(x));
    var yAxis =
        ChartAxis.fitting(
            ReportFormats.abbreviate(front.objectives().get(other), 44),
            all.stream().mapToDouble(y));
    var chart = new SvgChart(xAxis, yAxis);
    var grey = SvgChart.colour(8);
    var orange = SvgChart.colour(1);
    chart.scatter(front.dominated(), x, y, grey);
    if (front.objectives().size() == 2) {
      chart.line(front.nonDominated(), x, y, orange);
    }
    var marks = new ArrayList<CreatureMark>();
    for (var creature : front.nonDominated()) {
      double first = x.applyAsDouble(creature);
      double second = y.applyAsDouble(creature);
      marks.add(
          new CreatureMark(
              creature,
              chart.dot(first, second, 4.5, orange),
              xAxis.fraction(first),
              yAxis.fraction(second)));
    }
    requestReplays(marks);
    chart.addLegend("dot", orange, "undominated");
    chart.addLegend("dot", grey, "dominated");
    return chart.figure(
        "The front" + titleSuffix,
        "More is better on both axes. Click a ringed dot to watch its creature.");
  }

  /**
   * A creature's mark in a chart, with its position as fractions of the chart's width and height.
   */
  private record CreatureMark(CreatureRecord creature, HtmlElement element, double x, double y) {}

  /**
   * Gives each mark a tooltip and requests its replay. The best creature comes first and the others
   * follow by farthest-point sampling, so that a few replays show the most variety.
   */
  private void requestReplays(List<CreatureMark> marks) {
    var distances = new double[marks.size()];
    Arrays.fill(distances, Double.POSITIVE_INFINITY);
    int next = 0;
    for (int i = 0; i < distances.length; i++) {
      var creature = marks.get(i).creature();
      var scores = creature.result().objectives().stream().map(ReportFormats::score).toList();
      marks
          .get(i)
          .element()
          .add(of("title", "Creature " + creature.id() + ": " + String.join(", ", scores)));
      next = creature.result().fitness() > marks.get(next).creature().result().fitness() ? i : next;
    }
    for (int priority = 0; priority < Math.min(MAX_REQUESTS, distances.length); priority++) {
      var chosen = marks.get(next);
      panel.request(chosen.creature().id(), chosen.element(), priority);
      distances[next] = -1;
      for (int i = 0; i < distances.length; i++) {
        var mark = marks.get(i);
        distances[i] =
            Math.min(distances[i], StrictMath.hypot(mark.x() - chosen.x(), mark.y() - chosen.y()));
      }
      for (int i = 0; i < distances.length; i++) {
        next = distances[i] > distances[next] ? i : next;
      }
    }
  }

  private static String rampColour(double fraction) {
    double position = fraction * (VIRIDIS.size() - 1);
    int below = Math.min(VIRIDIS.size() - 2, (int) position);
    return String.format(
        Locale.ROOT,
        "#%06x",
        RgbColours.mix(VIRIDIS.get(below), VIRIDIS.get(below + 1), position - below));
  }
}
