package org.tagmata.physics.lanes.internal.soft;

import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Layout.MatrixField;
import org.tagmata.core.internal.kernel.Layout.RotationField;
import org.tagmata.core.internal.kernel.Layout.VectorField;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Operand;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.core.internal.kernel.Vec;
import org.tagmata.core.internal.physics.SoftConstants;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * A solid as one mesh sees it, at the time of that mesh's substep. Every form is treated as a box, which may be flat, rounded off by a radius.
 */
final class MovingSolid {
  private static final Layout LAYOUT = new Layout(new Layout(), false);

  /**
   * Whether the lane's mesh collides with the solid.
   */
  static final Field PRESENT = LAYOUT.number();

  /**
   * The coefficient of friction, which only a solid of the landscape has.
   */
  static final Field FRICTION = LAYOUT.number();

  /**
   * Whether the mesh could reach the solid in the present step.
   */
  static final Field NEAR = LAYOUT.number();

  private static final VectorField HALF = LAYOUT.vector();
  private static final Field COAT = LAYOUT.number();

  // The solid's pose on its bone, and in the mesh's frame.
  private static final VectorField OFFSET = LAYOUT.vector();
  private static final RotationField TURN = LAYOUT.rotation();
  private static final VectorField CENTRE = LAYOUT.vector();
  private static final MatrixField AXES = LAYOUT.frame();

  private static final Formula PLACE = new Formula("PlaceSolid", MovingSolid::place);
  private static final Formula NEARNESS = new Formula("IsSolidNear", MovingSolid::testNear);

  final Table table;
  final Bone bone;

  /**
   * The call that moves the solid to the time of the mesh's substep.
   */
  final Call place;

  /**
   * The call that writes {@link #NEAR} once the solid has been placed, and returns whether that holds in any lane.
   */
  final Call isNear;

  /**
   * The distance of a point from a solid.
   * @param gap the distance, which is negative inside
   * @param normal the unit direction in which the gap grows
   */
  record Distance(Num gap, Vec normal) {}

  /** Makes a solid that no lane has yet. */
  MovingSolid(WorldLanes world, Mesh mesh, Bone bone) {
    this.bone = bone;
    table = world.lanes().table(LAYOUT);
    place = world.lanes().call(PLACE, table, bone.table, mesh.table);
    isNear = world.call(NEARNESS, table, bone.table, mesh.table);
  }

  /**
   * Gives one lane a box, a segment along x or a point, rounded off by a radius, at a pose on the bone.
   */
  void describe(int lane, Vec3 half, double coat, Pose pose) {
    table.set(PRESENT, lane, true);
    table.set(HALF, lane, half);
    table.set(COAT, lane, coat);
    table.set(OFFSET, lane, pose.position());
    table.set(TURN, lane, pose.rotation());
  }

  static Distance distance(Operand solid, Vec point) {
    var axes = solid.get(AXES);
    var local = axes.transposed().times(point.minus(solid.get(CENTRE)));
    var beyond = local.abs().minus(solid.get(HALF));
    var deepest = beyond.x().max(beyond.y()).max(beyond.z());
    var outside = Vec.of(i -> beyond.get(i).max(0));
    var length = outside.length();

    // From inside, the way out is through the nearest face.
    var z = beyond.z().equalTo(deepest).toNumber();
    var y = beyond.y().equalTo(deepest).keep(Num.ONE.minus(z));
    var isOutside = length.above(0);
    var way =
        isOutside.select(
            outside.times(length.reciprocal()), new Vec(Num.ONE.minus(y).minus(z), y, z));
    return new Distance(
        isOutside.select(length, deepest).minus(solid.get(COAT)),
        axes.times(Vec.of(i -> local.get(i).below(0).select(way.get(i).negate(), way.get(i)))));
  }

  private static void place(Trace trace) {
    var solid = trace.next();
    var bone = trace.next();
    var time = trace.next().get(MeshFields.TIME);
    var rotation = Bone.rotationAt(bone, time);
    solid.set(CENTRE, Bone.centreAt(bone, time).plus(rotation.rotate(solid.get(OFFSET))));
    solid.set(AXES, rotation.times(solid.get(TURN)).matrix());
  }

  private static void testNear(Trace trace) {
    var solid = trace.next();
    var bone = trace.next();
    var mesh = trace.next();
    var step = trace.next().get(WorldLanes.STEP);
    var centre = mesh.get(MeshFields.CENTRE);
    var travel = Bone.velocityAt(bone, centre, Num.ZERO).length().times(step);
    var reach = mesh.get(MeshFields.REACH).plus(travel.times(2)).plus(SoftConstants.MARGIN);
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
