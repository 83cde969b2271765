package org.tagmata.evolution.internal.search;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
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
 * <p>It starts at the best founder, and keeps that creature's structure. Several centres start
 * there together and move independently, so that one may pass a local optimum in which the others
 * stay.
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

  /** For each centre, the unrounded value of each evolvable gene. */
  private final double[][] centres;

  /** For each centre, the directions of the generation that has been asked for. */
  private final double[][][] directions;

  public AugmentedRandomSearch(Arguments arguments) {
    pairs = (arguments.integer("population") + 1) / 2;
    pairsFollowed = (int) Math.max(1, Math.round(pairs * arguments.number("top")));
    rate = arguments.number("rate");
    centres = new double[arguments.integer("centres")][];
    directions = new double[centres.length][pairs][];
    spread = arguments.has("spread") ? arguments.number("spread") : 0;
    followedMeasure = arguments.has("follow") ? arguments.text("follow") : null;
  }

  /**
   * Returns the centres, or at first the founders, followed by each centre's probes in their pairs.
   */
  @Override
  public List<Candidate> ask(int generation) {
    var candidates = new ArrayList<>(generation == 0 ? stage().founders() : List.<Candidate>of());
    var probes = new ArrayList<Candidate>();
    for (int k = 0; k < centres.length; k++) {
      Candidate template;
      if (generation == 0) {
        template = stage().founders().get(0);
        centres[k] = evolvableValues(template.genotype());
      } else {
        var parent = population().get(Math.min(k, population().size() - 1));
        template = Candidate.child(parent.genotype(), parent);
        candidates.add(
            template.varied(
                withValues(
                    parent.genotype(), evolvableGenes().indices(parent.genotype()), centres[k])));
      }
      addProbes(generation, k, template, probes);
    }
    candidates.addAll(probes);
    return candidates;
  }

  /**
   * Moves the centres, and returns the creatures that stood for them. If one of those failed, its
   * best probe takes its place in the population.
   */
  @Override
  List<Individual> survivors(int generation, List<Individual> scored) {
    int firstProbe = scored.size() - 2 * pairs * centres.length;
    var bestFounder = Collections.min(scored.subList(0, firstProbe), Individual.BEST_FIRST);
    if (generation == 0 && !bestFounder.failed() && !bestFounder.equals(scored.get(0))) {
      Arrays.setAll(centres, k -> evolvableValues(bestFounder.genotype()));
      return List.of(bestFounder);
    }
    var members = new LinkedHashSet<Individual>();
    for (int k = 0; k < centres.length; k++) {
      var probes = scored.subList(firstProbe + 2 * pairs * k, firstProbe + 2 * pairs * (k + 1));
      var centre = scored.get(generation == 0 ? 0 : k);
      moveCentre(centres[k], directions[k], centre.genotype(), scoresOf(probes));
      members.add(centre.failed() ? Collections.min(probes, Individual.BEST_FIRST) : centre);
    }
    return List.copyOf(members);
  }

  @Override
  public void save(DataOutput out) throws IOException {
    super.save(out);
    for (double[] centre : centres) {
      out.writeInt(centre.length);
      for (double value : centre) {
        out.writeDouble(value);
      }
    }
  }

  @Override
  public void load(DataInput in) throws IOException {
    super.load(in);
    for (int k = 0; k < centres.length; k++) {
      centres[k] = new double[in.readInt()];
      for (int i = 0; i < centres[k].length; i++) {
        centres[k][i] = in.readDouble();
      }
    }
  }

  /**
   * Draws the directions of the centre with an index, and appends a probe on either side for each.
   */
  private void addProbes(int generation, int k, Candidate template, List<Candidate> probes) {
    var genotype = template.genotype();
    int[] indices = evolvableGenes().indices(genotype);
    double share = spread > 0 ? spread : DEFAULT_RADIUS / Math.sqrt(indices.length);
    double[] deviations =
        Arrays.stream(indices)
            .mapToDouble(i -> share * genotype.structure().genes().get(i).range().width())
            .toArray();
    for (int pair = 0; pair < pairs; pair++) {
      var random = stage().random(generation, k * pairs + pair);
      double[] direction = new double[indices.length];
      Arrays.setAll(direction, i -> deviations[i] * random.nextGaussian());
      directions[k][pair] = direction;
      for (int side : new int[] {1, -1}) {
        double[] point = new double[indices.length];
        Arrays.setAll(point, i -> centres[k][i] + side * direction[i]);
        probes.add(template.varied(withValues(genotype, indices, point)).asProbe());
      }
    }
  }

  private double[] evolvableValues(Genotype genotype) {
    return Arrays.stream(evolvableGenes().indices(genotype)).mapToDouble(genotype::gene).toArray();
  }

  /** Returns a genotype in which the genes at some indices have other values, rounded. */
  private static Genotype withValues(Genotype genotype, int[] indices, double[] point) {
    var genes = genotype.structure().genes();
    double[] values = genotype.genes();
    for (int i = 0; i < indices.length; i++) {
      values[indices[i]] = genes.get(indices[i]).snap(point[i]);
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

  private void moveCentre(double[] centre, double[][] probed, Genotype genotype, double[] scores) {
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
        centre[i] += weight * probed[pair][i];
      }
    }
    int[] indices = evolvableGenes().indices(genotype);
    Arrays.setAll(
        centre, i -> genotype.structure().genes().get(indices[i]).range().clamp(centre[i]));
  }
}
