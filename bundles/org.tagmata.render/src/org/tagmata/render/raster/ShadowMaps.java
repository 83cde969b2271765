package org.tagmata.render.raster;

import java.util.Arrays;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;
import org.tagmata.render.scene.RenderScene;
import org.tagmata.render.scene.SceneItem;

/**
 * The shadows of the creatures, as two square maps over the ground: the heights of whatever blocks
 * the sun, and the darkness of the ground. Both the software and the OpenGL renderer read them.
 *
 * <p>This is shadow mapping (Williams, 1978) with an oblique projection: a point belongs to the
 * texel on which its own shadow would fall. Surfaces read the heights with percentage-closer
 * filtering (Reeves, Salesin and Cook, 1987).
 */
public final class ShadowMaps {
  /** The unit vector towards the sun. */
  public static final Vec3 SUN = new Vec3(-0.27, -0.42, 0.87).unit();

  /** The distance that a shadow moves along x and y for each metre of height. */
  public static final Vec3 SHADOW_SHIFT = new Vec3(-SUN.x() / SUN.z(), -SUN.y() / SUN.z(), 0);

  /**
   * The number of texels by which a surface is lifted along its normal before the lookup, so that
   * it does not shadow itself.
   */
  public static final double NORMAL_BIAS = 2.5;

  private static final float NO_OCCLUDER = -1e30f;

  private final int size;
  private final float[] heights;
  private final float[] groundShade;
  private final float[] softShade;
  private final float[] scratch;

  /**
   * For each texel, the negated height of the lowest thing straight above it, which gives the
   * ambient occlusion.
   */
  private final float[] negatedLowestHeights;

  private final float[] columnSums;
  private float[] vertices = new float[0];
  private double left;
  private double bottom;
  private double texelSize = 1;
  private double texelsPerMetre = 1;

  /**
   * This field and the next three bound the texels in use, both ends included. Nothing shades the
   * texels outside.
   */
  private int firstColumn;

  private int lastColumn = -1;
  private int firstRow;
  private int lastRow = -1;

  /** Creates empty maps with a number of texels along each side. */
  public ShadowMaps(int size) {
    this.size = size;
    heights = new float[size * size];
    groundShade = new float[size * size];
    softShade = new float[size * size];
    scratch = new float[size * size];
    negatedLowestHeights = new float[size * size];
    columnSums = new float[size];
    Arrays.fill(heights, NO_OCCLUDER);
    Arrays.fill(negatedLowestHeights, NO_OCCLUDER);
  }

  /** Returns the number of texels along each side of a map. */
  public int size() {
    return size;
  }

  /** Returns the side of a texel, in metres. */
  public double texelSize() {
    return texelSize;
  }

  /** Returns the point on the ground at which the maps begin, which has their least x and y. */
  public Vec3 corner() {
    return new Vec3(left, bottom, 0);
  }

  /**
   * Returns for each texel, row by row, the height of the highest thing that shadows it. The height
   * is hugely negative where there is nothing.
   */
  public float[] heights() {
    return heights;
  }

  /** Returns for each texel, row by row, how dark the ground is, from 0 to 1. */
  public float[] groundShade() {
    return groundShade;
  }

