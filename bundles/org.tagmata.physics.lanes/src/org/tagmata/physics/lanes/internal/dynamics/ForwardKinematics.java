package org.tagmata.physics.lanes.internal.dynamics;

import static org.tagmata.physics.vector.StateFields.AXIS_POSITION;
import static org.tagmata.physics.vector.StateFields.ROTATION;
import static org.tagmata.physics.vector.StateFields.SPIN;

import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.Mat;
import org.tagmata.kernel.SymbolicQuat;
import org.tagmata.kernel.TableOperand;
import org.tagmata.kernel.Vec;

/** The formulas that place each link from its parent and the position of its axis. */
final class ForwardKinematics {
  /**
   * Places a link that turns about its axis. Its operands are the link, its axis and its parent.
   */
  static final Formula HINGE = new Formula("PlaceHinge", trace -> place(trace, false));

  /**
   * Places a link that slides along its axis. Its operands are the link, its axis and its parent.
   */
  static final Formula SLIDER = new Formula("PlaceSlider", trace -> place(trace, true));

  /** Turns a root at its angular velocity. Its operands are the root and the world. */
  static final Formula ROOT = new Formula("TurnRoot", ForwardKinematics::turnRoot);

  /**
   * Replaces the angles of a ball joint that turns freely. They are Euler angles, whose speeds have
   * no bound near gimbal lock, so the formula turns the child as a quaternion and reads the angles
   * from that. Its operands are the parent, each of the three links followed by its axis, and the
   * world.
   */
  static final Formula BALL = new Formula("TurnBall", ForwardKinematics::turnBall);

  private ForwardKinematics() {}

  private static void place(FormulaTrace trace, boolean sliding) {
    var link = trace.next();
    var position = trace.next().get(AXIS_POSITION);
    var parent = trace.next();
    var frame = parent.get(Link.FRAME);
    var rest = link.get(Link.REST_MOTION);
    var shift = frame.times(link.get(Link.REST_SHIFT));
    var rotation = parent.get(ROTATION);
    if (sliding) {
      var direction = frame.times(rest.linear());
      link.set(Link.MOTION.linear(), direction);
      shift = shift.plus(direction.times(position));
    } else {
      link.set(Link.MOTION.angular(), frame.times(rest.angular()));
      rotation = rotation.times(SymbolicQuat.about(rest.angular(), position));
    }
    link.set(Link.SHIFT, shift);
    link.set(Link.ORIGIN, parent.get(Link.ORIGIN).plus(shift));
    setRotation(link, rotation);
  }

  private static void turnRoot(FormulaTrace trace) {
    var root = trace.next();
    var step = trace.next().get(WorldLanes.STEP);
    setRotation(
        root,
        SymbolicQuat.fromRotationVector(root.get(SPIN).times(step))
            .times(root.get(ROTATION))
            .normalised());
  }

  private static void setRotation(TableOperand link, SymbolicQuat rotation) {
    link.set(Link.LAST_ROTATION, link.get(ROTATION));
    link.set(ROTATION, rotation);
    link.set(Link.FRAME, rotation.matrix());
  }

  private static void turnBall(FormulaTrace trace) {
    var parent = trace.next();
    var links = new TableOperand[3];
    var axes = new TableOperand[3];
    var rest = new Vec[3];
    for (int i = 0; i < 3; i++) {
      links[i] = trace.next();
      axes[i] = trace.next();
      rest[i] = links[i].get(Link.REST_MOTION.angular());
    }
    var step = trace.next().get(WorldLanes.STEP);
    var spin = links[2].get(SPIN).minus(parent.get(SPIN));
    var turned = SymbolicQuat.fromRotationVector(spin.times(step)).times(links[2].get(ROTATION));
    var frame = parent.get(ROTATION).inverse().times(turned).normalised().matrix();

    // The joint's rotation in the basis of its own axes, which may be left-handed.
    var basis = new Mat(rest[0], rest[1], rest[2]);
    var jointRotation = basis.transposed().times(frame.times(basis));
    var handedness = rest[0].cross(rest[1]).dot(rest[2]).signOrOne();
    axes[0].set(
        AXIS_POSITION,
        handedness.times(jointRotation.get(1, 2).negate().atan2(jointRotation.get(2, 2))));
    axes[1].set(AXIS_POSITION, handedness.times(jointRotation.get(0, 2).clamp(-1, 1).asin()));
    axes[2].set(
        AXIS_POSITION,
        handedness.times(jointRotation.get(0, 1).negate().atan2(jointRotation.get(0, 0))));
  }
}
