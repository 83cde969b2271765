package org.tagmata.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tagmata.core.math.Interval;
import org.tagmata.model.value.Numbers;

/** Tests how a gene rounds varied values. */
class GeneTest {
  @ParameterizedTest
  @CsvSource({
    "-3, 3, 1.23456789, 1.235",
    "0.2, 0.9, 0.333333333, 0.3333",
    "0.2, 0.9, 7, 0.9",
    "0, 50000, 12345.678, 12350",
    "-1, 1, -0.00001, 0",
    "0, 0.000001, 0.00000012345678, 0.000000123"
  })
  void aVariedValueIsShortAndWithinItsRange(double low, double high, double value, String text) {
    var gene = new Gene("g", Aspect.WEIGHTS, new Interval(low, high), "");
    assertThat(Numbers.format(gene.snap(value))).isEqualTo(text);
  }
}
