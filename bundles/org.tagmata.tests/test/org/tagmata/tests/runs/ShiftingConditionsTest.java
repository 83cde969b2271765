package org.tagmata.tests.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.trial.TrialRunner;

/**
 * Tests runs whose conditions change, either with each generation or for the recheck at half the
 * step.
 */
class ShiftingConditionsTest {
  private static final String CONTEST =
      "place cube at (0.5, 0, 0) trial run 0.4s, repeats 1, opponent champion fitness possession()";
  private static final String FRESH =
      "place light at around() trial run 0.2s, repeats 2, finalists 0, seeds fresh fitness approach()";

  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(strings = {CONTEST, FRESH})
  void survivorsAreTriedAgainEveryTrialReplaysAndResumingChangesNothing(String clauses)
      throws IOException {
    var lab = lab(clauses);
    var json = lab.ok("evolve x.experiment --out whole");
    lab.ok("evolve x.experiment --out parts --generations 2");
    lab.ok("resume parts --generations 3");
    var run = lab.run("whole");
    assertThat(lab.reproducibleState("parts")).isEqualTo(lab.reproducibleState("whole"));
    assertThat(json.get("trials").getAsInt()).isEqualTo(12);
    assertThat(json.get("creature").getAsInt()).isGreaterThan(8);
    assertThat(run.conditions(5)).isEqualTo(run.conditions(8)).isNotEqualTo(run.conditions(4));
    for (long id = 1; id <= 12; id++) {
      assertThat(TrialRunner.run(run.genotype(id), run.conditions(id)))
          .isEqualTo(run.creature(id).result());
    }
    assertThat(lab.ok("simulate whole").get("matchesRecord").getAsBoolean()).isTrue();
    assertThat(lab.ok("simulate whole --step 5ms").get("fitness")).isEqualTo(json.get("recheck"));
  }

  @Test
  void theOpponentIsTheChampionOfTheGenerationBeforeUnlessAnotherIsNamed() throws IOException {
    var lab = lab(CONTEST);
    lab.ok("evolve x.experiment --out a");
    var run = lab.run("a");
    long before = run.generations(1).get(0).champion();
    assertThat(run.conditions(1).selection().opponent()).isEqualTo(run.plan().founders().get(0));
    assertThat(run.conditions(12).selection().opponent()).isEqualTo(run.genotype(before));
    assertThat(lab.ok("simulate a --creature 12 --opponent " + before).get("fitness").getAsDouble())
        .isEqualTo(run.creature(12).result().fitness());
    assertThat(lab.ok("simulate a --opponent a/champion.creature").get("fitness").getAsDouble())
        .isCloseTo(1, within(1e-3));
    assertThat(lab.call("simulate a --only-repeat 2").err()).contains("from 1 to 1");
  }

  /**
   * Steps of 40 ms alias the creature's 26 Hz signal to a calm wave of 1 Hz, while steps of 20 ms
   * give only a shiver.
   */
  @Test
  void evolveWarnsOfAGaitThatExistsOnlyAtOneStep() throws IOException {
    Files.writeString(
        directory.resolve("strobe.creature"),
        """
        planar creature Strobe {
            segment ring: box(0.5 in 0.49 .. 0.51, 0.3, 0.2) repeat 3 {
                joint spine: revolute(axis: y, limits: -40deg .. 40deg) -> ring { servo(torque: 100) }
            }
            brain(rate: 1000) {
                a = sinusoidal(frequency: 26)
                b = sinusoidal(frequency: 26, phase: 90deg)
                spine[1].servo = a
                spine[2].servo = b
            }
        }
        """);
    Files.writeString(
        directory.resolve("x.experiment"),
        """
        experiment X {
            creature Strobe
            world ode4j(step: 40ms) on water()
            trial run 6s, repeats 1
            evolve parameters with sample(population: 2) for 1 generations
        }
        """);
    var reply = new ExperimentFolder(directory).call("evolve x.experiment");
    assertThat(reply.json().get("best").getAsDouble()).isGreaterThan(0.2);
    assertThat(reply.json().get("recheck").getAsDouble()).isLessThan(0.05);
    assertThat(reply.err()).contains("warning: at half the step the champion scores");
  }

  private ExperimentFolder lab(String clauses) throws IOException {
    Files.writeString(
        directory.resolve("worm.creature"), ExperimentFolder.WORM.replace("planar ", ""));
    Files.writeString(
        directory.resolve("x.experiment"),
        "experiment X { creature Worm world ode4j() %s evolve parameters with genetic(population: 4) for 3 generations }"
            .formatted(clauses));
    return new ExperimentFolder(directory);
  }
}
