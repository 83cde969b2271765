package org.tagmata.trial.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Collisions;
import org.tagmata.core.body.Form;
import org.tagmata.core.body.Part;
import org.tagmata.core.body.RigidBody;
import org.tagmata.core.body.Solid;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.engine.World;
import org.tagmata.core.engine.World.Occupant;
import org.tagmata.core.geometry.PenetrationDepth;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.math.Vec3;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * Builds the world of one variant of a trial. It places the creature, its opponent and the cube, in
 * that order, and clear of the ground and all obstacles.
 */
final class WorldBuilder {
  /**
   * The gap above the ground at the start, in metres. It keeps an initial contact from launching a
   * body.
   */
  private static final double CLEARANCE = 0.002;

  /**
   * The cube's density, in kg/m³. It is half of a creature's default, so that a small creature can
   * push the cube.
   */
  private static final double CUBE_DENSITY = 100;

  private static final int CUBE_COLOUR = 0xF2C230;
  private static final long JITTER_KEY = 0x6a69747465L;

  private final Landscape landscape;
  private final TrialConditions conditions;

  WorldBuilder(Landscape landscape, TrialConditions conditions) {
    this.landscape = landscape;
    this.conditions = conditions;
  }

  /** Returns the half turn about the cube that maps each contestant's side onto the other's. */
  static Pose halfTurnAbout(Vec3 cube) {
    return new Pose(new Vec3(2 * cube.x(), 2 * cube.y(), 0), new Quat(0, 0, 0, 1));
  }

  World build(Anatomy creature, @Nullable Anatomy opponent) {
    var occupants = new ArrayList<Occupant>();
    occupants.add(liftClear(creature, startPose(creature)));
    if (conditions.placements().containsKey("cube")) {
      var place = conditions.place("cube", 0);
      if (opponent != null) {
        occupants.add(liftClear(opponent, halfTurnAbout(place).apply(startPose(opponent))));
      }
      occupants.add(
          liftClear(cube(creature.planar()), Pose.at(place.plus(Vec3.Z.times(CLEARANCE)))));
    }
    return new World(landscape, occupants);
  }

  private Pose startPose(Anatomy anatomy) {
    var rotation = Quat.IDENTITY;
    double lift = CLEARANCE;
    if (conditions.variantIndex() > 0) {
      var random = RandomStream.of(conditions.variantSeed(), JITTER_KEY);
      double angle = conditions.rules().jitter() * random.between(-1, 1);
      var axis = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
      rotation = Quat.about(anatomy.planar() ? Vec3.Y : axis.unit(), angle);
      lift += reach(anatomy, rotation.inverse().rotate(Vec3.Z.times(-1)));
    }
    // As in the contests of Sims (1994), a creature starts behind a plane that leans back from the
    // line, so that falling over gains nothing.
    double offsetX =
        conditions.rules().contest()
            ? -lift
                - Math.sqrt(2) * reach(anatomy, rotation.inverse().rotate(new Vec3(1, 0, 1).unit()))
            : 0;
    return new Pose(new Vec3(offsetX, 0, lift), rotation);
  }

  /** Raises a body until it penetrates no obstacle. */
  private Occupant liftClear(Anatomy anatomy, Pose start) {
    var pose = start;
    for (double depth = deepestPenetration(anatomy, pose);
        depth > 0;
        depth = deepestPenetration(anatomy, pose)) {
      pose = new Pose(pose.position().plus(Vec3.Z.times(depth + CLEARANCE)), pose.rotation());
    }
    return new Occupant(anatomy, pose);
  }

  private double deepestPenetration(Anatomy anatomy, Pose start) {
    double deepest = 0;
    for (var solid : anatomy.solids()) {
      var pose = start.apply(anatomy.restPose(solid));
      for (var obstacle : landscape.obstacles()) {
        var box = new Form.Box(obstacle.half());
        deepest =
            Math.max(deepest, PenetrationDepth.between(solid.form(), pose, box, obstacle.pose()));
      }
    }
    return deepest;
  }

  /** Returns how far an anatomy in its rest pose extends from its origin along a unit direction. */
  private static double reach(Anatomy anatomy, Vec3 direction) {
    double greatest = Double.NEGATIVE_INFINITY;
    for (var solid : anatomy.solids()) {
      var pose = anatomy.restPose(solid);
      double formReach = solid.form().reach(pose.rotation().inverse().rotate(direction));
      greatest = Math.max(greatest, pose.position().dot(direction) + formReach);
    }
    return greatest;
  }

  /** Returns the anatomy of the cube, which an engine treats as a creature of one part. */
  private Anatomy cube(boolean planar) {
    var half = new Vec3(1, 1, 1).times(conditions.rules().cubeSize() / 2);
    var form = new Form.Box(half);
    double mass = CUBE_DENSITY * form.volume();
    return new Anatomy(
        "cube",
        planar,
        List.of(new RigidBody(mass, Vec3.Z.times(half.z()), form.unitInertia().times(mass))),
        List.of(new Part("cube", "cube", -1, 0, -1, Pose.IDENTITY, Vec3.ZERO, half, mass, false)),
        List.of(new Solid(0, 0, form, Pose.IDENTITY, 0.5, CUBE_COLOUR)),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        Collisions.NONE);
  }
}
