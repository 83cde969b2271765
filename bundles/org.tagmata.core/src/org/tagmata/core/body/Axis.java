package org.tagmata.core.body;

import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;

/**
 * One degree of freedom. Its position is 0 at rest, and grows as the child slides along the
 * direction or turns right-handedly about it. Positions are in metres or radians, and efforts in N
 * or N m.
 *
 * @param direction of length 1, at rest, in the creature's frame
 * @param limits inelastic stops, or {@link Interval#ALL}
 * @param spring effort for each unit of position away from {@code rest}
 * @param damping effort for each unit of speed
 * @param armature inertia or mass added to this motion, as by a geared rotor
 */
public record Axis(
    int joint,
    boolean sliding,
    Vec3 direction,
    Interval limits,
    double spring,
    double rest,
    double damping,
    double armature) {
  private static final Interval FULL_TURN = new Interval(-Math.PI, Math.PI);
  private static final Interval METRE_EACH_WAY = new Interval(-1, 1);

  /** The positions that a servo and a sensor cover: the limits, if there are any. */
  public Interval span() {
    return limits.isFinite() ? limits : sliding ? METRE_EACH_WAY : FULL_TURN;
  }
}
