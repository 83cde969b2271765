package org.tagmata.render.internal.scene;

/**
 * The level grid that gives a sense of size and distance.
 *
 * @param solid whether it is real ground at height 0; if not, it is a backdrop that hides nothing
 * @param level its height
 * @param cell the side of a square, in metres
 */
public record Ground(boolean solid, double level, double cell) {
  /** The grid for a creature of a radius: squares of a power of ten, near its own size. */
  public static Ground under(double radius, boolean solid) {
    double cell = Math.pow(10, Math.floor(Math.log10(radius * 4)));
    return new Ground(solid, solid ? 0 : -2 * radius, cell);
  }
}
