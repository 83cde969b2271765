package org.tagmata.render.internal.raster;

import java.util.Arrays;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;
import org.tagmata.render.internal.scene.Item;
import org.tagmata.render.internal.scene.Scene;

/**
 * The shadows of the creatures, as two square maps over the ground: the heights of whatever blocks the sun, and the darkness of the ground. Both the software and the OpenGL renderer read them.
 * <p>This is shadow mapping (Williams, 1978) with an oblique projection: a point belongs to the texel on which its own shadow would fall. Surfaces read the heights with percentage-closer filtering (Reeves, Salesin and Cook, 1987).
 */
public final class Shadows {
  /**
   * The unit vector towards the sun.
   */
  public static final Vec3 SUN = new Vec3(-0.27, -0.42, 0.87).unit();

  /**
   * The distance that a shadow moves along x and y for each metre of height.
   */
  public static final Vec3 SLANT = new Vec3(-SUN.x() / SUN.z(), -SUN.y() / SUN.z(), 0);

  /**
   * The number of texels by which a surface is lifted along its normal before the lookup, so that it does not shadow itself.
   */
  public static final double LIFT = 2.5;

  private static final float NOTHING = -1e30f;

  private final int size;
  private final float[] heights;
  private final float[] shade;
  private final float[] soft;
  private final float[] scratch;

  /**
   * For each texel, the negated height of the lowest thing straight above it, which gives the ambient occlusion.
   */
  private final float[] lows;

  private final float[] sums;
  private float[] corners = new float[0];
  private double left;
  private double bottom;
  private double texel = 1;
  private double perTexel = 1;

  /**
   * This field and the next three bound the texels in use, both ends included. Nothing shades the texels outside.
   */
  private int firstColumn;

  private int lastColumn = -1;
  private int firstRow;
  private int lastRow = -1;

  /**
   * Creates empty maps with a number of texels along each side.
   */
  public Shadows(int size) {
    this.size = size;
    heights = new float[size * size];
    shade = new float[size * size];
    soft = new float[size * size];
    scratch = new float[size * size];
    lows = new float[size * size];
    sums = new float[size];
    Arrays.fill(heights, NOTHING);
    Arrays.fill(lows, NOTHING);
  }

  public int size() {
    return size;
  }

  /**
   * Returns the side of a texel, in metres.
   */
  public double texel() {
    return texel;
  }

  /**
   * Returns the point on the ground at which the maps begin, which has their least x and y.
   */
  public Vec3 corner() {
    return new Vec3(left, bottom, 0);
  }

  /**
   * Returns for each texel, row by row, the height of the highest thing that shadows it. The height is hugely negative where there is nothing.
   */
  public float[] heights() {
    return heights;
  }

  /**
   * Returns for each texel, row by row, how dark the ground is, from 0 to 1.
   */
  public float[] shade() {
    return shade;
  }

  /** Fills the maps for a scene. */
  public void cast(Scene scene) {
    texel = 3.4 * scene.radius() / size;
    perTexel = 1 / texel;
    var middle = scene.centre().plus(SLANT.times(scene.centre().z()));
    // The maps move by whole texels, so that the edges of shadows do not shimmer as the creature
    // moves.
    left = (Math.rint(middle.x() / texel) - size / 2.0) * texel;
    bottom = (Math.rint(middle.y() / texel) - size / 2.0) * texel;
    for (int y = firstRow; y <= lastRow; y++) {
      int from = y * size + firstColumn;
      int to = y * size + lastColumn + 1;
      Arrays.fill(heights, from, to, NOTHING);
      Arrays.fill(lows, from, to, NOTHING);
      Arrays.fill(shade, from, to, 0);
      Arrays.fill(soft, from, to, 0);
    }
    firstColumn = size;
    firstRow = size;
    lastColumn = -1;
    lastRow = -1;
    for (var item : scene.items()) {
      if (item.shades()) {
        draw(item, SLANT, 1, heights);
        draw(item, Vec3.ZERO, -1, lows);
      }
    }
    if (lastRow < 0) {
      return;
    }
    float perHeight = (float) (1 / scene.radius());
    for (int y = firstRow; y <= lastRow; y++) {
      darken(y * size + firstColumn, y * size + lastColumn, perHeight);
    }
    int sharp = Math.max(1, size / 200);
    int wide = Math.max(sharp, size / 60);
    widen(2 * sharp);
    blur(shade, sharp);
    widen(2 * (wide - sharp));
    blur(soft, wide);
    for (int y = firstRow; y <= lastRow; y++) {
      combine(y);
    }
  }

