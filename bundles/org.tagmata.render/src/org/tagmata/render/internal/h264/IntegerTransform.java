package org.tagmata.render.internal.h264;

/**
 * H.264's 4x4 integer transform and its quantiser, at one fixed step. A block is 16 numbers, row by
 * row. See clause 8.5 of the standard, and Malvar and others, "Low-complexity transform and
 * quantization in H.264/AVC" (2003).
 */
final class IntegerTransform {
  /**
   * The quantisation parameter. Its step is 4, which leaves errors of about 1 in a sample's range
   * of 255.
   */
  static final int QP = 16;

  private static final int SHIFT = 15 + QP / 6;

  /**
   * The factor by which each coefficient is multiplied before the shift, by its position in the
   * block.
   */
  private static final int[] QUANTISE_FACTORS = byPosition(8192, 5243, 3355);

  /** The factor that turns each level back into a coefficient, by its position in the block. */
  private static final int[] DEQUANTISE_FACTORS = byPosition(64, 80, 100);

  /**
   * The factor that dequantises a separately coded DC level, times the number of blocks along a
   * macroblock's side.
   */
  static final int DC_STEP = 64;

  /**
   * The offset that is added before the shift in key frames. An offset below one half sends more
   * small coefficients to 0.
   */
  static final int INTRA_ROUNDING = (1 << SHIFT) * 2 / 5;

  /** The offset that is added before the shift in predicted frames. */
  static final int INTER_ROUNDING = (1 << SHIFT) / 4;

  private IntegerTransform() {}

  private static int[] byPosition(int even, int mixed, int odd) {
    var table = new int[16];
    for (int i = 0; i < 16; i++) {
      int odds = (i & 1) + (i >> 2 & 1);
      table[i] = odds == 0 ? even : odds == 1 ? mixed : odd;
    }
    return table;
  }

  /** Puts the differences between two planes into a block, and returns the sum of their squares. */
  static int subtract(byte[] source, byte[] predicted, int at, int stride, int[] block) {
    int sum = 0;
    for (int i = 0, row = at; i < 16; i += 4, row += stride) {
      int a = (source[row] & 0xFF) - (predicted[row] & 0xFF);
      int b = (source[row + 1] & 0xFF) - (predicted[row + 1] & 0xFF);
      int c = (source[row + 2] & 0xFF) - (predicted[row + 2] & 0xFF);
      int d = (source[row + 3] & 0xFF) - (predicted[row + 3] & 0xFF);
      block[i] = a;
      block[i + 1] = b;
      block[i + 2] = c;
      block[i + 3] = d;
      sum += a * a + b * b + c * c + d * d;
    }
    return sum;
  }

  static void forward(int[] block) {
    for (int i = 0; i < 4; i++) {
      forward(block, 4 * i, 1);
    }
    for (int i = 0; i < 4; i++) {
      forward(block, i, 4);
    }
  }

  private static void forward(int[] block, int at, int step) {
    int outerSum = block[at] + block[at + 3 * step];
    int outerDifference = block[at] - block[at + 3 * step];
    int innerSum = block[at + step] + block[at + 2 * step];
    int innerDifference = block[at + step] - block[at + 2 * step];
    block[at] = outerSum + innerSum;
    block[at + step] = 2 * outerDifference + innerDifference;
    block[at + 2 * step] = outerSum - innerSum;
    block[at + 3 * step] = outerDifference - 2 * innerDifference;
  }

  /** Turns coefficients into levels, and returns whether any is not 0. */
  static boolean quantise(int[] block, int rounding) {
    int any = 0;
    for (int i = 0; i < 16; i++) {
      int level = Math.abs(block[i]) * QUANTISE_FACTORS[i] + rounding >> SHIFT;
      block[i] = block[i] < 0 ? -level : level;
      any |= level;
    }
    return any != 0;
  }

  /** Returns the level of a DC coefficient that has been through a Hadamard transform. */
  static int quantiseDc(int coefficient, int rounding) {
    int level = Math.abs(coefficient) * QUANTISE_FACTORS[0] + 2 * rounding >> SHIFT + 1;
    return coefficient < 0 ? -level : level;
  }

  /** Applies the Hadamard transform, which is its own inverse, to 4 or 16 numbers. */
  static void hadamard(int[] block) {
    if (block.length == 4) {
      hadamard(block, 0, 1);
      // The 2x2 transform orders its frequencies differently from the 1x4 transform used here.
      int across = block[3];
      block[3] = block[2];
      block[2] = block[1];
      block[1] = across;
      return;
    }
    for (int i = 0; i < 4; i++) {
      hadamard(block, 4 * i, 1);
    }
    for (int i = 0; i < 4; i++) {
      hadamard(block, i, 4);
    }
  }

  private static void hadamard(int[] block, int at, int step) {
    int firstSum = block[at] + block[at + step];
    int firstDifference = block[at] - block[at + step];
    int secondSum = block[at + 2 * step] + block[at + 3 * step];
    int secondDifference = block[at + 2 * step] - block[at + 3 * step];
    block[at] = firstSum + secondSum;
    block[at + step] = firstSum - secondSum;
    block[at + 2 * step] = firstDifference - secondDifference;
    block[at + 3 * step] = firstDifference + secondDifference;
  }

  /**
   * Adds to a prediction the residual that a decoder makes of a block's levels.
   *
   * @param dc the dequantised DC coefficient if it is coded separately from the levels, and
   *     otherwise 0
   */
  static void reconstruct(int[] levels, int dc, int[] scratch, byte[] plane, int at, int stride) {
    for (int i = 0; i < 16; i++) {
      scratch[i] = levels[i] * DEQUANTISE_FACTORS[i];
    }
    scratch[0] += dc;
    for (int i = 0; i < 4; i++) {
      inverse(scratch, 4 * i, 1);
    }
    for (int i = 0; i < 4; i++) {
      inverse(scratch, i, 4);
    }
    for (int i = 0; i < 16; i++) {
      int sample = at + (i >> 2) * stride + (i & 3);
      plane[sample] =
          (byte) Math.max(0, Math.min(255, (plane[sample] & 0xFF) + (scratch[i] + 32 >> 6)));
    }
  }

  private static void inverse(int[] block, int at, int step) {
    int evenSum = block[at] + block[at + 2 * step];
    int evenDifference = block[at] - block[at + 2 * step];
    int oddDifference = (block[at + step] >> 1) - block[at + 3 * step];
    int oddSum = block[at + step] + (block[at + 3 * step] >> 1);
    block[at] = evenSum + oddSum;
    block[at + step] = evenDifference + oddDifference;
    block[at + 2 * step] = evenDifference - oddDifference;
    block[at + 3 * step] = evenSum - oddSum;
  }
}
