package org.tagmata.tests.engines;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Axis;
import org.tagmata.core.body.Collisions;
import org.tagmata.core.body.Form;
import org.tagmata.core.body.GrownJoint;
import org.tagmata.core.body.GrownMuscle;
import org.tagmata.core.body.Inertia;
import org.tagmata.core.body.JointKind;
import org.tagmata.core.body.Part;
import org.tagmata.core.body.RigidBody;
import org.tagmata.core.body.Solid;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * A builder of anatomies for the engine tests. It uses no script, so that the contract does not depend on how creatures are grown.
 */
final class Rig {
  private final boolean planar;
  private final List<RigidBody> bodies = new ArrayList<>();
  private final List<Part> parts = new ArrayList<>();
  private final List<Solid> solids = new ArrayList<>();
  private final List<GrownJoint> joints = new ArrayList<>();
  private final List<Axis> axes = new ArrayList<>();
  private final List<GrownMuscle> muscles = new ArrayList<>();
  private Collisions collisions = Collisions.NONE;
  private double friction = 1;

  Rig(boolean planar) {
    this.planar = planar;
  }

  static Vec3 at(double x, double y, double z) {
    return new Vec3(x, y, z);
  }

  static Form box(double length, double width, double height) {
    return new Form.Box(at(length, width, height).times(0.5));
  }

  static Axis turning(Vec3 direction) {
    return new Axis(0, false, direction, Interval.ALL, 0, 0, 0, 0);
  }

  static Axis sliding(Vec3 direction) {
    return new Axis(0, true, direction, Interval.ALL, 0, 0, 0, 0);
  }

  static Axis limited(Axis axis, double low, double high) {
    return new Axis(0, axis.sliding(), axis.direction(), new Interval(low, high), 0, 0, 0, 0);
  }

  static Axis passive(Axis axis, double spring, double rest, double damping, double armature) {
    return new Axis(
        0, axis.sliding(), axis.direction(), axis.limits(), spring, rest, damping, armature);
  }

  /**
   * Sets the friction of the solids that are added from now on.
   */
  Rig friction(double value) {
    friction = value;
    return this;
  }

  Rig colliding(Collisions rule) {
    collisions = rule;
    return this;
  }

  Rig body(Form form, double mass, Vec3 centre) {
    return body(form, mass, centre, Quat.IDENTITY);
  }

  Rig body(Form form, double mass, Vec3 centre, Quat turn) {
    int index = bodies.size();
    var pose = new Pose(Vec3.ZERO, turn);
    var half = at(form.reach(Vec3.X), form.reach(Vec3.Y), form.reach(Vec3.Z));
    Inertia inertia = form.unitInertia().times(mass).rotated(turn);
    bodies.add(new RigidBody(mass, centre, inertia));
    parts.add(new Part("p" + index, "s", -1, index, -1, pose, Vec3.ZERO, half, mass, false));
    solids.add(new Solid(index, index, form, pose, friction, 0));
    return this;
  }

  /** Adds a massless solid to the last body. */
  Rig solid(Form form, Vec3 offset) {
    int last = bodies.size() - 1;
    solids.add(new Solid(last, last, form, Pose.at(offset), friction, 0));
    return this;
  }

  /**
   * Joins the last body to a parent body.
   */
  Rig joint(JointKind kind, int parent, Vec3 anchor, Axis... given) {
    int child = bodies.size() - 1;
    int joint = joints.size();
    joints.add(new GrownJoint(kind, child, parent, child, anchor, axes.size(), given.length));
    for (var a : given) {
      axes.add(
          new Axis(
              joint,
              a.sliding(),
              a.direction(),
              a.limits(),
              a.spring(),
              a.rest(),
              a.damping(),
              a.armature()));
    }
    return this;
  }

  /**
   * Joins the last body to a parent with a hinge or a slider, as the axis says.
   */
  Rig joint(int parent, Vec3 anchor, Axis axis) {
    return joint(axis.sliding() ? JointKind.PRISMATIC : JointKind.REVOLUTE, parent, anchor, axis);
  }

  /**
   * Adds a muscle from a body to the last body, between two points in the creature's frame. It is slack at half its length.
   */
  Rig muscle(int from, Vec3 start, Vec3 end, double stiffness, double damping) {
    int to = bodies.size() - 1;
    double length = end.minus(start).length();
    muscles.add(
        new GrownMuscle(
            from,
            start.minus(bodies.get(from).centre()),
            to,
            end.minus(bodies.get(to).centre()),
            length,
            length / 2,
            stiffness,
            damping));
    return this;
  }

  Anatomy build() {
    return new Anatomy(
        "Rig", planar, bodies, parts, solids, joints, axes, List.of(), muscles, collisions);
  }
}
