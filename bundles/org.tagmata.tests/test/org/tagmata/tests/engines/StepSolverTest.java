package org.tagmata.tests.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.tagmata.tests.engines.Scene.FLAT;

import java.util.List;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.engine.Engine;

/**
 * Runs the engine contract on ode4j with the library's solver, and checks the tree solver against it.
 */
class StepSolverTest {
  static Engine library() {
    return Arguments.of(Catalog.installed().get(WordKind.ENGINE, "ode4j"))
        .with("solver", "step")
        .create(Engine.class);
  }

  @Test
  void bothSolversGiveEveryBodyTheSameMotion() {
    for (var anatomy :
        List.of(
            Walkers.chain(),
            Walkers.quadruped(false),
            Walkers.quadruped(true),
            Walkers.medley(false),
            Walkers.medley(true))) {
      var tree = walked(Scene.engine("ode4j"), anatomy, 0.4).state.bodies;
      var step = walked(library(), anatomy, 0.4).state.bodies;
      assertThat(tree).isNotEqualTo(step).containsExactly(step, within(1e-3));
    }
  }

  @Test
  void bothSolversCarryAWalkerEquallyFar() {
    for (var anatomy : List.of(Walkers.chain(), Walkers.quadruped(false))) {
      double distance = walked(library(), anatomy, 3).centre().x();
      assertThat(Math.abs(distance)).isGreaterThan(0.2);
      assertThat(walked(Scene.engine("ode4j"), anatomy, 3).centre().x())
          .isCloseTo(distance, within(1e-6));
    }
  }

  private static Scene walked(Engine engine, Anatomy anatomy, double seconds) {
    var scene = new Scene(engine, anatomy, FLAT, Subject.STEP);
    Walkers.walk(scene, seconds, 1);
    return scene;
  }

  @Nested
  class InSpace implements EngineContract, SpatialContract {
    @Override
    public Engine engine() {
      return library();
    }

    @Override
    public boolean planar() {
      return false;
    }

    @Override
    public long golden() {
      return 4628087792677480601L;
    }
  }

  @Nested
  class InThePlane implements EngineContract {
    @Override
    public Engine engine() {
      return library();
    }

    @Override
    public boolean planar() {
      return true;
    }

    @Override
    public long golden() {
      return 2676937694478018859L;
    }
  }
}
