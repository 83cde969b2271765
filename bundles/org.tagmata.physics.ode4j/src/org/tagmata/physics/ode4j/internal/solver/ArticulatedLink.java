package org.tagmata.physics.ode4j.internal.solver;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.ode4j.internal.dynamics.OdeBody;

/**
 * One body of a creature in joint coordinates, for the composite rigid body algorithm
 * (Featherstone, 2008). A twist is six numbers, a linear and an angular velocity, and a wrench is a
 * force and a torque. Both are taken at the centre of the creature's root body.
 */
final class ArticulatedLink {
  final OdeBody body;

  /** The number of coordinates that this link's joint adds to those of its parent. */
  final int degreesOfFreedom;

  private final @Nullable ArticulatedLink parent;
  private final OdeBody root;

  /**
   * Every coordinate that moves this link, from the root down. {@code twists} holds the twist of
   * each.
   */
  private final int[] chain;

  private final double[][] twists;
  private final MotionSubspace subspace;

  /**
   * The link's twist when all coordinates are at rest. It closes the gaps that have drifted open in
   * the joints above.
   */
  private final double[] biasTwist = new double[6];

  private Vec3 arm = Vec3.ZERO;

  /**
   * The composite inertia of this link and all below it: the mass, its first moment, and the xx,
   * yy, zz, xy, xz and yz of the inertia tensor.
   */
  private final double[] inertia = new double[10];

  /**
   * The momentum that this link and all below it would have after an unconstrained step, minus the
   * momentum of the bias twists.
   */
  private final double[] momentum = new double[6];

  private final double[] scratch = new double[6];

  ArticulatedLink(OdeBody body, @Nullable ArticulatedLink parent, int firstCoordinate) {
    this.body = body;
    this.parent = parent;
    root = parent == null ? body : parent.root;
    subspace = new MotionSubspace(body);
    degreesOfFreedom = subspace.twists.length;
    int above = parent == null ? 0 : parent.chain.length;
    chain = Arrays.copyOf(parent == null ? new int[0] : parent.chain, above + degreesOfFreedom);
    twists =
        Arrays.copyOf(parent == null ? new double[0][] : parent.twists, above + degreesOfFreedom);
    for (int i = 0; i < degreesOfFreedom; i++) {
      chain[above + i] = firstCoordinate + i;
      twists[above + i] = subspace.twists[i];
    }
  }

  /** Returns the number of coordinates that move both this link and another. */
  int sharedCoordinates(ArticulatedLink other) {
    int common = Math.min(chain.length, other.chain.length);
    int differs = Arrays.mismatch(chain, 0, common, other.chain, 0, common);
    return differs < 0 ? common : differs;
  }

  /**
   * Reads the body's pose and motion for the coming step. The parent must have been prepared first.
   */
  void prepare(double step) {
    arm = body.position.minus(root.position);
    if (parent != null) {
      subspace.update(arm);
      for (int i = 0; i < 6; i++) {
        biasTwist[i] = parent.biasTwist[i] + subspace.biasTwist[i];
      }
    }
    double mass = body.mass;
    double x = arm.x();
    double y = arm.y();
    double z = arm.z();
    var worldInertia = body.worldInertia();
    inertia[0] = mass;
    inertia[1] = mass * x;
    inertia[2] = mass * y;
    inertia[3] = mass * z;
    inertia[4] = worldInertia.xx() + mass * (y * y + z * z);
    inertia[5] = worldInertia.yy() + mass * (x * x + z * z);
    inertia[6] = worldInertia.zz() + mass * (x * x + y * y);
    inertia[7] = worldInertia.xy() - mass * x * y;
    inertia[8] = worldInertia.xz() - mass * x * z;
    inertia[9] = worldInertia.yz() - mass * y * z;

    var linear = body.freeMomentum(step);
    var angular = body.freeAngularMomentum(worldInertia, step).plus(arm.cross(linear));
    momentumOf(biasTwist);
    momentum[0] = linear.x() - scratch[0];
    momentum[1] = linear.y() - scratch[1];
    momentum[2] = linear.z() - scratch[2];
    momentum[3] = angular.x() - scratch[3];
    momentum[4] = angular.y() - scratch[4];
    momentum[5] = angular.z() - scratch[5];
  }

