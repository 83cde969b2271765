package org.tagmata.core.internal.trial;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.internal.brain.Arrow;
import org.tagmata.core.internal.brain.Place;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.core.measure.TrialView;

/** What measures see of a trial, and its clock. */
final class Observation implements TrialView {
  private static final Map<String, Place> PLACES =
      Arrays.stream(Place.values())
          .collect(Collectors.toUnmodifiableMap(Place::label, place -> place));

  private final Anatomy anatomy;
  private final Landscape landscape;
  private final Conditions conditions;
  private final CreatureState state;
  private final Actuation actuation;
  private final double step;
  private final double duration;
  private final Actor creature;
  private final Whereabouts whereabouts;
  private final Arrow arrow = new Arrow();
  private final Arrow other = new Arrow();
  private long scoredSteps;
  private boolean ended;

  Observation(Actor creature, Landscape landscape, Whereabouts whereabouts, Conditions conditions) {
    this.creature = creature;
    this.landscape = landscape;
    this.whereabouts = whereabouts;
    this.conditions = conditions;
    anatomy = creature.anatomy;
    state = creature.state;
    actuation = creature.actuation;
    step = conditions.variant().step();
    duration = (double) conditions.runSteps() * step;
  }

  void advance() {
    scoredSteps++;
  }

  boolean isEnded() {
    return ended;
  }

  @Override
  public Anatomy anatomy() {
    return anatomy;
  }

  @Override
  public Landscape landscape() {
    return landscape;
  }

  @Override
  public Vec3 place(String name) {
    return find(name).toVec3();
  }

  @Override
  public double distanceTo(String name, boolean overGround) {
    var way = find(name).subtract(creature.centre(other));
    return overGround ? way.groundLength() : way.length();
  }

  private Arrow find(String name) {
    var place = PLACES.get(name);
    if (place == null || !whereabouts.find(place, arrow)) {
      var mend =
          place == Place.OPPONENT
              ? "add ', opponent champion' to the trial"
              : "write 'place " + name + " at (2, 0, 0)'";
      throw new IllegalArgumentException(
          "there is no " + name + (place == null ? " among the places" : "; " + mend));
    }
    return arrow;
  }

  @Override
  public boolean carrying() {
    return whereabouts.carrying();
  }

  @Override
  public int deliveries() {
    return whereabouts.deliveries();
  }

  @Override
  public double time() {
    return (double) scoredSteps * step;
  }

  @Override
  public double duration() {
    return duration;
  }

  @Override
  public double step() {
    return step;
  }

  @Override
  public Vec3 centre() {
    return creature.centre();
  }

  @Override
  public double centre(int component) {
    return creature.centre(arrow).get(component);
  }

  @Override
  public Vec3 velocity() {
    return creature.mean(CreatureState.VELOCITY, arrow).toVec3();
  }

  @Override
  public Vec3 velocity(int part) {
    var grown = anatomy.parts().get(part);
    var offset = rotation(grown.body()).rotate(grown.pose().position());
    return state.bodyVelocity(grown.body()).plus(state.bodySpin(grown.body()).cross(offset));
  }

  @Override
  public double lowest() {
    return -farthest(-1);
  }

  @Override
  public double highest() {
    return farthest(1);
  }

  @Override
  public Pose pose(int part) {
    var grown = anatomy.parts().get(part);
    return state.bodyPose(grown.body()).apply(grown.pose());
  }

  @Override
  public Vec3 spin(int part) {
    return state.bodySpin(anatomy.parts().get(part).body());
  }

  @Override
  public double uprightness(int part) {
    return arrow.set(Vec3.Z).turn(state.bodies, turnOf(anatomy.parts().get(part).body())).get(2);
  }

  @Override
  public double up(int part, int component) {
    var grown = anatomy.parts().get(part);
    return arrow
        .set(Vec3.Z)
        .turnBack(state.bodies, turnOf(grown.body()), grown.pose().rotation())
        .get(component);
  }

  @Override
  public boolean touches(int part) {
    return state.contacts[part] != 0;
  }

  @Override
  public double position(int axis) {
    return state.position[axis];
  }

  @Override
  public double speed(int axis) {
    return state.speed[axis];
  }

  @Override
  public double length(int muscle) {
    return state.length[muscle];
  }

  @Override
  public double activation(int actuator) {
    return actuation.activations()[actuator];
  }

  @Override
  public double work() {
    return actuation.work();
  }

  @Override
  public void end() {
    ended = true;
  }

  private Quat rotation(int body) {
    return Quat.of(state.bodies, turnOf(body));
  }

  private static int turnOf(int body) {
    return CreatureState.STRIDE * body + CreatureState.ROTATION;
  }

  /** How far the creature reaches up (1) or down (-1). */
  private double farthest(double sign) {
    double most = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < anatomy.solids().size(); i++) {
      var solid = anatomy.solids().get(i);
      var up = arrow.set(Vec3.Z).turnBack(state.bodies, turnOf(solid.body()));
      double centre =
          state.bodies[CreatureState.STRIDE * solid.body() + 2] + up.dot(solid.pose().position());
      most =
          Math.max(most, sign * centre + up.turnBack(solid.pose().rotation()).reach(solid.form()));
    }
    return most;
  }
}
