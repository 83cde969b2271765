package org.tagmata.tests.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.experiment.ExperimentOverrides;

/**
 * Tests that checking a script reports what has no effect or can never score, and passes what
 * works.
 */
class ScriptWarningsTest {
  private static final String FLAPPER =
      """
      segment a: box(0.4 in 0.2 .. 0.6, 0.2, 0.1) { joint j: revolute(axis: y) -> b { servo() } }
      segment b: box(0.3, 0.2, 0.1)
      brain { j.servo = 0.5 * pitch }""";

  private static final String TWINS =
      "segment a: box(0.4, 0.2, 0.1) { joint j: revolute(axis: y) -> b { mirrored servo() } } segment b: box(0.3, 0.2, 0.1) brain { j.servo = 0.5 * pitch }";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      fitness 1 if tilt() < 5                                      | error: a bare angle is in radians
      param most = 30 fitness 1 if most > tilt()                   | write 30deg
      fitness -min(tilt(), 45)                                     | write 45deg
      fitness distance() if fell() < 2                             | never passes 2
      fitness 1 if distance() > 5deg                               | another kind of unit
      fitness possession()                                         | error: possession() cannot work: there is no opponent
      record fetched()                                             | error: fetched() cannot work: there is no food
      fitness reached(to: cube)                                    | error: reached() cannot work: there is no cube
      fitness likeness(play: ["k.servo: 0-1"])                     | error: likeness() cannot work: the play names
      fitness ascent()                                             | always 0 on this terrain
      fitness muscleActivity()                                     | no muscles
      place goal at (1, 0, 0) fitness approach(to: light)          | places only the goal
      trial run 1s, size 0.5                                       | error: no creature can get a score
      fitness distance(), -energy()                                | ranks by the first alone
      until 100 generations stagnate                               | budget of at most 100
      keep best 3                                                  | in the last stage
      trial run 1s, jitter 9deg                                    | single trial
      trial run 1s, finalRepeats 9                                 | without 'finalists'
      trial run 1s, startSpeeds normal                             | without 'startSpeedNoise'
      trial run 1s, cubeSize 1                                     | without 'place cube'
      trial run 1s, grasp 1                                        | without 'place food'
      trial run 1s, repeats 4, screening 4                         | below 'repeats'
      trial run 2s, pace 1m/s fitness speed() - fell()             | with fell(), which needs the whole trial
      place cube at (2, 0, 0) trial run 1s, opponent champion, still 1s | in a contest
      fitness speed() stage a { fitness forward() }                | every stage has its own
      evolve weights with genetic(selection: rank, tournament: 2)  | unless 'selection'
      evolve weights with genetic(survival: 20%, elite: 1)         | beside 'survival'
      evolve weights with nsga2(mutation: 0, spread: 5%)           | while 'mutation' is 0
      evolve weights with genetic(fullyTried: 5%)                  | 'fullyTried' has no effect
      evolve weights with genetic(inherit: population)             | in the first stage
      evolve weights with neat(addWire: 50%)                       | unless 'wiring' evolves
      evolve weights with neat(reshape: 50%)                       | unless the 'body' evolves
      evolve weights with elites(over: [tilt()], ranges: 0 .. 30)  | most cells
      """)
  void aSettingThatCannotWorkIsReported(String clauses, String message) {
    assertThat(problems(FLAPPER, clauses)).singleElement().asString().contains(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "fitness 1 if tilt() < 0.3",
        "fitness 1 if tilt() < 5deg",
        "fitness 30 - tilt()",
        "until 99 generations stagnate",
        "fitness distance(), -energy() evolve weights with nsga2()",
        "keep best 2 stage a { for 2 generations } stage b { for 3 generations }",
        "trial run 1s, repeats 2, jitter 9deg",
        "fitness muscleActivity() evolve body with genetic(actuators: [spring])"
      })
  void whatWorksPasses(String clauses) {
    assertThat(problems(FLAPPER, clauses)).isEmpty();
  }

  @Test
  void aStageMayTuneWhatAnEarlierOneGrows() {
    assertThat(
            problems(
                "segment a: sphere(0.1)",
                "stage a { evolve body, wiring with genetic() } stage b { evolve weights, parameters with cmaes() }"))
        .isEmpty();
  }

  @Test
  void partsInsideEachOtherAreAnErrorOnlyIfNothingCanPartThem() {
    assertThat(ScriptSnippets.load(TWINS).diagnostics())
        .singleElement()
        .asString()
        .contains("inside each other");
    assertThat(problems(TWINS, "")).singleElement().asString().startsWith("error");
    assertThat(problems(TWINS, "evolve body with genetic()"))
        .singleElement()
        .asString()
        .startsWith("warning");
    assertThat(problems(TWINS, "evolve body, parameters with genetic()")).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      joint j: revolute(rest: 9deg) -> b           | rest
      joint j: revolute() -> b { shift (0, 1, 0) } | shift
      joint j: revolute() -> b { muscle m: soft(radius: 0.02, strength: 9) from (0, 0, 3) to (0, 0, 3) } | strength
      """)
  void aPropertyThatAnotherOverridesIsReported(String members, String name) {
    var loaded =
        ScriptSnippets.load("segment a: box(1, 1, 1) { " + members + " } segment b: box(1, 1, 1)");
    assertThat(loaded.diagnostics())
        .singleElement()
        .asString()
        .contains("'" + name + "' has no effect");
  }

  @Test
  void theScriptsOfAStoredRunStillLoad() {
    var clauses = "creature C fitness 1 if tilt() < 30 evolve weights with genetic()";
    assertThat(
            ScriptSnippets.plan(FLAPPER, clauses, ExperimentOverrides.NONE.forStoredRun(Set.of()))
                .problems())
        .isEmpty();
  }

  private static List<String> problems(String creature, String clauses) {
    var whole =
        "creature C "
            + clauses
            + (clauses.contains("evolve ") ? "" : " evolve weights with genetic()");
    return ScriptSnippets.plan(creature, whole, ExperimentOverrides.NONE).problems().stream()
        .map(each -> (each.error() ? "error: " : "warning: ") + each.message())
        .toList();
  }
}
