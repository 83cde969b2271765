package org.tagmata.physics.lanes.internal.contact;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.LaneLayout.VectorField;
import org.tagmata.kernel.LaneTable;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.Vec;
import org.tagmata.physics.lanes.internal.dynamics.Link;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * The narrow phase for one pair of shapes. It first computes a cheap lower bound on their distance,
 * and then, if that is small in any lane, the contact points.
 *
 * <p>A point counts only within the pair's margin, and its gap is never less than the true
 * distance. So finding the points for the sake of one lane cannot give another lane a contact that
 * it would otherwise have missed.
 */
final class PairCollider {
  /**
   * A distance, in metres, that exceeds the rounding by which a bound and the gap of a point may
   * differ.
   */
  static final double ROUNDING_MARGIN = 1e-3;

  private static final LaneLayout PAIR = new LaneLayout();

  /** Whether the two shapes collide in this lane. */
  private static final ScalarField ENABLED = PAIR.number();

  /** The distance, in metres, by which the shapes may approach each other in this step. */
  private static final ScalarField MARGIN = PAIR.number();

  /**
   * A lower bound on the distance, in metres, or {@link Proximity#NONE} where the shapes cannot
   * meet.
   */
  private static final ScalarField BOUND = PAIR.number();

  private static final LaneLayout POINT = new LaneLayout(ContactPoint.LAYOUT);

  /** The position of a contact point, relative to the centre of the first shape. */
  private static final VectorField PLACE = POINT.polar();

  private static final Map<ShapePair, PairFormulas> FORMULAS = new ConcurrentHashMap<>();

  /**
   * The key that selects the formulas for a pair. If only one of the shapes is a box, it is the
   * second.
   */
  private record ShapePair(CollisionShape.ShapeFields fields, ShapeKind first, ShapeKind second) {}

  private record PairFormulas(Formula bound, Formula find, Formula open, int points) {}

  private static final Formula CLOSE = new Formula("PairIsClose", trace -> isClose(trace, false));
  private static final Formula CLOSE_TO_OBSTACLE =
      new Formula("ObstacleIsClose", trace -> isClose(trace, true));
  private static final Formula OPEN_SOLID =
      new Formula("OpenPoint", trace -> open(trace, CollisionShape.SOLID));
  private static final Formula OPEN_OUTLINE =
      new Formula("OpenPoint", trace -> open(trace, CollisionShape.OUTLINE));

  private final WorldLanes world;
  private final CollisionShape first;
  private final CollisionShape second;
  private final PairFormulas formulas;
  private final LaneTable table;
  private final KernelCall bound;
  private final KernelCall close;
  private @Nullable KernelCall find;
  private @Nullable ContactManifold manifold;

  /**
   * Pairs two shapes, of which the second may be an obstacle.
   *
   * @param enabled whether the shapes collide in a given lane
   */
  PairCollider(WorldLanes world, CollisionShape one, CollisionShape other, IntPredicate enabled) {
    this.world = world;
    boolean swap = one.kind == ShapeKind.BOX && other.kind != ShapeKind.BOX;
    first = swap ? other : one;
    second = swap ? one : other;
    boolean round = second.kind != ShapeKind.BOX;
    var key =
        round
            ? new ShapePair(first.fields, ShapeKind.CAPSULE, ShapeKind.CAPSULE)
            : new ShapePair(first.fields, first.kind, second.kind);
    formulas = FORMULAS.computeIfAbsent(key, PairCollider::formulas);
    table = world.lanes().table(PAIR);
    for (int lane = 0; lane < world.width(); lane++) {
      table.set(ENABLED, lane, enabled.test(lane));
    }
    bound = world.call(formulas.bound(), table, first.table, second.table);
    close =
        world.call(
            second.link.isStatic() ? CLOSE_TO_OBSTACLE : CLOSE,
            table,
            first.link.table(),
            second.link.table());
  }

  /**
   * Adds the points that are near to the detector's list, and returns a lower bound on the distance
   * in all lanes.
   *
   * @param margin a distance, in metres, that is at least the widest margin of any lane
   */
  double collide(CollisionDetector collisions, double margin) {
    first.place(collisions.step());
    second.place(collisions.step());
    double distance = -bound.run();
    if (distance < margin + ROUNDING_MARGIN && close.test()) {
      if (find == null || manifold == null) {
        var operands = new ArrayList<>(List.of(first.table, second.table));
        manifold = createManifold(operands);
        find = world.lanes().call(formulas.find(), operands.toArray(LaneTable[]::new));
      }
      find.run();
      manifold.locate(collisions);
    }
    return distance;
  }

  /** Creates the manifold, and adds the tables of its points to a list. */
  private ContactManifold createManifold(List<LaneTable> tables) {
    var created = new ContactManifold(world, Objects.requireNonNull(first.solid), second.solid);
    for (int i = 0; i < formulas.points(); i++) {
      var point = new ContactPoint(world, POINT, first.link, second.link);
      tables.add(point.table);
      created.add(
          point,
          world.call(
              formulas.open(),
              point.table,
              point.secondSide,
              table,
              first.table,
              second.table,
              first.link.table(),
              second.link.table()));
    }
    return created;
  }

