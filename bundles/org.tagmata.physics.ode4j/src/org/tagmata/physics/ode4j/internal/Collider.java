package org.tagmata.physics.ode4j.internal;

import org.ode4j.ode.DContactGeomBuffer;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DSphere;
import org.ode4j.ode.OdeHelper;
import org.tagmata.core.body.Form;
import org.tagmata.core.math.Vec3;

/** Finds where two solids overlap, with the library's colliders. It serves one thread. */
public final class Collider {
  /** As many as two boxes can have; asked for fewer, the library chooses with trigonometry. */
  public static final int MOST_POINTS = 8;

  static {
    Library.start();
  }

  private final DContactGeomBuffer buffer = new DContactGeomBuffer(MOST_POINTS);
  private final DSphere capsuleEnd = OdeHelper.createSphere(1);

  /** Takes the points that are found. */
  public interface Finder {
    /**
     * Takes one.
     *
     * @param normal towards the first solid
     * @param gap negative in an overlap
     */
    void add(Vec3 position, Vec3 normal, double gap);
  }

  /** Finds the points of an overlap, always in the same order. */
  public void meet(Casing one, Casing other, Finder finder) {
    boolean flat = one.silhouette != null && other.silhouette != null;
    meet(flat ? one.outline : one.hull, flat ? other.outline : other.hull, finder);
  }

  void meet(Hull one, Hull other, Finder finder) {
    if (!one.isNear(other.pose.position(), other.reach)) {
      return;
    }
    // A capsule against a box gives one point, on which it would rock.
    if (one.form instanceof Form.Capsule && other.form instanceof Form.Box) {
      for (var end : one.corners) {
        collide(end(one, end), other.geom(), finder);
      }
    } else if (one.form instanceof Form.Box && other.form instanceof Form.Capsule) {
      for (var end : other.corners) {
        collide(one.geom(), end(other, end), finder);
      }
    }
    collide(one.geom(), other.geom(), finder);
  }

  private DGeom end(Hull capsule, Vec3 corner) {
    var centre = capsule.pose.apply(corner);
    capsuleEnd.setRadius(capsule.radius);
    capsuleEnd.setPosition(centre.x(), centre.y(), centre.z());
    return capsuleEnd;
  }

  private void collide(DGeom one, DGeom other, Finder finder) {
    int count = OdeHelper.collide(one, other, MOST_POINTS, buffer);
    for (int i = 0; i < count; i++) {
      var found = buffer.get(i);
      finder.add(Link.vector(found.pos), Link.vector(found.normal), -found.depth);
    }
  }
}
