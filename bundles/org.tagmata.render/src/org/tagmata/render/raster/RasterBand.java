package org.tagmata.render.raster;

import java.util.Arrays;
import org.tagmata.render.scene.RgbColours;

/**
 * Rasterises a band of a few rows of an image. It first finds which triangle each sample sees, and
 * then shades the pixels.
 *
 * <p>It anti-aliases like Carpenter's A-buffer (1984). A pixel has one triangle that fills it, and
 * in front of that a fragment with a mask of the samples that it covers. The triangles of a smooth
 * surface merge into the fragment until it fills the pixel. Only where more surfaces meet, or two
 * intersect, is a pixel split into samples with a depth each.
 */
final class RasterBand {
  static final int ROWS = 8;

  /** Stands in place of a triangle's index for the sky and the ground. */
  private static final int BACKDROP = -1;

  /** Stands in place of a triangle's index for a pixel that is split into samples. */
  private static final int SPLIT = -2;

  /**
   * The distance in pixels at which a smooth surface is shaded. The pixels between are interpolated
   * if the two colours are similar.
   */
  private static final int SHADING_STRIDE = 4;

  /** The squared distance below which two colours are similar enough to interpolate between. */
  private static final int SIMILAR_COLOUR_DISTANCE = 100;

  private final int width;
  private final int samplesPerSide;
  private final int samplesPerPixel;

  /** The base-2 logarithm of {@code samplesPerSide}, which is a power of two. */
  private final int shift;

  /**
   * The index of the sample at which a filled pixel is shaded, which is one of the four in its
   * middle.
   */
  private final int centralSample;

  /**
   * For each pixel, the index of the opaque triangle that fills it, or {@code BACKDROP} or {@code
   * SPLIT}.
   */
  private final int[] fillingTriangles;

  /** For each pixel, a mask with a bit for each sample that its fragment covers. */
  private final int[] fragmentMasks;

  /** For each pixel, the triangle by which its fragment is shaded. */
  private final int[] fragmentTriangles;

  /** For each pixel, the sample at which its fragment is shaded. */
  private final int[] fragmentSamples;

  /**
   * For each sample of a split pixel, 1 / depth of the nearest surface. A pixel's samples lie
   * together, row by row.
   */
  private final float[] inverseDepths;

  /** For each sample of a split pixel, the nearest opaque triangle, or {@code BACKDROP}. */
  private final int[] opaque;

  /**
   * For each sample of a split pixel, the translucent triangle in front of the opaque one, or
   * {@code BACKDROP}.
   */
  private final int[] translucent;

  /** For each row of pixels, the first column that any triangle touches. */
  private final int[] leftmost = new int[ROWS];

  /** For each row of pixels, the last column that any triangle touches. */
  private final int[] rightmost = new int[ROWS];

  /** For each row of samples, the first sample that the current triangle covers. */
  private final int[] spanStarts;

  /** For each row of samples, the last sample that the current triangle covers. */
  private final int[] spanEnds;

  private RenderJob job;
  private double[] edges = new double[0];
  private double[] planes = new double[0];

  /** The x coordinate of the band's first sample, in samples from the image's centre. */
  private double left;

  /** The y coordinate of the band's first sample, in samples from the image's centre. */
  private double top;

  private double groundSlope;
  private double groundBase;
  private double depthTolerance;

  /**
   * The lead at the start of the row. The lead is by how much the surface that fills a pixel
   * exceeds the current triangle in 1 / depth, so it is positive where the triangle is hidden.
   */
  private double leadBase;

  /** The change in the lead from one sample to the next along the row. */
  private double leadSlope;

  /** The most by which the lead at any sample of a pixel differs from that at its centre. */
  private double leadVariation;

