package org.tagmata.physics.lanes.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.GrownJoint;
import org.tagmata.core.body.JointKind;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.lanes.internal.kernel.Call;
import org.tagmata.physics.lanes.internal.kernel.Formula;
import org.tagmata.physics.lanes.internal.kernel.Layout;
import org.tagmata.physics.lanes.internal.kernel.Layout.Field;
import org.tagmata.physics.lanes.internal.kernel.Layout.VecField;
import org.tagmata.physics.lanes.internal.kernel.Mat;
import org.tagmata.physics.lanes.internal.kernel.Num;
import org.tagmata.physics.lanes.internal.kernel.Operand;
import org.tagmata.physics.lanes.internal.kernel.Six;
import org.tagmata.physics.lanes.internal.kernel.Table;
import org.tagmata.physics.lanes.internal.kernel.Trace;
import org.tagmata.physics.lanes.internal.kernel.Vec;

/**
 * The geometry of a joint: where its axes stand, the twists that they allow, and the drift that
 * closes its gap. Bodies move on their own, as in ode4j, whose gaits depend on that.
 */
final class Linkage {
  private static final Layout LAYOUT = new Layout();
  private static final VecField ON_CHILD = LAYOUT.polar();
  private static final VecField ON_PARENT = LAYOUT.polar();

  /** At a right angle to the first axis, at rest. */
  private static final VecField ACROSS = LAYOUT.polar();

  /** 1 if three axes are right-handed, else -1. */
  private static final Field HAND = LAYOUT.number();

  private static final List<Formula> BY_KIND =
      Arrays.stream(JointKind.values())
          .map(kind -> new Formula("Joint" + kind, trace -> new Linkage(trace).measure(kind)))
          .toList();

  /** For the root of a further creature: it, and the first root. */
  private static final Formula LOOSE =
      new Formula(
          "Loose",
          trace -> {
            var body = trace.next();
            body.set(Body.ARM, body.get(Body.POSITION).minus(trace.next().get(Body.POSITION)));
          });

  /** Bounds the leverage of Euler axes where the first and third line up. */
  private static final double LEAST_COSINE = 0.05;

  private final Trace trace;
  private final Operand joint;
  private final Operand child;
  private final Operand parent;
  private final Vec origin;
  private final Num closing;
  private final Mat childAxes;
  private final Mat parentAxes;
  private final Vec anchor;
  private final Vec gap;
  private final Vec spin;

  private Linkage(Trace trace) {
    this.trace = trace;
    joint = trace.next();
    child = trace.next();
    parent = trace.next();
    origin = trace.next().get(Body.POSITION);
    closing = trace.next().get(Common.CLOSING).negate();
    childAxes = child.get(Body.AXES);
    parentAxes = parent.get(Body.AXES);
    anchor = child.get(Body.POSITION).plus(childAxes.times(joint.get(ON_CHILD)));
    gap = anchor.minus(parent.get(Body.POSITION)).minus(parentAxes.times(joint.get(ON_PARENT)));
    spin = child.get(Body.SPIN).minus(parent.get(Body.SPIN));
  }

  /** The call that measures a joint, and then its children's may. */
  static Call of(Stock stock, int index, Body parent, List<Freedom> axes) {
    var table = stock.lanes().table(LAYOUT);
    stock.describe(
        (lane, anatomy) -> {
          var grown = anatomy.joints().get(index);
          table.set(ON_CHILD, lane, fromCentre(grown, grown.childBody(), anatomy));
          table.set(ON_PARENT, lane, fromCentre(grown, grown.parentBody(), anatomy));
          var own = anatomy.axes().subList(grown.firstAxis(), grown.firstAxis() + grown.axes());
          var first = own.get(0).direction();
          table.set(ACROSS, lane, first.cross(Math.abs(first.y()) < 0.7 ? Vec3.Y : Vec3.Z).unit());
          if (own.size() == 3) {
            table.set(
                HAND,
                lane,
                Math.signum(first.cross(own.get(1).direction()).dot(own.get(2).direction())));
          }
        });
    var operands =
        new ArrayList<>(
            List.of(
                table, axes.get(0).body.table, parent.table, stock.root().table, stock.common()));
    axes.forEach(axis -> operands.add(axis.table));
    var kind = stock.plan().joints().get(index).kind();
    return stock.lanes().call(BY_KIND.get(kind.ordinal()), operands.toArray(Table[]::new));
  }

  /** The same for a body that hangs from nothing. */
  static Call loose(Stock stock, Body body) {
    return stock.lanes().call(LOOSE, body.table, stock.root().table);
  }

