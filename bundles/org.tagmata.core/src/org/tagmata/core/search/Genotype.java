package org.tagmata.core.search;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tagmata.model.Creature;

/** One heritable creature: a shared structure and a value for each of its genes. Immutable. */
public final class Genotype {
  private final Structure structure;
  private final double[] genes;

  /** Copies the values, of which there must be one for each gene. */
  public Genotype(Structure structure, double[] genes) {
    if (genes.length != structure.genes().size()) {
      throw new IllegalArgumentException(
          structure.name() + " has " + structure.genes().size() + " genes, not " + genes.length);
    }
    this.structure = structure;
    this.genes = new double[genes.length];
    for (int i = 0; i < genes.length; i++) {
      // Negative zero would not survive printing.
      this.genes[i] = genes[i] + 0.0;
    }
  }

  public Structure structure() {
    return structure;
  }

  public double gene(int index) {
    return genes[index];
  }

  /** A copy of the values. */
  public double[] genes() {
    return genes.clone();
  }

  /** The same structure with other values. */
  public Genotype with(double[] values) {
    return new Genotype(structure, values);
  }

  /** A new model of this creature. It is slow beside varying genes, so keep it for printing. */
  public Creature toCreature() {
    return structure.express(genes);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Genotype that
        && structure.equals(that.structure)
        && Arrays.equals(genes, that.genes);
  }

  @Override
  public int hashCode() {
    return 31 * structure.hashCode() + Arrays.hashCode(genes);
  }
}
