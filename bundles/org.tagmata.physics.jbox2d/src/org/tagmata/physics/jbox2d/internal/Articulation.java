package org.tagmata.physics.jbox2d.internal;

import java.util.Arrays;
import org.jbox2d.dynamics.SolverData;
import org.jbox2d.dynamics.World;
import org.tagmata.core.body.Axis;
import org.tagmata.core.body.GrownJoint;
import org.tagmata.core.internal.physics.Compliance;
import org.tagmata.core.math.Vec3;

/**
 * A hinge or a slider, as a constraint in jbox2d's sequential-impulse solver. The two directions that the joint forbids and the direction of its axis are orthogonalised, so that each iteration solves the whole joint exactly, including its spring, muscles, motor and limits.
 */
final class Articulation extends Constraint {
  /**
   * The position error, in metres or radians, at which the position iterations may end.
   */
  private static final double TOLERANCE = 5e-4;

  /**
   * The most that one position iteration corrects, in metres or radians.
   */
  private static final double GREATEST_CORRECTION = 0.1;

  private final Figure figure;
  private final int index;
  private final Axis axis;
  private final Vec3 onChild;
  private final Vec3 onParent;
  private final Compliance compliance;
  private Muscle[] muscles = {};

  // These are the two forbidden directions. The second is made orthogonal to the first.
  private final Motion first;
  private final Motion second;

  /**
   * The direction of the joint's axis. {@code freeRow} is the same direction, made orthogonal to the forbidden ones.
   */
  private final Motion along;

  private final Motion free;
  private double secondOnFirst;
  private double freeOnFirst;
  private double freeOnSecond;
  private double firstMass;
  private double secondMass;
  private double mobility;
  private double firstError;
  private double secondError;
  private double position;
  private double anchorX;
  private double anchorZ;

  // These terms hold for the current step.
  private double solvedSpeed;
  private double drive;
  private double drag;
  private double aim;
  private double strength;
  private double leastSpeed;
  private double greatestSpeed;

  // These impulses accumulate along the rows before orthogonalisation, and warm-start the next
  // step.
  private double firstImpulse;
  private double secondImpulse;
  private double axisImpulse;
  private double motorImpulse;

  Articulation(World world, Figure figure, GrownJoint joint) {
    super(world, figure.links[joint.childBody()], figure.links[joint.parentBody()]);
    this.figure = figure;
    index = joint.firstAxis();
    axis = figure.anatomy.axes().get(index);
    onChild = joint.anchor().minus(figure.anatomy.bodies().get(joint.childBody()).centre());
    onParent = joint.anchor().minus(figure.anatomy.bodies().get(joint.parentBody()).centre());
    compliance = new Compliance(figure.step);
    first = new Motion(child, parent);
    second = new Motion(child, parent);
    along = new Motion(child, parent);
    free = new Motion(child, parent);
    join(world);
  }

  /**
   * Keeps those of the creature's muscles that span this joint.
   */
  void attach(Muscle[] all) {
    muscles =
        Arrays.stream(all).filter(muscle -> muscle.spans(parent, child)).toArray(Muscle[]::new);
  }

  /**
   * Reads the controls, and computes the terms of the coming step.
   */
  void prepare() {
    unmark();
    var state = figure.state;
    double step = figure.step;
    solvedSpeed = along.speed();
    double brace = 0;
    for (var muscle : muscles) {
      muscle.prepare(free, solvedSpeed);
      brace += muscle.bracing(axis.sliding(), anchorX, anchorZ);
    }
    compliance.ofAxis(axis, position, solvedSpeed, along.response(along), brace);
    drive = step * (compliance.force() + state.effort[index]);
    drag = step * compliance.resistance();
    aim = state.motorSpeed[index];
    strength = step * Math.max(state.motorLimit[index], 0);
    leastSpeed = Math.min(axis.limits().low() - position, 0) / step;
    greatestSpeed = Math.max(axis.limits().high() - position, 0) / step;
  }

  void report() {
    measure();
    figure.state.position[index] = position;
    figure.state.speed[index] = along.speed();
    figure.state.motorEffort[index] = motorImpulse / figure.step;
    for (var muscle : muscles) {
      muscle.reportTension(solvedSpeed);
    }
  }

  @Override
  public void initVelocityConstraints(SolverData data) {
    var one = data.velocities[child.body.m_islandIndex];
    var other = data.velocities[parent.body.m_islandIndex];
    first.push(
        one, other, firstImpulse + secondOnFirst * secondImpulse + freeOnFirst * axisImpulse);
    second.push(one, other, secondImpulse + freeOnSecond * axisImpulse);
    free.push(one, other, axisImpulse);
  }

