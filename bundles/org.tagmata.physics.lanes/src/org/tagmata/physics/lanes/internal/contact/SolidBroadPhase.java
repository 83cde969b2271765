package org.tagmata.physics.lanes.internal.contact;

import static org.tagmata.physics.vector.StateFields.POSITION;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.PlanarSilhouette;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * The broad phase for the solids of creatures. Each body has an odometer, and a pair is not looked
 * at again until its bodies have travelled far enough to close the distance that it had. This is
 * known as conservative advancement.
 */
final class SolidBroadPhase {
  /** In metres: a lane that blows up must leave the odometers room for the others' millimetres. */
  private static final double FARTHEST = 1e7;

  private final WorldLanes world;
  private final List<BodySolid> solids;
  private final double longestStep;

  // For each solid: the farthest that it travelled in any lane in the last step, and the sum of
  // that over all steps.
  private final double[] travels;
  private final double[] odometers;

  // For each pair: its two solids, and the sum of their odometers at which it could touch.
  private final int[] firsts;
  private final int[] seconds;
  private final double[] due;
  private final @Nullable PairCollider[] colliders;

  SolidBroadPhase(WorldLanes world, List<BodySolid> solids) {
    this.world = world;
    this.solids = solids;
    longestStep = IntStream.range(0, world.width()).mapToDouble(world::step).max().orElseThrow();
    travels = new double[solids.size()];
    odometers = new double[solids.size()];
    var ones = IntStream.builder();
    var others = IntStream.builder();
    for (int i = 0; i < solids.size(); i++) {
      for (int k = i + 1; k < solids.size(); k++) {
        if (collideInAnyLane(solids.get(i), solids.get(k))) {
          ones.add(i);
          others.add(k);
        }
      }
    }
    firsts = ones.build().toArray();
    seconds = others.build().toArray();
    colliders = new PairCollider[firsts.length];
    due = new double[firsts.length];
    Arrays.setAll(
        due, pair -> startingDistance(solids.get(firsts[pair]), solids.get(seconds[pair])));
  }

  void collide(CollisionDetector collider) {
    if (due.length == 0) {
      return;
    }
    for (int i = 0; i < travels.length; i++) {
      travels[i] = Math.min(solids.get(i).creature().travel(solids.get(i).body()), FARTHEST);
      odometers[i] += travels[i];
    }
    double sudden = longestStep * ContactPoint.SPEED_MARGIN;
    for (int pair = 0; pair < due.length; pair++) {
      double odometer = odometers[firsts[pair]] + odometers[seconds[pair]];
      double margin = travels[firsts[pair]] + travels[seconds[pair]] + sudden;
      if (odometer + margin + PairCollider.ROUNDING_MARGIN >= due[pair]) {
        due[pair] = odometer + collider(pair).collide(collider, margin);
      }
    }
  }

  private PairCollider collider(int pair) {
    var collider = colliders[pair];
    if (collider == null) {
      var one = solids.get(firsts[pair]);
      var other = solids.get(seconds[pair]);
      collider =
          new PairCollider(
              world, one.outline(), other.outline(), lane -> collide(one, other, lane));
      colliders[pair] = collider;
    }
    return collider;
  }

  private boolean collideInAnyLane(BodySolid one, BodySolid other) {
    for (int lane = 0; lane < world.width(); lane++) {
      if (collide(one, other, lane)) {
        return true;
      }
    }
    return false;
  }

  private boolean collide(BodySolid one, BodySolid other, int lane) {
    var first = one.inLane(lane);
    var second = other.inLane(lane);
    if (one.creature().equals(other.creature())
        && (first.body() == second.body()
            || !one.creature().anatomy(lane).collisions().between(first.part(), second.part()))) {
      return false;
    }
    return !world.lanes().isPlanar()
        || PlanarSilhouette.of(first)
            .overlapsInDepth(
                PlanarSilhouette.of(second), centre(other, lane).y() - centre(one, lane).y());
  }

  /** Returns the least distance in any lane between the spheres around two solids' bodies. */
  private double startingDistance(BodySolid one, BodySolid other) {
    double least = Double.POSITIVE_INFINITY;
    for (int lane = 0; lane < world.width(); lane++) {
      var apart = centre(one, lane).minus(centre(other, lane));
      double distance =
          world.lanes().isPlanar() ? new Vec3(apart.x(), 0, apart.z()).length() : apart.length();
      least =
          Math.min(
              least,
              distance
                  - one.creature().reach(one.body(), lane)
                  - other.creature().reach(other.body(), lane));
    }
    return least;
  }

  private static Vec3 centre(BodySolid solid, int lane) {
    return solid.link().table().get(POSITION, lane);
  }
}
