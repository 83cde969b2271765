package org.tagmata.compiler.internal.codec;

import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;

/**
 * Converts the values of a genotype's genes to bytes and back, without loss. Run folders store this
 * format, and {@link ModelCodec#VERSION} is its version too.
 */
public final class GeneCodec {
  private GeneCodec() {}

  /** Encodes the number of genes, and then each value. */
  public static byte[] encode(double[] genes) {
    var out = new ByteArrayOutputStream(3 * genes.length + 2);
    Varints.write(out, genes.length);
    for (double gene : genes) {
      Varints.writeDouble(out, gene);
    }
    return out.toByteArray();
  }

  /**
   * Decodes the bytes that {@link #encode} wrote.
   *
   * @throws IllegalArgumentException if the bytes are damaged
   */
  public static double[] decode(byte[] bytes) {
    try {
      var in = ByteBuffer.wrap(bytes);
      var genes = new double[Varints.readCount(in)];
      for (int i = 0; i < genes.length; i++) {
        genes[i] = Varints.readDouble(in);
      }
      return genes;
    } catch (BufferUnderflowException e) {
      throw new IllegalArgumentException("the stored genes are cut short", e);
    }
  }
}
