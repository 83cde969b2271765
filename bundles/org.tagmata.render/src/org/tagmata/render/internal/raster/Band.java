package org.tagmata.render.internal.raster;

import java.util.Arrays;
import org.tagmata.render.internal.scene.Colours;

/**
 * Rasterises a band of a few rows of an image. It first finds which triangle each sample sees, and then shades the pixels.
 * <p>It anti-aliases like Carpenter's A-buffer (1984). A pixel has one triangle that fills it, and in front of that a fragment with a mask of the samples that it covers. The triangles of a smooth surface merge into the fragment until it fills the pixel. Only where more surfaces meet, or two intersect, is a pixel split into samples with a depth each.
 */
final class Band {
  static final int ROWS = 8;

  /**
   * Stands in place of a triangle's index for the sky and the ground.
   */
  private static final int BACKDROP = -1;
  /**
   * Stands in place of a triangle's index for a pixel that is split into samples.
   */
  private static final int SPLIT = -2;

  /**
   * The distance in pixels at which a smooth surface is shaded. The pixels between are interpolated if the two colours are similar.
   */
  private static final int STRIDE = 4;

  /**
   * The squared distance below which two colours are similar enough to interpolate between.
   */
  private static final int SIMILAR = 100;

  private final int width;
  private final int samples;
  private final int samplesAPixel;

  /**
   * The base-2 logarithm of {@code samplesPerSide}, which is a power of two.
   */
  private final int shift;

  /**
   * The index of the sample at which a filled pixel is shaded, which is one of the four in its middle.
   */
  private final int central;

  /**
   * For each pixel, the index of the opaque triangle that fills it, or {@code BACKDROP} or {@code SPLIT}.
   */
  private final int[] whole;

  /**
   * For each pixel, a mask with a bit for each sample that its fragment covers.
   */
  private final int[] masks;

  /**
   * For each pixel, the triangle by which its fragment is shaded.
   */
  private final int[] fragments;

  /**
   * For each pixel, the sample at which its fragment is shaded.
   */
  private final int[] fragmentSamples;

  /**
   * For each sample of a split pixel, 1 / depth of the nearest surface. A pixel's samples lie together, row by row.
   */
  private final float[] nearness;

  /**
   * For each sample of a split pixel, the nearest opaque triangle, or {@code BACKDROP}.
   */
  private final int[] opaque;

  /**
   * For each sample of a split pixel, the translucent triangle in front of the opaque one, or {@code BACKDROP}.
   */
  private final int[] ghost;

  /**
   * For each row of pixels, the first column that any triangle touches.
   */
  private final int[] leftmost = new int[ROWS];

  /**
   * For each row of pixels, the last column that any triangle touches.
   */
  private final int[] rightmost = new int[ROWS];

  /**
   * For each row of samples, the first sample that the current triangle covers.
   */
  private final int[] firsts;

  /**
   * For each row of samples, the last sample that the current triangle covers.
   */
  private final int[] lasts;

  private Job job;
  private double[] edges = new double[0];
  private double[] planes = new double[0];

  /**
   * The x coordinate of the band's first sample, in samples from the image's centre.
   */
  private double left;

  /**
   * The y coordinate of the band's first sample, in samples from the image's centre.
   */
  private double top;
  private double groundSlope;
  private double groundBase;
  private double tolerance;

  /**
   * The lead at the start of the row. The lead is by how much the surface that fills a pixel exceeds the current triangle in 1 / depth, so it is positive where the triangle is hidden.
   */
  private double leadBase;

  /**
   * The change in the lead from one sample to the next along the row.
   */
  private double leadSlope;

  /**
   * The most by which the lead at any sample of a pixel differs from that at its centre.
   */
  private double doubt;

  /**
   * Creates a band for images as wide as this job's.
   * @param samplesPerSide the number of samples along a pixel's side, which is 2 or 4
   */
  Band(Job job, int samples) {
    this.job = job;
    this.samples = samples;
    width = job.picture().width();
    samplesAPixel = samples * samples;
    shift = Integer.numberOfTrailingZeros(samples);
    central = samples / 2 * (samples + 1);
    whole = new int[width * ROWS];
    masks = new int[whole.length];
    fragments = new int[whole.length];
    fragmentSamples = new int[whole.length];
    nearness = new float[whole.length * samplesAPixel];
    opaque = new int[nearness.length];
    ghost = new int[nearness.length];
    firsts = new int[ROWS * samples];
    lasts = new int[ROWS * samples];
  }

