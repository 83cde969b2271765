package org.tagmata.physics.ode4j.internal;

import org.ode4j.ode.DContactGeomBuffer;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DSphere;
import org.ode4j.ode.OdeHelper;
import org.tagmata.core.body.Form;
import org.tagmata.core.math.Vec3;

/**
 * Finds the contact points of two shapes with ode4j's colliders. An instance belongs to one thread.
 */
public final class Collider {
  /**
   * The most contact points that two boxes can have. Asked for fewer, the library would choose among them with trigonometry, whose results can differ between JDKs.
   */
  public static final int MOST_POINTS = 8;

  static {
    Library.start();
  }

  private final DContactGeomBuffer buffer = new DContactGeomBuffer(MOST_POINTS);
  private final DSphere capsuleEnd = OdeHelper.createSphere(1);

  /**
   * Receives the contact points that are found.
   */
  public interface Finder {
    /**
     * Receives one contact point.
     * @param normal the unit normal, which points towards the first shape
     * @param gap the distance between the surfaces, which is negative where they overlap
     */
    void add(Vec3 position, Vec3 normal, double gap);
  }

  /**
   * Finds the contact points of two shapes, always in the same order.
   */
  public void meet(Casing one, Casing other, Finder finder) {
    boolean flat = one.silhouette != null && other.silhouette != null;
    meet(flat ? one.outline : one.hull, flat ? other.outline : other.hull, finder);
  }

  void meet(Hull one, Hull other, Finder finder) {
    if (!one.isNear(other.pose.position(), other.reach)) {
      return;
    }
    // The library finds only one point between a capsule and a box, on which the capsule would
    // rock. So its ends are tested too.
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
