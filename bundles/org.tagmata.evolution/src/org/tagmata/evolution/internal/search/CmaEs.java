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
import org.tagmata.core.math.Interval;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Individual;
import org.tagmata.evolution.internal.variation.GeneMutator;
import org.tagmata.evolution.internal.variation.MutationOperator;

/**
 * The search {@code cmaes}: the covariance matrix adaptation evolution strategy (Hansen and
 * Ostermeier, 2001). It starts at the best creature of a first generation, and keeps that
 * creature's structure. Each gene's range is mapped to the interval from 0 to 1 and mirrored at its
 * ends, so that the distribution itself needs no bounds.
 */
public final class CmaEs extends PopulationSearch {
  /**
   * When the distribution's greatest deviation leaves this interval, it has converged or diverged,
   * and the search restarts around the generation's best.
   */
  private static final Interval USEFUL_DEVIATIONS = new Interval(1e-4, 2);

  private final double spread;
  private final InitialPopulation initialPopulation;

  /** The number of children in a generation, or 0 for the default of 4 + 3 ln n for n genes. */
  private final int populationSize;

  private @Nullable CmaDistribution distribution;

  public CmaEs(Arguments arguments) {
    spread = arguments.number("spread");
    initialPopulation = InitialPopulation.of(arguments);
    populationSize = arguments.has("population") ? arguments.integer("population") : 0;
  }

  @Override
  public List<Candidate> ask(int generation) {
    if (generation == 0) {
      int count = populationSizeFor(stage().founders().get(0).genotype());
      return initialPopulation.create(
          stage(),
          populationSize > 0 ? populationSize : Math.max(count, stage().founders().size()),
          MutationOperator.ofAllGenes(evolvableGenes(), GeneMutator.gaussian(spread)));
    }
    var best = Collections.min(population(), Individual.BEST_FIRST);
    var genes = best.genotype().structure().genes();
    int[] geneIndices = evolvableGenes().indices(best.genotype());
    var candidates = new ArrayList<Candidate>();
    for (int child = 0; child < populationSizeFor(best.genotype()); child++) {
      double[] point = distribution().sample(normalDraws(generation, child));
      double[] values = best.genotype().genes();
      for (int i = 0; i < geneIndices.length; i++) {
        var gene = genes.get(geneIndices[i]);
        double reflected = Math.abs(Math.IEEEremainder(point[i], 2));
        values[geneIndices[i]] = gene.snap(gene.range().fromSigned(2 * reflected - 1));
      }
      candidates.add(Candidate.child(best.genotype().with(values), best));
    }
    return candidates;
  }

  @Override
  List<Individual> survivors(int generation, List<Individual> scored) {
    if (generation > 0) {
      distribution()
          .update(
              IntStream.range(0, scored.size())
                  .boxed()
                  .sorted(Comparator.comparing(scored::get, Individual.BEST_FIRST))
                  .map(child -> normalDraws(generation, child))
                  .toList());
    }
    if (generation == 0 || !USEFUL_DEVIATIONS.contains(distribution().maxDeviation())) {
      distribution = distributionAround(Collections.min(scored, Individual.BEST_FIRST).genotype());
    }
    return scored;
  }

  @Override
  public void save(DataOutput out) throws IOException {
    super.save(out);
    distribution().save(out);
  }

  @Override
  public void load(DataInput in) throws IOException {
    super.load(in);
    distribution = CmaDistribution.load(in);
  }

  private CmaDistribution distribution() {
    return Objects.requireNonNull(distribution, "there has been no generation");
  }

  private CmaDistribution distributionAround(Genotype genotype) {
    var genes = genotype.structure().genes();
    double[] mean =
        Arrays.stream(evolvableGenes().indices(genotype))
            .mapToDouble(i -> (genes.get(i).range().toSigned(genotype.gene(i)) + 1) / 2)
            .toArray();
    // A founder may have no genes, but the covariance matrix needs at least one row.
    return new CmaDistribution(mean.length == 0 ? new double[1] : mean, spread);
  }

  private int populationSizeFor(Genotype genotype) {
    int genes = Math.max(1, evolvableGenes().indices(genotype).length);
    return populationSize > 0 ? populationSize : 4 + (int) (3 * StrictMath.log(genes));
  }

  /**
   * Returns a child's standard normal draws. They are keyed by generation and index, so they can be
   * drawn again for the update and need not be stored.
   */
  private double[] normalDraws(int generation, int child) {
    var random = stage().random(generation, child);
    double[] normalDraws = distribution().mean();
    Arrays.setAll(normalDraws, i -> random.nextGaussian());
    return normalDraws;
  }
}
