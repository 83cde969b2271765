package org.tagmata.evolution.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Candidate;

/** Tests the contract that every search of the catalog must meet. */
class SearchContractTest {
  static Stream<Arguments> searches() {
    var variants =
        Stream.of(
            ToyStage.searchArguments("genetic").with("selection", "rank"),
            ToyStage.searchArguments("genetic").with("selection", "proportionate"),
            ToyStage.searchArguments("genetic").with("start", "script"),
            ToyStage.searchArguments("neat").with("species", 3),
            ToyStage.searchArguments("ars").with("centres", 3),
            ToyStage.searchArguments("novelty").with("fitness", 0.8),
            ToyStage.searchArguments("climb").with("start", "random"));
    return Stream.concat(
            Catalog.installed().words(WordKind.SEARCH).stream()
                .map(each -> ToyStage.searchArguments(each.name())),
            variants)
        .map(each -> each.with("population", 20));
  }

  /** Returns all searches but pure novelty search, which never looks at the score. */
  static Stream<Arguments> optimisers() {
    return searches().filter(each -> !Double.valueOf(0).equals(each.asMap().get("fitness")));
  }

  @ParameterizedTest
  @MethodSource("searches")
  void savingAndLoadingAtEveryGenerationChangesNothing(Arguments search) throws IOException {
    var uninterrupted = new ToyStage(search).run(15);
    var resumed = new ToyStage(search);
    for (int i = 0; i < 15; i++) {
      resumed.run(1).resume();
    }
    assertThat(resumed.evaluated).isEqualTo(uninterrupted.evaluated);
    assertThat(resumed.parents).isEqualTo(uninterrupted.parents);
    assertThat(resumed.members).isEqualTo(uninterrupted.members);
  }

  @ParameterizedTest
  @MethodSource("searches")
  void anotherSeedGivesOtherCreatures(Arguments search) {
    var other = new ToyStage(search);
    other.seed = 2;
    assertThat(other.run(2).evaluated).isNotEqualTo(new ToyStage(search).run(2).evaluated);
  }

  @ParameterizedTest
  @MethodSource("optimisers")
  void itImprovesOnAToyProblemAndBeatsChance(Arguments search) {
    var chance = ToyStage.searchArguments("sample").with("population", 20);
    assertThat(error(search, 300)).isLessThan(error(search, 1) / 2);
    if (!search.equals(chance)) {
      assertThat(error(search, 300)).isLessThan(error(chance, 300) / 2);
    }
  }

  @ParameterizedTest
  @MethodSource("searches")
  void itChangesOnlyTheChosenAspectsAndKeepsToTheGrid(Arguments search) {
    var stage = new ToyStage(search);
    stage.aspects = Set.of(Aspect.WEIGHTS);
    for (var each : stage.run(20).evaluated) {
      var genotype = each.genotype();
      assertThat(Arrays.copyOf(genotype.genes(), 3)).containsOnly(2);
      for (int i = 3; i < 10; i++) {
        assertThat(genotype.structure().genes().get(i).snap(genotype.gene(i)))
            .isEqualTo(genotype.gene(i));
      }
    }
    assertThat(stage.evaluated.stream().map(each -> each.genotype().gene(9)).distinct())
        .hasSizeGreaterThan(5);
  }

  @ParameterizedTest
  @MethodSource("searches")
  void foundersMayHaveSeveralStructuresOrNoGenes(Arguments search) {
    var toys =
        List.of(
            ToyStructure.of(2, 2),
            ToyStructure.of(1, 8),
            ToyStructure.of(0, 1),
            ToyStructure.of(0, 0));
    var stage = new ToyStage(search);
    stage.founders = toys.stream().map(each -> Candidate.child(each.written())).toList();
    assertThat(stage.run(10).evaluated.stream().map(each -> each.genotype().structure()).distinct())
        .containsExactlyElementsOf(toys);
  }

  @ParameterizedTest
  @MethodSource("searches")
  void failuresDoNotStopIt(Arguments search) {
    var stage = new ToyStage(search);
    stage.fitness = each -> each.gene(9) > 0.02 ? Double.NaN : ToyStructure.score(each);
    double first = stage.run(1).best();
    assertThat(stage.run(100).best()).isGreaterThan(first);
    assertThat(stage.evaluated).anyMatch(each -> each.failed());
  }

  @ParameterizedTest
  @MethodSource("searches")
  void parentsAreOlderThanTheirChildrenAndALaterStageDescendsFromTheEarlier(Arguments search) {
    var stage = new ToyStage(search).inherit(ToyStructure.of(3, 7).written()).run(5);
    for (int i = 1; i < stage.evaluated.size(); i++) {
      long id = i + 1;
      assertThat(stage.parents.get(i)).isNotEmpty().allMatch(parent -> parent < id);
    }
  }

  @ParameterizedTest
  @MethodSource("searches")
  void aPopulationOfOneStillMakesChildren(Arguments search) {
    var small = search.word().parameter("cells").isPresent() ? search.with("cells", 1) : search;
    var stage = new ToyStage(small.with("population", 1)).run(10);
    // A search that probes needs a whole pair beside its one creature.
    int perGeneration = search.word().name().equals("ars") ? 3 * search.integer("centres") : 1;
    // Its centres share the founder in the first generation.
    int centres = (perGeneration + 2) / 3;
    assertThat(stage.evaluated).hasSize(10 * perGeneration - (centres - 1));
    assertThat(stage.population).hasSize(centres);
  }

  /** Returns the best individual's squared distance from the optimum, summed over three seeds. */
  private static double error(Arguments search, int generations) {
    double sum = 0;
    for (int seed = 1; seed <= 3; seed++) {
      var stage = new ToyStage(search);
      stage.seed = seed;
      sum -= stage.run(generations).best();
    }
    return sum;
  }
}
