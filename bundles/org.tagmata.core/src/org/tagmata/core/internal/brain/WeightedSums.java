package org.tagmata.core.internal.brain;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tagmata.core.internal.brain.Circuit.Term;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Lanes;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.core.internal.neurons.NeuronFields;

/**
 * Builds the kernel calls that compute the weighted sums of a brain's wires. Each call adds a fixed number of terms, and a longer sum is a chain of calls. Sums over the same sources, as in a layer of a network, share their calls, which then load each source once and keep several multiplications in flight.
 */
final class WeightedSums {
  /**
   * The number of sums that share one call.
   */
  static final int BLOCK = 4;

  private static final int LONG = 8;
  private static final int SHORT = 2;
  private static final Layout WEIGHTS = new Layout();
  private static final List<Field> WEIGHT =
      Stream.generate(WEIGHTS::number).limit(BLOCK * LONG).toList();

  private static final Shape FEW = new Shape(1, SHORT);
  private static final Shape MANY = new Shape(1, LONG);
  private static final Shape LAYER = new Shape(BLOCK, LONG);

  /**
   * The formula for a fixed number of sums, each with a fixed number of terms.
   */
  private static final class Shape {
    final int sums;
    final int terms;
    final Layout layout = new Layout();
    final Formula formula;

    Shape(int sums, int terms) {
      this.sums = sums;
      this.terms = terms;
      IntStream.range(0, sums * terms).forEach(i -> layout.number());
      formula = new Formula("Sum" + sums + "By" + terms + "_", this::trace);
    }

    /**
     * Traces the formula. Its operands are the weights, then the sources, and then each sum's initial value and result.
     */
    private void trace(Trace trace) {
      var weights = trace.next();
      var sources =
          IntStream.range(0, terms).mapToObj(i -> trace.next().get(NeuronFields.VALUE)).toList();
      for (int sum = 0; sum < sums; sum++) {
        var total = trace.next().get(NeuronFields.VALUE);
        for (int i = 0; i < terms; i++) {
          total = total.plus(weights.get(WEIGHT.get(sum * terms + i)).times(sources.get(i)));
        }
        trace.next().set(NeuronFields.VALUE, total);
      }
    }
  }

  private final Lanes lanes;
  private final List<? extends BrainOwner> owners;
  private final double[][] genes;
  private final Table zero;

  WeightedSums(Lanes lanes, List<? extends BrainOwner> owners) {
    this.lanes = lanes;
    this.owners = owners;
    genes = owners.stream().map(BrainOwner::genes).toArray(double[][]::new);
    zero = lanes.table(NeuronFields.SLOT);
  }

  /**
   * Returns whether two sums read the same slots in the same order, and are long enough to share.
   */
  static boolean canShare(List<Term> one, List<Term> other) {
    return one.size() > SHORT
        && one.size() == other.size()
        && IntStream.range(0, one.size()).allMatch(i -> one.get(i).slot() == other.get(i).slot());
  }

  /**
   * Appends the calls for one sum, or for {@link #BLOCK_SIZE} sums that can share them, and returns the tables of their results.
   */
  List<Table> add(List<List<Term>> sums, Table[] slots, List<Runnable> calls) {
    var first = sums.get(0);
    var results = sums.stream().map(sum -> lanes.table(NeuronFields.SLOT)).toList();
    int from = 0;
    while (from < first.size()) {
      var shape = sums.size() > 1 ? LAYER : first.size() - from > SHORT ? MANY : FEW;
      var weights = lanes.table(shape.layout);
      var operands = new ArrayList<>(List.of(weights));
      for (int i = from; i < from + shape.terms; i++) {
        operands.add(i < first.size() ? slots[first.get(i).slot()] : zero);
      }
      for (int sum = 0; sum < shape.sums; sum++) {
        operands.add(from == 0 ? zero : results.get(sum));
        operands.add(results.get(sum));
        for (int i = from; i < Math.min(first.size(), from + shape.terms); i++) {
          fill(weights, WEIGHT.get(sum * shape.terms + i - from), sums.get(sum).get(i));
        }
      }
      calls.add(lanes.call(shape.formula, operands.toArray(Table[]::new))::run);
      from += shape.terms;
    }
    return results;
  }

  private void fill(Table weights, Field field, Term term) {
    for (int i = 0; i < genes.length; i++) {
      weights.set(
          field,
          owners.get(i).lane(),
          term.factor() * (term.gene() < 0 ? 1 : genes[i][term.gene()]));
    }
  }
}
