package org.tagmata.tests.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tagmata.compiler.Phenotype;
import org.tagmata.compiler.check.ScriptProblem;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.experiment.ExperimentOverrides;
import org.tagmata.experiment.ExperimentPlan;
import org.tagmata.experiment.StagePlan.KeepPolicy;
import org.tagmata.experiment.StagePlan.ScoreTarget;
import org.tagmata.experiment.StagePlan.StopCondition;
import org.tagmata.trial.ReferenceEngine;
import org.tagmata.trial.conditions.TrialScoring;

/**
 * Tests how an experiment compiles into a plan: inheritance between stages, overrides and errors.
 */
class ExperimentCompilerTest {
  private static final String BALL =
      "param size = 1 segment a: sphere(size) { density 1 in 1 .. 9 }";
  private static final String STAGED =
      """
      creature C(size: radius / 2)
      param radius = 4
      world ode4j(step: 1s/50)
      trial run 100 steps
      evolve parameters with genetic(population: 20)
      stage first { until 5% reach 1, keep those }
      stage second { for 300 trials, keep best 3 }
      stage third { fitness crawl(ceiling: 1) - crawl(ceiling: 2), height() }
      """;

  @Test
  void lanesStandsInForTheEngineThatItReplaces() {
    var lanes = new ExperimentOverrides(Map.of(), null, null, null, "lanes", null, null);
    for (var engine : List.of("jbox2d", "ode4j")) {
      var clauses =
          "creature C world " + engine + "() fitness distance() evolve parameters with sample()";
      var plan =
          ScriptSnippets.plan("planar segment a: box(1 in 1 .. 2, 1, 1)", clauses, lanes).orThrow();
      var reference =
          ReferenceEngine.conditions(plan.founders().get(0), plan.lastStage().conditions());
      assertThat(reference.orElseThrow().engine().word().name()).isEqualTo(engine);
    }
  }

  @Test
  void aStageInheritsWhatItDoesNotState() {
    var stages = plan(ExperimentOverrides.NONE).stages();
    assertThat(stages.get(0).ending())
        .isEqualTo(new StopCondition(100, 0, 0, new ScoreTarget(0.05, 1)));
    assertThat(stages.get(0).keep()).isEqualTo(new KeepPolicy.Reached(1));
    assertThat(stages.get(1).ending()).isEqualTo(new StopCondition(0, 300, 0, null));
    assertThat(stages.get(1).conditions())
        .isEqualTo(stages.get(0).conditions())
        .isNotEqualTo(stages.get(2).conditions());
    assertThat(
            stages.get(2).conditions().scoring().measures().stream()
                .map(TrialScoring.RecordedMeasure::name))
        .containsExactly("crawl", "crawl2", "height");
  }

  @Test
  void overridesReachEveryStageAndTheCreatureAndPhasesKeepTheirSeconds() {
    var plan =
        plan(
            new ExperimentOverrides(
                Map.of("radius", ScriptLoader.parseExpression("6")), 7L, 11, 5, null, 0.005, null));
    assertThat(Phenotype.of(plan.founders().get(0)).anatomy().length()).isCloseTo(6, within(1e-12));
    assertThat(plan.stages())
        .allSatisfy(
            stage -> {
              assertThat(stage.search().integer("population")).isEqualTo(11);
              assertThat(stage.ending().generations()).isEqualTo(5);
              assertThat(stage.ending().trials()).isZero();
              assertThat(stage.conditions().seed()).isEqualTo(7);
              assertThat(stage.conditions().step()).isEqualTo(0.005);
              assertThat(stage.conditions().run()).isEqualTo(2);
            });
  }

  @Test
  void anOverrideThatDoesNotFitIsAFaultOfTheCall() {
    var one = ScriptLoader.parseExpression("1");
    assertThatThrownBy(
            () ->
                plan(
                    new ExperimentOverrides(
                        Map.of("radios", one), null, null, null, null, null, null)))
        .isInstanceOf(ExperimentOverrides.RefusedException.class)
        .hasMessageContaining("did you mean 'radius'?");
    assertThatThrownBy(
            () -> plan(new ExperimentOverrides(Map.of(), null, null, null, "ode", null, null)))
        .hasMessageContaining("did you mean 'ode4j'?");
    assertThatThrownBy(
            () -> plan(new ExperimentOverrides(Map.of(), null, 0, null, null, null, null)))
        .hasMessageContaining("population");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          creature C world jbox2d()               | jbox2d cannot simulate C
          creature C(szie: 1)                     | did you mean 'size'?
          creature C(size: -1)                    | with these arguments, radius must be
          creature C fitness distnace()           | did you mean 'distance'?
          creature C fitness distance             | write distance()
          creature C fitness 1 + 2                | the same for all
          creature C trial run 5                  | run needs its unit; write 5s
          creature C trial settle 1s              | nothing would be measured
          creature C trial run 1s, settle 1s      | settles at most once and then runs
          creature C trial run 1000h              | at most 10,000,000 steps
          creature C for 10 trails                | did you mean 'trials'?
          creature C keep those                   | needs a score to reach
          creature C seed 1 seed 2                | already has such a clause
          creature C place gaol at (1, 0, 0)      | did you mean 'goal'?
          creature C seed 1 in 0 .. 5             | only a creature's numbers can evolve
          creature C stage s { evolve weights with sample() } | no weights to evolve
          creature C stage s { evolve body with cmaes() }     | cmaes cannot change the body
          seed 1                                  | say which creature
          """)
  void aFaultInAnExperimentIsNamedOnce(String clauses, String message) {
    var checked =
        ScriptSnippets.plan(
            BALL, clauses + " evolve parameters with sample()", ExperimentOverrides.NONE);
    assertThat(checked.problems().stream().filter(ScriptProblem::error).map(ScriptProblem::message))
        .singleElement()
        .asString()
        .contains(message);
  }

  private static ExperimentPlan plan(ExperimentOverrides overrides) {
    return ScriptSnippets.plan(BALL, STAGED, overrides).orThrow();
  }
}
