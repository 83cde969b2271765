package org.tagmata.evolution.internal.variation;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import org.tagmata.compiler.CreatureQueries;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Repertoire;
import org.tagmata.core.search.Stage;
import org.tagmata.evolution.internal.structure.OffspringLimits;
import org.tagmata.evolution.internal.structure.StructuralVariation;

/**
 * The mutation, crossover and grafting operators of a stage. Their children differ from the parents
 * only in the aspects that the stage evolves. Where the body or the wiring evolves, every child is
 * valid and within the limits of the stage's repertoire. Instances are immutable.
 */
public final class VariationOperators {
  /**
   * The fraction of mutations that change the structure, when both structure and genes may change.
   */
  private static final double STRUCTURAL_MUTATION_RATE = 0.4;

  /** The probability that each gene mutates, unless the search sets another. */
  private static final double DEFAULT_MUTATION_RATE = 0.05;

  /** The default standard deviation of a mutation, as a fraction of the gene's range. */
  private static final double DEFAULT_SPREAD = 0.15;

  private final Set<Aspect> aspects;
  private final Repertoire repertoire;
  private final double mutationRate;
  private final double spread;
  private final EvolvableGenes evolvable;
  private final StructuralVariation structuralVariation;

  private VariationOperators(
      Set<Aspect> aspects, Repertoire repertoire, double mutationRate, double spread) {
    this.aspects = aspects;
    this.repertoire = repertoire;
    this.mutationRate = mutationRate;
    this.spread = spread;
    evolvable = new EvolvableGenes(aspects);
    structuralVariation =
        new StructuralVariation(
            repertoire, aspects.contains(Aspect.BODY), aspects.contains(Aspect.WIRING));
  }

  /** Returns the operators that a stage allows. */
  public static VariationOperators of(Stage stage) {
    return of(stage.aspects(), stage.repertoire());
  }

  /**
   * Returns the operators for the given aspects, with the default mutation rate and spread of the
   * search {@code genetic}.
   */
  public static VariationOperators of(Set<Aspect> aspects, Repertoire repertoire) {
    return new VariationOperators(aspects, repertoire, DEFAULT_MUTATION_RATE, DEFAULT_SPREAD);
  }

  /** Returns operators that change only those of the given aspects that these operators change. */
  public VariationOperators only(Aspect... allowed) {
    var intersection = EnumSet.noneOf(Aspect.class);
    Arrays.stream(allowed).filter(aspects::contains).forEach(intersection::add);
    return new VariationOperators(intersection, repertoire, mutationRate, spread);
  }

  /**
   * Returns operators with other settings for Gaussian mutation.
   *
   * @param chance the probability that each gene mutates
   * @param deviation the standard deviation, as a fraction of the gene's range
   */
  public VariationOperators withGeneMutation(double chance, double deviation) {
    return new VariationOperators(aspects, repertoire, chance, deviation);
  }

  /** Returns whether the body or the wiring may change. */
  boolean changesStructure() {
    return structuralVariation.bodyEvolves() || structuralVariation.wiringEvolves();
  }

  /**
   * Returns a founder with random genes. As far as the stage allows, a founder without joints gets
   * a random body, and one without a brain gets a random brain.
   */
  public Genotype randomise(Genotype founder, RandomStream random) {
    if (needsRandomBody(founder)) {
      return structuralVariation.randomCreature(NetworkExpansion.expand(founder), random);
    }
    var drawn =
        withinBodyLimits(MutationOperator.ofAllGenes(evolvable, GeneMutator.REDRAW))
            .apply(founder, random);
    boolean brainless =
        founder.structure().genes().stream().noneMatch(gene -> gene.aspect() == Aspect.WEIGHTS);
    return structuralVariation.wiringEvolves() && brainless
        ? structuralVariation.withRandomWiring(drawn, random)
        : drawn;
  }

  /**
   * Returns whether the body evolves and a founder has only one part, so that it should get a
   * random body.
   */
  public boolean needsRandomBody(Genotype founder) {
    return structuralVariation.bodyEvolves()
        && CreatureQueries.partNodes(founder.structure()).size() == 1;
  }

