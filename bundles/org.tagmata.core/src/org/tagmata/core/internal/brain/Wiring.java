package org.tagmata.core.internal.brain;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.brain.Circuit.Cell;
import org.tagmata.core.internal.brain.Circuit.Term;
import org.tagmata.core.internal.brain.Endpoint.Sensor;
import org.tagmata.core.internal.check.Findings;
import org.tagmata.core.internal.check.Limits;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.internal.grow.BodyTree;
import org.tagmata.core.internal.grow.Node;
import org.tagmata.core.internal.value.Bound;
import org.tagmata.model.Input;
import org.tagmata.model.Neuron;

/**
 * Grows the checked lines of a creature's brains into the neurons and weighted sums of a {@link BrainCircuit}, with one copy of each line for every part that holds its brain.
 */
final class Wiring {
  private final BodyTree tree;
  private final Weights weights;
  private final Findings findings;
  private final Map<Endpoint.Cell, Slots> outputs = new HashMap<>();
  private final Map<Sensor, Integer> sensors = new LinkedHashMap<>();
  private final List<Cell> cells = new ArrayList<>();
  private final List<@Nullable List<Term>> drives;
  private int firstSensor = 1;
  private long terms;

  private record Slots(int first, int count) {}

  private Wiring(BodyTree tree, Weights weights, Findings findings) {
    this.tree = tree;
    this.weights = weights;
    this.findings = findings;
    drives =
        new ArrayList<>(Collections.<@Nullable List<Term>>nCopies(tree.outputNames().size(), null));
  }

  static Circuit of(
      BodyTree tree, Bound settings, List<Line> lines, Weights weights, Findings findings) {
    var wiring = new Wiring(tree, weights, findings);
    lines.forEach(wiring::reserve);
    for (var line : lines) {
      for (int copy = 0; copy < line.homes().size(); copy++) {
        var network = line.network();
        if (network == null) {
          wiring.grow(line, copy);
        } else {
          wiring.grow(line, network, copy);
        }
      }
    }
    return new Circuit(
        settings,
        wiring.cells,
        wiring.order(),
        List.copyOf(wiring.sensors.keySet()),
        wiring.drives);
  }

  /**
   * Sets slots aside for the neurons of every copy of a line, so that wires can refer to neurons that are grown later.
   */
  private void reserve(Line line) {
    var network = line.network();
    int count = network == null ? 1 : network.outputCount();
    for (var home : line.homes()) {
      firstSensor += line.cells();
      outputs.put(new Endpoint.Cell(line.model(), home, -1), new Slots(firstSensor - count, count));
    }
  }

  private void grow(Line line, int copy) {
    var inputs = line.model().getInputs().stream().map(input -> sum(line, input, copy)).toList();
    if (line.cells() == 1) {
      var suffix = Members.isNamed(line.model()) ? "" : "." + line.model().getKind();
      cells.add(new Cell(name(line, copy) + suffix, line.function(), inputs));
    }
    if (!line.targets().isEmpty()) {
      var drive = line.cells() == 1 ? List.of(new Term(cells.size(), 1, -1)) : inputs.get(0);
      line.targets().get(copy).forEach(actuator -> drive(line.model(), actuator, drive));
    }
  }

  private List<Term> sum(Line line, Input input, int copy) {
    var sum = new ArrayList<Term>();
    for (var wire : input.getWires()) {
      var sources = line.sources().get(wire);
      var slots = sources == null ? List.of(0) : slots(sources.get(copy), line.model());
      if (!wire.isOff()) {
        count(line.model(), slots.size());
        slots.forEach(slot -> sum.add(new Term(slot, 1.0 / slots.size(), weights.of(wire))));
      }
    }
    return sum;
  }

