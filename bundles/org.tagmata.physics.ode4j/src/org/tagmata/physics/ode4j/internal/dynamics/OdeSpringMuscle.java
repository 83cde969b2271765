package org.tagmata.physics.ode4j.internal.dynamics;

import org.jspecify.annotations.Nullable;
import org.ode4j.ode.DWorld;
import org.tagmata.core.body.GrownMuscle;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.NewmarkSpring;

/**
 * A spring muscle in the ode4j engine, modelled as a soft constraint along its line that can only
 * pull.
 */
final class OdeSpringMuscle {
  private final OdeCreature creature;
  private final int index;
  private final GrownMuscle muscle;
  private final OdeBody from;
  private final OdeBody to;
  private final NewmarkSpring spring;

  /**
   * The muscle's constraint, or null if both ends are on one body, where the muscle moves nothing.
   */
  private final @Nullable OdeConstraintRows rows;

  private final @Nullable OdeJoint joint;
  private Vec3 start = Vec3.ZERO;
  private Vec3 end = Vec3.ZERO;
  private double length;
  private int row = -1;
  private double tension;

  OdeSpringMuscle(DWorld world, OdeCreature creature, int index) {
    this.creature = creature;
    this.index = index;
    muscle = creature.anatomy.muscles().get(index);
    from = creature.bodies.get(muscle.fromBody());
    to = creature.bodies.get(muscle.toBody());
    spring = new NewmarkSpring(creature.step);
    rows = muscle.fromBody() == muscle.toBody() ? null : new OdeConstraintRows(world, to, from);
    joint = creature.jointBetween(from, to);
  }

  void prepare() {
    double activation = creature.state.activation[index];
    tension = muscle.tension(activation, length, 0);
    row = -1;
    if (rows == null) {
      return;
    }
    rows.clear();
    if (tension == 0) {
      return;
    }
    var direction = OdeJacobianRow.sliding(to, from, end, end.minus(start).unit());
    spring.setFromMuscle(
        muscle, activation, length, direction.speed(to, from), direction.inverseMass(to, from));
    double compliance = 1 / spring.resistance();
    if (Double.isFinite(compliance)) {
      row =
          rows.add(direction, spring.force() * compliance, compliance, Double.NEGATIVE_INFINITY, 0);
    }
    if (joint != null) {
      double levers = joint.leverProduct(start, end);
      joint.addMuscleStiffness(tension, tension * levers / length, tension / length);
    }
  }

  void writeState() {
    start = from.toWorld(muscle.from());
    end = to.toWorld(muscle.to());
    length = end.minus(start).length();
    creature.state.length[index] = length;
    creature.state.tension[index] = rows == null || row < 0 ? tension : Math.abs(rows.effort(row));
  }
}
