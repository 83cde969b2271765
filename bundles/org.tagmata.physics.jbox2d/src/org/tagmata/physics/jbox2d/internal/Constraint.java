package org.tagmata.physics.jbox2d.internal;

import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.joints.Joint;
import org.jbox2d.dynamics.joints.JointDef;
import org.jbox2d.dynamics.joints.RopeJointDef;

/**
 * A joint of our own in the library's solver. The library's joints have no springs or armature, and
 * find a stop only once past it. It makes no other kinds, so this takes the place of a stand-in.
 */
abstract class Constraint extends Joint {
  final Link child;
  final Link parent;

  Constraint(World world, Link child, Link parent) {
    super(world.getPool(), definition(child, parent));
    this.child = child;
    this.parent = parent;
  }

  /** Has the solver call this. */
  final void join(World world) {
    var standIn = world.createJoint(definition(child, parent));
    standIn.m_edgeA.joint = this;
    standIn.m_edgeB.joint = this;
  }

  /** Must be called before each step, as the world clears only the stand-in's mark. */
  final void unmark() {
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

  private static JointDef definition(Link child, Link parent) {
    var definition = new RopeJointDef();
    definition.bodyA = parent.body;
    definition.bodyB = child.body;
    definition.collideConnected = true;
    return definition;
  }
}
