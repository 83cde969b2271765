package org.tagmata.tests.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.compiler.Phenotype;
import org.tagmata.core.math.Vec3;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.render.scene.BodyMeshes;
import org.tagmata.render.scene.RgbColours;
import org.tagmata.render.scene.TriangleMesh;
import org.tagmata.trial.SteppedTrial;
import org.tagmata.trial.TrialReplay;
import org.tagmata.trial.TrialRunner;

/** Tests soft muscles in whole trials. */
class SoftMuscleTrialsTest {
  static final Path INCHWORM = Path.of("../../examples/soft-muscles/inchworm.creature");

  private static final String ARM =
      """
      segment arm: box(0.4, 0.2, 0.1) {
        joint elbow: revolute(axis: y, limits: -60deg .. 60deg, spring: 5, damping: 0.3) -> hand {
          muscle m: soft(strength: 300) from (0.3, 0, 1) to (-0.3, 0, 1) } }
      segment hand: box(0.4, 0.2, 0.1)
      brain(range: 0 .. 1) { elbow.m = %s }
      """;

  private static final String WAVING = ARM.formatted("sinusoidal(frequency: 2)");

  @ParameterizedTest
  @ValueSource(strings = {"ode4j", "lanes"})
  void theSkeletonIsHeldWhileItIsFrozen(String engine) {
    var genotype = ScriptSnippets.genotype(WAVING);
    var conditions =
        ScriptSnippets.conditions(
            genotype, worldClause(engine) + "trial freeze 0.5s, settle 0.5s, run 0.5s");
    var frames = TrialReplay.record(genotype, conditions, 10, () -> false).frames();
    assertThat(frames.get(5).bodies()).isEqualTo(frames.get(0).bodies());
    assertThat(frames.get(6).bodies()).isNotEqualTo(frames.get(0).bodies());
    assertThat(frames.get(9).scored()).isFalse();
  }

