package org.tagmata.tests.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.Simulation;
import org.tagmata.core.engine.World;
import org.tagmata.core.math.Vec3;
import org.tagmata.experiment.ExperimentOverrides;
import org.tagmata.trial.TrialRunner;
import org.tagmata.trial.conditions.TrialConditions;

/** Tests the height, the pose and the speeds with which a trial starts its creature. */
class TrialStartTest {
  private static final String BALL = "segment a: sphere(0.2)";

  /** Two balls on a hinge that can only turn one way. */
  private static final String PAIR =
      """
      segment a: sphere(0.2) {
          joint j: revolute(axis: y, limits: 0deg .. 90deg, armature: 1) -> b { at (2, 0, 0) }
      }
      segment b: sphere(0.2)""";

  @ParameterizedTest
  @ValueSource(strings = {"flat()", "rough()", "slope()"})
  void aDropCountsFromTheTerrain(String terrain) {
    var clauses = "world ode4j() on " + terrain + " trial run 0.01s";
    double usual = starts(BALL, clauses, 1).get(0).start().position().z();
    assertThat(starts(BALL, clauses + ", drop 0.5m", 1).get(0).start().position().z())
        .isCloseTo(usual + 0.498, within(1e-12));
  }

  @Test
  void theNoiseFillsItsBoundsAndStopsAtALimit() {
    var starts =
        starts(PAIR, "trial run 0.01s, jitter 0, drop 1, startNoise 0.1, startSpeedNoise 2", 200);
    var roots = starts.stream().map(each -> each.bodies().get(0)).toList();
    assertFills(roots.stream().map(each -> each.pose().position().z()).toList(), 1.1, 1.3);
    assertFills(roots.stream().map(each -> each.pose().position().y()).toList(), -0.1, 0.1);
    assertFills(
        roots.stream().map(each -> -Math.asin(each.pose().rotation().rotate(Vec3.X).z())).toList(),
        -0.1,
        0.1);
    assertFills(roots.stream().map(each -> each.velocity().y()).toList(), -2, 2);
    assertFills(roots.stream().map(each -> each.spin().z()).toList(), -2, 2);
    assertFills(starts.stream().map(each -> each.state().position(0)).toList(), 0, 0.1);
    assertFills(starts.stream().map(each -> each.state().speed(0)).toList(), -2, 2);
  }

  @Test
  void normalSpeedsHaveTheGivenDeviation() {
    var starts = starts(PAIR, "trial run 0.01s, startSpeedNoise 2, startSpeeds normal", 400);
    double variance =
        starts.stream().mapToDouble(each -> Math.pow(each.state().speed(0), 2)).sum() / 400;
    // The standard error is 0.07. A uniform distribution would give 1.15.
    assertThat(Math.sqrt(variance)).isCloseTo(2, within(0.25));
  }

  @Test
  void aSingleTrialOfAPlanarCreatureHasNoiseWithinItsPlane() {
    var clauses = "world ode4j() trial run 0.01s, repeats 1, startNoise 0.1, startSpeedNoise 1";
    var start = starts("planar " + PAIR, clauses, 1).get(0);
    assertThat(starts("planar " + PAIR, clauses, 1).get(0).bodies()).isEqualTo(start.bodies());
    for (var body : start.bodies()) {
      var turn = body.pose().rotation();
      assertThat(
              List.of(
                  body.pose().position().y(),
                  turn.x(),
                  turn.z(),
                  body.velocity().y(),
                  body.spin().x(),
                  body.spin().z()))
          .allMatch(each -> each == 0);
      assertThat(List.of(turn.y(), body.velocity().x(), body.spin().y()))
          .allMatch(each -> each != 0);
    }
  }

  @Test
  void noiseNeverStartsABodyInTheGround() {
    var lowest =
        starts(PAIR, "trial run 0.01s, startNoise 1", 50).stream()
            .map(
                each ->
                    each.bodies().stream()
                        .mapToDouble(body -> body.pose().position().z() - 0.2)
                        .min()
                        .orElseThrow());
    assertThat(lowest.min(Double::compare).orElseThrow()).isCloseTo(0.002, within(1e-9));
  }

  @ParameterizedTest
  @ValueSource(strings = {"lanes", "ode4j", "jbox2d"})
  void theAuditCountsTheEnergyOfTheStart(String engine) {
    var clauses =
        "world %s(step: 2ms) on space() trial run 0.5s, repeats 8, tolerance 0, startNoise 0.3, startSpeedNoise 8";
    var result = ScriptSnippets.result("planar " + PAIR, clauses.formatted(engine));
    assertThat(result.failure()).isNull();
    assertThat(result.fitness()).isGreaterThan(1);
  }

  @Test
  void anEngineThatStartsCreaturesAtRestRefusesNoiseButNotADrop() {
    var genotype = ScriptSnippets.genotype(BALL);
    var noisy = ScriptSnippets.conditions(genotype, "trial run 0.1s, startNoise 0.1");
    var engine = noisy.engine().create(Engine.class);
    Engine plain = engine::open;
    assertThat(TrialRunner.run(genotype, on(plain, noisy)).failure())
        .contains("other cannot simulate it: it starts every creature at rest", "'startNoise'");
    var dropped = ScriptSnippets.conditions(genotype, "trial run 0.1s, drop 1m");
    assertThat(TrialRunner.run(genotype, on(plain, dropped)).failure()).isNull();
  }

  @Test
  void checkingRefusesNoiseOnSoftMuscles() {
    var soft =
        """
        segment a: box(0.5, 0.1, 0.1) {
            joint j: revolute(axis: y) -> b { muscle m: soft() from (0, 0, 1) to (0, 0, 1) }
        }
        segment b: box(0.5, 0.1, 0.1)""";
    var clauses = "creature C trial run 1s, startSpeedNoise 0.1 evolve weights with sample()";
    assertThat(ScriptSnippets.plan(soft, clauses, ExperimentOverrides.NONE).toString())
        .contains("soft muscles must start at rest");
  }

  /** Returns the creature as the engine gets it, in each of the first variants of a trial. */
  private static List<World.Occupant> starts(String creature, String clauses, int variants) {
    var genotype = ScriptSnippets.genotype(creature);
    var conditions = ScriptSnippets.conditions(genotype, clauses);
    var recorder = new Recorder(conditions.engine().create(Engine.class), new ArrayList<>());
    TrialRunner.run(genotype, on(recorder, conditions).variants(1, variants));
    assertThat(recorder.starts()).hasSize(variants);
    return recorder.starts();
  }

  private static TrialConditions on(Engine engine, TrialConditions conditions) {
    var like = conditions.engine().word();
    var word =
        new Word(
            like.kind(),
            "other",
            "",
            "",
            like.parameters(),
            List.of(),
            "com.example",
            "1.0.0",
            arguments -> engine);
    return conditions.withEngine(Arguments.of(word));
  }

  private static void assertFills(List<Double> values, double low, double high) {
    var range = values.stream().mapToDouble(each -> each).summaryStatistics();
    double margin = 0.1 * (high - low);
    assertThat(range.getMin()).isBetween(low - 1e-9, low + margin);
    assertThat(range.getMax()).isBetween(high - margin, high + 1e-9);
  }

  private record Recorder(Engine engine, List<World.Occupant> starts) implements Engine {
    @Override
    public boolean startStates() {
      return true;
    }

    @Override
    public Simulation open(List<World> worlds, double step) {
      worlds.forEach(world -> starts.add(world.creatures().get(0)));
      return engine.open(worlds, step);
    }
  }
}