  static Vec3 fromCentre(GrownJoint joint, int body, Anatomy anatomy) {
    return joint.anchor().minus(anatomy.bodies().get(body).centre());
  }

  private void measure(JointKind kind) {
    boolean slides = kind == JointKind.PRISMATIC || kind == JointKind.CYLINDRICAL;
    var arm = (slides ? anchor : anchor.minus(gap.times(0.5))).minus(origin);
    var tilt =
        switch (kind) {
          case REVOLUTE, CYLINDRICAL -> hinge(arm);
          case UNIVERSAL -> cross(arm);
          case SPHERICAL -> ball(arm);
          case PRISMATIC -> misalignment();
        };
    var drift = Six.motion(slides ? slide() : gap, tilt, arm).times(closing);
    child.set(Carrier.DRIFT, parent.get(Carrier.DRIFT).plus(drift));
    child.set(Body.ARM, child.get(Body.POSITION).minus(origin));
  }

  /** This and the next three give the turn that the joint should not have. */
  private Vec hinge(Vec arm) {
    var own = trace.next();
    var axis = parentAxes.times(own.get(Freedom.TURNS));
    var across = joint.get(ACROSS);
    turn(own, axis, axis, arm, angle(axis, parentAxes.times(across), childAxes.times(across)));
    return axis.cross(childAxes.times(own.get(Freedom.TURNS)));
  }

  private Vec cross(Vec arm) {
    var one = trace.next();
    var other = trace.next();
    var first = parentAxes.times(one.get(Freedom.TURNS));
    var second = childAxes.times(other.get(Freedom.TURNS));
    turn(one, first, first, arm, angle(first, parentAxes.times(other.get(Freedom.TURNS)), second));
    turn(other, second, second, arm, angle(second, first, childAxes.times(one.get(Freedom.TURNS))));
    return first.cross(second).times(first.dot(second).negate());
  }

  private Vec ball(Vec arm) {
    var one = trace.next();
    var middle = trace.next();
    var last = trace.next();
    var hand = joint.get(HAND);
    var first = parentAxes.times(one.get(Freedom.TURNS));
    var third = childAxes.times(last.get(Freedom.TURNS));
    var normal = third.cross(first).times(hand);
    var cosine = normal.length();
    var second = normal.times(Num.ONE.over(cosine.max(Double.MIN_NORMAL)));
    // The rate of each angle is the spin along the dual of its axis.
    var dual = hand.over(cosine.max(LEAST_COSINE));
    var rest = middle.get(Freedom.TURNS);
    turn(
        one,
        first,
        second.cross(third).times(dual),
        arm,
        angle(first, parentAxes.times(rest), second));
    turn(middle, second, second, arm, hand.times(first.dot(third)).atan2(cosine));
    turn(
        last,
        third,
        first.cross(second).times(dual),
        arm,
        angle(third, second, childAxes.times(rest)));
    return Vec.ZERO;
  }

  private Vec misalignment() {
    var sum = Vec.ZERO;
    for (int i = 0; i < 3; i++) {
      sum = sum.plus(parentAxes.column(i).cross(childAxes.column(i)));
    }
    return sum.times(0.5);
  }

  /** Gives the part of the gap that is not along the axis. */
  private Vec slide() {
    var own = trace.next();
    var along = parentAxes.times(own.get(Freedom.SLIDES));
    own.set(Freedom.MOTION, new Six(along, Vec.ZERO));
    own.set(Freedom.POSITION, gap.dot(along));
    own.set(Freedom.SPEED, velocityOf(child).minus(velocityOf(parent)).dot(along));
    return gap.across(along);
  }

  private Vec velocityOf(Operand body) {
    return new Six(body.get(Body.VELOCITY), body.get(Body.SPIN))
        .at(anchor.minus(body.get(Body.POSITION)));
  }

  /** Angles count whole turns, so that a spring winds up and a stop at 180° holds. */
  private void turn(Operand own, Vec axis, Vec dual, Vec arm, Num angle) {
    own.set(Freedom.MOTION, Six.motion(Vec.ZERO, axis, arm));
    own.set(Freedom.SPEED, spin.dot(dual));
    var turns = own.get(Freedom.POSITION).minus(angle).times(0.5 / Math.PI).rint();
    own.set(Freedom.POSITION, angle.plus(turns.times(2 * Math.PI)));
  }

  private static Num angle(Vec axis, Vec from, Vec to) {
    return from.cross(to).dot(axis).atan2(from.dot(to));
  }
}
