package org.tagmata.render.internal.raster;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tagmata.render.internal.scene.Camera;
import org.tagmata.render.internal.scene.Scene;
import org.tagmata.render.internal.scene.Theme;

/**
 * Draws scenes on the CPU, with no display. It casts the {@link ShadowMaps}, projects the triangles, and then rasterises and shades the image in bands of rows. An instance reuses its buffers, so each thread needs its own.
 */
public final class Rasteriser {
  /**
   * The fewest pixels for which another core is worth using.
   */
  private static final int PIXELS_A_TASK = 100_000;

  private static final int SMALL = 300;

  private final int samples;
  private final Shadows shadows;
  private final Surfaces surfaces = new Surfaces();
  private final List<Band> bands = new ArrayList<>();

  private Rasteriser(int samples, int shadowSize) {
    this.samples = samples;
    shadows = new Shadows(shadowSize);
  }

  /**
   * Returns a rasteriser for the screen and for thumbnails, with 4 samples a pixel.
   */
  public static Rasteriser quick() {
    return new Rasteriser(2, 256);
  }

  /**
   * Returns a rasteriser for print and video, with 16 samples a pixel and finer shadows.
   */
  public static Rasteriser fine() {
    return new Rasteriser(4, 600);
  }

  /**
   * Returns a rasteriser like {@link #fine()} for images of a given height, whose shadows are no finer than those images need.
   */
  public static Rasteriser fine(int height) {
    return height > SMALL ? fine() : new Rasteriser(4, 400);
  }

  /**
   * Draws a scene into a new image, on several cores if the image is large.
   */
  public Picture draw(Scene scene, Camera camera, Theme theme, int width, int height) {
    var picture = new Picture(width, height);
    int cores = Runtime.getRuntime().availableProcessors();
    draw(scene, camera, theme, picture, Math.min(cores, 1 + width * height / PIXELS_A_TASK));
    return picture;
  }

  /**
   * Draws a scene over an existing image, split into a number of parallel tasks.
   */
  public void draw(Scene scene, Camera camera, Theme theme, Picture picture, int tasks) {
    int height = picture.height();
    shadows.cast(scene);
    surfaces.project(scene, camera, picture.width(), height, samples);
    var job =
        new Band.Job(
            picture,
            surfaces,
            new Shading(theme, scene.ground(), shadows, camera, height),
            scene.items().stream().mapToInt(theme::of).toArray(),
            scene.opacities(camera.eye()));
    bands.removeIf(band -> band.width() != picture.width());
    while (bands.size() < tasks) {
      bands.add(new Band(job, samples));
    }
    IntStream.range(0, tasks)
        .parallel()
        .forEach(
            task -> {
              for (int row = task * Band.ROWS; row < height; row += tasks * Band.ROWS) {
                bands.get(task).paint(job, row);
              }
            });
  }
}