  private void grow(Line line, Network network, int copy) {
    // These are the inputs of the next layer. Their genes are filled in below.
    List<List<Term>> feeds = new ArrayList<>();
    for (var feed : network.inputs()) {
      for (int i = 0; i < feed.width(); i++) {
        if (feed.endpoints().isEmpty()) {
          feeds.add(List.of(new Term(0, feed.constant(), -1)));
          continue;
        }
        var endpoints = feed.endpoints().get(copy);
        var slots =
            slots(i < endpoints.size() ? endpoints.subList(i, i + 1) : List.of(), line.model());
        feeds.add(slots.stream().map(slot -> new Term(slot, 1.0 / slots.size(), -1)).toList());
      }
    }
    int gene = network.firstGene();
    for (int layer = 0; layer < network.layers().size(); layer++) {
      var label =
          layer == network.layers().size() - 1 ? "" : ".hidden" + (layer == 0 ? "" : layer + 1);
      var next = new ArrayList<List<Term>>();
      for (int i = 0; i < network.layers().get(layer); i++) {
        var sum = new ArrayList<Term>();
        for (var feed : feeds) {
          for (var term : feed) {
            sum.add(new Term(term.slot(), term.factor(), gene));
          }
          gene++;
        }
        count(line.model(), sum.size());
        cells.add(
            new Cell(
                name(line, copy) + label + "[" + (i + 1) + "]",
                network.activation(),
                List.of(sum)));
        next.add(List.of(new Term(cells.size(), 1, -1)));
      }
      feeds = next;
    }
    int output = 0;
    for (var fan : network.outputs()) {
      var actuators = fan.actuators().get(copy);
      for (int i = 0; i < actuators.size(); i++) {
        drive(line.model(), actuators.get(i), feeds.get(output + i));
      }
      output += fan.width();
    }
  }

  private List<Integer> slots(List<Endpoint> endpoints, Neuron reader) {
    var slots = new ArrayList<Integer>();
    for (var endpoint : endpoints) {
      if (endpoint instanceof Sensor sensor) {
        sensors.putIfAbsent(sensor, firstSensor + sensors.size());
        slots.add(sensors.get(sensor));
      } else if (endpoint instanceof Endpoint.Cell cell) {
        var all =
            Objects.requireNonNull(outputs.get(new Endpoint.Cell(cell.neuron(), cell.home(), -1)));
        if (cell.output() >= all.count()) {
          throw findings.refuse(
              Site.of(reader),
              "the network '%s' has no output %s; its last is %s"
                  .formatted(
                      Paths.text(cell.neuron().getTarget()), cell.output() + 1, all.count()));
        }
        for (int i = 0; i < all.count(); i++) {
          if (cell.output() < 0 || cell.output() == i) {
            slots.add(all.first() + i);
          }
        }
      }
    }
    return slots;
  }

  private void drive(Neuron line, int actuator, List<Term> sum) {
    count(line, sum.size());
    var drive = drives.get(actuator);
    if (drive == null) {
      drives.set(actuator, new ArrayList<>(sum));
    } else {
      drive.addAll(sum);
    }
  }

  private void count(Neuron line, int more) {
    terms += more;
    if (terms > Limits.WIRES) {
      throw BrainCheck.tooLarge(line, Limits.WIRES, "wires", findings);
    }
  }

  private String name(Line line, int copy) {
    Node home = line.homes().get(copy);
    return (home == null ? "" : tree.nameOf(home) + ".") + Paths.text(line.model().getTarget());
  }

  /**
   * Sorts the neurons topologically by a depth-first search. The search keeps its own stack, since a chain can be thousands of neurons long.
   */
  private List<Integer> order() {
    record Visit(int cell, Iterator<Term> unread) {}
    var order = new ArrayList<Integer>();
    var seen = new boolean[cells.size()];
    var stack = new ArrayDeque<Visit>();
    // Starting from the last neuron cuts each loop at the wire that the script reads before it is
    // set.
    for (int start = cells.size() - 1; start >= 0; start--) {
      int next = start;
      do {
        if (next >= 0 && next < cells.size() && !seen[next]) {
          seen[next] = true;
          stack.push(
              new Visit(next, cells.get(next).inputs().stream().flatMap(List::stream).iterator()));
        }
        next = -1;
        if (!stack.isEmpty() && stack.getFirst().unread().hasNext()) {
          next = stack.getFirst().unread().next().slot() - 1;
        } else if (!stack.isEmpty()) {
          order.add(stack.pop().cell());
        }
      } while (!stack.isEmpty());
    }
    return order;
  }
}
