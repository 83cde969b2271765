package org.tagmata.physics.lanes.internal.contact;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/** The points at which one solid may touch another solid, an obstacle or the ground. */
final class Manifold {
  private final WorldLanes world;
  private final BodySolid first;
  private final @Nullable BodySolid second;
  private final List<ContactPoint> points = new ArrayList<>();
  private final List<Call> locators = new ArrayList<>();
  private @Nullable TouchSensor sensor;

  /**
   * Creates a manifold with no points. The second solid is null for the landscape.
   */
  Manifold(WorldLanes world, BodySolid first, @Nullable BodySolid second) {
    this.world = world;
    this.first = first;
    this.second = second;
  }

  /**
   * Adds a point, with the call that places it and ends in {@link ContactPoint#initialise}.
   */
  void add(ContactPoint point, Call locator) {
    for (int lane = 0; lane < world.width(); lane++) {
      double friction =
          second == null ? world.world(lane).landscape().friction() : second.in(lane).friction();
      var other = second == null ? first : second;
      point.describe(
          lane,
          Math.sqrt(first.in(lane).friction() * friction),
          Math.min(first.bodyMass(lane), other.bodyMass(lane)),
          Math.max(first.creature().mass(lane), other.creature().mass(lane)));
    }
    points.add(point);
    locators.add(locator);
  }

  /**
   * Places the points, and adds those that are near in any lane to the detector's list.
   */
  void locate(Collider collider) {
    boolean any = false;
    for (int i = 0; i < points.size(); i++) {
      if (points.get(i).locate(locators.get(i), collider.step())) {
        collider.points().add(points.get(i));
        any = true;
      }
    }
    if (any) {
      collider.manifolds().add(this);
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
