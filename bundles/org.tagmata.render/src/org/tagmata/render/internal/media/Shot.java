package org.tagmata.render.internal.media;

import org.tagmata.core.math.Interval;
import org.tagmata.render.internal.raster.Picture;
import org.tagmata.render.internal.raster.Rasteriser;
import org.tagmata.render.internal.scene.Camera;
import org.tagmata.render.internal.scene.Clip;

/** A clip through a following camera, at one size. Use one on each thread. */
final class Shot {
  private final Clip clip;
  private final Interval times;
  private final Look look;
  private final Camera camera;
  private final Rasteriser rasteriser;

  Shot(Clip clip, Span span, Look look, Rasteriser rasteriser) {
    this.clip = clip;
    times = span.in(clip);
    this.look = look;
    this.rasteriser = rasteriser;
    camera = clip.fit(Camera.suiting(clip.anatomy()), (double) look.width() / look.height());
  }

  Picture at(double time) {
    var following = camera.at(clip.focusAt(time)).above(clip.ground());
    return rasteriser.draw(
        clip.sceneAt(time), following, look.theme(), look.width(), look.height());
  }

  /** How many frames a film has: its span in real time. */
  int frames(int framesPerSecond) {
    return (int) Math.max(1, Math.round(times.width() * framesPerSecond));
  }

  Picture frame(int index, int framesPerSecond) {
    return at(times.low() + (double) index / framesPerSecond);
  }
}