  @Test
  void freezingComesFirst() {
    assertThatThrownBy(() -> ScriptSnippets.result(WAVING, "trial settle 1s, freeze 1s, run 1s"))
        .hasMessageContaining("freezes at most once, at its start");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ode4j", "lanes"})
  void aTrialRepeatsBitForBitWhetherItIsWatchedOrNot(String engine) {
    var genotype = ScriptSnippets.genotype(WAVING);
    var conditions =
        ScriptSnippets.conditions(
            genotype, worldClause(engine) + "trial freeze 0.2s, settle 0.5s, run 1s");
    var result = TrialRunner.run(genotype, conditions);
    assertThat(result.failure()).isNull();
    assertThat(TrialReplay.record(genotype, conditions, 30, () -> false).result())
        .isEqualTo(result);
  }

  @Test
  void activityIsTheMeanOfCappedChangesOfLength() {
    var genotype = ScriptSnippets.genotype(WAVING);
    var clauses = "trial run 1s fitness muscleActivity(window: 0.5s, change: %s)";
    double sum = 0;
    try (var trial =
        new SteppedTrial(
            Phenotype.of(genotype),
            ScriptSnippets.conditions(genotype, clauses.formatted("100%")))) {
      for (int window = 0; window < 2; window++) {
        double min = trial.view().length(0);
        double max = min;
        for (int step = 0; step < 50; step++) {
          trial.step();
          min = Math.min(min, trial.view().length(0));
          max = Math.max(max, trial.view().length(0));
        }
        sum += (max - min) / max;
      }
      assertThat(trial.finish().objectives().get(0))
          .isCloseTo(sum / 2, within(1e-12))
          .isGreaterThan(0.05);
    }
    assertThat(ScriptSnippets.result(WAVING, clauses.formatted("1%")).objectives())
        .containsExactly(1.0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ode4j", "lanes"})
  void aConstantContractionIsNeitherActiveNorAWayToMove(String engine) {
    var clauses =
        worldClause(engine) + "trial settle 1s, run 4s fitness muscleActivity(), distance()";
    var result = ScriptSnippets.result(ARM.formatted("1"), clauses);
    assertThat(result.failure()).isNull();
    assertThat(result.objectives().get(0)).isLessThan(0.25);
    var longer = ScriptSnippets.result(ARM.formatted("1"), clauses.replace("4s", "8s"));
    assertThat(longer.objectives().get(1)).isCloseTo(result.objectives().get(1), within(0.003));
  }

  /** The creature has four strong muscles that toss three light beads about. */
  @ParameterizedTest
  @ValueSource(strings = {"ode4j(solver: tree)", "ode4j(solver: step)", "lanes()"})
  void strongMusclesOnLightBonesGainNoEnergyAndKeepTheirVolume(String engine) {
    var genotype =
        ScriptSnippets.genotype(
            """
            segment bead: sphere(0.08) repeat 3 {
              joint j: revolute(axis: y, limits: -60deg .. 60deg, spring: 10, damping: 1) -> bead {
                muscle a: soft(strength: 900) from (0, 0, 1) to (0, 0, 1)
                muscle b: soft(strength: 900) from (0, 0.3, -1) to (0, 0, -1) }
              brain { beat = sinusoidal(frequency: 2Hz)  j.a = beat  j.b = -1 * beat } }
            """);
    var clauses = "world %s on flat() trial settle 0.5s, run 1.5s".formatted(engine);
    var replay =
        TrialReplay.record(genotype, ScriptSnippets.conditions(genotype, clauses), 20, () -> false);
    assertThat(replay.result().failure()).isNull();
    for (int muscle = 0; muscle < 4; muscle++) {
      var tissue = Objects.requireNonNull(replay.anatomy().muscles().get(muscle).tissue());
      double built = tissue.volume(tissue.built(0.5));
      var positions = new double[3 * tissue.particles()];
      for (var frame : replay.frames()) {
        Arrays.setAll(positions, frame.tissues().get(muscle)::get);
        assertThat(tissue.volume(positions)).isCloseTo(built, withinPercentage(2));
      }
    }
  }

  @Test
  void bothEnginesCarryTheInchwormEquallyFarOverVariants() throws IOException {
    var genotype =
        ScriptLoader.onDisk().loadCreature(INCHWORM, Files.readString(INCHWORM)).orThrow();
    // The inchworm creeps in fits and starts, so it takes many variants for their mean to be
    // steady.
    var clauses = "trial freeze 0.5s, settle 1s, run 3s, repeats 32 fitness distance()";
    var expected =
        TrialRunner.run(
            genotype, ScriptSnippets.conditions(genotype, worldClause("ode4j") + clauses));
    var result =
        TrialRunner.run(
            genotype, ScriptSnippets.conditions(genotype, worldClause("lanes") + clauses));
    assertThat(result.failure()).isNull();
    assertThat(result.objectives().get(0))
        .isGreaterThan(0.1)
        .isCloseTo(expected.objectives().get(0), withinPercentage(10));
  }

  @Test
  void anEngineWithoutSoftMusclesRefusesThemBeforeAnyTrial() {
    assertThatThrownBy(() -> ScriptSnippets.result("planar " + WAVING, "world jbox2d() on flat()"))
        .hasMessageContaining("jbox2d cannot simulate C: it has no soft muscles");
    assertThat(
            ScriptSnippets.result("planar " + WAVING, "world ode4j() on flat() trial run 1s")
                .failure())
        .isNull();
  }

  @Test
  void itsSkinIsSmoothAndBulgesAndReddens() {
    var genotype = ScriptSnippets.genotype(ARM.formatted("1"));
    var replay =
        TrialReplay.record(
            genotype, ScriptSnippets.conditions(genotype, "trial run 1s"), 1, () -> false);
    var figure = new BodyMeshes(replay.anatomy());
    var relaxed = figure.items(replay.frames().get(0)).get(2);
    var contracted = figure.items(replay.frames().get(1)).get(2);
    var tissue = Objects.requireNonNull(replay.anatomy().muscles().get(0).tissue());
    assertThat(contracted.mesh().triangles()).isSameAs(relaxed.mesh().triangles());
    assertThat(relaxed.mesh().positions().length / 3).isGreaterThan(10 * tissue.particles());
    assertThat(breadth(relaxed.mesh()))
        .isCloseTo(2 * tissue.radius(), within(0.4 * tissue.radius()));
    assertThat(breadth(contracted.mesh())).isGreaterThan(1.03 * breadth(relaxed.mesh()));
    assertThat(contracted.colour())
        .isEqualTo(RgbColours.ofMuscle(1))
        .isNotEqualTo(relaxed.colour());
    var above = relaxed.pose().apply(relaxed.mesh().vertex(8 * 15)).plus(Vec3.Z);
    assertThat(relaxed.intersectRay(new Vec3(above.x(), 0, above.z()), Vec3.Z.times(-1)))
        .as("faces outward")
        .isLessThan(1.01);
  }

  private static String worldClause(String engine) {
    return "world " + engine + "() on flat() ";
  }

  private static double breadth(TriangleMesh mesh) {
    double min = 0;
    double max = 0;
    for (int i = 0; i < mesh.positions().length / 3; i++) {
      min = Math.min(min, mesh.vertex(i).y());
      max = Math.max(max, mesh.vertex(i).y());
    }
    return max - min;
  }
}