  /**
   * What all bands of one image share. The colours and opacities are indexed by the scene's items.
   */
  record Job(
      Picture picture, Surfaces surfaces, Shading shading, int[] colours, double[] opacities) {}

  int width() {
    return width;
  }

  /**
   * Draws the band that starts at a row of the job's image.
   */
  void paint(Job next, int firstRow) {
    job = next;
    edges = job.surfaces().edges;
    planes = job.surfaces().planes;
    int height = job.picture().height();
    int rows = Math.min(ROWS, height - firstRow);
    left = 0.5 - width * samples / 2.0;
    top = 0.5 + (firstRow - height / 2.0) * samples;
    groundSlope = job.shading().groundSlope() / samples;
    groundBase = job.shading().groundNearness();
    tolerance = job.shading().depthTolerance();
    Arrays.fill(whole, BACKDROP);
    Arrays.fill(masks, 0);
    Arrays.fill(leftmost, width);
    Arrays.fill(rightmost, -1);
    if (coverAll(firstRow * samples, rows * samples, true)) {
      coverAll(firstRow * samples, rows * samples, false);
    }
    int[] pixels = job.picture().pixels();
    for (int row = 0; row < rows; row++) {
      int offset = (firstRow + row) * width;
      job.shading().backdrop(pixels, offset, width, firstRow + row + 0.5 - height / 2.0);
      resolveRow(row, pixels, offset);
    }
  }

  /**
   * Rasterises either the opaque or the translucent triangles, and returns whether the band has any of the other kind.
   */
  private boolean coverAll(int first, int rows, boolean solid) {
    int[] facts = job.surfaces().facts;
    int count = job.surfaces().count;
    boolean others = false;
    for (int triangle = 0, f = 0; triangle < count; triangle++, f += Surfaces.FACTS) {
      int from = Math.max(0, facts[f + Surfaces.TOP] - first);
      int to = Math.min(rows - 1, facts[f + Surfaces.BOTTOM] - first);
      if (from <= to) {
        if (solid == job.opacities()[facts[f + Surfaces.ITEM]] >= 1) {
          draw(triangle, from, to, solid);
        } else {
          others = true;
        }
      }
    }
    return others;
  }

  /**
   * Rasterises the part of a triangle between two rows of samples, both included.
   */
  private void draw(int triangle, int from, int to, boolean solid) {
    for (int j = from & -samples; j <= (to | samples - 1); j++) {
      firsts[j] = 0;
      lasts[j] = j < from || j > to ? -1 : width * samples - 1;
    }
    for (int edge = 0; edge < 3; edge++) {
      clip(Surfaces.EDGES * triangle + 3 * edge, from, to);
    }
    for (int row = from >> shift; row <= to >> shift; row++) {
      cover(triangle, row, solid);
    }
  }

  /**
   * Narrows the span in each row of samples to the inner side of one edge.
   */
  private void clip(int edge, int from, int to) {
    double a = edges[edge];
    double b = edges[edge + 1];
    double c = edges[edge + 2] + a * left + b * top;
    double inverse = -1 / a;
    for (int j = from; j <= to; j++) {
      double rest = b * j + c;
      double crossing = rest * inverse;
      // Neighbouring triangles overlap very slightly, so that rounding opens no crack between them.
      if (a > 0) {
        firsts[j] = Math.max(firsts[j], (int) (crossing + (1 - 1e-6)));
      } else if (a < 0) {
        lasts[j] = crossing < -1e-6 ? -1 : Math.min(lasts[j], (int) (crossing + 1e-6));
      } else if (!(rest >= 0)) {
        lasts[j] = -1;
      }
    }
  }

