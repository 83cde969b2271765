package org.tagmata.physics.lanes.internal.dynamics;

import static org.tagmata.core.internal.physics.StateFields.ACTIVATION;
import static org.tagmata.core.internal.physics.StateFields.LENGTH;

import java.util.List;
import java.util.function.IntFunction;
import org.tagmata.core.body.GrownMuscle;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Operand;

/**
 * The force law of a muscle that is a damped spring which can only pull.
 */
final class SpringMuscle {
  private static final Layout LAYOUT = new Layout();
  private static final Field SLACK = LAYOUT.number();
  private static final Field STIFFNESS = LAYOUT.number();
  private static final Field DAMPING = LAYOUT.number();

  private static final List<Formula> PULL = MuscleLine.formulas("PullSpring", SpringMuscle::pull);

  private SpringMuscle() {}

  /** Returns the call that pulls along a line, given the muscle of each lane. */
  static Call bind(WorldLanes world, MuscleLine line, IntFunction<GrownMuscle> muscles) {
    var table = world.lanes().table(LAYOUT);
    for (int lane = 0; lane < world.width(); lane++) {
      var muscle = muscles.apply(lane);
      table.set(SLACK, lane, muscle.slack());
      table.set(STIFFNESS, lane, muscle.stiffness());
      table.set(DAMPING, lane, muscle.damping());
    }
    return line.bind(PULL, table);
  }

  private static MuscleLine.Pull pull(
      Operand state, Operand own, Num speed, Num mobility, Num step) {
    var stretch = state.get(LENGTH).minus(own.get(SLACK));
    var share = stretch.above(0).keep(state.get(ACTIVATION).max(0));
    var stiffness = share.times(own.get(STIFFNESS));
    var spring =
        ImplicitSpring.of(stiffness, share.times(own.get(DAMPING)), Num.ZERO, mobility, step);
    var still = stiffness.times(stretch);
    var base = still.minus(spring.inertia().times(speed));
    var tension = base.plus(spring.resistance().times(speed));
    var pulls = tension.above(0);
    return new MuscleLine.Pull(
        pulls.keep(base), pulls.keep(spring.resistance()), tension.max(0), still);
  }
}
