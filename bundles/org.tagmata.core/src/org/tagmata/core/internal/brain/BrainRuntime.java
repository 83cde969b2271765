package org.tagmata.core.internal.brain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.check.Failure;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Lanes;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.core.internal.neurons.FormulaNeuron;
import org.tagmata.core.internal.neurons.NeuronFields;
import org.tagmata.core.neuron.NeuronFunction;

/**
 * Runs one {@link BrainCircuit} in some lanes of a batch, each lane with its own genes. A tick is a fixed list of kernel calls: first the sensors, then each neuron's weighted sums and function, and last the actuators. Lanes whose brains are wired differently have a runtime of their own.
 */
public final class BrainRuntime {
  private static final Formula COPY =
      new Formula(
          "CopySlot",
          trace -> trace.next().set(NeuronFields.VALUE, trace.next().get(NeuronFields.VALUE)));
  private static final Formula DRIVE_MUSCLE =
      new Formula("DriveMuscle", trace -> drive(trace, true));
  private static final Formula DRIVE_AXIS = new Formula("DriveAxis", trace -> drive(trace, false));

  private final Circuit circuit;
  private final Lanes lanes;
  private final Table clock;
  private final BrainClock[] clocks;

  /**
   * The table of each of the circuit's slots: the constant 1, then the neurons, then the sensors.
   */
  private final Table[] values;

  private final Runnable[] tick;

  /**
   * Creates a brain for each owner, with the output of every neuron at 0.
   */
  public BrainRuntime(Circuit circuit, List<? extends BrainOwner> owners, BrainPorts ports) {
    this.circuit = circuit;
    lanes = ports.lanes();
    clock = lanes.table(NeuronFields.CLOCK);
    clocks =
        owners.stream()
            .map(owner -> new BrainClock(owner, circuit.settings().at(owner.genes()), clock))
            .toArray(BrainClock[]::new);
    int cells = circuit.cells().size();
    values = new Table[1 + cells + circuit.sensors().size()];
    var calls = new ArrayList<Runnable>();
    var senses = new Senses(ports, clocks, clock);
    Arrays.setAll(
        values,
        slot ->
            slot <= cells
                ? lanes.table(NeuronFields.SLOT)
                : senses.add(circuit.sensors().get(slot - cells - 1), calls));
    values[0].fill(NeuronFields.VALUE, 1);

    // In a stepwise brain, neurons read each other's outputs of the previous tick.
    var visible = values.clone();
    if (circuit.settings().fixed().text("propagation").equals("stepwise")) {
      for (int slot = 1; slot <= cells; slot++) {
        visible[slot] = lanes.table(NeuronFields.SLOT);
        calls.add(lanes.call(COPY, visible[slot], values[slot])::run);
      }
    }
    var sums = new WeightedSums(lanes, owners);
    addCells(sums, visible, calls);
    addDrives(sums, ports, calls);
    tick = calls.toArray(Runnable[]::new);
  }

  /**
   * Runs all ticks that have come due, and so updates the actuators' activations.
   */
  public void control() {
    while (advanceClocks()) {
      for (var call : tick) {
        call.run();
      }
    }
  }

  /**
   * Returns the value of each neuron and sensor in one lane, for viewers.
   */
  public List<Float> signals(int lane) {
    return Arrays.stream(values)
        .skip(1)
        .map(slot -> (float) slot.get(NeuronFields.VALUE, lane))
        .toList();
  }

  /**
   * Returns the words that name a neuron in the reason for a failure.
   */
  static String describe(Circuit.Cell cell) {
    var function = cell.function();
    return "in '"
        + cell.name()
        + "', "
        + (function == null ? "the sum" : Failure.name(function.fixed().word()));
  }

  private boolean advanceClocks() {
    boolean any = false;
    for (var each : clocks) {
      any |= each.advance();
    }
    return any;
  }

  private void addCells(WeightedSums sums, Table[] visible, List<Runnable> calls) {
    var order = circuit.order();
    int next = 0;
    while (next < order.size()) {
      var block = order.subList(next, Math.min(order.size(), next + WeightedSums.BLOCK));
      if (isLayer(block)) {
        var terms = block.stream().map(cell -> circuit.cells().get(cell).inputs().get(0)).toList();
        var inputs = sums.add(terms, visible, calls);
        for (int i = 0; i < block.size(); i++) {
          calls.add(neuron(block.get(i), List.of(inputs.get(i))));
        }
        next += block.size();
      } else {
        var inputs = new ArrayList<Table>();
        for (var terms : circuit.cells().get(block.get(0)).inputs()) {
          inputs.addAll(sums.add(List.of(terms), visible, calls));
        }
        calls.add(neuron(block.get(0), inputs));
        next++;
      }
    }
  }

