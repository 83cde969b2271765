package org.tagmata.physics.jbox2d.internal;

import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.JointDef;
import org.jbox2d.dynamics.joints.RopeJointDef;

/**
 * The base class of joints that jbox2d's solver calls but that the library does not define. The
 * library's own joints have no springs or armature, and detect a limit only after passing it. Since
 * the library cannot create other kinds of joint, this one takes the place of a placeholder rope
 * joint.
 */
abstract class CustomJoint extends Joint {
  final Box2dBody child;
  final Box2dBody parent;

  CustomJoint(World world, Box2dBody child, Box2dBody parent) {
    super(world.getPool(), definition(child, parent));
    this.child = child;
    this.parent = parent;
  }

  /** Adds this joint to a world, so that the solver calls it. */
  final void addToWorld(World world) {
    var placeholder = world.createJoint(definition(child, parent));
    placeholder.m_edgeA.joint = this;
    placeholder.m_edgeB.joint = this;
  }

  /**
   * Clears the flag with which the solver marks visited joints. This must be called before each
   * step, because the world clears only the placeholder's flag.
   */
  final void clearIslandFlag() {
    m_islandFlag = false;
  }

  @Override
  public final void getAnchorA(Vec2 out) {
    throw new UnsupportedOperationException();
  }

  @Override
  public final void getAnchorB(Vec2 out) {
    throw new UnsupportedOperationException();
  }

  @Override
  public final void getReactionForce(float rate, Vec2 out) {
    throw new UnsupportedOperationException();
  }

  @Override
  public final float getReactionTorque(float rate) {
    throw new UnsupportedOperationException();
  }

  private static JointDef definition(Box2dBody child, Box2dBody parent) {
    var definition = new RopeJointDef();
    definition.bodyA = parent.body;
    definition.bodyB = child.body;
    definition.collideConnected = true;
    return definition;
  }
}
