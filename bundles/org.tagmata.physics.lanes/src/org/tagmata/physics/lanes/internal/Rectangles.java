package org.tagmata.physics.lanes.internal;

import java.util.List;
import org.tagmata.physics.lanes.internal.kernel.Flag;
import org.tagmata.physics.lanes.internal.kernel.Formula;
import org.tagmata.physics.lanes.internal.kernel.Num;
import org.tagmata.physics.lanes.internal.kernel.Operand;
import org.tagmata.physics.lanes.internal.kernel.Trace;
import org.tagmata.physics.lanes.internal.kernel.Vec;

/**
 * The two points at which planar boxes overlap. The face that parts them best is the reference; the
 * other box's edge that faces it is clipped to its sides.
 */
final class Rectangles {
  /** Takes the two shapes, their pair and two contacts. */
  static final Formula CLIP = new Formula("Clip", Rectangles::clip);

  /** In metres: what the second's face must be better by, or the choice would flicker. */
  private static final double BIAS = 1e-4;

  private Rectangles() {}

  /** A box, with its axes in an order that each lane has chosen. */
  private record Box(Vec centre, Vec front, Num depth, Vec side, Num width) {
    static Box of(Operand shape) {
      var half = shape.get(Shape.HALF);
      var axes = shape.get(Shape.AXES);
      return new Box(shape.get(Shape.CENTRE), axes.x(), half.x(), axes.z(), half.z());
    }

    Box or(Flag instead, Box other) {
      return new Box(
          instead.pick(other.centre, centre),
          instead.pick(other.front, front),
          instead.pick(other.depth, depth),
          instead.pick(other.side, side),
          instead.pick(other.width, width));
    }

    Box turnedIf(Flag flag) {
      return or(flag, new Box(centre, side, width, front, depth));
    }

    /** The normal of its front or back, whichever looks along a direction. */
    Vec facing(Vec direction) {
      return front.times(front.dot(direction).below(0).pick(Num.of(-1), Num.ONE));
    }
  }

  private static void clip(Trace trace) {
    var one = trace.next();
    var other = trace.next();
    var overlap = trace.next().is(Pair.OVERLAP);
    var gaps =
        List.of(
            Pair.gap(one, other, 0),
            Pair.gap(one, other, 2),
            Pair.gap(other, one, 0),
            Pair.gap(other, one, 2));
    var swapped = gaps.get(2).max(gaps.get(3)).above(gaps.get(0).max(gaps.get(1)).plus(BIAS));
    var sideways = swapped.pick(gaps.get(3).minus(gaps.get(2)), gaps.get(1).minus(gaps.get(0)));
    var reference = Box.of(one).or(swapped, Box.of(other)).turnedIf(sideways.above(0));
    var given = Box.of(other).or(swapped, Box.of(one));
    var normal = reference.facing(given.centre.minus(reference.centre));
    var incident =
        given.turnedIf(given.side.dot(normal).abs().above(given.front.dot(normal).abs()));
    var middle = incident.centre.minus(incident.facing(normal).times(incident.depth));
    var edge = incident.side.times(incident.width);
    var along = middle.minus(reference.centre).dot(reference.side);
    var stretch = edge.dot(reference.side);
    var inverse = Num.ONE.over(stretch.abs().above(0).pick(stretch, Num.ONE));
    var towards = normal.times(swapped.pick(Num.ONE, Num.of(-1)));
    for (int end = -1; end <= 1; end += 2) {
      var within = along.plus(stretch.times(end)).clamp(reference.width.negate(), reference.width);
      var share = within.minus(along).times(inverse);
      var point = middle.plus(edge.times(share));
      var gap = point.minus(reference.centre).dot(normal).minus(reference.depth);
      var real = overlap.and(gap.below(0)).and(share.abs().below(1 + 1e-9));
      var contact = trace.next();
      contact.set(Contact.ARM, real.keep(point));
      contact.set(Contact.NORMAL, towards);
      contact.set(Contact.GAP, real.pick(gap, Num.of(Contact.NONE)));
    }
  }
}