  /**
   * Returns whether a full block of neurons is like a layer of a network: each has one input, and all read the same slots, which lie outside the block. Such neurons can share their weighted-sum kernels.
   */
  private boolean isLayer(List<Integer> block) {
    var first = circuit.cells().get(block.get(0)).inputs();
    return block.size() == WeightedSums.BLOCK
        && block.stream()
            .map(cell -> circuit.cells().get(cell).inputs())
            .allMatch(
                inputs -> inputs.size() == 1 && WeightedSums.canShare(first.get(0), inputs.get(0)))
        && first.get(0).stream().noneMatch(term -> block.contains(term.slot() - 1));
  }

  private Runnable neuron(int index, List<Table> inputs) {
    var cell = circuit.cells().get(index);
    var output = values[1 + index];
    var function = cell.function();
    var own = FormulaNeuron.newCell(lanes);
    if (function == null) {
      var sum = Catalog.installed().get(WordKind.NEURON, "sum");
      return checked(
          FormulaNeuron.bind(lanes, sum, own, clock, output, inputs),
          output,
          describe(cell) + " gave NaN");
    }
    var arguments = Arrays.stream(clocks).map(each -> function.at(each.owner.genes())).toList();
    var first = arguments.get(0).create(NeuronFunction.class);
    if (!(first instanceof FormulaNeuron)) {
      var others = arguments.stream().skip(1).map(each -> each.create(NeuronFunction.class));
      return new ScalarNeuron(
          cell, clocks, Stream.concat(Stream.of(first), others).toList(), output, inputs);
    }
    for (int i = 0; i < clocks.length; i++) {
      FormulaNeuron.describe(own, clocks[i].lane, arguments.get(i));
    }
    var call = FormulaNeuron.bind(lanes, function.fixed().word(), own, clock, output, inputs);
    return checked(call, output, describe(cell) + " gave NaN");
  }

  private void addDrives(WeightedSums sums, BrainPorts ports, List<Runnable> calls) {
    var actuators = clocks[0].owner.anatomy().actuators();
    for (int i = 0; i < actuators.size(); i++) {
      var terms = circuit.drives().get(i);
      if (terms != null) {
        var sum = sums.add(List.of(terms), values, calls).get(0);
        var formula =
            actuators.get(i).kind() == GrownActuator.Kind.MUSCLE ? DRIVE_MUSCLE : DRIVE_AXIS;
        var call = lanes.call(formula, ports.activations().get(i), sum, clock);
        calls.add(checked(call, sum, "the brain told " + actuators.get(i).name() + " NaN"));
      }
    }
  }

  /**
   * Wraps a call that tests for NaN, so that it fails the trial of each lane in which the given slot is NaN.
   */
  private Runnable checked(Call call, Table slot, String reason) {
    return () -> {
      if (call.test()) {
        for (var each : clocks) {
          if (each.isDue() && Double.isNaN(slot.get(NeuronFields.VALUE, each.lane))) {
            each.fail(reason);
          }
        }
      }
    };
  }

  /**
   * Traces the formula that maps the sum on an actuator to its activation: 0 to 1 for a muscle, and from the brain's span to -1 to 1 for an axis.
   */
  private static void drive(Trace trace, boolean muscle) {
    var actuator = trace.next();
    var sum = trace.next().get(NeuronFields.VALUE);
    var clock = trace.next();
    var low = clock.get(NeuronFields.SPAN_LOW);
    var high = clock.get(NeuronFields.SPAN_HIGH);
    var activation =
        muscle
            ? sum.clamp(0, 1)
            : sum.clamp(low, high).times(2).minus(low).minus(high).over(high.minus(low));
    var due = clock.is(NeuronFields.DUE);
    var sound = sum.equalTo(sum);
    actuator.set(
        NeuronFields.VALUE, due.and(sound).select(activation, actuator.get(NeuronFields.VALUE)));
    trace.returnAny(due.and(sound.not()));
  }
}