  /** Fills the maps for a scene. */
  public void cast(RenderScene scene) {
    texelSize = 3.4 * scene.radius() / size;
    texelsPerMetre = 1 / texelSize;
    var middle = scene.centre().plus(SHADOW_SHIFT.times(scene.centre().z()));
    // The maps move by whole texels, so that the edges of shadows do not shimmer as the creature
    // moves.
    left = (Math.rint(middle.x() / texelSize) - size / 2.0) * texelSize;
    bottom = (Math.rint(middle.y() / texelSize) - size / 2.0) * texelSize;
    for (int y = firstRow; y <= lastRow; y++) {
      int from = y * size + firstColumn;
      int to = y * size + lastColumn + 1;
      Arrays.fill(heights, from, to, NO_OCCLUDER);
      Arrays.fill(negatedLowestHeights, from, to, NO_OCCLUDER);
      Arrays.fill(groundShade, from, to, 0);
      Arrays.fill(softShade, from, to, 0);
    }
    firstColumn = size;
    firstRow = size;
    lastColumn = -1;
    lastRow = -1;
    for (var item : scene.items()) {
      if (item.castsShadow()) {
        drawHeights(item, SHADOW_SHIFT, 1, heights);
        drawHeights(item, Vec3.ZERO, -1, negatedLowestHeights);
      }
    }
    if (lastRow < 0) {
      return;
    }
    float perHeight = (float) (1 / scene.radius());
    for (int y = firstRow; y <= lastRow; y++) {
      computeShade(y * size + firstColumn, y * size + lastColumn, perHeight);
    }
    int sharpRadius = Math.max(1, size / 200);
    int softRadius = Math.max(sharpRadius, size / 60);
    growUsedArea(2 * sharpRadius);
    blur(groundShade, sharpRadius);
    growUsedArea(2 * (softRadius - sharpRadius));
    blur(softShade, softRadius);
    for (int y = firstRow; y <= lastRow; y++) {
      combine(y);
    }
  }

  /**
   * Computes the darkness of a run of texels. Low things cast a sharp shadow and high things a soft
   * one. Things near the ground also block the light of the sky.
   */
  private void computeShade(int first, int last, float perHeight) {
    for (int i = first; i <= last; i++) {
      if (heights[i] > 0 || negatedLowestHeights[i] > NO_OCCLUDER) {
        float sun = heights[i] > 0 ? 0.34f : 0;
        float high = clamp(1.1f * heights[i] * perHeight);
        float near = clamp(1 + 1.4f * negatedLowestHeights[i] * perHeight);
        groundShade[i] = sun * (1 - high);
        softShade[i] = 0.85f * sun * high + 0.24f * near * near;
      }
    }
  }

