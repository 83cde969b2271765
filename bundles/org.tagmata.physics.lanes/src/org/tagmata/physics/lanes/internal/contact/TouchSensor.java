package org.tagmata.physics.lanes.internal.contact;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Vec3;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneContext;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.RotationField;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.LaneLayout.VectorField;
import org.tagmata.kernel.LaneTable;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.Vec;
import org.tagmata.physics.lanes.internal.dynamics.Link;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;
import org.tagmata.physics.vector.StateFields;

/**
 * Finds the face of a part that a {@link ContactManifold} touches, for the creature's touch
 * sensors. The corners of a face belong to other faces as well, so the sensor goes by the mean of
 * all points that touch.
 */
final class TouchSensor {
  // The box around a part, in the frame of its link.
  private static final LaneLayout FRAME = new LaneLayout(new LaneLayout(), false);
  private static final RotationField PART_ROTATION = FRAME.rotation();
  private static final VectorField PART_CENTRE = FRAME.vector();
  private static final VectorField PART_HALF = FRAME.vector();

  // Sums over the points that touch.
  private static final LaneLayout SUMS = new LaneLayout();
  private static final ScalarField COUNT = SUMS.number();
  private static final VectorField ARM_SUM = SUMS.polar();
  private static final VectorField OUTWARD = SUMS.polar();

  /** The fraction of a part's least half-size by which a touch is moved off an edge. */
  private static final double NUDGE = 0.01;

  private static final Formula ADD = new Formula("AddTouch", TouchSensor::add);
  private static final Formula FACE = new Formula("TouchFace", TouchSensor::face);

  private final KernelCall[] calls;

  TouchSensor(
      LaneContext lanes, List<ContactPoint> points, BodySolid first, @Nullable BodySolid second) {
    var sums = lanes.table(SUMS);
    var all = new ArrayList<KernelCall>();
    for (var solid : second == null ? List.of(first) : List.of(first, second)) {
      for (var point : points) {
        all.add(
            lanes.call(
                ADD, sums, point.table, solid.equals(first) ? point.table : point.secondSide));
      }
      var part = solid.creature().tables().parts().get(solid.inLane(0).part());
      all.add(lanes.call(FACE, sums, solid.touchFrame(), solid.link().table(), part));
    }
    calls = all.toArray(KernelCall[]::new);
  }

  /** Creates the table that holds the bounding box of a solid's part, in the frame of its link. */
  static LaneTable createPartFrame(WorldLanes world, BodySolid solid) {
    var table = world.lanes().table(FRAME);
    for (int lane = 0; lane < world.width(); lane++) {
      var laneSolid = solid.inLane(lane);
      var part = solid.creature().anatomy(lane).parts().get(laneSolid.part());
      var body = solid.creature().restCentre(laneSolid.body(), lane);
      // Planar arms have no y, and are taken to end level with the solid.
      double y = world.lanes().isPlanar() ? -laneSolid.pose().position().y() : body.y();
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
    KernelCall.run(calls);
  }

  private static void add(FormulaTrace trace) {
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

  private static void face(FormulaTrace trace) {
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
    var fractions = Vec.of(i -> local.get(i).abs().over(half.get(i)));
    var byZ = fractions.z().above(fractions.x().max(fractions.y()));
    var byY = fractions.y().above(fractions.x()).and(byZ.not());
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
