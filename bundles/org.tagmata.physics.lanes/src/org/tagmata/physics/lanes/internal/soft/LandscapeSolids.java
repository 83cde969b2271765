package org.tagmata.physics.lanes.internal.soft;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.engine.Landscape.Obstacle;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.LaneLayout.VectorField;
import org.tagmata.kernel.LaneTable;
import org.tagmata.physics.SoftMuscleConstants;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * The ground and the obstacles, as solids that one mesh collides with. Each lane fills a row of
 * slots with the obstacles in a ball around its mesh, and refills them before the mesh can reach
 * out of that ball.
 */
final class LandscapeSolids {
  private static final LaneLayout BALL = new LaneLayout();
  private static final VectorField CENTRE = BALL.vector();
  private static final ScalarField RADIUS = BALL.number();

  /** Whether the ball has just been moved, because the mesh was about to leave it. */
  private static final ScalarField LEFT = BALL.number();

  /** The factor by which a ball's radius exceeds the mesh's reach. */
  private static final double RADIUS_FACTOR = 1.75;

  private static final Vec3 GROUND_HALF =
      new Vec3(SoftMuscleConstants.GROUND_HALF_WIDTH, SoftMuscleConstants.GROUND_HALF_WIDTH, 1);

  private static final Formula LEAVES = new Formula("LeavesBall", LandscapeSolids::testLeaving);

  private final WorldLanes world;
  private final MeshCollider collider;
  private final MuscleBone landscape;
  private final LaneTable ball;
  private final @Nullable KernelCall leaves;
  private final List<MovingSolid> slots = new ArrayList<>();
  private final List<Obstacle> nearby = new ArrayList<>();

  /** Adds the ground to a mesh's collider at once, and obstacles as they come near. */
  LandscapeSolids(
      WorldLanes world,
      LaneTable frame,
      MeshTables mesh,
      MeshCollider collider,
      MuscleBone landscape) {
    this.world = world;
    this.collider = collider;
    this.landscape = landscape;
    ball = world.lanes().table(BALL);
    if (world.world(0).landscape().ground()) {
      var ground = addSolid();
      for (int lane = 0; lane < world.width(); lane++) {
        ground.setShape(lane, GROUND_HALF, 0, Pose.at(Vec3.Z.times(-1)));
      }
    }
    boolean obstacles =
        IntStream.range(0, world.width())
            .anyMatch(lane -> !world.world(lane).landscape().obstacles().isEmpty());
    leaves = obstacles ? world.lanes().call(LEAVES, ball, mesh.table, frame) : null;
  }

  /** Renews the obstacles of the lanes that need it, once a step has begun. */
  void update() {
    if (leaves != null && leaves.test()) {
      for (int lane = 0; lane < world.width(); lane++) {
        if (ball.get(LEFT, lane) > 0) {
          fill(lane);
        }
      }
    }
  }

  private void fill(int lane) {
    double x = ball.get(CENTRE.x(), lane);
    double y = ball.get(CENTRE.y(), lane);
    double z = ball.get(CENTRE.z(), lane);
    double radius = ball.get(RADIUS, lane);
    world.obstacles(lane).findWithin(x, y, z, radius, nearby);
    for (int i = 0; i < nearby.size(); i++) {
      if (i == slots.size()) {
        slots.add(addSolid());
      }
      slots.get(i).setShape(lane, nearby.get(i).half(), 0, nearby.get(i).pose());
    }
    for (int i = nearby.size(); i < slots.size(); i++) {
      slots.get(i).table.set(MovingSolid.PRESENT, lane, false);
    }
  }

  private MovingSolid addSolid() {
    var solid = collider.add(landscape);
    for (int lane = 0; lane < world.width(); lane++) {
      double friction = Math.sqrt(world.world(lane).landscape().friction());
      solid.table.set(MovingSolid.FRICTION, lane, friction);
    }
    return solid;
  }

  private static void testLeaving(FormulaTrace trace) {
    var ball = trace.next();
    var mesh = trace.next();
    var centre = mesh.get(MeshFields.CENTRE).plus(trace.next().get(MeshFrame.ORIGIN));
    var reach = mesh.get(MeshFields.REACH).plus(SoftMuscleConstants.CONTACT_MARGIN);
    var farthest = centre.minus(ball.get(CENTRE)).length().plus(reach);
    var left = farthest.above(ball.get(RADIUS)).and(mesh.is(MeshFields.DUE));
    ball.set(CENTRE, left.select(centre, ball.get(CENTRE)));
    ball.set(RADIUS, left.select(reach.times(RADIUS_FACTOR), ball.get(RADIUS)));
    ball.set(LEFT, left.toNumber());
    trace.returnAny(left);
  }
}
