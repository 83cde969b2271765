package org.tagmata.physics.ode4j.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ode4j.ode.DWorld;
import org.tagmata.core.body.GrownMuscle;
import org.tagmata.core.body.Tissue;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * A muscle of tetrahedra. It makes its substeps before the skeleton's step, and every impulse that
 * it takes from a bone goes back to that bone at the same point.
 */
final class SoftMuscle {
  /** The share of their full stiffness that the edges keep when it is relaxed. */
  private static final double RELAXED = 0.03;

  /** In seconds: from relaxed to contracted, or back. */
  private static final double TWITCH = 0.03;

  /** How many spans apart its ends can get. */
  private static final double REACH = 2;

  /** In 1/s: how fast its swinging dies while the skeleton is frozen. */
  private static final double CALMING = 60;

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
  private final int substeps;
  private final int lastTip;
  private double tone = RELAXED;
  private double tension;
  private double strain;
  private double energy;

  /** Takes the bones of its figure, in the order of the solids. */
  SoftMuscle(DWorld world, Figure figure, int index, Tissue tissue, List<Bone> bones) {
    this.figure = figure;
    this.index = index;
    muscle = figure.anatomy.muscles().get(index);
    from = figure.links.get(muscle.fromBody());
    to = figure.links.get(muscle.toBody());
    origin = bones.stream().filter(bone -> from.equals(bone.link)).findFirst().orElseThrow();
    insertion = bones.stream().filter(bone -> to.equals(bone.link)).findFirst().orElseThrow();
    var built = tissue.built(muscle.slack() / muscle.length());
    lattice = new Lattice(muscle, tissue, built, new Pose(from.position, from.rotation));
    volumes = new Volumes(lattice, built);
    wrapping = new Wrapping(lattice);
    rows = muscle.fromBody() == muscle.toBody() ? null : new Rows(world, to, from);
    joint = figure.jointBetween(from, to);
    int needed = (int) Math.ceil(figure.step / lattice.longestSubstep - 1e-9);
    substeps = Math.max(needed, tissue.substeps());
    lastTip = lattice.positions.length - 3;
  }

  Vec3 middle() {
    return Vec3.of(lattice.positions, 3 * lattice.tissue.centre(lattice.tissue.slices() / 2));
  }

  /** How far from its middle it can reach in a step. */
  double reach() {
    var middle = middle();
    double most = 0;
    for (int at = 0; at <= lastTip; at += 3) {
      var arm = Vec3.of(lattice.positions, at).minus(middle);
      most = arm.dot(arm) > most ? arm.dot(arm) : most;
    }
    return Math.sqrt(most) + 2 * figure.step * lattice.fastest();
  }

  /** Makes the substeps of one step among these bones, which gather its impulses. */
  void advance(List<Bone> near, Vec3 gravity, boolean frozen) {
    double step = figure.step;
    double substep = step / substeps;
    wrapping.clear();
    for (var bone : near) {
      wrapping.approach(bone, step);
    }
    var x = lattice.positions;
    var v = lattice.velocities;
    var first = origin.foreseen(muscle.from()).minus(Vec3.of(x, 0)).times(1 / step);
    var last = insertion.foreseen(muscle.to()).minus(Vec3.of(x, lastTip)).times(1 / step);
    Lattice.put(v, 0, first);
    Lattice.put(v, lastTip, last);
    double aim = RELAXED + (1 - RELAXED) * Math.max(0, Math.min(1, figure.state.activation[index]));
    double before = tone;
    double change = Math.max(-step / TWITCH, Math.min(step / TWITCH, aim - tone));
    // The rate at which it swings sideways, as a taut string.
    double weight = lattice.mass * (lattice.tissue.particles() - 2);
    double swing =
        Math.PI * Math.sqrt(Math.max(tone, tone + change) * muscle.stiffness() / (2 * weight));
    double sway = Math.min(swing, 0.5 / lattice.longestSubstep);
    double pulled = 0;
    for (int i = 0; i < substeps; i++) {
      lattice.pull(before + change * (i + 0.5) / substeps, gravity, substep);
      steady(i * substep, sway * substep);
      volumes.keep(substep);
      wrapping.resist(i * substep, substep);
      pulled += hold(0, first, origin) + hold(lastTip, last, insertion);
      for (int at = 0; frozen && at < v.length; at++) {
        v[at] *= 1 - CALMING * substep;
      }
      lattice.move(substep);
    }
    tone += change;
    tension = pulled / (2 * step);
    double earlier = strain;
    strain = lattice.strainEnergy();
    // Stiffening stretched edges is the only way in which energy enters.
    figure.state.supplied[index] = Math.max(0, change) * (earlier + strain) / 2;
    energy = tone * strain + lattice.bodilyEnergy(gravity) + wrapping.energy();
  }

