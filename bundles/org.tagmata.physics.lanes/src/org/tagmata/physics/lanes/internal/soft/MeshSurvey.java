package org.tagmata.physics.lanes.internal.soft;

import static org.tagmata.physics.lanes.internal.soft.MeshFields.BODILY_ENERGY;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.CENTRE;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.DENT_ENERGY;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.DUE;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.EARLIER_STRAIN_ENERGY;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.FARTHEST;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.FASTEST_SQUARED;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.FITTED;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.GRAVITY;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.MESH_TENSION;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.PARTICLE_MASS;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.REACH;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.RING_MASS;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.STRAIN_ENERGY;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.TONE;
import static org.tagmata.physics.lanes.internal.soft.MeshFields.TONE_CHANGE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Operand;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.core.internal.physics.SoftConstants;
import org.tagmata.core.internal.physics.StateFields;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * Moves a mesh with its frame after a step, and sums up its energy, its extent and its speed.
 */
final class MeshSurvey {
  private static final Station.Formulas BEGIN =
      new Station.Formulas("BeginSurvey", MeshSurvey::begin);
  private static final Station.Formulas SURVEY =
      new Station.Formulas("SurveyStation", MeshSurvey::survey);
  private static final Formula REPORT = new Formula("ReportMesh", MeshSurvey::report);

  private MeshSurvey() {}

  /**
   * Returns the calls that move and sum up a mesh, and write the energies to the muscle's state.
   */
  static Call[] calls(WorldLanes world, Table frame, Mesh mesh, Edges edges, Table state) {
    var lanes = world.lanes();
    var calls = new ArrayList<Call>();
    calls.add(BEGIN.bind(lanes, mesh.stations.get(mesh.slices() / 2), mesh.table, frame));
    mesh.stations.forEach(station -> calls.add(SURVEY.bind(lanes, station, mesh.table, frame)));
    calls.addAll(edges.summingEnergy);
    calls.add(
        world.call(REPORT, mesh.table, state, mesh.firstTip().centre(), mesh.lastTip().centre()));
    return calls.toArray(Call[]::new);
  }

  private static void begin(Station.Operands belly, Trace trace) {
    var mesh = trace.next();
    var move = trace.next().get(MeshFrame.MOVE);
    mesh.set(CENTRE, belly.centre().get(Particle.POSITION).minus(move));
    mesh.set(EARLIER_STRAIN_ENERGY, mesh.get(STRAIN_ENERGY));
    List.of(STRAIN_ENERGY, BODILY_ENERGY, FARTHEST, FASTEST_SQUARED)
        .forEach(sum -> mesh.set(sum, Num.ZERO));
  }

  private static void survey(Station.Operands own, Trace trace) {
    var mesh = trace.next();
    var frame = trace.next();
    for (var particle : own.particles()) {
      particle.add(Particle.POSITION, frame.get(MeshFrame.MOVE).negate());
    }
    var middle = own.mean(Particle.POSITION);
    var spread = greatest(own, each -> each.get(Particle.POSITION).minus(middle).square()).sqrt();
    own.station().set(Station.MIDDLE, middle);
    own.station().set(Station.SPREAD, spread);
    var farthest = middle.minus(mesh.get(CENTRE)).length().plus(spread);
    Function<Operand, Num> speedSquared = each -> each.get(Particle.VELOCITY).square();
    mesh.set(FARTHEST, mesh.get(FARTHEST).max(farthest));
    mesh.set(FASTEST_SQUARED, mesh.get(FASTEST_SQUARED).max(greatest(own, speedSquared)));
    if (!own.isTip()) {
      var motion = own.sum(speedSquared).times(mesh.get(PARTICLE_MASS)).times(0.5);
      var fall = mesh.get(GRAVITY).dot(middle.plus(frame.get(MeshFrame.ORIGIN)));
      mesh.add(BODILY_ENERGY, motion.minus(fall.times(mesh.get(RING_MASS))));
    }
  }

  private static Num greatest(Station.Operands own, Function<Operand, Num> term) {
    return own.particles().stream().map(term).reduce(Num::max).orElseThrow();
  }

  private static void report(Trace trace) {
    var mesh = trace.next();
    var state = trace.next();
    var foreseen =
        trace.next().get(Particle.POSITION).minus(trace.next().get(Particle.POSITION)).length();
    var step = trace.next().get(WorldLanes.STEP);
    var fastest = mesh.get(FASTEST_SQUARED).sqrt();
    var still = fastest.below(SoftConstants.STILL).toNumber();
    mesh.set(REACH, mesh.get(FARTHEST).plus(fastest.times(step).times(2)));
    mesh.set(FITTED, mesh.is(DUE).select(still, mesh.get(FITTED)));

    // Stiffening stretched edges is the only way in which energy enters.
    var strain = mesh.get(STRAIN_ENERGY);
    var meanStrain = strain.plus(mesh.get(EARLIER_STRAIN_ENERGY)).times(0.5);
    state.set(StateFields.SUPPLIED, mesh.get(TONE_CHANGE).max(0).times(meanStrain));
    // The mesh ended at the predicted poses of the bones, and will be pulled to their true ones.
    var owed = mesh.get(MESH_TENSION).times(state.get(StateFields.LENGTH).minus(foreseen));
    var held = mesh.get(TONE).times(strain).plus(mesh.get(DENT_ENERGY));
    state.set(StateFields.STORED, held.plus(mesh.get(BODILY_ENERGY)).plus(owed));
  }
}
