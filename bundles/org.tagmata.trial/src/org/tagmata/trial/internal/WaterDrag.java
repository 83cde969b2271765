package org.tagmata.trial.internal;

import static org.tagmata.trial.internal.SpatialMatrices.SIZE;
import static org.tagmata.trial.internal.SpatialMatrices.plus;
import static org.tagmata.trial.internal.SpatialMatrices.solve;
import static org.tagmata.trial.internal.SpatialMatrices.times;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Form;
import org.tagmata.core.body.RigidBody;
import org.tagmata.core.body.Solid;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Vec3;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneContext;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.SpatialVec;
import org.tagmata.kernel.SymbolicQuat;
import org.tagmata.physics.vector.CreatureTables;
import org.tagmata.physics.vector.StateFields;

/**
 * The drag of still water, after Sims (1994): each element of a surface resists its motion along
 * its normal. That force is linear in a body's linear and angular velocity, so its integral over
 * the whole surface is one 6 by 6 matrix, which is computed exactly and once.
 */
final class WaterDrag {
  private static final List<Vec3> AXES = List.of(Vec3.X, Vec3.Y, Vec3.Z);

  /** The abscissa of two-point Gauss-Legendre quadrature, which integrates a quadratic exactly. */
  private static final double GAUSS_POINT = Math.sqrt(1.0 / 3);

  private static final LaneLayout LAYOUT = new LaneLayout();
  private static final List<ScalarField> RESISTANCE =
      Stream.generate(LAYOUT::number).limit(SIZE * SIZE).toList();
  private static final Formula APPLY_DRAG = new Formula("Drag", WaterDrag::traceDrag);

  /**
   * For each body, the matrix that maps its linear and angular velocity to the force and torque of
   * the drag.
   */
  private final double[][][] resistances;

  private WaterDrag(Anatomy anatomy, double coefficient, double step) {
    resistances = new double[anatomy.bodies().size()][SIZE][SIZE];
    for (var solid : anatomy.solids()) {
      addSurface(solid, coefficient);
    }
    for (int i = 0; i < resistances.length; i++) {
      var body = anatomy.bodies().get(i);
      resistances[i] = stabilised(resistances[i], massMatrixOverStep(body, anatomy.planar(), step));
    }
  }

  /** Returns the calls that write the drag on each body, or no calls if no lane has water. */
  static KernelCall[] calls(
      LaneContext lanes,
      CreatureTables state,
      List<Anatomy> anatomies,
      List<Landscape> landscapes,
      double[] steps) {
    if (landscapes.stream().allMatch(landscape -> landscape.drag() <= 0)) {
      return new KernelCall[0];
    }
    var tables = state.bodies().stream().map(body -> lanes.table(LAYOUT)).toList();
    for (int lane = 0; lane < anatomies.size(); lane++) {
      var drag =
          new WaterDrag(anatomies.get(lane), Math.max(0, landscapes.get(lane).drag()), steps[lane]);
      for (int body = 0; body < tables.size(); body++) {
        for (int row = 0; row < SIZE; row++) {
          tables
              .get(body)
              .write(RESISTANCE.get(SIZE * row), SIZE, lane, drag.resistances[body][row], 0);
        }
      }
    }
    var calls = new KernelCall[tables.size()];
    Arrays.setAll(
        calls, body -> lanes.call(APPLY_DRAG, state.bodies().get(body), tables.get(body)));
    return calls;
  }

  /** Traces the drag on one body, which becomes its external force and torque in world axes. */
  private static void traceDrag(FormulaTrace trace) {
    var body = trace.next();
    var resistances = trace.next();
    var rotation = body.get(StateFields.ROTATION);
    var inverseRotation = new SymbolicQuat(rotation.w().negate(), rotation.v());
    var motion =
        new SpatialVec(
            inverseRotation.rotate(body.get(StateFields.VELOCITY)),
            inverseRotation.rotate(body.get(StateFields.SPIN)));
    var wrench =
        SpatialVec.of(
            row -> {
              var sum = Num.ZERO;
              for (int k = 0; k < SIZE; k++) {
                sum =
                    sum.minus(resistances.get(RESISTANCE.get(SIZE * row + k)).times(motion.get(k)));
              }
              return sum;
            });
    body.set(
        StateFields.EXTERNAL_WRENCH,
        new SpatialVec(rotation.rotate(wrench.linear()), rotation.rotate(wrench.angular())));
  }

  private void addSurface(Solid solid, double coefficient) {
    if (solid.form() instanceof Form.Box box) {
      var half = box.half();
      for (int axis = 0; axis < 3; axis++) {
        var u = AXES.get((axis + 1) % 3).times(half.get((axis + 1) % 3));
        var v = AXES.get((axis + 2) % 3).times(half.get((axis + 2) % 3));
        // Each sample covers a quarter of this face and of the opposite one, which has the same
        // normal speed.
        double area = 2 * u.length() * v.length();
        for (var corner : List.of(u.plus(v), u.minus(v), v.minus(u), u.plus(v).times(-1))) {
          addSample(solid, corner.times(GAUSS_POINT), AXES.get(axis), coefficient * area);
        }
      }
      return;
    }
    double radius = solid.form().reach(Vec3.Z);
    double length = solid.form() instanceof Form.Capsule capsule ? capsule.length() : 0;
    for (var end : List.of(Vec3.X.times(length / 2), Vec3.X.times(-length / 2))) {
      // Every normal of a round end passes through the end's centre, and every normal of the shaft
      // through its axis.
      for (var axis : AXES) {
        addSample(solid, end, axis, coefficient * 2 * Math.PI * radius * radius / 3);
      }
      addSample(solid, end.times(GAUSS_POINT), Vec3.Y, coefficient * Math.PI * radius * length / 2);
      addSample(solid, end.times(GAUSS_POINT), Vec3.Z, coefficient * Math.PI * radius * length / 2);
    }
  }

  private void addSample(Solid solid, Vec3 point, Vec3 normal, double weight) {
    var along = solid.pose().rotation().rotate(normal);
    var about = solid.pose().apply(point).cross(along);
    double[] row = {along.x(), along.y(), along.z(), about.x(), about.y(), about.z()};
    for (int i = 0; i < SIZE; i++) {
      for (int k = 0; k < SIZE; k++) {
        resistances[solid.body()][i][k] += weight * row[i] * row[k];
      }
    }
  }

  /**
   * Returns a body's mass matrix divided by the step, which is the resistance that would stop the
   * body in one step.
   */
  private static double[][] massMatrixOverStep(RigidBody body, boolean planar, double step) {
    var masses = new double[SIZE][SIZE];
    for (int i = 0; i < 3; i++) {
      masses[i][i] = body.mass() / step;
      var moment =
          planar ? AXES.get(i).times(body.inertia().yy()) : body.inertia().times(AXES.get(i));
      for (int k = 0; k < 3; k++) {
        masses[3 + i][3 + k] = moment.get(k) / step;
      }
    }
    return masses;
  }

  /**
   * Limits a drag matrix, because a drag that reverses a light body in one step would add energy.
   * Where the plain drag takes a fraction x of the speed in a step, the result takes (x + x²) / (1
   * + x + x²). That is the same for small x, and always less than 1.
   */
  private static double[][] stabilised(double[][] drag, double[][] masses) {
    var sum = plus(drag, times(drag, solve(masses, drag)));
    return times(masses, solve(plus(masses, sum), sum));
  }
}
