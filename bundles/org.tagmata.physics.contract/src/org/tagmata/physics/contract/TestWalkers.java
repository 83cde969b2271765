package org.tagmata.physics.contract;

import static org.tagmata.physics.contract.TestRig.at;
import static org.tagmata.physics.contract.TestRig.box;
import static org.tagmata.physics.contract.TestRig.limited;
import static org.tagmata.physics.contract.TestRig.passive;
import static org.tagmata.physics.contract.TestRig.sliding;
import static org.tagmata.physics.contract.TestRig.turning;

import java.util.Arrays;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Form;
import org.tagmata.core.body.JointKind;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/** Whole creatures for the engine tests, and a gait that can drive any of them. */
public final class TestWalkers {
  private static final Quat DOWN = Quat.facing(at(0, 0, -1));

  private TestWalkers() {}

  /** Returns three planar boxes in a row, of which the two at the ends can collide. */
  public static Anatomy chain() {
    var hinge = limited(turning(Vec3.Y), -1.2, 1.2);
    return new TestRig(true)
        .body(box(0.6, 0.2, 0.1), 2.4, at(0, 0, 0.05))
        .body(box(0.5, 0.2, 0.1), 2, at(0.55, 0, 0.05))
        .joint(0, at(0.3, 0, 0.05), hinge)
        .body(box(0.4, 0.2, 0.1), 1.6, at(-0.5, 0, 0.05))
        .joint(0, at(-0.3, 0, 0.05), hinge)
        .colliding((first, second) -> first + second == 3)
        .build();
  }

  /** Returns a box on four hinged capsules. */
  public static Anatomy quadruped(boolean planar) {
    var rig = new TestRig(planar).body(box(1.2, 0.8, 0.1), 20, at(0, 0, 0.37));
    for (int leg = 0; leg < 4; leg++) {
      double x = leg < 2 ? 0.55 : -0.55;
      double y = leg % 2 == 0 ? 0.4 : -0.4;
      rig.body(new Form.Capsule(0.06, 0.2), 1.1, at(x, y, 0.16), DOWN)
          .joint(0, at(x, y, 0.32), limited(turning(Vec3.Y), -0.8, 0.8));
    }
    return rig.colliding((first, second) -> first > 0 && second > 0).build();
  }

  /**
   * Returns a creature with every shape and joint that the plane or space allows, and with springs
   * and a muscle.
   */
  public static Anatomy everyKindOfJoint(boolean planar) {
    var bend = limited(turning(Vec3.Y), -1, 1);
    var rig =
        new TestRig(planar)
            .body(box(0.6, 0.3, 0.2), 7, at(0, 0, 0.1))
            .body(new Form.Capsule(0.05, 0.3), 1, at(0.5, 0, 0.1))
            .joint(0, at(0.3, 0, 0.1), passive(bend, 5, 0.2, 0.1, 0.01))
            .muscle(0, at(0, 0, 0.2), at(0.5, 0, 0.15), 200, 4)
            .body(new Form.Sphere(0.08), 0.5, at(-0.5, 0, 0.1))
            .joint(0, at(-0.3, 0, 0.1), limited(sliding(Vec3.X), -0.2, 0.2));
    if (!planar) {
      var yaw = limited(turning(Vec3.Z), -1, 1);
      rig.body(box(0.1, 0.4, 0.1), 1, at(0, 0.35, 0.1))
          .joint(JointKind.UNIVERSAL, 0, at(0, 0.15, 0.1), turning(Vec3.X), yaw)
          .body(box(0.1, 0.4, 0.1), 1, at(0, -0.35, 0.1))
          .joint(JointKind.SPHERICAL, 0, at(0, -0.15, 0.1), turning(Vec3.X), yaw, bend)
          .body(box(0.3, 0.1, 0.1), 1, at(0, 0, 0.4))
          .joint(
              JointKind.CYLINDRICAL,
              0,
              at(0, 0, 0.2),
              yaw,
              limited(sliding(at(0, 0, -1)), -0.2, 0.2));
    }
    return rig.colliding((first, second) -> true).build();
  }

  /** Drives the axes like servos that follow sine waves, each a phase behind the last. */
  public static void drive(CreatureState state, double time, double phase) {
    for (int axis = 0; axis < state.position.length; axis++) {
      double targetPosition = 0.5 * StrictMath.sin(2 * Math.PI * time - phase * axis);
      state.motorSpeed[axis] =
          Math.max(-4, Math.min(4, 20 * (targetPosition - state.position[axis])));
      state.motorLimit[axis] = 50;
    }
    Arrays.fill(state.activation, time % 1 < 0.5 ? 1 : 0);
  }

  /**
   * Drives a creature for some seconds, and returns a hash of all that the engine wrote on the way.
   */
  public static long walk(SimulatedCreature scene, double seconds, double phase) {
    var state = scene.state;
    long hash = 0;
    for (int i = 0; i < Math.round(seconds / scene.step); i++) {
      drive(state, i * scene.step, phase);
      scene.simulation.step();
      hash = hash(hash, state);
    }
    return hash;
  }

  /** Adds all that an engine writes to a hash. */
  public static long hash(long before, CreatureState state) {
    long hash = before;
    for (var values :
        new double[][] {
          state.bodies, state.position, state.speed, state.motorEffort, state.length, state.tension
        }) {
      hash = 1_000_003 * hash + Arrays.hashCode(values);
    }
    hash = 1_000_003 * hash + Arrays.hashCode(state.contacts);
    return hash;
  }
}
