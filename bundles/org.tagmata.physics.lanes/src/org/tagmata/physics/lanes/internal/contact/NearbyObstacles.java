package org.tagmata.physics.lanes.internal.contact;

import static org.tagmata.core.internal.physics.StateFields.POSITION;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.engine.Landscape.Obstacle;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Layout.VectorField;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.kernel.Trace;
import org.tagmata.core.internal.physics.Clearance;
import org.tagmata.physics.lanes.internal.dynamics.Link;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * The broad phase between one body and the obstacles. The body has a row of slots, and each lane fills them with the obstacles near it whenever the body has moved far enough since its last query.
 */
final class NearbyObstacles {
  private static final Layout LAYOUT = new Layout();
  private static final VectorField LOOKED_FROM = LAYOUT.vector();

  /**
   * The distance, in metres, that the body may move before its next query.
   */
  private static final Field LEEWAY = LAYOUT.number();

  /** Whether the body has used up its leeway. */
  private static final Field MOVED = LAYOUT.number();

  /**
   * The distance, in metres, that a body may move before its list of candidate obstacles is rebuilt.
   */
  private static final double DISTRICT = 1.5;

  private static final Formula HAS_MOVED = new Formula("HasMoved", NearbyObstacles::hasMoved);

  private final WorldLanes world;
  private final List<BodySolid> solids;
  private final Link staticWorld;
  private final Table table;
  private final Call hasMoved;
  private final List<Slot> slots = new ArrayList<>();

  // For each lane: the candidate obstacles, and where the body was when they were listed.
  private final List<List<Obstacle>> districts = new ArrayList<>();
  private final double[] districtCentres;

  /**
   * The body's centre in the lane that is being queried.
   */
  private final double[] centre = new double[3];

  private final class Slot {
    final CollisionShape shape = new CollisionShape(world.lanes(), staticWorld);
    final @Nullable Obstacle[] held = new Obstacle[world.width()];
    final PairCollider[] pairs =
        solids.stream()
            .map(solid -> new PairCollider(world, solid.shape(), shape, lane -> true))
            .toArray(PairCollider[]::new);
    int lanesFilled;

    void hold(int lane, @Nullable Obstacle obstacle) {
      lanesFilled += obstacle == null ? -1 : 1;
      held[lane] = obstacle;
      shape.hold(lane, obstacle);
    }
  }

  /**
   * Creates the broad phase for all solids of one body.
   */
  NearbyObstacles(WorldLanes world, List<BodySolid> solids, Link staticWorld) {
    this.world = world;
    this.solids = solids;
    this.staticWorld = staticWorld;
    table = world.lanes().table(LAYOUT);
    table.fill(LEEWAY, -1);
    hasMoved = world.call(HAS_MOVED, table, solids.get(0).link().table());
    districtCentres = new double[3 * world.width()];
    Arrays.fill(districtCentres, Double.POSITIVE_INFINITY);
    IntStream.range(0, world.width()).forEach(lane -> districts.add(new ArrayList<>()));
  }

  void collide(Collider collider) {
    if (hasMoved.test()) {
      for (int lane = 0; lane < world.width(); lane++) {
        if (table.get(MOVED, lane) > 0) {
          look(lane);
        }
      }
    }
    for (int i = 0; i < slots.size(); i++) {
      if (slots.get(i).lanesFilled > 0) {
        for (var pair : slots.get(i).pairs) {
          pair.collide(collider, Double.POSITIVE_INFINITY);
        }
      }
    }
  }

  private void look(int lane) {
    var solid = solids.get(0);
    solid.link().table().read(POSITION.x(), 3, lane, centre, 0);
    double size = solid.creature().reach(solid.body(), lane);
    double leeway = Math.min(0.1 + size / 4, DISTRICT);
    // Half of the leeway is kept for the way that the body goes within a step.
    double reach = size + 1.5 * leeway;
    table.write(LOOKED_FROM.x(), 3, lane, centre, 0);
    table.set(LEEWAY, lane, leeway);

    var district = districts.get(lane);
    double away = 0;
    for (int i = 0; i < 3; i++) {
      double apart = centre[i] - districtCentres[3 * lane + i];
      away += apart * apart;
    }
    if (away > DISTRICT * DISTRICT) {
      System.arraycopy(centre, 0, districtCentres, 3 * lane, 3);
      district.clear();
      var all = world.world(lane).landscape().obstacles();
      for (int i = 0; i < all.size(); i++) {
        if (isWithin(all.get(i), reach + DISTRICT)) {
          district.add(all.get(i));
        }
      }
    }
    // An obstacle stays in its slot, where its points keep their impulses.
    for (int i = 0; i < slots.size(); i++) {
      var held = slots.get(i).held[lane];
      if (held != null && !isWithin(held, reach)) {
        slots.get(i).hold(lane, null);
      }
    }
    for (int i = 0; i < district.size(); i++) {
      if (isWithin(district.get(i), reach)) {
        add(lane, district.get(i));
      }
    }
  }

  private void add(int lane, Obstacle obstacle) {
    Slot free = null;
    for (int i = slots.size() - 1; i >= 0; i--) {
      var held = slots.get(i).held[lane];
      if (obstacle.equals(held)) {
        return;
      }
      free = held == null ? slots.get(i) : free;
    }
    if (free == null) {
      free = new Slot();
      slots.add(free);
    }
    free.hold(lane, obstacle);
  }

  private boolean isWithin(Obstacle obstacle, double distance) {
    return Clearance.isWithin(obstacle, centre[0], centre[1], centre[2], distance);
  }

  private static void hasMoved(Trace trace) {
    var own = trace.next();
    var distance = trace.next().get(POSITION).minus(own.get(LOOKED_FROM)).length();
    var moved = distance.above(own.get(LEEWAY)).and(trace.next().is(WorldLanes.ALIVE));
    own.set(MOVED, moved.toNumber());
    trace.returnAny(moved);
  }
}
