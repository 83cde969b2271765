package org.tagmata.runs.internal.report;

import static org.tagmata.runs.internal.report.Element.of;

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
import org.tagmata.render.internal.scene.Colours;
import org.tagmata.runs.internal.store.CreatureRecord;
import org.tagmata.runs.internal.store.EliteMap;
import org.tagmata.runs.internal.store.Front;
import org.tagmata.runs.internal.store.RunException;
import org.tagmata.runs.internal.store.SpeciesRecord;

/**
 * The charts that only some searches have: the species of NEAT, the map of MAP-Elites, and a Pareto front.
 */
record SearchCharts(Entry entry, Screen screen) {
  private static final int POINTS = 120;

  /**
   * Five colours of the viridis colour map (van der Walt and Smith), which also reads in greyscale.
   */
  private static final List<Integer> RAMP =
      List.of(0x440154, 0x3B528B, 0x21918C, 0x5EC962, 0xFDE725);

  /**
   * The greatest number of replays that one chart requests.
   */
  private static final int OFFERS = 1000;

  /**
   * Returns the chart of the whole run's species, and the charts of the map or the front at the end of each stage.
   */
  List<Element> figures() throws RunException {
    var figures = new ArrayList<Element>();
    var generations = entry.generations();
    for (int i = 0; i < generations.size(); i++) {
      if (i + 1 == generations.size()
          || generations.get(i + 1).stage() != generations.get(i).stage()) {
        var when = " in generation " + i;
        entry.run().map(i).ifPresent(map -> figures.addAll(maps(map, when)));
        entry.run().front(i).ifPresent(front -> figures.addAll(fronts(front, when)));
      }
    }
    var species =
        entry.run().species(0).stream()
            .filter(each -> each.generation() < generations.size())
            .toList();
    if (!species.isEmpty()) {
      figures.add(0, species(species));
    }
    return figures;
  }

