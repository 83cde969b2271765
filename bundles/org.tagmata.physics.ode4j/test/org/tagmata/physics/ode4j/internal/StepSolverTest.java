package org.tagmata.physics.ode4j.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.tagmata.physics.contract.SimulatedCreature.FLAT;

import java.util.List;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.engine.Engine;
import org.tagmata.physics.contract.EngineContract;
import org.tagmata.physics.contract.EngineUnderTest;
import org.tagmata.physics.contract.MultiAxisJointContract;
import org.tagmata.physics.contract.SimulatedCreature;
import org.tagmata.physics.contract.TestWalkers;

/**
 * Runs the engine contract on ode4j with the library's solver, and checks the tree solver against
 * it.
 */
class StepSolverTest {
  static Engine withLibrarySolver() {
    return Arguments.of(Catalog.installed().get(WordKind.ENGINE, "ode4j"))
        .with("solver", "step")
        .create(Engine.class);
  }

  @Test
  void bothSolversGiveEveryBodyTheSameMotion() {
    for (var anatomy :
        List.of(
            TestWalkers.chain(),
            TestWalkers.quadruped(false),
            TestWalkers.quadruped(true),
            TestWalkers.everyKindOfJoint(false),
            TestWalkers.everyKindOfJoint(true))) {
      var tree = walked(SimulatedCreature.engine("ode4j"), anatomy, 0.4).state.bodies;
      var step = walked(withLibrarySolver(), anatomy, 0.4).state.bodies;
      assertThat(tree).isNotEqualTo(step).containsExactly(step, within(1e-3));
    }
  }

  @Test
  void bothSolversCarryAWalkerEquallyFar() {
    for (var anatomy : List.of(TestWalkers.chain(), TestWalkers.quadruped(false))) {
      double distance = walked(withLibrarySolver(), anatomy, 3).centre().x();
      assertThat(Math.abs(distance)).isGreaterThan(0.2);
      assertThat(walked(SimulatedCreature.engine("ode4j"), anatomy, 3).centre().x())
          .isCloseTo(distance, within(1e-6));
    }
  }

  private static SimulatedCreature walked(Engine engine, Anatomy anatomy, double seconds) {
    var scene = new SimulatedCreature(engine, anatomy, FLAT, EngineUnderTest.STEP);
    TestWalkers.walk(scene, seconds, 1);
    return scene;
  }

  @Nested
  class InSpace implements EngineContract, MultiAxisJointContract {
    @Override
    public Engine engine() {
      return withLibrarySolver();
    }

    @Override
    public boolean planar() {
      return false;
    }

    @Override
    public long goldenHash() {
      return 4628087792677480601L;
    }
  }

  @Nested
  class InThePlane implements EngineContract {
    @Override
    public Engine engine() {
      return withLibrarySolver();
    }

    @Override
    public boolean planar() {
      return true;
    }

    @Override
    public long goldenHash() {
      return 2676937694478018859L;
    }
  }
}
