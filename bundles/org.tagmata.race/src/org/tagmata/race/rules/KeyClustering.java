package org.tagmata.race.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Shares a few keys among many actuators, so that actuators which the brain moves alike get the
 * same key. The method is agglomerative clustering of their activations with Ward's criterion
 * (Ward, 1963).
 */
final class KeyClustering {
  private KeyClustering() {}

  /**
   * Returns the key of each actuator. Keys are numbered in the order of each cluster's first
   * actuator.
   */
  static List<Integer> assignKeys(Spectrogram brain, int keyCount) {
    var clusters = new ArrayList<Cluster>();
    for (var row : brain.levels()) {
      clusters.add(
          new Cluster(
              List.of(clusters.size()),
              IntStream.range(0, row.length).mapToDouble(i -> row[i]).toArray()));
    }
    while (clusters.size() > keyCount) {
      mergeNearest(clusters);
    }
    var keyOf = new Integer[brain.levels().size()];
    for (int key = 0; key < clusters.size(); key++) {
      for (int actuator : clusters.get(key).members()) {
        keyOf[actuator] = key;
      }
    }
    return List.of(keyOf);
  }

  private static void mergeNearest(List<Cluster> clusters) {
    int first = 0;
    int second = 1;
    double lowestCost = Double.POSITIVE_INFINITY;
    for (int i = 0; i < clusters.size(); i++) {
      for (int j = i + 1; j < clusters.size(); j++) {
        double cost = clusters.get(i).mergeCost(clusters.get(j));
        if (cost < lowestCost) {
          lowestCost = cost;
          first = i;
          second = j;
        }
      }
    }
    clusters.set(first, clusters.get(first).merge(clusters.remove(second)));
  }

  private record Cluster(List<Integer> members, double[] mean) {
    /**
     * Returns Ward's cost of merging two clusters. The squared distance starts at 1, which keeps
     * clusters of even size where the brain does nothing.
     */
    double mergeCost(Cluster other) {
      double squares = 1;
      for (int i = 0; i < mean.length; i++) {
        squares += (mean[i] - other.mean[i]) * (mean[i] - other.mean[i]);
      }
      return squares
          * members.size()
          * other.members.size()
          / (members.size() + other.members.size());
    }

    Cluster merge(Cluster other) {
      double otherFraction =
          (double) other.members.size() / (members.size() + other.members.size());
      var merged = new double[mean.length];
      Arrays.setAll(merged, i -> mean[i] + otherFraction * (other.mean[i] - mean[i]));
      return new Cluster(Stream.concat(members.stream(), other.members.stream()).toList(), merged);
    }
  }
}
