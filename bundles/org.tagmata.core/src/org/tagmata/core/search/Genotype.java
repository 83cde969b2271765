package org.tagmata.core.search;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tagmata.model.Creature;

/**
 * The heritable description of one creature: a shared {@link Structure}, and a value for each of
 * its genes. A genotype is immutable, and equals another that has an equal structure and the same
 * values.
 */
public final class Genotype {
  private final Structure structure;
  private final double[] genes;

  /**
   * Creates a genotype.
   *
   * @param structure the creature's structure
   * @param genes a value for each of {@link Structure#genes()}, in that gene's unit; the array is
   *     copied
   * @throws IllegalArgumentException if the number of values is not the number of genes
   */
  public Genotype(Structure structure, double[] genes) {
    if (genes.length != structure.genes().size()) {
      throw new IllegalArgumentException(
          structure.name() + " has " + structure.genes().size() + " genes, not " + genes.length);
    }
    this.structure = structure;
    this.genes = new double[genes.length];
    for (int i = 0; i < genes.length; i++) {
      // Adding 0 turns negative zero into zero, since the sign would not survive printing.
      this.genes[i] = genes[i] + 0.0;
    }
  }

  /** {@return the structure, which is everything about the creature but the values of its genes} */
  public Structure structure() {
    return structure;
  }

  /**
   * Returns the value of one gene.
   *
   * @param index the index in {@link Structure#genes()}
   * @return the value, in the gene's unit
   */
  public double gene(int index) {
    return genes[index];
  }

  /** {@return a new array with the value of every gene} */
  public double[] genes() {
    return genes.clone();
  }

  /**
   * Returns a genotype with the same structure and other values.
   *
   * @param values a value for each gene; the array is copied
   * @return the new genotype
   * @throws IllegalArgumentException if the number of values is not the number of genes
   */
  public Genotype with(double[] values) {
    return new Genotype(structure, values);
  }

  /**
   * Builds an EMF model of this creature. This is slow compared with varying genes, so keep it for
   * printing and for changing the structure.
   *
   * @return a new model, which the caller may change
   */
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