  /**
   * Creates a band for images as wide as this job's.
   *
   * @param samplesPerSide the number of samples along a pixel's side, which is 2 or 4
   */
  RasterBand(RenderJob job, int samplesPerSide) {
    this.job = job;
    this.samplesPerSide = samplesPerSide;
    width = job.picture().width();
    samplesPerPixel = samplesPerSide * samplesPerSide;
    shift = Integer.numberOfTrailingZeros(samplesPerSide);
    centralSample = samplesPerSide / 2 * (samplesPerSide + 1);
    fillingTriangles = new int[width * ROWS];
    fragmentMasks = new int[fillingTriangles.length];
    fragmentTriangles = new int[fillingTriangles.length];
    fragmentSamples = new int[fillingTriangles.length];
    inverseDepths = new float[fillingTriangles.length * samplesPerPixel];
    opaque = new int[inverseDepths.length];
    translucent = new int[inverseDepths.length];
    spanStarts = new int[ROWS * samplesPerSide];
    spanEnds = new int[ROWS * samplesPerSide];
  }

  /**
   * What all bands of one image share. The colours and opacities are indexed by the scene's items.
   */
  record RenderJob(
      RgbImage picture,
      ProjectedTriangles triangles,
      SceneShader shader,
      int[] colours,
      double[] opacities) {}

  int width() {
    return width;
  }

  /** Draws the band that starts at a row of the job's image. */
  void render(RenderJob next, int firstRow) {
    job = next;
    edges = job.triangles().edges;
    planes = job.triangles().planes;
    int height = job.picture().height();
    int rows = Math.min(ROWS, height - firstRow);
    left = 0.5 - width * samplesPerSide / 2.0;
    top = 0.5 + (firstRow - height / 2.0) * samplesPerSide;
    groundSlope = job.shader().groundSlope() / samplesPerSide;
    groundBase = job.shader().groundInverseDepth();
    depthTolerance = job.shader().depthTolerance();
    Arrays.fill(fillingTriangles, BACKDROP);
    Arrays.fill(fragmentMasks, 0);
    Arrays.fill(leftmost, width);
    Arrays.fill(rightmost, -1);
    if (rasteriseAll(firstRow * samplesPerSide, rows * samplesPerSide, true)) {
      rasteriseAll(firstRow * samplesPerSide, rows * samplesPerSide, false);
    }
    int[] pixels = job.picture().pixels();
    for (int row = 0; row < rows; row++) {
      int offset = (firstRow + row) * width;
      job.shader().drawBackdropRow(pixels, offset, width, firstRow + row + 0.5 - height / 2.0);
      resolveRow(row, pixels, offset);
    }
  }

  /**
   * Rasterises either the opaque or the translucent triangles, and returns whether the band has any
   * of the other kind.
   */
  private boolean rasteriseAll(int first, int rows, boolean opaquePass) {
    int[] attributes = job.triangles().attributes;
    int count = job.triangles().count;
    boolean skippedAny = false;
    for (int triangle = 0, f = 0;
        triangle < count;
        triangle++, f += ProjectedTriangles.ATTRIBUTE_STRIDE) {
      int from = Math.max(0, attributes[f + ProjectedTriangles.FIRST_ROW] - first);
      int to = Math.min(rows - 1, attributes[f + ProjectedTriangles.LAST_ROW] - first);
      if (from <= to) {
        if (opaquePass == job.opacities()[attributes[f + ProjectedTriangles.ITEM]] >= 1) {
          rasterise(triangle, from, to, opaquePass);
        } else {
          skippedAny = true;
        }
      }
    }
    return skippedAny;
  }

  /** Rasterises the part of a triangle between two rows of samples, both included. */
  private void rasterise(int triangle, int from, int to, boolean opaquePass) {
    for (int j = from & -samplesPerSide; j <= (to | samplesPerSide - 1); j++) {
      spanStarts[j] = 0;
      spanEnds[j] = j < from || j > to ? -1 : width * samplesPerSide - 1;
    }
    for (int edge = 0; edge < 3; edge++) {
      clipToEdge(ProjectedTriangles.EDGE_STRIDE * triangle + 3 * edge, from, to);
    }
    for (int row = from >> shift; row <= to >> shift; row++) {
      rasteriseRow(triangle, row, opaquePass);
    }
  }

