package org.tagmata.gltf.internal;

import org.jspecify.annotations.Nullable;
import org.tagmata.render.internal.media.Span;

/**
 * What a .glb is to hold.
 *
 * @param fps keys a second
 * @param span the part of the trial to keep, or to search for a cycle
 * @param loop whether to keep one gait cycle alone
 * @param inPlace whether to leave out the travel
 * @param skinned whether the creature's own shapes become one skinned mesh
 * @param costume a skin to wear instead of those shapes
 */
public record Settings(
    int fps, Span span, boolean loop, boolean inPlace, boolean skinned, @Nullable Costume costume) {
  public static final int USUAL_FPS = 30;
  public static final int MOST_FPS = 240;

  /** The frames a second at which to record the trial. */
  public double recordingRate() {
    return Math.max(200, 2 * fps);
  }
}
