package org.tagmata.tests.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.Simulation;
import org.tagmata.core.internal.compile.Genotypes;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.core.internal.trial.Replay;
import org.tagmata.core.internal.trial.Trial;
import org.tagmata.core.internal.trial.Trials;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Result;

/**
 * Tests actuators against mechanics, that every way to run a trial gives the same bits, and how failures are contained.
 */
class TrialTest {
  private static final String ARM =
      """
      segment base: box(1 in 0.5 .. 2, 1, 1) { mass 1000000 joint j: revolute(%s) -> wheel { pivot (0, 0, 0) %s } }
      segment wheel: sphere(0.5) { mass 10 }
      """;
  private static final Genotype WAVER =
      Texts.genotype(
          ARM.formatted("limits: -1rad .. 1rad", "servo()") + "brain { j.servo = sinusoidal() }");

  @Test
  void aServoGoesWhereTheBrainSaysAndHoldsTheRestPoseWhileSettling() {
    var genotype =
        Texts.genotype(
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
        Texts.genotype(ARM.formatted("", "torque(strength: 4)") + "brain { j.torque = 0.5 }");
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
              Texts.genotype(ARM.formatted("", "motor(speed: 3)") + brain.getKey()),
              "trial run 1s")) {
        trial.finish();
        assertThat(trial.view().speed(0)).isCloseTo(brain.getValue(), within(1e-3));
      }
    }
  }

  @Test
  void aBatchASteppedTrialAReplayAndAStoredCopyGiveTheSameBits() {
    var conditions = Texts.conditions(WAVER, "trial settle 0.2s, run 1s");
    var other = WAVER.with(new double[] {1.5});
    var stored =
        Genotypes.decode(Genotypes.encode(WAVER.structure()), Catalog.installed()).written();
    var batch = Trials.run(List.of(other, WAVER, stored), conditions, () -> false);
    var replay = Replay.record(WAVER, conditions, 30, () -> false);
    assertThat(stored).isEqualTo(WAVER);
    assertThat(batch.get(1)).isEqualTo(batch.get(2)).isEqualTo(replay.result());
    assertThat(batch.get(0).trajectoryHash()).isNotEqualTo(batch.get(1).trajectoryHash());
    assertThat(replay.frames()).hasSize(37);
  }

  @Test
  void aNanABlowUpOrAnEnginesExceptionFailsThatCreatureAloneWithTheReason() {
    assertThat(sabotaged(state -> state.bodies[0] = Double.NaN))
        .contains("blew up at 0.01 s", "NaN");
    assertThat(sabotaged(state -> state.bodies[CreatureState.VELOCITY] = 1e9))
        .contains("faster than");
    assertThat(
            sabotaged(
                state -> {
                  throw new IllegalStateException();
                }))
        .contains("the engine ode4j", "IllegalStateException");
  }

  @Test
  void genesThatGiveNoBodyOrAFitnessThatIsNoNumberFailTheCreature() {
    var genotype = Texts.genotype("param p = 2 in 1 .. 3 segment a: sphere(p - 1.5)");
    assertThat(
            Trials.run(genotype.with(new double[] {1}), Texts.conditions(genotype, "")).failure())
        .contains("radius must be");
    assertThat(Trials.run(genotype, Texts.conditions(genotype, "fitness 1 / energy()")).failure())
        .contains("Infinity");
  }

  @Test
  void aTrialCanBeCancelled() {
    assertThatThrownBy(() -> Trials.run(List.of(WAVER), Texts.conditions(WAVER, ""), () -> true))
        .isInstanceOf(CancellationException.class);
  }

  private static Trial open(Genotype genotype, String clauses) {
    return new Trial(
        Phenotype.of(genotype), Texts.conditions(genotype, "world ode4j() on space() " + clauses));
  }

  /**
   * Runs a short and a long creature on an engine that corrupts the state of long ones. It checks that the short one is unaffected, and returns the long one's failure.
   */
  private static String sabotaged(Consumer<CreatureState> harm) {
    var sound = Texts.conditions(WAVER, "trial run 0.1s");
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
                  harm.accept(state(i, 0));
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
        Trials.run(List.of(WAVER, WAVER.with(new double[] {2})), on(faulty, sound), () -> false);
    assertThat(results.get(0)).isEqualTo(Trials.run(WAVER, sound));
    assertThat(results.get(1).fitness()).isNegative().isInfinite();
    return String.valueOf(results.get(1).failure());
  }

  private static Conditions on(Engine engine, Conditions conditions) {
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
