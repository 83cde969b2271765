package org.tagmata.core.internal.brain;

import org.tagmata.core.body.Form;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * A vector that is changed in place, for code that runs in every physics step and so must not allocate. Its arithmetic gives the same bits as that of {@link Vec3} and {@link Quat}. Each method that changes the vector returns it, so that calls can be chained.
 */
public final class Arrow {
  private double x;
  private double y;
  private double z;

  /**
   * Returns the x, y or z component, for an index of 0, 1 or 2.
   */
  public double get(int index) {
    return index == 0 ? x : index == 1 ? y : z;
  }

  public double length() {
    return Math.sqrt(x * x + y * y + z * z);
  }

  /**
   * Returns the length of this vector's projection onto the ground plane.
   */
  public double groundLength() {
    return Math.sqrt(x * x + y * y);
  }

  public double dot(Vec3 other) {
    return x * other.x() + y * other.y() + z * other.z();
  }

  /**
   * Returns how far a form extends from its centre along this vector, which must have length 1.
   */
  public double reach(Form form) {
    return form.reach(x, y, z);
  }

  public Vec3 toVec3() {
    return new Vec3(x, y, z);
  }

  /**
   * Replaces all three components.
   */
  public Arrow set(double newX, double newY, double newZ) {
    x = newX;
    y = newY;
    z = newZ;
    return this;
  }

  public Arrow set(Vec3 vector) {
    return set(vector.x(), vector.y(), vector.z());
  }

  public Arrow add(Vec3 vector) {
    return set(x + vector.x(), y + vector.y(), z + vector.z());
  }

  public Arrow add(double[] values, int at) {
    return set(x + values[at], y + values[at + 1], z + values[at + 2]);
  }

  public Arrow subtract(Arrow other) {
    return set(x - other.x, y - other.y, z - other.z);
  }

  public Arrow turn(Quat turn) {
    return turn(turn.w(), turn.x(), turn.y(), turn.z());
  }

  /**
   * Rotates this vector by the quaternion that an array holds at an offset, as w, x, y and z.
   */
  public Arrow turn(double[] values, int at) {
    return turn(values[at], values[at + 1], values[at + 2], values[at + 3]);
  }

  private Arrow turn(double w, double a, double b, double c) {
    double tx = 2 * (b * z - c * y);
    double ty = 2 * (c * x - a * z);
    double tz = 2 * (a * y - b * x);
    return set(
        x + w * tx + b * tz - c * ty, y + w * ty + c * tx - a * tz, z + w * tz + a * ty - b * tx);
  }

  public Arrow turnBack(Quat turn) {
    return turn(turn.w(), -turn.x(), -turn.y(), -turn.z());
  }

  public Arrow turnBack(double[] values, int at) {
    return turn(values[at], -values[at + 1], -values[at + 2], -values[at + 3]);
  }

  /**
   * Transforms this vector from the world's frame into the frame of a part.
   * @param values holds the rotation of the part's body, as w, x, y and z
   * @param offset the index of that rotation in the array
   * @param partRotation the part's rotation in its body's frame
   */
  public Arrow turnBack(double[] values, int at, Quat part) {
    double w = values[at];
    double a = values[at + 1];
    double b = values[at + 2];
    double c = values[at + 3];
    return turn(
        w * part.w() - a * part.x() - b * part.y() - c * part.z(),
        -(w * part.x() + a * part.w() + b * part.z() - c * part.y()),
        -(w * part.y() - a * part.z() + b * part.w() + c * part.x()),
        -(w * part.z() + a * part.y() - b * part.x() + c * part.w()));
  }
}
