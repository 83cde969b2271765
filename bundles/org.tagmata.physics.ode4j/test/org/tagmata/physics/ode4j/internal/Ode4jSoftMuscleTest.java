package org.tagmata.physics.ode4j.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tagmata.physics.contract.SimulatedCreature.FLAT;

import org.junit.jupiter.api.Test;
import org.tagmata.physics.contract.SoftMuscleContract;

/** Runs the soft muscle contract on ode4j. */
class Ode4jSoftMuscleTest extends SoftMuscleContract {
  Ode4jSoftMuscleTest() {
    super("ode4j", Math.ulp(1.0), 1e-3);
  }

  @Test
  void aWorldThatHasComeToRestIsNotStepped() {
    var scene = open(ELBOW.formatted("revolute"), FLAT).run(4);
    var asleep = scene.state.particles[0].clone();
    assertThat(scene.run(0.1).state.particles[0]).isEqualTo(asleep);
  }
}
