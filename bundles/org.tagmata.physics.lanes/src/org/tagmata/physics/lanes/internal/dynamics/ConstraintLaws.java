package org.tagmata.physics.lanes.internal.dynamics;

import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Operand;

/** What the laws of motors and of friction have in common. */
public final class ConstraintLaws {
  private ConstraintLaws() {}

  /**
   * Returns the share of its penalty that an impulse at its bound keeps as stiffness. Its true
   * slope is 0, under which a light limb would be thrown from side to side in turn. So it gets a
   * secant, which is steeper the less the last answer pushed this way, as in the primal-dual method
   * of Chan, Golub and Mulet (1999).
   *
   * @param borne the last answer's impulse along the direction that is now demanded
   * @param demand the size that the impulse would have without its bound
   */
  public static Num secant(Operand world, Num bound, Num borne, Num demand) {
    var doubt =
        bound.minus(borne.max(bound.negate())).max(bound.times(world.get(WorldLanes.DOUBT)));
    return doubt.over(demand).min(1);
  }
}
