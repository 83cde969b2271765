package org.tagmata.physics.lanes.internal.contact;

import static org.tagmata.physics.vector.StateFields.POSITION;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Solid;
import org.tagmata.core.math.Vec3;
import org.tagmata.kernel.LaneTable;
import org.tagmata.physics.lanes.internal.dynamics.Articulation;
import org.tagmata.physics.lanes.internal.dynamics.Link;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * One solid of a creature, across all lanes. Its collision shapes are created when they are first
 * needed.
 */
final class BodySolid {
  private final WorldLanes world;
  private final Articulation creature;
  private final int index;
  private final int body;
  private @Nullable CollisionShape shape;
  private @Nullable CollisionShape outline;
  private @Nullable LaneTable touchFrame;

  BodySolid(WorldLanes world, Articulation creature, int index) {
    this.world = world;
    this.creature = creature;
    this.index = index;
    body = creature.anatomy(0).solids().get(index).body();
  }

  Articulation creature() {
    return creature;
  }

  Solid inLane(int lane) {
    return creature.anatomy(lane).solids().get(index);
  }

  int body() {
    return body;
  }

  Link link() {
    return creature.body(body());
  }

  double bodyMass(int lane) {
    return creature.anatomy(lane).bodies().get(body()).mass();
  }

  /**
   * Returns the solid's centre at rest, relative to the origin of its link. A planar link has its
   * origin at y = 0.
   */
  Vec3 restOffset(int lane) {
    var centre = creature.restCentre(body(), lane);
    double y = world.lanes().isPlanar() ? link().table().get(POSITION.y(), lane) : centre.y();
    return new Vec3(centre.x(), y, centre.z()).plus(inLane(lane).pose().position());
  }

  /** Returns the shape with which the solid collides with obstacles. */
  CollisionShape shape() {
    if (shape == null) {
      shape = new CollisionShape(world, this, CollisionShape.SOLID);
    }
    return shape;
  }

  /**
   * Returns the shape with which the solid collides with other solids: its outline if the world is
   * planar, or else its whole shape.
   */
  CollisionShape outline() {
    if (outline == null) {
      outline =
          world.lanes().isPlanar()
              ? new CollisionShape(world, this, CollisionShape.OUTLINE)
              : shape();
    }
    return outline;
  }

  /** Returns the table with which a {@link TouchSensor} finds the faces of the solid's part. */
  LaneTable touchFrame() {
    if (touchFrame == null) {
      touchFrame = TouchSensor.createPartFrame(world, this);
    }
    return touchFrame;
  }
}
