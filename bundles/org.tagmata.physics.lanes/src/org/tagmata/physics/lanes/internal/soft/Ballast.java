package org.tagmata.physics.lanes.internal.soft;

import java.util.List;
import java.util.stream.Stream;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Lanes;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Layout.MatrixField;
import org.tagmata.core.internal.kernel.Layout.SpatialField;
import org.tagmata.core.internal.kernel.Layout.VectorField;
import org.tagmata.core.internal.kernel.Mat;
import org.tagmata.core.internal.kernel.Operand;
import org.tagmata.core.internal.kernel.Spatial;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.core.internal.kernel.Vec;
import org.tagmata.core.internal.physics.BallastSize;
import org.tagmata.core.internal.physics.StateFields;
import org.tagmata.physics.lanes.internal.dynamics.Link;

/**
 * Lends a body the extra inertia of a {@link BallastInertia} while the solver works on each step, so that a light body stays stable under its soft muscles. The momentum that the loan takes up is paid back in the next step.
 */
final class Ballast {
  private static final Layout LAYOUT = new Layout();
  private static final Field OWN_MASS = LAYOUT.number();
  private static final Field LENT_MASS = LAYOUT.number();

  /**
   * The ballast's principal axes in the body's frame, each scaled by the square root of the moment of inertia about it.
   */
  private static final List<VectorField> AXES = Stream.generate(LAYOUT::vector).limit(3).toList();

  // The loan of the present step: its inertia, the body's motion before, and where it acts.
  private static final MatrixField LENT_INERTIA = LAYOUT.inertia();
  private static final SpatialField MOTION_BEFORE = LAYOUT.spatial();
  private static final VectorField LENT_AT = LAYOUT.polar();

  private static final Formula LEND = new Formula("LendMass", Ballast::lend);
  private static final Formula RECLAIM = new Formula("ReclaimMass", Ballast::reclaim);

  /** Pays the last step's loan back and takes the next, once the body has been prepared. */
  final Call lend;

  /** Gives the body its own mass again, before it moves. */
  final Call reclaim;

  /**
   * Creates the ballast of one body, given its inertia in each lane.
   */
  Ballast(Lanes lanes, Table frame, Table link, List<BallastSize> sizes) {
    var table = lanes.table(LAYOUT);
    for (int lane = 0; lane < sizes.size(); lane++) {
      var size = sizes.get(lane);
      table.set(OWN_MASS, lane, link.get(Link.MASS, lane));
      table.set(LENT_MASS, lane, size.mass());
      for (int i = 0; i < 3; i++) {
        table.set(AXES.get(i), lane, size.axis(i).times(Math.sqrt(size.moment(i))));
      }
    }
    lend = lanes.call(LEND, table, link, frame);
    reclaim = lanes.call(RECLAIM, table, link);
  }

  /** Returns whether there is anything to lend. */
  static boolean isNeeded(BallastSize size) {
    return size.mass() + size.moment(0) + size.moment(1) + size.moment(2) > 0;
  }

  private static void lend(Trace trace) {
    var ballast = trace.next();
    var link = trace.next();
    var move = trace.next().get(MeshFrame.MOVE);
    var arm = link.get(Link.ARM);
    var motion = new Spatial(link.get(StateFields.VELOCITY), link.get(StateFields.SPIN));
    var repaid = momentum(ballast, motion.minus(ballast.get(MOTION_BEFORE)));
    var lentAt = ballast.get(LENT_AT).minus(move).minus(link.get(Link.ORIGIN));
    link.add(Link.FREE_MOMENTUM, repaid.wrenchFrom(lentAt));

    var axes = AXES.stream().map(axis -> link.get(Link.FRAME).times(ballast.get(axis))).toList();
    var root = Mat.of(axes::get);
    ballast.set(LENT_INERTIA, root.times(root.transposed()));
    ballast.set(MOTION_BEFORE, motion);
    ballast.set(LENT_AT, link.get(Link.CENTRE));
    link.add(Link.FREE_MOMENTUM, momentum(ballast, motion).wrenchFrom(arm));

    var moment = arm.times(ballast.get(LENT_MASS));
    var inertia = link.get(Link.INERTIA);
    link.add(Link.MASS, ballast.get(LENT_MASS));
    link.add(Link.FIRST_MOMENT, moment);
    link.set(
        Link.INERTIA,
        Mat.of(
            i ->
                inertia
                    .column(i)
                    .plus(ballast.get(LENT_INERTIA).column(i))
                    .plus(arm.cross(Vec.unit(i).cross(moment)))));
  }

  private static Spatial momentum(Operand ballast, Spatial motion) {
    return new Spatial(
        motion.linear().times(ballast.get(LENT_MASS)),
        ballast.get(LENT_INERTIA).times(motion.angular()));
  }

  private static void reclaim(Trace trace) {
    var mass = trace.next().get(OWN_MASS);
    trace.next().set(Link.MASS, mass);
  }
}
