package org.tagmata.physics;

import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.body.GrownJoint;
import org.tagmata.core.body.JointKind;
import org.tagmata.core.math.Interval;

/** Gives the positions at which a joint's axis stops in a 3D engine. */
public final class JointStops {
  /** The range of the second Euler angle that avoids gimbal lock, which occurs at 90°. */
  private static final Interval SHORT_OF_GIMBAL_LOCK =
      new Interval(-85 * Math.PI / 180, 85 * Math.PI / 180);

  private JointStops() {}

  /**
   * Returns the limits of an axis. They are narrowed for the middle axis of a ball joint whose
   * angles matter to a limit, a spring or an actuator.
   */
  public static Interval of(Anatomy anatomy, int axis) {
    var limits = anatomy.axes().get(axis).limits();
    var joint = anatomy.joints().get(anatomy.axes().get(axis).joint());
    return joint.kind() == JointKind.SPHERICAL
            && axis == joint.firstAxis() + 1
            && needsAngles(anatomy, joint)
        ? new Interval(
            SHORT_OF_GIMBAL_LOCK.clamp(limits.low()), SHORT_OF_GIMBAL_LOCK.clamp(limits.high()))
        : limits;
  }

  private static boolean needsAngles(Anatomy anatomy, GrownJoint joint) {
    int first = joint.firstAxis();
    return anatomy.axes().subList(first, first + joint.axes()).stream()
            .anyMatch(axis -> axis.limits().isFinite() || axis.spring() + axis.armature() > 0)
        || anatomy.actuators().stream()
            .filter(actuator -> actuator.kind() != GrownActuator.Kind.MUSCLE)
            .anyMatch(each -> each.index() >= first && each.index() < first + joint.axes());
  }
}
