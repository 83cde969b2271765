package org.tagmata.physics.lanes.internal.dynamics;

import org.tagmata.kernel.Num;
import org.tagmata.kernel.TableOperand;

/**
 * The part of the linearisation that motors and friction share, since both are impulses with a
 * bound.
 */
public final class ConstraintLaws {
  private ConstraintLaws() {}

  /**
   * Returns the fraction of its penalty that an impulse at its bound keeps as stiffness. Its true
   * slope is 0, under which a light limb would be thrown from side to side in turn. So it gets a
   * secant, which is steeper the less the last iterate pushed this way, as in the primal-dual
   * method of Chan, Golub and Mulet (1999).
   *
   * @param lastImpulse the last iterate's impulse along the direction that is now demanded
   * @param demand the size that the impulse would have without its bound
   */
  public static Num secant(TableOperand world, Num bound, Num lastImpulse, Num demand) {
    var numerator =
        bound
            .minus(lastImpulse.max(bound.negate()))
            .max(bound.times(world.get(WorldLanes.SECANT_FLOOR)));
    return numerator.over(demand).min(1);
  }
}
