package org.tagmata.physics.lanes.internal.soft;

import java.util.Arrays;
import java.util.List;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Layout.VectorField;
import org.tagmata.core.internal.kernel.Mask;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Operand;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.core.internal.physics.SoftConstants;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * Finds the points of a mesh that could touch one solid within a step. Each test narrows the lanes of the one before, so a test that no lane needs can be left out.
 */
final class TouchFinder {
  /**
   * The layout of the contact of a station's core, which also holds what is known about the whole station.
   */
  private static final Layout STATION = new Layout(Touch.LAYOUT);

  /**
   * The distance, in metres, of the station's middle from the solid, and how much nearer a step may bring it.
   */
  private static final Field CLEARANCE = STATION.number();

  private static final Field LEEWAY = STATION.number();

  /**
   * The direction in which the station's clearance grows.
   */
  private static final VectorField NORMAL = STATION.vector();

  /**
   * Whether one of the station's corners could touch.
   */
  private static final Field CORNERS_NEAR = STATION.number();

  /**
   * The layout of the contact that slides along a slice, which also holds the bracket of its bisection.
   */
  private static final Layout SLICE = new Layout(Touch.LAYOUT);

  private static final Field LOW = SLICE.number();
  private static final Field HIGH = SLICE.number();
  private static final Field LAST_GAP = SLICE.number();

  // What the probe of a station returns, if that is true of any lane.
  private static final int CORNERS = 1;
  private static final int CORE_TOO = 2;

  private static final Formula STATION_PROBE = new Formula("ProbeStation", TouchFinder::probe);
  private static final Formula CORNER_PROBE = new Formula("ProbeCorner", TouchFinder::probeCorner);
  private static final Formula BRACKET = new Formula("BracketSlice", TouchFinder::bracket);
  private static final Formula BISECT = new Formula("BisectSlice", TouchFinder::bisect);
  private static final Formula ACCEPT = new Formula("AcceptSlice", TouchFinder::accept);

  private final Call firstProbe;
  private final Slice[] slices;

  /**
   * The tests of a slice and of the station after it, each with the call of its contact.
   */
  private static final class Slice {
    final Call probe;
    final Call stopStation;
    final Call[] cornerProbes;
    final Call[] pushCorners;
    final Call bracket;
    final Call bisect;
    final Call accept;
    final Call stopSlice;

    /**
     * Creates the tests, given the tables of the contacts of the slice's two stations.
     */
    Slice(WorldLanes world, Mesh mesh, MovingSolid moving, int index, Table before, Table after) {
      var lanes = world.lanes();
      var solid = moving.table;
      var bone = moving.bone.table;
      var formulas = moving.bone.isLandscape() ? Touch.ON_LANDSCAPE : Touch.ON_BODY;
      var first = mesh.stations.get(index).table();
      var station = mesh.stations.get(index + 1);
      var second = station.table();
      probe = world.call(STATION_PROBE, after, second, station.centre(), solid, bone);
      List.of(Touch.ALONG, Touch.LEAST_ALONG, Touch.MOST_ALONG).forEach(f -> after.fill(f, 1));
      stopStation = lanes.call(formulas.stopCore(), after, first, second, solid, bone, mesh.table);

      cornerProbes = new Call[station.particles().size() - 1];
      pushCorners = new Call[cornerProbes.length];
      for (int i = 0; i < cornerProbes.length; i++) {
        var touch = lanes.table(Touch.LAYOUT);
        var corner = station.particles().get(1 + i);
        cornerProbes[i] = lanes.call(CORNER_PROBE, touch, after, corner, solid);
        pushCorners[i] = lanes.call(formulas.pushFlesh(), touch, corner, solid, bone, mesh.table);
      }

      var sliding = lanes.table(SLICE);
      sliding.fill(Touch.LEAST_ALONG, mesh.model(0).coreStart(index));
      sliding.fill(Touch.MOST_ALONG, mesh.model(0).coreEnd(index));
      bracket = lanes.call(BRACKET, sliding, before, after, first, second, solid);
      bisect = lanes.call(BISECT, sliding, after, first, second, solid);
      accept = lanes.call(ACCEPT, sliding, after);
      stopSlice = lanes.call(formulas.stopCore(), sliding, first, second, solid, bone, mesh.table);
    }

    /**
     * Searches the slice for its nearest point by bisection. The clearance is convex along a line, so its slope tells on which side the minimum is.
     */
    boolean hasNearestPoint() {
      boolean found = bracket.test();
      for (int i = 0; found && i < SoftConstants.BISECTIONS; i++) {
        found = bisect.test();
      }
      return found && accept.test();
    }
  }

  TouchFinder(WorldLanes world, Mesh mesh, MovingSolid solid) {
    var touches = mesh.stations.stream().map(station -> world.lanes().table(STATION)).toList();
    var tip = mesh.firstTip();
    firstProbe =
        world.call(
            STATION_PROBE,
            touches.get(0),
            tip.table(),
            tip.centre(),
            solid.table,
            solid.bone.table);
    slices = new Slice[mesh.slices()];
    Arrays.setAll(
        slices, i -> new Slice(world, mesh, solid, i, touches.get(i), touches.get(i + 1)));
  }

