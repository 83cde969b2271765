package org.tagmata.evolution.internal.search;

import static java.lang.Double.NaN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.tagmata.core.math.RandomStream;

/** Tests that each selection scheme draws parents with the probabilities that theory gives. */
class ParentSelectionTest {
  private static final int DRAWS = 100_000;

  @Test
  void aTournamentFollowsTheDistributionOfAMaximum() {
    // The best of three draws is at most the k-th worst of four with the probability (k / 4) cubed.
    assertShares(
        ParentSelection.tournament(3),
        of(-5, 9, 0, 2),
        of(1 / 64.0, 37 / 64.0, 7 / 64.0, 19 / 64.0));
  }

  @Test
  void rankIgnoresHowFarApartTheScoresAre() {
    assertShares(ParentSelection.RANK, of(1e9, -3, 0, 0.001), of(0.4, 0.1, 0.2, 0.3));
  }

  @Test
  void proportionateSharesAreTheScores() {
    assertShares(ParentSelection.PROPORTIONATE, of(1, 3, 0, 6), of(0.1, 0.3, 0, 0.6));
  }

  @Test
  void negativeScoresCountFromTheWorst() {
    assertShares(ParentSelection.PROPORTIONATE, of(-4, -3, -1, 2), of(0, 0.1, 0.3, 0.6));
    assertShares(ParentSelection.PROPORTIONATE, of(-1.7e308, 0, 1.7e308), of(0, 1 / 3.0, 2 / 3.0));
  }

  @Test
  void equalsShareAlikeAndFailuresGetNothing() {
    for (var selection :
        new ParentSelection[] {
          ParentSelection.tournament(3), ParentSelection.RANK, ParentSelection.PROPORTIONATE
        }) {
      for (double score : of(-2, 0, 2)) {
        assertShares(selection, of(NaN, score, score, NaN), of(0, 0.5, 0.5, 0));
      }
      assertShares(selection, of(NaN, NaN), of(0.5, 0.5));
    }
  }

  private static double[] of(double... values) {
    return values;
  }

  private static void assertShares(ParentSelection selection, double[] scores, double[] expected) {
    var draw = selection.sampler(ToyStructure.population(scores));
    var random = RandomStream.of(1);
    double[] counts = new double[scores.length];
    for (int i = 0; i < DRAWS; i++) {
      counts[(int) draw.next(random).id()]++;
    }
    for (int i = 0; i < counts.length; i++) {
      double deviation = Math.sqrt(DRAWS * expected[i] * (1 - expected[i]));
      assertThat(counts[i]).isCloseTo(DRAWS * expected[i], within(4 * deviation));
    }
  }
}
