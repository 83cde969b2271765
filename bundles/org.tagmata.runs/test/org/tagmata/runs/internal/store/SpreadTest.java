package org.tagmata.runs.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/**
 * Tests the quartiles of scores.
 */
class SpreadTest {
  @Test
  void quartilesAreInterpolatedAndFailuresLeftOut() {
    assertThat(Spread.of(4, Double.NaN, 1, 10, Double.NEGATIVE_INFINITY, 2))
        .isEqualTo(new Spread(1, 1.75, 3, 5.5, 10));
  }

  @Test
  void oneScoreIsEveryQuartileAndNoneGivesNone() {
    assertThat(Spread.of(7)).isEqualTo(new Spread(7, 7, 7, 7, 7));
    assertThat(Spread.of().median()).isNaN();
  }
}
