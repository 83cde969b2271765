package org.tagmata.render.internal.media;

import org.tagmata.core.math.Interval;
import org.tagmata.render.internal.raster.Picture;
import org.tagmata.render.internal.raster.Rasteriser;
import org.tagmata.render.internal.scene.Camera;
import org.tagmata.render.internal.scene.Clip;

/**
 * A span of a clip as seen by a camera that follows the creature at a fixed distance. Thread-safe.
 */
final class Shot {
  private final Clip clip;
  private final Interval times;
  private final Look look;
  private final Camera camera;

  Shot(Clip clip, Span span, Look look) {
    this.clip = clip;
    times = span.in(clip);
    this.look = look;
    camera = clip.fit(Camera.suiting(clip.anatomy()), (double) look.width() / look.height());
  }

  Look look() {
    return look;
  }

  /**
   * Draws the view at a time into a new image, on several cores if it is large.
   */
  Picture at(double time, Rasteriser rasteriser) {
    return rasteriser.draw(
        clip.sceneAt(time), following(time), look.theme(), look.width(), look.height());
  }

  /**
   * Draws the view at a time over an existing image, on the caller's thread.
   */
  void paint(double time, Rasteriser rasteriser, Picture picture) {
    rasteriser.draw(clip.sceneAt(time), following(time), look.theme(), picture, 1);
  }

  /**
   * Returns the number of frames that a film of the span has if it plays in real time.
   */
  int frames(int framesPerSecond) {
    return (int) Math.max(1, Math.round(times.width() * framesPerSecond));
  }

  double time(int frame, int framesPerSecond) {
    return times.low() + (double) frame / framesPerSecond;
  }

  private Camera following(double time) {
    return camera.at(clip.focusAt(time)).above(clip.ground());
  }
}
