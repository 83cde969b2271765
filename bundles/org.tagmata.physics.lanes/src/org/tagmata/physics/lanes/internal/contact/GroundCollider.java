package org.tagmata.physics.lanes.internal.contact;

import static org.tagmata.core.internal.physics.StateFields.POSITION;
import static org.tagmata.core.internal.physics.StateFields.SPIN;
import static org.tagmata.core.internal.physics.StateFields.VELOCITY;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Layout.MatrixField;
import org.tagmata.core.internal.kernel.Layout.VectorField;
import org.tagmata.core.internal.kernel.Mask;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Operand;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.core.internal.kernel.Vec;
import org.tagmata.core.internal.physics.Clearance;
import org.tagmata.core.internal.physics.Silhouette;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.lanes.internal.dynamics.Link;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * Finds where a solid meets the level ground: under a sphere's centre, under each end of a capsule,
 * and at the lower end of each diagonal of a box.
 */
final class GroundCollider {
  // The solid at rest, from the origin of its link. Its core spans the columns of EDGES each way.
  private static final Layout SOLID = new Layout();
  private static final VectorField CENTRE = SOLID.polar();
  private static final MatrixField EDGES =
      new MatrixField(SOLID.polar(), SOLID.polar(), SOLID.polar());
  private static final Field RADIUS = SOLID.number();

  private static final Layout POINT = new Layout(ContactPoint.LAYOUT);

  /**
   * The point's corner or end at rest, relative to the solid's centre.
   */
  private static final VectorField CORNER = POINT.polar();

  /**
   * A distance, in metres, that exceeds the rounding by which the test of a solid and the tests of its points may differ.
   */
  private static final double SAFETY = 1e-3;

  private static final Formula NEAR_ROUND =
      new Formula("RoundNearGround", trace -> isNear(trace, 1));
  private static final Formula NEAR_BOX = new Formula("BoxNearGround", trace -> isNear(trace, 3));
  private static final Formula ROUND = new Formula("RoundOnGround", trace -> locate(trace, false));
  private static final Formula BOX = new Formula("BoxOnGround", trace -> locate(trace, true));

  private final WorldLanes world;
  private final BodySolid solid;
  private final ShapeKind kind;
  private final Table table;
  private final Call near;
  private @Nullable Manifold manifold;

  GroundCollider(WorldLanes world, BodySolid solid) {
    this.world = world;
    this.solid = solid;
    kind = ShapeKind.of(solid.in(0).form());
    table = world.lanes().table(SOLID);
    for (int lane = 0; lane < world.width(); lane++) {
      var own = solid.in(lane);
      var outline = world.lanes().isPlanar() && kind == ShapeKind.BOX ? Silhouette.of(own) : null;
      var half = Clearance.core(outline == null ? own.form() : outline.form());
      var turn = outline == null ? own.pose().rotation() : Quat.about(Vec3.Y, outline.angle());
      table.set(CENTRE, lane, solid.restOffset(lane));
      table.set(EDGES.x(), lane, turn.rotate(Vec3.X.times(half.x())));
      table.set(EDGES.y(), lane, turn.rotate(Vec3.Y.times(half.y())));
      table.set(EDGES.z(), lane, turn.rotate(Vec3.Z.times(half.z())));
      table.set(RADIUS, lane, Clearance.coat(own.form()));
    }
    near = world.call(kind == ShapeKind.BOX ? NEAR_BOX : NEAR_ROUND, table, solid.link().table());
  }

  void collide(Collider collider) {
    if (near.test()) {
      if (manifold == null) {
        manifold = manifold();
      }
      manifold.locate(collider);
    }
  }

  private Manifold manifold() {
    var made = new Manifold(world, solid, null);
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
      made.add(point, world.call(box ? BOX : ROUND, point.table, table, solid.link().table()));
    }
    return made;
  }

  private static Num heightOfOrigin(Operand link) {
    return link.get(POSITION.z()).minus(link.get(Link.ARM.z()));
  }

  private static void isNear(Trace trace, int edges) {
    var solid = trace.next();
    var link = trace.next();
    var world = trace.next();
    var up = link.get(Link.FRAME).transposed().z();
    var gap = heightOfOrigin(link).plus(up.dot(solid.get(CENTRE))).minus(solid.get(RADIUS));
    for (int i = 0; i < edges; i++) {
      gap = gap.minus(up.dot(solid.get(EDGES.column(i))).abs());
    }
    var reach =
        link.get(Link.TOP_SPEED).plus(ContactPoint.SUDDEN_SPEED).times(world.get(WorldLanes.STEP));
    trace.returnAny(gap.below(reach.plus(SAFETY)).and(world.is(WorldLanes.ALIVE)));
  }

  private static void locate(Trace trace, boolean box) {
    var point = trace.next();
    var solid = trace.next();
    var link = trace.next();
    var world = trace.next();
    var frame = link.get(Link.FRAME);
    var corner = point.get(CORNER);
    if (box) {
      corner = corner.times(frame.transposed().z().dot(corner).negate().side());
    }
    var centre = frame.times(solid.get(CENTRE).plus(corner));
    var arm = box ? centre : centre.minus(Vec.Z.times(solid.get(RADIUS)));
    point.set(ContactPoint.ARM, arm);
    var velocity = link.get(VELOCITY).plus(link.get(SPIN).cross(arm.minus(link.get(Link.ARM))));
    ContactPoint.open(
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
