package org.tagmata.core.body;

import java.util.List;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * A grown body at rest. Its pieces refer to each other by index, and parents come before children.
 * In the creature's frame the lowest point is at height 0 and the centre of mass over the origin.
 *
 * @param planar whether it must stay in the x-z plane; if so, every turning axis is along y, every
 *     sliding one is across y, and every solid has one of its own axes along y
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

  /** Copies the lists. */
  public Anatomy {
    bodies = List.copyOf(bodies);
    parts = List.copyOf(parts);
    solids = List.copyOf(solids);
    joints = List.copyOf(joints);
    axes = List.copyOf(axes);
    actuators = List.copyOf(actuators);
    muscles = List.copyOf(muscles);
  }

  /** Of the skeleton, in kg. */
  public double mass() {
    double mass = 0;
    for (var body : bodies) {
      mass += body.mass();
    }
    return mass;
  }

  /** Whether any of its muscles is soft. */
  public boolean hasSoftMuscles() {
    return muscles.stream().anyMatch(GrownMuscle::isSoft);
  }

  /** Where a solid is at rest, in the creature's frame. */
  public Pose restPose(Solid solid) {
    return Pose.at(bodies.get(solid.body()).centre()).apply(solid.pose());
  }

  /** The extent at rest along a direction of length 1. */
  public double extent(Vec3 direction) {
    double least = Double.POSITIVE_INFINITY;
    double most = Double.NEGATIVE_INFINITY;
    for (var solid : solids) {
      var pose = restPose(solid);
      double centre = pose.position().dot(direction);
      double reach = solid.form().reach(pose.rotation().inverse().rotate(direction));
      least = Math.min(least, centre - reach);
      most = Math.max(most, centre + reach);
    }
    return most - least;
  }

  /** One body length: the greater of the extents along x and y. */
  public double length() {
    return Math.max(extent(Vec3.X), extent(Vec3.Y));
  }
}
