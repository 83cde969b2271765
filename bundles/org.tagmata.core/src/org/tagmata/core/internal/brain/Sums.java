package org.tagmata.core.internal.brain;

import java.util.List;
import org.tagmata.core.internal.brain.Circuit.Term;

/** Weighted sums over slots, with the genes filled in, as flat arrays. */
final class Sums {
  private final int[] starts;
  private final int[] slots;
  private final double[] weights;

  Sums(List<List<Term>> sums, double[] genes) {
    starts = new int[sums.size() + 1];
    for (int i = 0; i < sums.size(); i++) {
      starts[i + 1] = starts[i] + sums.get(i).size();
    }
    slots = new int[starts[sums.size()]];
    weights = new double[slots.length];
    int next = 0;
    for (var sum : sums) {
      for (var term : sum) {
        slots[next] = term.slot();
        weights[next++] = term.factor() * (term.gene() < 0 ? 1 : genes[term.gene()]);
      }
    }
  }

  double of(int sum, double[] values) {
    double total = 0;
    for (int i = starts[sum]; i < starts[sum + 1]; i++) {
      total += weights[i] * values[slots[i]];
    }
    return total;
  }
}
