package org.tagmata.render.internal.media;

import org.tagmata.render.internal.raster.Picture;
import org.tagmata.render.internal.raster.Rasteriser;
import org.tagmata.render.internal.scene.Camera;
import org.tagmata.render.internal.scene.Clip;

/** A clip through a following camera, at one size. Use one on each thread. */
final class Shot {
  private final Clip clip;
  private final Look look;
  private final Camera camera;
  private final Rasteriser rasteriser;

  Shot(Clip clip, Look look, Rasteriser rasteriser) {
    this.clip = clip;
    this.look = look;
    this.rasteriser = rasteriser;
    camera = clip.fit(Camera.suiting(clip.anatomy()), (double) look.width() / look.height());
  }

  Picture at(double time) {
    var following = camera.at(clip.focusAt(time)).above(clip.ground());
    return rasteriser.draw(
        clip.sceneAt(time), following, look.theme(), look.width(), look.height());
  }

  /** How many frames a film has: the part of the trial after settling, in real time. */
  int frames(int framesPerSecond) {
    return (int) Math.max(1, Math.round(clip.scoredTimes().width() * framesPerSecond));
  }

  Picture frame(int index, int framesPerSecond) {
    return at(clip.scoredTimes().low() + (double) index / framesPerSecond);
  }
}
