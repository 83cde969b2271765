package org.tagmata.runs.store;

import java.util.LinkedHashMap;
import java.util.List;

/**
 * The archive of a MAP-Elites search after one generation: a grid over some measures, with the best
 * creature of each cell.
 *
 * @param cells the cells that are filled
 */
public record EliteMap(List<Axis> axes, List<Cell> cells) {
  /**
   * One dimension of the map: a measure's range, in SI units, divided into equal cells. The first
   * and last cells also take the values beyond the range.
   *
   * @param measure the measure's label
   */
  public record Axis(String measure, double low, double high, int cells) {
    /** Returns the width of each cell, in the measure's unit. */
    public double cellWidth() {
      return (high - low) / cells;
    }

    /** Returns the value of the measure at which the cell with an index begins. */
    public double cellStart(int index) {
      return low + index * cellWidth();
    }
  }

  /**
   * A filled cell.
   *
   * @param position the cell's index on each axis, from 0
   */
  public record Cell(List<Integer> position, CreatureRecord creature) {}

  /**
   * Returns the projection of the map onto two of its axes. Each cell has the best creature of
   * those that project onto it.
   */
  public EliteMap project(int x, int y) {
    var best = new LinkedHashMap<List<Integer>, Cell>();
    for (var cell : cells) {
      var position = List.of(cell.position().get(x), cell.position().get(y));
      best.merge(
          position,
          new Cell(position, cell.creature()),
          (a, b) -> b.creature().result().fitness() > a.creature().result().fitness() ? b : a);
    }
    return new EliteMap(List.of(axes.get(x), axes.get(y)), List.copyOf(best.values()));
  }
}
