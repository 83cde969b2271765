package org.tagmata.physics.ode4j.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tagmata.physics.contract.TestRig.at;
import static org.tagmata.physics.contract.TestRig.box;
import static org.tagmata.physics.contract.TestRig.turning;

import org.junit.jupiter.api.Test;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.contract.EngineContract;
import org.tagmata.physics.contract.MultiAxisJointContract;
import org.tagmata.physics.contract.SimulatedCreature;

/** Runs the engine contract on ode4j in 3D. */
class Ode4jTest implements EngineContract, MultiAxisJointContract {
  @Override
  public Engine engine() {
    return SimulatedCreature.engine("ode4j");
  }

  @Override
  public boolean planar() {
    return false;
  }

  @Override
  public long goldenHash() {
    return -5855096880652227721L;
  }

  @Test
  void aBodyTooLargeToStepIsRefusedWithARemedy() {
    var rig = rig().body(box(1, 1, 1), 1, Vec3.ZERO);
    for (int i = 1; i < 55; i++) {
      rig.body(box(1, 1, 1), 1, at(i, 0, 0)).joint(i - 1, at(i - 0.5, 0, 0), turning(Vec3.Y));
    }
    assertThat(engine().refusal(rig.build())).isEmpty();
    rig.body(box(1, 1, 1), 1, at(55, 0, 0)).joint(54, at(54.5, 0, 0), turning(Vec3.Y));
    assertThat(engine().refusal(rig.build()).orElseThrow()).contains("1000", "1002", "repeat");
  }
}
