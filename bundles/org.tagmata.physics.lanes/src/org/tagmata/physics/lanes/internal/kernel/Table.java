package org.tagmata.physics.lanes.internal.kernel;

import java.util.Arrays;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.lanes.internal.kernel.Layout.Field;
import org.tagmata.physics.lanes.internal.kernel.Layout.MatField;
import org.tagmata.physics.lanes.internal.kernel.Layout.VecField;

/** The fields of one thing, such as a body, in every lane. A field's lanes lie side by side. */
public final class Table {
  final double[] values;
  private final int width;

  Table(Layout layout, int width) {
    this.width = width;
    values = new double[layout.size() * width];
  }

  /** Never -0, whose sign may depend on work that was done only for other lanes. */
  public double get(Field field, int lane) {
    return values[field.index() * width + lane] + 0.0;
  }

  public void set(Field field, int lane, double value) {
    values[field.index() * width + lane] = value;
  }

  /** Sets a vector. */
  public void set(VecField field, int lane, Vec3 value) {
    set(field.x(), lane, value.x());
    set(field.y(), lane, value.y());
    set(field.z(), lane, value.z());
  }

  /** Sets the axes of a frame. */
  public void set(MatField field, int lane, Quat turn) {
    set(field.x(), lane, turn.rotate(Vec3.X));
    set(field.y(), lane, turn.rotate(Vec3.Y));
    set(field.z(), lane, turn.rotate(Vec3.Z));
  }

  /** Sets a field in all lanes. */
  public void fill(Field field, double value) {
    Arrays.fill(values, field.index() * width, (field.index() + 1) * width, value);
  }
}
