package org.tagmata.core.engine;

import org.tagmata.core.body.Anatomy;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * The flat arrays through which a trial and an engine exchange one creature's controls and motion.
 * They are indexed like the lists of its {@link Anatomy}; vectors are in the world's frame.
 */
public final class CreatureState {
  /** How many numbers of {@link #bodies} belong to one body. */
  public static final int STRIDE = 13;

  /** The offset of the centre of mass: x, y, z. */
  public static final int POSITION = 0;

  /** The offset of the rotation: w, x, y, z. */
  public static final int ROTATION = 3;

  /** The offset of the centre's velocity. */
  public static final int VELOCITY = 7;

  /** The offset of the angular velocity. */
  public static final int SPIN = 10;

  /** How many numbers of {@link #pushes} belong to one body. */
  public static final int PUSH = 6;

  /** Control: the speed that each axis's motor aims at. */
  public final double[] motorSpeed;

  /** Control: the greatest effort of each axis's motor; 0 lets the axis run free. */
  public final double[] motorLimit;

  /** Control: an effort applied to each axis directly. */
  public final double[] effort;

  /** Control: each muscle's activation, from 0 to 1. */
  public final double[] activation;

  /**
   * Control: for each body a force at its centre of mass and then a torque, such as the water's.
   */
  public final double[] pushes;

  /** The pose and velocity of each body. */
  public final double[] bodies;

  /** Each axis's position. An axis without limits may wrap by whole turns. */
  public final double[] position;

  /** Each axis's speed. */
  public final double[] speed;

  /** The effort that each axis's motor made in the last step, without that of stops or springs. */
  public final double[] motorEffort;

  /** Each muscle's length. */
  public final double[] length;

  /** Each muscle's pull in the last step, in N. */
  public final double[] tension;

  /** For each soft muscle, x, y and z of each particle of its tissue; empty for a spring. */
  public final double[][] particles;

  /** Likewise their momenta. */
  public final double[][] momenta;

  /** The energy of each soft muscle's strain, motion and height, in J. */
  public final double[] stored;

  /** The energy that activation put into each soft muscle in the last step, in J. */
  public final double[] supplied;

  /** For each part, the faces that touched anything in the last step; see {@link #touch}. */
  public final int[] contacts;

  private final Anatomy anatomy;

  /** Makes arrays of the right lengths, all zero. */
  public CreatureState(Anatomy anatomy) {
    this.anatomy = anatomy;
    int axes = anatomy.axes().size();
    int muscles = anatomy.muscles().size();
    motorSpeed = new double[axes];
    motorLimit = new double[axes];
    effort = new double[axes];
    activation = new double[muscles];
    pushes = new double[PUSH * anatomy.bodies().size()];
    bodies = new double[STRIDE * anatomy.bodies().size()];
    position = new double[axes];
    speed = new double[axes];
    motorEffort = new double[axes];
    length = new double[muscles];
    tension = new double[muscles];
    particles = new double[muscles][];
    momenta = new double[muscles][];
    for (int i = 0; i < muscles; i++) {
      var tissue = anatomy.muscles().get(i).tissue();
      particles[i] = new double[tissue == null ? 0 : 3 * tissue.particles()];
      momenta[i] = new double[particles[i].length];
    }
    stored = new double[muscles];
    supplied = new double[muscles];
    contacts = new int[anatomy.parts().size()];
  }

  public Pose bodyPose(int body) {
    return new Pose(
        Vec3.of(bodies, STRIDE * body + POSITION), Quat.of(bodies, STRIDE * body + ROTATION));
  }

  public Vec3 bodyVelocity(int body) {
    return Vec3.of(bodies, STRIDE * body + VELOCITY);
  }

  public Vec3 bodySpin(int body) {
    return Vec3.of(bodies, STRIDE * body + SPIN);
  }

  /**
   * Notes that a part touches something at a point of the world. Bits 0 to 5 of its entry in {@link
   * #contacts} are the faces +x, -x, +y, -y, +z and -z of its box; this sets the nearest. An engine
   * clears the array at each step.
   */
  public void touch(int part, Vec3 point) {
    var touched = anatomy.parts().get(part);
    var frame = bodyPose(touched.body()).apply(touched.pose());
    var local =
        frame.rotation().inverse().rotate(point.minus(frame.position())).minus(touched.bounds());
    int axis = 0;
    double most = -1;
    for (int i = 0; i < 3; i++) {
      double share = Math.abs(local.get(i)) / touched.half().get(i);
      if (share > most) {
        most = share;
        axis = i;
      }
    }
    contacts[part] |= 1 << (2 * axis + (local.get(axis) < 0 ? 1 : 0));
  }
}
