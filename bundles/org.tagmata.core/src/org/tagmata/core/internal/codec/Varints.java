package org.tagmata.core.internal.codec;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;

/** Whole numbers in as few bytes as they need, seven bits a byte, and doubles built on them. */
final class Varints {
  private static final double[] POWERS = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};
  private static final int RAW = 7;

  private Varints() {}

  static void write(ByteArrayOutputStream out, long unsigned) {
    long rest = unsigned;
    while ((rest & ~0x7fL) != 0) {
      out.write((int) (rest & 0x7f) | 0x80);
      rest >>>= 7;
    }
    out.write((int) rest);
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

  /** A count of things that each take at least a byte of what is left. */
  static int readCount(ByteBuffer in) {
    long count = read(in);
    if (count < 0 || count > in.remaining()) {
      throw new IllegalArgumentException("the stored creature is cut short");
    }
    return (int) count;
  }

  /** Evolved numbers have few decimals, and take two or three bytes; any other takes nine. */
  static void writeDouble(ByteArrayOutputStream out, double value) {
    for (int decimals = 0; decimals < RAW && Math.abs(value) < 1e9; decimals++) {
      long digits = Math.round(value * POWERS[decimals]);
      if (Double.compare((double) digits / POWERS[decimals], value) == 0) {
        write(out, ((digits << 1) ^ (digits >> 63)) << 3 | decimals);
        return;
      }
    }
    write(out, RAW);
    out.writeBytes(ByteBuffer.allocate(Double.BYTES).putDouble(value).array());
  }

  static double readDouble(ByteBuffer in) {
    long packed = read(in);
    int decimals = (int) (packed & RAW);
    long zigzag = packed >>> 3;
    return decimals == RAW
        ? in.getDouble()
        : (double) ((zigzag >>> 1) ^ -(zigzag & 1)) / POWERS[decimals];
  }
}
