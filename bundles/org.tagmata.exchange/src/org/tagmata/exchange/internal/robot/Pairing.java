package org.tagmata.exchange.internal.robot;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Which links of a robot collide with each other, in the terms of a script's {@code collide} lines.
 * @param mode the simplest rule that describes the collisions
 * @param pairs the pairs of links that collide if the mode is {@code LISTED}, and otherwise empty
 */
public record Pairing(Mode mode, List<List<Link>> pairs) {
  /**
   * The kinds of rule.
   */
  public enum Mode {
    NONE,
    /**
     * All links collide except those whose rigid bodies share a joint.
     */
    DISTANT,
    ALL,
    LISTED
  }

  /**
   * Returns the simplest rule that matches a robot's collision filter.
   */
  public static Pairing of(Robot robot) {
    var collisions = robot.collisions;
    if (collisions == null) {
      return new Pairing(Mode.NONE, List.of());
    }
    var links = robot.root.all();
    var bodies = robot.bodies();
    var neighbours = robot.neighbours();
    var pairs = new ArrayList<List<Link>>();
    boolean distant = true;
    boolean all = true;
    for (int i = 0; i < links.size(); i++) {
      var one = links.get(i);
      for (var other : links.subList(i + 1, links.size())) {
        if (!Objects.equals(bodies.get(one), bodies.get(other))) {
          boolean collide = collisions.test(one, other);
          distant &= collide != neighbours.test(one, other);
          all &= collide;
          if (collide) {
            pairs.add(List.of(one, other));
          }
        }
      }
    }
    var mode = pairs.isEmpty() ? Mode.NONE : distant ? Mode.DISTANT : all ? Mode.ALL : Mode.LISTED;
    return new Pairing(mode, mode == Mode.LISTED ? pairs : List.of());
  }
}
