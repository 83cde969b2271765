package org.tagmata.tests.runs;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.compiler.Phenotype;
import org.tagmata.runs.store.CreatureRecord;
import org.tagmata.runs.store.EliteMap;
import org.tagmata.runs.store.MemberRecord;
import org.tagmata.runs.store.Run;

/**
 * Tests the built-in searches on real creatures, and the species, maps and fronts that are read
 * from their runs.
 */
class SearchRunsTest {
  private static final String ALL = "evolve parameters, weights, wiring, body with ";

  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "neat(addNeuron: 30%, addWire: 30%, reshape: 30%)",
        "novelty(over: [forward(), height()])",
        "elites(over: [forward(), height()], ranges: [-0.2 .. 0.2, 0 .. 1])",
        "nsga2()"
      })
  void itEvolvesBodiesAndResumesExactly(String search) throws IOException {
    var lab = new ExperimentFolder(directory).with(ALL + search);
    lab.ok("evolve x.experiment --population 8 --out whole --generations 5");
    lab.ok("evolve x.experiment --population 8 --out parts --generations 2 --threads 1");
    lab.ok("resume parts --generations 5");
    assertThat(lab.reproducibleState("parts")).isEqualTo(lab.reproducibleState("whole"));
    assertThat(lab.run("whole").creatures(1, 100))
        .anyMatch(each -> Phenotype.of(each.genotype()).anatomy().parts().size() > 2);
    assertThat(
            lab.ok("simulate whole/champion.creature --in x.experiment")
                .get("fitness")
                .getAsDouble())
        .isEqualTo(lab.run("whole").status().best());
  }

  @Test
  void aNetworkBehavesTheSameOnceNeatHasWrittenItOut() throws IOException {
    var lab =
        new ExperimentFolder(directory)
            .with("evolve weights, wiring with neat(1, start: script) for 1 generation");
    Files.writeString(
        directory.resolve("worm.creature"),
        """
        planar creature Worm {
            param cells = 2
            segment ring: box(0.4, 0.2, 0.1) repeat 3 {
                joint spine: revolute(axis: y, limits: -60deg .. 60deg) -> ring { servo() }
            }
            brain {
                clock = sinusoidal(frequency: 2)
                gait = network(inputs: [spine.angle, clock, -1], hidden: cells, outputs: [spine.servo],
                    weights: [0.1, -0.2, 1.3, 0.4, 0.5, 0.6, -2, 0.8, 0.9, -1, 1.1, 1.2])
            }
        }
        """);
    lab.ok("evolve x.experiment --out run");
    assertThat(lab.text("run/champion.creature"))
        .doesNotContain("network", "cells")
        .contains("h1 = tanh(0.1 * spine[1].angle - 0.2 * spine[2].angle + 1.3 * clock - 0.4)");
    assertThat(lab.ok("simulate run").get("trajectoryHash"))
        .isEqualTo(lab.ok("simulate x.experiment").get("trajectoryHash"));
  }

  @Test
  void aSecondStageTunesTheWeightsOfTheTopologyThatTheFirstGrew() throws IOException {
    var run =
        evolve(
            """
            stage grow { evolve weights, wiring with neat(10, addNeuron: 60%) for 5 generations, keep best 1 }
            stage tune { evolve weights with cmaes(6) for 3 generations }
            """);
    var last = run.generations(4).get(0);
    var grown = run.genotype(last.champion()).structure();
    assertThat(run.creatures(1, (int) last.trials()))
        .anyMatch(each -> Phenotype.of(each.genotype()).neuronCount() > 2);
    assertThat(run.creatures(last.trials() + 1, 100))
        .hasSize(17)
        .allMatch(each -> each.genotype().structure().equals(grown));
    assertThat(run.species(5)).isEmpty();
  }

  @Test
  void speciesAreCountedWithTheirBest() throws IOException {
    var run = evolve("evolve weights with neat(12, threshold: 1.5) for 4 generations");
    var members = run.members(3).stream().collect(groupingBy(each -> each.notes().get("species")));
    assertThat(run.species(3)).hasSameSizeAs(members.keySet()).hasSizeGreaterThan(1);
    for (var species : run.species(3)) {
      var own =
          members.get(String.valueOf(species.species())).stream()
              .map(MemberRecord::creature)
              .toList();
      assertThat(own)
          .hasSize(species.size())
          .allMatch(each -> each.result().fitness() <= species.bestScore());
      assertThat(run.creature(species.best()).result().fitness()).isEqualTo(species.bestScore());
    }
    assertThat(run.species(0, 2).stream().map(each -> each.generation()).distinct())
        .containsExactly(0, 2);
    assertThat(run.eliteMap(3)).isEmpty();
    assertThat(run.paretoSplit(3)).isEmpty();
  }

  @Test
  void theMapsAxesAreRecordedWithoutBeingAskedFor() throws IOException {
    var run =
        evolve(
            """
            fitness crawl(ceiling: 3)
            evolve parameters with elites(over: [energy(), crawl(ceiling: 2)], ranges: [0 .. 40, -1 .. 1],
                cells: [8, 2], population: 12) for 2 generations
            """);
    var map = run.eliteMap(1).orElseThrow();
    assertThat(map.axes())
        .containsExactly(
            new EliteMap.Axis("energy()", 0, 40, 8),
            new EliteMap.Axis("crawl(ceiling: 2m)", -1, 1, 2));
    assertThat(map.cells()).hasSizeGreaterThan(1);
    for (var cell : map.cells()) {
      double energy = cell.creature().result().measures().get("energy");
      assertThat(cell.position().get(0)).isEqualTo(Math.min(7, (int) (energy / 5)));
    }
  }

  @Test
  void aMapMayHaveOneAxis() throws IOException {
    var run =
        evolve("evolve parameters with elites(energy(), 0 .. 40, population: 4) for 1 generation");
    assertThat(run.eliteMap(0).orElseThrow().axes())
        .containsExactly(new EliteMap.Axis("energy()", 0, 40, 10));
  }

  @Test
  void theFrontIsNamedByTheScriptAndAgreesWithTheSearch() throws IOException {
    var run =
        evolve(
            "fitness 2*distance(), -energy() evolve parameters with nsga2(12) for 2 generations");
    var front = run.paretoSplit(1).orElseThrow();
    assertThat(front.objectives()).containsExactly("2 * distance()", "-energy()");
    assertThat(front.nonDominated())
        .isSortedAccordingTo(
            Comparator.comparingDouble((CreatureRecord each) -> each.result().fitness()))
        .containsExactlyInAnyOrderElementsOf(
            run.members(1).stream()
                .filter(each -> each.notes().get("front").equals("1"))
                .map(MemberRecord::creature)
                .toList());
    assertThat(front.nonDominated().size() + front.dominated().size()).isEqualTo(12);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          novelty()                                           | novelty needs over
          novelty(over: [])                                   | list at least one measure
          novelty(over: [hieght()])                           | did you mean 'height'
          novelty(over: [2 * height()])                       | over needs a measure alone
          novelty(over: height)                               | over needs a measure alone
          elites(over: [height()], ranges: [0 .. 1, 0 .. 2])  | ranges has 2 values and over has 1
          genetic(population: height())                       | a measure can only be used in
          """)
  void aFaultyCallIsRefusedAtItsLine(String search, String message) throws IOException {
    var reply =
        new ExperimentFolder(directory)
            .with("evolve parameters with " + search)
            .call("check x.experiment");
    assertThat(reply.status()).isEqualTo(1);
    assertThat(reply.err()).contains("x.experiment:4:", message);
  }

  private Run evolve(String clauses) throws IOException {
    var lab = new ExperimentFolder(directory).with(clauses);
    lab.ok("evolve x.experiment --out run");
    return lab.run("run");
  }
}
