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
 * Makes children that differ from their parents only in what a stage may change. Where the body or
 * the wiring may, every child is valid and within the limits of the stage's repertoire. Immutable.
 */
public final class Variation {
  /** The share of mutants whose structure changes, where their genes could instead. */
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

  /** That of a stage. */
  public static Variation of(Stage stage) {
    return of(stage.aspects(), stage.repertoire());
  }

  /** With the usual rate and spread of {@code genetic}. */
  public static Variation of(Set<Aspect> aspects, Repertoire repertoire) {
    return new Variation(aspects, repertoire, 0.05, 0.15);
  }

  /** Changes no more than this one, and only these. */
  public Variation only(Aspect... some) {
    var both = EnumSet.noneOf(Aspect.class);
    Arrays.stream(some).filter(aspects::contains).forEach(both::add);
    return new Variation(both, repertoire, rate, spread);
  }

  /** Mutates each gene with a chance, by noise whose deviation is a share of its range. */
  public Variation withGenes(double chance, double deviation) {
    return new Variation(aspects, repertoire, chance, deviation);
  }

  /** Whether the body or the wiring may change. */
  public boolean structural() {
    return remodelling.body() || remodelling.wiring();
  }

  /**
   * The founder with random genes. As far as the stage allows, one without joints gets a random
   * body, and one without a brain a random brain.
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

  /** Whether a founder has no body to speak of, and may be given one. */
  boolean invents(Genotype founder) {
    return remodelling.body() && Genotypes.parts(founder.structure()).size() == 1;
  }

  /** A mutant, which differs from its parent if anything can change. */
  public Genotype mutate(Genotype parent, RandomStream random) {
    return around((same, draws) -> mutateGenes(same, draws, same)).apply(parent, random);
  }

  /** A child of two: by their lists of segments if those differ and may change, else by genes. */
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

  /** The first with a limb of the second; a crossing, if the body may not change. */
  public Genotype graft(Genotype first, Genotype second, RandomStream random) {
    if (!remodelling.body()) {
      return cross(first, second, random);
    }
    var expanded = Networks.expand(first);
    var child = remodelling.graft(expanded, Networks.expand(second), random);
    return child.equals(expanded) ? mutate(first, random) : child;
  }

  /** As in Sims (1994): 40% are mutants of the first, 30% crossed and 30% grafted. */
  public Genotype child(Genotype first, Genotype second, RandomStream random) {
    double way = random.nextDouble();
    return way < 0.4
        ? mutate(first, random)
        : way < 0.7 ? cross(first, second, random) : graft(first, second, random);
  }

  /** Whether a crossing would take anything from the second. */
  boolean canCross(Genotype first, Genotype second) {
    return (remodelling.body() && remodelling.wiring())
        || ((structural() || first.structure().equals(second.structure()))
            && new TwoPointCrossover(loci).suits(first, second));
  }

  /** With the usual share of mutants changed in structure, and the others by a given mutation. */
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
    // An evolved body has genes of every sensitivity, so its steps come in several sizes.
    var change = Change.gaussian(structural() ? spread * random.between(0.2, 1) : spread);
    var mutant = bounded(Mutation.ofEach(loci, rate, change)).apply(child, random);
    return bounded(Mutation.ofSome(loci, 1, change)).unlike(mutant, random, parents);
  }

  /** Where the body evolves, its genes too must keep it within the limits. */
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
