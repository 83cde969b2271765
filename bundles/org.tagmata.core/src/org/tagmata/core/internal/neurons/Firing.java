package org.tagmata.core.internal.neurons;

import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Mask;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Operand;

/**
 * What the formula of a built-in neuron can use in one tick: its inputs, its parameters, the brain's clock, and one number of memory.
 */
final class Firing {
  static final Layout LAYOUT = new Layout();
  static final Field MEMORY = LAYOUT.number();

  /**
   * The fields of the neuron's parameters, in the order in which the catalog declares them.
   */
  static final List<Field> PARAMETERS = Stream.generate(LAYOUT::number).limit(3).toList();

  private final Word word;
  private final Operand cell;
  private final Operand clock;
  private final List<Num> inputs;

  Firing(Word word, Operand cell, Operand clock, List<Num> inputs) {
    this.word = word;
    this.cell = cell;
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

  /**
   * Combines all inputs with an operation, from the first to the last.
   */
  Num fold(BinaryOperator<Num> operation) {
    return inputs.stream().reduce(operation).orElseThrow();
  }

  Num parameter(String name) {
    return cell.get(PARAMETERS.get(word.parameters().indexOf(word.parameter(name).orElseThrow())));
  }

  /**
   * Returns the number that the neuron last remembered, which starts at 0.
   */
  Num memory() {
    return cell.get(MEMORY);
  }

  /** Keeps a number for the next tick, and returns it. */
  Num remember(Num value) {
    cell.set(MEMORY, clock.is(NeuronFields.DUE).select(value, memory()));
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

  /**
   * Returns the lower end of the brain's span, which is the value of a signal that is off.
   */
  Num low() {
    return clock.get(NeuronFields.SPAN_LOW);
  }

  /**
   * Returns the upper end of the brain's span, which is the value of a signal that is on.
   */
  Num high() {
    return clock.get(NeuronFields.SPAN_HIGH);
  }

  Num fromSigned(Num signed) {
    return NeuronFields.fromSigned(clock, signed);
  }

  /**
   * Returns whether a signal is in the upper half of the brain's span.
   */
  Mask isOn(Num signal) {
    return signal.above(fromSigned(Num.ZERO));
  }
}
