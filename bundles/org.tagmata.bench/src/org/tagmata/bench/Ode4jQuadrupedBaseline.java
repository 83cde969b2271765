package org.tagmata.bench;

import java.util.ArrayList;
import java.util.List;
import org.ode4j.math.DQuaternion;
import org.ode4j.math.DVector3;
import org.ode4j.ode.DBody;
import org.ode4j.ode.DContactBuffer;
import org.ode4j.ode.DGeom;
import org.ode4j.ode.DHingeJoint;
import org.ode4j.ode.DJointGroup;
import org.ode4j.ode.DPlane;
import org.ode4j.ode.DWorld;
import org.ode4j.ode.OdeConstants;
import org.ode4j.ode.OdeHelper;
import org.tagmata.compiler.Phenotype;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Form;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.body.RigidBody;
import org.tagmata.core.body.Solid;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * The baseline for the quadruped benchmarks: the trial of {@code quadruped/walk} written directly
 * against ode4j. It uses the library's hinges and motors and its exact solver, {@code step}. It has
 * no broad phase, since shapes collide only with the ground.
 */
final class Ode4jQuadrupedBaseline {
  static {
    OdeHelper.initODE2(0);
  }

  private final DWorld world = OdeHelper.createWorld();
  private final DPlane ground = OdeHelper.createPlane(null, 0, 0, 1, 0);
  private final DJointGroup contactJoints = OdeHelper.createJointGroup();
  private final List<DBody> bodies = new ArrayList<>();
  private final List<DGeom> shapes = new ArrayList<>();
  private final List<DHingeJoint> hinges = new ArrayList<>();
  private final Anatomy anatomy;
  private final double step;
  private final double friction;
  private DContactBuffer contacts = new DContactBuffer(2);

  private Ode4jQuadrupedBaseline(Anatomy anatomy, TrialConditions conditions) {
    this.anatomy = anatomy;
    step = conditions.step();
    var landscape = conditions.landscape();
    friction = Math.sqrt(landscape.friction() * anatomy.solids().get(0).friction());
    world.setGravity(vector(landscape.gravity()));
    anatomy.bodies().forEach(this::addBody);
    anatomy.solids().forEach(this::addShape);
    anatomy.actuators().forEach(this::addHinge);
  }

  /** Simulates the trial, and returns how far the torso travels, in metres. */
  static double distance(Phenotype creature, TrialConditions conditions) {
    var scene = new Ode4jQuadrupedBaseline(creature.anatomy(), conditions);
    var servos = creature.anatomy().actuators();
    double[] amplitudes = new double[servos.size()];
    double[] phases = new double[servos.size()];
    for (int i = 0; i < phases.length; i++) {
      var name = servos.get(i).name();
      var wave =
          (name.contains("front") ? "front" : "back") + (name.contains("knee") ? "Knees" : "Hips");
      amplitudes[i] = (name.contains("left") ? 1 : -1) * geneValue(creature, wave + ".amplitude");
      phases[i] = Math.toRadians(geneValue(creature, wave + ".phase"));
    }
    double angularFrequency = 2 * Math.PI * geneValue(creature, "pace");
    double[] targets = new double[servos.size()];
    for (long stepsLeft = Math.round(conditions.settle() / scene.step);
        stepsLeft > 0;
        stepsLeft--) {
      scene.step(targets);
    }
    var start = new DVector3(scene.bodies.get(0).getPosition());
    for (int stepIndex = 0; stepIndex < Math.round(conditions.run() / scene.step); stepIndex++) {
      for (int i = 0; i < targets.length; i++) {
        targets[i] =
            amplitudes[i] * Math.sin(angularFrequency * stepIndex * scene.step + phases[i]);
      }
      scene.step(targets);
    }
    return scene.bodies.get(0).getPosition().distance(start);
  }

  private void step(double[] targets) {
    for (int i = 0; i < targets.length; i++) {
      var servo = anatomy.actuators().get(i);
      double target = anatomy.axes().get(servo.index()).span().fromSigned(targets[i]);
      double speed = servo.gain() * (target - hinges.get(i).getAngle());
      hinges.get(i).setParamVel(Math.max(-servo.speed(), Math.min(servo.speed(), speed)));
    }
    for (var shape : shapes) {
      int count = OdeHelper.collide(shape, ground, 2, contacts.getGeomBuffer());
      for (int i = 0; i < count; i++) {
        var contact = contacts.get(i);
        contact.surface.mode = OdeConstants.dContactApprox1;
        contact.surface.mu = friction;
        OdeHelper.createContactJoint(world, contactJoints, contact).attach(shape.getBody(), null);
      }
      if (count > 0) {
        // A contact joint keeps a reference to its contact, so the buffer cannot be reused.
        contacts = new DContactBuffer(2);
      }
    }
    world.step(step);
    contactJoints.empty();
  }

  private void addBody(RigidBody rigid) {
    var inertia = rigid.inertia();
    var mass = OdeHelper.createMass();
    mass.setParameters(
        rigid.mass(),
        0,
        0,
        0,
        inertia.xx(),
        inertia.yy(),
        inertia.zz(),
        inertia.xy(),
        inertia.xz(),
        inertia.yz());
    var body = OdeHelper.createBody(world);
    body.setMass(mass);
    body.setPosition(vector(rigid.centre()));
    bodies.add(body);
  }

  private void addShape(Solid solid) {
    DGeom shape =
        solid.form() instanceof Form.Capsule capsule
            ? OdeHelper.createCapsule(capsule.radius(), capsule.length())
            : OdeHelper.createSphere(solid.form().reach(Vec3.X));
    shape.setBody(bodies.get(solid.body()));
    var offset = solid.pose().position();
    shape.setOffsetPosition(offset.x(), offset.y(), offset.z());
    // ode4j's capsules lie along z, and Tagmata's along x.
    var rotation = solid.pose().rotation().times(Quat.about(Vec3.Y, Math.PI / 2));
    shape.setOffsetQuaternion(
        new DQuaternion(rotation.w(), rotation.x(), rotation.y(), rotation.z()));
    shapes.add(shape);
  }

  private void addHinge(GrownActuator servo) {
    var axis = anatomy.axes().get(servo.index());
    var joint = anatomy.joints().get(axis.joint());
    var hinge = OdeHelper.createHingeJoint(world);
    hinge.attach(bodies.get(joint.childBody()), bodies.get(joint.parentBody()));
    hinge.setAnchor(vector(joint.anchor()));
    hinge.setAxis(vector(axis.direction()));
    hinge.setParamLoStop(axis.limits().low());
    hinge.setParamHiStop(axis.limits().high());
    hinge.setParamFMax(servo.strength());
    hinges.add(hinge);
  }

  /** Returns the value of the named gene, or 0 if the creature has no such gene. */
  private static double geneValue(Phenotype creature, String name) {
    var genes = creature.genotype().structure().genes();
    for (int i = 0; i < genes.size(); i++) {
      if (genes.get(i).name().equals(name)) {
        return creature.genotype().gene(i);
      }
    }
    return 0;
  }

  private static DVector3 vector(Vec3 vector) {
    return new DVector3(vector.x(), vector.y(), vector.z());
  }
}
