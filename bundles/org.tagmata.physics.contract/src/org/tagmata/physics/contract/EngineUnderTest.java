package org.tagmata.physics.contract;

import static org.tagmata.physics.contract.SimulatedCreature.SPACE;
import static org.tagmata.physics.contract.TestRig.box;

import org.tagmata.core.body.Axis;
import org.tagmata.core.body.Form;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Vec3;

/** Supplies the engine that a contract tests, and says whether its creatures are planar. */
public interface EngineUnderTest {
  double STEP = 0.01;

  Engine engine();

  boolean planar();

  default TestRig rig() {
    return new TestRig(planar());
  }

  default SimulatedCreature open(TestRig rig, Landscape landscape) {
    return new SimulatedCreature(engine(), rig.build(), landscape, STEP);
  }

  /**
   * Opens a simulation of a ball of 1 kg and 0.1 kg m², which is jointed at its centre to a body
   * too heavy to move.
   */
  default SimulatedCreature wheel(Axis axis) {
    return open(
        rig()
            .body(box(1, 1, 1), 1e6, Vec3.ZERO)
            .body(new Form.Sphere(0.5), 1, Vec3.ZERO)
            .joint(0, Vec3.ZERO, axis),
        SPACE);
  }
}
