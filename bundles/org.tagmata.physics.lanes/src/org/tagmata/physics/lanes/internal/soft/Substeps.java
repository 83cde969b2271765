package org.tagmata.physics.lanes.internal.soft;

import static org.tagmata.core.internal.physics.SoftConstants.CALMING;
import static org.tagmata.core.internal.physics.SoftConstants.FINEST_SUBSTEP;
import static org.tagmata.core.internal.physics.SoftConstants.LONGEST_SUBSTEP;
import static org.tagmata.core.internal.physics.SoftConstants.RELAXED;
import static org.tagmata.core.internal.physics.SoftConstants.TWITCH;
import static org.tagmata.core.internal.physics.SoftConstants.VISCOSITY;
import static org.tagmata.core.internal.physics.SoftConstants.VOLUME_TOLERANCE;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.CALMING_RATE;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.DENT_ENERGY;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.DUE;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.DURATION;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.ELASTIC_FACTOR;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.EXCESS;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.FITTED;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.LEAST_SUBSTEPS;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.MESH_TENSION;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.PARTICLE_MASS;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.PULLED;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.SAFE_SUBSTEP;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.SIXFOLD_VOLUME;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.STABLE_SHARE;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.SUBSTEP;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.SUBSTEPS;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.SUBSTEPS_MADE;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.SWAY_DAMPING;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.SWING_RATE;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.TIME;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.TONE;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.TONE_CHANGE;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.VISCOUS_FACTOR;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.WORST_EXCESS;

import java.util.List;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Spatial;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.core.internal.physics.StateFields;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/** The formulas that begin a mesh's step, count its substeps, and end it. */
final class Substeps {
  /**
   * Follows the activation, chooses the number of substeps, and returns whether any lane is due. Its operands are the mesh, the muscle's state, the frame and the world.
   */
  static final Formula BEGIN = new Formula("BeginMeshStep", Substeps::begin);

  /**
   * Sends a tip to where its bone will be. Its operands after the tip are that bone, the mesh and the world.
   */
  static final Station.Formulas AIM = new Station.Formulas("AimTip", Substeps::aim);

  /**
   * Begins the next substep, and returns whether any lane makes it. Its operand is the mesh.
   */
  static final Formula NEXT = new Formula("NextSubstep", Substeps::next);

  /**
   * Hands a tip's reaction to its bone. Its operands are the tip's station and the bone.
   */
  static final Formula DELIVER = new Formula("DeliverReaction", Substeps::deliver);

  /**
   * Writes the tone and the tension. Its operands are the mesh, the muscle's state and the world.
   */
  static final Formula END = new Formula("EndMeshStep", Substeps::end);

  /**
   * The tolerance that keeps rounding from adding a substep where a step is a whole number of them.
   */
  private static final double ROUNDING = 1e-3;

  private Substeps() {}