  /**
   * Computes the darkness of a run of texels. Low things cast a sharp shadow and high things a soft one. Things near the ground also block the light of the sky.
   */
  private void darken(int first, int last, float perHeight) {
    for (int i = first; i <= last; i++) {
      if (heights[i] > 0 || lows[i] > NOTHING) {
        float sun = heights[i] > 0 ? 0.34f : 0;
        float high = clamp(1.1f * heights[i] * perHeight);
        float near = clamp(1 + 1.4f * lows[i] * perHeight);
        shade[i] = sun * (1 - high);
        soft[i] = 0.85f * sun * high + 0.24f * near * near;
      }
    }
  }

  private void widen(int texels) {
    firstColumn = Math.max(0, firstColumn - texels);
    firstRow = Math.max(0, firstRow - texels);
    lastColumn = Math.min(size - 1, lastColumn + texels);
    lastRow = Math.min(size - 1, lastRow + texels);
  }

  /** Adds a row of the soft shadow to the sharp one, and fades both towards the map's border. */
  private void combine(int y) {
    int margin = Math.min(y, size - 1 - y);
    float fade = 16f / size;
    for (int x = firstColumn, i = y * size + x; x <= lastColumn; x++, i++) {
      int inside = Math.min(margin, Math.min(x, size - 1 - x));
      shade[i] = (shade[i] + soft[i]) * clamp(inside * fade);
    }
  }

  /**
   * Returns the range of t for which the ground at {@code start + t * step} may be in shadow, or -1 to -1 if it never is.
   */
  Interval crossing(Vec3 start, Vec3 step) {
    double fromX = (left + (firstColumn - 0.5) * texel - start.x()) / step.x();
    double toX = (left + (lastColumn + 1.5) * texel - start.x()) / step.x();
    double fromY = (bottom + (firstRow - 0.5) * texel - start.y()) / step.y();
    double toY = (bottom + (lastRow + 1.5) * texel - start.y()) / step.y();
    double enter = Math.max(Math.min(fromX, toX), Math.min(fromY, toY));
    double leave = Math.min(Math.max(fromX, toX), Math.max(fromY, toY));
    return lastRow >= 0 && enter < leave ? new Interval(enter, leave) : new Interval(-1, -1);
  }

  /**
   * Returns how dark the ground is at a point, from 0 to 1, by bilinear interpolation.
   */
  double onGround(double x, double y) {
    double u = (x - left) * perTexel - 0.5;
    double v = (y - bottom) * perTexel - 0.5;
    if (!(u >= 0 && v >= 0 && u < size - 1 && v < size - 1)) {
      return 0;
    }
    int i = (int) v * size + (int) u;
    double across = u - (int) u;
    double lower = shade[i] + across * (shade[i + 1] - shade[i]);
    double upper = shade[i + size] + across * (shade[i + size + 1] - shade[i + size]);
    return lower + (v - (int) v) * (upper - lower);
  }

  /**
   * Returns the share of sunlight that reaches a point, averaged over a square of three by three texels.
   */
  double sunlight(double x, double y, double z) {
    double u = (x + SLANT.x() * z - left) * perTexel - 1.5;
    double v = (y + SLANT.y() * z - bottom) * perTexel - 1.5;
    if (!(u >= 0 && v >= 0 && u < size - 3 && v < size - 3)) {
      return 1;
    }
    int column = (int) u;
    int row = (int) v;
    if (column > lastColumn || row > lastRow || column + 3 < firstColumn || row + 3 < firstRow) {
      return 1;
    }
    int i = row * size + column;
    float height = (float) z;
    double across = u - column;
    double up = v - row;
    double dark =
        (1 - up) * darkInRow(i, height, across)
            + darkInRow(i + size, height, across)
            + darkInRow(i + 2 * size, height, across)
            + up * darkInRow(i + 3 * size, height, across);
    return 1 - dark * (1.0 / 9);
  }

  private double darkInRow(int i, float height, double across) {
    return (heights[i] > height ? 1 - across : 0)
        + (heights[i + 1] > height ? 1 : 0)
        + (heights[i + 2] > height ? 1 : 0)
        + (heights[i + 3] > height ? across : 0);
  }

