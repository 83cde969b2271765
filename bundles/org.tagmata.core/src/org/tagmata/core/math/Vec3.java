package org.tagmata.core.math;

/** A point or a direction. */
public record Vec3(double x, double y, double z) {
  public static final Vec3 ZERO = new Vec3(0, 0, 0);
  public static final Vec3 X = new Vec3(1, 0, 0);
  public static final Vec3 Y = new Vec3(0, 1, 0);
  public static final Vec3 Z = new Vec3(0, 0, 1);

  /** The three numbers that start at an offset. */
  public static Vec3 of(double[] values, int offset) {
    return new Vec3(values[offset], values[offset + 1], values[offset + 2]);
  }

  /** Component 0, 1 or 2. */
  public double get(int index) {
    return index == 0 ? x : index == 1 ? y : z;
  }

  public Vec3 plus(Vec3 other) {
    return new Vec3(x + other.x, y + other.y, z + other.z);
  }

  public Vec3 minus(Vec3 other) {
    return new Vec3(x - other.x, y - other.y, z - other.z);
  }

  public Vec3 times(double factor) {
    return new Vec3(x * factor, y * factor, z * factor);
  }

  public double dot(Vec3 other) {
    return x * other.x + y * other.y + z * other.z;
  }

  public Vec3 cross(Vec3 other) {
    return new Vec3(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  public double length() {
    return Math.sqrt(dot(this));
  }

  /** The length of the shadow on the ground. */
  public double groundLength() {
    return Math.sqrt(x * x + y * y);
  }

  /** The same direction at length 1; zero stays zero. */
  public Vec3 unit() {
    double length = length();
    return length == 0 ? ZERO : new Vec3(x / length, y / length, z / length);
  }
}
