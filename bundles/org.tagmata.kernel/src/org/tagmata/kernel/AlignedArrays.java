package org.tagmata.kernel;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;

/**
 * Allocates arrays of floats whose first element lies at a multiple of the vector size. Java aligns
 * objects only to 8 bytes, and vectors that straddle two cache lines make a kernel about a tenth
 * slower at 256 bits.
 *
 * <p>A thread's objects lie one after another, so this class looks at where the last one went, and
 * allocates a filler before the array. That is only a hint. The garbage collector may move the
 * array later, and a JVM may hide its addresses, which costs speed and changes no result. An
 * instance belongs to one thread.
 */
final class AlignedArrays {
  /** The size of an empty array, in bytes, which is also the offset of the first element. */
  private static final int HEADER = 16;

  /** The number of objects whose references are looked at to find their scale. */
  private static final int SAMPLES = 4;

  /** The JDK's method that reads an int from an object, or null if it may not be used. */
  private static final @Nullable MethodHandle READ_INT = findReader();

  private final int alignment;

  /** Holds the object whose address is read. */
  private final Object[] holder = new Object[1];

  /**
   * The bytes that one unit of a reference stands for: 8 if it is compressed and scaled, else 1.
   */
  private final int referenceScale;

  /** Creates an allocator for an alignment in bytes, which is a power of two. */
  AlignedArrays(int alignment) {
    this.alignment = alignment;
    // Addresses are multiples of 8, so any other low bits show that references are scaled.
    int bits = 0;
    for (int i = 0; i < SAMPLES; i++) {
      bits |= referenceBits(new byte[0]);
    }
    referenceScale = bits % Long.BYTES == 0 ? 1 : Long.BYTES;
  }

  float[] allocate(int length) {
    if (alignment > Long.BYTES) {
      // The probe, the filler and the array each begin with a header.
      int firstElement = referenceBits(new byte[0]) * referenceScale + 3 * HEADER;
      holder[0] = new byte[Math.floorMod(-firstElement, alignment)];
    }
    return new float[length];
  }

  /** Returns by how many bytes an array's first element lies beyond a multiple of the alignment. */
  int misalignment(float[] array) {
    return Math.floorMod(referenceBits(array) * referenceScale + HEADER, alignment);
  }

  /** Returns the low bits of the reference to an object, or 0 if they cannot be read. */
  private int referenceBits(Object object) {
    holder[0] = object;
    try {
      return READ_INT == null ? 0 : (int) READ_INT.invokeExact((Object) holder, (long) HEADER);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable undeclared) {
      throw new IllegalStateException(undeclared);
    }
  }

  /** The product's {@code jvm.options} open the package of this method. */
  private static @Nullable MethodHandle findReader() {
    try {
      var type = Class.forName("jdk.internal.misc.Unsafe", true, null);
      var unsafe = type.getMethod("getUnsafe").invoke(null);
      var offset = (Number) type.getField("ARRAY_OBJECT_BASE_OFFSET").get(null);
      var signature = MethodType.methodType(int.class, Object.class, long.class);
      return offset.intValue() == HEADER
          ? MethodHandles.lookup().findVirtual(type, "getInt", signature).bindTo(unsafe)
          : null;
    } catch (ReflectiveOperationException absentOrNotAllowed) {
      return null;
    }
  }
}
