package org.tagmata.physics.lanes.internal.soft;

import java.util.Arrays;
import java.util.List;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.LaneLayout.VectorField;
import org.tagmata.kernel.LaneTable;
import org.tagmata.kernel.Mask;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.TableOperand;
import org.tagmata.physics.SoftMuscleConstants;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * Finds the points of a mesh that could touch one solid within a step. Each test narrows the lanes
 * of the one before, so a test that no lane needs can be left out.
 */
final class MeshContactFinder {
  /**
   * The layout of the contact of a station's core, which also holds what is known about the whole
   * station.
   */
  private static final LaneLayout STATION = new LaneLayout(MeshContact.LAYOUT);

  /**
   * The distance, in metres, of the station's middle from the solid, and how much nearer a step may
   * bring it.
   */
  private static final ScalarField CLEARANCE = STATION.number();

  private static final ScalarField LEEWAY = STATION.number();

  /** The direction in which the station's clearance grows. */
  private static final VectorField NORMAL = STATION.vector();

  /** Whether one of the station's corners could touch. */
  private static final ScalarField CORNERS_NEAR = STATION.number();

  /**
   * The layout of the contact that slides along a slice, which also holds the bracket of its
   * bisection.
   */
  private static final LaneLayout SLICE = new LaneLayout(MeshContact.LAYOUT);

  private static final ScalarField LOW = SLICE.number();
  private static final ScalarField HIGH = SLICE.number();
  private static final ScalarField LAST_GAP = SLICE.number();

  // What the probe of a station returns, if that is true of any lane.
  private static final int CORNERS = 1;
  private static final int CORE_TOO = 2;

  private static final Formula STATION_PROBE =
      new Formula("ProbeStation", MeshContactFinder::probe);
  private static final Formula CORNER_PROBE =
      new Formula("ProbeCorner", MeshContactFinder::probeCorner);
  private static final Formula BRACKET = new Formula("BracketSlice", MeshContactFinder::bracket);
  private static final Formula BISECT = new Formula("BisectSlice", MeshContactFinder::bisect);
  private static final Formula ACCEPT = new Formula("AcceptSlice", MeshContactFinder::accept);

  private final KernelCall firstProbe;
  private final SliceTests[] slices;

  /** The tests of a slice and of the station after it, each with the call of its contact. */
  private static final class SliceTests {
    final KernelCall probe;
    final KernelCall stopStation;
    final KernelCall[] cornerProbes;
    final KernelCall[] pushCorners;
    final KernelCall bracket;
    final KernelCall bisect;
    final KernelCall accept;
    final KernelCall stopSlice;

    /** Creates the tests, given the tables of the contacts of the slice's two stations. */
    SliceTests(
        WorldLanes world,
        MeshTables mesh,
        MovingSolid moving,
        int index,
        LaneTable before,
        LaneTable after) {
      var lanes = world.lanes();
      var solid = moving.table;
      var bone = moving.bone.table;
      var formulas = moving.bone.isLandscape() ? MeshContact.ON_LANDSCAPE : MeshContact.ON_BODY;
      var first = mesh.stations.get(index).table();
      var station = mesh.stations.get(index + 1);
      var second = station.table();
      probe = world.call(STATION_PROBE, after, second, station.centre(), solid, bone);
      List.of(MeshContact.ALONG, MeshContact.MIN_ALONG, MeshContact.MAX_ALONG)
          .forEach(f -> after.fill(f, 1));
      stopStation = lanes.call(formulas.stopCore(), after, first, second, solid, bone, mesh.table);

      cornerProbes = new KernelCall[station.particles().size() - 1];
      pushCorners = new KernelCall[cornerProbes.length];
      for (int i = 0; i < cornerProbes.length; i++) {
        var contact = lanes.table(MeshContact.LAYOUT);
        var corner = station.particles().get(1 + i);
        cornerProbes[i] = lanes.call(CORNER_PROBE, contact, after, corner, solid);
        pushCorners[i] = lanes.call(formulas.pushFlesh(), contact, corner, solid, bone, mesh.table);
      }

      var sliding = lanes.table(SLICE);
      sliding.fill(MeshContact.MIN_ALONG, mesh.model(0).coreStart(index));
      sliding.fill(MeshContact.MAX_ALONG, mesh.model(0).coreEnd(index));
      bracket = lanes.call(BRACKET, sliding, before, after, first, second, solid);
      bisect = lanes.call(BISECT, sliding, after, first, second, solid);
      accept = lanes.call(ACCEPT, sliding, after);
      stopSlice = lanes.call(formulas.stopCore(), sliding, first, second, solid, bone, mesh.table);
    }

    /**
     * Searches the slice for its nearest point by bisection. The clearance is convex along a line,
     * so its slope tells on which side the minimum is.
     */
    boolean hasNearestPoint() {
      boolean found = bracket.test();
      for (int i = 0; found && i < SoftMuscleConstants.BISECTIONS; i++) {
        found = bisect.test();
      }
      return found && accept.test();
    }
  }

  MeshContactFinder(WorldLanes world, MeshTables mesh, MovingSolid solid) {
    var contacts = mesh.stations.stream().map(station -> world.lanes().table(STATION)).toList();
    var tip = mesh.firstTip();
    firstProbe =
        world.call(
            STATION_PROBE,
            contacts.get(0),
            tip.table(),
            tip.centre(),
            solid.table,
            solid.bone.table);
    slices = new SliceTests[mesh.slices()];
    Arrays.setAll(
        slices, i -> new SliceTests(world, mesh, solid, i, contacts.get(i), contacts.get(i + 1)));
  }