  /**
   * Gives the skeleton's solver what the mesh cannot: the damping, the stop, and the stiffness with
   * which the pull will answer a change of speed, or a light limb would flutter.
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
    // The mesh looks half a step ahead, which damps already.
    double resistance = inertia + Math.max(0, tone * muscle.damping() - stiffness * step / 2);
    double speed = motion.speed(to, from);
    rows.hold(motion, speed * inertia / resistance, 1 / resistance);
    double room = REACH * muscle.length() - length;
    if (room < muscle.length() / 2 + 2 * step * speed) {
      double fastest = room >= 0 ? room / step : Math.max(room / step / 5, -0.2);
      rows.add(motion, fastest, 1e-6 * figure.mobility, Double.NEGATIVE_INFINITY, 0);
    }
    if (joint != null) {
      var anchor = joint.linkage.anchor();
      double levers = start.minus(anchor).length() * end.minus(anchor).length();
      double sideways = tension / length;
      joint.brace(tension, sideways * levers, sideways);
    }
  }

  /** Writes the state. */
  void report() {
    var state = figure.state;
    state.length[index] = to.place(muscle.to()).minus(from.place(muscle.from())).length();
    // The mesh ended where it foresaw the bones, and will be pulled to where they are.
    double foreseen =
        Vec3.of(lattice.positions, lastTip).minus(Vec3.of(lattice.positions, 0)).length();
    state.stored[index] = energy + tension * (state.length[index] - foreseen);
    double solved = 0;
    for (int row = 0; rows != null && row < rows.count(); row++) {
      solved += rows.effort(row);
    }
    state.tension[index] = Math.max(0, tension - solved);
    System.arraycopy(lattice.positions, 0, state.particles[index], 0, lattice.positions.length);
    for (int at = 3; at < lastTip; at++) {
      state.momenta[index][at] = lattice.mass * lattice.velocities[at];
    }
  }

  /**
   * Takes a share of each ring's velocity against the two bones, and gives it to them. A free swing
   * is as fast as the skeleton's step, which would feed it.
   */
  private void steady(double time, double share) {
    int slices = lattice.tissue.slices();
    for (int station = 1; station < slices; station++) {
      double far = (double) station / slices;
      var point = lattice.middle(station);
      var carried =
          origin
              .velocityAt(point, time)
              .times(1 - far)
              .plus(insertion.velocityAt(point, time).times(far));
      var impulse =
          lattice.velocity(station).minus(carried).times(share / lattice.lightness(station));
      lattice.shove(station, impulse.times(-1));
      origin.take(point, impulse.times(1 - far));
      insertion.take(point, impulse.times(far));
    }
  }

  /** Puts a tip back to its tuberosity's velocity, and gives the size of the impulse. */
  private double hold(int at, Vec3 velocity, Bone bone) {
    var x = lattice.positions;
    var impulse =
        Vec3.of(lattice.velocities, at).minus(velocity).times(Lattice.ANCHORED * lattice.mass);
    bone.take(x[at], x[at + 1], x[at + 2], impulse.x(), impulse.y(), impulse.z());
    Lattice.put(lattice.velocities, at, velocity);
    return impulse.length();
  }
}
