package org.tagmata.physics.ode4j.internal.soft;

import static org.tagmata.physics.SoftMuscleConstants.FITTING_DAMPING;
import static org.tagmata.physics.SoftMuscleConstants.MAX_STRETCH;
import static org.tagmata.physics.SoftMuscleConstants.MAX_SUBSTEP_DIVISOR;
import static org.tagmata.physics.SoftMuscleConstants.RELAXED_STIFFNESS;
import static org.tagmata.physics.SoftMuscleConstants.STOP_RECOVERY_SPEED;
import static org.tagmata.physics.SoftMuscleConstants.STOP_RECOVERY_STEPS;
import static org.tagmata.physics.SoftMuscleConstants.TWITCH_TIME;
import static org.tagmata.physics.SoftMuscleConstants.VOLUME_TOLERANCE;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ode4j.ode.DWorld;
import org.tagmata.core.body.GrownMuscle;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.BallastInertia;
import org.tagmata.physics.MuscleMesh;
import org.tagmata.physics.ode4j.internal.dynamics.OdeBody;
import org.tagmata.physics.ode4j.internal.dynamics.OdeConstraintRows;
import org.tagmata.physics.ode4j.internal.dynamics.OdeCreature;
import org.tagmata.physics.ode4j.internal.dynamics.OdeJacobianRow;
import org.tagmata.physics.ode4j.internal.dynamics.OdeJoint;

/**
 * A soft muscle in the ode4j engine: a tetrahedral mass-spring mesh that keeps its volume. It makes
 * its substeps before the skeleton's step. Every impulse that it takes from a bone is returned to
 * that bone at the same point, so momentum is conserved.
 */
final class OdeSoftMuscle {
  final MassSpringMesh springs;

  private final OdeCreature creature;
  private final int index;
  private final GrownMuscle muscle;
  private final VolumeConstraint volumeConstraint;
  private final MuscleContacts contacts;
  private final OdeBody from;
  private final OdeBody to;
  private final MuscleCollider origin;
  private final MuscleCollider insertion;
  private final @Nullable OdeConstraintRows rows;
  private final @Nullable OdeJoint joint;
  private final ParticleRing firstTip;
  private final ParticleRing lastTip;
  private int substeps;
  private double stiffnessFraction = RELAXED_STIFFNESS;
  private double tension;
  private double strain;
  private double energy;

  /**
   * Creates the muscle.
   *
   * @param colliders the colliders of the creature's solids, in the order of the anatomy
   */
  OdeSoftMuscle(DWorld world, OdeCreature creature, int index, List<MuscleCollider> colliders) {
    this.creature = creature;
    this.index = index;
    muscle = creature.anatomy.muscles().get(index);
    from = creature.bodies.get(muscle.fromBody());
    to = creature.bodies.get(muscle.toBody());
    origin =
        colliders.stream().filter(collider -> from.equals(collider.body)).findFirst().orElseThrow();
    insertion =
        colliders.stream().filter(collider -> to.equals(collider.body)).findFirst().orElseThrow();
    springs = new MassSpringMesh(new MuscleMesh(muscle), new Pose(from.position, from.rotation));
    volumeConstraint = new VolumeConstraint(springs);
    contacts = new MuscleContacts(springs);
    rows = muscle.fromBody() == muscle.toBody() ? null : new OdeConstraintRows(world, to, from);
    joint = creature.jointBetween(from, to);
    firstTip = springs.stations[0];
    lastTip = springs.stations[springs.tissue.slices()];
  }

  /** Divides the muscle's mass between the ballasts of its two bodies. */
  void addCarriedMass(Map<OdeBody, BallastInertia> ballasts) {
    springs.mesh.addCarriedMass(
        ballast(ballasts, muscle.fromBody()),
        ballast(ballasts, muscle.toBody()),
        particle -> springs.particles[particle].position());
  }

  Vec3 middle() {
    return springs.stations[springs.tissue.slices() / 2].centre.position();
  }

  /** Returns how far from its middle the muscle can reach within one step. */
  double boundingRadius() {
    var middle = middle();
    double maxSquare = 0;
    for (var particle : springs.particles) {
      var arm = particle.position().minus(middle);
      maxSquare = arm.dot(arm) > maxSquare ? arm.dot(arm) : maxSquare;
    }
    return Math.sqrt(maxSquare) + 2 * creature.step * springs.maxParticleSpeed();
  }

  /** Makes the substeps of one step. The nearby colliders accumulate the muscle's impulses. */
  void advance(List<MuscleCollider> near, Vec3 gravity, boolean frozen) {
    double step = creature.step;
    contacts.clear();
    for (var collider : near) {
      contacts.findCandidates(collider, step);
    }
    var first =
        origin.predictedPosition(muscle.from()).minus(firstTip.meanPosition()).times(1 / step);
    var last =
        insertion.predictedPosition(muscle.to()).minus(lastTip.meanPosition()).times(1 / step);
    firstTip.setVelocity(first);
    lastTip.setVelocity(last);
    double targetStiffness =
        RELAXED_STIFFNESS
            + (1 - RELAXED_STIFFNESS) * Math.max(0, Math.min(1, creature.state.activation[index]));
    double before = stiffnessFraction;
    double change =
        Math.max(
            -step / TWITCH_TIME, Math.min(step / TWITCH_TIME, targetStiffness - stiffnessFraction));
    double maxStiffness = Math.max(stiffnessFraction, stiffnessFraction + change);
    substeps = chooseSubsteps(maxStiffness);
    double substep = step / substeps;
    double swing = springs.mesh.swingFrequency(maxStiffness);
    double dampingRate = Math.min(swing, 0.5 / springs.longestSubstep(maxStiffness));
    double tipImpulse = 0;
    for (int i = 0; i < substeps; i++) {
      springs.applyForces(before + change * (i + 0.5) / substeps, gravity, substep);
      dampSwing(i * substep, dampingRate * substep);
      contacts.resolveParticles(i * substep, substep);
      volumeConstraint.enforce(substep);
      contacts.resolveCore(i * substep, substep);
      tipImpulse += pinTip(firstTip, first, origin) + pinTip(lastTip, last, insertion);
      for (var station : springs.stations) {
        if (frozen) {
          station.scaleVelocity(1 - FITTING_DAMPING * substep);
        }
        station.move(substep);
      }
    }
    stiffnessFraction += change;
    tension = tipImpulse / (2 * step);
    double earlier = strain;
    strain = springs.strainEnergy();
    // Stiffening stretched springs is the only way in which energy enters the muscle.
    creature.state.supplied[index] = Math.max(0, change) * (earlier + strain) / 2;
    energy = stiffnessFraction * strain + springs.mechanicalEnergy(gravity) + contacts.energy();
  }

