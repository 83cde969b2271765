package org.tagmata.trial.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Form;
import org.tagmata.core.body.Solid;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.geometry.SignedDistance;
import org.tagmata.core.math.Vec3;
import org.tagmata.trial.internal.brain.MutableVec3;

/**
 * Measures how far a solid could drop straight down before it met an obstacle, by the
 * separating-axis test for moving objects (Ericson, Real-Time Collision Detection, 5.5.2). Two
 * convex solids overlap unless an axis separates them, so each axis bounds the drops at which they
 * overlap. The test is exact for boxes; a round solid beside an edge may seem to meet it a little
 * early. A query allocates nothing.
 */
final class GroundProbe {
  /** The distance around the last solid within which obstacles are cached, in metres. */
  private static final double CACHE_MARGIN = 2;

  /** A solid that penetrates a wall by less than this depth, in metres, slides down along it. */
  private static final double WALL_TOLERANCE = 0.005;

  private static final Vec3[] AXES = {Vec3.X, Vec3.Y, Vec3.Z};

  private final ObstacleBox[] boxes;
  private final ObstacleBox[] near;
  private int nearCount;
  private double cacheX;
  private double cacheY;
  private double cacheRadius = -1;

  /** The form of the solid that is being measured, or null for a point. */
  private @Nullable Form form;

  private final double[] centre = new double[3];
  private final double[][] axes = new double[3][3];
  private final MutableVec3 scratch = new MutableVec3();

  /**
   * The start of the range of drops in which no axis tested so far separates the solid from the
   * obstacle.
   */
  private double minDrop;

  private double maxDrop;

  /**
   * An obstacle with its axes in world coordinates, and the half-sizes of its bounding box along x
   * and y.
   */
  private static final class ObstacleBox {
    final Vec3 centre;
    final Vec3 half;
    final Vec3[] axes;
    final double reachX;
    final double reachY;

    ObstacleBox(Landscape.Obstacle obstacle) {
      centre = obstacle.pose().position();
      half = obstacle.half();
      axes = Arrays.stream(AXES).map(obstacle.pose().rotation()::rotate).toArray(Vec3[]::new);
      reachX = reach(1, 0, 0);
      reachY = reach(0, 1, 0);
    }

    double reach(double x, double y, double z) {
      double sum = 0;
      for (int i = 0; i < 3; i++) {
        sum += half.get(i) * Math.abs(axes[i].x() * x + axes[i].y() * y + axes[i].z() * z);
      }
      return sum;
    }

    boolean isWithin(double x, double y, double reach) {
      return Math.abs(centre.x() - x) <= reachX + reach
          && Math.abs(centre.y() - y) <= reachY + reach;
    }
  }

  GroundProbe(Landscape landscape) {
    boxes = landscape.obstacles().stream().map(ObstacleBox::new).toArray(ObstacleBox[]::new);
    near = new ObstacleBox[boxes.length];
  }

  /**
   * Returns a point's height over the obstacles beneath it, or over the ground if there are none.
   */
  double heightOfPoint(double x, double y, double z) {
    form = null;
    centre[0] = x;
    centre[1] = y;
    centre[2] = z;
    return drop(0);
  }

  /**
   * Returns how far a solid could drop before it met an obstacle or the ground.
   *
   * @param pose the position and rotation of the solid's body
   */
  double clearance(Solid solid, double[] pose) {
    placeSolid(solid, pose);
    return drop(reach(1, 0, 0) + reach(0, 1, 0));
  }

  /** Returns the height of a solid's highest point over the ground beneath that point. */
  double heightOfTop(Solid solid, double[] pose) {
    placeSolid(solid, pose);
    double x = centre[0];
    double y = centre[1];
    double top = centre[2] + reach(0, 0, 1);
    for (int i = 0; i < 3; i++) {
      double along = Math.signum(axes[i][2]) * SignedDistance.coreHalfSize(solid.form(), i);
      x += along * axes[i][0];
      y += along * axes[i][1];
    }
    return heightOfPoint(x, y, top);
  }

