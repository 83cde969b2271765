package org.tagmata.physics.lanes.internal.contact;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.kernel.KernelCall;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/** The points at which one solid may touch another solid, an obstacle or the ground. */
final class ContactManifold {
  private final WorldLanes world;
  private final BodySolid first;
  private final @Nullable BodySolid second;
  private final List<ContactPoint> points = new ArrayList<>();
  private final List<KernelCall> locators = new ArrayList<>();
  private @Nullable TouchSensor sensor;

  /** Creates a manifold with no points. The second solid is null for the landscape. */
  ContactManifold(WorldLanes world, BodySolid first, @Nullable BodySolid second) {
    this.world = world;
    this.first = first;
    this.second = second;
  }

  /** Adds a point, with the call that places it and ends in {@link ContactPoint#initialise}. */
  void add(ContactPoint point, KernelCall locator) {
    for (int lane = 0; lane < world.width(); lane++) {
      double friction =
          second == null
              ? world.world(lane).landscape().friction()
              : second.inLane(lane).friction();
      var other = second == null ? first : second;
      point.setConstants(
          lane,
          Math.sqrt(first.inLane(lane).friction() * friction),
          Math.min(first.bodyMass(lane), other.bodyMass(lane)),
          Math.max(first.creature().mass(lane), other.creature().mass(lane)));
    }
    points.add(point);
    locators.add(locator);
  }

  /** Places the points, and adds those that are near in any lane to the detector's list. */
  void locate(CollisionDetector collisions) {
    boolean any = false;
    for (int i = 0; i < points.size(); i++) {
      if (points.get(i).locate(locators.get(i), collisions.step())) {
        collisions.points().add(points.get(i));
        any = true;
      }
    }
    if (any) {
      collisions.manifolds().add(this);
    }
  }

  /** Notes on both solids' parts which faces touched in the last step. */
  void senseTouch() {
    if (sensor == null) {
      sensor = new TouchSensor(world.lanes(), points, first, second);
    }
    sensor.sense();
  }
}
