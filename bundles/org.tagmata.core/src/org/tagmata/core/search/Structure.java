package org.tagmata.core.search;

import java.util.List;
import org.tagmata.model.Creature;

/**
 * A checked creature apart from the values of its genes. It is immutable, and shared by all the
 * genotypes that differ in their genes alone. Plug-ins do not implement this.
 */
public interface Structure {
  String name();

  List<Gene> genes();

  /** The genotype with the values that its script has. */
  Genotype written();

  /** A new model with these values for the genes, which the caller may change or print. */
  Creature express(double[] values);
}