  /**
   * Rasterises an item into a map that keeps the greatest value of height times sign. A sign of 1 draws the faces that look up, and -1 those that look down.
   */
  private void draw(Item item, Vec3 slant, int sign, float[] map) {
    // The view from below is blurred so much that a coarse mesh will do.
    var mesh = item.meshWithin((sign > 0 ? 0.6 : 3) * texel);
    float[] positions = mesh.positions();
    if (corners.length < positions.length) {
      corners = new float[positions.length];
    }
    var x = onMap(item.axis(0), slant, sign);
    var y = onMap(item.axis(1), slant, sign);
    var z = onMap(item.axis(2), slant, sign);
    var origin =
        onMap(item.pose().position().minus(corner()), slant, sign).minus(new Vec3(0.5, 0.5, 0));
    Surfaces.transform(positions, x, y, z, origin, corners, 0);
    int[] triangles = mesh.triangles();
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
    int fromX = Math.max(0, (int) Math.ceil(ax + least(bx, cx)));
    int toX = Math.min(size - 1, (int) (ax - least(-bx, -cx)));
    int fromY = Math.max(0, (int) Math.ceil(ay + least(by, cy)));
    int toY = Math.min(size - 1, (int) (ay - least(-by, -cy)));
    if (fromX > toX || fromY > toY) {
      return;
    }
    firstColumn = Math.min(firstColumn, fromX);
    lastColumn = Math.max(lastColumn, toX);
    firstRow = Math.min(firstRow, fromY);
    lastRow = Math.max(lastRow, toY);
    float height = corners[a + 2];
    float toB = (corners[b + 2] - height) / area;
    float toC = (corners[c + 2] - height) / area;
    for (int y = fromY; y <= toY; y++) {
      float uOffset = (y - ay) * cx;
      float vOffset = (y - ay) * bx;
      boolean inside = false;
      for (int x = fromX; x <= toX; x++) {
        float u = (x - ax) * cy - uOffset;
        float v = vOffset - (x - ax) * by;
        if (u >= 0 && v >= 0 && u + v <= area) {
          inside = true;
          float here = height + u * toB + v * toC;
          if (here > map[y * size + x]) {
            map[y * size + x] = here;
          }
        } else if (inside) {
          break;
        }
      }
    }
  }

  /** Returns the least of two numbers and 0. */
  private static float least(float one, float other) {
    float less = one < other ? one : other;
    return less < 0 ? less : 0;
  }

  /**
   * Blurs a map by two passes of a box filter along each axis, which is close to a Gaussian blur.
   */
  private void blur(float[] map, int radius) {
    for (int pass = 0; pass < 2; pass++) {
      for (int y = firstRow; y <= lastRow; y++) {
        blurRow(map, y * size + firstColumn, y * size + lastColumn, radius);
      }
      Arrays.fill(sums, 0);
      for (int y = firstRow - radius; y <= lastRow; y++) {
        if (y + radius <= lastRow) {
          addRow(y + radius, 1);
        }
        if (y >= firstRow) {
          storeRow(map, y, 1f / ((2 * radius + 1) * (2 * radius + 1)));
        }
        if (y - radius >= firstRow) {
          addRow(y - radius, -1);
        }
      }
    }
  }

  /**
   * Puts the sums over a window that slides along one row into the scratch map.
   */
  private void blurRow(float[] map, int first, int last, int radius) {
    float sum = 0;
    for (int i = first; i < first + radius && i <= last; i++) {
      sum += map[i];
    }
    for (int i = first; i <= last; i++) {
      float entering = i + radius <= last ? map[i + radius] : 0;
      float leaving = i - radius > first ? map[i - radius - 1] : 0;
      sum += entering - leaving;
      scratch[i] = sum;
    }
  }

  private void addRow(int y, float sign) {
    int row = y * size;
    for (int x = firstColumn; x <= lastColumn; x++) {
      sums[x] += sign * scratch[row + x];
    }
  }

  private void storeRow(float[] map, int y, float weight) {
    int row = y * size;
    for (int x = firstColumn; x <= lastColumn; x++) {
      map[row + x] = sums[x] * weight;
    }
  }

  private static float clamp(float share) {
    return share < 0 ? 0 : share > 1 ? 1 : share;
  }
}
