package org.tagmata.core.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

/** Tests the random stream against the JDK's SplitMix64 and the normal distribution. */
class RandomStreamTest {
  @Test
  void itIsSplitMix64() {
    // A stream without keys starts from the state 0, and the JDK's SplittableRandom has the same
    // algorithm.
    var stream = RandomStream.of();
    var jdkStream = new SplittableRandom(0);
    for (int i = 0; i < 100; i++) {
      assertThat(stream.nextLong()).isEqualTo(jdkStream.nextLong());
    }
  }

  @Test
  void neighbouringKeysGiveDifferentStreams() {
    var firsts = new HashSet<Long>();
    for (int a = 0; a < 100; a++) {
      for (int b = 0; b < 100; b++) {
        firsts.add(RandomStream.of(a, b).nextLong());
      }
    }
    assertThat(firsts).hasSize(10_000);
  }

  @Test
  void gaussiansHaveTheMomentsOfTheNormalDistribution() {
    var draws = DoubleStream.generate(RandomStream.of(1)::nextGaussian).limit(200_000).toArray();
    assertThat(DoubleStream.of(draws).average().orElseThrow()).isCloseTo(0, within(0.01));
    assertThat(DoubleStream.of(draws).map(x -> x * x).average().orElseThrow())
        .isCloseTo(1, within(0.01));
    assertThat(DoubleStream.of(draws).map(x -> x * x * x * x).average().orElseThrow())
        .isCloseTo(3, within(0.08));
  }
}
