package org.tagmata.evolution.internal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Member;
import org.tagmata.core.search.Result;
import org.tagmata.core.search.Search;

/**
 * Tests the searches that look for many good creatures rather than one: novelty search, MAP-Elites,
 * NSGA-II and NEAT's speciation.
 */
class DiversitySearchesTest {
  /**
   * Scores a deceptive problem. The score falls on the way to the goal, which takes all ten genes
   * to reach.
   */
  private static Result deceptiveTrap(Genotype genotype) {
    double place = Arrays.stream(genotype.genes()).average().orElseThrow();
    double score = place > 0.8 ? 10 : -place;
    return new Result(List.of(score), Map.of("first", place, "last", 0.0), 0, null);
  }

  /**
   * Scores ZDT1 of Zitzler, Deb and Thiele (2000), negated. Its Pareto front is f2 = 1 - sqrt(f1).
   */
  private static Result zdt1(Genotype genotype) {
    double[] x = Arrays.stream(genotype.genes()).map(gene -> (gene + 1) / 2).toArray();
    double g = 1 + 9 * Arrays.stream(x).skip(1).average().orElseThrow();
    return new Result(List.of(-x[0], -g * (1 - Math.sqrt(x[0] / g))), Map.of(), 0, null);
  }

  @Test
  void noveltyEscapesATrapThatCatchesFitnessAndChance() {
    for (int seed = 1; seed <= 5; seed++) {
      assertThat(
              stage(ToyStage.searchArguments("novelty"), DiversitySearchesTest::deceptiveTrap, seed)
                  .run(60)
                  .best())
          .isEqualTo(10);
      assertThat(
              stage(ToyStage.searchArguments("genetic"), DiversitySearchesTest::deceptiveTrap, seed)
                  .run(60)
                  .best())
          .isLessThan(10);
      var chance = ToyStage.searchArguments("sample").with("population", 50);
      assertThat(stage(chance, DiversitySearchesTest::deceptiveTrap, seed).run(60).best())
          .isLessThan(10);
    }
  }

  @Test
  void noveltyIsTheMeanDistanceToTheNearestAsAShareOfAllThatWasSeen() {
    var toy = ToyStructure.of(1, 1).written();
    var stage =
        new ToyStage(
            ToyStage.searchArguments("novelty").with("population", 3).with("neighbours", 1));
    stage.inherit(
        toy.with(new double[] {1, 0}),
        toy.with(new double[] {1.5, 0}),
        toy.with(new double[] {3, 0}));
    assertThat(stage.run(1).members)
        .extracting(each -> each.individual().id() + ": " + each.notes().get("novelty"))
        .containsExactly("3: 0.75", "1: 0.25", "2: 0.25");
  }

  @Test
  void theMapFillsAndEachCellHoldsTheBestThatEverFellInIt() {
    var stage =
        new ToyStage(ToyStage.searchArguments("elites").with("cells", List.of(8.0, 5.0))).run(60);
    assertThat(stage.members).hasSize(40);
    for (var member : stage.members) {
      assertThat(member.notes()).containsEntry("cell", cell(member.individual()));
      assertThat(stage.evaluated)
          .filteredOn(each -> cell(each).equals(cell(member.individual())))
          .allMatch(each -> each.fitness() <= member.individual().fitness());
    }
  }

  @Test
  void aMapRefusesAxesThatDoNotMatch() {
    var threeCounts = ToyStage.searchArguments("elites").with("cells", List.of(2.0, 2.0, 2.0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> threeCounts.create(Search.class))
        .withMessageContaining("cells has 3 values and over has 2");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> threeCounts.with("cells", 1000).create(Search.class))
        .withMessageContaining("100,000 cells");
  }

  @Test
  void nsga2SpreadsAlongTheKnownFront() {
    var stage = stage(ToyStage.searchArguments("nsga2"), DiversitySearchesTest::zdt1, 1).run(150);
    for (var member : stage.members) {
      var scores = member.individual().result().objectives();
      assertThat(member.notes()).containsEntry("front", "1");
      assertThat(-scores.get(1)).isCloseTo(1 - Math.sqrt(-scores.get(0)), within(0.05));
    }
    assertThat(stage.population.stream().map(each -> Math.min(9, (int) (-10 * each.fitness()))))
        .containsAll(IntStream.range(0, 10).boxed().toList());
  }

  @Test
  void neatKeepsALesserPeakAliveInASpeciesOfItsOwn() {
    // Shared fitness gives two species places in proportion to their scores: a third of 50.
    assertThat(countOnLesserPeak(ToyStage.searchArguments("neat").with("genes", 1)))
        .isBetween(15L, 18L);
    assertThat(countOnLesserPeak(ToyStage.searchArguments("genetic"))).isLessThan(3);
  }

  @Test
  void neatMovesItsThresholdTowardsTheWantedNumberOfSpecies() {
    for (double threshold : new double[] {0.1, 10}) {
      var stage =
          new ToyStage(
              ToyStage.searchArguments("neat").with("species", 6).with("threshold", threshold));
      stage.fitness = each -> 10 + ToyStructure.score(each);
      stage.run(30);
      var counts =
          IntStream.range(0, 30)
              .mapToLong(i -> stage.run(1).members.stream().map(Member::notes).distinct().count());
      assertThat(counts.average().orElseThrow()).isBetween(4.0, 9.0);
    }
  }

  private static long countOnLesserPeak(Arguments search) {
    var toy = ToyStructure.of(0, 4).written();
    var stage = new ToyStage(search.with("population", 50));
    stage.fitness = each -> Math.max(2 * sum(each), -sum(each));
    stage.inherit(
        toy.with(new double[] {0.9, 0.9, 0.9, 0.9}),
        toy.with(new double[] {-0.9, -0.9, -0.9, -0.9}));
    return stage.run(10).population.stream().filter(each -> sum(each.genotype()) < 0).count();
  }

  private static double sum(Genotype genotype) {
    return Arrays.stream(genotype.genes()).sum();
  }

  private static String cell(Individual individual) {
    var measures = individual.result().measures();
    return Math.min(7, (int) ((measures.get("first") - 1) * 4))
        + ","
        + Math.min(4, (int) ((measures.get("last") + 1) * 2.5));
  }

  private static ToyStage stage(Arguments search, Function<Genotype, Result> trial, int seed) {
    var stage = new ToyStage(search);
    stage.founders = List.of(Candidate.child(ToyStructure.of(0, 10).written()));
    stage.trial = trial;
    stage.seed = seed;
    return stage;
  }
}
