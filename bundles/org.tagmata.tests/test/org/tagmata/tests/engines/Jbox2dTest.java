package org.tagmata.tests.engines;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.tagmata.core.engine.Engine;

/**
 * Runs the engine contract on jbox2d.
 */
class Jbox2dTest implements EngineContract {
  @Override
  public Engine engine() {
    return Scene.engine("jbox2d");
  }

  @Override
  public boolean planar() {
    return true;
  }

  @Override
  public long golden() {
    return 4783183444554377176L;
  }

  @Test
  void aCreatureThatIsNotPlanarIsRefusedWithTheMend() {
    assertThat(engine().refusal(Walkers.quadruped(true))).isEmpty();
    assertThat(engine().refusal(Walkers.quadruped(false)).orElseThrow())
        .contains("planar creature", "ode4j()");
  }
}
