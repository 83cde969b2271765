package org.tagmata.physics.ode4j.internal;

import java.util.List;
import org.ode4j.ode.DWorld;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * Steadies a body that is light beside its soft muscles. Their inertia answers its motion a step
 * late, and would shake it ever harder: the added-mass instability of Causin, Gerbeau and Nobile
 * (2005). So the solver lends the body a mass for each step, and the next step pays the impulse
 * back. Momentum is kept, and a steady acceleration feels nothing.
 */
final class Ballast {
  private static final List<Vec3> AXES = List.of(Vec3.X, Vec3.Y, Vec3.Z);

  /** A body is stable if it and twice its loan outweigh three times what it carries. */
  private static final double CAUTION = 2;

  private final Link link;
  private final Rows rows;
  private final double step;

  /** Along three directions, and then about them: the inertia to lend, if it is positive. */
  private final double[] excess = new double[6];

  /** The directions, in the body's frame. */
  private final Vec3[] axes = new Vec3[3];

  /** The motion of each row. */
  private final Motion[] motions = new Motion[6];

  private Vec3 lentAt = Vec3.ZERO;

  /** Takes the turn of the body's main solid within it, whose axes it is lightest about. */
  Ballast(DWorld world, Link link, Quat inBody, double step) {
    this.link = link;
    this.step = step;
    rows = new Rows(world, link, null);
    for (int i = 0; i < 3; i++) {
      axes[i] = inBody.rotate(AXES.get(i));
      excess[i] = -link.mass / 2;
      excess[3 + i] = -0.5 / link.mobility(Vec3.ZERO, link.rotation.rotate(axes[i]));
    }
  }

  /** Notes a mass that follows the body, at a point of the world. */
  void carry(double mass, Vec3 point) {
    for (int i = 0; i < 3; i++) {
      var lever = link.rotation.rotate(axes[i]).cross(point.minus(link.position));
      excess[i] += CAUTION * mass;
      excess[3 + i] += CAUTION * mass * lever.dot(lever);
    }
  }

  /** Pays the last step's loan back, along the lines on which it acted, and takes the next. */
  void prepare() {
    for (int row = 0; row < rows.count(); row++) {
      var force = motions[row].linear().times(-rows.effort(row));
      var torque = motions[row].first().times(-rows.effort(row));
      link.push(force, torque.plus(lentAt.minus(link.position).cross(force)));
    }
    rows.clear();
    lentAt = link.position;
    for (int i = 0; i < excess.length; i++) {
      if (excess[i] > 0) {
        var axis = link.rotation.rotate(axes[i % 3]);
        var motion = new Motion(i < 3 ? axis : Vec3.ZERO, i < 3 ? Vec3.ZERO : axis, Vec3.ZERO);
        motions[rows.count()] = motion;
        rows.hold(motion, axis.dot(i < 3 ? link.velocity : link.spin), step / excess[i]);
      }
    }
  }
}
