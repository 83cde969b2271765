package org.tagmata.evolution.internal.search;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Individual;

/**
 * The search {@code ars}: Augmented Random Search (Mania, Guy and Recht, 2018), an evolution
 * strategy that follows an estimated gradient. It keeps one creature, the centre, and probes it in
 * pairs of opposite random directions. The centre then moves along the best directions, each
 * weighted by the difference between its two scores, divided by the standard deviation of those
 * scores. Its cost grows in proportion to the number of genes.
 *
 * <p>It starts at the best founder, and keeps that creature's structure.
 */
public final class AugmentedRandomSearch extends PopulationSearch {
  /** The length of a direction by default, with each gene counted as a share of its range. */
  private static final double DEFAULT_RADIUS = 0.08;

  private final int pairs;
  private final int pairsFollowed;
  private final double rate;

  /**
   * The standard deviation of a direction in each gene, as a share of its range, or 0 for the
   * default.
   */
  private final double spread;

  /** The name of the measure whose gradient is followed, or null for the fitness. */
  private final @Nullable String followedMeasure;

  /** The unrounded value of each evolvable gene of the centre. */
  private double[] centre = {};

  /** The directions of the generation that has been asked for. */
  private double[][] directions = {};

  public AugmentedRandomSearch(Arguments arguments) {
    pairs = (arguments.integer("population") + 1) / 2;
    pairsFollowed = (int) Math.max(1, Math.round(pairs * arguments.number("top")));
    rate = arguments.number("rate");
    spread = arguments.has("spread") ? arguments.number("spread") : 0;
    followedMeasure = arguments.has("follow") ? arguments.text("follow") : null;
  }

  /** Returns the centre, or at first all founders, followed by the probes in their pairs. */
  @Override
  public List<Candidate> ask(int generation) {
    var template =
        generation == 0
            ? stage().founders().get(0)
            : Candidate.child(population().get(0).genotype(), population().get(0));
    var genotype = template.genotype();
    int[] indices = evolvableGenes().indices(genotype);
    var candidates = new ArrayList<Candidate>();
    if (generation == 0) {
      centre = evolvableValues(genotype);
      candidates.addAll(stage().founders());
    } else {
      candidates.add(template.varied(displaced(genotype, indices, centre, 0)));
    }
    double share = spread > 0 ? spread : DEFAULT_RADIUS / Math.sqrt(indices.length);
    double[] deviations =
        Arrays.stream(indices)
            .mapToDouble(i -> share * genotype.structure().genes().get(i).range().width())
            .toArray();
    directions = new double[pairs][indices.length];
    for (int pair = 0; pair < pairs; pair++) {
      var random = stage().random(generation, pair);
      Arrays.setAll(directions[pair], i -> deviations[i] * random.nextGaussian());
      candidates.add(template.varied(displaced(genotype, indices, directions[pair], 1)).asProbe());
      candidates.add(template.varied(displaced(genotype, indices, directions[pair], -1)).asProbe());
    }
    return candidates;
  }

  /**
   * Moves the centre, and returns the creature that stood for it. If that failed, the best probe
   * takes its place in the population.
   */
  @Override
  List<Individual> survivors(int generation, List<Individual> scored) {
    int firstProbe = scored.size() - 2 * pairs;
    var leader = Collections.min(scored.subList(0, firstProbe), Individual.BEST_FIRST);
    var member = leader.failed() ? Collections.min(scored, Individual.BEST_FIRST) : leader;
    if (leader.equals(scored.get(0)) || leader.failed()) {
      moveCentre(scored.get(0).genotype(), scoresOf(scored.subList(firstProbe, scored.size())));
    } else {
      centre = evolvableValues(member.genotype());
    }
    return List.of(member);
  }

  @Override
  public void save(DataOutput out) throws IOException {
    super.save(out);
    out.writeInt(centre.length);
    for (double value : centre) {
      out.writeDouble(value);
    }
  }

  @Override
  public void load(DataInput in) throws IOException {
    super.load(in);
    centre = new double[in.readInt()];
    for (int i = 0; i < centre.length; i++) {
      centre[i] = in.readDouble();
    }
  }

  private double[] evolvableValues(Genotype genotype) {
    return Arrays.stream(evolvableGenes().indices(genotype)).mapToDouble(genotype::gene).toArray();
  }

  /**
   * Returns a genotype whose evolvable genes are those of the centre plus a multiple of a
   * direction.
   */
  private Genotype displaced(Genotype genotype, int[] indices, double[] direction, int multiple) {
    var genes = genotype.structure().genes();
    double[] values = genotype.genes();
    for (int i = 0; i < indices.length; i++) {
      values[indices[i]] = genes.get(indices[i]).snap(centre[i] + multiple * direction[i]);
    }
    return genotype.with(values);
  }

  /**
   * Returns the probes' scores, scaled to lie from 0 to 1 so that no square overflows. A probe that
   * failed counts as the worst.
   */
  private double[] scoresOf(List<Individual> probes) {
    double[] scores =
        probes.stream()
            .mapToDouble(
                each ->
                    followedMeasure == null || each.failed()
                        ? each.fitness()
                        : Objects.requireNonNull(each.result().measures().get(followedMeasure)))
            .toArray();
    var range = Arrays.stream(scores).filter(Double::isFinite).summaryStatistics();
    double halfWidth = range.getMax() / 2 - range.getMin() / 2;
    // Where all that succeeded score the same, only the failures give a slope.
    return Arrays.stream(scores)
        .map(
            each ->
                !Double.isFinite(each)
                    ? 0
                    : halfWidth > 0 ? (each / 2 - range.getMin() / 2) / halfWidth : 1)
        .toArray();
  }

  private void moveCentre(Genotype genotype, double[] scores) {
    int[] best =
        IntStream.range(0, pairs)
            .boxed()
            .sorted(
                Comparator.comparingDouble(
                    pair -> -Math.max(scores[2 * pair], scores[2 * pair + 1])))
            .limit(pairsFollowed)
            .mapToInt(pair -> pair)
            .toArray();
    double[] followed =
        Arrays.stream(best)
            .flatMap(pair -> IntStream.of(2 * pair, 2 * pair + 1))
            .mapToDouble(i -> scores[i])
            .toArray();
    double mean = Arrays.stream(followed).sum() / followed.length;
    double deviation =
        Math.sqrt(
            Arrays.stream(followed).map(each -> (each - mean) * (each - mean)).sum()
                / followed.length);
    for (int pair : best) {
      double weight =
          deviation > 0
              ? rate * (scores[2 * pair] - scores[2 * pair + 1]) / deviation / best.length
              : 0;
      for (int i = 0; i < centre.length; i++) {
        centre[i] += weight * directions[pair][i];
      }
    }
    int[] indices = evolvableGenes().indices(genotype);
    Arrays.setAll(
        centre, i -> genotype.structure().genes().get(indices[i]).range().clamp(centre[i]));
  }
}
