package org.tagmata.render.internal.h264;

/**
 * Finds for each macroblock the whole-pixel motion vector that best predicts it from the previous
 * frame. It starts from the vectors of the neighbouring macroblocks and refines the best by a small
 * diamond search. No vector points outside the frame.
 */
final class MotionSearch {
  /** The sum of squared differences below which further searching is unlikely to help. */
  private static final int GOOD_ENOUGH = 200;

  /**
   * The cost of each pixel by which a vector differs from the predicted one, which stands for the
   * bits that it takes.
   */
  private static final int PENALTY_PER_PIXEL = 16;

  private static final int MAX_STEPS = 12;

  /** The longest component of a vector, in pixels. Levels 3.1 and up allow 512 vertically. */
  private static final int MAX_VECTOR = 256;

  private final int columns;
  private final int[] vectorsX;
  private final int[] vectorsY;
  private YuvFrame current;
  private YuvFrame reference;
  private int left;
  private int top;
  private int bestCost;

  /** The horizontal component of the vector that the last search found, in pixels. */
  int x;

  /** The vertical component of the vector that the last search found, in pixels. */
  int y;

  /**
   * The horizontal component of the vector that a decoder predicts (clause 8.4.1.3 of the
   * standard).
   */
  int predictedX;

  /** The vertical component of the vector that a decoder predicts. */
  int predictedY;

  /** Whether the vector found is the one that a decoder gives to a skipped macroblock. */
  boolean skippable;

  MotionSearch(YuvFrame frame) {
    current = frame;
    reference = frame;
    columns = frame.width / 16;
    vectorsX = new int[frame.luma.length / 256];
    vectorsY = new int[vectorsX.length];
  }

  /**
   * Searches for one macroblock's vector, and leaves the result in this object's fields. The
   * macroblocks must come row by row.
   */
  void search(YuvFrame source, YuvFrame previous, int column, int row) {
    current = source;
    reference = previous;
    left = 16 * column;
    top = 16 * row;
    int index = row * columns + column;
    predictedX = predict(vectorsX, column, row);
    predictedY = predict(vectorsY, column, row);
    boolean still =
        column == 0 || row == 0 || hasZeroVector(index - 1) || hasZeroVector(index - columns);
    int skipX = still ? 0 : predictedX;
    int skipY = still ? 0 : predictedY;
    bestCost = Integer.MAX_VALUE;
    tryVector(skipX, skipY, 0);
    if (bestCost > GOOD_ENOUGH) {
      tryVector(predictedX, predictedY);
      tryVector(0, 0);
      diamondSearch();
    }
    vectorsX[index] = x;
    vectorsY[index] = y;
    skippable = x == skipX && y == skipY;
  }

  private void diamondSearch() {
    for (int step = 0; step < MAX_STEPS && bestCost > GOOD_ENOUGH; step++) {
      int fromX = x;
      int fromY = y;
      if (!(tryVector(fromX + 1, fromY)
          || tryVector(fromX - 1, fromY)
          || tryVector(fromX, fromY + 1)
          || tryVector(fromX, fromY - 1))) {
        return;
      }
    }
  }

  private boolean hasZeroVector(int index) {
    return vectorsX[index] == 0 && vectorsY[index] == 0;
  }

  /**
   * Returns one component of the predicted vector: the median of the left, upper and diagonal
   * neighbours'.
   */
  private int predict(int[] vectors, int column, int row) {
    int index = row * columns + column;
    int leftNeighbour = column == 0 ? 0 : vectors[index - 1];
    if (row == 0) {
      return leftNeighbour;
    }
    int above = vectors[index - columns];
    int diagonal = vectors[index - columns + (column + 1 < columns ? 1 : -1)];
    return Math.max(
        Math.min(leftNeighbour, above), Math.min(Math.max(leftNeighbour, above), diagonal));
  }

  private boolean tryVector(int vectorX, int vectorY) {
    int distance = Math.abs(vectorX - predictedX) + Math.abs(vectorY - predictedY);
    boolean alreadyBest = bestCost < Integer.MAX_VALUE && vectorX == x && vectorY == y;
    return !alreadyBest
        && tryVector(vectorX, vectorY, PENALTY_PER_PIXEL * (2 + Math.min(distance, 8)));
  }

  /** Adopts a vector if it costs less than the best so far, and returns whether it did. */
  private boolean tryVector(int vectorX, int vectorY, int penalty) {
    int width = current.width;
    if (Math.max(Math.abs(vectorX), Math.abs(vectorY)) > MAX_VECTOR
        || left + vectorX < 0
        || top + vectorY < 0
        || left + vectorX + 16 > width
        || top + vectorY + 16 > current.height) {
      return false;
    }
    int sum = penalty;
    int offset = vectorY * width + vectorX;
    // Comparing every second row is accurate enough.
    for (int row = 0, at = top * width + left;
        row < 16 && sum < bestCost;
        row += 2, at += 2 * width) {
      sum += 2 * squaredError(current.luma, at, reference.luma, at + offset);
    }
    if (sum >= bestCost) {
      return false;
    }
    bestCost = sum;
    x = vectorX;
    y = vectorY;
    return true;
  }

  /** Returns the sum of the squared differences of 16 samples in a row. */
  static int squaredError(byte[] one, int at, byte[] other, int otherAt) {
    int sum = 0;
    for (int i = 0; i < 16; i++) {
      int difference = (one[at + i] & 0xFF) - (other[otherAt + i] & 0xFF);
      sum += difference * difference;
    }
    return sum;
  }
}
