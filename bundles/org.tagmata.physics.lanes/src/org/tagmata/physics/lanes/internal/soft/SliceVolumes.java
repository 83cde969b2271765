package org.tagmata.physics.lanes.internal.soft;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Lanes;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Layout.VectorField;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Spatial;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.core.internal.kernel.Vec;
import org.tagmata.core.internal.physics.SoftConstants;

/**
 * Conserves the volume of each slice of a mesh. Slices share particles only with their neighbours, so their pressures solve a tridiagonal system, which the Thomas algorithm does in two sweeps. A slice's numbers are in the table of the station before it. Volumes are stored multiplied by six, which saves a division in each tetrahedron.
 */
final class SliceVolumes {
  static final Layout LAYOUT = new Layout();
  static final Field REST_VOLUME = LAYOUT.number();
  private static final Field VOLUME = LAYOUT.number();

  // The slice's equation, without the terms of the station after it.
  private static final Field DIAGONAL = LAYOUT.number();
  private static final Field RIGHT_SIDE = LAYOUT.number();

  // After the first sweep, its pressure's impulse is PRESSURE - RATIO * that of the next slice.
  private static final Field PRESSURE = LAYOUT.number();
  private static final Field RATIO = LAYOUT.number();

  private static final Station.Formulas FIRST_CONE =
      new Station.Formulas("MeasureCone", (ring, trace) -> cone(ring, trace, false));
  private static final Station.Formulas LAST_CONE =
      new Station.Formulas("MeasureCone", (ring, trace) -> cone(ring, trace, true));
  private static final Station.Formulas DRUM =
      new Station.Formulas("MeasureDrum", SliceVolumes::drum);
  private static final Station.Formulas ELIMINATE =
      new Station.Formulas("EliminateSlice", SliceVolumes::eliminate);
  private static final Station.Formulas PRESS =
      new Station.Formulas("PressStation", SliceVolumes::press);

  private SliceVolumes() {}

  /** Returns the calls that change the velocities so that a substep keeps the volumes. */
  static Call[] keeping(Lanes lanes, Mesh mesh) {
    var calls = new ArrayList<Call>();
    for (int slice = 0; slice < mesh.slices(); slice++) {
      calls.add(measuring(lanes, mesh.stations.get(slice), mesh.stations.get(slice + 1)));
    }
    // The first tip has an empty slice before it.
    var before = new ArrayList<>(List.of(lanes.table(LAYOUT)));
    mesh.stations.forEach(station -> before.add(station.table()));
    for (int i = 0; i <= mesh.slices(); i++) {
      calls.add(ELIMINATE.bind(lanes, mesh.stations.get(i), before.get(i), mesh.table));
    }
    for (int i = mesh.slices(); i >= 0; i--) {
      calls.add(PRESS.bind(lanes, mesh.stations.get(i), before.get(i), mesh.table));
    }
    return calls.toArray(Call[]::new);
  }

  private static Call measuring(Lanes lanes, Station near, Station far) {
    if (near.isTip()) {
      return FIRST_CONE.bind(lanes, far, near.table(), near.centre());
    } else if (far.isTip()) {
      return LAST_CONE.bind(lanes, near, far.table(), far.centre());
    }
    return DRUM.bind(lanes, near, far.particles().toArray(Table[]::new));
  }

  /** Measures a slice between a ring and a tip, which lies ahead of the ring or behind it. */
  private static void cone(Station.Operands ring, Trace trace, boolean tipAhead) {
    var tipStation = trace.next();
    var tip = trace.next();
    var near = tipAhead ? ring.centre() : tip;
    var far = tipAhead ? tip : ring.centre();
    var axis = far.get(Particle.POSITION).minus(near.get(Particle.POSITION));
    for (int side = 0; side < ring.sides(); side++) {
      var chord = ring.position(side + 1).minus(ring.position(side - 1));
      ring.corner(side).set(tipAhead ? Particle.AHEAD : Particle.BEHIND, chord.cross(axis));
    }
    var area = tipAhead ? ring.centre().get(Particle.BEHIND) : measureRing(ring);
    tip.set(tipAhead ? Particle.BEHIND : Particle.AHEAD, tipAhead ? area : area.negate());
    (tipAhead ? ring.station() : tipStation).set(VOLUME, area.dot(axis));
  }