  /** Narrows the span in each row of samples to the inner side of one edge. */
  private void clipToEdge(int edge, int from, int to) {
    double a = edges[edge];
    double b = edges[edge + 1];
    double c = edges[edge + 2] + a * left + b * top;
    double inverse = -1 / a;
    for (int j = from; j <= to; j++) {
      double rest = b * j + c;
      double crossing = rest * inverse;
      // Neighbouring triangles overlap very slightly, so that rounding opens no crack between them.
      if (a > 0) {
        spanStarts[j] = Math.max(spanStarts[j], (int) (crossing + (1 - 1e-6)));
      } else if (a < 0) {
        spanEnds[j] = crossing < -1e-6 ? -1 : Math.min(spanEnds[j], (int) (crossing + 1e-6));
      } else if (!(rest >= 0)) {
        spanEnds[j] = -1;
      }
    }
  }

  /** Rasterises a triangle into one row of pixels. */
  private void rasteriseRow(int triangle, int row, boolean opaquePass) {
    int first = Integer.MAX_VALUE;
    int last = -1;
    int firstInAll = 0;
    int lastInAll = Integer.MAX_VALUE;
    for (int j = row * samplesPerSide; j < (row + 1) * samplesPerSide; j++) {
      if (spanStarts[j] <= spanEnds[j]) {
        first = Math.min(first, spanStarts[j]);
        last = Math.max(last, spanEnds[j]);
      }
      firstInAll = Math.max(firstInAll, spanStarts[j]);
      lastInAll = Math.min(lastInAll, spanEnds[j]);
    }
    if (last < 0) {
      return;
    }
    int from = first >> shift;
    int to = last >> shift;
    leftmost[row] = Math.min(leftmost[row], from);
    rightmost[row] = Math.max(rightmost[row], to);
    int fullMask = (1 << samplesPerPixel) - 1;
    // The occupant is the surface that filled the previous pixel. Its lead is linear along the row,
    // so it is computed again only when the occupant changes.
    int occupant = SPLIT;
    for (int column = from, at = row * width + from; column <= to; column++, at++) {
      int x = column << shift;
      int mask =
          x >= firstInAll && x + samplesPerSide - 1 <= lastInAll ? fullMask : coverageMask(row, x);
      if (fillingTriangles[at] != SPLIT && fillingTriangles[at] != occupant) {
        occupant = fillingTriangles[at];
        computeLead(triangle, occupant, row);
      }
      double lead = leadBase + leadSlope * x;
      if (mask == 0 || (fillingTriangles[at] != SPLIT && lead >= leadVariation)) {
        continue;
      }
      if (!(opaquePass
          && fillingTriangles[at] != SPLIT
          && lead < -leadVariation
          && mergeIntoFragment(at, triangle, mask, fullMask))) {
        splitAndTest(at, triangle, mask, x, row, opaquePass ? opaque : translucent);
      }
    }
  }

  /**
   * Returns a mask with a bit for each sample that the current triangle covers in the pixel that
   * starts at sample x.
   */
  private int coverageMask(int row, int x) {
    int mask = 0;
    for (int bit = 0, j = row << shift; bit < samplesPerPixel; bit += samplesPerSide, j++) {
      int from = Math.min(samplesPerSide, Math.max(0, spanStarts[j] - x));
      int end = Math.min(samplesPerSide, Math.max(0, spanEnds[j] - x + 1));
      mask |= ((1 << end) - 1 & -1 << from) << bit;
    }
    return mask;
  }

  /** Computes the lead of an occupant over a triangle, along the middle of a row of pixels. */
  private void computeLead(int triangle, int occupant, int row) {
    double half = (samplesPerSide - 1) * 0.5;
    double downward = planeCoefficient(occupant, 1) - planeCoefficient(triangle, 1);
    leadSlope = planeCoefficient(occupant, 0) - planeCoefficient(triangle, 0);
    leadBase =
        leadSlope * (left + half)
            + downward * (top + (row << shift) + half)
            + (planeCoefficient(occupant, 2) - planeCoefficient(triangle, 2) + depthTolerance);
    leadVariation = half * (Math.abs(leadSlope) + Math.abs(downward));
  }

