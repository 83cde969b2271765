package org.tagmata.tests.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.tagmata.tests.engines.Scene.FLAT;

import org.junit.jupiter.api.Test;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.Engine;

/**
 * Runs the engine contract on ode4j with planar creatures, and compares it with jbox2d.
 */
class Ode4jPlanarTest implements EngineContract {
  @Override
  public Engine engine() {
    return Scene.engine("ode4j");
  }

  @Override
  public boolean planar() {
    return true;
  }

  @Override
  public long golden() {
    return -14548468914030175L;
  }

  @Test
  void aPlanarCreatureStaysExactlyInItsPlane() {
    var scene = new Scene(engine(), Walkers.quadruped(true), FLAT, STEP);
    Walkers.walk(scene, 5, 1);
    for (int body = 0; body < 5; body++) {
      var pose = scene.state.bodyPose(body);
      assertThat(pose.position().y()).isEqualTo(scene.anatomy.bodies().get(body).centre().y());
      assertThat(Math.abs(pose.rotation().x()) + Math.abs(pose.rotation().z())).isZero();
    }
  }

  @Test
  void bothEnginesCarryAPlanarCreatureAsFar() {
    assertAgreement(Walkers.quadruped(true), STEP / 2, 0.8);
    // This crawler lives on small differences in friction, which jbox2d resolves only at a short
    // step.
    assertAgreement(Walkers.chain(), 0.001, 1.5);
  }

  private void assertAgreement(Anatomy anatomy, double step, double phase) {
    var here = new Scene(engine(), anatomy, FLAT, step);
    var there = new Scene(Scene.engine("jbox2d"), anatomy, FLAT, step);
    Walkers.walk(here, 8, phase);
    Walkers.walk(there, 8, phase);
    assertThat(Math.abs(here.centre().x())).isGreaterThan(0.5);
    assertThat(there.centre().x()).isCloseTo(here.centre().x(), withinPercentage(10));
  }
}