  /**
   * Writes the constraint rows for what the mesh cannot do itself: the damping, the limit of
   * length, and the stiffness with which the tension responds to a change of speed. Without that
   * stiffness a light limb would flutter.
   */
  void writeRows() {
    if (rows == null) {
      return;
    }
    rows.clear();
    double step = creature.step;
    var start = from.toWorld(muscle.from());
    var end = to.toWorld(muscle.to());
    double length = end.minus(start).length();
    if (length == 0) {
      return;
    }
    var direction = OdeJacobianRow.sliding(to, from, end, end.minus(start).unit());
    double stiffness = stiffnessFraction * muscle.stiffness();
    double inertia = stiffness * step / 4;
    // The mesh looks half a step ahead, which already gives some of the damping.
    double resistance =
        inertia + Math.max(0, stiffnessFraction * muscle.damping() - stiffness * step / 2);
    double speed = direction.speed(to, from);
    rows.addEquality(direction, speed * inertia / resistance, 1 / resistance);
    double room = MAX_STRETCH * muscle.length() - length;
    if (room < muscle.length() / 2 + 2 * step * speed) {
      double fastest =
          room >= 0
              ? room / step
              : Math.max(room / step / STOP_RECOVERY_STEPS, -STOP_RECOVERY_SPEED);
      rows.add(direction, fastest, 1e-6 * creature.inverseMass, Double.NEGATIVE_INFINITY, 0);
    }
    if (joint != null) {
      double levers = joint.leverProduct(start, end);
      double sideways = tension / length;
      joint.addMuscleStiffness(tension, sideways * levers, sideways);
    }
  }

  /** Writes the muscle's length, tension, energy and particles into the state. */
  void writeState() {
    var state = creature.state;
    state.length[index] = to.toWorld(muscle.to()).minus(from.toWorld(muscle.from())).length();
    // The mesh ended at the predicted positions of the bones, and will be pulled to their actual
    // ones.
    double predictedLength = lastTip.meanPosition().minus(firstTip.meanPosition()).length();
    state.stored[index] = energy + tension * (state.length[index] - predictedLength);
    double solved = 0;
    for (int row = 0; rows != null && row < rows.count(); row++) {
      solved += rows.effort(row);
    }
    state.tension[index] = Math.max(0, tension - solved);
    springs.writeState(state.particles[index], state.momenta[index]);
  }

  private BallastInertia ballast(Map<OdeBody, BallastInertia> ballasts, int body) {
    return ballasts.computeIfAbsent(
        creature.bodies.get(body),
        rigidBody ->
            new BallastInertia(
                creature.anatomy, body, new Pose(rigidBody.position, rigidBody.rotation)));
  }

  /**
   * Returns as many substeps as the stiffness needs, and more while violent motion makes the volume
   * inaccurate.
   */
  private int chooseSubsteps(double maxStiffness) {
    double stable = creature.step / springs.longestSubstep(maxStiffness);
    // The error grows with the square of the substep.
    double exact = substeps * Math.sqrt(volumeConstraint.takeError() / VOLUME_TOLERANCE);
    double needed =
        Math.max(
            stable, Math.min(exact, MAX_SUBSTEP_DIVISOR * creature.step / springs.safeSubstep));
    return Math.max(springs.tissue.substeps(), (int) Math.ceil(needed - 1e-9));
  }

  /**
   * Damps a fraction of each ring's velocity relative to the two bones, and passes the impulse to
   * them. An undamped swing is about as fast as the skeleton's step, which would excite it.
   */
  private void dampSwing(double time, double fraction) {
    int slices = springs.tissue.slices();
    for (int i = 1; i < slices; i++) {
      var station = springs.stations[i];
      double toInsertion = springs.mesh.insertionShare(i);
      var point = station.meanPosition();
      var carried =
          origin
              .velocityAt(point, time)
              .times(1 - toInsertion)
              .plus(insertion.velocityAt(point, time).times(toInsertion));
      var impulse = station.meanVelocity().minus(carried).times(fraction / station.inverseMass);
      station.applyImpulse(-impulse.x(), -impulse.y(), -impulse.z());
      origin.addImpulse(point, impulse.times(1 - toInsertion));
      insertion.addImpulse(point, impulse.times(toInsertion));
    }
  }

  /**
   * Resets a tip to the velocity of its attachment on the bone, and returns the size of the
   * impulse.
   */
  private double pinTip(ParticleRing tip, Vec3 velocity, MuscleCollider collider) {
    var impulse =
        tip.meanVelocity().minus(velocity).times(MassSpringMesh.TIP_MASS_FACTOR * springs.mass);
    collider.addImpulse(tip.meanPosition(), impulse);
    tip.setVelocity(velocity);
    return impulse.length();
  }
}
