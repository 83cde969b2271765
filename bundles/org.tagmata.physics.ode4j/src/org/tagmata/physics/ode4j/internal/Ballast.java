package org.tagmata.physics.ode4j.internal;

import org.ode4j.ode.DWorld;
import org.tagmata.core.internal.physics.BallastSize;
import org.tagmata.core.math.Vec3;

/**
 * Adds a {@link BallastInertia} to a body in each step, as soft constraints that hold the body at its current velocity. That keeps a light body stable against its soft muscles.
 */
final class Ballast {
  private final Link link;
  private final Rows rows;
  private final double step;
  private final BallastSize size;

  /**
   * The direction of each constraint row.
   */
  private final Motion[] motions = new Motion[6];

  private Vec3 lentAt = Vec3.ZERO;

  Ballast(DWorld world, Link link, BallastSize size, double step) {
    this.link = link;
    this.size = size;
    this.step = step;
    rows = new Rows(world, link, null);
  }

  /**
   * Returns the impulse that the ballast absorbed in the last step, along the lines on which it acted, and writes the rows of the coming step.
   */
  void prepare() {
    for (int row = 0; row < rows.count(); row++) {
      var force = motions[row].linear().times(-rows.effort(row));
      var torque = motions[row].first().times(-rows.effort(row));
      link.push(force, torque.plus(lentAt.minus(link.position).cross(force)));
    }
    rows.clear();
    lentAt = link.position;
    for (int i = 0; i < motions.length; i++) {
      double excess = i < 3 ? size.mass() : size.moment(i - 3);
      if (excess > 0) {
        var axis = link.rotation.rotate(size.axis(i % 3));
        var motion = new Motion(i < 3 ? axis : Vec3.ZERO, i < 3 ? Vec3.ZERO : axis, Vec3.ZERO);
        motions[rows.count()] = motion;
        rows.hold(motion, axis.dot(i < 3 ? link.velocity : link.spin), step / excess);
      }
    }
  }
}
