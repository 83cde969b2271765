package org.tagmata.render.media;

import org.tagmata.render.scene.SceneTheme;

/**
 * The size and the colours of one frame of a picture or a film.
 *
 * @param width the width in pixels, from {@value #MIN_SIDE} to {@value #MAX_SIDE}
 * @param height the height in pixels, in the same range
 * @param theme the colours of the surroundings
 */
public record FrameStyle(int width, int height, SceneTheme theme) {
  /** The least width or height of a frame, in pixels. */
  public static final int MIN_SIDE = 32;

  /** The greatest width or height of a frame, in pixels. */
  public static final int MAX_SIDE = 4096;

  /** Rejects a size that is out of range. */
  public FrameStyle {
    if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
      throw new IllegalArgumentException(
          "a frame's sides must be "
              + MIN_SIDE
              + " to "
              + MAX_SIDE
              + " pixels, not "
              + width
              + "x"
              + height);
    }
  }
}
