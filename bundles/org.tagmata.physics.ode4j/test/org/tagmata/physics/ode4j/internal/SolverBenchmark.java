package org.tagmata.physics.ode4j.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tagmata.physics.contract.TestRig.at;
import static org.tagmata.physics.contract.TestRig.limited;
import static org.tagmata.physics.contract.TestRig.turning;

import java.lang.management.ManagementFactory;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Form;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.contract.EngineUnderTest;
import org.tagmata.physics.contract.SimulatedCreature;
import org.tagmata.physics.contract.TestRig;
import org.tagmata.physics.contract.TestWalkers;

/**
 * Prints the CPU time of a step under the ode4j engine's two solvers. It runs only when it is named
 * explicitly.
 */
class SolverBenchmark {
  private static final int ROUNDS = 7;

  @Test
  void compare() {
    compare("Four legs", TestWalkers.quadruped(false), 10);
    compare("Every kind of joint", TestWalkers.everyKindOfJoint(false), 5);
    compare("A snake of 20 capsules", snake(20), 1);
  }

  private static void compare(String name, Anatomy anatomy, double seconds) {
    var ours = SimulatedCreature.engine("ode4j");
    var library = StepSolverTest.withLibrarySolver();
    double tree = Double.POSITIVE_INFINITY;
    double step = Double.POSITIVE_INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
      // The faster solver needs more rounds for the JIT to compile it as fully.
      for (int i = 0; i < ROUNDS; i++) {
        tree = Math.min(tree, microseconds(ours, anatomy, seconds));
      }
      step = Math.min(step, microseconds(library, anatomy, seconds));
    }
    System.out.printf(Locale.ROOT, "| %s | %.0f | %.0f | %.1f |%n", name, tree, step, step / tree);
  }

  private static double microseconds(Engine engine, Anatomy anatomy, double seconds) {
    var clock = ManagementFactory.getThreadMXBean();
    long start = clock.getCurrentThreadCpuTime();
    var scene =
        new SimulatedCreature(engine, anatomy, SimulatedCreature.FLAT, EngineUnderTest.STEP);
    TestWalkers.walk(scene, seconds, 1);
    long spent = clock.getCurrentThreadCpuTime() - start;
    assertThat(scene.centre().length()).isFinite();
    return spent / 1e3 * EngineUnderTest.STEP / seconds;
  }

  private static Anatomy snake(int parts) {
    var form = new Form.Capsule(0.05, 0.2);
    var rig = new TestRig(false).body(form, 1, at(0, 0, 0.05));
    for (int i = 1; i < parts; i++) {
      rig.body(form, 1, at(0.3 * i, 0, 0.05))
          .joint(i - 1, at(0.3 * i - 0.15, 0, 0.05), limited(turning(Vec3.Z), -1, 1));
    }
    return rig.build();
  }
}