  private void placeSolid(Solid solid, double[] pose) {
    form = solid.form();
    scratch.set(solid.pose().position()).rotate(pose, CreatureState.ROTATION).add(pose, 0);
    copyScratch(centre);
    for (int i = 0; i < 3; i++) {
      scratch.set(AXES[i]).rotate(solid.pose().rotation()).rotate(pose, CreatureState.ROTATION);
      copyScratch(axes[i]);
    }
  }

  private void copyScratch(double[] into) {
    for (int i = 0; i < 3; i++) {
      into[i] = scratch.get(i);
    }
  }

  private double drop(double radius) {
    cacheNearbyBoxes(radius);
    double least = centre[2] - reach(0, 0, 1);
    for (int i = 0; i < nearCount; i++) {
      if (near[i].isWithin(centre[0], centre[1], radius)) {
        least = Math.min(least, dropOnto(near[i]));
      }
    }
    return least;
  }

  /**
   * Caches the obstacles near the solid. Rough ground has thousands, so all of them are searched
   * only when the solid leaves the cached area.
   */
  private void cacheNearbyBoxes(double radius) {
    double away = Math.max(Math.abs(centre[0] - cacheX), Math.abs(centre[1] - cacheY));
    if (away + radius <= cacheRadius) {
      return;
    }
    cacheX = centre[0];
    cacheY = centre[1];
    cacheRadius = radius + CACHE_MARGIN;
    nearCount = 0;
    for (var obstacleBox : boxes) {
      if (obstacleBox.isWithin(cacheX, cacheY, cacheRadius)) {
        near[nearCount++] = obstacleBox;
      }
    }
  }

  private double dropOnto(ObstacleBox obstacleBox) {
    minDrop = 0;
    maxDrop = Double.POSITIVE_INFINITY;
    for (var normal : obstacleBox.axes) {
      clipToAxis(obstacleBox, normal.x(), normal.y(), normal.z());
    }
    for (int i = 0; form != null && i < 3 && minDrop <= maxDrop; i++) {
      double[] solidAxis = axes[i];
      clipToAxis(obstacleBox, solidAxis[0], solidAxis[1], solidAxis[2]);
      for (var edge : obstacleBox.axes) {
        clipToAxis(
            obstacleBox,
            solidAxis[1] * edge.z() - solidAxis[2] * edge.y(),
            solidAxis[2] * edge.x() - solidAxis[0] * edge.z(),
            solidAxis[0] * edge.y() - solidAxis[1] * edge.x());
      }
    }
    return minDrop <= maxDrop ? minDrop : Double.POSITIVE_INFINITY;
  }

  /**
   * Narrows the range of drops to those at which the solid and the obstacle overlap along an axis,
   * which may have any length.
   */
  private void clipToAxis(ObstacleBox obstacleBox, double x, double y, double z) {
    double length = Math.sqrt(x * x + y * y + z * z);
    if (length < 1e-6) {
      return;
    }
    double separation =
        (centre[0] - obstacleBox.centre.x()) * x
            + (centre[1] - obstacleBox.centre.y()) * y
            + (centre[2] - obstacleBox.centre.z()) * z;
    double touching =
        obstacleBox.reach(x, y, z) + length * reach(x / length, y / length, z / length);
    if (Math.abs(z) > 1e-9 * length) {
      minDrop = Math.max(minDrop, separation / z - touching / Math.abs(z));
      maxDrop = Math.min(maxDrop, separation / z + touching / Math.abs(z));
    } else if (Math.abs(separation) > touching - (form == null ? 0 : WALL_TOLERANCE * length)) {
      maxDrop = Double.NEGATIVE_INFINITY;
    }
  }

  /** Returns how far the solid extends from its centre along a unit direction. */
  private double reach(double x, double y, double z) {
    return form == null
        ? 0
        : form.reach(
            axes[0][0] * x + axes[0][1] * y + axes[0][2] * z,
            axes[1][0] * x + axes[1][1] * y + axes[1][2] * z,
            axes[2][0] * x + axes[2][1] * y + axes[2][2] * z);
  }
}