  /** Returns a mutant, which differs from its parent if anything can change. */
  public Genotype mutate(Genotype parent, RandomStream random) {
    return withStructuralMutation((unchanged, stream) -> mutateGenes(unchanged, stream, unchanged))
        .apply(parent, random);
  }

  /**
   * Returns a child by crossover. Parents of different structures may cross their lists of
   * segments, if body and wiring both evolve; otherwise they cross genes. Parents that cannot be
   * crossed give a mutant of the first.
   */
  public Genotype cross(Genotype first, Genotype second, RandomStream random) {
    var crossover = new TwoPointCrossover(evolvable);
    if (structuralVariation.bodyEvolves()
        && structuralVariation.wiringEvolves()
        && !first.structure().equals(second.structure())
        && (!crossover.canCross(first, second) || random.chance(0.5))) {
      var expanded = NetworkExpansion.expand(first);
      var child = structuralVariation.cross(expanded, NetworkExpansion.expand(second), random);
      return child.equals(expanded) ? mutate(first, random) : child;
    }
    if (!crossover.canCross(first, second)) {
      return mutate(first, random);
    }
    var mixed =
        withinBodyLimits((parent, stream) -> crossover.apply(parent, second, stream))
            .apply(first, random);
    return mutateGenes(mixed, random, first, second);
  }

  /**
   * Returns the first parent with a limb of the second grafted on, or their crossover if the body
   * does not evolve.
   */
  public Genotype graft(Genotype first, Genotype second, RandomStream random) {
    if (!structuralVariation.bodyEvolves()) {
      return cross(first, second, random);
    }
    var expanded = NetworkExpansion.expand(first);
    var child = structuralVariation.graft(expanded, NetworkExpansion.expand(second), random);
    return child.equals(expanded) ? mutate(first, random) : child;
  }

  /** Returns whether crossover would take anything from the second parent. */
  public boolean canCross(Genotype first, Genotype second) {
    return (structuralVariation.bodyEvolves() && structuralVariation.wiringEvolves())
        || ((changesStructure() || first.structure().equals(second.structure()))
            && new TwoPointCrossover(evolvable).canCross(first, second));
  }

  /**
   * Returns an operator that changes the structure in {@link #STRUCTURAL_MUTATION_RATE} of its
   * calls, if the stage allows it, and otherwise applies the given mutation of genes.
   */
  public MutationOperator withStructuralMutation(MutationOperator geneMutation) {
    var boundedGeneMutation = withinBodyLimits(geneMutation);
    return (parent, random) -> {
      if (changesStructure()
          && (evolvable.indices(parent).length == 0 || random.chance(STRUCTURAL_MUTATION_RATE))) {
        var expanded = NetworkExpansion.expand(parent);
        var child = structuralVariation.mutate(expanded, random);
        if (!child.equals(expanded)) {
          return child;
        }
      }
      return boundedGeneMutation.apply(parent, random);
    };
  }

  private Genotype mutateGenes(Genotype child, RandomStream random, Genotype... parents) {
    if (mutationRate == 0) {
      return child;
    }
    // The genes of an evolved body differ widely in sensitivity, so the step size varies at random.
    var mutator =
        GeneMutator.gaussian(changesStructure() ? spread * random.between(0.2, 1) : spread);
    var mutant =
        withinBodyLimits(MutationOperator.ofEachGene(evolvable, mutationRate, mutator))
            .apply(child, random);
    return withinBodyLimits(MutationOperator.ofSomeGenes(evolvable, 1, mutator))
        .untilDifferent(mutant, random, parents);
  }

  /**
   * Returns an operator that retries a mutation until the body is within the repertoire's limits,
   * and else gives back the parent. If the body does not evolve, the mutation is returned as it is.
   */
  public MutationOperator withinBodyLimits(MutationOperator mutation) {
    if (!structuralVariation.bodyEvolves()) {
      return mutation;
    }
    return (parent, random) -> {
      var parentPhenotype = OffspringLimits.tryGrow(parent);
      for (int i = 0; i < MutationOperator.MAX_ATTEMPTS; i++) {
        var child = mutation.apply(parent, random);
        if (parentPhenotype == null
            || new OffspringLimits(repertoire, parentPhenotype).allowsBody(child)) {
          return child;
        }
      }
      return parent;
    };
  }
}