  /**
   * Rasterises a triangle into one row of pixels.
   */
  private void cover(int triangle, int row, boolean solid) {
    int first = Integer.MAX_VALUE;
    int last = -1;
    int firstInAll = 0;
    int lastInAll = Integer.MAX_VALUE;
    for (int j = row * samples; j < (row + 1) * samples; j++) {
      if (firsts[j] <= lasts[j]) {
        first = Math.min(first, firsts[j]);
        last = Math.max(last, lasts[j]);
      }
      firstInAll = Math.max(firstInAll, firsts[j]);
      lastInAll = Math.min(lastInAll, lasts[j]);
    }
    if (last < 0) {
      return;
    }
    int from = first >> shift;
    int to = last >> shift;
    leftmost[row] = Math.min(leftmost[row], from);
    rightmost[row] = Math.max(rightmost[row], to);
    int full = (1 << samplesAPixel) - 1;
    // The occupant is the surface that filled the previous pixel. Its lead is linear along the row,
    // so it is computed again only when the occupant changes.
    int rival = SPLIT;
    for (int column = from, at = row * width + from; column <= to; column++, at++) {
      int x = column << shift;
      int mask = x >= firstInAll && x + samples - 1 <= lastInAll ? full : mask(row, x);
      if (whole[at] != SPLIT && whole[at] != rival) {
        rival = whole[at];
        compare(triangle, rival, row);
      }
      double lead = leadBase + leadSlope * x;
      if (mask == 0 || (whole[at] != SPLIT && lead >= doubt)) {
        continue;
      }
      if (!(solid && whole[at] != SPLIT && lead < -doubt && merge(at, triangle, mask, full))) {
        coverSamples(at, triangle, mask, x, row, solid ? opaque : ghost);
      }
    }
  }

  /**
   * Returns a mask with a bit for each sample that the current triangle covers in the pixel that starts at sample x.
   */
  private int mask(int row, int x) {
    int mask = 0;
    for (int bit = 0, j = row << shift; bit < samplesAPixel; bit += samples, j++) {
      int from = Math.min(samples, Math.max(0, firsts[j] - x));
      int end = Math.min(samples, Math.max(0, lasts[j] - x + 1));
      mask |= ((1 << end) - 1 & -1 << from) << bit;
    }
    return mask;
  }

  /**
   * Computes the lead of an occupant over a triangle, along the middle of a row of pixels.
   */
  private void compare(int triangle, int rival, int row) {
    double half = (samples - 1) * 0.5;
    double downward = plane(rival, 1) - plane(triangle, 1);
    leadSlope = plane(rival, 0) - plane(triangle, 0);
    leadBase =
        leadSlope * (left + half)
            + downward * (top + (row << shift) + half)
            + (plane(rival, 2) - plane(triangle, 2) + tolerance);
    doubt = half * (Math.abs(leadSlope) + Math.abs(downward));
  }

  /**
   * Adds a triangle to a pixel's fragment. Returns false, and changes nothing, if the fragment belongs to another surface.
   */
  private boolean merge(int pixel, int triangle, int mask, int full) {
    int before = masks[pixel];
    if (before != 0 && !job.surfaces().areAlike(fragments[pixel], triangle)) {
      return false;
    }
    boolean middle = (mask >> central & 1) != 0;
    if (before == 0 || middle) {
      fragments[pixel] = triangle;
      fragmentSamples[pixel] = middle ? central : Integer.numberOfTrailingZeros(mask);
    }
    masks[pixel] = before | mask;
    if (masks[pixel] == full) {
      whole[pixel] = fragments[pixel];
      masks[pixel] = 0;
    }
    return true;
  }

  /**
   * Returns a, b or c of the function a x + b y + c that gives 1 / depth of a triangle or the ground.
   */
  private double plane(int triangle, int term) {
    if (triangle == BACKDROP) {
      return term == 0 ? 0 : term == 1 ? groundSlope : groundBase;
    }
    return planes[3 * triangle + term];
  }

  /**
   * Splits a pixel into samples if it is not split yet, and gives a triangle those samples at which it is nearest.
   */
  private void coverSamples(int pixel, int triangle, int mask, int x, int row, int[] seen) {
    if (whole[pixel] != SPLIT) {
      int first = pixel * samplesAPixel;
      Arrays.fill(nearness, first, first + samplesAPixel, Float.NEGATIVE_INFINITY);
      Arrays.fill(ghost, first, first + samplesAPixel, BACKDROP);
      test(pixel, fragments[pixel], masks[pixel], x, row, opaque);
      test(pixel, whole[pixel], (1 << samplesAPixel) - 1 & ~masks[pixel], x, row, opaque);
      whole[pixel] = SPLIT;
      masks[pixel] = 0;
    }
    test(pixel, triangle, mask, x, row, seen);
  }

  /**
   * Runs the depth test of a triangle on some samples of a split pixel.
   */
  private void test(int pixel, int triangle, int mask, int x, int row, int[] seen) {
    if (mask == 0) {
      return;
    }
    double a = plane(triangle, 0);
    double b = plane(triangle, 1);
    double corner = a * (left + x) + b * (top + (row << shift)) + plane(triangle, 2);
    for (int rest = mask; rest != 0; rest &= rest - 1) {
      int sample = Integer.numberOfTrailingZeros(rest);
      int at = pixel * samplesAPixel + sample;
      float near = (float) (corner + a * (sample & samples - 1) + b * (sample >> shift));
      if (near > nearness[at] + tolerance) {
        nearness[at] = near;
        seen[at] = triangle;
      }
    }
  }

