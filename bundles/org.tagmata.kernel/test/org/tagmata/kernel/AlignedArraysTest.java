package org.tagmata.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that arrays begin where a vector does not straddle two cache lines. */
class AlignedArraysTest {
  private static final int ARRAYS = 1000;

  @ParameterizedTest
  @ValueSource(ints = {16, 32, 64})
  void nearlyAllArraysAreAlignedWhereMostPlainOnesAreNot(int alignment) {
    var allocator = new AlignedArrays(alignment);
    long aligned =
        IntStream.range(0, ARRAYS)
            .filter(i -> allocator.misalignment(allocator.allocate(i % 50)) == 0)
            .count();
    long plain =
        IntStream.range(0, ARRAYS)
            .filter(i -> allocator.misalignment(new float[i % 50]) == 0)
            .count();
    // An array is not aligned if the thread's allocation buffer ends just before it.
    assertThat(aligned).isGreaterThan(ARRAYS * 9 / 10);
    assertThat(plain).isLessThan(ARRAYS * 7 / 10);
  }
}