  /**
   * Adds the calls of the contacts that are active in any lane, once the solid has been found near.
   */
  void find(List<Call> flesh, List<Call> core) {
    firstProbe.run();
    for (var slice : slices) {
      float near = slice.probe.run();
      if (near >= CORE_TOO) {
        core.add(slice.stopStation);
      }
      for (int i = 0; near >= CORNERS && i < slice.cornerProbes.length; i++) {
        if (slice.cornerProbes[i].test()) {
          flesh.add(slice.pushCorners[i]);
        }
      }
      if (slice.hasNearestPoint()) {
        core.add(slice.stopSlice);
      }
    }
  }

  private static void probe(Trace trace) {
    var touch = trace.next();
    var station = trace.next();
    var velocity = trace.next().get(Particle.VELOCITY);
    var solid = trace.next();
    var bone = trace.next();
    var step = trace.next().get(WorldLanes.STEP);
    var middle = station.get(Station.MIDDLE);
    var distance = MovingSolid.distance(solid, middle);
    var clearance = distance.gap();
    var speed = velocity.minus(Bone.velocityAt(bone, middle, Num.ZERO)).length();
    var leeway = speed.times(step).times(SoftConstants.HEADWAY).plus(SoftConstants.MARGIN);
    var room = clearance.minus(leeway);
    var near = solid.is(MovingSolid.NEAR).and(station.is(Station.INVERSE_MASS));
    var core = near.and(room.below(station.get(Station.CORE_RADIUS)));
    var corners = near.and(room.below(station.get(Station.SPREAD)));
    touch.set(CLEARANCE, clearance);
    touch.set(NORMAL, distance.normal());
    touch.set(LEEWAY, leeway);
    touch.set(Touch.WATCHED, core.toNumber());
    touch.set(CORNERS_NEAR, corners.toNumber());
    trace.returnMax(core.select(Num.of(CORE_TOO), corners.keep(Num.of(CORNERS))));
  }

  private static void probeCorner(Trace trace) {
    var touch = trace.next();
    var station = trace.next();
    var place = trace.next().get(Particle.POSITION);
    var gap = MovingSolid.distance(trace.next(), place).gap();
    watch(trace, touch, station.is(CORNERS_NEAR).and(gap.below(station.get(LEEWAY))));
  }

  private static void bracket(Trace trace) {
    var touch = trace.next();
    var before = trace.next();
    var after = trace.next();
    var first = trace.next();
    var second = trace.next();
    var way = second.get(Station.MIDDLE).minus(first.get(Station.MIDDLE));
    var widening = second.get(Station.CORE_RADIUS).minus(first.get(Station.CORE_RADIUS));
    var startSlope = before.get(NORMAL).dot(way).minus(widening);
    var endSlope = after.get(NORMAL).dot(way).minus(widening);
    var low = touch.get(Touch.LEAST_ALONG);
    var high = touch.get(Touch.MOST_ALONG);
    touch.set(LOW, low);
    touch.set(HIGH, high);

    // The gap is convex, so it lies above its tangents at both stations, and its least is between
    // them only if it falls from the first and rises to the second.
    var fromStart =
        before
            .get(CLEARANCE)
            .minus(first.get(Station.CORE_RADIUS))
            .plus(startSlope.times(low).min(startSlope.times(high)));
    var fromEnd =
        after
            .get(CLEARANCE)
            .minus(second.get(Station.CORE_RADIUS))
            .plus(endSlope.times(low.minus(1)).min(endSlope.times(high.minus(1))));
    var between = startSlope.below(0).or(low.above(0)).and(endSlope.above(0).or(high.below(1)));
    var near =
        trace.next().is(MovingSolid.NEAR).and(fromStart.max(fromEnd).below(after.get(LEEWAY)));
    watch(trace, touch, near.and(between));
  }

  private static void bisect(Trace trace) {
    var touch = trace.next();
    var leeway = trace.next().get(LEEWAY);
    var low = touch.get(LOW);
    var high = touch.get(HIGH);
    var along = low.plus(high).times(0.5);
    var point = Touch.CorePoint.of(trace.next(), trace.next(), trace.next(), along);
    var rising = point.slope().above(0);
    touch.set(LOW, rising.select(low, along));
    touch.set(HIGH, rising.select(along, high));
    touch.set(LAST_GAP, point.gap());
    var least = point.gap().minus(point.slope().abs().times(high.minus(along)));
    watch(trace, touch, touch.is(Touch.WATCHED).and(least.below(leeway)));
  }

  /**
   * Accepts the result of the bisection, unless it lies at a station, which has a contact of its own.
   */
  private static void accept(Trace trace) {
    var touch = trace.next();
    var near = touch.get(LAST_GAP).below(trace.next().get(LEEWAY));
    var between = touch.get(LOW).above(0).and(touch.get(HIGH).below(1));
    touch.set(Touch.ALONG, touch.get(LOW).plus(touch.get(HIGH)).times(0.5));
    watch(trace, touch, touch.is(Touch.WATCHED).and(near).and(between));
  }

  private static void watch(Trace trace, Operand touch, Mask watched) {
    touch.set(Touch.WATCHED, watched.toNumber());
    trace.returnAny(watched);
  }
}
