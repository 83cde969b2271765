package org.tagmata.runs.internal.store;

import java.util.LinkedHashMap;
import java.util.List;

/**
 * A grid over some measures, with the best creature of each cell that has been reached.
 *
 * @param cells only those that are filled
 */
public record EliteMap(List<Axis> axes, List<Cell> cells) {
  /**
   * A measure, by its label, whose range, in SI units, is cut into equal cells. The outer two are
   * open-ended.
   */
  public record Axis(String measure, double low, double high, int cells) {}

  /** A creature, and its cell's place on each axis, from 0. */
  public record Cell(List<Integer> place, CreatureRecord creature) {}

  /** The share of all cells that is filled. */
  public double coverage() {
    return cells.size() / axes.stream().mapToDouble(Axis::cells).reduce(1, (a, b) -> a * b);
  }

  /** The map over two of its axes, each cell with the best of those that lie behind it. */
  public EliteMap project(int x, int y) {
    var best = new LinkedHashMap<List<Integer>, Cell>();
    for (var cell : cells) {
      var place = List.of(cell.place().get(x), cell.place().get(y));
      best.merge(
          place,
          new Cell(place, cell.creature()),
          (a, b) -> b.creature().result().fitness() > a.creature().result().fitness() ? b : a);
    }
    return new EliteMap(List.of(axes.get(x), axes.get(y)), List.copyOf(best.values()));
  }
}
