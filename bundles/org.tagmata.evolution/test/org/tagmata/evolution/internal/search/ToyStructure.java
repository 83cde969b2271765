package org.tagmata.evolution.internal.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.tagmata.core.math.Interval;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Gene;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Result;
import org.tagmata.core.search.Structure;
import org.tagmata.model.Creature;

/**
 * A structure with genes but no body, for testing searches. It has some parameters from 1 to 3,
 * followed by some weights from -1 to 1.
 */
record ToyStructure(String name, List<Gene> genes) implements Structure {
  static ToyStructure of(int parameters, int weights) {
    var genes = new ArrayList<Gene>();
    for (int i = 0; i < parameters + weights; i++) {
      genes.add(
          i < parameters
              ? new Gene("p" + i, Aspect.PARAMETERS, new Interval(1, 3), "m")
              : new Gene("w" + i, Aspect.WEIGHTS, new Interval(-1, 1), ""));
    }
    return new ToyStructure("Toy" + genes.size(), genes);
  }

  /**
   * Returns minus the squared distance from the optimum, which lies three quarters up each gene's
   * range.
   */
  static double score(Genotype genotype) {
    double sum = 0;
    for (int i = 0; i < genotype.genes().length; i++) {
      double error = genotype.structure().genes().get(i).range().toSigned(genotype.gene(i)) - 0.5;
      sum += error * error;
    }
    return -sum;
  }

  /** Returns the result of a trial with a score. NaN stands for a failed trial. */
  static Result result(double score) {
    return Double.isNaN(score)
        ? Result.failed("it blew up", 0)
        : new Result(List.of(score), Map.of(), 0, null);
  }

  /** Returns an individual for each score, whose id is the index of the score. */
  static List<Individual> population(double... scores) {
    var population = new ArrayList<Individual>();
    Arrays.stream(scores)
        .forEach(
            score ->
                population.add(
                    new Individual(population.size(), of(1, 1).written(), result(score))));
    return population;
  }

  @Override
  public Genotype written() {
    return new Genotype(
        this, genes.stream().mapToDouble(each -> each.range().fromSigned(0)).toArray());
  }

  @Override
  public Creature express(double[] values) {
    throw new UnsupportedOperationException("a toy has no body");
  }
}