  /**
   * Adds a triangle to a pixel's fragment. Returns false, and changes nothing, if the fragment
   * belongs to another surface.
   */
  private boolean mergeIntoFragment(int pixel, int triangle, int mask, int fullMask) {
    int before = fragmentMasks[pixel];
    if (before != 0 && !job.triangles().areSameSurface(fragmentTriangles[pixel], triangle)) {
      return false;
    }
    boolean middle = (mask >> centralSample & 1) != 0;
    if (before == 0 || middle) {
      fragmentTriangles[pixel] = triangle;
      fragmentSamples[pixel] = middle ? centralSample : Integer.numberOfTrailingZeros(mask);
    }
    fragmentMasks[pixel] = before | mask;
    if (fragmentMasks[pixel] == fullMask) {
      fillingTriangles[pixel] = fragmentTriangles[pixel];
      fragmentMasks[pixel] = 0;
    }
    return true;
  }

  /**
   * Returns a, b or c of the function a x + b y + c that gives 1 / depth of a triangle or the
   * ground.
   */
  private double planeCoefficient(int triangle, int term) {
    if (triangle == BACKDROP) {
      return term == 0 ? 0 : term == 1 ? groundSlope : groundBase;
    }
    return planes[3 * triangle + term];
  }

  /**
   * Splits a pixel into samples if it is not split yet, and gives a triangle those samples at which
   * it is nearest.
   */
  private void splitAndTest(int pixel, int triangle, int mask, int x, int row, int[] visible) {
    if (fillingTriangles[pixel] != SPLIT) {
      int first = pixel * samplesPerPixel;
      Arrays.fill(inverseDepths, first, first + samplesPerPixel, Float.NEGATIVE_INFINITY);
      Arrays.fill(translucent, first, first + samplesPerPixel, BACKDROP);
      depthTest(pixel, fragmentTriangles[pixel], fragmentMasks[pixel], x, row, opaque);
      depthTest(
          pixel,
          fillingTriangles[pixel],
          (1 << samplesPerPixel) - 1 & ~fragmentMasks[pixel],
          x,
          row,
          opaque);
      fillingTriangles[pixel] = SPLIT;
      fragmentMasks[pixel] = 0;
    }
    depthTest(pixel, triangle, mask, x, row, visible);
  }

  /** Runs the depth test of a triangle on some samples of a split pixel. */
  private void depthTest(int pixel, int triangle, int mask, int x, int row, int[] visible) {
    if (mask == 0) {
      return;
    }
    double a = planeCoefficient(triangle, 0);
    double b = planeCoefficient(triangle, 1);
    double corner = a * (left + x) + b * (top + (row << shift)) + planeCoefficient(triangle, 2);
    for (int rest = mask; rest != 0; rest &= rest - 1) {
      int sample = Integer.numberOfTrailingZeros(rest);
      int at = pixel * samplesPerPixel + sample;
      float inverseDepth =
          (float) (corner + a * (sample & samplesPerSide - 1) + b * (sample >> shift));
      if (inverseDepth > inverseDepths[at] + depthTolerance) {
        inverseDepths[at] = inverseDepth;
        visible[at] = triangle;
      }
    }
  }

  private void resolveRow(int row, int[] pixels, int offset) {
    int first = row * width;
    int last = rightmost[row];
    for (int column = leftmost[row]; column <= last; column++) {
      if (fillingTriangles[first + column] >= 0) {
        column = shadeRun(column, row, pixels, offset);
      }
    }
    for (int column = leftmost[row], at = first + column; column <= last; column++, at++) {
      if (fillingTriangles[at] == SPLIT) {
        pixels[offset + column] = resolveSplitPixel(at, column, row, pixels[offset + column]);
      } else if (fragmentMasks[at] != 0) {
        int colour = shade(fragmentTriangles[at], column, row, fragmentSamples[at]);
        double coverage = (double) Integer.bitCount(fragmentMasks[at]) / samplesPerPixel;
        pixels[offset + column] = RgbColours.mix(pixels[offset + column], colour, coverage);
      }
    }
  }

