package org.tagmata.trial;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Structure;
import org.tagmata.physics.vector.VectorEngine;

/**
 * Splits the trials of a generation into batches that suit an engine and keep all threads busy. No
 * result depends on the split.
 */
public final class BatchPlanner {
  /**
   * The number of tasks for each thread. With this many, the threads finish within a few percent of
   * each other.
   */
  private static final int TASKS_PER_THREAD = 16;

  private BatchPlanner() {}

  /**
   * A unit of work for one thread: some consecutive variants of some creatures.
   *
   * @param creatureIndices the indices of the creatures among the genotypes
   * @param first the index of the task's first variant among those that were asked for, from 0
   * @param count the number of variants
   */
  public record BatchTask(int[] creatureIndices, int first, int count) {}

  /** Splits all variants of all creatures into tasks for threads that share memory. */
  public static List<BatchTask> tasks(
      List<Genotype> genotypes, Engine engine, int threads, int variants) {
    boolean vectors = engine instanceof VectorEngine;
    var batches = splitIntoBatches(genotypes, engine, vectors ? 1 : threads, variants);
    int wanted = threads == 1 ? 1 : threads * (vectors ? TASKS_PER_THREAD : 1);
    int pieces = divideUp(wanted, Math.max(1, batches.size()));
    int grain = Math.max(1, engine.batchGrain());
    var tasks = new ArrayList<BatchTask>();
    for (int[] batch : batches) {
      // A full vector of one structure is best split by variants, so that its lanes keep equal
      // steps.
      boolean oneStructure =
          batch.length == grain
              && Arrays.stream(batch).mapToObj(i -> genotypes.get(i).structure()).distinct().count()
                  == 1;
      int creatures =
          !vectors || oneStructure
              ? batch.length
              : pieceSize(batch.length, fewestToFill(grain, variants), pieces);
      int multiple = vectors ? fewestToFill(grain, creatures) : 1;
      int count =
          pieceSize(variants, multiple, divideUp(pieces, divideUp(batch.length, creatures)));
      for (int from = 0; from < batch.length; from += creatures) {
        int[] creatureIndices =
            Arrays.copyOfRange(batch, from, Math.min(batch.length, from + creatures));
        for (int first = 0; first < variants; first += count) {
          tasks.add(new BatchTask(creatureIndices, first, Math.min(count, variants - first)));
        }
      }
    }
    return tasks;
  }

  /**
   * Returns the indices of the genotypes in each batch. The batches are as wide as possible while
   * every thread gets the same number of them, and creatures of one structure lie together.
   */
  public static List<int[]> splitIntoBatches(
      List<Genotype> genotypes, Engine engine, int threads, int variants) {
    int widest = Math.max(1, engine.batchSize());
    int grain = Math.max(1, Math.min(widest, engine.batchGrain()));
    if (engine instanceof VectorEngine && genotypes.size() < threads * grain && threads > 1) {
      // There are too few creatures to give each thread a full vector, but their variants can fill
      // the lanes.
      grain = fewestToFill(grain, variants);
    }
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
    Arrays.setAll(order, index -> index);
    if (!grouped) {
      return order;
    }
    var groups = new LinkedHashMap<Structure, List<Integer>>();
    for (int index : order) {
      groups.computeIfAbsent(genotypes.get(index).structure(), key -> new ArrayList<>()).add(index);
    }
    return groups.values().stream().flatMap(List::stream).mapToInt(Integer::intValue).toArray();
  }

  /**
   * Returns the least number of rows of a given length that fill a whole number of vectors of a
   * given width.
   */
  private static int fewestToFill(int width, int length) {
    return IntStream.rangeClosed(1, width)
        .filter(rows -> rows * length % width == 0)
        .min()
        .orElseThrow();
  }

  /**
   * Returns the least multiple of a unit that splits a whole into at most the given number of
   * pieces.
   */
  private static int pieceSize(int whole, int unit, int pieces) {
    return Math.min(whole, unit * divideUp(divideUp(whole, unit), pieces));
  }

  private static int divideUp(int number, int divisor) {
    return (number + divisor - 1) / divisor;
  }
}
