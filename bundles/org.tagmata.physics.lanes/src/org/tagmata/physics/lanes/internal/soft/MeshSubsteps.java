package org.tagmata.physics.lanes.internal.soft;

import static org.tagmata.physics.SoftMuscleConstants.FITTING_DAMPING;
import static org.tagmata.physics.SoftMuscleConstants.MAX_SUBSTEP_DIVISOR;
import static org.tagmata.physics.SoftMuscleConstants.MAX_SUBSTEP_FACTOR;
import static org.tagmata.physics.SoftMuscleConstants.RELAXED_STIFFNESS;
import static org.tagmata.physics.SoftMuscleConstants.TWITCH_TIME;
import static org.tagmata.physics.SoftMuscleConstants.VISCOSITY;
import static org.tagmata.physics.SoftMuscleConstants.VOLUME_TOLERANCE;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.DENT_ENERGY;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.DUE;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.DURATION;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.ELASTIC_FACTOR;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.FITTED;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.FITTING_DAMPING_RATE;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.MAX_VOLUME_ERROR;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.MESH_TENSION;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.MIN_SUBSTEPS;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.PARTICLE_MASS;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.SAFE_SUBSTEP;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.SIXFOLD_VOLUME;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.STABLE_MASS_FRACTION;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.SUBSTEP;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.SUBSTEPS;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.SUBSTEPS_MADE;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.SWAY_DAMPING;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.SWING_FREQUENCY;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.TIME;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.TIP_IMPULSE_SUM;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.TONE;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.TONE_CHANGE;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.VISCOUS_FACTOR;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.VOLUME_ERROR;

import java.util.List;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.SpatialVec;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;
import org.tagmata.physics.vector.StateFields;

/** The formulas that begin a mesh's step, count its substeps, and end it. */
final class MeshSubsteps {
  /**
   * Follows the activation, chooses the number of substeps, and returns whether any lane is due.
   * Its operands are the mesh, the muscle's state, the frame and the world.
   */
  static final Formula BEGIN = new Formula("BeginMeshStep", MeshSubsteps::begin);

  /**
   * Sends a tip to where its bone will be. Its operands after the tip are that bone, the mesh and
   * the world.
   */
  static final MeshStation.StationFormula AIM =
      new MeshStation.StationFormula("AimTip", MeshSubsteps::aim);

  /** Begins the next substep, and returns whether any lane makes it. Its operand is the mesh. */
  static final Formula NEXT = new Formula("NextSubstep", MeshSubsteps::next);

  /** Hands a tip's reaction to its bone. Its operands are the tip's station and the bone. */
  static final Formula DELIVER = new Formula("DeliverReaction", MeshSubsteps::deliver);

  /**
   * Writes the tone and the tension. Its operands are the mesh, the muscle's state and the world.
   */
  static final Formula END = new Formula("EndMeshStep", MeshSubsteps::end);

  /**
   * The tolerance that keeps rounding from adding a substep where a step is a whole number of them.
   */
  private static final double ROUNDING = 1e-3;

  private MeshSubsteps() {}

  private static void begin(FormulaTrace trace) {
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
    var aim =
        state
            .get(StateFields.ACTIVATION)
            .clamp(0, 1)
            .times(1 - RELAXED_STIFFNESS)
            .plus(RELAXED_STIFFNESS);
    var maxChange = step.over(TWITCH_TIME);
    var change = due.keep(aim.minus(tone).clamp(maxChange.negate(), maxChange));
    var maxTone = tone.plus(change.max(0));

    // A mesh takes as many substeps as its stiffness needs, and more while it is tossed about so
    // that its volume errs. That error grows with the square of the substep.
    var safeRate = mesh.get(SAFE_SUBSTEP).reciprocal();
    var stableRate =
        safeRate.times(
            maxTone.times(mesh.get(STABLE_MASS_FRACTION)).sqrt().max(1 / MAX_SUBSTEP_FACTOR));
    var error = mesh.get(MAX_VOLUME_ERROR).over(mesh.get(SIXFOLD_VOLUME));
    var neededForVolume = mesh.get(SUBSTEPS).times(error.over(VOLUME_TOLERANCE).sqrt());
    var needed =
        step.times(stableRate)
            .max(neededForVolume.min(step.times(safeRate).times(MAX_SUBSTEP_DIVISOR)));
    var count = Num.of(ROUNDING).minus(needed).floor().negate().max(mesh.get(MIN_SUBSTEPS));

    mesh.set(DUE, due.toNumber());
    mesh.set(TONE_CHANGE, change);
    mesh.set(SUBSTEPS, due.select(count, mesh.get(SUBSTEPS)));
    mesh.set(SUBSTEP, step.over(count));
    mesh.set(MAX_VOLUME_ERROR, due.select(Num.ZERO, mesh.get(MAX_VOLUME_ERROR)));
    mesh.set(
        SWAY_DAMPING, mesh.get(SWING_FREQUENCY).times(maxTone.sqrt()).min(stableRate.times(0.5)));
    mesh.set(FITTING_DAMPING_RATE, frozen.keep(Num.of(FITTING_DAMPING)));
    List.of(SUBSTEPS_MADE, TIME, TIP_IMPULSE_SUM).forEach(field -> mesh.set(field, Num.ZERO));
    state.set(StateFields.SUPPLIED, Num.ZERO);
    trace.returnAny(due);
  }

  private static void aim(MeshStation.StationOperands tip, FormulaTrace trace) {
    var particle = tip.centre();
    var target = MuscleBone.predictedPoint(trace.next(), tip.station().get(MeshStation.ATTACHMENT));
    var due = trace.next().is(DUE);
    var step = trace.next().get(WorldLanes.STEP);
    var velocity = target.minus(particle.get(ParticleFields.POSITION)).times(step.reciprocal());
    particle.set(
        ParticleFields.VELOCITY, due.select(velocity, particle.get(ParticleFields.VELOCITY)));
  }

  private static void next(FormulaTrace trace) {
    var mesh = trace.next();
    var volumeError = mesh.is(DURATION).keep(mesh.get(VOLUME_ERROR).abs());
    mesh.set(MAX_VOLUME_ERROR, mesh.get(MAX_VOLUME_ERROR).max(volumeError));
    mesh.set(VOLUME_ERROR, Num.ZERO);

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

  private static void deliver(FormulaTrace trace) {
    var tip = trace.next();
    MuscleBone.addImpulse(trace.next(), tip.get(MeshStation.REACTION));
    tip.set(MeshStation.REACTION, SpatialVec.ZERO);
  }

  private static void end(FormulaTrace trace) {
    var mesh = trace.next();
    var state = trace.next();
    var mean = mesh.get(TIP_IMPULSE_SUM).over(trace.next().get(WorldLanes.STEP).times(2));
    mesh.add(TONE, mesh.get(TONE_CHANGE));
    mesh.set(MESH_TENSION, mesh.is(DUE).select(mean, mesh.get(MESH_TENSION)));
    state.set(StateFields.TENSION, mesh.get(MESH_TENSION));
  }
}
