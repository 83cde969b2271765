package org.tagmata.physics.lanes.internal.soft;

import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Lanes;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Spatial;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.core.internal.kernel.Vec;

/** The motion of the particles of a mesh, by the semi-implicit Euler method. */
final class ParticleMotion {
  private static final Station.Formulas ACCELERATE =
      new Station.Formulas("AccelerateRing", ParticleMotion::accelerate);
  private static final Station.Formulas MOVE =
      new Station.Formulas("MoveRing", ParticleMotion::move);
  private static final Station.Formulas HOLD =
      new Station.Formulas("HoldTip", ParticleMotion::hold);

  private ParticleMotion() {}

  /**
   * Returns the calls that apply the edges' impulses and gravity, and damp the swinging.
   */
  static Call[] accelerating(Lanes lanes, Mesh mesh, Bone origin, Bone insertion) {
    var first = mesh.firstTip().table();
    var last = mesh.lastTip().table();
    return mesh.rings().stream()
        .map(
            ring ->
                ACCELERATE.bind(
                    lanes, ring, first, last, origin.table, insertion.table, mesh.table))
        .toArray(Call[]::new);
  }

  /** Returns the calls that end a substep. */
  static Call[] moving(Lanes lanes, Mesh mesh) {
    return mesh.stations.stream()
        .map(station -> (station.isTip() ? HOLD : MOVE).bind(lanes, station, mesh.table))
        .toArray(Call[]::new);
  }

  /**
   * Accelerates a ring. It also takes a fraction of the ring's velocity relative to the two bones, and gives that momentum to them. An undamped swing is about as fast as the skeleton's step, which would feed it.
   */
  private static void accelerate(Station.Operands ring, Trace trace) {
    var firstTip = trace.next();
    var lastTip = trace.next();
    var origin = trace.next();
    var insertion = trace.next();
    var mesh = trace.next();
    var duration = mesh.get(MeshFields.DURATION);
    var inverseMass = ring.station().get(Station.INVERSE_PARTICLE_MASS);
    for (var particle : ring.particles()) {
      particle.add(Particle.VELOCITY, particle.get(Particle.IMPULSE).times(inverseMass));
      particle.set(Particle.IMPULSE, Vec.ZERO);
    }

    var middle = ring.station().get(Station.MIDDLE);
    var time = mesh.get(MeshFields.TIME);
    var far = ring.station().get(Station.INSERTION_SHARE);
    var near = Num.ONE.minus(far);
    var carried =
        Bone.velocityAt(origin, middle, time)
            .times(near)
            .plus(Bone.velocityAt(insertion, middle, time).times(far));
    var fall = mesh.get(MeshFields.GRAVITY).times(duration);
    var sway = ring.mean(Particle.VELOCITY).plus(fall).minus(carried);
    var taken = sway.times(mesh.get(MeshFields.SWAY_DAMPING).times(duration));
    ring.particles().forEach(particle -> particle.add(Particle.VELOCITY, fall.minus(taken)));
    var reaction = Spatial.force(taken.times(mesh.get(MeshFields.RING_MASS)), middle);
    firstTip.add(Station.REACTION, reaction.times(near));
    lastTip.add(Station.REACTION, reaction.times(far));
  }

  private static void move(Station.Operands ring, Trace trace) {
    var mesh = trace.next();
    var station = ring.station();
    var duration = mesh.get(MeshFields.DURATION);
    var kept = Num.ONE.minus(mesh.get(MeshFields.CALMING_RATE).times(duration));
    var shared = station.get(Station.CORE_IMPULSE).times(station.get(Station.INVERSE_MASS));
    for (var particle : ring.particles()) {
      particle.set(Particle.VELOCITY, particle.get(Particle.VELOCITY).plus(shared).times(kept));
    }
    advance(ring, duration);
  }

  private static void hold(Station.Operands tip, Trace trace) {
    var mesh = trace.next();
    var particle = tip.centre();
    var impulse = particle.get(Particle.IMPULSE).plus(tip.station().get(Station.CORE_IMPULSE));
    tip.station().add(Station.REACTION, Spatial.force(impulse, particle.get(Particle.POSITION)));
    mesh.add(MeshFields.PULLED, impulse.length());
    particle.set(Particle.IMPULSE, Vec.ZERO);
    advance(tip, mesh.get(MeshFields.DURATION));
  }

  private static void advance(Station.Operands own, Num duration) {
    for (var particle : own.particles()) {
      particle.add(Particle.POSITION, particle.get(Particle.VELOCITY).times(duration));
    }
    own.station().set(Station.MIDDLE, own.mean(Particle.POSITION));
    own.station().set(Station.CORE_IMPULSE, Vec.ZERO);
  }
}