  /**
   * Shades a filled pixel and those after it on the same surface, and returns the column of the
   * last.
   */
  private int shadeRun(int start, int row, int[] pixels, int offset) {
    int first = row * width;
    int column = start;
    int colour = shade(fillingTriangles[first + column], column, row, centralSample);
    pixels[offset + column] = colour;
    for (;
        column + SHADING_STRIDE <= rightmost[row] && continuesForStride(first + column);
        column += SHADING_STRIDE) {
      int further =
          shade(
              fillingTriangles[first + column + SHADING_STRIDE],
              column + SHADING_STRIDE,
              row,
              centralSample);
      boolean similar = RgbColours.squaredDistance(colour, further) < SIMILAR_COLOUR_DISTANCE;
      for (int i = 1; i < SHADING_STRIDE; i++) {
        pixels[offset + column + i] =
            similar
                ? RgbColours.mix(colour, further, i * (1.0 / SHADING_STRIDE))
                : shade(fillingTriangles[first + column + i], column + i, row, centralSample);
      }
      colour = further;
      pixels[offset + column + SHADING_STRIDE] = colour;
    }
    return column;
  }

  /**
   * Returns whether the surface that fills a pixel also fills the next {@code SHADING_STRIDE}
   * pixels.
   */
  private boolean continuesForStride(int pixel) {
    for (int i = pixel + 1; i <= pixel + SHADING_STRIDE; i++) {
      if (fillingTriangles[i] != fillingTriangles[i - 1]
          && (fillingTriangles[i] < 0
              || !job.triangles().areSameSurface(fillingTriangles[pixel], fillingTriangles[i]))) {
        return false;
      }
    }
    return true;
  }

  /**
   * Returns the mean colour of a split pixel's samples. It shades again only where the surface
   * changes.
   */
  private int resolveSplitPixel(int pixel, int column, int row, int backdrop) {
    int redBlue = 0;
    int green = 0;
    int lastOpaque = BACKDROP;
    int lastTranslucent = BACKDROP;
    int colour = backdrop;
    int shadedTriangle = BACKDROP;
    /**
     * Returns the lit colour of a triangle at one sample, with its normal interpolated in
     * perspective.
     */
    int shadedColour = 0;
    for (int sample = 0, at = pixel * samplesPerPixel; sample != samplesPerPixel; sample++, at++) {
      if (opaque[at] != lastOpaque || translucent[at] != lastTranslucent) {
        lastOpaque = opaque[at];
        lastTranslucent = translucent[at];
        if (lastOpaque != BACKDROP
            && (shadedTriangle == BACKDROP
                || !job.triangles().areSameSurface(shadedTriangle, lastOpaque))) {
          shadedTriangle = lastOpaque;
          shadedColour = shade(shadedTriangle, column, row, sample);
        }
        colour = lastOpaque == BACKDROP ? backdrop : shadedColour;
        if (lastTranslucent != BACKDROP) {
          int item =
              job.triangles()
                  .attributes[
                  ProjectedTriangles.ATTRIBUTE_STRIDE * lastTranslucent + ProjectedTriangles.ITEM];
          colour =
              RgbColours.mix(
                  colour, shade(lastTranslucent, column, row, sample), job.opacities()[item]);
        }
      }
      redBlue += colour & 0xFF00FF;
      green += colour >> 8 & 0xFF;
    }
    return (redBlue >>> 2 * shift & 0xFF00FF) | green >> 2 * shift << 8;
  }

  private int shade(int triangle, int column, int row, int sample) {
    double x = left + (column << shift) + (sample & samplesPerSide - 1);
    double y = top + (row << shift) + (sample >> shift);
    var triangles = job.triangles();
    int f = ProjectedTriangles.ATTRIBUTE_STRIDE * triangle;
    double inverseDepth = 0;
    double nx = 0;
    double ny = 0;
    double nz = 0;
    for (int corner = 0, e = ProjectedTriangles.EDGE_STRIDE * triangle;
        corner < 3;
        corner++, e += 3) {
      double weight = edges[e] * x + edges[e + 1] * y + edges[e + 2];
      int normal = triangles.attributes[f + corner];
      inverseDepth += weight;
      nx += weight * triangles.normals[normal];
      ny += weight * triangles.normals[normal + 1];
      nz += weight * triangles.normals[normal + 2];
    }
    double unit = 1 / Math.sqrt(nx * nx + ny * ny + nz * nz);
    int colour = job.colours()[triangles.attributes[f + ProjectedTriangles.ITEM]];
    return job.shader()
        .shadeSurface(
            colour,
            x / samplesPerSide,
            y / samplesPerSide,
            1 / inverseDepth,
            nx * unit,
            ny * unit,
            nz * unit);
  }
}
