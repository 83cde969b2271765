package org.tagmata.render.internal.media;

import org.tagmata.core.math.Interval;
import org.tagmata.render.internal.raster.Picture;
import org.tagmata.render.internal.raster.Rasteriser;
import org.tagmata.render.internal.scene.Camera;
import org.tagmata.render.internal.scene.Clip;

/** A clip through a following camera, at one size. Thread-safe. */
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

  /** Draws a new picture, on several cores if it is large. */
  Picture at(double time, Rasteriser rasteriser) {
    return rasteriser.draw(
        clip.sceneAt(time), following(time), look.theme(), look.width(), look.height());
  }

  /** Paints over a picture, on this thread. */
  void paint(double time, Rasteriser rasteriser, Picture picture) {
    rasteriser.draw(clip.sceneAt(time), following(time), look.theme(), picture, 1);
  }

  /** How many frames a film has: its span in real time. */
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
