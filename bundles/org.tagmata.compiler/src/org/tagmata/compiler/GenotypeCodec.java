package org.tagmata.compiler;

import org.tagmata.compiler.internal.codec.GeneCodec;
import org.tagmata.compiler.internal.codec.ModelCodec;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.search.Structure;

/**
 * Converts a genotype to bytes and back, for a run folder or another machine. The structure and the
 * genes are encoded apart, so that a structure which many genotypes share is stored or sent once.
 */
public final class GenotypeCodec {
  private GenotypeCodec() {}

  /** Encodes a structure. Equal structures give equal bytes. */
  public static byte[] encodeStructure(Structure structure) {
    return ((CompiledStructure) structure).encoded();
  }

  /**
   * Encodes a structure with every gene at the lower end of its range. Scripts that differ only in
   * the values that they write for their genes give equal bytes.
   */
  public static byte[] encodeIgnoringGeneValues(Structure structure) {
    double[] lows = structure.genes().stream().mapToDouble(gene -> gene.range().low()).toArray();
    return ModelCodec.encode(structure.express(lows));
  }

  /**
   * Decodes and compiles the bytes that {@link #encodeStructure} wrote.
   *
   * @throws IllegalArgumentException if they are damaged, or use a word that is not installed
   */
  public static Structure decodeStructure(byte[] bytes, Catalog catalog) {
    return GenotypeCompiler.compile(ModelCodec.decode(bytes), catalog).orThrow().structure();
  }

  /** Encodes the values of a genotype's genes, without loss. */
  public static byte[] encodeGenes(double[] genes) {
    return GeneCodec.encode(genes);
  }

  /**
   * Decodes the bytes that {@link #encodeGenes} wrote.
   *
   * @throws IllegalArgumentException if they are damaged
   */
  public static double[] decodeGenes(byte[] bytes) {
    return GeneCodec.decode(bytes);
  }
}
