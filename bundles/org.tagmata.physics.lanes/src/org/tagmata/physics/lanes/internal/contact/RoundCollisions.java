package org.tagmata.physics.lanes.internal.contact;

import java.util.List;
import java.util.function.UnaryOperator;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Vec;

/**
 * The narrow phase for spheres and capsules: their closest points to each other and to boxes. Two capsules are treated as the segments of Ericson (2005), section 5.1.9.
 */
final class RoundCollisions {
  /**
   * The number of times that the stretch of a capsule in which its closest point to a box may lie is halved.
   */
  private static final int BISECTIONS = 4;

  private RoundCollisions() {}

  /** Returns the closest point of two capsules, either of which may have no length. */
  static Proximity capsules(Convex one, Convex other) {
    var a = one.axes().x();
    var b = other.axes().x();
    var cosine = a.dot(b);
    var alongA = other.centre().dot(a);
    var alongB = other.centre().dot(b);
    var sineSquared = Num.ONE.minus(cosine.square()).max(1e-6);
    var s = within(alongA.minus(alongB.times(cosine)).over(sineSquared), one.half().x());
    var t = within(s.times(cosine).minus(alongB), other.half().x());
    var onOne = a.times(within(t.times(cosine).plus(alongA), one.half().x()));
    var apart = onOne.minus(other.centre()).minus(b.times(t));
    var normal = apart.normalised();
    var gap = apart.length().minus(one.radius()).minus(other.radius());
    return new Proximity(onOne.minus(normal.times(one.radius())), normal, gap);
  }

  /** Returns a lower bound on the distance from a capsule to a box: that along the box's axes. */
  static Num distanceToBox(Convex capsule, Convex box) {
    var centre = box.local(box.centre());
    var end = box.local(capsule.axes().x()).times(capsule.half().x());
    var outside = centre.abs().minus(end.abs()).minus(box.half());
    return Vec.of(i -> outside.get(i).max(0)).length().minus(capsule.radius());
  }

  /** Returns the closest point of a sphere to a box. */
  static List<Proximity> sphereAndBox(Convex sphere, Convex box) {
    return List.of(ballAndBox(box.local(box.centre().negate()), sphere.radius(), box));
  }

  /** Returns the closest points of a capsule's two ends to a box, and that of its shaft. */
  static List<Proximity> capsuleAndBox(Convex capsule, Convex box) {
    var centre = box.local(box.centre().negate());
    var end = box.local(capsule.axes().x()).times(capsule.half().x());
    // The derivative of the squared distance along the capsule rises, in straight pieces.
    UnaryOperator<Num> slope =
        share -> {
          var point = centre.plus(end.times(share));
          return point.minus(within(point, box.half())).dot(end);
        };
    var low = Num.of(-1);
    var atLow = slope.apply(low);
    var atHigh = slope.apply(Num.ONE);
    var inside = atLow.below(0).and(atHigh.above(0));
    double width = 2;
    for (int i = 0; i < BISECTIONS; i++) {
      width /= 2;
      var middle = low.plus(width);
      var atMiddle = slope.apply(middle);
      var falls = atMiddle.below(0);
      low = falls.select(middle, low);
      atLow = falls.select(atMiddle, atLow);
      atHigh = falls.select(atHigh, atMiddle);
    }
    var share = low.plus(atLow.over(atLow.minus(atHigh).min(-1e-20)).clamp(0, 1).times(width));
    return List.of(
        ballAndBox(centre.minus(end), capsule.radius(), box),
        ballAndBox(centre.plus(end), capsule.radius(), box),
        ballAndBox(centre.plus(end.times(share)), capsule.radius(), box).onlyIf(inside));
  }

  /**
   * Returns the closest point to a box of a ball whose centre is given in the box's frame.
   */
  private static Proximity ballAndBox(Vec centre, Num radius, Convex box) {
    var away = centre.minus(within(centre, box.half()));
    var distance = away.length();

    // From inside, the way out is through the nearest face.
    var depths = centre.abs().minus(box.half());
    var least = depths.x();
    var out = Vec.X.times(centre.x().side());
    for (int i : box.faces().subList(1, box.faces().size())) {
      var nearer = depths.get(i).above(least);
      least = nearer.select(depths.get(i), least);
      out = nearer.select(Vec.unit(i).times(centre.get(i).side()), out);
    }
    var outside = distance.above(1e-7);
    var normal = box.axes().times(outside.select(away.normalised(), out));
    var place = box.centre().plus(box.axes().times(centre)).minus(normal.times(radius));
    return new Proximity(place, normal, outside.select(distance, least).minus(radius));
  }

  private static Num within(Num value, Num half) {
    return value.clamp(half.negate(), half);
  }

  private static Vec within(Vec point, Vec half) {
    return Vec.of(i -> within(point.get(i), half.get(i)));
  }
}
