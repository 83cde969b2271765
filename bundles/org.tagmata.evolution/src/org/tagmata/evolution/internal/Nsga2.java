package org.tagmata.evolution.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.search.Individual;

/**
 * The search {@code nsga2}: NSGA-II (Deb, Pratap, Agarwal and Meyarivan, 2002), which spreads a population along the Pareto front of several objectives. Members are ordered by non-dominated front and then by falling crowding distance, so the base class's tournament is the paper's crowded comparison.
 */
public final class Nsga2 extends DisplacingSearch {
  private final Map<Long, Integer> fronts = new HashMap<>();

  public Nsga2(Arguments arguments) {
    super(arguments);
  }

  @Override
  public boolean ignoresFurtherObjectives() {
    return false;
  }

  @Override
  List<Individual> survivors(int generation, List<Individual> scored) {
    var rivals = withoutFailures(scored);
    int[] betters = new int[rivals.size()];
    rivals.forEach(each -> count(each, rivals, betters, 1));
    var members = new ArrayList<Individual>();
    fronts.clear();
    for (int number = 1; members.size() < Math.min(size(), rivals.size()); number++) {
      var front = new ArrayList<Individual>();
      for (int i = 0; i < betters.length; i++) {
        if (betters[i] == 0) {
          betters[i] = -1;
          front.add(rivals.get(i));
          fronts.put(rivals.get(i).id(), number);
        }
      }
      front.forEach(each -> count(each, rivals, betters, -1));
      members.addAll(loneliestFirst(front));
    }
    return members.stream().limit(size()).toList();
  }

  @Override
  Map<String, String> notes(Individual member) {
    return Map.of("front", String.valueOf(fronts.get(member.id())));
  }

  /**
   * Adds {@code change} to the domination count of each competitor that one individual dominates.
   */
  private static void count(Individual better, List<Individual> rivals, int[] betters, int change) {
    for (int i = 0; i < betters.length; i++) {
      betters[i] += better.result().dominates(rivals.get(i).result()) ? change : 0;
    }
  }

  /**
   * Returns a front ordered by falling crowding distance, which is the gap between an individual's neighbours, summed over the objectives.
   */
  private static List<Individual> loneliestFirst(List<Individual> front) {
    double[] room = new double[front.size()];
    int last = room.length - 1;
    for (int objective = 0; objective < front.get(0).result().objectives().size(); objective++) {
      int chosen = objective;
      // Scores are halved, because the difference of two finite scores may overflow.
      double[] values =
          front.stream().mapToDouble(each -> each.result().objectives().get(chosen) / 2).toArray();
      var order = sorted(room.length, Comparator.comparingDouble(i -> values[i]));
      double span = values[order.get(last)] - values[order.get(0)];
      for (int i = 0; i <= last && span > 0; i++) {
        room[order.get(i)] +=
            i == 0 || i == last
                ? Double.POSITIVE_INFINITY
                : (values[order.get(i + 1)] - values[order.get(i - 1)]) / span;
      }
    }
    Comparator<Integer> byRoom = Comparator.comparingDouble(i -> -room[i]);
    return sorted(room.length, byRoom.thenComparing(front::get, Individual.BEST_FIRST)).stream()
        .map(front::get)
        .toList();
  }

  private static List<Integer> sorted(int count, Comparator<Integer> order) {
    return IntStream.range(0, count).boxed().sorted(order).toList();
  }
}