  private static PairFormulas formulas(ShapePair key) {
    var open = key.fields().flat ? OPEN_OUTLINE : OPEN_SOLID;
    if (key.second() != ShapeKind.BOX) {
      return formulas(
          "Capsules",
          key,
          open,
          1,
          (one, other) -> RoundCollisions.capsules(one, other).gap(),
          (one, other) -> List.of(RoundCollisions.capsules(one, other)));
    }
    return switch (key.first()) {
      case SPHERE ->
          formulas(
              "SphereBox",
              key,
              open,
              1,
              RoundCollisions::distanceToBox,
              RoundCollisions::sphereAndBox);
      case CAPSULE ->
          formulas(
              "CapsuleBox",
              key,
              open,
              3,
              RoundCollisions::distanceToBox,
              RoundCollisions::capsuleAndBox);
      case BOX ->
          formulas(
              "Boxes",
              key,
              open,
              key.fields().flat ? 2 : 4,
              BoxCollisions::distance,
              BoxCollisions::points);
    };
  }

  private static PairFormulas formulas(
      String name,
      ShapePair key,
      Formula open,
      int points,
      BiFunction<RoundedBox, RoundedBox, Num> distance,
      BiFunction<RoundedBox, RoundedBox, List<Proximity>> proximities) {
    return new PairFormulas(
        new Formula("Bound" + name, trace -> bound(trace, key.fields(), distance)),
        new Formula("Find" + name, trace -> find(trace, key.fields(), proximities)),
        open,
        points);
  }

  private static void bound(
      FormulaTrace trace,
      CollisionShape.ShapeFields fields,
      BiFunction<RoundedBox, RoundedBox, Num> distance) {
    var pair = trace.next();
    var first = trace.next();
    var second = trace.next();
    var bound =
        distance.apply(RoundedBox.of(fields, first, first), RoundedBox.of(fields, second, first));
    var counts =
        pair.is(ENABLED).and(second.is(fields.present)).and(trace.next().is(WorldLanes.ALIVE));
    // The comparison also keeps a lane of NaN from hiding the others.
    pair.set(BOUND, counts.and(bound.below(Proximity.NONE)).select(bound, Proximity.NONE));
    trace.returnMax(pair.get(BOUND).negate());
  }

  private static void isClose(FormulaTrace trace, boolean obstacle) {
    var pair = trace.next();
    var first = trace.next();
    var second = trace.next();
    var step = trace.next().get(WorldLanes.STEP);
    var travel =
        obstacle
            ? first.get(Link.TOP_SPEED).times(step)
            : first.get(Link.TRAVEL).plus(second.get(Link.TRAVEL));
    var margin = travel.plus(step.times(ContactPoint.SPEED_MARGIN));
    pair.set(MARGIN, margin);
    trace.returnAny(pair.get(BOUND).below(margin));
  }

  private static void find(
      FormulaTrace trace,
      CollisionShape.ShapeFields fields,
      BiFunction<RoundedBox, RoundedBox, List<Proximity>> proximities) {
    var first = trace.next();
    var second = trace.next();
    for (var found :
        proximities.apply(
            RoundedBox.of(fields, first, first), RoundedBox.of(fields, second, first))) {
      var point = trace.next();
      var normal = found.normal();
      var gap = found.gap();
      if (trace.isPlanar() && !fields.flat) {
        // A planar body feels only the part of an obstacle's push that lies in its plane.
        normal = new Vec(normal.x(), Num.ZERO, normal.z());
        gap = normal.square().above(0.01).select(gap, Proximity.NONE);
        normal = normal.normalised();
      }
      point.set(PLACE, found.position());
      point.set(ContactPoint.NORMAL, normal);
      point.set(ContactPoint.GAP, gap);
    }
  }

  private static void open(FormulaTrace trace, CollisionShape.ShapeFields fields) {
    var point = trace.next();
    var other = trace.next();
    var pair = trace.next();
    var first = trace.next();
    var second = trace.next();
    var firstLink = trace.next();
    var secondLink = trace.next();
    var world = trace.next();
    var gap = point.get(ContactPoint.GAP);
    var margin = pair.get(MARGIN);
    var allowed = gap.max(pair.get(BOUND)).below(margin);
    // A point that does not exist may be anywhere, and must still multiply zeros to zero.
    var place = allowed.keep(point.get(PLACE));
    point.set(ContactPoint.ARM, place.plus(first.get(fields.offset)));
    other.set(
        ContactPoint.ARM,
        place.minus(RoundedBox.of(fields, second, first).centre()).plus(second.get(fields.offset)));
    var velocity =
        firstLink
            .get(Link.TWIST)
            .velocityAt(point.get(ContactPoint.ARM))
            .minus(secondLink.get(Link.TWIST).velocityAt(other.get(ContactPoint.ARM)));
    var normal = point.get(ContactPoint.NORMAL);
    // A round surface stays where it is as it rolls, so what drifts is the core beneath it.
    var firstCore = point.get(ContactPoint.ARM).plus(normal.times(first.get(fields.radius)));
    var secondCore = other.get(ContactPoint.ARM).minus(normal.times(second.get(fields.radius)));
    var drift =
        Link.driftAt(firstLink, world, firstCore)
            .minus(Link.driftAt(secondLink, world, secondCore));
    ContactPoint.initialise(trace, point, world, normal, gap, velocity, drift, allowed);
  }
}
