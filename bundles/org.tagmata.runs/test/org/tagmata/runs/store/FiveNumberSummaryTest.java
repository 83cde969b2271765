package org.tagmata.runs.store;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Tests the quartiles of scores. */
class FiveNumberSummaryTest {
  @Test
  void quartilesAreInterpolatedAndFailuresLeftOut() {
    assertThat(FiveNumberSummary.of(4, Double.NaN, 1, 10, Double.NEGATIVE_INFINITY, 2))
        .isEqualTo(new FiveNumberSummary(1, 1.75, 3, 5.5, 10));
  }

  @Test
  void oneScoreIsEveryQuartileAndNoneGivesNone() {
    assertThat(FiveNumberSummary.of(7)).isEqualTo(new FiveNumberSummary(7, 7, 7, 7, 7));
    assertThat(FiveNumberSummary.of().median()).isNaN();
  }
}
