package org.tagmata.physics.lanes.internal.soft;

import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneContext;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.SpatialVec;
import org.tagmata.kernel.Vec;

/** The motion of the particles of a mesh, by the semi-implicit Euler method. */
final class ParticleMotion {
  private static final MeshStation.StationFormula ACCELERATE =
      new MeshStation.StationFormula("AccelerateRing", ParticleMotion::accelerate);
  private static final MeshStation.StationFormula MOVE =
      new MeshStation.StationFormula("MoveRing", ParticleMotion::move);
  private static final MeshStation.StationFormula HOLD =
      new MeshStation.StationFormula("HoldTip", ParticleMotion::hold);

  private ParticleMotion() {}

  /** Returns the calls that apply the edges' impulses and gravity, and damp the swinging. */
  static KernelCall[] accelerateCalls(
      LaneContext lanes, MeshTables mesh, MuscleBone origin, MuscleBone insertion) {
    var first = mesh.firstTip().table();
    var last = mesh.lastTip().table();
    return mesh.rings().stream()
        .map(
            ring ->
                ACCELERATE.bind(
                    lanes, ring, first, last, origin.table, insertion.table, mesh.table))
        .toArray(KernelCall[]::new);
  }

  /** Returns the calls that end a substep. */
  static KernelCall[] moveCalls(LaneContext lanes, MeshTables mesh) {
    return mesh.stations.stream()
        .map(station -> (station.isTip() ? HOLD : MOVE).bind(lanes, station, mesh.table))
        .toArray(KernelCall[]::new);
  }

  /**
   * Accelerates a ring. It also takes a fraction of the ring's velocity relative to the two bones,
   * and gives that momentum to them. An undamped swing is about as fast as the skeleton's step,
   * which would feed it.
   */
  private static void accelerate(MeshStation.StationOperands ring, FormulaTrace trace) {
    var firstTip = trace.next();
    var lastTip = trace.next();
    var origin = trace.next();
    var insertion = trace.next();
    var mesh = trace.next();
    var duration = mesh.get(MeshFields.DURATION);
    var inverseMass = ring.station().get(MeshStation.INVERSE_PARTICLE_MASS);
    for (var particle : ring.particles()) {
      particle.add(
          ParticleFields.VELOCITY, particle.get(ParticleFields.IMPULSE).times(inverseMass));
      particle.set(ParticleFields.IMPULSE, Vec.ZERO);
    }

    var middle = ring.station().get(MeshStation.MIDDLE);
    var time = mesh.get(MeshFields.TIME);
    var insertionWeight = ring.station().get(MeshStation.INSERTION_WEIGHT);
    var originWeight = Num.ONE.minus(insertionWeight);
    var carried =
        MuscleBone.velocityAt(origin, middle, time)
            .times(originWeight)
            .plus(MuscleBone.velocityAt(insertion, middle, time).times(insertionWeight));
    var fall = mesh.get(MeshFields.GRAVITY).times(duration);
    var sway = ring.mean(ParticleFields.VELOCITY).plus(fall).minus(carried);
    var taken = sway.times(mesh.get(MeshFields.SWAY_DAMPING).times(duration));
    ring.particles().forEach(particle -> particle.add(ParticleFields.VELOCITY, fall.minus(taken)));
    var reaction = SpatialVec.force(taken.times(mesh.get(MeshFields.RING_MASS)), middle);
    firstTip.add(MeshStation.REACTION, reaction.times(originWeight));
    lastTip.add(MeshStation.REACTION, reaction.times(insertionWeight));
  }

  private static void move(MeshStation.StationOperands ring, FormulaTrace trace) {
    var mesh = trace.next();
    var station = ring.station();
    var duration = mesh.get(MeshFields.DURATION);
    var kept = Num.ONE.minus(mesh.get(MeshFields.FITTING_DAMPING_RATE).times(duration));
    var shared = station.get(MeshStation.CORE_IMPULSE).times(station.get(MeshStation.INVERSE_MASS));
    for (var particle : ring.particles()) {
      particle.set(
          ParticleFields.VELOCITY, particle.get(ParticleFields.VELOCITY).plus(shared).times(kept));
    }
    advance(ring, duration);
  }

  private static void hold(MeshStation.StationOperands tip, FormulaTrace trace) {
    var mesh = trace.next();
    var particle = tip.centre();
    var impulse =
        particle.get(ParticleFields.IMPULSE).plus(tip.station().get(MeshStation.CORE_IMPULSE));
    tip.station()
        .add(
            MeshStation.REACTION, SpatialVec.force(impulse, particle.get(ParticleFields.POSITION)));
    mesh.add(MeshFields.TIP_IMPULSE_SUM, impulse.length());
    particle.set(ParticleFields.IMPULSE, Vec.ZERO);
    advance(tip, mesh.get(MeshFields.DURATION));
  }

  private static void advance(MeshStation.StationOperands operands, Num duration) {
    for (var particle : operands.particles()) {
      particle.add(ParticleFields.POSITION, particle.get(ParticleFields.VELOCITY).times(duration));
    }
    operands.station().set(MeshStation.MIDDLE, operands.mean(ParticleFields.POSITION));
    operands.station().set(MeshStation.CORE_IMPULSE, Vec.ZERO);
  }
}
