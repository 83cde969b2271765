package org.tagmata.tests.variation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.tagmata.compiler.Phenotype;
import org.tagmata.core.body.GrownMuscle;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Genotype;

/** Tests the evolution of soft muscles. */
class SoftMuscleVariationTest {
  private static final String EVOLVE =
      "body, wiring, weights, parameters with genetic(actuators: [soft], maxParts: 3)";

  @Test
  void mutationAddsMovesAndThickensSoftMuscles() {
    var fixture = VariationFixture.of("", EVOLVE);
    var parent = fixture.randomCreature(1);
    var before = muscles(parent);
    int added = 0;
    int moved = 0;
    int thickened = 0;
    for (int seed = 0; seed < 150 && added * moved * thickened == 0; seed++) {
      var after = muscles(fixture.variation().mutate(parent, RandomStream.of(seed)));
      assertThat(after).allMatch(GrownMuscle::isSoft);
      added += after.size() > before.size() ? 1 : 0;
      if (after.size() == before.size()) {
        moved += after.get(0).from().minus(before.get(0).from()).length() > 0.02 ? 1 : 0;
        thickened += radius(after.get(0)) > 1.02 * radius(before.get(0)) ? 1 : 0;
      }
    }
    assertThat(List.of(added, moved, thickened)).allMatch(count -> count > 0);
  }

  @Test
  void anEngineWithoutSoftMusclesRefusesToEvolveThem() {
    var creature = "planar creature C { segment s: sphere(0.1) }";
    var plan = VariationFixture.plan(creature, EVOLVE + " world jbox2d()");
    assertThatThrownBy(plan::orThrow).hasMessageContaining("it has no soft muscles");
  }

  private static List<GrownMuscle> muscles(Genotype genotype) {
    return Phenotype.of(genotype).anatomy().muscles();
  }

  private static double radius(GrownMuscle muscle) {
    return Objects.requireNonNull(muscle.tissue()).radius();
  }
}
