package org.tagmata.gltf;

import org.jspecify.annotations.Nullable;
import org.tagmata.render.media.TrialSpan;

/**
 * The choices for an export to glTF.
 *
 * @param fps the number of keyframes a second
 * @param span the part of the trial to export, or to search for a gait cycle
 * @param loop whether to export just one gait cycle, as a loop
 * @param inPlace whether to leave out the creature's travel, so that it moves on the spot
 * @param skinned whether the creature's own shapes become one skinned mesh, and not a mesh for each
 *     bone
 * @param customSkin a model to show instead of the creature's own shapes, or null for none
 */
public record GltfExportOptions(
    int fps,
    TrialSpan span,
    boolean loop,
    boolean inPlace,
    boolean skinned,
    @Nullable CustomSkin customSkin) {
  /** The number of keyframes a second if the user chooses none. */
  public static final int DEFAULT_FPS = 30;

  /** The greatest number of keyframes a second that a user may choose. */
  public static final int MAX_FPS = 240;

  /** Returns the rate at which to record the trial for this export, in frames a second. */
  public double recordingRate() {
    return Math.max(200, 2 * fps);
  }
}
