package org.tagmata.physics.lanes.internal.soft;

import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.MatrixField;
import org.tagmata.kernel.LaneLayout.RotationField;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.LaneLayout.VectorField;
import org.tagmata.kernel.LaneTable;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.TableOperand;
import org.tagmata.kernel.Vec;
import org.tagmata.physics.SoftMuscleConstants;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * A solid as one mesh sees it, at the time of that mesh's substep. Every form is treated as a box,
 * which may be flat, rounded off by a radius.
 */
final class MovingSolid {
  private static final LaneLayout LAYOUT = new LaneLayout(new LaneLayout(), false);

  /** Whether the lane's mesh collides with the solid. */
  static final ScalarField PRESENT = LAYOUT.number();

  /** The coefficient of friction, which only a solid of the landscape has. */
  static final ScalarField FRICTION = LAYOUT.number();

  /** Whether the mesh could reach the solid in the present step. */
  static final ScalarField NEAR = LAYOUT.number();

  private static final VectorField HALF_SIZE = LAYOUT.vector();
  private static final ScalarField RADIUS = LAYOUT.number();

  // The solid's pose on its bone, and in the mesh's frame.
  private static final VectorField OFFSET = LAYOUT.vector();
  private static final RotationField LOCAL_ROTATION = LAYOUT.rotation();
  private static final VectorField CENTRE = LAYOUT.vector();
  private static final MatrixField AXES = LAYOUT.frame();

  private static final Formula PLACE = new Formula("PlaceSolid", MovingSolid::place);
  private static final Formula TEST_NEAR = new Formula("IsSolidNear", MovingSolid::testNear);

  final LaneTable table;
  final MuscleBone bone;

  /** The call that moves the solid to the time of the mesh's substep. */
  final KernelCall place;

  /**
   * The call that writes {@link #NEAR} once the solid has been placed, and returns whether that
   * holds in any lane.
   */
  final KernelCall isNear;

  /**
   * The distance of a point from a solid.
   *
   * @param gap the distance, which is negative inside
   * @param normal the unit direction in which the gap grows
   */
  record SurfaceDistance(Num gap, Vec normal) {}

  /** Makes a solid that no lane has yet. */
  MovingSolid(WorldLanes world, MeshTables mesh, MuscleBone bone) {
    this.bone = bone;
    table = world.lanes().table(LAYOUT);
    place = world.lanes().call(PLACE, table, bone.table, mesh.table);
    isNear = world.call(TEST_NEAR, table, bone.table, mesh.table);
  }

  /**
   * Gives one lane a box, a segment along x or a point, rounded off by a radius, at a pose on the
   * bone.
   */
  void setShape(int lane, Vec3 half, double radius, Pose pose) {
    table.set(PRESENT, lane, true);
    table.set(HALF_SIZE, lane, half);
    table.set(RADIUS, lane, radius);
    table.set(OFFSET, lane, pose.position());
    table.set(LOCAL_ROTATION, lane, pose.rotation());
  }

  static SurfaceDistance distance(TableOperand solid, Vec point) {
    var axes = solid.get(AXES);
    var local = axes.transposed().times(point.minus(solid.get(CENTRE)));
    var beyond = local.abs().minus(solid.get(HALF_SIZE));
    var deepest = beyond.x().max(beyond.y()).max(beyond.z());
    var outside = Vec.of(i -> beyond.get(i).max(0));
    var length = outside.length();

    // From inside, the way out is through the nearest face.
    var z = beyond.z().equalTo(deepest).toNumber();
    var y = beyond.y().equalTo(deepest).keep(Num.ONE.minus(z));
    var isOutside = length.above(0);
    var direction =
        isOutside.select(
            outside.times(length.reciprocal()), new Vec(Num.ONE.minus(y).minus(z), y, z));
    return new SurfaceDistance(
        isOutside.select(length, deepest).minus(solid.get(RADIUS)),
        axes.times(
            Vec.of(
                i -> local.get(i).below(0).select(direction.get(i).negate(), direction.get(i)))));
  }

  private static void place(FormulaTrace trace) {
    var solid = trace.next();
    var bone = trace.next();
    var time = trace.next().get(MeshFields.TIME);
    var rotation = MuscleBone.rotationAt(bone, time);
    solid.set(CENTRE, MuscleBone.centreAt(bone, time).plus(rotation.rotate(solid.get(OFFSET))));
    solid.set(AXES, rotation.times(solid.get(LOCAL_ROTATION)).matrix());
  }

  private static void testNear(FormulaTrace trace) {
    var solid = trace.next();
    var bone = trace.next();
    var mesh = trace.next();
    var step = trace.next().get(WorldLanes.STEP);
    var centre = mesh.get(MeshFields.CENTRE);
    var travel = MuscleBone.velocityAt(bone, centre, Num.ZERO).length().times(step);
    var reach =
        mesh.get(MeshFields.REACH).plus(travel.times(2)).plus(SoftMuscleConstants.CONTACT_MARGIN);
    var near =
        distance(solid, centre)
            .gap()
            .below(reach)
            .and(solid.is(PRESENT))
            .and(mesh.is(MeshFields.DUE));
    solid.set(NEAR, near.toNumber());
    trace.returnAny(near);
  }
}
