package org.tagmata.tests.core;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;
import org.tagmata.compiler.Phenotype;
import org.tagmata.trial.SteppedTrial;

/**
 * Tests that a physics step allocates no objects. That holds even before the JIT has optimised
 * anything, so the bytes can be counted.
 */
class AllocationTest {
  private static final String CREATURE_WITH_ALL_SENSES =
      """
      segment trunk: box(0.8, 0.5, 0.1) {
          joint neck: revolute(axis: z, limits: -20deg .. 20deg) -> head { at (0, 0, 1) facing up servo() }
      }
      segment head: capsule(radius: 0.05, length: 0.2)
      brain {
          body = tanh(pitch + roll + heading + up.x + height + spin.z + velocity + velocity.y + contact)
          world = smooth(goal + light.x + food + nest.distance + cube + carrying)
          neck.servo = 0.1 * body + 0.1 * world + 0.1 * neck.angle + 0.01 * neck.speed
      }
      """;

  @Test
  void theBrainTheMeasuresAndLanesAllocateNothingInAStep() {
    var genotype = ScriptSnippets.genotype(CREATURE_WITH_ALL_SENSES);
    var conditions =
        ScriptSnippets.conditions(
            genotype,
            """
            world lanes() on flat()
            place goal at (3, 1, 0) place light at (1, 2, 1) place food at (2, 0, 0) place nest at (-2, 0, 0)
            trial run 5s
            fitness greatestX() + crawl() + height(of: lowest) + height() + approach(to: light) + fetched()
            record gait(), tilt(), fell(), energy(), muscleActivity(), reached(to: light)
            """);
    var threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    try (var trial = new SteppedTrial(Phenotype.of(genotype), conditions)) {
      while (trial.view().time() < 1 && !trial.isOver()) {
        trial.step();
      }
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < 300; i++) {
        trial.step();
      }
      long bytes = threads.getCurrentThreadAllocatedBytes() - before;
      assertThat(trial.isOver()).isFalse();
      // The JIT may allocate a little while it resolves a constant. One object in each brain tick
      // would make 2,400 bytes.
      assertThat(bytes).isLessThan(1200);
      assertThat(trial.finish().failure()).isNull();
    }
  }
}
