package org.tagmata.core.internal.trial;

import static org.tagmata.core.internal.physics.StateFields.POSITION;
import static org.tagmata.core.internal.physics.StateFields.ROTATION;
import static org.tagmata.core.internal.physics.StateFields.SPIN;
import static org.tagmata.core.internal.physics.StateFields.VELOCITY;

import java.util.Arrays;
import java.util.List;
import org.tagmata.core.internal.brain.Arrow;
import org.tagmata.core.internal.brain.Place;
import org.tagmata.core.internal.brain.Surroundings;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Lanes;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.VectorField;
import org.tagmata.core.internal.kernel.Rotation;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.core.internal.kernel.Vec;
import org.tagmata.core.internal.physics.CreatureTables;
import org.tagmata.core.internal.physics.StateFields;
import org.tagmata.core.math.Pose;

/**
 * The world as an opponent's brain senses it in a contest. Everything is rotated by half a turn about the cube, so that the opponent senses the world as it did when it was the creature on trial.
 */
final class OpponentView implements Surroundings {
  private static final Layout TURN = new Layout();
  private static final VectorField SHIFT = TURN.vector();
  private static final Formula TURN_BODY = new Formula("TurnOpponent", OpponentView::turnBody);

  private final Surroundings world;
  private final Actor creature;
  private final Pose across;

  /**
   * Creates the view for the opponent of the given creature.
   */
  OpponentView(Surroundings world, Actor creature, Conditions conditions) {
    this.world = world;
    this.creature = creature;
    across = across(conditions);
  }

  /**
   * The rotated tables that opponents sense, and the calls that update them.
   */
  record Turned(CreatureTables state, Call[] calls) {}

  /**
   * Creates rotated copies of the tables of the opponents' bodies, given the conditions in each lane.
   */
  static Turned turn(Lanes lanes, CreatureTables state, List<Conditions> conditions) {
    var turn = lanes.table(TURN);
    for (int lane = 0; lane < conditions.size(); lane++) {
      turn.set(SHIFT, lane, across(conditions.get(lane)).position());
    }
    var bodies = state.bodies().stream().map(body -> lanes.table(StateFields.BODY)).toList();
    var calls = new Call[bodies.size()];
    Arrays.setAll(calls, i -> lanes.call(TURN_BODY, bodies.get(i), state.bodies().get(i), turn));
    return new Turned(
        new CreatureTables(bodies, state.axes(), state.muscles(), state.parts()), calls);
  }

  @Override
  public boolean find(Place place, Arrow into) {
    if (place == Place.OPPONENT) {
      creature.centre(into);
    } else if (!world.find(place, into)) {
      return false;
    }
    if (place == Place.OPPONENT || place == Place.CUBE) {
      into.turn(across.rotation()).add(across.position());
    }
    return true;
  }

  private static Pose across(Conditions conditions) {
    return Lineup.across(conditions.place(Place.CUBE.label(), 0));
  }

  private static void turnBody(Trace trace) {
    var turned = trace.next();
    var body = trace.next();
    var shift = trace.next().get(SHIFT);
    var position = halfTurn(body.get(POSITION));
    var rotation = body.get(ROTATION);
    var v = rotation.v();
    turned.set(
        POSITION,
        new Vec(position.x().plus(shift.x()), position.y().plus(shift.y()), position.z()));
    turned.set(
        ROTATION, new Rotation(v.z(), new Vec(v.y(), v.x().negate(), rotation.w().negate())));
    turned.set(VELOCITY, halfTurn(body.get(VELOCITY)));
    turned.set(SPIN, halfTurn(body.get(SPIN)));
  }

  private static Vec halfTurn(Vec vector) {
    return new Vec(vector.x().negate(), vector.y().negate(), vector.z());
  }
}
