package org.tagmata.render.internal.raster;

import java.util.Arrays;
import org.tagmata.core.math.Vec3;
import org.tagmata.render.internal.scene.Item;
import org.tagmata.render.internal.scene.Scene;

/**
 * The creatures' shadows, as square maps over the ground that both renderers read. A point belongs
 * to the texel on which its own shadow would fall.
 */
public final class Shadows {
  /** Towards the sun. */
  public static final Vec3 SUN = new Vec3(-0.27, -0.42, 0.87).unit();

  /** How far a shadow moves along x and y for each metre of height. */
  public static final Vec3 SLANT = new Vec3(-SUN.x() / SUN.z(), -SUN.y() / SUN.z(), 0);

  /** Texels by which a surface is lifted along its normal, lest it shade itself. */
  public static final double LIFT = 2.5;

  private static final float NOTHING = -1e30f;

  private final int size;
  private final float[] heights;
  private final float[] shade;
  private final float[] soft;
  private final float[] scratch;
  private float[] corners = new float[0];
  private double left;
  private double bottom;
  private double texel = 1;

  /** Maps of so many texels a side. */
  public Shadows(int size) {
    this.size = size;
    heights = new float[size * size];
    shade = new float[size * size];
    soft = new float[size * size];
    scratch = new float[size * size];
  }

  public int size() {
    return size;
  }

  /** The side of a texel, in metres. */
  public double texel() {
    return texel;
  }

  /** Where on the ground the maps begin. */
  public Vec3 corner() {
    return new Vec3(left, bottom, 0);
  }

  /** The height of the highest thing that shades each texel; very low where there is none. */
  public float[] heights() {
    return heights;
  }

  /** How dark the ground is at each texel, from 0 to 1. */
  public float[] shade() {
    return shade;
  }

  /** Fills the maps for a scene. */
  public void cast(Scene scene) {
    texel = 3.4 * scene.radius() / size;
    var middle = scene.centre().plus(SLANT.times(scene.centre().z()));
    // Whole texels, so that the edges of shadows do not crawl as the creature moves.
    left = (Math.rint(middle.x() / texel) - size / 2.0) * texel;
    bottom = (Math.rint(middle.y() / texel) - size / 2.0) * texel;
    Arrays.fill(heights, NOTHING);
    Arrays.fill(scratch, NOTHING);
    for (var item : scene.items()) {
      if (item.shades()) {
        draw(item, SLANT, 1, heights);
        draw(item, Vec3.ZERO, -1, scratch);
      }
    }
    // What is low casts a sharp shadow and what is high a soft one. What is near the ground also
    // keeps the sky's light from it.
    float perHeight = (float) (1 / scene.radius());
    for (int i = 0; i < shade.length; i++) {
      float sun = heights[i] > 0 ? 0.34f : 0;
      float high = heights[i] > 0 ? clamp(1.1f * heights[i] * perHeight) : 0;
      float near = clamp(1 + 1.4f * scratch[i] * perHeight);
      shade[i] = sun * (1 - high);
      soft[i] = 0.85f * sun * high + 0.24f * near * near;
    }
    blur(shade, Math.max(1, size / 200));
    blur(soft, size / 60);
    for (int y = 0; y < size; y++) {
      int margin = Math.min(y, size - 1 - y);
      for (int x = 0, i = y * size; x < size; x++, i++) {
        int inside = Math.min(margin, Math.min(x, size - 1 - x));
        shade[i] = (shade[i] + soft[i]) * clamp(inside * 16f / size);
      }
    }
  }

  /** How dark the ground is at a point, from 0 to 1. */
  double onGround(double x, double y) {
    double u = (x - left) / texel - 0.5;
    double v = (y - bottom) / texel - 0.5;
    if (!(u >= 0 && v >= 0 && u < size - 1 && v < size - 1)) {
      return 0;
    }
    int i = (int) v * size + (int) u;
    double across = u - (int) u;
    double lower = shade[i] + across * (shade[i + 1] - shade[i]);
    double upper = shade[i + size] + across * (shade[i + size + 1] - shade[i + size]);
    return lower + (v - (int) v) * (upper - lower);
  }

