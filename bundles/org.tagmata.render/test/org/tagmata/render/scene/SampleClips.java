package org.tagmata.render.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Collisions;
import org.tagmata.core.body.Form;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.body.GrownMuscle;
import org.tagmata.core.body.Inertia;
import org.tagmata.core.body.Part;
import org.tagmata.core.body.RigidBody;
import org.tagmata.core.body.Solid;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.trial.TrialFrame;

/** A small body that moves by formula, so that the tests of rendering need no engine. */
public final class SampleClips {
  static final int ORANGE = 0xE8842C;
  static final int BLUE = 0x3878D8;
  public static final Landscape FLAT = new Landscape(Vec3.ZERO, true, 1, List.of());

  private SampleClips() {}

  /** Returns an orange box with a blue ball 1 m ahead of it, and a muscle between their tops. */
  public static Anatomy boxAndBall() {
    var half = new Vec3(0.3, 0.2, 0.2);
    return new Anatomy(
        "Pair",
        false,
        List.of(
            new RigidBody(1, new Vec3(-0.5, 0, 0.5), Inertia.ZERO),
            new RigidBody(1, new Vec3(0.5, 0, 0.5), Inertia.ZERO)),
        List.of(
            new Part("box", "box", -1, 0, -1, Pose.IDENTITY, Vec3.ZERO, half, 1, false),
            new Part("ball", "ball", 0, 1, 0, Pose.IDENTITY, Vec3.ZERO, half, 1, false)),
        List.of(
            new Solid(0, 0, new Form.Box(half), Pose.IDENTITY, 1, ORANGE),
            new Solid(1, 1, new Form.Sphere(0.2), Pose.IDENTITY, 1, BLUE)),
        List.of(),
        List.of(),
        List.of(new GrownActuator("pull", GrownActuator.Kind.MUSCLE, 1, 0, 1, 0, 0)),
        List.of(new GrownMuscle(0, Vec3.Z.times(0.2), 1, Vec3.Z.times(0.2), 1, 0.5, 1, 0)),
        Collisions.NONE);
  }

  /**
   * Returns frames for 1 s of settling, and then for 1 s at 2 m/s along x while the muscle goes
   * from slack to fully active.
   */
  public static List<TrialFrame> frames() {
    var frames = new ArrayList<TrialFrame>();
    for (int i = 0; i <= 20; i++) {
      float running = Math.max(0, i - 10) / 10f;
      var centre = new Vec3(2 * running, 0, 0.5);
      var bodies =
          List.of(
              Pose.at(centre.minus(Vec3.X.times(0.5))), Pose.at(centre.plus(Vec3.X.times(0.5))));
      frames.add(new TrialFrame(i / 10.0, i >= 10, bodies, centre, List.of(running), List.of()));
    }
    return frames;
  }

  public static TrialClip clipIn(Landscape landscape) {
    return new TrialClip(boxAndBall(), List.of(), landscape, Map.of(), frames());
  }

  /** Returns the mean absolute difference between the channels of two images, from 0 to 255. */
  public static double meanDifference(int[] first, int[] second) {
    double sum = 0;
    for (int i = 0; i < first.length; i++) {
      for (int channel = 0; channel < 3; channel++) {
        sum +=
            255
                * Math.abs(
                    RgbColours.channel(first[i], channel) - RgbColours.channel(second[i], channel));
      }
    }
    return sum / 3 / first.length;
  }
}
