package org.tagmata.core.search;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A creature that a search wants scored: a new one, or a survivor. Immutable. */
public final class Candidate {
  private final Genotype genotype;
  private final List<Long> parents;
  private final @Nullable Individual survivor;

  private Candidate(Genotype genotype, List<Long> parents, @Nullable Individual survivor) {
    this.genotype = genotype;
    this.parents = parents;
    this.survivor = survivor;
  }

  /** A new creature with any number of parents. */
  public static Candidate child(Genotype genotype, Individual... parents) {
    return new Candidate(
        genotype, Arrays.stream(parents).map(Individual::id).distinct().toList(), null);
  }

  /**
   * A creature that lives on. Under the conditions of its trial it comes back as it is. Under
   * others it is tried again, and comes back as a new individual whose parent is the old one.
   */
  public static Candidate survivor(Individual individual) {
    return new Candidate(individual.genotype(), List.of(individual.id()), individual);
  }

  /** A new creature made from this one, and so with the same {@link #parents}. */
  public Candidate varied(Genotype changed) {
    return new Candidate(changed, parents, null);
  }

  public Genotype genotype() {
    return genotype;
  }

  /** The ids of those that it comes from; for a survivor, its own. */
  public List<Long> parents() {
    return parents;
  }

  /** Who it is, if it has had a trial already. */
  public Optional<Individual> individual() {
    return Optional.ofNullable(survivor);
  }
}