  private static void begin(Trace trace) {
    var mesh = trace.next();
    var state = trace.next();
    var frame = trace.next();
    var world = trace.next();
    var step = world.get(WorldLanes.STEP);
    var frozen = frame.is(MeshFrame.FROZEN);
    var due =
        frame
            .is(MeshFrame.STEPPING)
            .and(world.is(WorldLanes.ALIVE))
            .and(frozen.and(mesh.is(FITTED)).not());
    var tone = mesh.get(TONE);
    var aim = state.get(StateFields.ACTIVATION).clamp(0, 1).times(1 - RELAXED).plus(RELAXED);
    var most = step.over(TWITCH);
    var change = due.keep(aim.minus(tone).clamp(most.negate(), most));
    var tautest = tone.plus(change.max(0));

    // A mesh takes as many substeps as its stiffness needs, and more while it is tossed about so
    // that its volume errs. That error grows with the square of the substep.
    var safeRate = mesh.get(SAFE_SUBSTEP).reciprocal();
    var stableRate =
        safeRate.times(tautest.times(mesh.get(STABLE_SHARE)).sqrt().max(1 / LONGEST_SUBSTEP));
    var error = mesh.get(WORST_EXCESS).over(mesh.get(SIXFOLD_VOLUME));
    var exact = mesh.get(SUBSTEPS).times(error.over(VOLUME_TOLERANCE).sqrt());
    var needed = step.times(stableRate).max(exact.min(step.times(safeRate).times(FINEST_SUBSTEP)));
    var count = Num.of(ROUNDING).minus(needed).floor().negate().max(mesh.get(LEAST_SUBSTEPS));

    mesh.set(DUE, due.toNumber());
    mesh.set(TONE_CHANGE, change);
    mesh.set(SUBSTEPS, due.select(count, mesh.get(SUBSTEPS)));
    mesh.set(SUBSTEP, step.over(count));
    mesh.set(WORST_EXCESS, due.select(Num.ZERO, mesh.get(WORST_EXCESS)));
    mesh.set(SWAY_DAMPING, mesh.get(SWING_RATE).times(tautest.sqrt()).min(stableRate.times(0.5)));
    mesh.set(CALMING_RATE, frozen.keep(Num.of(CALMING)));
    List.of(SUBSTEPS_MADE, TIME, PULLED).forEach(field -> mesh.set(field, Num.ZERO));
    state.set(StateFields.SUPPLIED, Num.ZERO);
    trace.returnAny(due);
  }

  private static void aim(Station.Operands tip, Trace trace) {
    var particle = tip.centre();
    var target = Bone.foreseen(trace.next(), tip.station().get(Station.ATTACHMENT));
    var due = trace.next().is(DUE);
    var step = trace.next().get(WorldLanes.STEP);
    var velocity = target.minus(particle.get(Particle.POSITION)).times(step.reciprocal());
    particle.set(Particle.VELOCITY, due.select(velocity, particle.get(Particle.VELOCITY)));
  }

  private static void next(Trace trace) {
    var mesh = trace.next();
    var excess = mesh.is(DURATION).keep(mesh.get(EXCESS).abs());
    mesh.set(WORST_EXCESS, mesh.get(WORST_EXCESS).max(excess));
    mesh.set(EXCESS, Num.ZERO);

    var made = mesh.get(SUBSTEPS_MADE);
    var active = mesh.is(DUE).and(made.below(mesh.get(SUBSTEPS)));
    var duration = active.keep(mesh.get(SUBSTEP));
    var progress = active.keep(made.plus(0.5).over(mesh.get(SUBSTEPS)));
    var viscosity =
        mesh.get(PARTICLE_MASS).times(VISCOSITY).over(duration.max(mesh.get(SAFE_SUBSTEP)));
    mesh.set(SUBSTEPS_MADE, made.plus(1));
    mesh.set(DURATION, duration);
    mesh.set(TIME, made.times(duration));
    mesh.set(
        ELASTIC_FACTOR, mesh.get(TONE).plus(mesh.get(TONE_CHANGE).times(progress)).times(duration));
    mesh.set(VISCOUS_FACTOR, viscosity.times(duration));
    mesh.set(DENT_ENERGY, active.select(Num.ZERO, mesh.get(DENT_ENERGY)));
    trace.returnAny(active);
  }

  private static void deliver(Trace trace) {
    var tip = trace.next();
    Bone.take(trace.next(), tip.get(Station.REACTION));
    tip.set(Station.REACTION, Spatial.ZERO);
  }

  private static void end(Trace trace) {
    var mesh = trace.next();
    var state = trace.next();
    var mean = mesh.get(PULLED).over(trace.next().get(WorldLanes.STEP).times(2));
    mesh.add(TONE, mesh.get(TONE_CHANGE));
    mesh.set(MESH_TENSION, mesh.is(DUE).select(mean, mesh.get(MESH_TENSION)));
    state.set(StateFields.TENSION, mesh.get(MESH_TENSION));
  }
}
