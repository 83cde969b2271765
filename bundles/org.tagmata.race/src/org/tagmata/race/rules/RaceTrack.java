package org.tagmata.race.rules;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.model.value.Numbers;

/**
 * Everything that an attempt depends on besides its key presses. Attempts can be compared only on
 * the same track. The components' names are keys of the {@code .races} format.
 *
 * @param name the name that users see, which is no part of the track's identity
 * @param creature the text of the creature's script
 * @param distance the distance to the finish line, in metres
 * @param fair whether the brain's outputs are rounded to on or off, as keys are
 * @param heading the direction of the lane, in radians from x towards y
 * @param width the distance between the walls, in metres
 * @param keys the key of each actuator, counted from 0
 * @param limit the seconds that an attempt may take
 */
public record RaceTrack(
    String name,
    String creature,
    TrackPhysics physics,
    double distance,
    boolean fair,
    double heading,
    double width,
    List<Integer> keys,
    double limit) {
  /** How far the walls of a lane reach each way from the start, in metres. */
  private static final double WALL_HALF_LENGTH = 500;

  /** Validates the values, which may come from a damaged file. */
  public RaceTrack {
    Objects.requireNonNull(name);
    Objects.requireNonNull(creature);
    Objects.requireNonNull(physics);
    keys = List.copyOf(keys);
    if (!(distance > 0
            && distance < WALL_HALF_LENGTH
            && width > 0
            && limit > 0
            && limit <= 2 * brainTimeLimit(distance))
        || keys.isEmpty()
        || keys.stream().anyMatch(key -> key < 0 || key >= RaceKeyMap.KEYS_PER_PLAYER)) {
      throw new IllegalArgumentException("the distance, the width, the limit or a key is invalid");
    }
  }

  /**
   * Returns the seconds that the brain is given for a distance. A track's limit is at most twice
   * that.
   */
  static double brainTimeLimit(double distance) {
    return Math.max(15, 3 * distance);
  }

  /** Returns the number of keys that each player uses. */
  public int keyCount() {
    return Collections.max(keys) + 1;
  }

  /** Returns this track under another name. */
  public RaceTrack withName(String newName) {
    return new RaceTrack(newName, creature, physics, distance, fair, heading, width, keys, limit);
  }

  /** Returns whether another track equals this one in all but its name. */
  public boolean matches(RaceTrack other) {
    return equals(other.withName(name));
  }

  /** Returns a description for users, such as "Easy, 10 m, 4 keys, fair". */
  public String label() {
    return "%s, %s m, %s %s%s"
        .formatted(
            name,
            Numbers.format(distance),
            keyCount(),
            keyCount() == 1 ? "key" : "keys",
            fair ? ", fair" : "");
  }

  /**
   * Returns the rotation from the lane's frame, whose x axis leads to the finish, to the world's
   * frame.
   */
  public Quat rotation() {
    return Quat.about(Vec3.Z, heading);
  }

  /** Returns the two invisible walls that keep a creature in its lane. */
  List<Landscape.Obstacle> walls() {
    var half = new Vec3(WALL_HALF_LENGTH, 1, WALL_HALF_LENGTH);
    return Stream.of(1, -1)
        .map(
            side ->
                new Pose(
                    rotation().rotate(Vec3.Y.times(side * (width / 2 + half.y()))), rotation()))
        .map(pose -> new Landscape.Obstacle(half, pose))
        .toList();
  }
}
