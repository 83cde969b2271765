package org.tagmata.core.internal.trial;

import java.util.List;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.internal.brain.Circuit;
import org.tagmata.core.internal.check.Malformed;
import org.tagmata.core.search.Genotype;

/** A grown creature: its body, and a brain for the genes of its genotype. */
public record Phenotype(Genotype genotype, Anatomy anatomy, Circuit circuit) {
  /** A structure that can grow, as every compiled one can. */
  public interface Growable {
    /** Grows a genotype of this structure. */
    Phenotype grow(Genotype genotype);
  }

  /**
   * Grows a genotype.
   *
   * @throws Malformed if its genes give no body, which those of a checked script always do
   */
  public static Phenotype of(Genotype genotype) {
    return ((Growable) genotype.structure()).grow(genotype);
  }

  /** How many neurons it has grown. */
  public int neurons() {
    return circuit.cells().size();
  }

  /** The names of its neurons and then of the signals that they read. */
  public List<String> nodes() {
    return circuit.nodes();
  }
}