  private void resolveRow(int row, int[] pixels, int offset) {
    int first = row * width;
    int last = rightmost[row];
    for (int column = leftmost[row]; column <= last; column++) {
      if (whole[first + column] >= 0) {
        column = shadeRun(column, row, pixels, offset);
      }
    }
    for (int column = leftmost[row], at = first + column; column <= last; column++, at++) {
      if (whole[at] == SPLIT) {
        pixels[offset + column] = resolve(at, column, row, pixels[offset + column]);
      } else if (masks[at] != 0) {
        int colour = shade(fragments[at], column, row, fragmentSamples[at]);
        double share = (double) Integer.bitCount(masks[at]) / samplesAPixel;
        pixels[offset + column] = Colours.mix(pixels[offset + column], colour, share);
      }
    }
  }

  /**
   * Shades a filled pixel and those after it on the same surface, and returns the column of the last.
   */
  private int shadeRun(int start, int row, int[] pixels, int offset) {
    int first = row * width;
    int column = start;
    int colour = shade(whole[first + column], column, row, central);
    pixels[offset + column] = colour;
    for (; column + STRIDE <= rightmost[row] && isSmooth(first + column); column += STRIDE) {
      int further = shade(whole[first + column + STRIDE], column + STRIDE, row, central);
      boolean similar = Colours.distance(colour, further) < SIMILAR;
      for (int i = 1; i < STRIDE; i++) {
        pixels[offset + column + i] =
            similar
                ? Colours.mix(colour, further, i * (1.0 / STRIDE))
                : shade(whole[first + column + i], column + i, row, central);
      }
      colour = further;
      pixels[offset + column + STRIDE] = colour;
    }
    return column;
  }

  /**
   * Returns whether the surface that fills a pixel also fills the next {@code SHADING_STRIDE} pixels.
   */
  private boolean isSmooth(int pixel) {
    for (int i = pixel + 1; i <= pixel + STRIDE; i++) {
      if (whole[i] != whole[i - 1]
          && (whole[i] < 0 || !job.surfaces().areAlike(whole[pixel], whole[i]))) {
        return false;
      }
    }
    return true;
  }

  /**
   * Returns the mean colour of a split pixel's samples. It shades again only where the surface changes.
   */
  private int resolve(int pixel, int column, int row, int backdrop) {
    int redBlue = 0;
    int green = 0;
    int lastOpaque = BACKDROP;
    int lastGhost = BACKDROP;
    int colour = backdrop;
    int shaded = BACKDROP;
    /**
     * Returns the lit colour of a triangle at one sample, with its normal interpolated in perspective.
     */
    int shade = 0;
    for (int sample = 0, at = pixel * samplesAPixel; sample != samplesAPixel; sample++, at++) {
      if (opaque[at] != lastOpaque || ghost[at] != lastGhost) {
        lastOpaque = opaque[at];
        lastGhost = ghost[at];
        if (lastOpaque != BACKDROP
            && (shaded == BACKDROP || !job.surfaces().areAlike(shaded, lastOpaque))) {
          shaded = lastOpaque;
          shade = shade(shaded, column, row, sample);
        }
        colour = lastOpaque == BACKDROP ? backdrop : shade;
        if (lastGhost != BACKDROP) {
          int item = job.surfaces().facts[Surfaces.FACTS * lastGhost + Surfaces.ITEM];
          colour =
              Colours.mix(colour, shade(lastGhost, column, row, sample), job.opacities()[item]);
        }
      }
      redBlue += colour & 0xFF00FF;
      green += colour >> 8 & 0xFF;
    }
    return (redBlue >>> 2 * shift & 0xFF00FF) | green >> 2 * shift << 8;
  }

  private int shade(int triangle, int column, int row, int sample) {
    double x = left + (column << shift) + (sample & samples - 1);
    double y = top + (row << shift) + (sample >> shift);
    var surfaces = job.surfaces();
    int f = Surfaces.FACTS * triangle;
    double near = 0;
    double nx = 0;
    double ny = 0;
    double nz = 0;
    for (int corner = 0, e = Surfaces.EDGES * triangle; corner < 3; corner++, e += 3) {
      double weight = edges[e] * x + edges[e + 1] * y + edges[e + 2];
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
