package org.tagmata.render.internal.h264;

/**
 * Finds for each macroblock the whole-pixel motion vector that best predicts it from the previous frame. It starts from the vectors of the neighbouring macroblocks and refines the best by a small diamond search. No vector points outside the frame.
 */
final class MotionSearch {
  /**
   * The sum of squared differences below which further searching is unlikely to help.
   */
  private static final int GOOD_ENOUGH = 200;

  /**
   * The cost of each pixel by which a vector differs from the predicted one, which stands for the bits that it takes.
   */
  private static final int PENALTY = 16;

  private static final int MOST_STEPS = 12;

  /**
   * The longest component of a vector, in pixels. Levels 3.1 and up allow 512 vertically.
   */
  private static final int REACH = 256;

  private final int columns;
  private final int[] shiftsX;
  private final int[] shiftsY;
  private YuvFrame wanted;
  private YuvFrame reference;
  private int left;
  private int top;
  private int cost;

  /**
   * The horizontal component of the vector that the last search found, in pixels.
   */
  int x;

  /**
   * The vertical component of the vector that the last search found, in pixels.
   */
  int y;

  /**
   * The horizontal component of the vector that a decoder predicts (clause 8.4.1.3 of the standard).
   */
  int predictedX;

  /**
   * The vertical component of the vector that a decoder predicts.
   */
  int predictedY;

  /**
   * Whether the vector found is the one that a decoder gives to a skipped macroblock.
   */
  boolean skippable;

  MotionSearch(YuvFrame frame) {
    wanted = frame;
    reference = frame;
    columns = frame.width / 16;
    shiftsX = new int[frame.luma.length / 256];
    shiftsY = new int[shiftsX.length];
  }

  /**
   * Searches for one macroblock's vector, and leaves the result in this object's fields. The macroblocks must come row by row.
   */
  void search(YuvFrame source, YuvFrame before, int column, int row) {
    wanted = source;
    reference = before;
    left = 16 * column;
    top = 16 * row;
    int index = row * columns + column;
    predictedX = predict(shiftsX, column, row);
    predictedY = predict(shiftsY, column, row);
    boolean still = column == 0 || row == 0 || isStill(index - 1) || isStill(index - columns);
    int skipX = still ? 0 : predictedX;
    int skipY = still ? 0 : predictedY;
    cost = Integer.MAX_VALUE;
    attempt(skipX, skipY, 0);
    if (cost > GOOD_ENOUGH) {
      attempt(predictedX, predictedY);
      attempt(0, 0);
      walkDownhill();
    }
    shiftsX[index] = x;
    shiftsY[index] = y;
    skippable = x == skipX && y == skipY;
  }

  private void walkDownhill() {
    for (int step = 0; step < MOST_STEPS && cost > GOOD_ENOUGH; step++) {
      int fromX = x;
      int fromY = y;
      if (!(attempt(fromX + 1, fromY)
          || attempt(fromX - 1, fromY)
          || attempt(fromX, fromY + 1)
          || attempt(fromX, fromY - 1))) {
        return;
      }
    }
  }

  private boolean isStill(int index) {
    return shiftsX[index] == 0 && shiftsY[index] == 0;
  }

  /**
   * Returns one component of the predicted vector: the median of the left, upper and diagonal neighbours'.
   */
  private int predict(int[] shifts, int column, int row) {
    int index = row * columns + column;
    int before = column == 0 ? 0 : shifts[index - 1];
    if (row == 0) {
      return before;
    }
    int above = shifts[index - columns];
    int diagonal = shifts[index - columns + (column + 1 < columns ? 1 : -1)];
    return Math.max(Math.min(before, above), Math.min(Math.max(before, above), diagonal));
  }

  private boolean attempt(int shiftX, int shiftY) {
    int distance = Math.abs(shiftX - predictedX) + Math.abs(shiftY - predictedY);
    boolean known = cost < Integer.MAX_VALUE && shiftX == x && shiftY == y;
    return !known && attempt(shiftX, shiftY, PENALTY * (2 + Math.min(distance, 8)));
  }

  /**
   * Adopts a vector if it costs less than the best so far, and returns whether it did.
   */
  private boolean attempt(int shiftX, int shiftY, int penalty) {
    int width = wanted.width;
    if (Math.max(Math.abs(shiftX), Math.abs(shiftY)) > REACH
        || left + shiftX < 0
        || top + shiftY < 0
        || left + shiftX + 16 > width
        || top + shiftY + 16 > wanted.height) {
      return false;
    }
    int sum = penalty;
    int offset = shiftY * width + shiftX;
    // Comparing every second row is accurate enough.
    for (int row = 0, at = top * width + left; row < 16 && sum < cost; row += 2, at += 2 * width) {
      sum += 2 * difference(wanted.luma, at, reference.luma, at + offset);
    }
    if (sum >= cost) {
      return false;
    }
    cost = sum;
    x = shiftX;
    y = shiftY;
    return true;
  }

  /** Returns the sum of the squared differences of 16 samples in a row. */
  static int difference(byte[] one, int at, byte[] other, int otherAt) {
    int sum = 0;
    for (int i = 0; i < 16; i++) {
      int gap = (one[at + i] & 0xFF) - (other[otherAt + i] & 0xFF);
      sum += gap * gap;
    }
    return sum;
  }
}