  @Override
  public void solveVelocityConstraints(SolverData data) {
    var one = data.velocities[child.body.m_islandIndex];
    var other = data.velocities[parent.body.m_islandIndex];
    double firstChange = -firstMass * first.speed(one, other);
    double secondChange = -secondMass * second.speed(one, other);
    double unforced = free.speed(one, other) - mobility * axisImpulse;

    // A muscle counts if it was taut at the speed that the last iteration found.
    double push = drive;
    double resistance = drag;
    for (var muscle : muscles) {
      if (muscle.tension(solvedSpeed) > 0) {
        push += muscle.drive();
        resistance += muscle.drag();
      }
    }

    // First find the speed that springs and efforts alone would give, then add the motor, and last
    // apply the limits.
    double yielding = mobility / (1 + mobility * resistance);
    double speed = unforced + yielding * (push - resistance * unforced);
    double wanted = clamp(aim, leastSpeed, greatestSpeed);
    double needed = (wanted - speed) / yielding;
    // A motor that aims beyond a limit stalls against it.
    motorImpulse =
        wanted == aim ? clamp(needed, -strength, strength) : Math.copySign(strength, aim - wanted);
    solvedSpeed = clamp(speed + yielding * motorImpulse, leastSpeed, greatestSpeed);
    double impulse = (solvedSpeed - unforced) / mobility;

    double axisChange = impulse - axisImpulse;
    first.push(one, other, firstChange);
    second.push(one, other, secondChange);
    free.push(one, other, axisChange);
    secondChange -= freeOnSecond * axisChange;
    firstImpulse += firstChange - secondOnFirst * secondChange - freeOnFirst * axisChange;
    secondImpulse += secondChange;
    axisImpulse = impulse;
  }

  @Override
  public boolean solvePositionConstraints(SolverData data) {
    var one = data.positions[child.body.m_islandIndex];
    var other = data.positions[parent.body.m_islandIndex];
    child.read(one);
    parent.read(other);
    measure();
    double beyond = position - axis.limits().clamp(position);
    double worst = Math.max(Math.abs(beyond), Math.abs(firstError) + Math.abs(secondError));
    double share = worst > GREATEST_CORRECTION ? GREATEST_CORRECTION / worst : 1;
    double secondLeft = secondError - secondOnFirst * firstError;
    first.shift(one, other, -share * firstMass * firstError);
    second.shift(one, other, -share * secondMass * secondLeft);
    double closed = position - freeOnFirst * firstError - freeOnSecond * secondLeft;
    free.shift(one, other, share * (axis.limits().clamp(closed) - closed) / mobility);
    return worst < TOLERANCE;
  }

  /**
   * Updates the Jacobian rows and the position errors from the poses of the two bodies.
   */
  private void measure() {
    anchorX = child.x + child.cos * onChild.x() - child.sin * onChild.z();
    anchorZ = child.z + child.sin * onChild.x() + child.cos * onChild.z();
    double gapX = anchorX - (parent.x + parent.cos * onParent.x() - parent.sin * onParent.z());
    double gapZ = anchorZ - (parent.z + parent.sin * onParent.x() + parent.cos * onParent.z());
    var direction = axis.direction();
    if (axis.sliding()) {
      double x = parent.cos * direction.x() - parent.sin * direction.z();
      double z = parent.sin * direction.x() + parent.cos * direction.z();
      first.slide(-z, x, anchorX, anchorZ);
      second.turn(1);
      along.slide(x, z, anchorX, anchorZ);
      firstError = gapZ * x - gapX * z;
      secondError = child.angle - parent.angle;
      position = gapX * x + gapZ * z;
    } else {
      double sense = -Math.signum(direction.y());
      first.slide(1, 0, anchorX - gapX / 2, anchorZ - gapZ / 2);
      second.slide(0, 1, anchorX - gapX / 2, anchorZ - gapZ / 2);
      along.turn(sense);
      firstError = gapX;
      secondError = gapZ;
      position = sense * (child.angle - parent.angle);
    }
    // This is Gram-Schmidt orthogonalisation, in the metric of the inverse mass matrix.
    firstMass = 1 / first.response(first);
    secondOnFirst = firstMass * second.response(first);
    second.difference(second, secondOnFirst, first);
    secondMass = 1 / second.response(second);
    freeOnFirst = firstMass * along.response(first);
    freeOnSecond = secondMass * along.response(second);
    free.difference(along, freeOnFirst, first);
    free.difference(free, freeOnSecond, second);
    mobility = free.response(free);
  }

  private static double clamp(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
  }
}
