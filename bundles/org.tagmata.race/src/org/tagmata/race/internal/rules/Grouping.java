package org.tagmata.race.internal.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Shares a few keys among many actuators, so that actuators which the brain moves alike get the same key. The method is agglomerative clustering of their activations with Ward's criterion (Ward, 1963).
 */
final class Grouping {
  private Grouping() {}

  /**
   * Returns the key of each actuator. Keys are numbered in the order of each cluster's first actuator.
   */
  static List<Integer> of(Spectrogram brain, int keys) {
    var groups = new ArrayList<Group>();
    for (var row : brain.levels()) {
      groups.add(
          new Group(
              List.of(groups.size()),
              IntStream.range(0, row.length).mapToDouble(i -> row[i]).toArray()));
    }
    while (groups.size() > keys) {
      joinNearest(groups);
    }
    var keyOf = new Integer[brain.levels().size()];
    for (int key = 0; key < groups.size(); key++) {
      for (int actuator : groups.get(key).members()) {
        keyOf[actuator] = key;
      }
    }
    return List.of(keyOf);
  }

  private static void joinNearest(List<Group> groups) {
    int first = 0;
    int second = 1;
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < groups.size(); i++) {
      for (int j = i + 1; j < groups.size(); j++) {
        double cost = groups.get(i).cost(groups.get(j));
        if (cost < least) {
          least = cost;
          first = i;
          second = j;
        }
      }
    }
    groups.set(first, groups.get(first).join(groups.remove(second)));
  }

  private record Group(List<Integer> members, double[] mean) {
    /**
     * Returns Ward's cost of merging two clusters. The squared distance starts at 1, which keeps clusters of even size where the brain does nothing.
     */
    double cost(Group other) {
      double squares = 1;
      for (int i = 0; i < mean.length; i++) {
        squares += (mean[i] - other.mean[i]) * (mean[i] - other.mean[i]);
      }
      return squares
          * members.size()
          * other.members.size()
          / (members.size() + other.members.size());
    }

    Group join(Group other) {
      double share = (double) other.members.size() / (members.size() + other.members.size());
      var joined = new double[mean.length];
      Arrays.setAll(joined, i -> mean[i] + share * (other.mean[i] - mean[i]));
      return new Group(Stream.concat(members.stream(), other.members.stream()).toList(), joined);
    }
  }
}
