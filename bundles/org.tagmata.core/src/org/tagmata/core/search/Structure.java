package org.tagmata.core.search;

import java.util.List;
import org.tagmata.model.Creature;

/**
 * A checked creature, apart from the values of its genes: its segments, joints, neurons and wires.
 * A structure is immutable, and is shared by all the genotypes that differ only in their genes.
 * Plug-ins call this interface and do not implement it.
 */
public interface Structure {
  /** {@return the creature's name in its script} */
  String name();

  /** {@return the description of each gene, in the order of a genotype's values} */
  List<Gene> genes();

  /** {@return the genotype with the values that are written in the script} */
  Genotype written();

  /**
   * Builds an EMF model of the creature with given values for its genes.
   *
   * @param values a value for each gene, in that gene's unit
   * @return a new model, which the caller may change or print
   */
  Creature express(double[] values);
}
