package org.tagmata.physics.lanes.internal.soft;

import java.util.List;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Operand;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.core.internal.physics.SoftConstants;
import org.tagmata.core.internal.physics.StateFields;
import org.tagmata.physics.lanes.internal.dynamics.Articulation;
import org.tagmata.physics.lanes.internal.dynamics.MuscleLine;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * Gives the skeleton's solver the parts of a soft muscle that its mesh cannot: the damping, the stop at the greatest length, and the stiffness with which the pull responds to a change of speed, without which a light limb would flutter.
 * <p>The stop is a stiff damper that is engaged for a whole step, if the muscle would overrun its length or the stop still bore a load in the last step. It starts from that load, as in the augmented Lagrangian method, so it does not creep.
 */
final class Tendon {
  /** The layout of the whole table of a mesh. */
  static final Layout LAYOUT = new Layout(MeshFields.LAYOUT);

  private static final Field STIFFNESS = LAYOUT.number();
  private static final Field DAMPING = LAYOUT.number();
  private static final Field SPAN = LAYOUT.number();

  /**
   * A lower bound on the mobility, in 1/kg, for a line that passes through its joint.
   */
  private static final Field LEAST_MOBILITY = LAYOUT.number();

  private static final Field LAST_SPEED = LAYOUT.number();
  private static final Field STOPPED = LAYOUT.number();

  /**
   * The load, in N, that the stop bore in the last step.
   */
  private static final Field STOP_LOAD = LAYOUT.number();

  /** How many times the stop's damper outweighs the inertia of the muscle's ends. */
  private static final double STOP_PENALTY = 100;

  private static final List<Formula> PULL = MuscleLine.formulas("PullTendon", Tendon::pull);
  private static final Formula REPORT = new Formula("ReportTendon", Tendon::report);

  /**
   * The call that adds the tendon's pull to the joint's axes, after the mesh's step.
   */
  final Call pull;

  /**
   * The call that stores the stop's load, after the skeleton's step.
   */
  final Call report;

  Tendon(WorldLanes world, Articulation creature, int index, Table mesh) {
    for (int lane = 0; lane < world.width(); lane++) {
      var muscle = creature.anatomy(lane).muscles().get(index);
      mesh.set(STIFFNESS, lane, muscle.stiffness());
      mesh.set(DAMPING, lane, muscle.damping());
      mesh.set(SPAN, lane, muscle.length());
      mesh.set(LEAST_MOBILITY, lane, 0.1 / creature.anatomy(lane).mass());
    }
    pull = creature.muscle(index).bind(PULL, mesh);
    report = world.lanes().call(REPORT, mesh, creature.tables().muscles().get(index));
  }

  private static MuscleLine.Pull pull(
      Operand state, Operand own, Num speed, Num mobility, Num step) {
    var tone = own.get(MeshFields.TONE);
    var stiffStep = tone.times(own.get(STIFFNESS)).times(step);
    var inertia = stiffStep.times(0.25);
    // The mesh looks half a step ahead, which damps already.
    var damping = tone.times(own.get(DAMPING)).minus(stiffStep.times(0.5)).max(0);

    var room = own.get(SPAN).times(SoftConstants.LONGEST).minus(state.get(StateFields.LENGTH));
    var allowed =
        room.over(step)
            .max(room.over(step).over(SoftConstants.STOP_RECOVERY_STEPS))
            .max(-SoftConstants.STOP_RECOVERY_SPEED);
    var expected = speed.plus(speed.minus(own.get(LAST_SPEED)).max(0));
    var stopped = expected.above(allowed).or(own.is(STOP_LOAD));
    var firmness = Num.of(STOP_PENALTY).over(mobility.max(own.get(LEAST_MOBILITY)).times(step));
    var penalty = stopped.keep(firmness);
    own.set(LAST_SPEED, speed);
    own.set(STOPPED, stopped.toNumber());

    var resistance = inertia.plus(damping).plus(penalty);
    var base = own.get(STOP_LOAD).minus(penalty.times(allowed)).minus(inertia.times(speed));
    var tension = own.get(MeshFields.MESH_TENSION);
    return new MuscleLine.Pull(
        base.plus(tension), resistance, base.plus(resistance.times(speed)), tension);
  }

  private static void report(Trace trace) {
    var own = trace.next();
    var added = trace.next().get(StateFields.TENSION).minus(own.get(MeshFields.MESH_TENSION));
    own.set(STOP_LOAD, own.is(STOPPED).keep(added.max(0)));
  }
}
