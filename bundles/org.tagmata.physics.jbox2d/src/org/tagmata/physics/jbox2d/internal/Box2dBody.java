package org.tagmata.physics.jbox2d.internal;

import static org.tagmata.physics.jbox2d.internal.Box2dWorld.SCALE;

import org.jbox2d.collision.shapes.MassData;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.contacts.Position;
import org.tagmata.core.body.RigidBody;
import org.tagmata.core.engine.BodyState;
import org.tagmata.core.engine.CreatureState;

/**
 * A rigid body in a jbox2d world, with its most recently read pose in SI units. Angles turn from x
 * to z.
 */
final class Box2dBody {
  /**
   * The distance from the cached half angle, in radians, within which a short Taylor series gives
   * the sine to 1e-10.
   */
  private static final double MAX_SERIES_ANGLE = 0.25;

  final Body body;
  final double y;
  final double inverseMass;
  final double inverseInertia;
  double x;
  double z;
  double angle;
  double cos = 1;
  double sin;
  private double halfCos = 1;
  private double halfSin;
  private double cachedHalfAngle;
  private double cachedCos = 1;
  private double cachedSin;

  /** Creates a body at its start. The angle is given apart, since it counts whole turns. */
  Box2dBody(World world, RigidBody rigid, BodyState start, double startAngle) {
    var centre = start.pose().position();
    y = centre.y();
    var definition = new BodyDef();
    definition.type = BodyType.DYNAMIC;
    definition.position = Box2dWorld.scaled(centre.x(), centre.z());
    definition.angle = (float) startAngle;
    definition.linearVelocity = Box2dWorld.scaled(start.velocity().x(), start.velocity().z());
    definition.angularVelocity = (float) (0 - start.spin().y());
    body = world.createBody(definition);
    // The fixtures have no density, so the library keeps this mass.
    var mass = new MassData();
    mass.mass = (float) rigid.mass();
    mass.I = (float) (rigid.inertia().yy() * SCALE * SCALE);
    body.setMassData(mass);
    inverseMass = body.m_invMass;
    inverseInertia = body.m_invI * SCALE * SCALE;
  }

  /**
   * Adds the in-plane components of a force and a torque, which an array holds at an index. The
   * library clears them after each step.
   */
  void applyForce(double[] pushes, int index) {
    body.m_force.x += (float) (pushes[index] * SCALE);
    body.m_force.y += (float) (pushes[index + 2] * SCALE);
    body.m_torque -= (float) (pushes[index + 4] * SCALE * SCALE);
  }

  /** Reads the pose that the solver is working on. */
  void readPose(Position position) {
    readPose(position.c.x, position.c.y, position.a);
  }

  private void readPose(float scaledX, float scaledZ, float newAngle) {
    x = scaledX / SCALE;
    z = scaledZ / SCALE;
    if (newAngle == angle) {
      return;
    }
    angle = newAngle;
    // Calling StrictMath every time would take a third of the step, and the library's table of
    // sines is too coarse.
    if (!(Math.abs(angle / 2 - cachedHalfAngle) < MAX_SERIES_ANGLE)) {
      cachedHalfAngle = angle / 2;
      cachedCos = StrictMath.cos(cachedHalfAngle);
      cachedSin = StrictMath.sin(cachedHalfAngle);
    }
    double delta = angle / 2 - cachedHalfAngle;
    double square = delta * delta;
    double deltaSin =
        delta * (1 - square * (1.0 / 6 - square * (1.0 / 120 - square * (1.0 / 5040))));
    double deltaCos =
        1 - square * (0.5 - square * (1.0 / 24 - square * (1.0 / 720 - square * (1.0 / 40320))));
    halfCos = cachedCos * deltaCos - cachedSin * deltaSin;
    halfSin = cachedSin * deltaCos + cachedCos * deltaSin;
    cos = halfCos * halfCos - halfSin * halfSin;
    sin = 2 * halfSin * halfCos;
  }

  /**
   * Reads the body's motion from the library, and writes it into the state's array at an offset.
   */
  void writeState(double[] bodies, int offset) {
    readPose(body.m_sweep.c.x, body.m_sweep.c.y, body.m_sweep.a);
    bodies[offset + CreatureState.POSITION] = x;
    bodies[offset + CreatureState.POSITION + 1] = y;
    bodies[offset + CreatureState.POSITION + 2] = z;
    bodies[offset + CreatureState.ROTATION] = halfCos;
    bodies[offset + CreatureState.ROTATION + 2] = -halfSin;
    bodies[offset + CreatureState.VELOCITY] = body.m_linearVelocity.x / SCALE;
    bodies[offset + CreatureState.VELOCITY + 2] = body.m_linearVelocity.y / SCALE;
    bodies[offset + CreatureState.SPIN + 1] = -body.m_angularVelocity;
  }
}
