package org.tagmata.core.internal.brain;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.brain.Endpoint.Sensor;
import org.tagmata.core.internal.value.Bound;

/**
 * All the brains of a structure, grown and flattened. Values live in slots: slot 0 is the constant
 * 1, then come the cells, then the sensors.
 *
 * @param order of the cells, each after those that it reads, except around a loop
 * @param drives what each of the anatomy's actuators is told; null for one that no line drives
 */
public record Circuit(
    Bound settings,
    List<Cell> cells,
    List<Integer> order,
    List<Sensor> sensors,
    List<@Nullable List<Term>> drives) {

  /**
   * One grown neuron.
   *
   * @param function null for a plain sum
   */
  public record Cell(String name, @Nullable Bound function, List<List<Term>> inputs) {}

  /** The value of a slot, times a factor, times a gene unless that is -1. */
  public record Term(int slot, double factor, int gene) {}

  /** The name of each slot after the first. */
  public List<String> nodes() {
    var names = new ArrayList<String>();
    cells.forEach(cell -> names.add(cell.name()));
    sensors.forEach(sensor -> names.add(sensor.name()));
    return names;
  }
}
