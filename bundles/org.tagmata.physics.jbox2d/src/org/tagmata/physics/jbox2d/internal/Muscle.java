package org.tagmata.physics.jbox2d.internal;

import org.tagmata.core.body.GrownMuscle;
import org.tagmata.core.internal.physics.Compliance;
import org.tagmata.core.math.Vec3;

/**
 * A spring muscle, applied as an effort on the axis of the joint that it spans. As a constraint of its own, a strong muscle would need far more solver iterations than there are.
 */
final class Muscle {
  private final Figure figure;
  private final int index;
  private final GrownMuscle muscle;
  private final Link from;
  private final Link to;
  private final Compliance compliance;
  private final Motion motion;
  private final boolean reversed;
  private Vec3 start = Vec3.ZERO;
  private Vec3 end = Vec3.ZERO;
  private double length;

  /**
   * How much the muscle lengthens for each unit that the joint's axis moves.
   */
  private double leverage;

  Muscle(Figure figure, int index) {
    this.figure = figure;
    this.index = index;
    muscle = figure.anatomy.muscles().get(index);
    from = figure.links[muscle.fromBody()];
    to = figure.links[muscle.toBody()];
    compliance = new Compliance(figure.step);
    reversed = muscle.fromBody() > muscle.toBody();
    motion = reversed ? new Motion(from, to) : new Motion(to, from);
  }

  boolean spans(Link parent, Link child) {
    return parent.equals(reversed ? to : from) && child.equals(reversed ? from : to);
  }

  /**
   * Reads the activation for the coming step, given the direction in which the joint is free and the speed along it.
   */
  void prepare(Motion free, double speed) {
    var line = end.minus(start).unit().times(reversed ? -1 : 1);
    motion.slide(line.x(), line.z(), end.x(), end.z());
    leverage = motion.response(free) / free.response(free);
    compliance.ofMuscle(
        muscle, figure.state.activation[index], length, leverage * speed, motion.response(motion));
  }

  /**
   * Returns an upper bound on the stiffness that arises because the muscle's line turns as the joint moves. The solver must account for this stiffness, or a light limb would flutter.
   */
  double bracing(boolean sliding, double anchorX, double anchorZ) {
    double levers = sliding ? 1 : lever(start, anchorX, anchorZ) * lever(end, anchorX, anchorZ);
    return length > muscle.slack() ? steadyTension() * levers / length : 0;
  }

  /**
   * Returns the muscle's tension if the axis ends the step at a given speed.
   */
  double tension(double speed) {
    return Math.max(0, compliance.resistance() * leverage * speed - compliance.force());
  }

  /**
   * Returns the muscle's impulse on an axis that ends the step at rest.
   */
  double drive() {
    return figure.step * leverage * compliance.force();
  }

  /**
   * Returns by how much the muscle's impulse falls for each unit of the axis's speed.
   */
  double drag() {
    return figure.step * leverage * leverage * compliance.resistance();
  }

  /**
   * Writes the muscle's length and its static tension into the state. If the muscle spans a joint, the joint then overwrites the tension with the solved one.
   */
  void report() {
    start = place(from, muscle.from());
    end = place(to, muscle.to());
    length = end.minus(start).length();
    figure.state.length[index] = length;
    figure.state.tension[index] = steadyTension();
  }

  void reportTension(double speed) {
    figure.state.tension[index] = tension(speed);
  }

  private double steadyTension() {
    return muscle.tension(figure.state.activation[index], length, 0);
  }

  private static double lever(Vec3 point, double x, double z) {
    return point.minus(new Vec3(x, point.y(), z)).length();
  }

  private static Vec3 place(Link link, Vec3 local) {
    return new Vec3(
        link.x + link.cos * local.x() - link.sin * local.z(),
        link.y + local.y(),
        link.z + link.sin * local.x() + link.cos * local.z());
  }
}
