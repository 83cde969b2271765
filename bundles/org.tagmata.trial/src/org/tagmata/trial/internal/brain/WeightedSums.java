package org.tagmata.trial.internal.brain;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tagmata.compiler.brain.BrainCircuit.WeightedTerm;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.LaneContext;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.LaneTable;
import org.tagmata.trial.internal.neurons.NeuronFields;

/**
 * Builds the kernel calls that compute the weighted sums of a brain's wires. Each call adds a fixed
 * number of terms, and a longer sum is a chain of calls. Sums over the same sources, as in a layer
 * of a network, share their calls, which then load each source once and keep several
 * multiplications in flight.
 */
final class WeightedSums {
  /** The number of sums that share one call. */
  static final int BLOCK_SIZE = 4;

  private static final int LONG_SUM_TERMS = 8;
  private static final int SHORT_SUM_TERMS = 2;
  private static final LaneLayout WEIGHTS = new LaneLayout();
  private static final List<ScalarField> WEIGHT =
      Stream.generate(WEIGHTS::number).limit(BLOCK_SIZE * LONG_SUM_TERMS).toList();

  private static final SumFormula SHORT_SUM = new SumFormula(1, SHORT_SUM_TERMS);
  private static final SumFormula LONG_SUM = new SumFormula(1, LONG_SUM_TERMS);
  private static final SumFormula LAYER_SUMS = new SumFormula(BLOCK_SIZE, LONG_SUM_TERMS);

  /** The formula for a fixed number of sums, each with a fixed number of terms. */
  private static final class SumFormula {
    final int sums;
    final int terms;
    final LaneLayout layout = new LaneLayout();
    final Formula formula;

    SumFormula(int sums, int terms) {
      this.sums = sums;
      this.terms = terms;
      IntStream.range(0, sums * terms).forEach(i -> layout.number());
      formula = new Formula("Sum" + sums + "By" + terms + "_", this::trace);
    }

    /**
     * Traces the formula. Its operands are the weights, then the sources, and then each sum's
     * initial value and result.
     */
    private void trace(FormulaTrace trace) {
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

  private final LaneContext lanes;
  private final List<? extends BrainOwner> owners;
  private final double[][] genes;
  private final LaneTable zero;

  WeightedSums(LaneContext lanes, List<? extends BrainOwner> owners) {
    this.lanes = lanes;
    this.owners = owners;
    genes = owners.stream().map(BrainOwner::genes).toArray(double[][]::new);
    zero = lanes.table(NeuronFields.SLOT);
  }

  /**
   * Returns whether two sums read the same slots in the same order, and are long enough to share.
   */
  static boolean canShare(List<WeightedTerm> one, List<WeightedTerm> other) {
    return one.size() > SHORT_SUM_TERMS
        && one.size() == other.size()
        && IntStream.range(0, one.size()).allMatch(i -> one.get(i).slot() == other.get(i).slot());
  }

  /**
   * Appends the calls for one sum, or for {@link #BLOCK_SIZE} sums that can share them, and returns
   * the tables of their results.
   */
  List<LaneTable> add(List<List<WeightedTerm>> sums, LaneTable[] slots, List<Runnable> calls) {
    var first = sums.get(0);
    var results = sums.stream().map(sum -> lanes.table(NeuronFields.SLOT)).toList();
    int from = 0;
    while (from < first.size()) {
      var sumFormula =
          sums.size() > 1
              ? LAYER_SUMS
              : first.size() - from > SHORT_SUM_TERMS ? LONG_SUM : SHORT_SUM;
      var weights = lanes.table(sumFormula.layout);
      var operands = new ArrayList<>(List.of(weights));
      for (int i = from; i < from + sumFormula.terms; i++) {
        operands.add(i < first.size() ? slots[first.get(i).slot()] : zero);
      }
      for (int sum = 0; sum < sumFormula.sums; sum++) {
        operands.add(from == 0 ? zero : results.get(sum));
        operands.add(results.get(sum));
        for (int i = from; i < Math.min(first.size(), from + sumFormula.terms); i++) {
          writeWeight(weights, WEIGHT.get(sum * sumFormula.terms + i - from), sums.get(sum).get(i));
        }
      }
      calls.add(lanes.call(sumFormula.formula, operands.toArray(LaneTable[]::new))::run);
      from += sumFormula.terms;
    }
    return results;
  }

  private void writeWeight(LaneTable weights, ScalarField field, WeightedTerm term) {
    for (int i = 0; i < genes.length; i++) {
      weights.set(
          field,
          owners.get(i).lane(),
          term.factor() * (term.gene() < 0 ? 1 : genes[i][term.gene()]));
    }
  }
}
