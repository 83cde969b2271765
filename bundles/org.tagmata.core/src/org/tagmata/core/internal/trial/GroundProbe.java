package org.tagmata.core.internal.trial;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Form;
import org.tagmata.core.body.Solid;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.internal.brain.Arrow;
import org.tagmata.core.math.Vec3;

/**
 * Measures how far a solid could drop straight down before it met an obstacle, by the separating-axis test for moving objects (Ericson, Real-Time Collision Detection, 5.5.2). Two convex solids overlap unless an axis separates them, so each axis bounds the drops at which they overlap. The test is exact for boxes; a round solid beside an edge may seem to meet it a little early. A query allocates nothing.
 */
final class GroundProbe {
  /**
   * The distance around the last solid within which obstacles are cached, in metres.
   */
  private static final double WINDOW = 2;

  /**
   * A solid that penetrates a wall by less than this depth, in metres, slides down along it.
   */
  private static final double GRAZE = 0.005;

  private static final Vec3[] AXES = {Vec3.X, Vec3.Y, Vec3.Z};

  private final Slab[] slabs;
  private final Slab[] near;
  private int nearCount;
  private double windowX;
  private double windowY;
  private double windowReach = -1;

  /**
   * The form of the solid that is being measured, or null for a point.
   */
  private @Nullable Form form;

  private final double[] centre = new double[3];
  private final double[][] axes = new double[3][3];
  private final Arrow arrow = new Arrow();

  /**
   * The start of the range of drops in which no axis tested so far separates the solid from the obstacle.
   */
  private double first;

  private double last;

  /**
   * An obstacle with its axes in world coordinates, and the half-sizes of its bounding box along x and y.
   */
  private static final class Slab {
    final Vec3 centre;
    final Vec3 half;
    final Vec3[] axes;
    final double reachX;
    final double reachY;

    Slab(Landscape.Obstacle obstacle) {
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
    slabs = landscape.obstacles().stream().map(Slab::new).toArray(Slab[]::new);
    near = new Slab[slabs.length];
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
   * @param pose the position and rotation of the solid's body
   */
  double clearance(Solid solid, double[] pose) {
    place(solid, pose);
    return drop(reach(1, 0, 0) + reach(0, 1, 0));
  }

  /** Returns the height of a solid's highest point over the ground beneath that point. */
  double heightOfTop(Solid solid, double[] pose) {
    place(solid, pose);
    double x = centre[0];
    double y = centre[1];
    double top = centre[2] + reach(0, 0, 1);
    for (int i = 0; i < 3; i++) {
      double along = Math.signum(axes[i][2]) * straightHalf(solid.form(), i);
      x += along * axes[i][0];
      y += along * axes[i][1];
    }
    return heightOfPoint(x, y, top);
  }

  /**
   * Returns a form's half-size along one of its axes, without its rounding.
   */
  private static double straightHalf(Form form, int axis) {
    if (form instanceof Form.Box box) {
      return box.half().get(axis);
    }
    return form instanceof Form.Capsule capsule && axis == 0 ? capsule.length() / 2 : 0;
  }

  private void place(Solid solid, double[] pose) {
    form = solid.form();
    arrow.set(solid.pose().position()).turn(pose, CreatureState.ROTATION).add(pose, 0);
    copyArrow(centre);
    for (int i = 0; i < 3; i++) {
      arrow.set(AXES[i]).turn(solid.pose().rotation()).turn(pose, CreatureState.ROTATION);
      copyArrow(axes[i]);
    }
  }

  private void copyArrow(double[] into) {
    for (int i = 0; i < 3; i++) {
      into[i] = arrow.get(i);
    }
  }

  private double drop(double radius) {
    gather(radius);
    double least = centre[2] - reach(0, 0, 1);
    for (int i = 0; i < nearCount; i++) {
      if (near[i].isWithin(centre[0], centre[1], radius)) {
        least = Math.min(least, dropOnto(near[i]));
      }
    }
    return least;
  }

  /**
   * Caches the obstacles near the solid. Rough ground has thousands, so all of them are searched only when the solid leaves the cached area.
   */
  private void gather(double radius) {
    double away = Math.max(Math.abs(centre[0] - windowX), Math.abs(centre[1] - windowY));
    if (away + radius <= windowReach) {
      return;
    }
    windowX = centre[0];
    windowY = centre[1];
    windowReach = radius + WINDOW;
    nearCount = 0;
    for (var slab : slabs) {
      if (slab.isWithin(windowX, windowY, windowReach)) {
        near[nearCount++] = slab;
      }
    }
  }

  private double dropOnto(Slab slab) {
    first = 0;
    last = Double.POSITIVE_INFINITY;
    for (var normal : slab.axes) {
      bound(slab, normal.x(), normal.y(), normal.z());
    }
    for (int i = 0; form != null && i < 3 && first <= last; i++) {
      double[] own = axes[i];
      bound(slab, own[0], own[1], own[2]);
      for (var edge : slab.axes) {
        bound(
            slab,
            own[1] * edge.z() - own[2] * edge.y(),
            own[2] * edge.x() - own[0] * edge.z(),
            own[0] * edge.y() - own[1] * edge.x());
      }
    }
    return first <= last ? first : Double.POSITIVE_INFINITY;
  }

  /**
   * Narrows the range of drops to those at which the solid and the obstacle overlap along an axis, which may have any length.
   */
  private void bound(Slab slab, double x, double y, double z) {
    double length = Math.sqrt(x * x + y * y + z * z);
    if (length < 1e-6) {
      return;
    }
    double apart =
        (centre[0] - slab.centre.x()) * x
            + (centre[1] - slab.centre.y()) * y
            + (centre[2] - slab.centre.z()) * z;
    double touching = slab.reach(x, y, z) + length * reach(x / length, y / length, z / length);
    if (Math.abs(z) > 1e-9 * length) {
      first = Math.max(first, apart / z - touching / Math.abs(z));
      last = Math.min(last, apart / z + touching / Math.abs(z));
    } else if (Math.abs(apart) > touching - (form == null ? 0 : GRAZE * length)) {
      last = Double.NEGATIVE_INFINITY;
    }
  }

  /**
   * Returns how far the solid extends from its centre along a unit direction.
   */
  private double reach(double x, double y, double z) {
    return form == null
        ? 0
        : form.reach(
            axes[0][0] * x + axes[0][1] * y + axes[0][2] * z,
            axes[1][0] * x + axes[1][1] * y + axes[1][2] * z,
            axes[2][0] * x + axes[2][1] * y + axes[2][2] * z);
  }
}
