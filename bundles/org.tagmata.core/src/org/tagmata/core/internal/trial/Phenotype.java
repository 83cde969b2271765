package org.tagmata.core.internal.trial;

import java.util.List;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.internal.brain.Circuit;
import org.tagmata.core.internal.check.Malformed;
import org.tagmata.core.search.Genotype;

/**
 * A grown creature, ready for a trial: its body, and the brain that its genotype's genes give weights to.
 */
public record Phenotype(Genotype genotype, Anatomy anatomy, Circuit circuit) {
  /**
   * A structure whose genotypes can be grown. Every structure that is compiled from a script implements this.
   */
  public interface Growable {
    /** Grows a genotype of this structure. */
    Phenotype grow(Genotype genotype);
  }

  /**
   * Grows a genotype.
   * @throws Malformed if its genes give no valid body, which never happens with the genes of a checked script
   */
  public static Phenotype of(Genotype genotype) {
    return ((Growable) genotype.structure()).grow(genotype);
  }

  /**
   * Returns the number of neurons in the grown brain.
   */
  public int neurons() {
    return circuit.cells().size();
  }

  /**
   * Returns the names of the brain's neurons, followed by those of the sensors that they read.
   */
  public List<String> nodes() {
    return circuit.nodes();
  }
}
