package org.tagmata.ui.runs.internal.population;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tagmata.runs.internal.store.CreatureRecord;
import org.tagmata.runs.internal.store.EliteMap;
import org.tagmata.runs.internal.store.Front;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.runs.internal.store.RunException;
import org.tagmata.runs.internal.store.SpeciesRecord;
import org.tagmata.ui.runs.internal.chart.Figure;
import org.tagmata.ui.runs.internal.chart.Figure.Mark;
import org.tagmata.ui.runs.internal.chart.Pick;
import org.tagmata.ui.runs.internal.chart.Span;
import org.tagmata.ui.runs.internal.follow.Ui;

/**
 * The charts for searches that keep a diverse population: NEAT's species, the map of MAP-Elites, and the Pareto front.
 */
final class Diversity {
  /**
   * The most generations that the species chart draws. A longer run is sampled.
   */
  private static final int MOST_GENERATIONS = 300;

  private Diversity() {}

  /**
   * Plots a stacked area chart of the size of each species, up to the generation {@code last}.
   */
  static void species(Run run, int last, Figure figure, Span span) throws RunException {
    int first = (int) Math.max(0, span.low() - 1);
    int end = (int) Math.min(last, Math.ceil(span.high()));
    var seen =
        List.copyOf(
            run.species(first, 1 + Math.max(0, end - first) / MOST_GENERATIONS).stream()
                .filter(each -> each.generation() <= end)
                .collect(
                    Collectors.groupingBy(
                        SpeciesRecord::generation, TreeMap::new, Collectors.toList()))
                .values());

    int count = seen.size();
    // Each sampled generation is a column that reaches halfway to its neighbours.
    double[] xs = new double[2 * count];
    var layers = new TreeMap<Integer, SpeciesRecord[]>();
    for (int i = 0; i < count; i++) {
      double x = seen.get(i).get(0).generation();
      xs[2 * i] = i == 0 ? x - 0.5 : xs[2 * i - 1];
      xs[2 * i + 1] = i == count - 1 ? x + 0.5 : (x + seen.get(i + 1).get(0).generation()) / 2;
      for (var each : seen.get(i)) {
        layers.computeIfAbsent(each.species(), number -> new SpeciesRecord[count])[i] = each;
      }
    }
    double[] floor = new double[xs.length];
    for (var layer : layers.entrySet()) {
      double[] top = floor.clone();
      for (int i = 0; i < count; i++) {
        var each = layer.getValue()[i];
        if (each != null) {
          top[2 * i] += each.size();
          top[2 * i + 1] += each.size();
          figure.mark(
              new Mark(
                  each.generation(),
                  floor[2 * i] + each.size() / 2.0,
                  (xs[2 * i + 1] - xs[2 * i]) / 2,
                  each.size() / 2.0,
                  pick(run, each)));
        }
      }
      figure.band(xs, floor, top, Figure.hue(layer.getKey()), 0.8);
      floor = top;
    }
    figure.axes("Generation", true, "Members");
    if (count > 0) {
      figure.frame(
          new Span(xs[0], xs[xs.length - 1]), new Span(0, Arrays.stream(floor).max().orElse(1)));
    }
  }

  /**
   * Plots the filled cells of a map with two axes, coloured by score.
   * @param oneDimensional whether both axes are the same measure, which is then plotted against the score
   */
  static void map(Run run, EliteMap map, boolean flat, Figure figure) {
    var across = map.axes().get(0);
    var up = map.axes().get(1);
    var creatures = map.cells().stream().map(EliteMap.Cell::creature).toList();
    double[] scores = creatures.stream().mapToDouble(each -> each.result().fitness()).toArray();
    var boxes = new ArrayList<Mark>();
    for (var cell : map.cells()) {
      var creature = cell.creature();
      boxes.add(
          new Mark(
              centre(across, cell.place().get(0)),
              flat ? creature.result().fitness() : centre(up, cell.place().get(1)),
              width(across) / 2,
              flat ? 0 : width(up) / 2,
              new Pick(
                  run,
                  () -> "Creature " + creature.id() + ": " + Ui.brief(creature.result().fitness()),
                  creature::id)));
    }
    var filled =
        " (%s of %s cells filled)"
            .formatted(boxes.size(), across.cells() * (flat ? 1 : up.cells()));
    figure.axes(across.measure() + filled, false, flat ? "Training score" : up.measure());
    if (flat) {
      figure.dots(boxes.stream().mapToDouble(Mark::x).toArray(), scores, Figure.hue(0));
      boxes.forEach(figure::mark);
    } else {
      figure.cells(boxes, scores);
      figure.frame(new Span(across.low(), across.high()), new Span(up.low(), up.high()));
    }
  }

  /**
   * Plots two objectives against each other, and highlights the creatures that no other dominates.
   */
  static void front(Run run, Front front, int x, int y, Figure figure) {
    figure.axes(front.objectives().get(x), false, front.objectives().get(y));
    figure.dots(column(front.dominated(), x), column(front.dominated(), y), figure.muted());
    if (front.objectives().size() == 2) {
      figure.line(column(front.best(), x), column(front.best(), y), Figure.hue(1), 0.6, 1.5f);
    }
    figure.dots(column(front.best(), x), column(front.best(), y), Figure.hue(1));
    figure.explain("Front", Figure.hue(1), 1);
    figure.explain("Dominated", figure.muted(), 0.7);
    for (var creature : Stream.concat(front.best().stream(), front.dominated().stream()).toList()) {
      var values = creature.result().objectives();
      figure.mark(
          values.get(x),
          values.get(y),
          new Pick(
              run,
              () ->
                  "Creature "
                      + creature.id()
                      + ": "
                      + values.stream().map(Ui::brief).collect(Collectors.joining(", ")),
              creature::id));
    }
  }

  private static Pick pick(Run run, SpeciesRecord each) {
    return new Pick(
        run,
        () ->
            "Species %s in generation %s\nSize %s, best %s"
                .formatted(
                    each.species(), each.generation(), each.size(), Ui.brief(each.bestScore())),
        each::best);
  }

  private static double[] column(List<CreatureRecord> creatures, int objective) {
    return creatures.stream()
        .mapToDouble(each -> each.result().objectives().get(objective))
        .toArray();
  }

  private static double width(EliteMap.Axis axis) {
    return (axis.high() - axis.low()) / axis.cells();
  }

  private static double centre(EliteMap.Axis axis, int place) {
    return axis.low() + (place + 0.5) * width(axis);
  }
}