  /**
   * Writes the mass matrix rows and the momenta of this link's own coordinates. Its children must
   * have been added first.
   */
  void addToMassMatrix(ActiveSetSolver solver) {
    for (int i = chain.length - degreesOfFreedom; i < chain.length; i++) {
      solver.momenta[chain[i]] = dot(twists[i], momentum);
      momentumOf(twists[i]);
      var masses = solver.massMatrix[chain[i]];
      for (int k = 0; k <= i; k++) {
        masses[chain[k]] = dot(twists[k], scratch);
      }
    }
    if (parent != null) {
      for (int i = 0; i < inertia.length; i++) {
        parent.inertia[i] += inertia[i];
      }
      for (int i = 0; i < 6; i++) {
        parent.momentum[i] += momentum[i];
      }
    }
  }

  /**
   * Projects this body's half of a constraint row onto the joint coordinates, and adds the entries
   * to the solver. Returns the speed that the bias twist gives that half.
   *
   * @param offset the index among the values of the force and the torque about the body's centre
   * @param skipped how many coordinates to leave out, from the root down
   */
  double addJacobianEntries(double[] values, int offset, int skipped, ActiveSetSolver solver) {
    double x = values[offset];
    double y = values[offset + 1];
    double z = values[offset + 2];
    scratch[0] = x;
    scratch[1] = y;
    scratch[2] = z;
    scratch[3] = values[offset + 3] + arm.y() * z - arm.z() * y;
    scratch[4] = values[offset + 4] + arm.z() * x - arm.x() * z;
    scratch[5] = values[offset + 5] + arm.x() * y - arm.y() * x;
    for (int i = skipped; i < chain.length; i++) {
      solver.addTerm(chain[i], dot(twists[i], scratch));
    }
    return dot(biasTwist, scratch);
  }

  /** Gives the library's body the velocity that results from the speeds of the coordinates. */
  void applySpeeds(double[] speeds) {
    var sum = scratch;
    System.arraycopy(biasTwist, 0, sum, 0, 6);
    for (int i = 0; i < chain.length; i++) {
      double speed = speeds[chain[i]];
      var twist = twists[i];
      for (int k = 0; k < 6; k++) {
        sum[k] += speed * twist[k];
      }
    }
    body.body.setLinearVel(
        sum[0] + sum[4] * arm.z() - sum[5] * arm.y(),
        sum[1] + sum[5] * arm.x() - sum[3] * arm.z(),
        sum[2] + sum[3] * arm.y() - sum[4] * arm.x());
    body.body.setAngularVel(sum[3], sum[4], sum[5]);
  }

  /**
   * Multiplies the composite {@link #inertia} by a twist, and leaves the momentum in the scratch
   * array.
   */
  private void momentumOf(double[] t) {
    var m = inertia;
    scratch[0] = m[0] * t[0] + t[4] * m[3] - t[5] * m[2];
    scratch[1] = m[0] * t[1] + t[5] * m[1] - t[3] * m[3];
    scratch[2] = m[0] * t[2] + t[3] * m[2] - t[4] * m[1];
    scratch[3] = m[4] * t[3] + m[7] * t[4] + m[8] * t[5] + m[2] * t[2] - m[3] * t[1];
    scratch[4] = m[7] * t[3] + m[5] * t[4] + m[9] * t[5] + m[3] * t[0] - m[1] * t[2];
    scratch[5] = m[8] * t[3] + m[9] * t[4] + m[6] * t[5] + m[1] * t[1] - m[2] * t[0];
  }

  private static double dot(double[] a, double[] b) {
    return (a[0] * b[0] + a[1] * b[1] + a[2] * b[2]) + (a[3] * b[3] + a[4] * b[4] + a[5] * b[5]);
  }
}
