package org.tagmata.core.measure;

import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * A measure's view of the present moment of a trial.
 *
 * <p>Indices refer to the lists of the {@link #anatomy()}, in which part 0 is the root. Vectors are
 * in the world's frame, and all values are in SI units and radians. The methods that return a
 * primitive value do not allocate.
 *
 * <p>The view changes with every step, and is valid only on the trial's thread, during the call
 * that it is passed to. Plug-ins call this interface and do not implement it, so later releases may
 * add methods.
 */
public interface TrialView {
  /** {@return the creature's parts, joints, axes, actuators and muscles, in the rest pose} */
  Anatomy anatomy();

  /** {@return the gravity, the ground and the obstacles of this trial} */
  Landscape landscape();

  /**
   * Returns where a place is now.
   *
   * @param name one of {@code goal}, {@code reference}, {@code light}, {@code food}, {@code nest},
   *     {@code cube} and {@code opponent}
   * @return the place's position
   * @throws IllegalArgumentException if this world has no such place
   */
  Vec3 place(String name);

  /**
   * Measures how far the creature's centre of mass is from a place.
   *
   * @param place the name of a place, as for {@link #place}
   * @param overGround true for the horizontal distance, and false for the distance in three
   *     dimensions
   * @return the distance in metres
   * @throws IllegalArgumentException if this world has no such place
   */
  double distanceTo(String place, boolean overGround);

  /** {@return whether the creature is carrying food} */
  boolean carrying();

  /** {@return how often the creature has brought food to the nest} */
  int deliveries();

  /** {@return the time since scoring started, in seconds} */
  double time();

  /** {@return how long the scored phase lasts unless it is ended early, in seconds} */
  double duration();

  /**
   * Returns the time to divide by for a mean over the trial. This is the whole {@link #duration},
   * so that ending early never pays. If the script says {@code remainder dropped}, it is the {@link
   * #time} so far.
   *
   * @return the time in seconds
   */
  double countedTime();

  /**
   * {@return the length of one physics step, in seconds; it may differ between the variants of a
   * trial}
   */
  double step();

  /** {@return the whole creature's centre of mass} */
  Vec3 centre();

  /**
   * Returns one coordinate of the creature's centre of mass, without allocating.
   *
   * @param component 0 for x, 1 for y, or 2 for z
   * @return the coordinate in metres
   */
  double centre(int component);

  /** {@return the velocity of the creature's centre of mass, in m/s} */
  Vec3 velocity();

  /** {@return the z coordinate of the creature's lowest point, in metres} */
  double lowest();

  /** {@return the z coordinate of the creature's highest point, in metres} */
  double highest();

  /**
   * {@return how far the creature could drop before it met the terrain, in metres, which is 0 while
   * it stands on it}
   */
  double lowestOverGround();

  /** {@return the height of the centre of mass above the terrain beneath it, in metres} */
  double centreOverGround();

  /**
   * {@return the greatest height of any part's top above the terrain beneath that top, in metres}
   */
  double highestOverGround();

  /**
   * Returns where a part is and how it is rotated.
   *
   * @param part the index in {@link Anatomy#parts()}
   * @return the part's frame within the world's frame
   */
  Pose pose(int part);

  /**
   * Returns the velocity of a part's origin.
   *
   * @param part the index in {@link Anatomy#parts()}
   * @return the velocity in m/s
   */
  Vec3 velocity(int part);

  /**
   * Returns a part's angular velocity.
   *
   * @param part the index in {@link Anatomy#parts()}
   * @return the angular velocity in rad/s
   */
  Vec3 spin(int part);

  /**
   * Returns the cosine of the angle by which a part has tilted from its rest pose. Turning about
   * the vertical is no tilt.
   *
   * @param part the index in {@link Anatomy#parts()}
   * @return 1 if the part is upright, and -1 if it is upside down
   */
  double uprightness(int part);

  /**
   * Returns one component of the world's up direction, in a part's own frame.
   *
   * @param part the index in {@link Anatomy#parts()}
   * @param component 0 for x, 1 for y, or 2 for z
   * @return the component of the unit vector
   */
  double up(int part, int component);

  /**
   * Tells whether a part touched anything in the last step.
   *
   * @param part the index in {@link Anatomy#parts()}
   * @return true if the part has a contact
   */
  boolean touches(int part);

  /**
   * Returns the position of a joint's axis.
   *
   * @param axis the index in {@link Anatomy#axes()}
   * @return the angle in radians, or the travel in metres
   */
  double position(int axis);

  /**
   * Returns the speed of a joint's axis.
   *
   * @param axis the index in {@link Anatomy#axes()}
   * @return the speed in rad/s or m/s
   */
  double speed(int axis);

  /**
   * Returns the present length of a muscle.
   *
   * @param muscle the index in {@link Anatomy#muscles()}
   * @return the length in metres
   */
  double length(int muscle);

  /**
   * Returns what the brain tells an actuator to do.
   *
   * @param actuator the index in {@link Anatomy#actuators()}
   * @return the activation, from -1 to 1, or from 0 to 1 for a muscle
   */
  double activation(int actuator);

  /**
   * {@return the work that all actuators have done since scoring started, in joules, with braking
   * counted as work too}
   */
  double work();

  /** Ends the trial after this step. Every measure of the trial is then asked for its value. */
  void end();
}
