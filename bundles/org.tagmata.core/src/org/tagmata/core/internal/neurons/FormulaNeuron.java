package org.tagmata.core.internal.neurons;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Lanes;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.core.neuron.NeuronFunction;
import org.tagmata.core.neuron.Tick;

/**
 * A built-in neuron that has a formula in {@link NeuronFormulas}, and so can fire in all lanes at once.
 */
public final class FormulaNeuron implements NeuronFunction {
  private static final Map<Key, Formula> FORMULAS = new ConcurrentHashMap<>();

  private record Key(String name, int inputs) {}

  private final Arguments arguments;
  private @Nullable Alone alone;

  /**
   * Creates the neuron from its arguments in a script. The catalog calls this constructor.
   */
  public FormulaNeuron(Arguments arguments) {
    this.arguments = arguments;
  }

  /**
   * Creates the table for the parameters and the memory of one neuron.
   */
  public static Table newCell(Lanes lanes) {
    return lanes.table(Firing.LAYOUT);
  }

  /**
   * Writes a neuron's parameters into one lane of its state table.
   */
  public static void describe(Table cell, int lane, Arguments arguments) {
    var parameters = arguments.word().parameters();
    for (int i = 0; i < parameters.size(); i++) {
      cell.set(Firing.PARAMETERS.get(i), lane, arguments.number(parameters.get(i).name()));
    }
  }

  /**
   * Binds a neuron's formula to its tables. The call's test says whether the output is NaN in any lane.
   * @param inputs the tables that hold the weighted sums on the neuron's inputs
   */
  public static Call bind(
      Lanes lanes, Word word, Table cell, Table clock, Table output, List<Table> inputs) {
    var formula =
        FORMULAS.computeIfAbsent(
            new Key(word.name(), inputs.size()),
            key -> new Formula("Neuron_" + key.name(), trace -> trace(trace, word, key.inputs())));
    var operands = Stream.concat(Stream.of(cell, clock, output), inputs.stream());
    return lanes.call(formula, operands.toArray(Table[]::new));
  }

  /**
   * Fires this neuron on its own, outside a brain. A brain uses {@link #bind} instead.
   */
  @Override
  public double fire(double[] inputs, Tick tick) {
    if (alone == null) {
      alone = new Alone(inputs.length);
    }
    return alone.fire(inputs, tick);
  }

  private static void trace(Trace trace, Word word, int count) {
    var cell = trace.next();
    var clock = trace.next();
    var output = trace.next();
    var inputs =
        IntStream.range(0, count).mapToObj(i -> trace.next().get(NeuronFields.VALUE)).toList();
    var value =
        NeuronDefinitions.output(word.name(), new Firing(word, cell, clock, inputs))
            .clamp(clock.get(NeuronFields.RANGE_LOW), clock.get(NeuronFields.RANGE_HIGH));
    var due = clock.is(NeuronFields.DUE);
    output.set(NeuronFields.VALUE, due.select(value, output.get(NeuronFields.VALUE)));
    trace.returnAny(due.and(value.equalTo(value).not()));
  }

  /**
   * The tables and the call of a neuron that fires outside a brain.
   */
  private final class Alone {
    private final Lanes lanes = Lanes.ofDoubles();
    private final Table clock = lanes.table(NeuronFields.CLOCK);
    private final Table output = lanes.table(NeuronFields.SLOT);
    private final List<Table> slots;
    private final Call call;

    Alone(int inputs) {
      slots = Stream.generate(() -> lanes.table(NeuronFields.SLOT)).limit(inputs).toList();
      var cell = newCell(lanes);
      describe(cell, 0, arguments);
      call = bind(lanes, arguments.word(), cell, clock, output, slots);
      clock.set(NeuronFields.DUE, 0, true);
      clock.set(NeuronFields.RANGE_LOW, 0, Double.NEGATIVE_INFINITY);
      clock.set(NeuronFields.RANGE_HIGH, 0, Double.POSITIVE_INFINITY);
    }

    double fire(double[] inputs, Tick tick) {
      clock.set(NeuronFields.TIME, 0, tick.time());
      clock.set(NeuronFields.PERIOD, 0, tick.period());
      clock.set(NeuronFields.SPAN_LOW, 0, tick.span().low());
      clock.set(NeuronFields.SPAN_HIGH, 0, tick.span().high());
      for (int i = 0; i < inputs.length; i++) {
        slots.get(i).set(NeuronFields.VALUE, 0, inputs[i]);
      }
      call.run();
      return output.get(NeuronFields.VALUE, 0);
    }
  }
}
