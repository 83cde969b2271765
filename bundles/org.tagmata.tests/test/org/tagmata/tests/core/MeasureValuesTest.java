package org.tagmata.tests.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.trial.conditions.TrialScoring;

/** Tests measures in real trials, against values that follow from the geometry. */
class MeasureValuesTest {
  private static final String BRICK = "segment lump: box(0.3, 0.2, 0.1)";

  /** A creature that throws itself once, and then lies still. */
  private static final String LUNGE =
      """
      segment a: box(0.5, 0.25, 0.1) { joint j: revolute(axis: y, limits: -170deg .. 170deg) -> b { servo(torque: 100) } }
      segment b: box(0.5, 0.25, 0.1)
      brain { j.servo = -0.4 }""";

  private static final String HEIGHTS =
      " trial settle 1s, run 0.2s record height(of: lowest), height(), height(of: highest) fitness height(of: lowest)";

  /**
   * On a slope, a vertical line crosses the brick at a slant, which lengthens the expected heights.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      flat()                                 | 0
      room()                                 | 0
      steps(rise: 0.25, tread: 2, start: -5) | 0
      slope(angle: 20deg, start: -5)         | 20
      """)
  void aBrickAtRestIsOnTheGround(String terrain, double degrees) {
    var heights = ScriptSnippets.result(BRICK, "world ode4j() on " + terrain + HEIGHTS).measures();
    double slant = 1 / Math.cos(Math.toRadians(degrees));
    assertThat(heights.get("height")).isCloseTo(0, within(0.003));
    assertThat(heights.get("height2")).isCloseTo(0.05 * slant, within(0.003));
    assertThat(heights.get("height3")).isCloseTo(0.1 * slant, within(0.003));
  }

  @ParameterizedTest
  @ValueSource(strings = {"box(2, 0.3, 0.1)", "capsule(0.1, 2)"})
  void aPlankThatRestsOnEdgesIsOnTheGround(String shape) {
    for (var terrain :
        List.of("rough(height: 0.2, start: 0)", "steps(rise: 0.05, tread: 0.5, start: -5.2)")) {
      var heights =
          ScriptSnippets.result("segment plank: " + shape, "world ode4j() on " + terrain + HEIGHTS)
              .measures();
      assertThat(heights.get("height")).as(terrain).isCloseTo(0, within(0.005));
    }
  }

  @Test
  void aBrickThatHoversOverStairsHasItsGap() {
    // A body starts 2 mm up, and without gravity it stays there.
    var world =
        "world ode4j() on steps(rise: 0.25, tread: 2, start: -5, gravity: 0) trial run 0.1s ";
    assertThat(ScriptSnippets.result(BRICK, world + "fitness height(of: lowest)").fitness())
        .isCloseTo(0.002, within(1e-9));
    assertThat(
            ScriptSnippets.result(BRICK, world + "fitness height(of: lowest, over: level)")
                .fitness())
        .isCloseTo(0.752, within(1e-9));
  }

  @Test
  void aCeilingFollowsTheTerrain() {
    var result =
        ScriptSnippets.result(
            LUNGE + " friction 0.01",
            "world ode4j() on steps(rise: 1, tread: 4, start: -6) trial run 1s record crawl(), greatestX()");
    assertThat(result.measures().get("crawl"))
        .isPositive()
        .isEqualTo(result.measures().get("greatestX"));
  }

  @Test
  void lyingStillGivesWhatTheWholeTrialWould() {
    var measures = " record speed(), approach(), likeness(play: [\"j.servo: 4-5\"])";
    var whole = ScriptSnippets.result(LUNGE, "trial settle 1s, run 10s" + measures);
    var cut = ScriptSnippets.result(LUNGE, "trial settle 1s, run 10s, still 1s" + measures);
    assertThat(cut.trajectoryHash()).isNotEqualTo(whole.trajectoryHash());
    assertThat(cut.measures().get("speed"))
        .isCloseTo(cut.measures().get("distance") / 10, within(1e-12));
    whole
        .measures()
        .forEach(
            (name, value) ->
                assertThat(cut.measures().get(name))
                    .as(name)
                    .isCloseTo(value, within(0.02 * Math.abs(value))));
  }

  @Test
  void laggingGainsNoSpeed() {
    var second = ScriptSnippets.result(LUNGE, "trial run 1s record speed()").measures();
    var cut = ScriptSnippets.result(LUNGE, "trial run 4s, pace 9m/s record speed()").measures();
    assertThat(cut.get("speed")).isPositive().isCloseTo(second.get("speed") / 4, within(1e-12));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"fell(tilt: 10deg)", "tilt()", "energy()", "tumbles(angle: 10deg)", "gait()"})
  void endingEarlySparesNoLaterFallOrCost(String measure) {
    // The creature lies flat for the first 2 s, and then folds.
    var sleeper =
        LUNGE.replace(
            "j.servo = -0.4",
            "t = clock(over: 4s) late = threshold(t, level: 0) j.servo = -0.2 - 0.2 * late");
    var trial = "trial run 4s%s fitness " + measure;
    var whole = ScriptSnippets.result(sleeper, trial.formatted(""));
    assertThat(whole.fitness()).isGreaterThan(0.01);
    for (var early : List.of(", pace 1m/s", ", still 0.5s")) {
      assertThat(ScriptSnippets.result(sleeper, trial.formatted(early))).isEqualTo(whole);
      assertThat(
              ScriptSnippets.result(sleeper, trial.formatted(early + ", remainder dropped"))
                  .fitness())
          .isLessThan(0.01);
    }
  }

  @Test
  void lyingStillDoesNotStopAContest() {
    var contest = "place cube at (2, 0, 0) trial run 1s, opponent champion";
    assertThat(ScriptSnippets.result(BRICK, contest + ", still 0.1s"))
        .isEqualTo(ScriptSnippets.result(BRICK, contest));
  }

  @Test
  void bodyLengthIsTheGreaterExtentOverTheGround() {
    assertThat(
            ScriptSnippets.result(
                    "segment a: box(0.3, 0.7, 0.9)", "trial run 0.1s fitness bodyLength()")
                .fitness())
        .isCloseTo(0.7, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      place goal at (-8, 0, 0)                          | approach()               | approach(to: goal)
      place goal at (-8, 0, 0)                          | reached(within: 50cm)    | reached(to: goal, within: 0.5m)
      place light at (-8, 0, 0)                         | nearness()               | nearness(to: light)
      place cube at (2, 0, 0)                           | approach()               | approach(to: cube)
      place goal at (-8, 0, 0) place light at (8, 0, 0) | approach()               | approach(to: light)
      place goal at (-8, 0, 0) place light at (8, 0, 0) | nearness()               | nearness(to: goal)
      seed 1                                            | approach()               | approach(to: light)
      seed 1                                            | fell(tilt: 0.5rad)       | fell(tilt: 28.6479deg)
      """)
  void aMeasureAimsAtWhatIsPlacedAndItsLabelSaysSo(String places, String call, String label) {
    var scoring =
        ScriptSnippets.conditions(ScriptSnippets.genotype(BRICK), places + " fitness " + call)
            .scoring();
    assertThat(scoring.measures())
        .extracting(TrialScoring.RecordedMeasure::label)
        .containsExactly(label);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      sqrt(bodyLength() - 1.3)    | square root of -1
      2 * log(0 * bodyLength())   | logarithm of 0
      1 / (0 * bodyLength())      | divided by 0
      pow(-bodyLength(), 0.5)     | raise -0.3 to the power of 0.5
      exp(9000 * bodyLength())    | exp() of 2700 is too large
      """)
  void aFitnessWithoutAValueNamesTheOperation(String fitness, String cause) {
    assertThat(ScriptSnippets.result(BRICK, "trial run 0.1s fitness " + fitness).failure())
        .contains(cause);
  }
}
