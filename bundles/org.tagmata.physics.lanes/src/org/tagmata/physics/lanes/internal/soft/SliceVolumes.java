package org.tagmata.physics.lanes.internal.soft;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneContext;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.LaneLayout.VectorField;
import org.tagmata.kernel.LaneTable;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.SpatialVec;
import org.tagmata.kernel.Vec;
import org.tagmata.physics.SoftMuscleConstants;

/**
 * Conserves the volume of each slice of a mesh. Slices share particles only with their neighbours,
 * so their pressures solve a tridiagonal system, which the Thomas algorithm does in two sweeps. A
 * slice's numbers are in the table of the station before it. Volumes are stored multiplied by six,
 * which saves a division in each tetrahedron.
 */
final class SliceVolumes {
  static final LaneLayout LAYOUT = new LaneLayout();
  static final ScalarField REST_VOLUME = LAYOUT.number();
  private static final ScalarField VOLUME = LAYOUT.number();

  // The slice's equation, without the terms of the station after it.
  private static final ScalarField DIAGONAL = LAYOUT.number();
  private static final ScalarField RIGHT_SIDE = LAYOUT.number();

  // After the first sweep, its pressure's impulse is PRESSURE - RATIO * that of the next slice.
  private static final ScalarField PRESSURE = LAYOUT.number();
  private static final ScalarField RATIO = LAYOUT.number();

  private static final MeshStation.StationFormula FIRST_CONE =
      new MeshStation.StationFormula(
          "MeasureCone", (ring, trace) -> measureCone(ring, trace, false));
  private static final MeshStation.StationFormula LAST_CONE =
      new MeshStation.StationFormula(
          "MeasureCone", (ring, trace) -> measureCone(ring, trace, true));
  private static final MeshStation.StationFormula DRUM =
      new MeshStation.StationFormula("MeasureDrum", SliceVolumes::measureDrum);
  private static final MeshStation.StationFormula ELIMINATE =
      new MeshStation.StationFormula("EliminateSlice", SliceVolumes::eliminate);
  private static final MeshStation.StationFormula PRESS =
      new MeshStation.StationFormula("PressStation", SliceVolumes::applyPressures);

  private SliceVolumes() {}

