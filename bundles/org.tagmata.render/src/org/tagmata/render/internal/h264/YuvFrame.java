package org.tagmata.render.internal.h264;

import java.util.Arrays;
import org.tagmata.render.raster.RgbImage;

/** An image as planes of unsigned luma and 4:2:0 chroma samples, padded to whole macroblocks. */
final class YuvFrame {
  /** The luma of black, 16, plus a half for rounding, in units of 2^-16. */
  private static final int LUMA_OFFSET = 33 << 15;

  /** The chroma of grey, 128, plus a half for rounding, in units of 2^-18. */
  private static final int CHROMA_OFFSET = 257 << 17;

  final int width;
  final int height;
  final byte[] luma;

  /** The Cb and the Cr plane, each half as wide and half as high as the luma plane. */
  final byte[][] chroma;

  YuvFrame(int columns, int rows) {
    width = 16 * columns;
    height = 16 * rows;
    luma = new byte[width * height];
    chroma = new byte[2][width * height / 4];
  }

  /**
   * Fills the planes from an image with even sides, in the limited range of BT.709, which every
   * player expects. The image's last column and row are repeated to fill the macroblocks.
   */
  void convert(RgbImage picture) {
    int imageWidth = picture.width();
    for (int y = 0; y < height; y += 2) {
      int upper = Math.min(y, picture.height() - 1) * imageWidth;
      int lower = Math.min(y + 1, picture.height() - 1) * imageWidth;
      convertRows(picture.pixels(), upper, lower, imageWidth, y);
      pad(luma, y * width, imageWidth, width);
      pad(luma, (y + 1) * width, imageWidth, width);
      pad(chroma[0], y * width / 4, imageWidth / 2, width / 2);
      pad(chroma[1], y * width / 4, imageWidth / 2, width / 2);
    }
  }

  /** Converts two rows of pixels. A run of 2x2 squares of one colour is converted only once. */
  private void convertRows(int[] pixels, int upper, int lower, int imageWidth, int y) {
    byte[] blues = chroma[0];
    byte[] reds = chroma[1];
    int flatColour = -1;
    byte flatLuma = 0;
    for (int x = 0, at = y * width, chromaIndex = at / 4;
        x < imageWidth;
        x += 2, at += 2, chromaIndex++) {
      int a = pixels[upper + x];
      int b = pixels[upper + x + 1];
      int c = pixels[lower + x];
      int d = pixels[lower + x + 1];
      boolean isFlat = ((a ^ b) | (a ^ c) | (a ^ d)) == 0;
      if (isFlat && a == flatColour) {
        luma[at] = flatLuma;
        luma[at + 1] = flatLuma;
        luma[at + width] = flatLuma;
        luma[at + width + 1] = flatLuma;
        blues[chromaIndex] = blues[chromaIndex - 1];
        reds[chromaIndex] = reds[chromaIndex - 1];
        continue;
      }
      flatColour = isFlat ? a : -1;
      flatLuma = lumaOf(a);
      luma[at] = flatLuma;
      luma[at + 1] = lumaOf(b);
      luma[at + width] = lumaOf(c);
      luma[at + width + 1] = lumaOf(d);
      // Each channel is summed over the four pixels, red and blue in the two halves of one int.
      int redBlue = (a & 0xFF00FF) + (b & 0xFF00FF) + (c & 0xFF00FF) + (d & 0xFF00FF);
      int red = redBlue >> 16;
      int green = (a & 0xFF00) + (b & 0xFF00) + (c & 0xFF00) + (d & 0xFF00) >> 8;
      int blue = redBlue & 0xFFFF;
      // The weights are those of BT.709 for Cb and Cr, in units of 1/65,536. The shift by 18
      // divides by that and by the four pixels.
      blues[chromaIndex] = (byte) (28784 * blue - 6596 * red - 22188 * green + CHROMA_OFFSET >> 18);
      reds[chromaIndex] = (byte) (28784 * red - 26145 * green - 2639 * blue + CHROMA_OFFSET >> 18);
    }
  }

  /** Returns the BT.709 luma of a colour. The weights are in units of 1/65,536. */
  private static byte lumaOf(int colour) {
    return (byte)
        (11966 * (colour >> 16)
                + 40254 * (colour >> 8 & 0xFF)
                + 4064 * (colour & 0xFF)
                + LUMA_OFFSET
            >> 16);
  }

  private static void pad(byte[] plane, int row, int imageWidth, int width) {
    Arrays.fill(plane, row + imageWidth, row + width, plane[row + imageWidth - 1]);
  }
}
