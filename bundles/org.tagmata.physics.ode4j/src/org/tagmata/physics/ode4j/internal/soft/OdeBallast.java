package org.tagmata.physics.ode4j.internal.soft;

import org.ode4j.ode.DWorld;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.BallastInertia;
import org.tagmata.physics.ode4j.internal.dynamics.OdeBody;
import org.tagmata.physics.ode4j.internal.dynamics.OdeConstraintRows;
import org.tagmata.physics.ode4j.internal.dynamics.OdeJacobianRow;

/**
 * Adds a {@link BallastInertia} to a body in each step, as soft constraints that hold the body at
 * its current velocity. That keeps a light body stable against its soft muscles.
 */
final class OdeBallast {
  private final OdeBody body;
  private final OdeConstraintRows rows;
  private final double step;
  private final BallastInertia inertia;

  /** The direction of each constraint row. */
  private final OdeJacobianRow[] directions = new OdeJacobianRow[6];

  private Vec3 previousPosition = Vec3.ZERO;

  OdeBallast(DWorld world, OdeBody body, BallastInertia inertia, double step) {
    this.body = body;
    this.inertia = inertia;
    this.step = step;
    rows = new OdeConstraintRows(world, body, null);
  }

  /**
   * Gives back to the body the impulse that the ballast absorbed in the last step, along the lines
   * on which it acted, and writes the rows of the coming step.
   */
  void prepare() {
    for (int row = 0; row < rows.count(); row++) {
      var force = directions[row].linear().times(-rows.effort(row));
      var torque = directions[row].firstAngular().times(-rows.effort(row));
      body.addForce(force, torque.plus(previousPosition.minus(body.position).cross(force)));
    }
    rows.clear();
    previousPosition = body.position;
    for (int i = 0; i < directions.length; i++) {
      double ballast = i < 3 ? inertia.mass() : inertia.moment(i - 3);
      if (ballast > 0) {
        var axis = body.rotation.rotate(inertia.axis(i % 3));
        var direction =
            new OdeJacobianRow(i < 3 ? axis : Vec3.ZERO, i < 3 ? Vec3.ZERO : axis, Vec3.ZERO);
        directions[rows.count()] = direction;
        rows.addEquality(direction, axis.dot(i < 3 ? body.velocity : body.spin), step / ballast);
      }
    }
  }
}
