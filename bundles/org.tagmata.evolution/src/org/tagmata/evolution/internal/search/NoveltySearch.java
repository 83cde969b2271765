package org.tagmata.evolution.internal.search;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.search.Individual;
import org.tagmata.model.value.Numbers;

/**
 * The search {@code novelty}: novelty search (Lehman and Stanley, 2011), which rewards a behaviour
 * for its distance from those seen before. Part of the reward may come from fitness, blended as by
 * Cuccu and Gomez (2011).
 */
public final class NoveltySearch extends MuPlusLambdaSearch {
  /**
   * The archive drops its oldest behaviours beyond this size, which bounds the cost of a
   * generation.
   */
  private static final int MAX_ARCHIVE_SIZE = 5000;

  private final List<String> measures;
  private final int neighbours;
  private final double archiveRate;
  private final double fitnessWeight;
  private final List<double[]> archive = new ArrayList<>();
  private final Map<Long, Double> novelties = new HashMap<>();

  public NoveltySearch(Arguments arguments) {
    super(arguments);
    measures = behaviourMeasures(arguments);
    neighbours = arguments.integer("neighbours");
    archiveRate = arguments.number("archive");
    fitnessWeight = arguments.number("fitness");
  }

  @Override
  List<Individual> survivors(int generation, List<Individual> scored) {
    var competitors = withoutFailures(scored);
    var behaviours = new ArrayList<double[]>();
    competitors.forEach(each -> behaviours.add(behaviour(each, measures)));
    behaviours.addAll(archive);
    double[][] axes = new double[measures.size()][];
    Arrays.setAll(
        axes, axis -> normalise(behaviours.stream().mapToDouble(each -> each[axis]).toArray()));
    double[] novelty = new double[competitors.size()];
    Arrays.setAll(novelty, i -> sparseness(i, axes));
    double[] normalisedNovelty = normalise(novelty);
    double[] fitness = normalise(competitors.stream().mapToDouble(Individual::fitness).toArray());
    novelties.clear();
    for (int i = 0; i < novelty.length; i++) {
      novelties.put(competitors.get(i).id(), novelty[i]);
    }
    addToArchive(generation, scored.subList(scored.size() - populationSize(), scored.size()));
    return IntStream.range(0, competitors.size())
        .boxed()
        .sorted(
            Comparator.comparingDouble(
                i -> -(1 - fitnessWeight) * normalisedNovelty[i] - fitnessWeight * fitness[i]))
        .limit(populationSize())
        .map(competitors::get)
        .toList();
  }

  @Override
  Map<String, String> notes(Individual member) {
    return Map.of("novelty", Numbers.format(novelties.getOrDefault(member.id(), 0.0), 4));
  }

  @Override
  public void save(DataOutput out) throws IOException {
    super.save(out);
    out.writeInt(archive.size());
    for (double[] behaviour : archive) {
      SearchStateCodec.write(out, behaviour);
    }
  }

  @Override
  public void load(DataInput in) throws IOException {
    super.load(in);
    for (int left = in.readInt(); left > 0; left--) {
      archive.add(SearchStateCodec.readNumbers(in));
    }
  }

  /**
   * Adds children to the archive at random, which works better than adding the most novel (Gomes,
   * Mariano and Christensen, 2015).
   */
  private void addToArchive(int generation, List<Individual> children) {
    var random = stage().random(generation, -1);
    for (var child : withoutFailures(children)) {
      if (random.chance(archiveRate)) {
        archive.add(behaviour(child, measures));
      }
    }
    archive.subList(0, Math.max(0, archive.size() - MAX_ARCHIVE_SIZE)).clear();
  }

  /**
   * Returns the mean distance from one behaviour to its nearest neighbours.
   *
   * @param axes for each measure, the normalised value of every behaviour
   */
  private double sparseness(int index, double[][] axes) {
    double[] squaredDistances = new double[axes[0].length];
    for (double[] axis : axes) {
      for (int i = 0; i < squaredDistances.length; i++) {
        squaredDistances[i] += (axis[i] - axis[index]) * (axis[i] - axis[index]);
      }
    }
    Arrays.sort(squaredDistances);
    int count = Math.min(neighbours, squaredDistances.length - 1);
    double sum = 0;
    for (int i = 1; i <= count; i++) {
      sum += Math.sqrt(squaredDistances[i]);
    }
    return sum / Math.max(1, count);
  }

  /**
   * Rescales values to run from 0 for the least to 1 for the greatest, so that measures in
   * different units count alike.
   */
  private static double[] normalise(double[] values) {
    var statistics = Arrays.stream(values).summaryStatistics();
    var range = new ScoreRange(statistics.getMin(), statistics.getMax());
    return Arrays.stream(values)
        .map(each -> range.hasWidth() ? range.normalise(each) : 0)
        .toArray();
  }
}
