package org.tagmata.evolution.internal;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import org.tagmata.core.internal.compile.Genotypes;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Repertoire;
import org.tagmata.core.search.Stage;
import org.tagmata.evolution.internal.vary.Bounds;
import org.tagmata.evolution.internal.vary.Remodelling;

/**
 * The mutation, crossover and grafting operators of a stage. Their children differ from the parents only in the aspects that the stage evolves. Where the body or the wiring evolves, every child is valid and within the limits of the stage's repertoire. Instances are immutable.
 */
public final class Variation {
  /**
   * The fraction of mutations that change the structure, when both structure and genes may change.
   */
  private static final double STRUCTURAL = 0.4;

  private final Set<Aspect> aspects;
  private final Repertoire repertoire;
  private final double rate;
  private final double spread;
  private final Loci loci;
  private final Remodelling remodelling;

  private Variation(Set<Aspect> aspects, Repertoire repertoire, double rate, double spread) {
    this.aspects = aspects;
    this.repertoire = repertoire;
    this.rate = rate;
    this.spread = spread;
    loci = new Loci(aspects);
    remodelling =
        new Remodelling(repertoire, aspects.contains(Aspect.BODY), aspects.contains(Aspect.WIRING));
  }

  /**
   * Returns the operators that a stage allows.
   */
  public static Variation of(Stage stage) {
    return of(stage.aspects(), stage.repertoire());
  }

  /**
   * Returns the operators for the given aspects, with the default mutation rate and spread of the search {@code genetic}.
   */
  public static Variation of(Set<Aspect> aspects, Repertoire repertoire) {
    return new Variation(aspects, repertoire, 0.05, 0.15);
  }

  /**
   * Returns operators that change only those of the given aspects that these operators change.
   */
  public Variation only(Aspect... some) {
    var both = EnumSet.noneOf(Aspect.class);
    Arrays.stream(some).filter(aspects::contains).forEach(both::add);
    return new Variation(both, repertoire, rate, spread);
  }

  /**
   * Returns operators with other settings for Gaussian mutation.
   * @param chance the probability that each gene mutates
   * @param deviation the standard deviation, as a fraction of the gene's range
   */
  public Variation withGenes(double chance, double deviation) {
    return new Variation(aspects, repertoire, chance, deviation);
  }

  /**
   * Returns whether the body or the wiring may change.
   */
  public boolean structural() {
    return remodelling.body() || remodelling.wiring();
  }

  /**
   * Returns a founder with random genes. As far as the stage allows, a founder without joints gets a random body, and one without a brain gets a random brain.
   */
  public Genotype random(Genotype founder, RandomStream random) {
    if (invents(founder)) {
      return remodelling.invent(Networks.expand(founder), random);
    }
    var drawn = bounded(Mutation.ofAll(loci, Change.REDRAW)).apply(founder, random);
    boolean brainless =
        founder.structure().genes().stream().noneMatch(gene -> gene.aspect() == Aspect.WEIGHTS);
    return remodelling.wiring() && brainless ? remodelling.animate(drawn, random) : drawn;
  }

  /**
   * Returns whether the body evolves and a founder has only one part, so that it should get a random body.
   */
  boolean invents(Genotype founder) {
    return remodelling.body() && Genotypes.parts(founder.structure()).size() == 1;
  }

  /**
   * Returns a mutant, which differs from its parent if anything can change.
   */
  public Genotype mutate(Genotype parent, RandomStream random) {
    return around((same, draws) -> mutateGenes(same, draws, same)).apply(parent, random);
  }

  /**
   * Returns a child by crossover. Parents of different structures may cross their lists of segments, if body and wiring both evolve; otherwise they cross genes. Parents that cannot be crossed give a mutant of the first.
   */
  public Genotype cross(Genotype first, Genotype second, RandomStream random) {
    var crossover = new TwoPointCrossover(loci);
    if (remodelling.body()
        && remodelling.wiring()
        && !first.structure().equals(second.structure())
        && (!crossover.suits(first, second) || random.chance(0.5))) {
      var expanded = Networks.expand(first);
      var child = remodelling.cross(expanded, Networks.expand(second), random);
      return child.equals(expanded) ? mutate(first, random) : child;
    }
    if (!crossover.suits(first, second)) {
      return mutate(first, random);
    }
    var mixed = bounded((own, draws) -> crossover.apply(own, second, draws)).apply(first, random);
    return mutateGenes(mixed, random, first, second);
  }

  /**
   * Returns the first parent with a limb of the second grafted on, or their crossover if the body does not evolve.
   */
  public Genotype graft(Genotype first, Genotype second, RandomStream random) {
    if (!remodelling.body()) {
      return cross(first, second, random);
    }
    var expanded = Networks.expand(first);
    var child = remodelling.graft(expanded, Networks.expand(second), random);
    return child.equals(expanded) ? mutate(first, random) : child;
  }

  /**
   * Returns a child by an operator drawn as in Sims (1994): 40% mutation of the first parent, 30% crossover and 30% grafting.
   */
  public Genotype child(Genotype first, Genotype second, RandomStream random) {
    double way = random.nextDouble();
    return way < 0.4
        ? mutate(first, random)
        : way < 0.7 ? cross(first, second, random) : graft(first, second, random);
  }

  /**
   * Returns whether crossover would take anything from the second parent.
   */
  boolean canCross(Genotype first, Genotype second) {
    return (remodelling.body() && remodelling.wiring())
        || ((structural() || first.structure().equals(second.structure()))
            && new TwoPointCrossover(loci).suits(first, second));
  }

  /**
   * Returns an operator that changes the structure in {@link #STRUCTURAL_MUTATION_RATE} of its calls, if the stage allows it, and otherwise applies the given mutation of genes.
   */
  Mutation around(Mutation ofGenes) {
    var others = bounded(ofGenes);
    return (parent, random) -> {
      if (structural() && (loci.of(parent).length == 0 || random.chance(STRUCTURAL))) {
        var expanded = Networks.expand(parent);
        var child = remodelling.mutate(expanded, random);
        if (!child.equals(expanded)) {
          return child;
        }
      }
      return others.apply(parent, random);
    };
  }

  private Genotype mutateGenes(Genotype child, RandomStream random, Genotype... parents) {
    if (rate == 0) {
      return child;
    }
    // The genes of an evolved body differ widely in sensitivity, so the step size varies at random.
    var change = Change.gaussian(structural() ? spread * random.between(0.2, 1) : spread);
    var mutant = bounded(Mutation.ofEach(loci, rate, change)).apply(child, random);
    return bounded(Mutation.ofSome(loci, 1, change)).unlike(mutant, random, parents);
  }

  /**
   * Returns an operator that retries a mutation until the body is within the repertoire's limits, and else gives back the parent. If the body does not evolve, the mutation is returned as it is.
   */
  Mutation bounded(Mutation mutation) {
    if (!remodelling.body()) {
      return mutation;
    }
    return (parent, random) -> {
      var grown = Bounds.grown(parent);
      for (int i = 0; i < Mutation.ATTEMPTS; i++) {
        var child = mutation.apply(parent, random);
        if (grown == null || new Bounds(repertoire, grown).admitBody(child)) {
          return child;
        }
      }
      return parent;
    };
  }
}
