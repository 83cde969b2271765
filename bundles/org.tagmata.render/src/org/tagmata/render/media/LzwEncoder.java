package org.tagmata.render.media;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/**
 * Compresses the pixels of a GIF frame by LZW (Welch, 1984), as appendix F of the GIF89a
 * specification describes it: with codes of 9 to 12 bits, in sub-blocks.
 */
final class LzwEncoder {
  private static final int CLEAR_CODE = 256;
  private static final int END_CODE = 257;
  private static final int MAX_CODES = 4096;
  private static final int SLOT_BITS = 14;
  private static final int SUB_BLOCK_BYTES = 255;

  /**
   * The dictionary of strings, as a hash table with linear probing. An entry packs a string's
   * prefix code, its last byte and its own 12-bit code.
   */
  private final int[] dictionary = new int[1 << SLOT_BITS];

  private byte[] packed = new byte[1 << 12];
  private int length;
  private int pending;
  private int pendingBits;
  private int nextCode;
  private int prefix;

  /**
   * Writes the image data of a frame from its palette indices, of which there must be at least one.
   */
  void compress(byte[] indices, ByteArrayOutputStream out) {
    length = 0;
    pending = 0;
    pendingBits = 0;
    nextCode = END_CODE + 1;
    clear();
    prefix = indices[0] & 0xFF;
    for (int from = 1; from < indices.length; from += 1024) {
      compressRange(indices, from, Math.min(indices.length, from + 1024));
    }
    emit(prefix);
    nextCode = Math.min(MAX_CODES, nextCode + 1);
    emit(END_CODE);
    packed[length] = (byte) pending;
    length += pendingBits > 0 ? 1 : 0;
    out.write(8);
    for (int from = 0; from < length; from += SUB_BLOCK_BYTES) {
      int count = Math.min(SUB_BLOCK_BYTES, length - from);
      out.write(count);
      out.write(packed, from, count);
    }
    out.write(0);
  }

  private void compressRange(byte[] indices, int from, int to) {
    int code = prefix;
    for (int i = from; i < to; i++) {
      int string = code << 8 | indices[i] & 0xFF;
      int slot = string * 0x9E3779B1 >>> 32 - SLOT_BITS;
      while (dictionary[slot] != 0 && dictionary[slot] >>> 12 != string) {
        slot = slot + 1 & dictionary.length - 1;
      }
      if (dictionary[slot] != 0) {
        code = dictionary[slot] & MAX_CODES - 1;
        continue;
      }
      emit(code);
      if (nextCode < MAX_CODES) {
        dictionary[slot] = string << 12 | nextCode++;
      } else {
        clear();
      }
      code = string & 0xFF;
    }
    prefix = code;
  }

  private void clear() {
    emit(CLEAR_CODE);
    Arrays.fill(dictionary, 0);
    nextCode = END_CODE + 1;
  }

  /** Writes a code with as many bits as the greatest code so far needs. */
  private void emit(int code) {
    if (length + 3 > packed.length) {
      packed = Arrays.copyOf(packed, 2 * packed.length);
    }
    pending |= code << pendingBits;
    pendingBits += Integer.SIZE - Integer.numberOfLeadingZeros(nextCode - 1);
    for (; pendingBits >= 8; pendingBits -= 8, pending >>>= 8) {
      packed[length++] = (byte) pending;
    }
  }
}
