package org.tagmata.core.internal.grow;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.body.JointKind;
import org.tagmata.core.internal.value.Bound;
import org.tagmata.model.Joint;
import org.tagmata.model.Muscle;
import org.tagmata.model.Named;

/**
 * A checked edge of the body graph.
 *
 * @param kind null if it is fixed
 * @param childForm the child's first shape, with what this joint replaces of it
 * @param outputs what each copy of it adds to the creature's actuators, in order
 */
public record JointPlan(
    Joint model,
    @Nullable JointKind kind,
    Bound type,
    Bound placing,
    String child,
    Bound childForm,
    List<Output> outputs,
    List<MusclePlan> muscles) {

  public String name() {
    return model.getName();
  }

  /** How many copies it grows, on each side if it is mirrored. */
  public int copies() {
    return placing.fixed().integer("repeat");
  }

  public int axes() {
    return axesOf(kind);
  }

  public boolean slides(int axis) {
    return kind == JointKind.PRISMATIC || (kind == JointKind.CYLINDRICAL && axis == 1);
  }

  static int axesOf(@Nullable JointKind kind) {
    if (kind == null) {
      return 0;
    }
    return switch (kind) {
      case REVOLUTE, PRISMATIC -> 1;
      case UNIVERSAL, CYLINDRICAL -> 2;
      case SPHERICAL -> 3;
    };
  }

  /**
   * An actuator on one axis, or a muscle.
   *
   * @param index which axis or muscle of the joint
   * @param several whether it shares its name with those on the other axes
   */
  public record Output(
      Named model, String name, GrownActuator.Kind kind, Bound call, int index, boolean several) {}

  /** A muscle and its two ends. */
  public record MusclePlan(Muscle model, Bound call, Bound ends) {}
}
