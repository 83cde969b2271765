package org.tagmata.runs.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.tagmata.runs.store.SpeciesRecord;

/**
 * One species in a stacked area chart, in which each layer is as thick as its species has members.
 * The chart has a column for each generation that it shows.
 *
 * @param columns the species in each column, from left to right
 */
public record SpeciesLayer(int species, List<Column> columns) {
  /**
   * A species in one generation.
   *
   * @param bottom the number of members of the species that are stacked below this one
   * @param record what was recorded of the species, or null if it did not exist then
   */
  public record Column(int generation, int bottom, @Nullable SpeciesRecord record) {
    /** Returns the height of the stack up to and including this species. */
    public int top() {
      return record == null ? bottom : bottom + record.size();
    }
  }

  /**
   * Stacks species in the order of their numbers, and returns the layers from the bottom up.
   *
   * @param maxColumns the most generations to show; any more are sampled evenly
   */
  public static List<SpeciesLayer> stack(List<SpeciesRecord> records, int maxColumns) {
    var generations =
        EvenSample.of(
            records.stream().map(SpeciesRecord::generation).distinct().sorted().toList(),
            maxColumns);
    var bySpecies = new TreeMap<Integer, Map<Integer, SpeciesRecord>>();
    for (var each : records) {
      bySpecies
          .computeIfAbsent(each.species(), number -> new TreeMap<>())
          .put(each.generation(), each);
    }
    int[] heights = new int[generations.size()];
    var layers = new ArrayList<SpeciesLayer>();
    for (var species : bySpecies.entrySet()) {
      var columns = new ArrayList<Column>();
      for (int i = 0; i < heights.length; i++) {
        int generation = generations.get(i);
        var column = new Column(generation, heights[i], species.getValue().get(generation));
        columns.add(column);
        heights[i] = column.top();
      }
      layers.add(new SpeciesLayer(species.getKey(), columns));
    }
    return layers;
  }

  /** Returns the height of the highest column of a stack, or 1 if the stack is empty. */
  public static int height(List<SpeciesLayer> stack) {
    return stack.stream()
        .flatMap(layer -> layer.columns().stream())
        .mapToInt(Column::top)
        .max()
        .orElse(1);
  }
}
