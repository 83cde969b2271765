package org.tagmata.physics.lanes.internal.contact;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Lanes;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Layout.RotationField;
import org.tagmata.core.internal.kernel.Layout.VectorField;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.core.internal.kernel.Vec;
import org.tagmata.core.internal.physics.StateFields;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.lanes.internal.dynamics.Link;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * Finds the face of a part that a {@link ContactManifold} touches, for the creature's touch sensors. The corners of a face belong to other faces as well, so the sensor goes by the mean of all points that touch.
 */
final class TouchSensor {
  // The box around a part, in the frame of its link.
  private static final Layout FRAME = new Layout(new Layout(), false);
  private static final RotationField PART_ROTATION = FRAME.rotation();
  private static final VectorField PART_CENTRE = FRAME.vector();
  private static final VectorField PART_HALF = FRAME.vector();

  // Sums over the points that touch.
  private static final Layout SUMS = new Layout();
  private static final Field COUNT = SUMS.number();
  private static final VectorField ARM_SUM = SUMS.polar();
  private static final VectorField OUTWARD = SUMS.polar();

  /**
   * The fraction of a part's least half-size by which a touch is moved off an edge.
   */
  private static final double NUDGE = 0.01;

  private static final Formula ADD = new Formula("AddTouch", TouchSensor::add);
  private static final Formula FACE = new Formula("TouchFace", TouchSensor::face);

  private final Call[] calls;

  TouchSensor(Lanes lanes, List<ContactPoint> points, BodySolid first, @Nullable BodySolid second) {
    var sums = lanes.table(SUMS);
    var all = new ArrayList<Call>();
    for (var solid : second == null ? List.of(first) : List.of(first, second)) {
      for (var point : points) {
        all.add(
            lanes.call(ADD, sums, point.table, solid.equals(first) ? point.table : point.other));
      }
      var part = solid.creature().tables().parts().get(solid.in(0).part());
      all.add(lanes.call(FACE, sums, solid.touchFrame(), solid.link().table(), part));
    }
    calls = all.toArray(Call[]::new);
  }

  /**
   * Creates the table that holds the bounding box of a solid's part, in the frame of its link.
   */
  static Table frameOf(WorldLanes world, BodySolid solid) {
    var table = world.lanes().table(FRAME);
    for (int lane = 0; lane < world.width(); lane++) {
      var own = solid.in(lane);
      var part = solid.creature().anatomy(lane).parts().get(own.part());
      var body = solid.creature().restCentre(own.body(), lane);
      // Planar arms have no y, and are taken to end level with the solid.
      double y = world.lanes().isPlanar() ? -own.pose().position().y() : body.y();
      table.set(PART_ROTATION, lane, part.pose().rotation());
      table.set(
          PART_CENTRE,
          lane,
          new Vec3(body.x(), y, body.z()).plus(part.pose().apply(part.bounds())));
      table.set(PART_HALF, lane, part.half());
    }
    return table;
  }

  void sense() {
    Call.run(calls);
  }

  private static void add(Trace trace) {
    var sums = trace.next();
    var point = trace.next();
    var side = trace.next();
    var normal = point.get(ContactPoint.NORMAL);
    var presses = point.get(ContactPoint.IMPULSE).dot(normal).above(0);
    var touches =
        point
            .is(ContactPoint.NEAR)
            .and(presses.or(point.get(ContactPoint.GAP).below(ContactPoint.SLOP)));
    sums.add(COUNT, touches.toNumber());
    sums.add(ARM_SUM, touches.keep(side.get(ContactPoint.ARM)));
    sums.set(
        OUTWARD,
        touches.select(normal.times(side.get(ContactPoint.SIGN).negate()), sums.get(OUTWARD)));
  }

  private static void face(Trace trace) {
    var sums = trace.next();
    var frame = trace.next();
    var rotation = trace.next().get(Link.LAST_ROTATION);
    var part = trace.next();
    var half = frame.get(PART_HALF);
    var nudge = half.x().min(half.y()).min(half.z()).times(NUDGE);
    var middle =
        sums.get(ARM_SUM).times(sums.get(COUNT).reciprocal()).plus(sums.get(OUTWARD).times(nudge));
    var atRest = rotation.inverse().rotate(middle).minus(frame.get(PART_CENTRE));
    var local = frame.get(PART_ROTATION).inverse().rotate(atRest);
    var shares = Vec.of(i -> local.get(i).abs().over(half.get(i)));
    var byZ = shares.z().above(shares.x().max(shares.y()));
    var byY = shares.y().above(shares.x()).and(byZ.not());
    var nearest = List.of(byY.or(byZ).not(), byY, byZ);
    for (int face = 0; face < 6; face++) {
      var behind = local.get(face / 2).below(0);
      var touched =
          sums.is(COUNT).and(nearest.get(face / 2)).and(face % 2 == 0 ? behind.not() : behind);
      var field = StateFields.TOUCH.get(face);
      part.set(field, touched.select(Num.ONE, part.get(field)));
    }
    sums.set(COUNT, Num.ZERO);
    sums.set(ARM_SUM, Vec.ZERO);
  }
}
