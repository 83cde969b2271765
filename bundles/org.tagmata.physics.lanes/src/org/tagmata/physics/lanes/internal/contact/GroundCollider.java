package org.tagmata.physics.lanes.internal.contact;

import static org.tagmata.physics.vector.StateFields.POSITION;
import static org.tagmata.physics.vector.StateFields.SPIN;
import static org.tagmata.physics.vector.StateFields.VELOCITY;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.geometry.SignedDistance;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.MatrixField;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.LaneLayout.VectorField;
import org.tagmata.kernel.LaneTable;
import org.tagmata.kernel.Mask;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.TableOperand;
import org.tagmata.kernel.Vec;
import org.tagmata.physics.PlanarSilhouette;
import org.tagmata.physics.lanes.internal.dynamics.Link;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * Finds where a solid meets the level ground: under a sphere's centre, under each end of a capsule,
 * and at the lower end of each diagonal of a box.
 */
final class GroundCollider {
  // The solid at rest, from the origin of its link. Its core spans the columns of EDGES each way.
  private static final LaneLayout SOLID = new LaneLayout();
  private static final VectorField CENTRE = SOLID.polar();
  private static final MatrixField EDGES =
      new MatrixField(SOLID.polar(), SOLID.polar(), SOLID.polar());
  private static final ScalarField RADIUS = SOLID.number();

  private static final LaneLayout POINT = new LaneLayout(ContactPoint.LAYOUT);

  /** The point's corner or end at rest, relative to the solid's centre. */
  private static final VectorField CORNER = POINT.polar();

  /**
   * A distance, in metres, that exceeds the rounding by which the test of a solid and the tests of
   * its points may differ.
   */
  private static final double ROUNDING_MARGIN = 1e-3;

  private static final Formula NEAR_ROUND =
      new Formula("RoundNearGround", trace -> isNear(trace, 1));
  private static final Formula NEAR_BOX = new Formula("BoxNearGround", trace -> isNear(trace, 3));
  private static final Formula ROUND = new Formula("RoundOnGround", trace -> locate(trace, false));
  private static final Formula BOX = new Formula("BoxOnGround", trace -> locate(trace, true));

  private final WorldLanes world;
  private final BodySolid solid;
  private final ShapeKind kind;
  private final LaneTable table;
  private final KernelCall near;
  private @Nullable ContactManifold manifold;

  GroundCollider(WorldLanes world, BodySolid solid) {
    this.world = world;
    this.solid = solid;
    kind = ShapeKind.of(solid.inLane(0).form());
    table = world.lanes().table(SOLID);
    for (int lane = 0; lane < world.width(); lane++) {
      var laneSolid = solid.inLane(lane);
      var outline =
          world.lanes().isPlanar() && kind == ShapeKind.BOX ? PlanarSilhouette.of(laneSolid) : null;
      var half = SignedDistance.coreHalfSize(outline == null ? laneSolid.form() : outline.form());
      var rotation =
          outline == null ? laneSolid.pose().rotation() : Quat.about(Vec3.Y, outline.angle());
      table.set(CENTRE, lane, solid.restOffset(lane));
      table.set(EDGES.x(), lane, rotation.rotate(Vec3.X.times(half.x())));
      table.set(EDGES.y(), lane, rotation.rotate(Vec3.Y.times(half.y())));
      table.set(EDGES.z(), lane, rotation.rotate(Vec3.Z.times(half.z())));
      table.set(RADIUS, lane, SignedDistance.roundingRadius(laneSolid.form()));
    }
    near = world.call(kind == ShapeKind.BOX ? NEAR_BOX : NEAR_ROUND, table, solid.link().table());
  }

  void collide(CollisionDetector collisions) {
    if (near.test()) {
      if (manifold == null) {
        manifold = createManifold();
      }
      manifold.locate(collisions);
    }
  }

  private ContactManifold createManifold() {
    var created = new ContactManifold(world, solid, null);
    boolean box = kind == ShapeKind.BOX;
    int count = kind == ShapeKind.SPHERE ? 1 : box && !world.lanes().isPlanar() ? 4 : 2;
    for (int i = 0; i < count; i++) {
      var point = new ContactPoint(world, POINT, solid.link(), null);
      point.table.fill(ContactPoint.NORMAL.z(), 1);
      for (int lane = 0; lane < world.width(); lane++) {
        var corner =
            table
                .get(EDGES.x(), lane)
                .times(i % 2 == 0 ? 1 : -1)
                .plus(table.get(EDGES.y(), lane).times(i < 2 ? 1 : -1))
                .plus(table.get(EDGES.z(), lane));
        point.table.set(CORNER, lane, corner);
      }
      created.add(point, world.call(box ? BOX : ROUND, point.table, table, solid.link().table()));
    }
    return created;
  }

  private static Num heightOfOrigin(TableOperand link) {
    return link.get(POSITION.z()).minus(link.get(Link.ARM.z()));
  }

  private static void isNear(FormulaTrace trace, int edges) {
    var solid = trace.next();
    var link = trace.next();
    var world = trace.next();
    var up = link.get(Link.FRAME).transposed().z();
    var gap = heightOfOrigin(link).plus(up.dot(solid.get(CENTRE))).minus(solid.get(RADIUS));
    for (int i = 0; i < edges; i++) {
      gap = gap.minus(up.dot(solid.get(EDGES.column(i))).abs());
    }
    var reach =
        link.get(Link.TOP_SPEED).plus(ContactPoint.SPEED_MARGIN).times(world.get(WorldLanes.STEP));
    trace.returnAny(gap.below(reach.plus(ROUNDING_MARGIN)).and(world.is(WorldLanes.ALIVE)));
  }

  private static void locate(FormulaTrace trace, boolean box) {
    var point = trace.next();
    var solid = trace.next();
    var link = trace.next();
    var world = trace.next();
    var frame = link.get(Link.FRAME);
    var corner = point.get(CORNER);
    if (box) {
      corner = corner.times(frame.transposed().z().dot(corner).negate().signOrOne());
    }
    var centre = frame.times(solid.get(CENTRE).plus(corner));
    var arm = box ? centre : centre.minus(Vec.Z.times(solid.get(RADIUS)));
    point.set(ContactPoint.ARM, arm);
    var velocity = link.get(VELOCITY).plus(link.get(SPIN).cross(arm.minus(link.get(Link.ARM))));
    ContactPoint.initialise(
        trace,
        point,
        world,
        Vec.Z,
        heightOfOrigin(link).plus(arm.z()),
        velocity,
        Link.driftAt(link, world, centre),
        Mask.ALWAYS);
  }
}
