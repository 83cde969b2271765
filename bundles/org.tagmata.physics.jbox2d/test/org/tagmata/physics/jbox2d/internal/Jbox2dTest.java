package org.tagmata.physics.jbox2d.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.tagmata.core.engine.Engine;
import org.tagmata.physics.contract.EngineContract;
import org.tagmata.physics.contract.SimulatedCreature;
import org.tagmata.physics.contract.TestWalkers;

/** Runs the engine contract on jbox2d. */
class Jbox2dTest implements EngineContract {
  @Override
  public Engine engine() {
    return SimulatedCreature.engine("jbox2d");
  }

  @Override
  public boolean planar() {
    return true;
  }

  @Override
  public long goldenHash() {
    return 4783183444554377176L;
  }

  @Test
  void aCreatureThatIsNotPlanarIsRefusedWithARemedy() {
    assertThat(engine().refusal(TestWalkers.quadruped(true))).isEmpty();
    assertThat(engine().refusal(TestWalkers.quadruped(false)).orElseThrow())
        .contains("planar creature", "ode4j()");
  }
}