  /** The share of the sun that reaches a point: the mean over a square of three texels. */
  double sunlight(double x, double y, double z) {
    double u = (x + SLANT.x() * z - left) / texel - 1.5;
    double v = (y + SLANT.y() * z - bottom) / texel - 1.5;
    if (!(u >= 0 && v >= 0 && u < size - 3 && v < size - 3)) {
      return 1;
    }
    double across = u - (int) u;
    double up = v - (int) v;
    double dark = 0;
    for (int row = 0, i = (int) v * size + (int) u; row < 4; row++, i += size) {
      double sum =
          (heights[i] > z ? 1 - across : 0)
              + (heights[i + 1] > z ? 1 : 0)
              + (heights[i + 2] > z ? 1 : 0)
              + (heights[i + 3] > z ? across : 0);
      dark += sum * (row == 0 ? 1 - up : row == 3 ? up : 1);
    }
    return 1 - dark / 9;
  }

  /** Keeps the greatest height, times a sign, of the faces that look up (1) or down (-1). */
  private void draw(Item item, Vec3 slant, int sign, float[] map) {
    float[] positions = item.mesh().positions();
    if (corners.length < positions.length) {
      corners = new float[positions.length];
    }
    var x = onMap(item.axis(0), slant, sign);
    var y = onMap(item.axis(1), slant, sign);
    var z = onMap(item.axis(2), slant, sign);
    var origin =
        onMap(item.pose().position().minus(corner()), slant, sign).minus(new Vec3(0.5, 0.5, 0));
    Surfaces.transform(positions, x, y, z, origin, corners, 0);
    int[] triangles = item.mesh().triangles();
    for (int i = 0; i < triangles.length; i += 3) {
      fill(
          3 * triangles[i],
          3 * triangles[sign > 0 ? i + 1 : i + 2],
          3 * triangles[sign > 0 ? i + 2 : i + 1],
          map);
    }
  }

  private Vec3 onMap(Vec3 vector, Vec3 slant, int sign) {
    var fallen = vector.plus(slant.times(vector.z()));
    return new Vec3(fallen.x() / texel, fallen.y() / texel, sign * vector.z());
  }

  private void fill(int a, int b, int c, float[] map) {
    float ax = corners[a];
    float ay = corners[a + 1];
    float bx = corners[b] - ax;
    float by = corners[b + 1] - ay;
    float cx = corners[c] - ax;
    float cy = corners[c + 1] - ay;
    float area = bx * cy - by * cx;
    if (!(area > 0)) {
      return;
    }
    int fromX = Math.max(0, (int) Math.ceil(ax + Math.min(0, Math.min(bx, cx))));
    int toX = Math.min(size - 1, (int) (ax + Math.max(0, Math.max(bx, cx))));
    int fromY = Math.max(0, (int) Math.ceil(ay + Math.min(0, Math.min(by, cy))));
    int toY = Math.min(size - 1, (int) (ay + Math.max(0, Math.max(by, cy))));
    float height = corners[a + 2];
    float toB = (corners[b + 2] - height) / area;
    float toC = (corners[c + 2] - height) / area;
    for (int y = fromY; y <= toY; y++) {
      for (int x = fromX; x <= toX; x++) {
        float u = (x - ax) * cy - (y - ay) * cx;
        float v = (y - ay) * bx - (x - ax) * by;
        if (u >= 0 && v >= 0 && u + v <= area) {
          float here = height + u * toB + v * toC;
          if (here > map[y * size + x]) {
            map[y * size + x] = here;
          }
        }
      }
    }
  }

  /** Two box filters each way, which is close to a Gaussian. */
  private void blur(float[] map, int radius) {
    for (int pass = 0; pass < 2; pass++) {
      blurRowsIntoColumns(map, scratch, radius);
      blurRowsIntoColumns(scratch, map, radius);
    }
  }

  private void blurRowsIntoColumns(float[] from, float[] to, int radius) {
    float weight = 1f / (2 * radius + 1);
    for (int y = 0; y < size; y++) {
      int row = y * size;
      float sum = 0;
      for (int x = 0; x < radius; x++) {
        sum += from[row + x];
      }
      for (int x = 0; x < size; x++) {
        sum += x + radius < size ? from[row + x + radius] : 0;
        to[x * size + y] = sum > 1e-4f ? sum * weight : 0;
        sum -= x >= radius ? from[row + x - radius] : 0;
      }
    }
  }

  private static float clamp(float share) {
    return share < 0 ? 0 : share > 1 ? 1 : share;
  }
}
