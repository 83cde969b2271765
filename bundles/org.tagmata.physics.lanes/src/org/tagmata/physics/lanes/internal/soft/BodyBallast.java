package org.tagmata.physics.lanes.internal.soft;

import java.util.List;
import java.util.stream.Stream;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneContext;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.MatrixField;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.LaneLayout.SpatialField;
import org.tagmata.kernel.LaneLayout.VectorField;
import org.tagmata.kernel.LaneTable;
import org.tagmata.kernel.Mat;
import org.tagmata.kernel.SpatialVec;
import org.tagmata.kernel.TableOperand;
import org.tagmata.kernel.Vec;
import org.tagmata.physics.BallastInertia;
import org.tagmata.physics.lanes.internal.dynamics.Link;
import org.tagmata.physics.vector.StateFields;

/**
 * Lends a body the extra inertia of a {@link BallastInertia} while the solver works on each step,
 * so that a light body stays stable under its soft muscles. The momentum that the loan takes up is
 * paid back in the next step.
 */
final class BodyBallast {
  private static final LaneLayout LAYOUT = new LaneLayout();
  private static final ScalarField OWN_MASS = LAYOUT.number();
  private static final ScalarField LENT_MASS = LAYOUT.number();

  /**
   * The ballast's principal axes in the body's frame, each scaled by the square root of the moment
   * of inertia about it.
   */
  private static final List<VectorField> AXES = Stream.generate(LAYOUT::vector).limit(3).toList();

  // The loan of the present step: its inertia, the body's motion before, and where it acts.
  private static final MatrixField LENT_INERTIA = LAYOUT.inertia();
  private static final SpatialField MOTION_BEFORE = LAYOUT.spatial();
  private static final VectorField LENT_AT = LAYOUT.polar();

  private static final Formula LEND = new Formula("LendMass", BodyBallast::lend);
  private static final Formula RECLAIM = new Formula("ReclaimMass", BodyBallast::reclaim);

  /** Pays the last step's loan back and takes the next, once the body has been prepared. */
  final KernelCall lend;

  /** Gives the body its own mass again, before it moves. */
  final KernelCall reclaim;

  /** Creates the ballast of one body, given its inertia in each lane. */
  BodyBallast(LaneContext lanes, LaneTable frame, LaneTable link, List<BallastInertia> sizes) {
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
  static boolean isNeeded(BallastInertia size) {
    return size.mass() + size.moment(0) + size.moment(1) + size.moment(2) > 0;
  }

  private static void lend(FormulaTrace trace) {
    var ballast = trace.next();
    var link = trace.next();
    var move = trace.next().get(MeshFrame.MOVE);
    var arm = link.get(Link.ARM);
    var motion = new SpatialVec(link.get(StateFields.VELOCITY), link.get(StateFields.SPIN));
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

  private static SpatialVec momentum(TableOperand ballast, SpatialVec motion) {
    return new SpatialVec(
        motion.linear().times(ballast.get(LENT_MASS)),
        ballast.get(LENT_INERTIA).times(motion.angular()));
  }

  private static void reclaim(FormulaTrace trace) {
    var mass = trace.next().get(OWN_MASS);
    trace.next().set(Link.MASS, mass);
  }
}
