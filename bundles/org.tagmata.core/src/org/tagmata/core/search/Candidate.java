package org.tagmata.core.search;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A creature that a search asks to have scored. It is either a new creature or a survivor from an
 * earlier generation. A candidate is immutable.
 */
public final class Candidate {
  private final Genotype genotype;
  private final List<Long> parents;
  private final @Nullable Individual survivor;
  private final boolean probe;

  private Candidate(
      Genotype genotype, List<Long> parents, @Nullable Individual survivor, boolean probe) {
    this.probe = probe;
    this.genotype = genotype;
    this.parents = parents;
    this.survivor = survivor;
  }

  /**
   * Creates a candidate for a new creature.
   *
   * @param genotype the new creature
   * @param parents the individuals that it was made from, if any, for the run's record of ancestry
   * @return the candidate
   */
  public static Candidate child(Genotype genotype, Individual... parents) {
    return new Candidate(
        genotype, Arrays.stream(parents).map(Individual::id).distinct().toList(), null, false);
  }

  /**
   * Creates a candidate for an individual that lives on. If the conditions of the trial are still
   * those that it was scored under, it comes back unchanged and costs no trial. Otherwise it is
   * tried again, and comes back as a new individual whose parent is the old one.
   *
   * @param individual the individual
   * @return the candidate
   */
  public static Candidate survivor(Individual individual) {
    return new Candidate(individual.genotype(), List.of(individual.id()), individual, false);
  }

  /**
   * Creates a candidate for a new creature that was made from this one.
   *
   * @param changed the new creature
   * @return a candidate with the same {@link #parents} as this one
   */
  public Candidate varied(Genotype changed) {
    return new Candidate(changed, parents, null, probe);
  }

  /** {@return the creature to be scored} */
  public Genotype genotype() {
    return genotype;
  }

  /**
   * {@return the ids of the individuals that the creature comes from; for a survivor, this is its
   * own id}
   */
  public List<Long> parents() {
    return parents;
  }

  /** {@return the individual if this candidate is a survivor, or empty if it is a new creature} */
  public Optional<Individual> individual() {
    return Optional.ofNullable(survivor);
  }

  /**
   * Turns a new creature into a probe, which only tells the search about the slope of the fitness.
   * A probe gets just as many variants of the trial as the search's parameter {@code probeVariants}
   * says, and cannot become the champion. A generation needs at least one candidate that is no
   * probe.
   *
   * @return a probe with the genotype and the parents of this candidate
   */
  public Candidate asProbe() {
    return new Candidate(genotype, parents, null, true);
  }

  /** {@return whether this candidate is a {@linkplain #asProbe probe}} */
  public boolean isProbe() {
    return probe;
  }
}
