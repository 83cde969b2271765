package org.tagmata.core.internal.trial;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Structure;

/** Cuts a generation into the batches that an engine wants. No result depends on the cut. */
public final class Batches {
  private Batches() {}

  /**
   * The places of each batch's genotypes. The batches are as wide as they can be while each thread
   * gets as many, and creatures of one structure lie together.
   */
  public static List<int[]> cut(List<Genotype> genotypes, Engine engine, int threads) {
    int widest = Math.max(1, engine.batchSize());
    int grain = Math.max(1, Math.min(widest, engine.batchGrain()));
    int grains = divideUp(genotypes.size(), grain);
    int count = Math.min(grains, threads * divideUp(divideUp(grains, widest / grain), threads));
    int[] order = order(genotypes, widest > 1);
    var batches = new ArrayList<int[]>();
    for (int from = 0; batches.size() < count; ) {
      int width = grain * divideUp(divideUp(order.length - from, grain), count - batches.size());
      int to = Math.min(order.length, from + width);
      batches.add(Arrays.copyOfRange(order, from, to));
      from = to;
    }
    return batches;
  }

  private static int[] order(List<Genotype> genotypes, boolean grouped) {
    int[] order = new int[genotypes.size()];
    Arrays.setAll(order, place -> place);
    if (!grouped) {
      return order;
    }
    var groups = new LinkedHashMap<Structure, List<Integer>>();
    for (int place : order) {
      groups.computeIfAbsent(genotypes.get(place).structure(), key -> new ArrayList<>()).add(place);
    }
    return groups.values().stream().flatMap(List::stream).mapToInt(Integer::intValue).toArray();
  }

  private static int divideUp(int number, int divisor) {
    return (number + divisor - 1) / divisor;
  }
}
