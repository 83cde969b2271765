package org.tagmata.tests.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tagmata.tests.engines.Rig.at;
import static org.tagmata.tests.engines.Rig.box;
import static org.tagmata.tests.engines.Rig.turning;

import org.junit.jupiter.api.Test;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.math.Vec3;

/**
 * Runs the engine contract on ode4j in 3D.
 */
class Ode4jTest implements EngineContract, SpatialContract {
  @Override
  public Engine engine() {
    return Scene.engine("ode4j");
  }

  @Override
  public boolean planar() {
    return false;
  }

  @Override
  public long golden() {
    return -5855096880652227721L;
  }

  @Test
  void aBodyTooLargeToStepIsRefusedWithTheMend() {
    var rig = rig().body(box(1, 1, 1), 1, Vec3.ZERO);
    for (int i = 1; i < 55; i++) {
      rig.body(box(1, 1, 1), 1, at(i, 0, 0)).joint(i - 1, at(i - 0.5, 0, 0), turning(Vec3.Y));
    }
    assertThat(engine().refusal(rig.build())).isEmpty();
    rig.body(box(1, 1, 1), 1, at(55, 0, 0)).joint(54, at(54.5, 0, 0), turning(Vec3.Y));
    assertThat(engine().refusal(rig.build()).orElseThrow()).contains("1000", "1002", "repeat");
  }
}
