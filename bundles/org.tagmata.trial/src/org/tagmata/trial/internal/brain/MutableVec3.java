package org.tagmata.trial.internal.brain;

import org.tagmata.core.body.Form;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * A vector that is changed in place, for code that runs in every physics step and so must not
 * allocate. Its arithmetic gives the same bits as that of {@link Vec3} and {@link Quat}. Each
 * method that changes the vector returns it, so that calls can be chained.
 */
public final class MutableVec3 {
  private double x;
  private double y;
  private double z;

  /** Returns the x, y or z component, for an index of 0, 1 or 2. */
  public double get(int index) {
    return index == 0 ? x : index == 1 ? y : z;
  }

  public double length() {
    return Math.sqrt(x * x + y * y + z * z);
  }

  /** Returns the length of this vector's projection onto the ground plane. */
  public double groundLength() {
    return Math.sqrt(x * x + y * y);
  }

  public double dot(Vec3 other) {
    return x * other.x() + y * other.y() + z * other.z();
  }

  /** Returns how far a form extends from its centre along this vector, which must have length 1. */
  public double reach(Form form) {
    return form.reach(x, y, z);
  }

  public Vec3 toVec3() {
    return new Vec3(x, y, z);
  }

  /** Replaces all three components. */
  public MutableVec3 set(double newX, double newY, double newZ) {
    x = newX;
    y = newY;
    z = newZ;
    return this;
  }

  public MutableVec3 set(Vec3 vector) {
    return set(vector.x(), vector.y(), vector.z());
  }

  public MutableVec3 add(Vec3 vector) {
    return set(x + vector.x(), y + vector.y(), z + vector.z());
  }

  public MutableVec3 add(double[] values, int offset) {
    return set(x + values[offset], y + values[offset + 1], z + values[offset + 2]);
  }

  public MutableVec3 subtract(MutableVec3 other) {
    return set(x - other.x, y - other.y, z - other.z);
  }

  public MutableVec3 rotate(Quat rotation) {
    return rotate(rotation.w(), rotation.x(), rotation.y(), rotation.z());
  }

  /** Rotates this vector by the quaternion that an array holds at an offset, as w, x, y and z. */
  public MutableVec3 rotate(double[] values, int offset) {
    return rotate(values[offset], values[offset + 1], values[offset + 2], values[offset + 3]);
  }

  private MutableVec3 rotate(double w, double a, double b, double c) {
    double tx = 2 * (b * z - c * y);
    double ty = 2 * (c * x - a * z);
    double tz = 2 * (a * y - b * x);
    return set(
        x + w * tx + b * tz - c * ty, y + w * ty + c * tx - a * tz, z + w * tz + a * ty - b * tx);
  }

  public MutableVec3 rotateInverse(Quat rotation) {
    return rotate(rotation.w(), -rotation.x(), -rotation.y(), -rotation.z());
  }

  public MutableVec3 rotateInverse(double[] values, int offset) {
    return rotate(values[offset], -values[offset + 1], -values[offset + 2], -values[offset + 3]);
  }

  /**
   * Transforms this vector from the world's frame into the frame of a part.
   *
   * @param values holds the rotation of the part's body, as w, x, y and z
   * @param offset the index of that rotation in the array
   * @param partRotation the part's rotation in its body's frame
   */
  public MutableVec3 rotateInverse(double[] values, int offset, Quat partRotation) {
    double w = values[offset];
    double a = values[offset + 1];
    double b = values[offset + 2];
    double c = values[offset + 3];
    return rotate(
        w * partRotation.w() - a * partRotation.x() - b * partRotation.y() - c * partRotation.z(),
        -(w * partRotation.x()
            + a * partRotation.w()
            + b * partRotation.z()
            - c * partRotation.y()),
        -(w * partRotation.y()
            - a * partRotation.z()
            + b * partRotation.w()
            + c * partRotation.x()),
        -(w * partRotation.z()
            + a * partRotation.y()
            - b * partRotation.x()
            + c * partRotation.w()));
  }
}
