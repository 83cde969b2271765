package org.tagmata.tests.engines;

import static org.tagmata.tests.engines.Rig.box;
import static org.tagmata.tests.engines.Scene.SPACE;

import org.tagmata.core.body.Axis;
import org.tagmata.core.body.Form;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Vec3;

/**
 * Supplies the engine that a contract tests, and says whether its creatures are planar.
 */
interface Subject {
  double STEP = 0.01;

  Engine engine();

  boolean planar();

  default Rig rig() {
    return new Rig(planar());
  }

  default Scene open(Rig rig, Landscape landscape) {
    return new Scene(engine(), rig.build(), landscape, STEP);
  }

  /**
   * Opens a simulation of a ball of 1 kg and 0.1 kg m², which is jointed at its centre to a body too heavy to move.
   */
  default Scene wheel(Axis axis) {
    return open(
        rig()
            .body(box(1, 1, 1), 1e6, Vec3.ZERO)
            .body(new Form.Sphere(0.5), 1, Vec3.ZERO)
            .joint(0, Vec3.ZERO, axis),
        SPACE);
  }
}
