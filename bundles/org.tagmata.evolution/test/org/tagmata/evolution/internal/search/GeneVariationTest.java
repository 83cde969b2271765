package org.tagmata.evolution.internal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Individual;
import org.tagmata.evolution.internal.variation.EvolvableGenes;
import org.tagmata.evolution.internal.variation.GeneMutator;
import org.tagmata.evolution.internal.variation.MutationOperator;
import org.tagmata.evolution.internal.variation.TwoPointCrossover;

/**
 * Tests the mutation and crossover of genes, alone and within hill climbing and the genetic
 * algorithm.
 */
class GeneVariationTest {
  private static final EvolvableGenes ALL =
      new EvolvableGenes(Set.of(Aspect.PARAMETERS, Aspect.WEIGHTS));

  private final RandomStream random = RandomStream.of(1);

  @Test
  void aClimbersChildHasThreeGenesScaledByUpToFifteenPercent() {
    var stage =
        new ToyStage(ToyStage.searchArguments("climb")).inherit(ToyStructure.of(10, 0).written());
    stage.fitness = each -> -1e9;
    var children =
        stage.run(500).evaluated.stream().skip(1).map(each -> each.genotype().genes()).toList();
    assertThat(
            children.stream()
                .mapToLong(genes -> Arrays.stream(genes).filter(x -> x != 2).count())
                .max())
        .hasValue(3);
    var values = children.stream().flatMapToDouble(Arrays::stream).summaryStatistics();
    assertThat(values.getMin()).isBetween(1.7, 1.71);
    assertThat(values.getMax()).isBetween(2.29, 2.3);
  }

  @Test
  void aClimberLeavesZeroAndChangesSign() {
    var stage =
        new ToyStage(ToyStage.searchArguments("climb"))
            .inherit(ToyStructure.of(0, 2).written().with(new double[] {0, -0.5}));
    assertThat(stage.run(400).population.get(0).genotype().genes())
        .containsExactly(new double[] {0.5, 0.5}, within(0.05));
  }

  @Test
  void climbersNeverMeetAndNeverGetWorse() {
    var stage =
        new ToyStage(ToyStage.searchArguments("climb"))
            .inherit(ToyStructure.of(1, 1).written(), ToyStructure.of(9, 9).written());
    var before = stage.run(1).population;
    for (int i = 0; i < 50; i++) {
      var after = stage.run(1).population;
      for (int climber = 0; climber < 2; climber++) {
        assertThat(after.get(climber).fitness())
            .isGreaterThanOrEqualTo(before.get(climber).fitness());
        assertThat(after.get(climber).genotype().genes()).hasSize(climber == 0 ? 2 : 18);
      }
      before = after;
    }
  }

  @Test
  void theEliteLivesOnWithoutAnotherTrial() {
    var stage = new ToyStage(ToyStage.searchArguments("genetic")).run(1);
    var elite = stage.population.stream().sorted(Individual.BEST_FIRST).limit(2).toList();
    assertThat(stage.run(1).population).hasSize(50).containsAll(elite);
    assertThat(stage.evaluated).hasSize(98);
  }

  @Test
  void startingFromTheScriptTriesTheScriptItself() {
    var stage = new ToyStage(ToyStage.searchArguments("genetic").with("start", "script")).run(1);
    var written = ToyStructure.of(3, 7).written();
    assertThat(stage.evaluated.stream().filter(each -> each.genotype().equals(written))).hasSize(1);
  }

  @Test
  void crossoverTakesOneStretchAndFavoursNoGene() {
    var zeros = ToyStructure.of(0, 6).written();
    var ones = zeros.with(new double[] {1, 1, 1, 1, 1, 1});
    double[] taken = new double[6];
    for (int i = 0; i < 10_000; i++) {
      var child = new TwoPointCrossover(ALL).apply(zeros, ones, random);
      assertThat(
              IntStream.range(0, 6)
                  .filter(at -> child.gene(at) != child.gene((at + 1) % 6))
                  .count())
          .isEqualTo(2);
      Arrays.setAll(taken, at -> taken[at] + child.gene(at));
    }
    assertThat(Arrays.stream(taken))
        .allSatisfy(count -> assertThat(count).isCloseTo(5000, within(200.0)));
  }

  @Test
  void gaussianMutationHasItsRateAndItsSpread() {
    var mutation = MutationOperator.ofEachGene(ALL, 0.2, GeneMutator.gaussian(0.05));
    double[] changed =
        Arrays.stream(mutation.apply(ToyStructure.of(0, 50_000).written(), random).genes())
            .filter(x -> x != 0)
            .toArray();
    assertThat(changed.length).isCloseTo(10_000, within(400));
    assertThat(Math.sqrt(Arrays.stream(changed).map(x -> x * x).average().orElseThrow()))
        .isCloseTo(0.1, within(0.003));
  }
}
