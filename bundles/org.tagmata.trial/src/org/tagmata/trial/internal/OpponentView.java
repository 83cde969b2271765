package org.tagmata.trial.internal;

import static org.tagmata.physics.vector.StateFields.POSITION;
import static org.tagmata.physics.vector.StateFields.ROTATION;
import static org.tagmata.physics.vector.StateFields.SPIN;
import static org.tagmata.physics.vector.StateFields.VELOCITY;

import java.util.Arrays;
import java.util.List;
import org.tagmata.core.math.Pose;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneContext;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.VectorField;
import org.tagmata.kernel.SymbolicQuat;
import org.tagmata.kernel.Vec;
import org.tagmata.physics.vector.CreatureTables;
import org.tagmata.physics.vector.StateFields;
import org.tagmata.trial.conditions.TrialConditions;
import org.tagmata.trial.internal.brain.MutableVec3;
import org.tagmata.trial.internal.brain.PlaceKind;
import org.tagmata.trial.internal.brain.Surroundings;

/**
 * The world as an opponent's brain senses it in a contest. Everything is rotated by half a turn
 * about the cube, so that the opponent senses the world as it did when it was the creature on
 * trial.
 */
final class OpponentView implements Surroundings {
  private static final LaneLayout TURN = new LaneLayout();
  private static final VectorField SHIFT = TURN.vector();
  private static final Formula TURN_BODY =
      new Formula("TurnOpponent", OpponentView::traceRotatedBody);

  private final Surroundings world;
  private final TrialActor creature;
  private final Pose halfTurnPose;

  /** Creates the view for the opponent of the given creature. */
  OpponentView(Surroundings world, TrialActor creature, TrialConditions conditions) {
    this.world = world;
    this.creature = creature;
    halfTurnPose = halfTurnAboutCube(conditions);
  }

  /** The rotated tables that opponents sense, and the calls that update them. */
  record RotatedState(CreatureTables state, KernelCall[] calls) {}

  /**
   * Creates rotated copies of the tables of the opponents' bodies, given the conditions in each
   * lane.
   */
  static RotatedState rotateBodies(
      LaneContext lanes, CreatureTables state, List<TrialConditions> conditions) {
    var shiftTable = lanes.table(TURN);
    for (int lane = 0; lane < conditions.size(); lane++) {
      shiftTable.set(SHIFT, lane, halfTurnAboutCube(conditions.get(lane)).position());
    }
    var bodies = state.bodies().stream().map(body -> lanes.table(StateFields.BODY)).toList();
    var calls = new KernelCall[bodies.size()];
    Arrays.setAll(
        calls, i -> lanes.call(TURN_BODY, bodies.get(i), state.bodies().get(i), shiftTable));
    return new RotatedState(
        new CreatureTables(bodies, state.axes(), state.muscles(), state.parts()), calls);
  }

  @Override
  public boolean locate(PlaceKind place, MutableVec3 position) {
    if (place == PlaceKind.OPPONENT) {
      creature.centre(position);
    } else if (!world.locate(place, position)) {
      return false;
    }
    if (place == PlaceKind.OPPONENT || place == PlaceKind.CUBE) {
      position.rotate(halfTurnPose.rotation()).add(halfTurnPose.position());
    }
    return true;
  }

  private static Pose halfTurnAboutCube(TrialConditions conditions) {
    return WorldBuilder.halfTurnAbout(conditions.place(PlaceKind.CUBE.label(), 0));
  }

  private static void traceRotatedBody(FormulaTrace trace) {
    var rotated = trace.next();
    var body = trace.next();
    var shift = trace.next().get(SHIFT);
    var position = halfTurn(body.get(POSITION));
    var rotation = body.get(ROTATION);
    var v = rotation.v();
    rotated.set(
        POSITION,
        new Vec(position.x().plus(shift.x()), position.y().plus(shift.y()), position.z()));
    rotated.set(
        ROTATION, new SymbolicQuat(v.z(), new Vec(v.y(), v.x().negate(), rotation.w().negate())));
    rotated.set(VELOCITY, halfTurn(body.get(VELOCITY)));
    rotated.set(SPIN, halfTurn(body.get(SPIN)));
  }

  private static Vec halfTurn(Vec vector) {
    return new Vec(vector.x().negate(), vector.y().negate(), vector.z());
  }
}
