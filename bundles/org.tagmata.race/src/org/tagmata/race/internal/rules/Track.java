package org.tagmata.race.internal.rules;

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
 * All that an attempt depends on besides its key presses. Only attempts on one track compare.
 *
 * @param name for people; it is no part of the track's identity
 * @param creature the text of its script
 * @param distance to the finish line, in metres
 * @param fair whether the brain's outputs are on or off too
 * @param heading of the lane, in radians from x towards y
 * @param width between the walls, in metres
 * @param keys the key of each actuator, counted from 0
 * @param limit the seconds that an attempt may take
 */
public record Track(
    String name,
    String creature,
    Physics physics,
    double distance,
    boolean fair,
    double heading,
    double width,
    List<Integer> keys,
    double limit) {
  /** In metres, each way from the start. */
  private static final double REACH = 500;

  /** Checks what a file may have got wrong. */
  public Track {
    Objects.requireNonNull(name);
    Objects.requireNonNull(creature);
    Objects.requireNonNull(physics);
    keys = List.copyOf(keys);
    if (!(distance > 0
            && distance < REACH
            && width > 0
            && limit > 0
            && limit <= 2 * patience(distance))
        || keys.isEmpty()
        || keys.stream().anyMatch(key -> key < 0 || key >= KeyMap.SIZE)) {
      throw new IllegalArgumentException(
          "the distance, the width, the limit or the keys are impossible");
    }
  }

  /** The seconds that the brain is given for a distance. The limit is at most twice that. */
  static double patience(double distance) {
    return Math.max(15, 3 * distance);
  }

  /** How many keys each player uses. */
  public int keyCount() {
    return Collections.max(keys) + 1;
  }

  /** The same under another name. */
  public Track named(String other) {
    return new Track(other, creature, physics, distance, fair, heading, width, keys, limit);
  }

  /** Whether another is the same but for its name. */
  public boolean matches(Track other) {
    return equals(other.named(name));
  }

  /** Such as "Easy, 10 m, 4 keys, fair". */
  public String label() {
    return "%s, %s m, %s %s%s"
        .formatted(
            name,
            Numbers.format(distance),
            keyCount(),
            keyCount() == 1 ? "key" : "keys",
            fair ? ", fair" : "");
  }

  /** Turns the lane's frame, whose x leads to the finish, into the world's. */
  public Quat turn() {
    return Quat.about(Vec3.Z, heading);
  }

  List<Landscape.Obstacle> walls() {
    var half = new Vec3(REACH, 1, REACH);
    return Stream.of(1, -1)
        .map(side -> new Pose(turn().rotate(Vec3.Y.times(side * (width / 2 + half.y()))), turn()))
        .map(pose -> new Landscape.Obstacle(half, pose))
        .toList();
  }
}
