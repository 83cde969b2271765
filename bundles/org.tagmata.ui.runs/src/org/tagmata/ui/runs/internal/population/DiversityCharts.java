package org.tagmata.ui.runs.internal.population;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tagmata.runs.store.CreatureRecord;
import org.tagmata.runs.store.EliteMap;
import org.tagmata.runs.store.ParetoSplit;
import org.tagmata.runs.store.Run;
import org.tagmata.runs.store.RunException;
import org.tagmata.runs.store.SpeciesRecord;
import org.tagmata.ui.runs.chart.AxisRange;
import org.tagmata.ui.runs.chart.ChartDrawing;
import org.tagmata.ui.runs.chart.ChartDrawing.Mark;
import org.tagmata.ui.runs.chart.ChartPick;
import org.tagmata.ui.runs.tracking.RunsUi;

/**
 * The charts for searches that keep a diverse population: NEAT's species, the map of MAP-Elites,
 * and the Pareto front.
 */
final class DiversityCharts {
  /** The most generations that the species chart draws. A longer run is sampled. */
  private static final int MAX_GENERATIONS = 300;

  private DiversityCharts() {}

  /** Plots a stacked area chart of the size of each species, up to the generation {@code last}. */
  static void species(Run run, int last, ChartDrawing drawing, AxisRange range)
      throws RunException {
    int first = (int) Math.max(0, range.low() - 1);
    int end = (int) Math.min(last, Math.ceil(range.high()));
    var sampled =
        List.copyOf(
            run.species(first, 1 + Math.max(0, end - first) / MAX_GENERATIONS).stream()
                .filter(each -> each.generation() <= end)
                .collect(
                    Collectors.groupingBy(
                        SpeciesRecord::generation, TreeMap::new, Collectors.toList()))
                .values());

    int count = sampled.size();
    // Each sampled generation is a column that reaches halfway to its neighbours.
    double[] xs = new double[2 * count];
    var layers = new TreeMap<Integer, SpeciesRecord[]>();
    for (int i = 0; i < count; i++) {
      double x = sampled.get(i).get(0).generation();
      xs[2 * i] = i == 0 ? x - 0.5 : xs[2 * i - 1];
      xs[2 * i + 1] = i == count - 1 ? x + 0.5 : (x + sampled.get(i + 1).get(0).generation()) / 2;
      for (var each : sampled.get(i)) {
        layers.computeIfAbsent(each.species(), number -> new SpeciesRecord[count])[i] = each;
      }
    }
    double[] bottom = new double[xs.length];
    for (var layer : layers.entrySet()) {
      double[] top = bottom.clone();
      for (int i = 0; i < count; i++) {
        var each = layer.getValue()[i];
        if (each != null) {
          top[2 * i] += each.size();
          top[2 * i + 1] += each.size();
          drawing.addMark(
              new Mark(
                  each.generation(),
                  bottom[2 * i] + each.size() / 2.0,
                  (xs[2 * i + 1] - xs[2 * i]) / 2,
                  each.size() / 2.0,
                  pick(run, each)));
        }
      }
      drawing.addBand(xs, bottom, top, ChartDrawing.seriesColour(layer.getKey()), 0.8);
      bottom = top;
    }
    drawing.setAxisLabels("Generation", true, "Members");
    if (count > 0) {
      drawing.setRanges(
          new AxisRange(xs[0], xs[xs.length - 1]),
          new AxisRange(0, Arrays.stream(bottom).max().orElse(1)));
    }
  }

  /**
   * Plots the filled cells of a map with two axes, coloured by score.
   *
   * @param oneDimensional whether both axes are the same measure, which is then plotted against the
   *     score
   */
  static void eliteMap(Run run, EliteMap map, boolean oneDimensional, ChartDrawing drawing) {
    var xAxis = map.axes().get(0);
    var yAxis = map.axes().get(1);
    var creatures = map.cells().stream().map(EliteMap.Cell::creature).toList();
    double[] scores = creatures.stream().mapToDouble(each -> each.result().fitness()).toArray();
    var boxes = new ArrayList<Mark>();
    for (var cell : map.cells()) {
      var creature = cell.creature();
      boxes.add(
          new Mark(
              cellCentre(xAxis, cell.position().get(0)),
              oneDimensional
                  ? creature.result().fitness()
                  : cellCentre(yAxis, cell.position().get(1)),
              cellWidth(xAxis) / 2,
              oneDimensional ? 0 : cellWidth(yAxis) / 2,
              new ChartPick(
                  run,
                  () ->
                      "Creature "
                          + creature.id()
                          + ": "
                          + RunsUi.formatScore(creature.result().fitness()),
                  creature::id)));
    }
    var filled =
        " (%s of %s cells filled)"
            .formatted(boxes.size(), xAxis.cells() * (oneDimensional ? 1 : yAxis.cells()));
    drawing.setAxisLabels(
        xAxis.measure() + filled, false, oneDimensional ? "Training score" : yAxis.measure());
    if (oneDimensional) {
      drawing.addDots(
          boxes.stream().mapToDouble(Mark::x).toArray(), scores, ChartDrawing.seriesColour(0));
      boxes.forEach(drawing::addMark);
    } else {
      drawing.addHeatMap(boxes, scores);
      drawing.setRanges(
          new AxisRange(xAxis.low(), xAxis.high()), new AxisRange(yAxis.low(), yAxis.high()));
    }
  }

  /**
   * Plots two objectives against each other, and highlights the creatures that no other dominates.
   */
  static void paretoFront(Run run, ParetoSplit front, int x, int y, ChartDrawing drawing) {
    drawing.setAxisLabels(front.objectives().get(x), false, front.objectives().get(y));
    drawing.addDots(
        column(front.dominated(), x), column(front.dominated(), y), drawing.mutedColour());
    if (front.objectives().size() == 2) {
      drawing.addLine(
          column(front.nonDominated(), x),
          column(front.nonDominated(), y),
          ChartDrawing.seriesColour(1),
          0.6,
          1.5f);
    }
    drawing.addDots(
        column(front.nonDominated(), x),
        column(front.nonDominated(), y),
        ChartDrawing.seriesColour(1));
    drawing.addLegendItem("Front", ChartDrawing.seriesColour(1), 1);
    drawing.addLegendItem("Dominated", drawing.mutedColour(), 0.7);
    for (var creature :
        Stream.concat(front.nonDominated().stream(), front.dominated().stream()).toList()) {
      var values = creature.result().objectives();
      drawing.addMark(
          values.get(x),
          values.get(y),
          new ChartPick(
              run,
              () ->
                  "Creature "
                      + creature.id()
                      + ": "
                      + values.stream().map(RunsUi::formatScore).collect(Collectors.joining(", ")),
              creature::id));
    }
  }

  private static ChartPick pick(Run run, SpeciesRecord each) {
    return new ChartPick(
        run,
        () ->
            "Species %s in generation %s\nSize %s, best %s"
                .formatted(
                    each.species(),
                    each.generation(),
                    each.size(),
                    RunsUi.formatScore(each.bestScore())),
        each::best);
  }

  private static double[] column(List<CreatureRecord> creatures, int objective) {
    return creatures.stream()
        .mapToDouble(each -> each.result().objectives().get(objective))
        .toArray();
  }

  private static double cellWidth(EliteMap.Axis axis) {
    return (axis.high() - axis.low()) / axis.cells();
  }

  private static double cellCentre(EliteMap.Axis axis, int index) {
    return axis.low() + (index + 0.5) * cellWidth(axis);
  }
}
