package org.tagmata.render.internal.raster;

import java.util.Arrays;
import org.tagmata.render.internal.scene.Colours;

/** The samples of a few rows of pixels: which triangle each sees, and then in what colour. */
final class Band {
  static final int ROWS = 8;

  private final int width;
  private final int samples;
  private final int columns;
  private final float[] nearness;

  /** For each sample, 1 more than the nearest opaque triangle, or 0. */
  private final int[] opaque;

  /** Likewise the translucent triangle before it. */
  private final int[] ghost;

  private int leftmost;
  private int rightmost;

  Band(int width, int samples) {
    this.width = width;
    this.samples = samples;
    columns = width * samples;
    nearness = new float[columns * ROWS * samples];
    opaque = new int[nearness.length];
    ghost = new int[nearness.length];
  }

  /** What all the bands of a picture share. Colours and opacities are by item. */
  record Job(
      Picture picture, Surfaces surfaces, Shading shading, int[] colours, double[] opacities) {}

  void paint(Job job, int firstRow) {
    int height = job.picture().height();
    int rows = Math.min(ROWS, height - firstRow);
    for (int row = 0; row < rows * samples; row++) {
      double y = firstRow + (row + 0.5) / samples - height / 2.0;
      Arrays.fill(
          nearness, row * columns, (row + 1) * columns, (float) job.shading().groundNearness(y));
    }
    Arrays.fill(opaque, 0);
    Arrays.fill(ghost, 0);
    leftmost = columns;
    rightmost = -1;
    cover(job, firstRow * samples, rows * samples, true);
    cover(job, firstRow * samples, rows * samples, false);
    int[] pixels = job.picture().pixels();
    for (int row = 0; row < rows; row++) {
      int offset = (firstRow + row) * width;
      job.shading().backdrop(pixels, offset, width, firstRow + row + 0.5 - height / 2.0);
      for (int x = leftmost / samples; x * samples <= rightmost; x++) {
        pixels[offset + x] = resolve(job, x, row, firstRow, pixels[offset + x]);
      }
    }
  }

  private void cover(Job job, int first, int rows, boolean solid) {
    int[] facts = job.surfaces().facts;
    double middle = job.picture().height() * samples / 2.0 - 0.5;
    for (int triangle = 0, f = 0;
        triangle < job.surfaces().count;
        triangle++, f += Surfaces.FACTS) {
      int top = Math.max(first, facts[f + Surfaces.TOP]);
      int bottom = Math.min(first + rows - 1, facts[f + Surfaces.BOTTOM]);
      if (top <= bottom && solid == job.opacities()[facts[f + Surfaces.ITEM]] >= 1) {
        for (int row = top; row <= bottom; row++) {
          span(
              job.surfaces().edges,
              triangle,
              row - middle,
              (row - first) * columns,
              solid ? opaque : ghost);
        }
      }
    }
  }

  private void span(double[] edges, int triangle, double y, int offset, int[] seen) {
    double middle = columns / 2.0 - 0.5;
    double from = 0;
    double to = columns - 1;
    double slope = 0;
    double base = 0;
    for (int e = Surfaces.EDGES * triangle, end = e + Surfaces.EDGES; e < end; e += 3) {
      double a = edges[e];
      double rest = edges[e + 1] * y + edges[e + 2] - a * middle;
      // Neighbours overlap by a hair, so that rounding opens no crack between them.
      if (a > 0) {
        from = Math.max(from, -rest / a - 1e-6);
      } else if (a < 0) {
        to = Math.min(to, -rest / a + 1e-6);
      } else if (rest < 0) {
        return;
      }
      slope += a;
      base += rest;
    }
    if (!(from <= to)) {
      return;
    }
    int first = (int) Math.ceil(from);
    int last = (int) to;
    leftmost = Math.min(leftmost, first);
    rightmost = Math.max(rightmost, last);
    for (int x = first; x <= last; x++) {
      float near = (float) (base + slope * x);
      if (near > nearness[offset + x]) {
        nearness[offset + x] = near;
        seen[offset + x] = triangle + 1;
      }
    }
  }

  /** Averages a pixel's samples, shading anew only where the triangle changes. */
  private int resolve(Job job, int column, int row, int firstRow, int backdrop) {
    int redBlue = 0;
    int green = 0;
    int lastOpaque = 0;
    int lastGhost = 0;
    int colour = backdrop;
    for (int j = row * samples; j < (row + 1) * samples; j++) {
      for (int i = column * samples; i < (column + 1) * samples; i++) {
        int at = j * columns + i;
        if (opaque[at] != lastOpaque || ghost[at] != lastGhost) {
          lastOpaque = opaque[at];
          lastGhost = ghost[at];
          double x = i + 0.5 - columns / 2.0;
          double y = j + 0.5 + (firstRow - job.picture().height() / 2.0) * samples;
          colour = lastOpaque == 0 ? backdrop : shade(job, lastOpaque - 1, x, y);
          if (lastGhost != 0) {
            int item = job.surfaces().facts[Surfaces.FACTS * (lastGhost - 1) + Surfaces.ITEM];
            colour = Colours.mix(colour, shade(job, lastGhost - 1, x, y), job.opacities()[item]);
          }
        }
        redBlue += colour & 0xFF00FF;
        green += colour >> 8 & 0xFF;
      }
    }
    int count = samples * samples;
    return (redBlue >>> 16) / count << 16 | green / count << 8 | (redBlue & 0xFFFF) / count;
  }

  private int shade(Job job, int triangle, double x, double y) {
    var surfaces = job.surfaces();
    int f = Surfaces.FACTS * triangle;
    double near = 0;
    double nx = 0;
    double ny = 0;
    double nz = 0;
    for (int corner = 0, e = Surfaces.EDGES * triangle; corner < 3; corner++, e += 3) {
      double weight = surfaces.edges[e] * x + surfaces.edges[e + 1] * y + surfaces.edges[e + 2];
      int normal = surfaces.facts[f + corner];
      near += weight;
      nx += weight * surfaces.normals[normal];
      ny += weight * surfaces.normals[normal + 1];
      nz += weight * surfaces.normals[normal + 2];
    }
    double unit = 1 / Math.sqrt(nx * nx + ny * ny + nz * nz);
    int colour = job.colours()[surfaces.facts[f + Surfaces.ITEM]];
    return job.shading()
        .surface(colour, x / samples, y / samples, 1 / near, nx * unit, ny * unit, nz * unit);
  }
}
