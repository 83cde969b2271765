package org.tagmata.trial.internal.neurons;

import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.tagmata.core.catalog.Word;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.Mask;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.TableOperand;

/**
 * What the formula of a built-in neuron can use in one tick: its inputs, its parameters, the
 * brain's clock, and one number of memory.
 */
final class NeuronContext {
  static final LaneLayout LAYOUT = new LaneLayout();
  static final ScalarField MEMORY = LAYOUT.number();

  /** The fields of the neuron's parameters, in the order in which the catalog declares them. */
  static final List<ScalarField> PARAMETERS = Stream.generate(LAYOUT::number).limit(3).toList();

  private final Word word;
  private final TableOperand state;
  private final TableOperand clock;
  private final List<Num> inputs;

  NeuronContext(Word word, TableOperand state, TableOperand clock, List<Num> inputs) {
    this.word = word;
    this.state = state;
    this.clock = clock;
    this.inputs = inputs;
  }

  /** Returns the weighted sum on an input. */
  Num input(int index) {
    return inputs.get(index);
  }

  /** Returns the weighted sum on an optional input, or 0 if the script gives none. */
  Num inputOrZero(int index) {
    return index < inputs.size() ? inputs.get(index) : Num.ZERO;
  }

  /** Combines all inputs with an operation, from the first to the last. */
  Num fold(BinaryOperator<Num> operation) {
    return inputs.stream().reduce(operation).orElseThrow();
  }

  Num parameter(String name) {
    return state.get(PARAMETERS.get(word.parameters().indexOf(word.parameter(name).orElseThrow())));
  }

  /** Returns the number that the neuron last remembered, which starts at 0. */
  Num memory() {
    return state.get(MEMORY);
  }

  /** Keeps a number for the next tick, and returns it. */
  Num remember(Num value) {
    state.set(MEMORY, clock.is(NeuronFields.DUE).select(value, memory()));
    return value;
  }

  Num time() {
    return clock.get(NeuronFields.TIME);
  }

  Mask isFirstTick() {
    return time().equalTo(0);
  }

  Num period() {
    return clock.get(NeuronFields.PERIOD);
  }

  /** Returns the lower end of the brain's span, which is the value of a signal that is off. */
  Num low() {
    return clock.get(NeuronFields.SPAN_LOW);
  }

  /** Returns the upper end of the brain's span, which is the value of a signal that is on. */
  Num high() {
    return clock.get(NeuronFields.SPAN_HIGH);
  }

  Num fromSigned(Num signed) {
    return NeuronFields.fromSigned(clock, signed);
  }

  /** Returns whether a signal is in the upper half of the brain's span. */
  Mask isOn(Num signal) {
    return signal.above(fromSigned(Num.ZERO));
  }
}
