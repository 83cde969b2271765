package org.tagmata.compiler.internal.codec;

import java.nio.ByteBuffer;
import java.util.function.IntConsumer;

/**
 * Reads and writes variable-length integers (unsigned LEB128, seven bits in each byte), and a
 * compact encoding of doubles that is built on them.
 */
final class Varints {
  private static final double[] POWERS_OF_TEN = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};

  /** The tag, in a double's lowest three bits, which says that its eight IEEE 754 bytes follow. */
  private static final int RAW_DOUBLE_TAG = 7;

  private Varints() {}

  static void write(IntConsumer out, long unsigned) {
    long rest = unsigned;
    while ((rest & ~0x7fL) != 0) {
      out.accept((int) (rest & 0x7f) | 0x80);
      rest >>>= 7;
    }
    out.accept((int) rest);
  }

  static long read(ByteBuffer in) {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = in.get();
      value |= (long) (next & 0x7f) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }

  /**
   * Reads the length of a list whose elements take at least one byte each. A length beyond the
   * remaining bytes is refused, so that damaged data cannot cause a huge allocation.
   */
  static int readCount(ByteBuffer in) {
    long count = read(in);
    if (count < 0 || count > in.remaining()) {
      throw new IllegalArgumentException("the stored creature is cut short");
    }
    return (int) count;
  }

  /**
   * Writes a double without loss. A value with at most six decimals, as evolved genes have, is
   * written as its zigzag-encoded digits with the number of decimals in the lowest three bits,
   * which usually takes two or three bytes. Any other value takes nine bytes.
   */
  static void writeDouble(IntConsumer out, double value) {
    for (int decimals = 0; decimals < RAW_DOUBLE_TAG && Math.abs(value) < 1e9; decimals++) {
      long digits = Math.round(value * POWERS_OF_TEN[decimals]);
      if (Double.compare((double) digits / POWERS_OF_TEN[decimals], value) == 0) {
        write(out, ((digits << 1) ^ (digits >> 63)) << 3 | decimals);
        return;
      }
    }
    write(out, RAW_DOUBLE_TAG);
    for (byte each : ByteBuffer.allocate(Double.BYTES).putDouble(value).array()) {
      out.accept(each);
    }
  }

  static double readDouble(ByteBuffer in) {
    long packed = read(in);
    int decimals = (int) (packed & RAW_DOUBLE_TAG);
    long zigzag = packed >>> 3;
    return decimals == RAW_DOUBLE_TAG
        ? in.getDouble()
        : (double) ((zigzag >>> 1) ^ -(zigzag & 1)) / POWERS_OF_TEN[decimals];
  }
}
