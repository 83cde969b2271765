package org.tagmata.render.media;

import org.tagmata.core.math.Interval;
import org.tagmata.render.raster.RgbImage;
import org.tagmata.render.raster.SoftwareRasteriser;
import org.tagmata.render.scene.OrbitCamera;
import org.tagmata.render.scene.TrialClip;

/**
 * A span of a clip as seen by a camera that follows the creature at a fixed distance. Thread-safe.
 */
final class TrackingShot {
  private final TrialClip clip;
  private final Interval times;
  private final FrameStyle style;
  private final OrbitCamera camera;

  TrackingShot(TrialClip clip, TrialSpan span, FrameStyle style) {
    this.clip = clip;
    times = span.timesIn(clip);
    this.style = style;
    camera =
        clip.fitCamera(
            OrbitCamera.defaultFor(clip.anatomy()), (double) style.width() / style.height());
  }

  FrameStyle style() {
    return style;
  }

  /** Draws the view at a time into a new image, on several cores if it is large. */
  RgbImage draw(double time, SoftwareRasteriser rasteriser) {
    return rasteriser.draw(
        clip.sceneAt(time), cameraAt(time), style.theme(), style.width(), style.height());
  }

  /** Draws the view at a time over an existing image, on the caller's thread. */
  void drawInto(double time, SoftwareRasteriser rasteriser, RgbImage picture) {
    rasteriser.draw(clip.sceneAt(time), cameraAt(time), style.theme(), picture, 1);
  }

  /** Returns the number of frames that a film of the span has if it plays in real time. */
  int frameCount(int framesPerSecond) {
    return (int) Math.max(1, Math.round(times.width() * framesPerSecond));
  }

  double timeOfFrame(int frame, int framesPerSecond) {
    return times.low() + (double) frame / framesPerSecond;
  }

  private OrbitCamera cameraAt(double time) {
    return camera.lookingAt(clip.focusAt(time)).keptAbove(clip.ground());
  }
}
