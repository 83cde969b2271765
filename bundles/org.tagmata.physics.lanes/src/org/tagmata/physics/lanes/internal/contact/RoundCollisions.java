package org.tagmata.physics.lanes.internal.contact;

import java.util.List;
import java.util.function.UnaryOperator;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.Vec;

/**
 * The narrow phase for spheres and capsules: their closest points to each other and to boxes. Two
 * capsules are treated as the segments of Ericson (2005), section 5.1.9.
 */
final class RoundCollisions {
  /**
   * The number of times that the stretch of a capsule in which its closest point to a box may lie
   * is halved.
   */
  private static final int BISECTIONS = 4;

  private RoundCollisions() {}

  /** Returns the closest point of two capsules, either of which may have no length. */
  static Proximity capsules(RoundedBox one, RoundedBox other) {
    var a = one.axes().x();
    var b = other.axes().x();
    var cosine = a.dot(b);
    var alongA = other.centre().dot(a);
    var alongB = other.centre().dot(b);
    var sineSquared = Num.ONE.minus(cosine.square()).max(1e-6);
    var s =
        clampToHalfSize(alongA.minus(alongB.times(cosine)).over(sineSquared), one.halfSize().x());
    var t = clampToHalfSize(s.times(cosine).minus(alongB), other.halfSize().x());
    var onOne = a.times(clampToHalfSize(t.times(cosine).plus(alongA), one.halfSize().x()));
    var apart = onOne.minus(other.centre()).minus(b.times(t));
    var normal = apart.normalised();
    var gap = apart.length().minus(one.radius()).minus(other.radius());
    return new Proximity(onOne.minus(normal.times(one.radius())), normal, gap);
  }

  /** Returns a lower bound on the distance from a capsule to a box: that along the box's axes. */
  static Num distanceToBox(RoundedBox capsule, RoundedBox box) {
    var centre = box.toLocal(box.centre());
    var end = box.toLocal(capsule.axes().x()).times(capsule.halfSize().x());
    var outside = centre.abs().minus(end.abs()).minus(box.halfSize());
    return Vec.of(i -> outside.get(i).max(0)).length().minus(capsule.radius());
  }

  /** Returns the closest point of a sphere to a box. */
  static List<Proximity> sphereAndBox(RoundedBox sphere, RoundedBox box) {
    return List.of(ballAndBox(box.toLocal(box.centre().negate()), sphere.radius(), box));
  }

  /** Returns the closest points of a capsule's two ends to a box, and that of its shaft. */
  static List<Proximity> capsuleAndBox(RoundedBox capsule, RoundedBox box) {
    var centre = box.toLocal(box.centre().negate());
    var end = box.toLocal(capsule.axes().x()).times(capsule.halfSize().x());
    // The derivative of the squared distance along the capsule rises, in straight pieces.
    UnaryOperator<Num> slope =
        fraction -> {
          var point = centre.plus(end.times(fraction));
          return point.minus(clampToHalfSize(point, box.halfSize())).dot(end);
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
    var fraction = low.plus(atLow.over(atLow.minus(atHigh).min(-1e-20)).clamp(0, 1).times(width));
    return List.of(
        ballAndBox(centre.minus(end), capsule.radius(), box),
        ballAndBox(centre.plus(end), capsule.radius(), box),
        ballAndBox(centre.plus(end.times(fraction)), capsule.radius(), box).onlyIf(inside));
  }

  /** Returns the closest point to a box of a ball whose centre is given in the box's frame. */
  private static Proximity ballAndBox(Vec centre, Num radius, RoundedBox box) {
    var away = centre.minus(clampToHalfSize(centre, box.halfSize()));
    var distance = away.length();

    // From inside, the way out is through the nearest face.
    var depths = centre.abs().minus(box.halfSize());
    var least = depths.x();
    var out = Vec.X.times(centre.x().signOrOne());
    for (int i : box.faceAxes().subList(1, box.faceAxes().size())) {
      var nearer = depths.get(i).above(least);
      least = nearer.select(depths.get(i), least);
      out = nearer.select(Vec.unit(i).times(centre.get(i).signOrOne()), out);
    }
    var outside = distance.above(1e-7);
    var normal = box.axes().times(outside.select(away.normalised(), out));
    var place = box.centre().plus(box.axes().times(centre)).minus(normal.times(radius));
    return new Proximity(place, normal, outside.select(distance, least).minus(radius));
  }

  private static Num clampToHalfSize(Num value, Num half) {
    return value.clamp(half.negate(), half);
  }

  private static Vec clampToHalfSize(Vec point, Vec half) {
    return Vec.of(i -> clampToHalfSize(point.get(i), half.get(i)));
  }
}
