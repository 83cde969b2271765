package org.tagmata.evolution.internal.search;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Individual;

/**
 * The search {@code elites}: MAP-Elites (Mouret and Clune, 2015). It divides the values of some
 * measures into a grid, and keeps the best creature of each cell.
 */
public final class MapElites extends MuPlusLambdaSearch {
  private static final int MAX_CELLS = 100_000;

  private final List<String> measures;
  private final List<Interval> ranges;
  private final List<Double> cellsPerAxis;

  public MapElites(Arguments arguments) {
    super(arguments);
    measures = behaviourMeasures(arguments);
    ranges = arguments.list("ranges", Interval.class);
    cellsPerAxis = arguments.list("cells", Double.class);
    requireOnePerMeasure("ranges", ranges);
    requireOnePerMeasure("cells", cellsPerAxis);
    double cells = 1;
    for (int i = 0; i < measures.size(); i++) {
      cells *= cellsPerAxis.get(i % cellsPerAxis.size());
    }
    if (cells > MAX_CELLS) {
      throw new IllegalArgumentException(
          "the map has more than 100,000 cells, which is the limit; use fewer cells or measures");
    }
  }

  @Override
  Individual selectParent(RandomStream random) {
    return population().get(random.nextInt(population().size()));
  }

  @Override
  List<Individual> survivors(int generation, List<Individual> scored) {
    var archive = new TreeMap<int[], Individual>(Arrays::compare);
    for (var each : withoutFailures(scored)) {
      archive.merge(cellOf(each), each, BinaryOperator.minBy(Individual.BEST_FIRST));
    }
    return List.copyOf(archive.values());
  }

  @Override
  Map<String, String> notes(Individual member) {
    return Map.of(
        "cell",
        Arrays.stream(cellOf(member)).mapToObj(Integer::toString).collect(Collectors.joining(",")));
  }

  /**
   * Returns a creature's grid coordinates. A value outside an axis's range belongs to the cell at
   * that end.
   */
  private int[] cellOf(Individual individual) {
    double[] values = behaviour(individual, measures);
    int[] cell = new int[values.length];
    for (int i = 0; i < cell.length; i++) {
      var range = ranges.get(i % ranges.size());
      double count = cellsPerAxis.get(i % cellsPerAxis.size());
      cell[i] =
          (int) Math.min(count - 1, (range.clamp(values[i]) - range.low()) * count / range.width());
    }
    return cell;
  }

  private void requireOnePerMeasure(String name, List<?> given) {
    if (given.size() != 1 && given.size() != measures.size()) {
      throw new IllegalArgumentException(
          "%s has %s values and over has %s; give one for each measure, or one for all"
              .formatted(name, given.size(), measures.size()));
    }
  }
}
