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
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.core.internal.trial.Replay;
import org.tagmata.core.internal.trial.Trial;
import org.tagmata.core.internal.trial.Trials;
import org.tagmata.core.math.Vec3;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.render.internal.scene.Colours;
import org.tagmata.render.internal.scene.Figure;
import org.tagmata.render.internal.scene.Mesh;
import org.tagmata.tests.commands.Shell;

/**
 * Tests soft muscles in whole trials.
 */
class SoftTrialsTest {
  static final Path INCHWORM = Shell.PROJECT.resolve("examples/soft-muscles/inchworm.creature");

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
    var genotype = Texts.genotype(WAVING);
    var conditions =
        Texts.conditions(genotype, on(engine) + "trial freeze 0.5s, settle 0.5s, run 0.5s");
    var frames = Replay.record(genotype, conditions, 10, () -> false).frames();
    assertThat(frames.get(5).bodies()).isEqualTo(frames.get(0).bodies());
    assertThat(frames.get(6).bodies()).isNotEqualTo(frames.get(0).bodies());
    assertThat(frames.get(9).scored()).isFalse();
  }

  @Test
  void freezingComesFirst() {
    assertThatThrownBy(() -> Texts.result(WAVING, "trial settle 1s, freeze 1s, run 1s"))
        .hasMessageContaining("freezes at most once, at its start");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ode4j", "lanes"})
  void aTrialRepeatsBitForBitWhetherItIsWatchedOrNot(String engine) {
    var genotype = Texts.genotype(WAVING);
    var conditions =
        Texts.conditions(genotype, on(engine) + "trial freeze 0.2s, settle 0.5s, run 1s");
    var result = Trials.run(genotype, conditions);
    assertThat(result.failure()).isNull();
    assertThat(Replay.record(genotype, conditions, 30, () -> false).result()).isEqualTo(result);
  }

  @Test
  void activityIsTheMeanOfCappedChangesOfLength() {
    var genotype = Texts.genotype(WAVING);
    var clauses = "trial run 1s fitness muscleActivity(window: 0.5s, change: %s)";
    double sum = 0;
    try (var trial =
        new Trial(Phenotype.of(genotype), Texts.conditions(genotype, clauses.formatted("100%")))) {
      for (int window = 0; window < 2; window++) {
        double least = trial.view().length(0);
        double most = least;
        for (int step = 0; step < 50; step++) {
          trial.step();
          least = Math.min(least, trial.view().length(0));
          most = Math.max(most, trial.view().length(0));
        }
        sum += (most - least) / most;
      }
      assertThat(trial.finish().objectives().get(0))
          .isCloseTo(sum / 2, within(1e-12))
          .isGreaterThan(0.05);
    }
    assertThat(Texts.result(WAVING, clauses.formatted("1%")).objectives()).containsExactly(1.0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ode4j", "lanes"})
  void aConstantContractionIsNeitherActiveNorAWayToMove(String engine) {
    var clauses = on(engine) + "trial settle 1s, run 4s fitness muscleActivity(), distance()";
    var result = Texts.result(ARM.formatted("1"), clauses);
    assertThat(result.failure()).isNull();
    assertThat(result.objectives().get(0)).isLessThan(0.25);
    var longer = Texts.result(ARM.formatted("1"), clauses.replace("4s", "8s"));
    assertThat(longer.objectives().get(1)).isCloseTo(result.objectives().get(1), within(0.003));
  }

  /**
   * The creature has four strong muscles that toss three light beads about.
   */
  @ParameterizedTest
  @ValueSource(strings = {"ode4j(solver: tree)", "ode4j(solver: step)", "lanes()"})
  void strongMusclesOnLightBonesGainNoEnergyAndKeepTheirVolume(String engine) {
    var genotype =
        Texts.genotype(
            """
            segment bead: sphere(0.08) repeat 3 {
              joint j: revolute(axis: y, limits: -60deg .. 60deg, spring: 10, damping: 1) -> bead {
                muscle a: soft(strength: 900) from (0, 0, 1) to (0, 0, 1)
                muscle b: soft(strength: 900) from (0, 0.3, -1) to (0, 0, -1) }
              brain { beat = sinusoidal(frequency: 2Hz)  j.a = beat  j.b = -1 * beat } }
            """);
    var clauses = "world %s on flat() trial settle 0.5s, run 1.5s".formatted(engine);
    var replay = Replay.record(genotype, Texts.conditions(genotype, clauses), 20, () -> false);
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
    var genotype = Scripts.onDisk().creature(INCHWORM, Files.readString(INCHWORM)).orThrow();
    // The inchworm creeps in fits and starts, so it takes many variants for their mean to be
    // steady.
    var clauses = "trial freeze 0.5s, settle 1s, run 3s, repeats 32 fitness distance()";
    var expected = Trials.run(genotype, Texts.conditions(genotype, on("ode4j") + clauses));
    var result = Trials.run(genotype, Texts.conditions(genotype, on("lanes") + clauses));
    assertThat(result.failure()).isNull();
    assertThat(result.objectives().get(0))
        .isGreaterThan(0.1)
        .isCloseTo(expected.objectives().get(0), withinPercentage(10));
  }

  @Test
  void anEngineWithoutSoftMusclesRefusesThemBeforeAnyTrial() {
    assertThatThrownBy(() -> Texts.result("planar " + WAVING, "world jbox2d() on flat()"))
        .hasMessageContaining("jbox2d cannot simulate C: it has no soft muscles");
    assertThat(Texts.result("planar " + WAVING, "world ode4j() on flat() trial run 1s").failure())
        .isNull();
  }

  @Test
  void itsSkinIsSmoothAndBulgesAndReddens() {
    var genotype = Texts.genotype(ARM.formatted("1"));
    var replay =
        Replay.record(genotype, Texts.conditions(genotype, "trial run 1s"), 1, () -> false);
    var figure = new Figure(replay.anatomy());
    var relaxed = figure.items(replay.frames().get(0)).get(2);
    var contracted = figure.items(replay.frames().get(1)).get(2);
    var tissue = Objects.requireNonNull(replay.anatomy().muscles().get(0).tissue());
    assertThat(contracted.mesh().triangles()).isSameAs(relaxed.mesh().triangles());
    assertThat(relaxed.mesh().positions().length / 3).isGreaterThan(10 * tissue.particles());
    assertThat(breadth(relaxed.mesh()))
        .isCloseTo(2 * tissue.radius(), within(0.4 * tissue.radius()));
    assertThat(breadth(contracted.mesh())).isGreaterThan(1.03 * breadth(relaxed.mesh()));
    assertThat(contracted.colour()).isEqualTo(Colours.muscle(1)).isNotEqualTo(relaxed.colour());
    var above = relaxed.pose().apply(relaxed.mesh().vertex(8 * 15)).plus(Vec3.Z);
    assertThat(relaxed.hit(new Vec3(above.x(), 0, above.z()), Vec3.Z.times(-1)))
        .as("faces outward")
        .isLessThan(1.01);
  }

  private static String on(String engine) {
    return "world " + engine + "() on flat() ";
  }

  private static double breadth(Mesh mesh) {
    double least = 0;
    double most = 0;
    for (int i = 0; i < mesh.positions().length / 3; i++) {
      least = Math.min(least, mesh.vertex(i).y());
      most = Math.max(most, mesh.vertex(i).y());
    }
    return most - least;
  }
}
