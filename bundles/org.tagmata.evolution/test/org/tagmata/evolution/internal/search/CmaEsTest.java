package org.tagmata.evolution.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Genotype;

/** Tests CMA-ES on functions whose optimum is known. */
class CmaEsTest {
  /**
   * Scores a narrow valley that lies along no axis, in which a step helps only if all genes take it
   * together.
   */
  private static double valley(Genotype genotype) {
    double[] genes = genotype.genes();
    double sum = (genes[0] - 0.5) * (genes[0] - 0.5);
    for (int i = 1; i < genes.length; i++) {
      sum += 1000 * (genes[i] - genes[i - 1]) * (genes[i] - genes[i - 1]);
    }
    return -sum;
  }

  @Test
  void itFollowsASlantedValleyInWhichAGeneticAlgorithmSticks() {
    for (int seed = 1; seed <= 3; seed++) {
      assertThat(bestScoreInValley("cmaes", seed)).isGreaterThan(-0.002);
      assertThat(bestScoreInValley("genetic", seed)).isLessThan(-0.02);
    }
  }

  @Test
  void itReachesAnOptimumAtTheEndOfTheRanges() {
    var stage = new ToyStage(ToyStage.searchArguments("cmaes"));
    stage.fitness = each -> each.gene(0) - each.gene(9);
    assertThat(stage.run(150).best()).isEqualTo(4);
  }

  @Test
  void itSpreadsOutAgainOnceItHasConverged() {
    var stage = new ToyStage(ToyStage.searchArguments("cmaes")).run(400);
    int found = stage.evaluated.stream().takeWhile(each -> each.fitness() < -1e-4).toList().size();
    assertThat(stage.evaluated.subList(found + 100, stage.evaluated.size()))
        .anyMatch(each -> each.fitness() < -0.3);
  }

  @Test
  void withManyGenesItStillLearnsAndResumes() throws IOException {
    var stages = List.of(largeStage(), largeStage());
    double first = stages.get(0).run(1).best();
    stages.get(1).run(40).resume();
    assertThat(stages.get(0).run(149).best()).isGreaterThan(first / 3);
    assertThat(stages.get(1).run(110).evaluated).isEqualTo(stages.get(0).evaluated);
  }

  private static ToyStage largeStage() {
    var stage = new ToyStage(ToyStage.searchArguments("cmaes"));
    stage.founders =
        List.of(
            Candidate.child(
                ToyStructure.of(0, CmaDistribution.MAX_FULL_COVARIANCE_DIMENSIONS + 1).written()));
    return stage;
  }

  private static double bestScoreInValley(String search, int seed) {
    var stage =
        new ToyStage(
            ToyStage.searchArguments(search).with("population", 12).with("start", "random"));
    stage.founders = List.of(Candidate.child(ToyStructure.of(0, 8).written()));
    stage.fitness = CmaEsTest::valley;
    stage.seed = seed;
    return stage.run(250).best();
  }
}
