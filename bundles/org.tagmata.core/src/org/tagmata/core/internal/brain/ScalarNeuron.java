package org.tagmata.core.internal.brain;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.check.Failure;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.neurons.NeuronFields;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.neuron.NeuronFunction;

/**
 * Fires a neuron that has no formula, such as one from a plug-in, one lane at a time.
 */
final class ScalarNeuron implements Runnable {
  private final Circuit.Cell cell;
  private final Table output;
  private final Table[] inputs;
  private final double[] operands;
  private final Instance[] instances;

  /**
   * The neuron in one lane. It creates the neuron's random stream when that is first needed.
   */
  private final class Instance implements Supplier<RandomStream> {
    final BrainClock clock;
    final NeuronFunction function;
    @Nullable RandomStream stream;

    Instance(BrainClock clock, NeuronFunction function) {
      this.clock = clock;
      this.function = function;
    }

    @Override
    public RandomStream get() {
      if (stream == null) {
        // The stream is keyed by name, so that adding a neuron leaves the noise of the others
        // unchanged.
        stream = RandomStream.of(clock.owner.seed(), cell.name().hashCode());
      }
      return stream;
    }
  }

  /**
   * Creates the neuron from one clock and one instance of its function for each lane.
   */
  ScalarNeuron(
      Circuit.Cell cell,
      BrainClock[] clocks,
      List<NeuronFunction> functions,
      Table output,
      List<Table> inputs) {
    this.cell = cell;
    this.output = output;
    this.inputs = inputs.toArray(Table[]::new);
    operands = new double[inputs.size()];
    instances = new Instance[clocks.length];
    Arrays.setAll(instances, i -> new Instance(clocks[i], functions.get(i)));
  }

  @Override
  public void run() {
    for (var instance : instances) {
      if (instance.clock.isDue()) {
        fire(instance, instance.clock);
      }
    }
  }

  private void fire(Instance instance, BrainClock clock) {
    for (int i = 0; i < operands.length; i++) {
      operands[i] = inputs[i].get(NeuronFields.VALUE, clock.lane);
    }
    clock.serve(instance);
    double value;
    try {
      value = instance.function.fire(operands, clock);
    } catch (RuntimeException e) {
      clock.fail(BrainRuntime.describe(cell) + " " + Failure.thrown(e));
      return;
    }
    if (Double.isNaN(value)) {
      clock.fail(BrainRuntime.describe(cell) + " gave NaN");
    } else {
      output.set(NeuronFields.VALUE, clock.lane, clock.range.clamp(value));
    }
  }
}
