package org.tagmata.physics.lanes.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.engine.Landscape.Obstacle;
import org.tagmata.core.engine.World;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.ode4j.internal.Casing;
import org.tagmata.physics.ode4j.internal.Collider;

/** A solid's meetings with obstacles. Each lane looks only at those that it was lately near. */
final class Vicinity {
  /** In metres: how far a body may move before its neighbours are found anew. */
  private static final double LEEWAY = 0.2;

  private final Shape shape;
  private final List<World> worlds;
  private final int body;

  /** For each lane, where the body was then. */
  private final Vec3[] foundAt;

  private final List<List<Casing>> neighbours = new ArrayList<>();

  /** The first is with the first obstacle that a lane touches, and so on. */
  private final List<Meeting> meetings = new ArrayList<>();

  Vicinity(Shape shape, List<World> worlds) {
    this.shape = shape;
    this.worlds = worlds;
    body = shape.solid(0).body();
    foundAt = new Vec3[worlds.size()];
    for (int lane = 0; lane < worlds.size(); lane++) {
      neighbours.add(new ArrayList<>());
      foundAt[lane] = new Vec3(Double.POSITIVE_INFINITY, 0, 0);
    }
  }

  void find(Agenda agenda, boolean[] alive, Supplier<Collider> collider) {
    for (int lane = 0; lane < foundAt.length; lane++) {
      if (!alive[lane]) {
        continue;
      }
      look(lane);
      if (!neighbours.get(lane).isEmpty()) {
        var casing = shape.casing(lane);
        int touched = 0;
        for (var obstacle : neighbours.get(lane)) {
          var meeting = meeting(touched).in(lane);
          collider.get().meet(casing, obstacle, meeting);
          touched += meeting.hasPoints() ? 1 : 0;
        }
      }
    }
    for (int i = 0; i < meetings.size(); i++) {
      meetings.get(i).close(agenda);
    }
  }

  private Meeting meeting(int index) {
    if (index == meetings.size()) {
      meetings.add(new Meeting(shape, null, lane -> worlds.get(lane).landscape().friction()));
    }
    return meetings.get(index);
  }

  private void look(int lane) {
    var bodies = shape.states[lane].bodies;
    int at = CreatureState.STRIDE * body + CreatureState.POSITION;
    var moved = Vec3.of(bodies, at).minus(foundAt[lane]);
    if (moved.dot(moved) <= LEEWAY * LEEWAY) {
      return;
    }
    var centre = Vec3.of(bodies, at);
    foundAt[lane] = centre;
    var outline = shape.outline(lane);
    double reach =
        outline.pose().position().length() + outline.half().length() + outline.coat() + LEEWAY;
    var found = neighbours.get(lane);
    found.clear();
    for (var obstacle : worlds.get(lane).landscape().obstacles()) {
      if (isWithin(obstacle, centre, reach)) {
        found.add(new Casing(obstacle));
      }
    }
  }

  private static boolean isWithin(Obstacle obstacle, Vec3 point, double reach) {
    var offset = point.minus(obstacle.pose().position());
    var half = obstacle.half();
    double farthest = half.x() + half.y() + half.z() + reach;
    if (offset.dot(offset) > farthest * farthest) {
      return false;
    }
    var local = obstacle.pose().rotation().inverse().rotate(offset);
    return new Vec3(
                Math.max(Math.abs(local.x()) - half.x(), 0),
                Math.max(Math.abs(local.y()) - half.y(), 0),
                Math.max(Math.abs(local.z()) - half.z(), 0))
            .length()
        <= reach;
  }
}