  private Element species(List<SpeciesRecord> records) {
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
    int most =
        sizes.values().stream()
            .mapToInt(all -> all.values().stream().mapToInt(n -> n).sum())
            .max()
            .orElse(1);
    var chart =
        new Chart(Scale.counting("Generation", sizes.lastKey()), Scale.counting("Creatures", most));
    var columns = Chart.thin(List.copyOf(sizes.entrySet()), POINTS);
    var indices = IntStream.range(0, columns.size()).boxed().toList();
    var floor = new int[columns.size()];
    var marks = new HashMap<Integer, Element>();
    for (var best : bests.values()) {
      ToDoubleFunction<Integer> size =
          i -> columns.get(i).getValue().getOrDefault(best.species(), 0);
      // A band runs from the column before the species arose to the one after it died out.
      var alive =
          indices.stream()
              .filter(
                  i ->
                      IntStream.of(i - 1, i, i + 1)
                          .anyMatch(j -> j >= 0 && j < floor.length && size.applyAsDouble(j) > 0))
              .toList();
      if (alive.isEmpty()) {
        continue;
      }
      var title =
          "Species %s: its best, creature %s, scored %s"
              .formatted(best.species(), best.best(), Figures.score(best.bestScore()));
      var band =
          chart.band(
              alive,
              i -> columns.get(i).getKey(),
              i -> floor[i],
              i -> floor[i] + size.applyAsDouble(i),
              Chart.colour(best.species()));
      marks.put(best.species(), band.with("class", "species").add(of("title", title)));
      alive.forEach(i -> floor[i] += (int) size.applyAsDouble(i));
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
        screen.offer(best.best(), mark, rank++);
      }
    }
    return chart.figure(
        "Species", bests.size() + " species arose. Click a bright one to watch its best creature.");
  }

  /**
   * Returns a heat map for each pair of axes, or a single row for a map with one axis.
   */
  private List<Element> maps(EliteMap map, String when) {
    int axes = map.axes().size();
    var figures = new ArrayList<Element>();
    for (int first = 0; first < axes; first += 2) {
      figures.add(
          map(
              axes <= 2
                  ? map
                  : map.project(Math.min(first, axes - 2), Math.min(first, axes - 2) + 1),
              when));
    }
    return figures;
  }

  private Element map(EliteMap map, String when) {
    var across = map.axes().get(0);
    var up = map.axes().size() > 1 ? map.axes().get(1) : new EliteMap.Axis("", 0, 1, 1);
    var chart =
        new Chart(
            new Scale(across.measure(), across.low(), across.high(), false),
            new Scale(up.measure(), up.low(), up.high(), false));
    var scores =
        map.cells().stream()
            .mapToDouble(cell -> cell.creature().result().fitness())
            .summaryStatistics();
    double width = (across.high() - across.low()) / across.cells();
    double height = (up.high() - up.low()) / up.cells();
    var marks = new ArrayList<Mark>();
    for (var cell : map.cells()) {
      int column = cell.place().get(0);
      int row = cell.place().size() > 1 ? cell.place().get(1) : 0;
      double left = across.low() + column * width;
      double bottom = up.low() + row * height;
      double range = scores.getMax() - scores.getMin();
      double share = range > 0 ? (cell.creature().result().fitness() - scores.getMin()) / range : 1;
      var box =
          chart.box(left, bottom, left + width, bottom + height, ramp(share)).with("class", "cell");
      marks.add(
          new Mark(
              cell.creature(), box, (double) column / across.cells(), (double) row / up.cells()));
    }
    offer(marks);
    var stops =
        IntStream.range(0, RAMP.size()).mapToObj(i -> ramp(i / (RAMP.size() - 1.0))).toList();
    chart.key(
        "ramp",
        "linear-gradient(90deg," + String.join(",", stops) + ")",
        "score from " + Figures.score(scores.getMin()) + " to " + Figures.score(scores.getMax()));
    return chart.figure(
        "The map of elites" + when,
        "%s of %s cells are filled. Click one with a dot to watch its creature."
            .formatted(
                Figures.count(marks.size()), Figures.count((long) across.cells() * up.cells())));
  }

  /**
   * Returns a chart of the first objective against each of the others.
   */
  private List<Element> fronts(Front front, String when) {
    return IntStream.range(1, front.objectives().size())
        .mapToObj(other -> front(front, other, when))
        .toList();
  }

  private Element front(Front front, int other, String when) {
    ToDoubleFunction<CreatureRecord> x = creature -> creature.result().objectives().get(0);
    ToDoubleFunction<CreatureRecord> y = creature -> creature.result().objectives().get(other);
    var all = Stream.concat(front.best().stream(), front.dominated().stream()).toList();
    var across =
        Scale.around(Figures.clipped(front.objectives().get(0), 70), all.stream().mapToDouble(x));
    var up =
        Scale.around(
            Figures.clipped(front.objectives().get(other), 44), all.stream().mapToDouble(y));
    var chart = new Chart(across, up);
    var grey = Chart.colour(8);
    var orange = Chart.colour(1);
    chart.cloud(front.dominated(), x, y, grey);
    if (front.objectives().size() == 2) {
      chart.line(front.best(), x, y, orange);
    }
    var marks = new ArrayList<Mark>();
    for (var creature : front.best()) {
      double first = x.applyAsDouble(creature);
      double second = y.applyAsDouble(creature);
      marks.add(
          new Mark(
              creature,
              chart.dot(first, second, 4.5, orange),
              across.share(first),
              up.share(second)));
    }
    offer(marks);
    chart.key("dot", orange, "undominated");
    chart.key("dot", grey, "dominated");
    return chart.figure(
        "The front" + when,
        "More is better on both axes. Click a ringed dot to watch its creature.");
  }

  /**
   * A creature's mark in a chart, with its position as fractions of the chart's width and height.
   */
  private record Mark(CreatureRecord creature, Element element, double x, double y) {}

  /**
   * Gives each mark a tooltip and requests its replay. The best creature comes first and the others follow by farthest-point sampling, so that a few replays show the most variety.
   */
  private void offer(List<Mark> marks) {
    var gaps = new double[marks.size()];
    Arrays.fill(gaps, Double.POSITIVE_INFINITY);
    int next = 0;
    for (int i = 0; i < gaps.length; i++) {
      var creature = marks.get(i).creature();
      var scores = creature.result().objectives().stream().map(Figures::score).toList();
      marks
          .get(i)
          .element()
          .add(of("title", "Creature " + creature.id() + ": " + String.join(", ", scores)));
      next = creature.result().fitness() > marks.get(next).creature().result().fitness() ? i : next;
    }
    for (int offered = 0; offered < Math.min(OFFERS, gaps.length); offered++) {
      var chosen = marks.get(next);
      screen.offer(chosen.creature().id(), chosen.element(), offered);
      gaps[next] = -1;
      for (int i = 0; i < gaps.length; i++) {
        var mark = marks.get(i);
        gaps[i] = Math.min(gaps[i], StrictMath.hypot(mark.x() - chosen.x(), mark.y() - chosen.y()));
      }
      for (int i = 0; i < gaps.length; i++) {
        next = gaps[i] > gaps[next] ? i : next;
      }
    }
  }

  private static String ramp(double share) {
    double place = share * (RAMP.size() - 1);
    int below = Math.min(RAMP.size() - 2, (int) place);
    return String.format(
        Locale.ROOT, "#%06x", Colours.mix(RAMP.get(below), RAMP.get(below + 1), place - below));
  }
}
