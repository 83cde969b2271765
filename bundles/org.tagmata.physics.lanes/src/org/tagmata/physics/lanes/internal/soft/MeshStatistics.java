package org.tagmata.physics.lanes.internal.soft;

import static org.tagmata.physics.lanes.internal.soft.MeshFields.BOUNDING_RADIUS;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.CENTRE;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.DENT_ENERGY;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.DUE;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.FITTED;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.GRAVITY;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.MAX_SPEED_SQUARED;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.MECHANICAL_ENERGY;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.MESH_TENSION;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.PARTICLE_MASS;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.PREVIOUS_STRAIN_ENERGY;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.REACH;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.RING_MASS;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.STRAIN_ENERGY;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.TONE;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.TONE_CHANGE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneTable;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.TableOperand;
import org.tagmata.physics.SoftMuscleConstants;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;
import org.tagmata.physics.vector.StateFields;

/** Moves a mesh with its frame after a step, and sums up its energy, its extent and its speed. */
final class MeshStatistics {
  private static final MeshStation.StationFormula BEGIN =
      new MeshStation.StationFormula("BeginSurvey", MeshStatistics::begin);
  private static final MeshStation.StationFormula ADD_STATION =
      new MeshStation.StationFormula("SurveyStation", MeshStatistics::addStation);
  private static final Formula REPORT = new Formula("ReportMesh", MeshStatistics::report);

  private MeshStatistics() {}

  /**
   * Returns the calls that move and sum up a mesh, and write the energies to the muscle's state.
   */
  static KernelCall[] calls(
      WorldLanes world, LaneTable frame, MeshTables mesh, MeshEdges edges, LaneTable state) {
    var lanes = world.lanes();
    var calls = new ArrayList<KernelCall>();
    calls.add(BEGIN.bind(lanes, mesh.stations.get(mesh.slices() / 2), mesh.table, frame));
    mesh.stations.forEach(
        station -> calls.add(ADD_STATION.bind(lanes, station, mesh.table, frame)));
    calls.addAll(edges.energyCalls);
    calls.add(
        world.call(REPORT, mesh.table, state, mesh.firstTip().centre(), mesh.lastTip().centre()));
    return calls.toArray(KernelCall[]::new);
  }

  private static void begin(MeshStation.StationOperands belly, FormulaTrace trace) {
    var mesh = trace.next();
    var move = trace.next().get(MeshFrame.MOVE);
    mesh.set(CENTRE, belly.centre().get(ParticleFields.POSITION).minus(move));
    mesh.set(PREVIOUS_STRAIN_ENERGY, mesh.get(STRAIN_ENERGY));
    List.of(STRAIN_ENERGY, MECHANICAL_ENERGY, BOUNDING_RADIUS, MAX_SPEED_SQUARED)
        .forEach(sum -> mesh.set(sum, Num.ZERO));
  }

  private static void addStation(MeshStation.StationOperands operands, FormulaTrace trace) {
    var mesh = trace.next();
    var frame = trace.next();
    for (var particle : operands.particles()) {
      particle.add(ParticleFields.POSITION, frame.get(MeshFrame.MOVE).negate());
    }
    var middle = operands.mean(ParticleFields.POSITION);
    var spread =
        greatest(operands, each -> each.get(ParticleFields.POSITION).minus(middle).square()).sqrt();
    operands.station().set(MeshStation.MIDDLE, middle);
    operands.station().set(MeshStation.SPREAD, spread);
    var farthest = middle.minus(mesh.get(CENTRE)).length().plus(spread);
    Function<TableOperand, Num> speedSquared = each -> each.get(ParticleFields.VELOCITY).square();
    mesh.set(BOUNDING_RADIUS, mesh.get(BOUNDING_RADIUS).max(farthest));
    mesh.set(MAX_SPEED_SQUARED, mesh.get(MAX_SPEED_SQUARED).max(greatest(operands, speedSquared)));
    if (!operands.isTip()) {
      var motion = operands.sum(speedSquared).times(mesh.get(PARTICLE_MASS)).times(0.5);
      var fall = mesh.get(GRAVITY).dot(middle.plus(frame.get(MeshFrame.ORIGIN)));
      mesh.add(MECHANICAL_ENERGY, motion.minus(fall.times(mesh.get(RING_MASS))));
    }
  }

  private static Num greatest(
      MeshStation.StationOperands operands, Function<TableOperand, Num> term) {
    return operands.particles().stream().map(term).reduce(Num::max).orElseThrow();
  }

  private static void report(FormulaTrace trace) {
    var mesh = trace.next();
    var state = trace.next();
    var predictedLength =
        trace
            .next()
            .get(ParticleFields.POSITION)
            .minus(trace.next().get(ParticleFields.POSITION))
            .length();
    var step = trace.next().get(WorldLanes.STEP);
    var fastest = mesh.get(MAX_SPEED_SQUARED).sqrt();
    var still = fastest.below(SoftMuscleConstants.FITTED_SPEED).toNumber();
    mesh.set(REACH, mesh.get(BOUNDING_RADIUS).plus(fastest.times(step).times(2)));
    mesh.set(FITTED, mesh.is(DUE).select(still, mesh.get(FITTED)));

    // Stiffening stretched edges is the only way in which energy enters.
    var strain = mesh.get(STRAIN_ENERGY);
    var meanStrain = strain.plus(mesh.get(PREVIOUS_STRAIN_ENERGY)).times(0.5);
    state.set(StateFields.SUPPLIED, mesh.get(TONE_CHANGE).max(0).times(meanStrain));
    // The mesh ended at the predicted poses of the bones, and will be pulled to their true ones.
    var pendingWork =
        mesh.get(MESH_TENSION).times(state.get(StateFields.LENGTH).minus(predictedLength));
    var elasticEnergy = mesh.get(TONE).times(strain).plus(mesh.get(DENT_ENERGY));
    state.set(
        StateFields.STORED, elasticEnergy.plus(mesh.get(MECHANICAL_ENERGY)).plus(pendingWork));
  }
}
