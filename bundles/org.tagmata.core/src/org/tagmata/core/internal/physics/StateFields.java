package org.tagmata.core.internal.physics;

import java.util.List;
import java.util.stream.Stream;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Layout.RotationField;
import org.tagmata.core.internal.kernel.Layout.SpatialField;
import org.tagmata.core.internal.kernel.Layout.VectorField;

/**
 * The layouts of {@link CreatureTables}. Each field means what its namesake in {@link
 * CreatureState} means. An engine may extend these layouts with fields of its own.
 */
public final class StateFields {
  public static final Layout BODY = new Layout();
  public static final VectorField POSITION = BODY.vector();
  public static final RotationField ROTATION = BODY.rotation();
  public static final VectorField VELOCITY = BODY.polar();
  public static final VectorField SPIN = BODY.axial();
  public static final SpatialField PUSH = BODY.spatial();

  public static final Layout AXIS = new Layout();
  public static final Field AXIS_POSITION = AXIS.number();
  public static final Field AXIS_SPEED = AXIS.number();
  public static final Field MOTOR_EFFORT = AXIS.number();
  public static final Field MOTOR_SPEED = AXIS.number();
  public static final Field MOTOR_LIMIT = AXIS.number();
  public static final Field EFFORT = AXIS.number();

  public static final Layout MUSCLE = new Layout();
  public static final Field LENGTH = MUSCLE.number();
  public static final Field TENSION = MUSCLE.number();
  public static final Field STORED = MUSCLE.number();
  public static final Field SUPPLIED = MUSCLE.number();
  public static final Field ACTIVATION = MUSCLE.number();

  public static final Layout PART = new Layout();

  /**
   * The contact flags of a part's faces +x, -x, +y, -y, +z and -z. Each is 1 if that face touches anything, and otherwise 0.
   */
  public static final List<Field> TOUCH = Stream.generate(PART::number).limit(6).toList();

  private StateFields() {}
}
