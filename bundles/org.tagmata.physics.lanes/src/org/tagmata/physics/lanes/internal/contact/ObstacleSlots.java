package org.tagmata.physics.lanes.internal.contact;

import static org.tagmata.physics.vector.StateFields.POSITION;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.engine.Landscape.Obstacle;
import org.tagmata.core.geometry.SignedDistance;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.LaneLayout.VectorField;
import org.tagmata.kernel.LaneTable;
import org.tagmata.physics.lanes.internal.dynamics.Link;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * The broad phase between one body and the obstacles. The body has a row of slots, and each lane
 * fills them with the obstacles near it whenever the body has moved far enough since its last
 * query.
 */
final class ObstacleSlots {
  private static final LaneLayout LAYOUT = new LaneLayout();
  private static final VectorField QUERY_POSITION = LAYOUT.vector();

  /** The distance, in metres, that the body may move before its next query. */
  private static final ScalarField LEEWAY = LAYOUT.number();

  /** Whether the body has used up its leeway. */
  private static final ScalarField MOVED = LAYOUT.number();

  /**
   * The distance, in metres, that a body may move before its list of candidate obstacles is
   * rebuilt.
   */
  private static final double CANDIDATE_RADIUS = 1.5;

  private static final Formula HAS_MOVED = new Formula("HasMoved", ObstacleSlots::hasMoved);

  private final WorldLanes world;
  private final List<BodySolid> solids;
  private final Link staticWorld;
  private final LaneTable table;
  private final KernelCall hasMoved;
  private final List<Slot> slots = new ArrayList<>();

  // For each lane: the candidate obstacles, and where the body was when they were listed.
  private final List<List<Obstacle>> candidatesByLane = new ArrayList<>();
  private final double[] candidateCentres;

  /** The body's centre in the lane that is being queried. */
  private final double[] centre = new double[3];

  private final class Slot {
    final CollisionShape shape = new CollisionShape(world.lanes(), staticWorld);
    final @Nullable Obstacle[] obstacles = new Obstacle[world.width()];
    final PairCollider[] pairs =
        solids.stream()
            .map(solid -> new PairCollider(world, solid.shape(), shape, lane -> true))
            .toArray(PairCollider[]::new);
    int lanesFilled;

    void setObstacle(int lane, @Nullable Obstacle obstacle) {
      lanesFilled += obstacle == null ? -1 : 1;
      obstacles[lane] = obstacle;
      shape.setObstacle(lane, obstacle);
    }
  }

  /** Creates the broad phase for all solids of one body. */
  ObstacleSlots(WorldLanes world, List<BodySolid> solids, Link staticWorld) {
    this.world = world;
    this.solids = solids;
    this.staticWorld = staticWorld;
    table = world.lanes().table(LAYOUT);
    table.fill(LEEWAY, -1);
    hasMoved = world.call(HAS_MOVED, table, solids.get(0).link().table());
    candidateCentres = new double[3 * world.width()];
    Arrays.fill(candidateCentres, Double.POSITIVE_INFINITY);
    IntStream.range(0, world.width()).forEach(lane -> candidatesByLane.add(new ArrayList<>()));
  }

  void collide(CollisionDetector collisions) {
    if (hasMoved.test()) {
      for (int lane = 0; lane < world.width(); lane++) {
        if (table.get(MOVED, lane) > 0) {
          query(lane);
        }
      }
    }
    for (int i = 0; i < slots.size(); i++) {
      if (slots.get(i).lanesFilled > 0) {
        for (var pair : slots.get(i).pairs) {
          pair.collide(collisions, Double.POSITIVE_INFINITY);
        }
      }
    }
  }

  private void query(int lane) {
    var solid = solids.get(0);
    solid.link().table().read(POSITION.x(), 3, lane, centre, 0);
    double size = solid.creature().reach(solid.body(), lane);
    double leeway = Math.min(0.1 + size / 4, CANDIDATE_RADIUS);
    // Half of the leeway is kept for the way that the body goes within a step.
    double reach = size + 1.5 * leeway;
    table.write(QUERY_POSITION.x(), 3, lane, centre, 0);
    table.set(LEEWAY, lane, leeway);

    var candidates = candidatesByLane.get(lane);
    double squaredDistance = 0;
    for (int i = 0; i < 3; i++) {
      double apart = centre[i] - candidateCentres[3 * lane + i];
      squaredDistance += apart * apart;
    }
    if (squaredDistance > CANDIDATE_RADIUS * CANDIDATE_RADIUS) {
      System.arraycopy(centre, 0, candidateCentres, 3 * lane, 3);
      world
          .obstacles(lane)
          .findWithin(centre[0], centre[1], centre[2], reach + CANDIDATE_RADIUS, candidates);
    }
    // An obstacle stays in its slot, where its points keep their impulses.
    for (int i = 0; i < slots.size(); i++) {
      var obstacles = slots.get(i).obstacles[lane];
      if (obstacles != null && !isWithin(obstacles, reach)) {
        slots.get(i).setObstacle(lane, null);
      }
    }
    for (int i = 0; i < candidates.size(); i++) {
      if (isWithin(candidates.get(i), reach)) {
        add(lane, candidates.get(i));
      }
    }
  }

  private void add(int lane, Obstacle obstacle) {
    Slot free = null;
    for (int i = slots.size() - 1; i >= 0; i--) {
      var obstacles = slots.get(i).obstacles[lane];
      if (obstacle.equals(obstacles)) {
        return;
      }
      free = obstacles == null ? slots.get(i) : free;
    }
    if (free == null) {
      free = new Slot();
      slots.add(free);
    }
    free.setObstacle(lane, obstacle);
  }

  private boolean isWithin(Obstacle obstacle, double distance) {
    return SignedDistance.isWithin(obstacle, centre[0], centre[1], centre[2], distance);
  }

  private static void hasMoved(FormulaTrace trace) {
    var body = trace.next();
    var distance = trace.next().get(POSITION).minus(body.get(QUERY_POSITION)).length();
    var moved = distance.above(body.get(LEEWAY)).and(trace.next().is(WorldLanes.ALIVE));
    body.set(MOVED, moved.toNumber());
    trace.returnAny(moved);
  }
}
