package org.tagmata.core.math;

/**
 * A vector in three dimensions, which serves as a point or as a direction.
 *
 * @param x the component that points forward
 * @param y the component that points to the left
 * @param z the component that points up
 */
public record Vec3(double x, double y, double z) {
  /** The zero vector. */
  public static final Vec3 ZERO = new Vec3(0, 0, 0);

  /** The unit vector along x, which points forward. */
  public static final Vec3 X = new Vec3(1, 0, 0);

  /** The unit vector along y, which points to the left. */
  public static final Vec3 Y = new Vec3(0, 1, 0);

  /** The unit vector along z, which points up. */
  public static final Vec3 Z = new Vec3(0, 0, 1);

  /**
   * Reads a vector from an array.
   *
   * @param values an array that holds x, y and z in this order
   * @param offset the index of x
   * @return the vector
   */
  public static Vec3 of(double[] values, int offset) {
    return new Vec3(values[offset], values[offset + 1], values[offset + 2]);
  }

  /**
   * Returns a component by its index.
   *
   * @param index 0 for x, 1 for y, or 2 for z
   * @return the component
   */
  public double get(int index) {
    return index == 0 ? x : index == 1 ? y : z;
  }

  /**
   * Adds a vector to this one.
   *
   * @param other the vector to add
   * @return the sum
   */
  public Vec3 plus(Vec3 other) {
    return new Vec3(x + other.x, y + other.y, z + other.z);
  }

  /**
   * Subtracts a vector from this one.
   *
   * @param other the vector to subtract
   * @return the difference
   */
  public Vec3 minus(Vec3 other) {
    return new Vec3(x - other.x, y - other.y, z - other.z);
  }

  /**
   * Scales this vector.
   *
   * @param factor the factor for each component
   * @return the scaled vector
   */
  public Vec3 times(double factor) {
    return new Vec3(x * factor, y * factor, z * factor);
  }

  /**
   * Computes the dot product.
   *
   * @param other the second vector
   * @return the sum of the products of the components
   */
  public double dot(Vec3 other) {
    return x * other.x + y * other.y + z * other.z;
  }

  /**
   * Computes the right-handed cross product.
   *
   * @param other the second vector
   * @return this × other
   */
  public Vec3 cross(Vec3 other) {
    return new Vec3(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  /** {@return the Euclidean length} */
  public double length() {
    return Math.sqrt(dot(this));
  }

  /** {@return the horizontal length, which leaves out z} */
  public double groundLength() {
    return Math.sqrt(x * x + y * y);
  }

  /** {@return the vector of length 1 in the same direction, or the zero vector if this is zero} */
  public Vec3 unit() {
    double length = length();
    return length == 0 ? ZERO : new Vec3(x / length, y / length, z / length);
  }
}