  /**
   * Measures a slice between two rings. A corner's gradient is twice the area of the polygon of its
   * five neighbours.
   */
  private static void drum(Station.Operands near, Trace trace) {
    var particles = Stream.generate(trace::next).limit(near.particles().size()).toList();
    var far = new Station.Operands(near.station(), particles);
    var hub = near.centre().get(Particle.POSITION);
    var end = far.centre().get(Particle.POSITION);
    var volume = measureRing(far).dot(end.minus(hub));
    for (int side = 0; side < near.sides(); side++) {
      var next = far.position(side + 1);
      var opposite = far.position(side);
      var base = near.position(side + 1).minus(opposite).cross(next.minus(hub));
      var before = near.position(side - 1).minus(hub);
      near.corner(side).set(Particle.AHEAD, plusCross(base, opposite.minus(hub), before));
      volume = volume.plus(base.dot(near.position(side).minus(hub)));
    }
    near.station().set(VOLUME, volume);
    for (int side = 0; side < near.sides(); side++) {
      var own = near.position(side);
      var base = own.minus(end).cross(far.position(side + 1).minus(end));
      var before = near.position(side - 1).minus(end);
      var diagonal = own.minus(far.position(side - 1));
      far.corner(side).set(Particle.BEHIND, plusCross(base, before, diagonal));
    }
  }

  /**
   * Returns twice a ring's area, and gives it to the centre as both its gradients. Each cross
   * product is of the diagonals of a quadrilateral, and so covers two triangles.
   */
  private static Vec measureRing(Station.Operands ring) {
    var area = Vec.ZERO;
    for (int side = 1; side + 1 < ring.sides(); side += 2) {
      var diagonal = ring.position(side + 1).minus(ring.position(0));
      area = plusCross(area, diagonal, ring.position(side + 2).minus(ring.position(side)));
    }
    ring.centre().set(Particle.BEHIND, area);
    ring.centre().set(Particle.AHEAD, area.negate());
    return area;
  }

  /** Adds a cross product term by term, which fuses multiplications with additions. */
  private static Vec plusCross(Vec sum, Vec first, Vec second) {
    return new Spatial(sum, first).velocityAt(second);
  }

  /** Completes and eliminates the equation of the slice before a station, and begins the next. */
  private static void eliminate(Station.Operands own, Trace trace) {
    var after = own.station();
    var before = trace.next();
    var mesh = trace.next();
    var inverseMass = own.isTip() ? Num.ZERO : after.get(Station.INVERSE_PARTICLE_MASS);
    var regularised = inverseMass.times(SoftConstants.REGULARISATION);
    BiFunction<VectorField, VectorField, Num> product =
        (a, b) -> {
          // Three running sums make one fused multiply-add for each term.
          var sums = Vec.of(i -> own.sum(each -> each.get(a.get(i)).times(each.get(b.get(i)))));
          return sums.x().plus(sums.y()).plus(sums.z());
        };

    var coupling = inverseMass.times(product.apply(Particle.AHEAD, Particle.BEHIND));
    var inverse =
        before
            .get(DIAGONAL)
            .plus(regularised.times(product.apply(Particle.BEHIND, Particle.BEHIND)))
            .plus(1e-30)
            .reciprocal();
    var rightSide = before.get(RIGHT_SIDE).minus(product.apply(Particle.BEHIND, Particle.VELOCITY));
    before.set(PRESSURE, rightSide.times(inverse));
    before.set(RATIO, coupling.times(inverse));

    var excess = after.get(VOLUME).minus(after.get(REST_VOLUME));
    // The whole error is undone at once, so a mesh that is tossed about needs fewer substeps.
    var bias = excess.negate().over(mesh.get(MeshFields.SUBSTEP));
    mesh.add(MeshFields.EXCESS, excess);
    after.set(
        DIAGONAL,
        regularised
            .times(product.apply(Particle.AHEAD, Particle.AHEAD))
            .minus(coupling.times(before.get(RATIO))));
    after.set(
        RIGHT_SIDE,
        bias.minus(product.apply(Particle.AHEAD, Particle.VELOCITY))
            .minus(coupling.times(before.get(PRESSURE))));
  }

  /** Solves for the slice before a station, and applies both pressures to the station. */
  private static void press(Station.Operands own, Trace trace) {
    var after = own.station();
    var before = trace.next();
    var active = trace.next().is(MeshFields.DURATION);
    var solved = before.get(PRESSURE).minus(before.get(RATIO).times(after.get(PRESSURE)));
    before.set(PRESSURE, active.keep(solved));
    var gain = own.isTip() ? Num.ONE : after.get(Station.INVERSE_PARTICLE_MASS);
    var behind = before.get(PRESSURE).times(gain);
    var ahead = after.get(PRESSURE).times(gain);
    var changed = own.isTip() ? Particle.IMPULSE : Particle.VELOCITY;
    for (var particle : own.particles()) {
      particle.add(changed, particle.get(Particle.BEHIND).times(behind));
      particle.add(changed, particle.get(Particle.AHEAD).times(ahead));
    }
    after.set(Station.MEAN_VELOCITY, own.mean(Particle.VELOCITY));
    after.set(Station.SUPPORT, Vec.ZERO);
  }
}
