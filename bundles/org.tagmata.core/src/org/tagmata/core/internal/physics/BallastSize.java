package org.tagmata.core.internal.physics;

import java.util.List;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Inertia;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * How much inertia steadies a body that is light beside its soft muscles. Their inertia answers its
 * motion a step late, and would shake it ever harder: the added-mass instability of Causin, Gerbeau
 * and Nobile (2005). So an engine lends the body a mass for each step, and the next step pays the
 * impulse back. Momentum is kept, and a steady acceleration feels nothing.
 */
public final class BallastSize {
  private static final List<Vec3> AXES = List.of(Vec3.X, Vec3.Y, Vec3.Z);

  /** A body is stable if it and twice its loan outweigh three times what it carries. */
  private static final double CAUTION = 2;

  private final Pose pose;
  private final Vec3[] axes = new Vec3[3];
  private final double[] moments = new double[3];
  private double mass;

  /** Starts with a body at a pose, which carries nothing yet. */
  public BallastSize(Anatomy anatomy, int body, Pose pose) {
    this.pose = pose;
    var rigid = anatomy.bodies().get(body);
    double yy = rigid.inertia().yy();
    var inertia = anatomy.planar() ? new Inertia(yy, yy, yy, 0, 0, 0) : rigid.inertia();
    var main = anatomy.solids().stream().filter(solid -> solid.body() == body).findFirst();
    mass = -rigid.mass() / 2;
    for (int i = 0; i < 3; i++) {
      axes[i] = main.orElseThrow().pose().rotation().rotate(AXES.get(i));
      // Turning there and back changes the last bits, which stored runs rely on.
      var local = pose.rotation().inverse().rotate(pose.rotation().rotate(axes[i]));
      double square = local.dot(local);
      moments[i] = -0.5 / (square * square / local.dot(inertia.times(local)));
    }
  }

  /** Returns an axis of the body's first solid, about which it is lightest, in the body's frame. */
  public Vec3 axis(int index) {
    return axes[index];
  }

  /** Returns the mass to lend, in kg. */
  public double mass() {
    return Math.max(0, mass);
  }

  /** Returns the moment of inertia to lend about an {@link #axis}, in kg m². */
  public double moment(int index) {
    return Math.max(0, moments[index]);
  }

  /** Notes a mass that follows the body, at a point of the world. */
  void carry(double carried, Vec3 point) {
    mass += CAUTION * carried;
    for (int i = 0; i < 3; i++) {
      var lever = pose.rotation().rotate(axes[i]).cross(point.minus(pose.position()));
      moments[i] += CAUTION * carried * lever.dot(lever);
    }
  }
}
