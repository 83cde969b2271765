package org.tagmata.physics.ode4j.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.tagmata.physics.contract.SimulatedCreature.FLAT;

import org.junit.jupiter.api.Test;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.Engine;
import org.tagmata.physics.contract.EngineContract;
import org.tagmata.physics.contract.SimulatedCreature;
import org.tagmata.physics.contract.TestWalkers;

/** Runs the engine contract on ode4j with planar creatures, and compares it with jbox2d. */
class Ode4jPlanarTest implements EngineContract {
  @Override
  public Engine engine() {
    return SimulatedCreature.engine("ode4j");
  }

  @Override
  public boolean planar() {
    return true;
  }

  @Override
  public long goldenHash() {
    return -14548468914030175L;
  }

  @Test
  void aPlanarCreatureStaysExactlyInItsPlane() {
    var scene = new SimulatedCreature(engine(), TestWalkers.quadruped(true), FLAT, STEP);
    TestWalkers.walk(scene, 5, 1);
    for (int body = 0; body < 5; body++) {
      var pose = scene.state.bodyPose(body);
      assertThat(pose.position().y()).isEqualTo(scene.anatomy.bodies().get(body).centre().y());
      assertThat(Math.abs(pose.rotation().x()) + Math.abs(pose.rotation().z())).isZero();
    }
  }

  @Test
  void bothEnginesCarryAPlanarCreatureAsFar() {
    assertAgreement(TestWalkers.quadruped(true), STEP / 2, 0.8);
    // This crawler lives on small differences in friction, which jbox2d resolves only at a short
    // step.
    assertAgreement(TestWalkers.chain(), 0.001, 1.5);
  }

  private void assertAgreement(Anatomy anatomy, double step, double phase) {
    var onOde4j = new SimulatedCreature(engine(), anatomy, FLAT, step);
    var onJbox2d = new SimulatedCreature(SimulatedCreature.engine("jbox2d"), anatomy, FLAT, step);
    TestWalkers.walk(onOde4j, 8, phase);
    TestWalkers.walk(onJbox2d, 8, phase);
    assertThat(Math.abs(onOde4j.centre().x())).isGreaterThan(0.5);
    assertThat(onJbox2d.centre().x()).isCloseTo(onOde4j.centre().x(), withinPercentage(10));
  }
}
