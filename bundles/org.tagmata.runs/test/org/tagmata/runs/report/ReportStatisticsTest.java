package org.tagmata.runs.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.tagmata.runs.chart.ConvergenceCurve;
import org.tagmata.runs.store.FiveNumberSummary;
import org.tagmata.runs.store.GenerationRecord;

/**
 * Tests the statistics and axes of reports. For samples without ties, the expected p-values come
 * from {@code mannwhitneyu} of SciPy 1.17.
 */
class ReportStatisticsTest {
  @Test
  void smallSamplesGetTheExactP() {
    var few = SampleComparison.of(new double[] {19, 22, 16, 29, 24}, new double[] {20, 11, 17, 12});
    assertThat(few.p()).isCloseTo(0.1111111111, within(1e-9));
    assertThat(few.effect()).isCloseTo(17 / 20.0, within(1e-12));
    assertThat(SampleComparison.of(sequence(0, 25), sequence(7.5, 25)).p())
        .isCloseTo(0.0016129849, within(1e-9));
  }

  @Test
  void tiesGetTheExactPToo() {
    // Of the 20 ways to split six scores into two groups of three, 2 separate them completely.
    assertThat(SampleComparison.of(new double[] {0, 0, 0}, new double[] {1, 1, 1}).p())
        .isCloseTo(0.1, within(1e-12));
    var tied =
        SampleComparison.of(new double[] {1, 2, 2, 3, 5, 5}, new double[] {2, 3, 5, 6, 6, 7, 8});
    // This p-value was found by enumerating all splits.
    assertThat(tied.p()).isCloseTo(101 / 1716.0, within(1e-9));
    assertThat(tied.effect()).isCloseTo(7.5 / 42, within(1e-12));
    assertThat(tied.effectMagnitude()).isEqualTo("large");
  }

  @Test
  void largeSamplesGetTheCorrectedApproximation() {
    assertThat(SampleComparison.of(sequence(0, 30), sequence(7.5, 30)).p())
        .isCloseTo(0.0036708934, within(1e-9));
  }

  @Test
  void equalSamplesDoNotDiffer() {
    assertThat(SampleComparison.of(new double[] {0, 0}, new double[] {-0.0}))
        .isEqualTo(new SampleComparison(1, 0.5));
    assertThat(SampleComparison.of(sequence(0, 4), sequence(0, 4)))
        .isEqualTo(new SampleComparison(1, 0.5));
  }

  @Test
  void holmsPNeverFallsAsTheRawOneRises() {
    assertThat(SampleComparison.holmAdjusted(0.04, 0.01, 0.03, 0.9))
        .containsExactly(new double[] {0.09, 0.04, 0.09, 0.9}, within(1e-12));
  }

  @Test
  void aBandComparesRunsAtEqualTrialsAndKeepsThoseThatHaveEnded() {
    var band = ConvergenceCurve.band(List.of(curve(10, 1, 2, 3), curve(25, 10, 20), curve(5)), 100);
    assertThat(band).extracting(ConvergenceCurve.BandPoint::trials).containsExactly(25L, 30L, 50L);
    assertThat(band).extracting(point -> point.scores().median()).containsExactly(6.0, 6.5, 11.5);
  }

  @Test
  void anAxisHasRoundTicksWhateverItsValues() {
    assertThat(ChartAxis.fitting("", DoubleStream.of(-0.1, 0.5, Double.NaN)).ticks())
        .extracting(ReportFormats::tick)
        .containsExactly("-0.1", "0", "0.1", "0.2", "0.3", "0.4", "0.5");
    assertThat(ChartAxis.fromZero("", 2).ticks())
        .extracting(BigDecimal::intValue)
        .containsExactly(0, 1, 2);
    for (double value : new double[] {0, 7, -1e300, 1e-300}) {
      var scale = ChartAxis.fitting("", DoubleStream.of(value, Math.nextUp(value)));
      assertThat(scale.fraction(value)).isBetween(0.0, 1.0);
      assertThat(scale.ticks()).hasSizeBetween(2, 10);
    }
  }

  private static double[] sequence(double first, int count) {
    return DoubleStream.iterate(first, x -> x + 1).limit(count).toArray();
  }

  private static ConvergenceCurve curve(int born, double... scores) {
    var generations = new ArrayList<GenerationRecord>();
    for (int i = 0; i < scores.length; i++) {
      generations.add(
          new GenerationRecord(
              i, 0, born, born * (i + 1L), 0, born, 0, FiveNumberSummary.of(), 1, scores[i]));
    }
    return new ConvergenceCurve(generations);
  }
}
