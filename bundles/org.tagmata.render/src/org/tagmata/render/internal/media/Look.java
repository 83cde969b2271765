package org.tagmata.render.internal.media;

import org.tagmata.render.internal.scene.Theme;

/** The size in pixels of one frame, and its colours. */
public record Look(int width, int height, Theme theme) {
  public static final int SMALLEST = 32;
  public static final int LARGEST = 4096;

  /** Refuses a size that is out of range. */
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
