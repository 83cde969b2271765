package org.tagmata.compiler.internal.codec;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Converts the values of a genotype's genes to bytes and back, without loss. Run folders store this
 * format, and {@link ModelCodec#VERSION} is its version too.
 */
public final class GeneCodec {
  private static final int MAX_BYTES_A_NUMBER = 10;

  private GeneCodec() {}

  /** Encodes the number of genes, and then each value. */
  public static byte[] encode(double[] genes) {
    // A stream would take a lock for each of the thousands of bytes.
    var buffer = ByteBuffer.allocate(MAX_BYTES_A_NUMBER * (genes.length + 1));
    IntConsumer out = value -> buffer.put((byte) value);
    Varints.write(out, genes.length);
    for (double gene : genes) {
      Varints.writeDouble(out, gene);
    }
    return Arrays.copyOf(buffer.array(), buffer.position());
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
