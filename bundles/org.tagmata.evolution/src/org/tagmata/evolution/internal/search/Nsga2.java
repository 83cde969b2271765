package org.tagmata.evolution.internal.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.search.Individual;

/**
 * The search {@code nsga2}: NSGA-II (Deb, Pratap, Agarwal and Meyarivan, 2002), which spreads a
 * population along the Pareto front of several objectives. Members are ordered by non-dominated
 * front and then by falling crowding distance, so the base class's tournament is the paper's
 * crowded comparison.
 */
public final class Nsga2 extends MuPlusLambdaSearch {
  private final Map<Long, Integer> frontById = new HashMap<>();

  public Nsga2(Arguments arguments) {
    super(arguments);
  }

  @Override
  public boolean ignoresFurtherObjectives() {
    return false;
  }

  @Override
  List<Individual> survivors(int generation, List<Individual> scored) {
    var competitors = withoutFailures(scored);
    int[] dominationCounts = new int[competitors.size()];
    competitors.forEach(each -> adjustDominationCounts(each, competitors, dominationCounts, 1));
    var members = new ArrayList<Individual>();
    frontById.clear();
    for (int frontNumber = 1;
        members.size() < Math.min(populationSize(), competitors.size());
        frontNumber++) {
      var front = new ArrayList<Individual>();
      for (int i = 0; i < dominationCounts.length; i++) {
        if (dominationCounts[i] == 0) {
          dominationCounts[i] = -1;
          front.add(competitors.get(i));
          frontById.put(competitors.get(i).id(), frontNumber);
        }
      }
      front.forEach(each -> adjustDominationCounts(each, competitors, dominationCounts, -1));
      members.addAll(byCrowdingDistance(front));
    }
    return members.stream().limit(populationSize()).toList();
  }

  @Override
  Map<String, String> notes(Individual member) {
    return Map.of("front", String.valueOf(frontById.get(member.id())));
  }

  /**
   * Adds {@code change} to the domination count of each competitor that one individual dominates.
   */
  private static void adjustDominationCounts(
      Individual dominator, List<Individual> competitors, int[] dominationCounts, int change) {
    for (int i = 0; i < dominationCounts.length; i++) {
      dominationCounts[i] += dominator.result().dominates(competitors.get(i).result()) ? change : 0;
    }
  }

  /**
   * Returns a front ordered by falling crowding distance, which is the gap between an individual's
   * neighbours, summed over the objectives.
   */
  private static List<Individual> byCrowdingDistance(List<Individual> front) {
    double[] crowdingDistance = new double[front.size()];
    int last = crowdingDistance.length - 1;
    for (int objective = 0; objective < front.get(0).result().objectives().size(); objective++) {
      int chosen = objective;
      double[] values =
          front.stream().mapToDouble(each -> each.result().objectives().get(chosen)).toArray();
      var order =
          sortedIndices(crowdingDistance.length, Comparator.comparingDouble(i -> values[i]));
      var range = new ScoreRange(values[order.get(0)], values[order.get(last)]);
      for (int i = 0; i <= last && range.hasWidth(); i++) {
        crowdingDistance[order.get(i)] +=
            i == 0 || i == last
                ? Double.POSITIVE_INFINITY
                : range.distance(values[order.get(i - 1)], values[order.get(i + 1)]);
      }
    }
    Comparator<Integer> leastCrowdedFirst = Comparator.comparingDouble(i -> -crowdingDistance[i]);
    return sortedIndices(
            crowdingDistance.length,
            leastCrowdedFirst.thenComparing(front::get, Individual.BEST_FIRST))
        .stream()
        .map(front::get)
        .toList();
  }

  private static List<Integer> sortedIndices(int count, Comparator<Integer> order) {
    return IntStream.range(0, count).boxed().sorted(order).toList();
  }
}
