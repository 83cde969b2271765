package org.tagmata.physics.ode4j.internal;

import static org.tagmata.core.internal.physics.SoftConstants.CALMING;
import static org.tagmata.core.internal.physics.SoftConstants.FINEST_SUBSTEP;
import static org.tagmata.core.internal.physics.SoftConstants.LONGEST;
import static org.tagmata.core.internal.physics.SoftConstants.RELAXED;
import static org.tagmata.core.internal.physics.SoftConstants.STOP_RECOVERY_SPEED;
import static org.tagmata.core.internal.physics.SoftConstants.STOP_RECOVERY_STEPS;
import static org.tagmata.core.internal.physics.SoftConstants.TWITCH;
import static org.tagmata.core.internal.physics.SoftConstants.VOLUME_TOLERANCE;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ode4j.ode.DWorld;
import org.tagmata.core.body.GrownMuscle;
import org.tagmata.core.internal.physics.BallastSize;
import org.tagmata.core.internal.physics.MuscleMesh;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * A soft muscle in the ode4j engine: a tetrahedral mass-spring mesh that keeps its volume. It makes its substeps before the skeleton's step. Every impulse that it takes from a bone is returned to that bone at the same point, so momentum is conserved.
 */
final class SoftMuscle {
  final Lattice lattice;

  private final Figure figure;
  private final int index;
  private final GrownMuscle muscle;
  private final Volumes volumes;
  private final Wrapping wrapping;
  private final Link from;
  private final Link to;
  private final Bone origin;
  private final Bone insertion;
  private final @Nullable Rows rows;
  private final @Nullable Articulation joint;
  private final Station firstTip;
  private final Station lastTip;
  private int substeps;
  private double tone = RELAXED;
  private double tension;
  private double strain;
  private double energy;

  /**
   * Creates the muscle.
   * @param colliders the colliders of the creature's solids, in the order of the anatomy
   */
  SoftMuscle(DWorld world, Figure figure, int index, List<Bone> bones) {
    this.figure = figure;
    this.index = index;
    muscle = figure.anatomy.muscles().get(index);
    from = figure.links.get(muscle.fromBody());
    to = figure.links.get(muscle.toBody());
    origin = bones.stream().filter(bone -> from.equals(bone.link)).findFirst().orElseThrow();
    insertion = bones.stream().filter(bone -> to.equals(bone.link)).findFirst().orElseThrow();
    lattice = new Lattice(new MuscleMesh(muscle), new Pose(from.position, from.rotation));
    volumes = new Volumes(lattice);
    wrapping = new Wrapping(lattice);
    rows = muscle.fromBody() == muscle.toBody() ? null : new Rows(world, to, from);
    joint = figure.jointBetween(from, to);
    firstTip = lattice.stations[0];
    lastTip = lattice.stations[lattice.tissue.slices()];
  }

  /**
   * Divides the muscle's mass between the ballasts of its two bodies.
   */
  void burden(Map<Link, BallastSize> ballasts) {
    lattice.mesh.burden(
        ballast(ballasts, muscle.fromBody()),
        ballast(ballasts, muscle.toBody()),
        particle -> lattice.particles[particle].position());
  }

  Vec3 middle() {
    return lattice.stations[lattice.tissue.slices() / 2].centre.position();
  }

  /**
   * Returns how far from its middle the muscle can reach within one step.
   */
  double reach() {
    var middle = middle();
    double most = 0;
    for (var particle : lattice.particles) {
      var arm = particle.position().minus(middle);
      most = arm.dot(arm) > most ? arm.dot(arm) : most;
    }
    return Math.sqrt(most) + 2 * figure.step * lattice.fastest();
  }

  /**
   * Makes the substeps of one step. The nearby colliders accumulate the muscle's impulses.
   */
  void advance(List<Bone> near, Vec3 gravity, boolean frozen) {
    double step = figure.step;
    wrapping.clear();
    for (var bone : near) {
      wrapping.approach(bone, step);
    }
    var first = origin.foreseen(muscle.from()).minus(firstTip.middle()).times(1 / step);
    var last = insertion.foreseen(muscle.to()).minus(lastTip.middle()).times(1 / step);
    firstTip.set(first);
    lastTip.set(last);
    double aim = RELAXED + (1 - RELAXED) * Math.max(0, Math.min(1, figure.state.activation[index]));
    double before = tone;
    double change = Math.max(-step / TWITCH, Math.min(step / TWITCH, aim - tone));
    double tautest = Math.max(tone, tone + change);
    substeps = substeps(tautest);
    double substep = step / substeps;
    double swing = lattice.mesh.swingRate(tautest);
    double sway = Math.min(swing, 0.5 / lattice.longestSubstep(tautest));
    double pulled = 0;
    for (int i = 0; i < substeps; i++) {
      lattice.pull(before + change * (i + 0.5) / substeps, gravity, substep);
      steady(i * substep, sway * substep);
      wrapping.pushFlesh(i * substep, substep);
      volumes.keep(substep);
      wrapping.stopCore(i * substep, substep);
      pulled += hold(firstTip, first, origin) + hold(lastTip, last, insertion);
      for (var station : lattice.stations) {
        if (frozen) {
          station.slow(1 - CALMING * substep);
        }
        station.move(substep);
      }
    }
    tone += change;
    tension = pulled / (2 * step);
    double earlier = strain;
    strain = lattice.strainEnergy();
    // Stiffening stretched springs is the only way in which energy enters the muscle.
    figure.state.supplied[index] = Math.max(0, change) * (earlier + strain) / 2;
    energy = tone * strain + lattice.bodilyEnergy(gravity) + wrapping.energy();
  }

