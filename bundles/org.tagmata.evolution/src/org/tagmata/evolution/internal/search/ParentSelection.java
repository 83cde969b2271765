package org.tagmata.evolution.internal.search;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Individual;

/**
 * A scheme for selecting parents from a population. A creature whose trial failed is never
 * selected, unless all failed.
 */
interface ParentSelection {
  /**
   * Linear rank selection. The best of n has the weight n, the next n - 1, and the worst 1.
   * Creatures with equal scores have equal weights.
   */
  ParentSelection RANK =
      ranked -> {
        double[] weights = new double[ranked.size()];
        for (int from = 0, to = 0; from < weights.length; from = to) {
          while (to < weights.length && ranked.get(to).fitness() == ranked.get(from).fitness()) {
            to++;
          }
          for (int i = from; i < to; i++) {
            weights[i] = weights.length - (from + to - 1) / 2.0;
          }
        }
        return rouletteWheel(ranked, i -> weights[i]);
      };

  /**
   * Fitness-proportionate selection. If the worst score is negative, all scores are counted from
   * it.
   */
  ParentSelection PROPORTIONATE =
      ranked -> {
        double lowest = Math.min(0, ranked.get(ranked.size() - 1).fitness());
        var range = new ScoreRange(lowest, ranked.get(0).fitness());
        return rouletteWheel(
            ranked, i -> range.hasWidth() ? range.normalise(ranked.get(i).fitness()) : 1);
      };

  /**
   * Returns a sampler of parents from a ranked list.
   *
   * @param ranked at least one individual, best first, and none that failed
   */
  ParentSampler samplerOfRanked(List<Individual> ranked);

  /** Returns a sampler of parents from a population in any order. */
  default ParentSampler sampler(List<Individual> population) {
    var ranked =
        population.stream().filter(each -> !each.failed()).sorted(Individual.BEST_FIRST).toList();
    return ranked.isEmpty() ? rouletteWheel(population, i -> 1) : samplerOfRanked(ranked);
  }

  /**
   * Returns tournament selection, which takes the best of {@code size} individuals drawn with
   * replacement. Of equals, the first that was drawn wins.
   */
  static ParentSelection tournament(int size) {
    return ranked ->
        random -> {
          var winner = ranked.get(random.nextInt(ranked.size()));
          for (int i = 1; i < size; i++) {
            var rival = ranked.get(random.nextInt(ranked.size()));
            winner = rival.fitness() > winner.fitness() ? rival : winner;
          }
          return winner;
        };
  }

  private static ParentSampler rouletteWheel(
      List<Individual> individuals, IntToDoubleFunction weight) {
    double[] cumulative = new double[individuals.size()];
    for (int i = 0; i < cumulative.length; i++) {
      cumulative[i] = (i == 0 ? 0 : cumulative[i - 1]) + weight.applyAsDouble(i);
    }
    return random -> {
      double spin = random.nextDouble() * cumulative[cumulative.length - 1];
      int low = 0;
      int high = cumulative.length - 1;
      while (low < high) {
        int middle = (low + high) >>> 1;
        if (spin < cumulative[middle]) {
          high = middle;
        } else {
          low = middle + 1;
        }
      }
      return individuals.get(low);
    };
  }

  /** Selects parents, one at a time, from the population for which it was made. */
  interface ParentSampler {
    Individual next(RandomStream random);
  }
}
