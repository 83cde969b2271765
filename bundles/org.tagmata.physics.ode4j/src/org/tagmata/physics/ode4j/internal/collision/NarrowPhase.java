package org.tagmata.physics.ode4j.internal.collision;

import org.ode4j.ode.DContactGeomBuffer;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DSphere;
import org.ode4j.ode.OdeHelper;
import org.tagmata.core.body.Form;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.ode4j.internal.dynamics.OdeBody;
import org.tagmata.physics.ode4j.internal.dynamics.OdeLibrary;

/**
 * Finds the contact points of two shapes with ode4j's colliders. An instance belongs to one thread.
 */
final class NarrowPhase {
  /**
   * The most contact points that two boxes can have. Asked for fewer, the library would choose
   * among them with trigonometry, whose results can differ between JDKs.
   */
  static final int MAX_POINTS = 8;

  static {
    OdeLibrary.ensureInitialised();
  }

  private final DContactGeomBuffer buffer = new DContactGeomBuffer(MAX_POINTS);
  private final DSphere capsuleEnd = OdeHelper.createSphere(1);

  /** Receives the contact points that are found. */
  interface ContactConsumer {
    /**
     * Receives one contact point.
     *
     * @param normal the unit normal, which points towards the first shape
     * @param gap the distance between the surfaces, which is negative where they overlap
     */
    void add(Vec3 position, Vec3 normal, double gap);
  }

  /** Finds the contact points of two shapes, always in the same order. */
  void findContacts(OdeCollisionShape one, OdeCollisionShape other, ContactConsumer consumer) {
    boolean planar = one.silhouette != null && other.silhouette != null;
    findContacts(
        planar ? one.planarGeometry : one.geometry,
        planar ? other.planarGeometry : other.geometry,
        consumer);
  }

  void findContacts(OdeGeometry one, OdeGeometry other, ContactConsumer consumer) {
    if (!one.boundsOverlap(other.pose.position(), other.boundsHalfSize)) {
      return;
    }
    // The library finds only one point between a capsule and a box, on which the capsule would
    // rock. So its ends are tested too.
    if (one.form instanceof Form.Capsule && other.form instanceof Form.Box) {
      for (var corner : one.corners) {
        collide(capsuleEndAt(one, corner), other.geom(), consumer);
      }
    } else if (one.form instanceof Form.Box && other.form instanceof Form.Capsule) {
      for (var corner : other.corners) {
        collide(one.geom(), capsuleEndAt(other, corner), consumer);
      }
    }
    collide(one.geom(), other.geom(), consumer);
  }

  private DGeom capsuleEndAt(OdeGeometry capsule, Vec3 corner) {
    var centre = capsule.pose.apply(corner);
    capsuleEnd.setRadius(capsule.radius);
    capsuleEnd.setPosition(centre.x(), centre.y(), centre.z());
    return capsuleEnd;
  }

  private void collide(DGeom one, DGeom other, ContactConsumer consumer) {
    int count = OdeHelper.collide(one, other, MAX_POINTS, buffer);
    for (int i = 0; i < count; i++) {
      var found = buffer.get(i);
      consumer.add(OdeBody.vector(found.pos), OdeBody.vector(found.normal), -found.depth);
    }
  }
}
