package org.tagmata.render.internal.raster;

/** Pixels as 0xRRGGBB, row by row from the top. It needs neither AWT nor SWT. */
public final class Picture {
  private final int width;
  private final int height;
  private final int[] pixels;

  /** A black picture. */
  public Picture(int width, int height) {
    this.width = width;
    this.height = height;
    pixels = new int[width * height];
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** The pixels themselves, not a copy. */
  public int[] pixels() {
    return pixels;
  }

  /** The colour in a column and a row. */
  public int at(int x, int y) {
    return pixels[y * width + x];
  }
}
