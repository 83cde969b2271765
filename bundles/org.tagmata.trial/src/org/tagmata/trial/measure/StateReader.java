package org.tagmata.trial.measure;

/**
 * The value that an expression has at the present moment of one trial. It is a list of numbers,
 * since a path may name several parts. Reading does not allocate.
 */
public interface StateReader {
  /** Returns how many numbers the expression has, which is at least 1. */
  int count();

  double get(int index);

  /** Returns whether any of the numbers is other than 0. */
  default boolean holds() {
    for (int i = 0; i < count(); i++) {
      if (get(i) != 0) {
        return true;
      }
    }
    return false;
  }

  default double mean() {
    double sum = 0;
    for (int i = 0; i < count(); i++) {
      sum += get(i);
    }
    return sum / count();
  }
}
