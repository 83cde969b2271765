package org.tagmata.core.internal.trial;

import static org.tagmata.core.engine.CreatureState.POSITION;
import static org.tagmata.core.engine.CreatureState.ROTATION;
import static org.tagmata.core.engine.CreatureState.SPIN;
import static org.tagmata.core.engine.CreatureState.STRIDE;
import static org.tagmata.core.engine.CreatureState.VELOCITY;

import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.internal.brain.Arrow;
import org.tagmata.core.internal.brain.Controller;
import org.tagmata.core.internal.brain.Place;
import org.tagmata.core.internal.brain.Surroundings;
import org.tagmata.core.math.Pose;

/**
 * An opponent's brain. It is shown the world turned about the cube, so that it senses all as it did
 * when it was the one on trial.
 */
final class Rival implements Controller, Surroundings {
  private final Controller brain;
  private final CreatureState turned;
  private final Actor creature;
  private final Pose across;
  private Surroundings world = Surroundings.EMPTY;

  /** An opponent of a creature. */
  Rival(Phenotype opponent, Actor creature, Conditions conditions) {
    this.creature = creature;
    brain = opponent.brain(conditions);
    turned = new CreatureState(opponent.anatomy());
    across = Lineup.across(conditions.place(Place.CUBE.label(), 0));
  }

  @Override
  public void perceive(Surroundings surroundings) {
    world = surroundings;
    brain.perceive(this);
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

  @Override
  public boolean drives(int actuator) {
    return brain.drives(actuator);
  }

  @Override
  public void control(double time, CreatureState state, double[] activations) {
    var from = state.bodies;
    var to = turned.bodies;
    for (int at = 0; at < from.length; at += STRIDE) {
      turn(from, to, at + POSITION);
      turn(from, to, at + VELOCITY);
      turn(from, to, at + SPIN);
      to[at + POSITION] += across.position().x();
      to[at + POSITION + 1] += across.position().y();
      to[at + ROTATION] = from[at + ROTATION + 3];
      to[at + ROTATION + 1] = from[at + ROTATION + 2];
      to[at + ROTATION + 2] = -from[at + ROTATION + 1];
      to[at + ROTATION + 3] = -from[at + ROTATION];
    }
    System.arraycopy(state.position, 0, turned.position, 0, state.position.length);
    System.arraycopy(state.speed, 0, turned.speed, 0, state.speed.length);
    System.arraycopy(state.length, 0, turned.length, 0, state.length.length);
    System.arraycopy(state.contacts, 0, turned.contacts, 0, state.contacts.length);
    brain.control(time, turned, activations);
  }

  private static void turn(double[] from, double[] to, int at) {
    to[at] = -from[at];
    to[at + 1] = -from[at + 1];
    to[at + 2] = from[at + 2];
  }
}
