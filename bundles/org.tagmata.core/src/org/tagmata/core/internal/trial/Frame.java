package org.tagmata.core.internal.trial;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.Map;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * One moment of a trial, for viewers. The lists are indexed like the anatomy's; a solid is at
 * {@code bodies.get(solid.body()).apply(solid.pose())}.
 *
 * @param time seconds since the trial began, settling included
 * @param scored whether settling is over
 * @param centre the creature's centre of mass
 * @param activations of each actuator
 * @param signals the value of each of the brain's {@code nodes()}
 * @param places those that can move and are to be seen: the food, unless the creature carries it
 * @param others the opponent's frame and the cube's, if there are any
 * @param tissues for each muscle, x, y and z of each particle, to be read by index; none for a
 *     spring. A frame with no such list shows soft muscles as they are grown
 */
public record Frame(
    double time,
    boolean scored,
    List<Pose> bodies,
    Vec3 centre,
    List<Float> activations,
    List<Float> signals,
    Map<String, Vec3> places,
    List<Frame> others,
    List<FloatBuffer> tissues) {

  /** A frame without particles. */
  public Frame(
      double time,
      boolean scored,
      List<Pose> bodies,
      Vec3 centre,
      List<Float> activations,
      List<Float> signals,
      Map<String, Vec3> places,
      List<Frame> others) {
    this(time, scored, bodies, centre, activations, signals, places, others, List.of());
  }

  /** A frame of a creature that is alone. */
  public Frame(
      double time,
      boolean scored,
      List<Pose> bodies,
      Vec3 centre,
      List<Float> activations,
      List<Float> signals) {
    this(time, scored, bodies, centre, activations, signals, Map.of(), List.of());
  }
}