  /**
   * Writes the constraint rows for what the mesh cannot do itself: the damping, the limit of length, and the stiffness with which the tension responds to a change of speed. Without that stiffness a light limb would flutter.
   */
  void constrain() {
    if (rows == null) {
      return;
    }
    rows.clear();
    double step = figure.step;
    var start = from.place(muscle.from());
    var end = to.place(muscle.to());
    double length = end.minus(start).length();
    if (length == 0) {
      return;
    }
    var motion = Motion.sliding(to, from, end, end.minus(start).unit());
    double stiffness = tone * muscle.stiffness();
    double inertia = stiffness * step / 4;
    // The mesh looks half a step ahead, which already gives some of the damping.
    double resistance = inertia + Math.max(0, tone * muscle.damping() - stiffness * step / 2);
    double speed = motion.speed(to, from);
    rows.hold(motion, speed * inertia / resistance, 1 / resistance);
    double room = LONGEST * muscle.length() - length;
    if (room < muscle.length() / 2 + 2 * step * speed) {
      double fastest =
          room >= 0
              ? room / step
              : Math.max(room / step / STOP_RECOVERY_STEPS, -STOP_RECOVERY_SPEED);
      rows.add(motion, fastest, 1e-6 * figure.mobility, Double.NEGATIVE_INFINITY, 0);
    }
    if (joint != null) {
      var anchor = joint.linkage.anchor();
      double levers = start.minus(anchor).length() * end.minus(anchor).length();
      double sideways = tension / length;
      joint.brace(tension, sideways * levers, sideways);
    }
  }

  /**
   * Writes the muscle's length, tension, energy and particles into the state.
   */
  void report() {
    var state = figure.state;
    state.length[index] = to.place(muscle.to()).minus(from.place(muscle.from())).length();
    // The mesh ended at the predicted positions of the bones, and will be pulled to their actual
    // ones.
    double foreseen = lastTip.middle().minus(firstTip.middle()).length();
    state.stored[index] = energy + tension * (state.length[index] - foreseen);
    double solved = 0;
    for (int row = 0; rows != null && row < rows.count(); row++) {
      solved += rows.effort(row);
    }
    state.tension[index] = Math.max(0, tension - solved);
    lattice.report(state.particles[index], state.momenta[index]);
  }

  private BallastSize ballast(Map<Link, BallastSize> ballasts, int body) {
    return ballasts.computeIfAbsent(
        figure.links.get(body),
        link -> new BallastSize(figure.anatomy, body, new Pose(link.position, link.rotation)));
  }

  /**
   * Returns as many substeps as the stiffness needs, and more while violent motion makes the volume inaccurate.
   */
  private int substeps(double tautest) {
    double stable = figure.step / lattice.longestSubstep(tautest);
    // The error grows with the square of the substep.
    double exact = substeps * Math.sqrt(volumes.takeError() / VOLUME_TOLERANCE);
    double needed =
        Math.max(stable, Math.min(exact, FINEST_SUBSTEP * figure.step / lattice.safeSubstep));
    return Math.max(lattice.tissue.substeps(), (int) Math.ceil(needed - 1e-9));
  }

  /**
   * Damps a fraction of each ring's velocity relative to the two bones, and passes the impulse to them. An undamped swing is about as fast as the skeleton's step, which would excite it.
   */
  private void steady(double time, double share) {
    int slices = lattice.tissue.slices();
    for (int i = 1; i < slices; i++) {
      var station = lattice.stations[i];
      double far = lattice.mesh.insertionShare(i);
      var point = station.middle();
      var carried =
          origin
              .velocityAt(point, time)
              .times(1 - far)
              .plus(insertion.velocityAt(point, time).times(far));
      var impulse = station.velocity().minus(carried).times(share / station.lightness);
      station.shove(-impulse.x(), -impulse.y(), -impulse.z());
      origin.take(point, impulse.times(1 - far));
      insertion.take(point, impulse.times(far));
    }
  }

  /**
   * Resets a tip to the velocity of its attachment on the bone, and returns the size of the impulse.
   */
  private double hold(Station tip, Vec3 velocity, Bone bone) {
    var impulse = tip.velocity().minus(velocity).times(Lattice.ANCHORED * lattice.mass);
    bone.take(tip.middle(), impulse);
    tip.set(velocity);
    return impulse.length();
  }
}
