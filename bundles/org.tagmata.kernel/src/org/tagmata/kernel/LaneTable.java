package org.tagmata.kernel;

import java.util.Arrays;
import org.tagmata.core.body.Inertia;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.kernel.LaneLayout.MatrixField;
import org.tagmata.kernel.LaneLayout.RotationField;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.LaneLayout.VectorField;

/**
 * Holds the fields of one object, such as a body, for every lane. The lanes of each field lie side
 * by side (a structure of arrays), so that one vector instruction loads them. A {@link LaneLayout}
 * declares the fields.
 */
public final class LaneTable {
  private static final float[] NO_FLOATS = {};
  private static final double[] NO_DOUBLES = {};

  private final float[] floats;
  private final double[] doubles;

  private final int width;
  private final boolean holdsDoubles;

  LaneTable(LaneLayout layout, KernelTarget target, AlignedArrays allocator) {
    int fields = layout.size();
    width = target.width();
    holdsDoubles = target.isDouble();
    floats = holdsDoubles ? NO_FLOATS : allocator.allocate(fields * width);
    doubles = holdsDoubles ? new double[fields] : NO_DOUBLES;
  }

  /**
   * Returns a field's value in one lane. A float is never returned as -0, since the sign of a zero
   * may depend on work that was done only for other lanes.
   */
  public double get(ScalarField field, int lane) {
    return holdsDoubles ? doubles[field.index()] : floats[field.index() * width + lane] + 0.0;
  }

  public Vec3 get(VectorField field, int lane) {
    return new Vec3(get(field.x(), lane), get(field.y(), lane), get(field.z(), lane));
  }

  public Quat get(RotationField field, int lane) {
    var v = field.v();
    return new Quat(get(field.w(), lane), get(v.x(), lane), get(v.y(), lane), get(v.z(), lane));
  }

  public void set(ScalarField field, int lane, double value) {
    if (holdsDoubles) {
      doubles[field.index()] = value;
    } else {
      floats[field.index() * width + lane] = (float) value;
    }
  }

  /** Writes a condition, as 1 or 0. */
  public void set(ScalarField field, int lane, boolean value) {
    set(field, lane, value ? 1 : 0);
  }

  public void set(VectorField field, int lane, Vec3 value) {
    set(field.x(), lane, value.x());
    set(field.y(), lane, value.y());
    set(field.z(), lane, value.z());
  }

  public void set(RotationField field, int lane, Quat value) {
    set(field.w(), lane, value.w());
    set(field.v().x(), lane, value.x());
    set(field.v().y(), lane, value.y());
    set(field.v().z(), lane, value.z());
  }

  /** Writes a rotation as a matrix. */
  public void set(MatrixField field, int lane, Quat rotation) {
    set(field.x(), lane, rotation.rotate(Vec3.X));
    set(field.y(), lane, rotation.rotate(Vec3.Y));
    set(field.z(), lane, rotation.rotate(Vec3.Z));
  }

  /** Writes an inertia tensor. */
  public void set(MatrixField field, int lane, Inertia inertia) {
    set(field.x(), lane, new Vec3(inertia.xx(), inertia.xy(), inertia.xz()));
    set(field.y(), lane, new Vec3(inertia.xy(), inertia.yy(), inertia.yz()));
    set(field.z(), lane, new Vec3(inertia.xz(), inertia.yz(), inertia.zz()));
  }

  /** Copies consecutive fields of one lane into an array. */
  public void read(ScalarField first, int count, int lane, double[] into, int offset) {
    for (int i = 0; i < count; i++) {
      int index = first.index() + i;
      into[offset + i] = holdsDoubles ? doubles[index] : floats[index * width + lane] + 0.0;
    }
  }

  /** Copies numbers from an array into consecutive fields of one lane. */
  public void write(ScalarField first, int count, int lane, double[] from, int offset) {
    for (int i = 0; i < count; i++) {
      if (holdsDoubles) {
        doubles[first.index() + i] = from[offset + i];
      } else {
        floats[(first.index() + i) * width + lane] = (float) from[offset + i];
      }
    }
  }

  /** Writes the same value to a field in all lanes. */
  public void fill(ScalarField field, double value) {
    for (int lane = 0; lane < width; lane++) {
      set(field, lane, value);
    }
  }

  /** Returns the array that kernels work on. */
  Object array() {
    return holdsDoubles ? (Object) doubles : (Object) floats;
  }

  /** Returns the length of that array. */
  int length() {
    return holdsDoubles ? doubles.length : floats.length;
  }

  /** Sets every field to 0 in all lanes. */
  public void clear() {
    Arrays.fill(floats, 0);
    Arrays.fill(doubles, 0);
  }
}
