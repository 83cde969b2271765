package org.tagmata.render.scene;

/**
 * The level grid that gives a scene its sense of size and distance.
 *
 * @param solid whether the grid is real ground at height 0; otherwise it is a backdrop that hides
 *     nothing
 * @param height the grid's height, in metres
 * @param cellSize the side of a square, in metres
 */
public record GroundGrid(boolean solid, double height, double cellSize) {
  /**
   * Returns the grid for a creature of a given radius. The side of its squares is a power of ten
   * near the creature's size.
   */
  public static GroundGrid forRadius(double radius, boolean solid) {
    double cellSize = Math.pow(10, Math.floor(Math.log10(radius * 4)));
    return new GroundGrid(solid, solid ? 0 : -2 * radius, cellSize);
  }
}
