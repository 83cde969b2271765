package org.tagmata.compiler;

import java.util.List;
import org.tagmata.compiler.brain.BrainCircuit;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.failure.MalformedGenotypeException;
import org.tagmata.core.search.Genotype;

/**
 * A grown creature, ready for a trial: its body, and the brain that its genotype's genes give
 * weights to.
 */
public record Phenotype(Genotype genotype, Anatomy anatomy, BrainCircuit circuit) {
  /**
   * Grows a genotype.
   *
   * @throws MalformedGenotypeException if its genes give no valid body, which never happens with
   *     the genes of a checked script
   */
  public static Phenotype of(Genotype genotype) {
    return ((CompiledStructure) genotype.structure()).grow(genotype);
  }

  /** Returns the number of neurons in the grown brain. */
  public int neuronCount() {
    return circuit.neurons().size();
  }

  /** Returns the names of the brain's neurons, followed by those of the sensors that they read. */
  public List<String> nodeNames() {
    return circuit.nodeNames();
  }
}
