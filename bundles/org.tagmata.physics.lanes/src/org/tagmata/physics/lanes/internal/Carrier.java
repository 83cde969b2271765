package org.tagmata.physics.lanes.internal;

import java.util.function.BiFunction;
import org.tagmata.physics.lanes.internal.kernel.Formula;
import org.tagmata.physics.lanes.internal.kernel.Layout;
import org.tagmata.physics.lanes.internal.kernel.Layout.MassField;
import org.tagmata.physics.lanes.internal.kernel.Layout.SixField;
import org.tagmata.physics.lanes.internal.kernel.Mat;
import org.tagmata.physics.lanes.internal.kernel.Num;
import org.tagmata.physics.lanes.internal.kernel.Six;
import org.tagmata.physics.lanes.internal.kernel.Vec;

/**
 * The fields of something that contacts act on: a body, or the motion of one body against another.
 * Twists and wrenches are taken at the centre of the first creature's root.
 */
final class Carrier {
  static final Layout LAYOUT = new Layout();

  /** What a twist costs in momentum, with the stiffness of the contacts that hold. */
  static final MassField MASSES = LAYOUT.mass();

  /** The momentum that it would have at no twist. */
  static final SixField MOMENTUM = LAYOUT.six();

  /** Its motion without the drift: that before the step, and then the latest answer. */
  static final SixField TWIST = LAYOUT.six();

  /** The twist that closes the gaps in the joints above it. */
  static final SixField DRIFT = LAYOUT.six();

  /** Empties the first. */
  static final Formula CLEAR =
      new Formula(
          "Clear",
          trace -> {
            var carrier = trace.next();
            carrier.set(MASSES, (row, column) -> Num.ZERO);
            carrier.set(MOMENTUM, Six.ZERO);
          });

  /** Adds the second's masses and momentum to the first's. */
  static final Formula GATHER =
      new Formula(
          "Gather",
          trace -> {
            var parent = trace.next();
            var child = trace.next();
            parent.add(MASSES, (row, column) -> child.get(MASSES.get(row, column)));
            parent.add(MOMENTUM, child.get(MOMENTUM));
          });

  /** Gives the first the second's motion against the third. */
  static final Formula RELATE =
      new Formula(
          "Relate",
          trace -> {
            var between = trace.next();
            var one = trace.next();
            var other = trace.next();
            between.set(TWIST, one.get(TWIST).minus(other.get(TWIST)));
            between.set(DRIFT, one.get(DRIFT).minus(other.get(DRIFT)));
          });

  private Carrier() {}

  /** The masses of a point at the end of an arm, whose own may differ by direction. */
  static BiFunction<Integer, Integer, Num> ofPoint(Mat own, Vec arm) {
    var mixed = Mat.of(column -> arm.cross(own.column(column)));
    var turning = Mat.of(row -> arm.cross(mixed.transposed().column(row)));
    return (row, column) -> {
      if (row < 3) {
        return own.get(row, column);
      }
      return column < 3 ? mixed.get(row - 3, column) : turning.get(row - 3, column - 3);
    };
  }
}
