package org.tagmata.bench;

import java.util.ArrayList;
import org.jbox2d.collision.shapes.MassData;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.joints.RevoluteJoint;
import org.jbox2d.dynamics.joints.RevoluteJointDef;
import org.jbox2d.pooling.normal.DefaultWorldPool;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Form;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.jbox2d.LazyDynamicTree;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * The baseline for the chain benchmarks: the trial written directly against jbox2d. It uses the
 * library's own joints and everything that speeds it up: no continuous collision detection, no
 * sleeping, and the engine bundle's faster broad-phase tree.
 */
final class Jbox2dChainBaseline {
  /** The number of jbox2d units in a metre, which is the same as in the jbox2d engine. */
  private static final float SCALE = 4;

  private Jbox2dChainBaseline() {}

  /**
   * Simulates the trial, and returns the farthest that the centre of mass travels along x, in
   * metres.
   */
  static double greatestX(Anatomy anatomy, TrialConditions conditions) {
    var landscape = conditions.landscape();
    var pool = new DefaultWorldPool(World.WORLD_POOL_SIZE, World.WORLD_POOL_CONTAINER_SIZE);
    var world = new World(scaled(landscape.gravity()), pool, new LazyDynamicTree());
    world.setAllowSleep(false);
    world.setContinuousPhysics(false);
    addBox(
        world, BodyType.STATIC, new Vec3(0, 0, -10), new Vec3(4000, 0, 10), landscape.friction());
    var bodies = new Body[anatomy.bodies().size()];
    for (var solid : anatomy.solids()) {
      var rigid = anatomy.bodies().get(solid.body());
      var half = ((Form.Box) solid.form()).half();
      bodies[solid.body()] =
          addBox(world, BodyType.DYNAMIC, rigid.centre(), half, solid.friction());
      var mass = new MassData();
      mass.mass = (float) rigid.mass();
      mass.I = (float) rigid.inertia().yy() * SCALE * SCALE;
      bodies[solid.body()].setMassData(mass);
    }
    var motors = new ArrayList<RevoluteJoint>();
    for (var motor : anatomy.actuators()) {
      var joint = anatomy.joints().get(anatomy.axes().get(motor.index()).joint());
      var hinge = new RevoluteJointDef();
      hinge.initialize(
          bodies[joint.parentBody()], bodies[joint.childBody()], scaled(joint.anchor()));
      hinge.enableMotor = true;
      hinge.maxMotorTorque = (float) motor.strength() * SCALE * SCALE;
      motors.add((RevoluteJoint) world.createJoint(hinge));
    }
    float step = (float) conditions.step();
    int velocityIterations = conditions.engine().integer("velocityIterations");
    int positionIterations = conditions.engine().integer("positionIterations");
    for (long stepsLeft = Math.round(conditions.settle() / step); stepsLeft > 0; stepsLeft--) {
      world.step(step, velocityIterations, positionIterations);
    }
    for (int i = 0; i < motors.size(); i++) {
      // jbox2d's angles turn from x towards z, which is a negative rotation about y.
      motors.get(i).setMotorSpeed((float) -anatomy.actuators().get(i).speed());
    }
    double start = massMomentX(bodies);
    double greatest = start;
    for (long stepsLeft = Math.round(conditions.run() / step); stepsLeft > 0; stepsLeft--) {
      world.step(step, velocityIterations, positionIterations);
      greatest = Math.max(greatest, massMomentX(bodies));
    }
    return (greatest - start) / anatomy.mass() / SCALE;
  }

  /**
   * Returns the sum of mass times x over the bodies, which is the total mass times the x of the
   * centre of mass.
   */
  private static double massMomentX(Body[] bodies) {
    double sum = 0;
    for (var body : bodies) {
      sum += body.getMass() * body.getWorldCenter().x;
    }
    return sum;
  }

  private static Body addBox(World world, BodyType type, Vec3 centre, Vec3 half, double friction) {
    var definition = new BodyDef();
    definition.type = type;
    definition.position = scaled(centre);
    var shape = new PolygonShape();
    shape.setAsBox(scaled(half).x, scaled(half).y);
    var body = world.createBody(definition);
    body.createFixture(shape, 0).setFriction((float) friction);
    return body;
  }

  private static Vec2 scaled(Vec3 point) {
    return new Vec2(SCALE * (float) point.x(), SCALE * (float) point.z());
  }
}
