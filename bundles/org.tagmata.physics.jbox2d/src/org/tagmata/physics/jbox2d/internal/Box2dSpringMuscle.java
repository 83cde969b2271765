package org.tagmata.physics.jbox2d.internal;

import org.tagmata.core.body.GrownMuscle;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.NewmarkSpring;

/**
 * A spring muscle, applied as an effort on the axis of the joint that it spans. As a constraint of
 * its own, a strong muscle would need far more solver iterations than there are.
 */
final class Box2dSpringMuscle {
  private final Box2dCreature creature;
  private final int index;
  private final GrownMuscle muscle;
  private final Box2dBody from;
  private final Box2dBody to;
  private final NewmarkSpring spring;
  private final PlanarJacobianRow row;
  private final boolean reversed;
  private Vec3 start = Vec3.ZERO;
  private Vec3 end = Vec3.ZERO;
  private double length;

  /** How much the muscle lengthens for each unit that the joint's axis moves. */
  private double momentArm;

  Box2dSpringMuscle(Box2dCreature creature, int index) {
    this.creature = creature;
    this.index = index;
    muscle = creature.anatomy.muscles().get(index);
    from = creature.bodies[muscle.fromBody()];
    to = creature.bodies[muscle.toBody()];
    spring = new NewmarkSpring(creature.step);
    reversed = muscle.fromBody() > muscle.toBody();
    row = reversed ? new PlanarJacobianRow(from, to) : new PlanarJacobianRow(to, from);
  }

  boolean spans(Box2dBody parent, Box2dBody child) {
    return parent.equals(reversed ? to : from) && child.equals(reversed ? from : to);
  }

  /**
   * Reads the activation for the coming step, given the direction in which the joint is free and
   * the speed along it.
   */
  void prepare(PlanarJacobianRow freeRow, double speed) {
    var line = end.minus(start).unit().times(reversed ? -1 : 1);
    row.setTranslation(line.x(), line.z(), end.x(), end.z());
    momentArm = row.inverseMassWith(freeRow) / freeRow.inverseMassWith(freeRow);
    spring.setFromMuscle(
        muscle,
        creature.state.activation[index],
        length,
        momentArm * speed,
        row.inverseMassWith(row));
  }

  /**
   * Returns an upper bound on the stiffness that arises because the muscle's line turns as the
   * joint moves. The solver must account for this stiffness, or a light limb would flutter.
   */
  double geometricStiffness(boolean sliding, double anchorX, double anchorZ) {
    double levers =
        sliding
            ? 1
            : distanceToAnchor(start, anchorX, anchorZ) * distanceToAnchor(end, anchorX, anchorZ);
    return length > muscle.slack() ? steadyTension() * levers / length : 0;
  }

  /** Returns the muscle's tension if the axis ends the step at a given speed. */
  double tension(double speed) {
    return Math.max(0, spring.resistance() * momentArm * speed - spring.force());
  }

  /** Returns the muscle's impulse on an axis that ends the step at rest. */
  double driveImpulse() {
    return creature.step * momentArm * spring.force();
  }

  /** Returns by how much the muscle's impulse falls for each unit of the axis's speed. */
  double dampingImpulse() {
    return creature.step * momentArm * momentArm * spring.resistance();
  }

  /**
   * Writes the muscle's length and its static tension into the state. If the muscle spans a joint,
   * the joint then overwrites the tension with the solved one.
   */
  void writeState() {
    start = toWorld(from, muscle.from());
    end = toWorld(to, muscle.to());
    length = end.minus(start).length();
    creature.state.length[index] = length;
    creature.state.tension[index] = steadyTension();
  }

  void writeTension(double speed) {
    creature.state.tension[index] = tension(speed);
  }

  private double steadyTension() {
    return muscle.tension(creature.state.activation[index], length, 0);
  }

  private static double distanceToAnchor(Vec3 point, double x, double z) {
    return point.minus(new Vec3(x, point.y(), z)).length();
  }

  private static Vec3 toWorld(Box2dBody body, Vec3 local) {
    return new Vec3(
        body.x + body.cos * local.x() - body.sin * local.z(),
        body.y + local.y(),
        body.z + body.sin * local.x() + body.cos * local.z());
  }
}