  /** Returns the calls that change the velocities so that a substep keeps the volumes. */
  static KernelCall[] projectionCalls(LaneContext lanes, MeshTables mesh) {
    var calls = new ArrayList<KernelCall>();
    for (int slice = 0; slice < mesh.slices(); slice++) {
      calls.add(measureCall(lanes, mesh.stations.get(slice), mesh.stations.get(slice + 1)));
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
    return calls.toArray(KernelCall[]::new);
  }

  private static KernelCall measureCall(LaneContext lanes, MeshStation near, MeshStation far) {
    if (near.isTip()) {
      return FIRST_CONE.bind(lanes, far, near.table(), near.centre());
    } else if (far.isTip()) {
      return LAST_CONE.bind(lanes, near, far.table(), far.centre());
    }
    return DRUM.bind(lanes, near, far.particles().toArray(LaneTable[]::new));
  }

  /** Measures a slice between a ring and a tip, which lies ahead of the ring or behind it. */
  private static void measureCone(
      MeshStation.StationOperands ring, FormulaTrace trace, boolean tipAhead) {
    var tipStation = trace.next();
    var tip = trace.next();
    var near = tipAhead ? ring.centre() : tip;
    var far = tipAhead ? tip : ring.centre();
    var axis = far.get(ParticleFields.POSITION).minus(near.get(ParticleFields.POSITION));
    for (int side = 0; side < ring.sides(); side++) {
      var chord = ring.position(side + 1).minus(ring.position(side - 1));
      ring.corner(side)
          .set(
              tipAhead ? ParticleFields.GRADIENT_AHEAD : ParticleFields.GRADIENT_BEHIND,
              chord.cross(axis));
    }
    var area = tipAhead ? ring.centre().get(ParticleFields.GRADIENT_BEHIND) : measureRing(ring);
    tip.set(
        tipAhead ? ParticleFields.GRADIENT_BEHIND : ParticleFields.GRADIENT_AHEAD,
        tipAhead ? area : area.negate());
    (tipAhead ? ring.station() : tipStation).set(VOLUME, area.dot(axis));
  }

  /**
   * Measures a slice between two rings. A corner's gradient is twice the area of the polygon of its
   * five neighbours.
   */
  private static void measureDrum(MeshStation.StationOperands near, FormulaTrace trace) {
    var particles = Stream.generate(trace::next).limit(near.particles().size()).toList();
    var far = new MeshStation.StationOperands(near.station(), particles);
    var hub = near.centre().get(ParticleFields.POSITION);
    var end = far.centre().get(ParticleFields.POSITION);
    var volume = measureRing(far).dot(end.minus(hub));
    for (int side = 0; side < near.sides(); side++) {
      var next = far.position(side + 1);
      var opposite = far.position(side);
      var base = near.position(side + 1).minus(opposite).cross(next.minus(hub));
      var before = near.position(side - 1).minus(hub);
      near.corner(side)
          .set(ParticleFields.GRADIENT_AHEAD, plusCross(base, opposite.minus(hub), before));
      volume = volume.plus(base.dot(near.position(side).minus(hub)));
    }
    near.station().set(VOLUME, volume);
    for (int side = 0; side < near.sides(); side++) {
      var operands = near.position(side);
      var base = operands.minus(end).cross(far.position(side + 1).minus(end));
      var before = near.position(side - 1).minus(end);
      var diagonal = operands.minus(far.position(side - 1));
      far.corner(side).set(ParticleFields.GRADIENT_BEHIND, plusCross(base, before, diagonal));
    }
  }

  /**
   * Returns twice a ring's area, and gives it to the centre as both its gradients. Each cross
   * product is of the diagonals of a quadrilateral, and so covers two triangles.
   */
  private static Vec measureRing(MeshStation.StationOperands ring) {
    var area = Vec.ZERO;
    for (int side = 1; side + 1 < ring.sides(); side += 2) {
      var diagonal = ring.position(side + 1).minus(ring.position(0));
      area = plusCross(area, diagonal, ring.position(side + 2).minus(ring.position(side)));
    }
    ring.centre().set(ParticleFields.GRADIENT_BEHIND, area);
    ring.centre().set(ParticleFields.GRADIENT_AHEAD, area.negate());
    return area;
  }

  /** Adds a cross product term by term, which fuses multiplications with additions. */
  private static Vec plusCross(Vec sum, Vec first, Vec second) {
    return new SpatialVec(sum, first).velocityAt(second);
  }

  /** Completes and eliminates the equation of the slice before a station, and begins the next. */
  private static void eliminate(MeshStation.StationOperands operands, FormulaTrace trace) {
    var after = operands.station();
    var before = trace.next();
    var mesh = trace.next();
    var inverseMass = operands.isTip() ? Num.ZERO : after.get(MeshStation.INVERSE_PARTICLE_MASS);
    var regularised = inverseMass.times(SoftMuscleConstants.REGULARISATION);
    BiFunction<VectorField, VectorField, Num> product =
        (a, b) -> {
          // Three running sums make one fused multiply-add for each term.
          var sums =
              Vec.of(i -> operands.sum(each -> each.get(a.get(i)).times(each.get(b.get(i)))));
          return sums.x().plus(sums.y()).plus(sums.z());
        };

    var coupling =
        inverseMass.times(
            product.apply(ParticleFields.GRADIENT_AHEAD, ParticleFields.GRADIENT_BEHIND));
    var inverse =
        before
            .get(DIAGONAL)
            .plus(
                regularised.times(
                    product.apply(ParticleFields.GRADIENT_BEHIND, ParticleFields.GRADIENT_BEHIND)))
            .plus(1e-30)
            .reciprocal();
    var rightSide =
        before
            .get(RIGHT_SIDE)
            .minus(product.apply(ParticleFields.GRADIENT_BEHIND, ParticleFields.VELOCITY));
    before.set(PRESSURE, rightSide.times(inverse));
    before.set(RATIO, coupling.times(inverse));

    var volumeError = after.get(VOLUME).minus(after.get(REST_VOLUME));
    // The whole error is undone at once, so a mesh that is tossed about needs fewer substeps.
    var bias = volumeError.negate().over(mesh.get(MeshFields.SUBSTEP));
    mesh.add(MeshFields.VOLUME_ERROR, volumeError);
    after.set(
        DIAGONAL,
        regularised
            .times(product.apply(ParticleFields.GRADIENT_AHEAD, ParticleFields.GRADIENT_AHEAD))
            .minus(coupling.times(before.get(RATIO))));
    after.set(
        RIGHT_SIDE,
        bias.minus(product.apply(ParticleFields.GRADIENT_AHEAD, ParticleFields.VELOCITY))
            .minus(coupling.times(before.get(PRESSURE))));
  }

  /** Solves for the slice before a station, and applies both pressures to the station. */
  private static void applyPressures(MeshStation.StationOperands operands, FormulaTrace trace) {
    var after = operands.station();
    var before = trace.next();
    var active = trace.next().is(MeshFields.DURATION);
    var solved = before.get(PRESSURE).minus(before.get(RATIO).times(after.get(PRESSURE)));
    before.set(PRESSURE, active.keep(solved));
    var gain = operands.isTip() ? Num.ONE : after.get(MeshStation.INVERSE_PARTICLE_MASS);
    var behind = before.get(PRESSURE).times(gain);
    var ahead = after.get(PRESSURE).times(gain);
    var changed = operands.isTip() ? ParticleFields.IMPULSE : ParticleFields.VELOCITY;
    for (var particle : operands.particles()) {
      particle.add(changed, particle.get(ParticleFields.GRADIENT_BEHIND).times(behind));
      particle.add(changed, particle.get(ParticleFields.GRADIENT_AHEAD).times(ahead));
    }
    after.set(MeshStation.MEAN_VELOCITY, operands.mean(ParticleFields.VELOCITY));
    after.set(MeshStation.SUPPORT, Vec.ZERO);
  }
}
