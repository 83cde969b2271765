package org.tagmata.tests.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.tagmata.compiler.GenotypeCodec;
import org.tagmata.compiler.Phenotype;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.Simulation;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Result;
import org.tagmata.trial.SteppedTrial;
import org.tagmata.trial.TrialReplay;
import org.tagmata.trial.TrialRunner;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * Tests actuators against mechanics, that every way to run a trial gives the same bits, and how
 * failures are contained.
 */
class TrialTest {
  private static final String ARM =
      """
      segment base: box(1 in 0.5 .. 2, 1, 1) { mass 1000000 joint j: revolute(%s) -> wheel { pivot (0, 0, 0) %s } }
      segment wheel: sphere(0.5) { mass 10 }
      """;
  private static final Genotype WAVER =
      ScriptSnippets.genotype(
          ARM.formatted("limits: -1rad .. 1rad", "servo()") + "brain { j.servo = sinusoidal() }");

  @Test
  void aServoGoesWhereTheBrainSaysAndHoldsTheRestPoseWhileSettling() {
    var genotype =
        ScriptSnippets.genotype(
            ARM.formatted("limits: -0.2rad .. 1rad", "servo()") + "brain { j.servo = 0.5 }");
    try (var trial = open(genotype, "trial settle 1s, run 2s")) {
      while (trial.time() < 0.99) {
        trial.step();
      }
      assertThat(trial.view().position(0)).isCloseTo(0, within(1e-6));
      trial.finish();
      assertThat(trial.view().position(0)).isCloseTo(0.7, within(1e-3));
    }
  }

  @Test
  void theWorkOfATorqueIsTheKineticEnergyThatItGives() {
    var genotype =
        ScriptSnippets.genotype(
            ARM.formatted("", "torque(strength: 4)") + "brain { j.torque = 0.5 }");
    try (var trial = open(genotype, "trial run 1s")) {
      trial.finish();
      // A torque of 2 N m acts on 1 kg m² for 1 s.
      assertThat(trial.view().speed(0)).isCloseTo(2, within(1e-3));
      assertThat(trial.view().work()).isCloseTo(2, within(1e-2));
    }
  }

  @Test
  void aMotorRunsUndrivenAndABrainScalesIt() {
    for (var brain : Map.of("", 3.0, "brain { j.motor = -0.5 }", -1.5).entrySet()) {
      try (var trial =
          open(
              ScriptSnippets.genotype(ARM.formatted("", "motor(speed: 3)") + brain.getKey()),
              "trial run 1s")) {
        trial.finish();
        assertThat(trial.view().speed(0)).isCloseTo(brain.getValue(), within(1e-3));
      }
    }
  }

  @Test
  void aBatchASteppedTrialAReplayAndAStoredCopyGiveTheSameBits() {
    var conditions = ScriptSnippets.conditions(WAVER, "trial settle 0.2s, run 1s");
    var other = WAVER.with(new double[] {1.5});
    var stored =
        GenotypeCodec.decodeStructure(
                GenotypeCodec.encodeStructure(WAVER.structure()), Catalog.installed())
            .written();
    var batch = TrialRunner.run(List.of(other, WAVER, stored), conditions, () -> false);
    var replay = TrialReplay.record(WAVER, conditions, 30, () -> false);
    assertThat(stored).isEqualTo(WAVER);
    assertThat(batch.get(1)).isEqualTo(batch.get(2)).isEqualTo(replay.result());
    assertThat(batch.get(0).trajectoryHash()).isNotEqualTo(batch.get(1).trajectoryHash());
    assertThat(replay.frames()).hasSize(37);
  }

  @Test
  void aNanABlowUpOrAnEnginesExceptionFailsThatCreatureAloneWithTheReason() {
    assertThat(failureOnFaultyEngine(state -> state.bodies[0] = Double.NaN))
        .contains("blew up at 0.01 s", "NaN");
    assertThat(failureOnFaultyEngine(state -> state.bodies[CreatureState.VELOCITY] = 1e9))
        .contains("faster than");
    assertThat(
            failureOnFaultyEngine(
                state -> {
                  throw new IllegalStateException();
                }))
        .contains("the engine ode4j", "IllegalStateException");
  }

  @Test
  void genesThatGiveNoBodyOrAFitnessThatIsNoNumberFailTheCreature() {
    var genotype = ScriptSnippets.genotype("param p = 2 in 1 .. 3 segment a: sphere(p - 1.5)");
    assertThat(
            TrialRunner.run(
                    genotype.with(new double[] {1}), ScriptSnippets.conditions(genotype, ""))
                .failure())
        .contains("radius must be");
    assertThat(
            TrialRunner.run(genotype, ScriptSnippets.conditions(genotype, "fitness 1 / energy()"))
                .failure())
        .contains("Infinity");
  }

  @Test
  void aTrialCanBeCancelled() {
    assertThatThrownBy(
            () -> TrialRunner.run(List.of(WAVER), ScriptSnippets.conditions(WAVER, ""), () -> true))
        .isInstanceOf(CancellationException.class);
  }

  private static SteppedTrial open(Genotype genotype, String clauses) {
    return new SteppedTrial(
        Phenotype.of(genotype),
        ScriptSnippets.conditions(genotype, "world ode4j() on space() " + clauses));
  }

  /**
   * Runs a short and a long creature on an engine that corrupts the state of long ones. It checks
   * that the short one is unaffected, and returns the long one's failure.
   */
  private static String failureOnFaultyEngine(Consumer<CreatureState> corrupt) {
    var sound = ScriptSnippets.conditions(WAVER, "trial run 0.1s");
    var real = sound.engine().create(Engine.class);
    Engine faulty =
        (worlds, step) -> {
          var simulation = real.open(worlds, step);
          return new Simulation() {
            @Override
            public CreatureState state(int world, int creature) {
              return simulation.state(world, creature);
            }

            @Override
            public void step() {
              simulation.step();
              for (int i = 0; i < worlds.size(); i++) {
                if (worlds.get(i).creatures().get(0).anatomy().length() > 2) {
                  corrupt.accept(state(i, 0));
                }
              }
            }

            @Override
            public void retire(int world) {
              simulation.retire(world);
            }

            @Override
            public void close() {
              simulation.close();
            }
          };
        };
    List<Result> results =
        TrialRunner.run(
            List.of(WAVER, WAVER.with(new double[] {2})), withEngine(faulty, sound), () -> false);
    assertThat(results.get(0)).isEqualTo(TrialRunner.run(WAVER, sound));
    assertThat(results.get(1).fitness()).isNegative().isInfinite();
    return String.valueOf(results.get(1).failure());
  }

  private static TrialConditions withEngine(Engine engine, TrialConditions conditions) {
    var word = conditions.engine().word();
    return conditions.withEngine(
        Arguments.of(
            new Word(
                word.kind(),
                word.name(),
                "",
                "",
                word.parameters(),
                List.of(),
                word.plugin(),
                "1",
                arguments -> engine)));
  }
}
