package org.tagmata.core.measure;

import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * A trial at this moment, read-only. Indices are those of the {@link #anatomy()}, in which part 0
 * is the root; vectors are in the world's frame. Plug-ins do not implement this.
 */
public interface TrialView {
  /** The creature's parts, joints, axes, actuators and muscles, at rest. */
  Anatomy anatomy();

  /** Gravity, the ground and what stands on it. */
  Landscape landscape();

  /**
   * Where the {@code goal}, {@code reference}, {@code light}, {@code food}, {@code nest}, {@code
   * cube} or {@code opponent} is now.
   *
   * @throws IllegalArgumentException if this world has no such place
   */
  Vec3 place(String name);

  /** How far the centre of mass is from a {@link #place}, over the ground or straight. */
  double distanceTo(String place, boolean overGround);

  /** Whether the creature carries food. */
  boolean carrying();

  /** How often it has brought food to the nest. */
  int deliveries();

  /** Seconds since scoring started. */
  double time();

  /** Seconds that the scored phase lasts, unless it is ended early. */
  double duration();

  /**
   * Seconds to divide by for a mean over the trial. That is its whole {@link #duration}, so that
   * ending early never pays; after {@code remainder dropped} it is the {@link #time} so far.
   */
  double countedTime();

  /** Seconds in one step. */
  double step();

  /** The whole creature's centre of mass. */
  Vec3 centre();

  /** Its x, y or z, as 0, 1 or 2. Like all that give a plain number, this allocates nothing. */
  double centre(int component);

  /** The velocity of the centre of mass. */
  Vec3 velocity();

  /** The height of the creature's lowest point. */
  double lowest();

  /** The height of the creature's highest point. */
  double highest();

  /** How far the creature could drop before it met the terrain; 0 while it stands on it. */
  double lowestOverGround();

  /** The height of the centre of mass over the terrain beneath it. */
  double centreOverGround();

  /** The greatest height of a part's top over the terrain beneath that top. */
  double highestOverGround();

  /** Where a part's origin is, and how it is turned. */
  Pose pose(int part);

  /** The velocity of a part's origin. */
  Vec3 velocity(int part);

  /** A part's angular velocity, in rad/s. */
  Vec3 spin(int part);

  /** The cosine of a part's tilt from how it stands at rest: 1 upright, -1 upside down. */
  double uprightness(int part);

  /** Component 0, 1 or 2 of the world's z in a part's own frame. */
  double up(int part, int component);

  /** Whether a part touches anything. */
  boolean touches(int part);

  /** An axis's angle in radians, or its travel in metres. */
  double position(int axis);

  /** An axis's speed. */
  double speed(int axis);

  /** In metres. */
  double length(int muscle);

  /** From -1 to 1; for a muscle from 0. */
  double activation(int actuator);

  /** Joules that all actuators have spent since scoring started, on braking too. */
  double work();

  /** Ends the trial after this step. Every measure then gives its value. */
  void end();
}
