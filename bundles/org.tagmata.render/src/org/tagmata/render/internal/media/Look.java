package org.tagmata.render.internal.media;

import org.tagmata.render.internal.scene.Theme;

/**
 * The size and the colours of one frame of a picture or a film.
 * @param width the width in pixels, from {@value #MIN_SIDE} to {@value #MAX_SIDE}
 * @param height the height in pixels, in the same range
 * @param theme the colours of the surroundings
 */
public record Look(int width, int height, Theme theme) {
  public static final int SMALLEST = 32;
  public static final int LARGEST = 4096;

  /**
   * Rejects a size that is out of range.
   */
  public Look {
    if (Math.min(width, height) < SMALLEST || Math.max(width, height) > LARGEST) {
      throw new IllegalArgumentException(
          "a frame's sides must be "
              + SMALLEST
              + " to "
              + LARGEST
              + " pixels, not "
              + width
              + "x"
              + height);
    }
  }
}
