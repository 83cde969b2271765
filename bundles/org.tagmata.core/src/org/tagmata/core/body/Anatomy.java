package org.tagmata.core.body;

import java.util.List;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * A creature's grown body in its rest pose. Engines simulate it, and measures and viewers read it.
 *
 * <p>The pieces refer to each other by their indices in these lists, and parents come before their
 * children, so part 0 is the root. Positions are in the <em>creature's frame</em>, in which the
 * lowest point is at height 0 and the centre of mass is above the origin. An anatomy is immutable,
 * and threads may share it.
 *
 * @param name the creature's name in its script
 * @param planar whether the body must stay in the x-z plane. If so, every rotational axis is along
 *     y, every sliding axis is perpendicular to y, and every solid has one of its own axes along y.
 * @param bodies the rigid bodies, each of which holds the parts that fixed joints fuse together
 * @param parts the grown copies of the script's segments
 * @param solids the collision shapes of all parts
 * @param joints the joints that can move; fixed joints are not listed
 * @param axes the degrees of freedom of all joints, joint by joint
 * @param actuators the outputs of the brain: motors, servos, torques and muscles
 * @param muscles the muscles, each of which is also among the actuators
 * @param collisions which pairs of the creature's own parts collide
 */
public record Anatomy(
    String name,
    boolean planar,
    List<RigidBody> bodies,
    List<Part> parts,
    List<Solid> solids,
    List<GrownJoint> joints,
    List<Axis> axes,
    List<GrownActuator> actuators,
    List<GrownMuscle> muscles,
    Collisions collisions) {

  /** Creates an anatomy with unmodifiable copies of the lists. */
  public Anatomy {
    bodies = List.copyOf(bodies);
    parts = List.copyOf(parts);
    solids = List.copyOf(solids);
    joints = List.copyOf(joints);
    axes = List.copyOf(axes);
    actuators = List.copyOf(actuators);
    muscles = List.copyOf(muscles);
  }

  /** {@return the total mass of the rigid bodies in kg, without the tissue of soft muscles} */
  public double mass() {
    double mass = 0;
    for (var body : bodies) {
      mass += body.mass();
    }
    return mass;
  }

  /** {@return whether any of the muscles is a soft one} */
  public boolean hasSoftMuscles() {
    return muscles.stream().anyMatch(GrownMuscle::isSoft);
  }

  /**
   * Finds where a solid is in the rest pose.
   *
   * @param solid one of this anatomy's solids
   * @return the solid's pose in the creature's frame
   */
  public Pose restPose(Solid solid) {
    return Pose.at(bodies.get(solid.body()).centre()).apply(solid.pose());
  }

  /**
   * Measures the size of the body at rest along a direction.
   *
   * @param direction a unit vector in the creature's frame
   * @return the distance in metres between the two planes, perpendicular to the direction, that
   *     enclose all solids
   */
  public double extent(Vec3 direction) {
    double min = Double.POSITIVE_INFINITY;
    double max = Double.NEGATIVE_INFINITY;
    for (var solid : solids) {
      var pose = restPose(solid);
      double centre = pose.position().dot(direction);
      double reach = solid.form().reach(pose.rotation().inverse().rotate(direction));
      min = Math.min(min, centre - reach);
      max = Math.max(max, centre + reach);
    }
    return max - min;
  }

  /** {@return one body length in metres, which is the greater of the extents along x and y} */
  public double length() {
    return Math.max(extent(Vec3.X), extent(Vec3.Y));
  }
}
