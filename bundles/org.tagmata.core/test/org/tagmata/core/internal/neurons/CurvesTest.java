package org.tagmata.core.internal.neurons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class CurvesTest {
  @Test
  void ourTanhAgreesWithTheJdks() {
    for (int i = -3000; i <= 3000; i++) {
      assertThat(Curves.tanh(i / 100.0)).isCloseTo(StrictMath.tanh(i / 100.0), within(1e-11));
    }
    assertThat(Curves.tanh(Double.POSITIVE_INFINITY)).isCloseTo(1, within(1e-11));
  }
}
