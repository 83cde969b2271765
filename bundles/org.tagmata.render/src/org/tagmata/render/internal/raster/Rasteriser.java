package org.tagmata.render.internal.raster;

import java.util.stream.IntStream;
import org.tagmata.render.internal.scene.Camera;
import org.tagmata.render.internal.scene.Scene;
import org.tagmata.render.internal.scene.Theme;

/** Draws scenes with no display and no GPU. It keeps its buffers, so use one on each thread. */
public final class Rasteriser {
  /** The least work for which another core is worth waking. */
  private static final int PIXELS_A_TASK = 100_000;

  private final int samples;
  private final Shadows shadows;
  private final Surfaces surfaces = new Surfaces();

  private Rasteriser(int samples, int shadowSize) {
    this.samples = samples;
    shadows = new Shadows(shadowSize);
  }

  /** For the screen and for thumbnails: 4 samples a pixel. */
  public static Rasteriser quick() {
    return new Rasteriser(2, 256);
  }

  /** For print and video: 16 samples a pixel, and finer shadows. */
  public static Rasteriser fine() {
    return new Rasteriser(4, 600);
  }

  /** Draws a new picture. */
  public Picture draw(Scene scene, Camera camera, Theme theme, int width, int height) {
    var picture = new Picture(width, height);
    shadows.cast(scene);
    surfaces.project(scene, camera, width * samples, height * samples);
    var job =
        new Band.Job(
            picture,
            surfaces,
            new Shading(theme, scene.ground(), shadows, camera, height),
            scene.items().stream().mapToInt(theme::of).toArray(),
            scene.opacities(camera.eye()));
    int tasks =
        Math.min(Runtime.getRuntime().availableProcessors(), 1 + width * height / PIXELS_A_TASK);
    IntStream.range(0, tasks)
        .parallel()
        .forEach(
            task -> {
              var band = new Band(width, samples);
              for (int row = task * Band.ROWS; row < height; row += tasks * Band.ROWS) {
                band.paint(job, row);
              }
            });
    return picture;
  }
}