  private void growUsedArea(int texels) {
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
      groundShade[i] = (groundShade[i] + softShade[i]) * clamp(inside * fade);
    }
  }

  /**
   * Returns the range of t for which the ground at {@code start + t * step} may be in shadow, or -1
   * to -1 if it never is.
   */
  Interval shadedRange(Vec3 start, Vec3 step) {
    double fromX = (left + (firstColumn - 0.5) * texelSize - start.x()) / step.x();
    double toX = (left + (lastColumn + 1.5) * texelSize - start.x()) / step.x();
    double fromY = (bottom + (firstRow - 0.5) * texelSize - start.y()) / step.y();
    double toY = (bottom + (lastRow + 1.5) * texelSize - start.y()) / step.y();
    double enter = Math.max(Math.min(fromX, toX), Math.min(fromY, toY));
    double leave = Math.min(Math.max(fromX, toX), Math.max(fromY, toY));
    return lastRow >= 0 && enter < leave ? new Interval(enter, leave) : new Interval(-1, -1);
  }

  /** Returns how dark the ground is at a point, from 0 to 1, by bilinear interpolation. */
  double groundShadeAt(double x, double y) {
    double u = (x - left) * texelsPerMetre - 0.5;
    double v = (y - bottom) * texelsPerMetre - 0.5;
    if (!(u >= 0 && v >= 0 && u < size - 1 && v < size - 1)) {
      return 0;
    }
    int i = (int) v * size + (int) u;
    double across = u - (int) u;
    double lower = groundShade[i] + across * (groundShade[i + 1] - groundShade[i]);
    double upper =
        groundShade[i + size] + across * (groundShade[i + size + 1] - groundShade[i + size]);
    return lower + (v - (int) v) * (upper - lower);
  }

  /**
   * Returns the share of sunlight that reaches a point, averaged over a square of three by three
   * texels.
   */
  double sunlight(double x, double y, double z) {
    double u = (x + SHADOW_SHIFT.x() * z - left) * texelsPerMetre - 1.5;
    double v = (y + SHADOW_SHIFT.y() * z - bottom) * texelsPerMetre - 1.5;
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
        (1 - up) * occlusionInRow(i, height, across)
            + occlusionInRow(i + size, height, across)
            + occlusionInRow(i + 2 * size, height, across)
            + up * occlusionInRow(i + 3 * size, height, across);
    return 1 - dark * (1.0 / 9);
  }

  private double occlusionInRow(int i, float height, double across) {
    return (heights[i] > height ? 1 - across : 0)
        + (heights[i + 1] > height ? 1 : 0)
        + (heights[i + 2] > height ? 1 : 0)
        + (heights[i + 3] > height ? across : 0);
  }

  /**
   * Rasterises an item into a map that keeps the greatest value of height times sign. A sign of 1
   * draws the faces that look up, and -1 those that look down.
   */
  private void drawHeights(SceneItem item, Vec3 slant, int sign, float[] map) {
    // The view from below is blurred so much that a coarse mesh will do.
    var mesh = item.meshWithin((sign > 0 ? 0.6 : 3) * texelSize);
    float[] positions = mesh.positions();
    if (vertices.length < positions.length) {
      vertices = new float[positions.length];
    }
    var x = toMap(item.axis(0), slant, sign);
    var y = toMap(item.axis(1), slant, sign);
    var z = toMap(item.axis(2), slant, sign);
    var origin =
        toMap(item.pose().position().minus(corner()), slant, sign).minus(new Vec3(0.5, 0.5, 0));
    ProjectedTriangles.transform(positions, x, y, z, origin, vertices, 0);
    int[] triangles = mesh.triangles();
    for (int i = 0; i < triangles.length; i += 3) {
      fillTriangle(
          3 * triangles[i],
          3 * triangles[sign > 0 ? i + 1 : i + 2],
          3 * triangles[sign > 0 ? i + 2 : i + 1],
          map);
    }
  }

  private Vec3 toMap(Vec3 vector, Vec3 slant, int sign) {
    var projected = vector.plus(slant.times(vector.z()));
    return new Vec3(projected.x() / texelSize, projected.y() / texelSize, sign * vector.z());
  }

  private void fillTriangle(int a, int b, int c, float[] map) {
    float ax = vertices[a];
    float ay = vertices[a + 1];
    float bx = vertices[b] - ax;
    float by = vertices[b + 1] - ay;
    float cx = vertices[c] - ax;
    float cy = vertices[c + 1] - ay;
    float area = bx * cy - by * cx;
    if (!(area > 0)) {
      return;
    }
    int fromX = Math.max(0, (int) Math.ceil(ax + minWithZero(bx, cx)));
    int toX = Math.min(size - 1, (int) (ax - minWithZero(-bx, -cx)));
    int fromY = Math.max(0, (int) Math.ceil(ay + minWithZero(by, cy)));
    int toY = Math.min(size - 1, (int) (ay - minWithZero(-by, -cy)));
    if (fromX > toX || fromY > toY) {
      return;
    }
    firstColumn = Math.min(firstColumn, fromX);
    lastColumn = Math.max(lastColumn, toX);
    firstRow = Math.min(firstRow, fromY);
    lastRow = Math.max(lastRow, toY);
    float height = vertices[a + 2];
    float toB = (vertices[b + 2] - height) / area;
    float toC = (vertices[c + 2] - height) / area;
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
  private static float minWithZero(float one, float other) {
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
      Arrays.fill(columnSums, 0);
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

  /** Puts the sums over a window that slides along one row into the scratch map. */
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
      columnSums[x] += sign * scratch[row + x];
    }
  }

  private void storeRow(float[] map, int y, float weight) {
    int row = y * size;
    for (int x = firstColumn; x <= lastColumn; x++) {
      map[row + x] = columnSums[x] * weight;
    }
  }

  private static float clamp(float value) {
    return value < 0 ? 0 : value > 1 ? 1 : value;
  }
}
