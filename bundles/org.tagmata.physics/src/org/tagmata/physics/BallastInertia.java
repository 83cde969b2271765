package org.tagmata.physics;

import java.util.List;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Inertia;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * Computes the extra inertia, or ballast, that keeps a body stable when it is light compared with
 * its soft muscles. The muscles' inertia responds to the body's motion one step late, and would
 * shake it ever harder: this is the added-mass instability of Causin, Gerbeau and Nobile (2005). So
 * an engine adds the ballast to the body for each step, and returns the impulse that it absorbed in
 * the next step. Momentum is conserved, and a steady acceleration is unaffected.
 */
public final class BallastInertia {
  private static final List<Vec3> AXES = List.of(Vec3.X, Vec3.Y, Vec3.Z);

  /**
   * The factor on the carried mass. A body is stable if its own mass plus twice its ballast exceeds
   * three times the mass that it carries.
   */
  private static final double SAFETY_FACTOR = 2;

  private final Pose pose;
  private final Vec3[] axes = new Vec3[3];
  private final double[] moments = new double[3];
  private double mass;

  /** Starts the computation for a body at a pose, with no muscle mass carried yet. */
  public BallastInertia(Anatomy anatomy, int body, Pose pose) {
    this.pose = pose;
    var rigid = anatomy.bodies().get(body);
    double yy = rigid.inertia().yy();
    var inertia = anatomy.planar() ? new Inertia(yy, yy, yy, 0, 0, 0) : rigid.inertia();
    var firstSolid = anatomy.solids().stream().filter(solid -> solid.body() == body).findFirst();
    mass = -rigid.mass() / 2;
    for (int i = 0; i < 3; i++) {
      axes[i] = firstSolid.orElseThrow().pose().rotation().rotate(AXES.get(i));
      // Rotating there and back changes the last bits, which stored runs rely on.
      var local = pose.rotation().inverse().rotate(pose.rotation().rotate(axes[i]));
      double square = local.dot(local);
      moments[i] = -0.5 / (square * square / local.dot(inertia.times(local)));
    }
  }

  /**
   * Returns one axis of the body's first solid, in the body's frame. These axes stand in for the
   * body's principal axes.
   */
  public Vec3 axis(int index) {
    return axes[index];
  }

  /** Returns the mass of the ballast, in kg. */
  public double mass() {
    return Math.max(0, mass);
  }

  /** Returns the ballast's moment of inertia about an {@link #axis}, in kg m². */
  public double moment(int index) {
    return Math.max(0, moments[index]);
  }

  /** Accounts for a mass that moves with the body, at a point in world coordinates. */
  void addCarriedMass(double carried, Vec3 point) {
    mass += SAFETY_FACTOR * carried;
    for (int i = 0; i < 3; i++) {
      var lever = pose.rotation().rotate(axes[i]).cross(point.minus(pose.position()));
      moments[i] += SAFETY_FACTOR * carried * lever.dot(lever);
    }
  }
}
