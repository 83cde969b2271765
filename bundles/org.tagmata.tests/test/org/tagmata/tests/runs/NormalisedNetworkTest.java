package org.tagmata.tests.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.core.search.Gene;
import org.tagmata.core.search.Genotype;
import org.tagmata.dsl.load.ScriptLoader;

/** Tests runs of {@code ars} on a linear network whose inputs are normalised. */
class NormalisedNetworkTest {
  private static final String POLICY =
      "policy = network(inputs: [senses, time, 1], outputs: actuators, activation: linear, normalise: true)";

  private final ExperimentFolder lab;

  NormalisedNetworkTest(@TempDir Path directory) {
    lab = new ExperimentFolder(directory);
  }

  private void write(String clauses) throws IOException {
    lab.withDefaults(
        "world lanes() fitness forward() " + clauses, ", repeats 2, finalRepeats 2, finalists 3");
    var body = ExperimentFolder.WORM.substring(0, ExperimentFolder.WORM.indexOf("brain"));
    Files.writeString(
        lab.directory().resolve("worm.creature"), body + "brain { " + POLICY + " } }");
  }

  private Genotype champion(String folder) {
    return ScriptLoader.onDisk()
        .loadCreature(Path.of("c.creature"), readChampion(folder))
        .orThrow();
  }

  private String readChampion(String folder) {
    try {
      return lab.text(folder + "/champion.creature");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static double gene(Genotype genotype, String name) {
    return genotype.gene(
        genotype.structure().genes().stream().map(Gene::name).toList().indexOf(name));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ars(population: 8)", "cmaes(population: 8)"})
  void theStatisticsOfAKnownInputEndUpInTheChampionsScript(String search) throws IOException {
    write("evolve weights with " + search + " for 12 generations");
    lab.ok("evolve x.experiment --out run");
    var last = lab.run("run").generations(11).get(0);
    lab.ok("export run --creature " + last.trials() + " -o last.creature");
    var creature =
        ScriptLoader.onDisk()
            .loadCreature(Path.of("c.creature"), lab.text("last.creature"))
            .orThrow();
    // The senses are the head's 6, the neck's 2 and 2 contacts. Then comes the time of 25 ticks, 20
    // ms apart.
    assertThat(gene(creature, "policy.mean11")).isCloseTo(0.24, within(0.006));
    assertThat(gene(creature, "policy.deviation11"))
        .isCloseTo(0.02 * Math.sqrt((25 * 25 - 1) / 12.0), within(0.002));
    assertThat(gene(creature, "policy.mean1")).isBetween(0.09, 0.3);
    assertThat(gene(creature, "policy.deviation12")).isEqualTo(1);
    assertThat(gene(creature, "policy.samples")).isGreaterThan(25 * 8 * 10);
  }

  @Test
  void aRunRepeatsOnAnyThreadsAndAfterResuming() throws IOException {
    write("evolve weights with ars(population: 20) for 8 generations");
    lab.ok("evolve x.experiment --out whole --threads 1");
    lab.ok("evolve x.experiment --out parts --threads 3 --generations 3");
    lab.ok("resume parts --generations 8");
    assertThat(lab.reproducibleState("parts")).isEqualTo(lab.reproducibleState("whole"));
  }

  @Test
  void itLearnsAndItsChampionIsACentreWhoseScriptScoresTheSame() throws IOException {
    write("evolve weights with ars(population: 32) for 60 generations");
    var run = lab.ok("evolve x.experiment --out run");
    assertThat(lab.run("run").generations(0).get(0).championScore()).isCloseTo(0, within(0.01));
    assertThat(run.get("best").getAsDouble()).isGreaterThan(0.05);
    assertThat((run.get("creature").getAsLong() - 1) % 33).isZero();
    assertThat(gene(champion("run"), "policy.samples")).isPositive();
    assertThat(
            lab.ok("simulate run/champion.creature --in x.experiment").get("fitness").getAsDouble())
        .isGreaterThan(0.05);
    assertThat(lab.ok("simulate run").get("fitness")).isEqualTo(run.get("best"));
    assertThat(lab.ok("simulate run --creature 40").get("matchesRecord").getAsBoolean()).isTrue();
  }

  @Test
  void itClimbsTheMeasureThatItIsToldToFollow() throws IOException {
    write(
        "measure backward = -forward() evolve weights with ars(population: 16, follow: backward) for 40 generations");
    lab.ok("evolve x.experiment --out run");
    assertThat(lab.run("run").generations(39).get(0).championScore()).isLessThan(-0.1);
  }

  @Test
  void aNamedMeasureIsAnAxisOfAnEliteMap() throws IOException {
    lab.with(
        "measure bend = greatest(abs(neck.angle)) / 1rad measure high = mean(head.height) evolve parameters with elites(over: [bend, high], ranges: [0 .. 1.2, 0 .. 0.5], population: 10) for 3 generations");
    lab.ok("evolve x.experiment --out run");
    assertThat(lab.run("run").generations(2).get(0).population()).isGreaterThan(1);
    assertThat(lab.ok("simulate run").getAsJsonObject("measures").keySet())
        .contains("bend", "high");
  }
}