  /**
   * Adds the calls of the contacts that are active in any lane, once the solid has been found near.
   */
  void find(List<KernelCall> flesh, List<KernelCall> core) {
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

  private static void probe(FormulaTrace trace) {
    var contact = trace.next();
    var station = trace.next();
    var velocity = trace.next().get(ParticleFields.VELOCITY);
    var solid = trace.next();
    var bone = trace.next();
    var step = trace.next().get(WorldLanes.STEP);
    var middle = station.get(MeshStation.MIDDLE);
    var distance = MovingSolid.distance(solid, middle);
    var clearance = distance.gap();
    var speed = velocity.minus(MuscleBone.velocityAt(bone, middle, Num.ZERO)).length();
    var leeway =
        speed
            .times(step)
            .times(SoftMuscleConstants.TRAVEL_FACTOR)
            .plus(SoftMuscleConstants.CONTACT_MARGIN);
    var room = clearance.minus(leeway);
    var near = solid.is(MovingSolid.NEAR).and(station.is(MeshStation.INVERSE_MASS));
    var core = near.and(room.below(station.get(MeshStation.CORE_RADIUS)));
    var corners = near.and(room.below(station.get(MeshStation.SPREAD)));
    contact.set(CLEARANCE, clearance);
    contact.set(NORMAL, distance.normal());
    contact.set(LEEWAY, leeway);
    contact.set(MeshContact.ACTIVE, core.toNumber());
    contact.set(CORNERS_NEAR, corners.toNumber());
    trace.returnMax(core.select(Num.of(CORE_TOO), corners.keep(Num.of(CORNERS))));
  }

  private static void probeCorner(FormulaTrace trace) {
    var contact = trace.next();
    var station = trace.next();
    var place = trace.next().get(ParticleFields.POSITION);
    var gap = MovingSolid.distance(trace.next(), place).gap();
    activate(trace, contact, station.is(CORNERS_NEAR).and(gap.below(station.get(LEEWAY))));
  }

  private static void bracket(FormulaTrace trace) {
    var contact = trace.next();
    var before = trace.next();
    var after = trace.next();
    var first = trace.next();
    var second = trace.next();
    var segment = second.get(MeshStation.MIDDLE).minus(first.get(MeshStation.MIDDLE));
    var widening = second.get(MeshStation.CORE_RADIUS).minus(first.get(MeshStation.CORE_RADIUS));
    var startSlope = before.get(NORMAL).dot(segment).minus(widening);
    var endSlope = after.get(NORMAL).dot(segment).minus(widening);
    var low = contact.get(MeshContact.MIN_ALONG);
    var high = contact.get(MeshContact.MAX_ALONG);
    contact.set(LOW, low);
    contact.set(HIGH, high);

    // The gap is convex, so it lies above its tangents at both stations, and its least is between
    // them only if it falls from the first and rises to the second.
    var fromStart =
        before
            .get(CLEARANCE)
            .minus(first.get(MeshStation.CORE_RADIUS))
            .plus(startSlope.times(low).min(startSlope.times(high)));
    var fromEnd =
        after
            .get(CLEARANCE)
            .minus(second.get(MeshStation.CORE_RADIUS))
            .plus(endSlope.times(low.minus(1)).min(endSlope.times(high.minus(1))));
    var between = startSlope.below(0).or(low.above(0)).and(endSlope.above(0).or(high.below(1)));
    var near =
        trace.next().is(MovingSolid.NEAR).and(fromStart.max(fromEnd).below(after.get(LEEWAY)));
    activate(trace, contact, near.and(between));
  }

  private static void bisect(FormulaTrace trace) {
    var contact = trace.next();
    var leeway = trace.next().get(LEEWAY);
    var low = contact.get(LOW);
    var high = contact.get(HIGH);
    var along = low.plus(high).times(0.5);
    var point = MeshContact.CorePoint.of(trace.next(), trace.next(), trace.next(), along);
    var rising = point.slope().above(0);
    contact.set(LOW, rising.select(low, along));
    contact.set(HIGH, rising.select(along, high));
    contact.set(LAST_GAP, point.gap());
    var least = point.gap().minus(point.slope().abs().times(high.minus(along)));
    activate(trace, contact, contact.is(MeshContact.ACTIVE).and(least.below(leeway)));
  }

  /**
   * Accepts the result of the bisection, unless it lies at a station, which has a contact of its
   * own.
   */
  private static void accept(FormulaTrace trace) {
    var contact = trace.next();
    var near = contact.get(LAST_GAP).below(trace.next().get(LEEWAY));
    var between = contact.get(LOW).above(0).and(contact.get(HIGH).below(1));
    contact.set(MeshContact.ALONG, contact.get(LOW).plus(contact.get(HIGH)).times(0.5));
    activate(trace, contact, contact.is(MeshContact.ACTIVE).and(near).and(between));
  }

  private static void activate(FormulaTrace trace, TableOperand contact, Mask active) {
    contact.set(MeshContact.ACTIVE, active.toNumber());
    trace.returnAny(active);
  }
}
