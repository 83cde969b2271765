package org.tagmata.tests.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tagmata.compiler.Phenotype;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/** Tests the measures that count events, on motions that are given as formulas of time. */
class CountingMeasuresTest {
  private static final double STEP = 0.01;

  /** A body with a light root, and a heavy part that two muscles pull. */
  private static final String BODY =
      """
      segment root: box(0.2, 0.1, 0.1) {
          joint hinge: revolute(axis: y) -> trunk {
              muscle upper: spring() from (0, 0, 1) to (0, 0, 1)
              muscle lower: spring() from (0, 0, -1) to (0, 0, -1)
          }
      }
      segment trunk: box(0.6, 0.3, 0.3)
      """;

  private double time;

  /** The trunk rolls by 7 degrees a step, so it passes 90 in 13 steps and 45 in 7. */
  @ParameterizedTest
  @CsvSource({
    "tumbles(), 12, 0",
    "tumbles(), 13, 1",
    "tumbles(), 100, 7",
    "tumbles(angle: 45deg), 100, 14"
  })
  void aTumbleIsCountedFromTheHeaviestPartsPoseAtThePreviousOne(
      String call, int steps, double count) {
    InvocationHandler rolling =
        (proxy, method, arguments) -> {
          // The trunk starts on its back, and the root never turns.
          double angle = (int) arguments[0] == 0 ? 0 : Math.toRadians(180 + 700 * time);
          return new double[] {Math.sin(angle), 0, Math.cos(angle)}[(int) arguments[1]];
        };
    assertThat(measure(call, steps, rolling)).isEqualTo(count);
  }

  /**
   * One muscle shortens from 1 m to 0.8 m and then to 0.6 m, in two half seconds. That is by a
   * fifth and by a quarter, or by two fifths in all. The other keeps its length, and halves the
   * mean.
   */
  @ParameterizedTest
  @CsvSource({
    "muscleActivity(), 0.45",
    "muscleActivity(change: 50%), 0.225",
    "muscleActivity(change: 10%), 0.5",
    "'muscleActivity(window: 1s, change: 50%)', 0.4"
  })
  void activityIsTheMeanOverMusclesAndWindows(String call, double activity) {
    InvocationHandler shortening =
        (proxy, method, arguments) -> (int) arguments[0] == 0 ? 1 - 0.4 * time : 1.0;
    assertThat(measure(call, 100, shortening)).isCloseTo(activity, within(1e-9));
  }

  /** The creature shuttles at 1 m/s between the nest and food that lies 2 m from it. */
  @ParameterizedTest
  @CsvSource({"100, 0.25", "200, 0.5", "350, 0.875", "400, 1", "950, 2.375"})
  void eachLegOfFetchingCountsAHalfAndTheLastInPart(int steps, double fetched) {
    DoubleUnaryOperator position = t -> 2 - Math.abs(t % 4 - 2);
    InvocationHandler shuttle =
        (proxy, method, arguments) ->
            switch (method.getName()) {
              case "deliveries" -> (Object) (int) (time / 4);
              case "carrying" -> time % 4 >= 2;
              default ->
                  Math.abs(position.applyAsDouble(time) - (arguments[0].equals("food") ? 2 : 0));
            };
    assertThat(measure("fetched()", steps, shuttle)).isCloseTo(fetched, within(1e-9));
  }

  /**
   * Runs a measure for some steps on a fake trial. The motion answers every call except those about
   * the anatomy and the clock.
   */
  private double measure(String call, int steps, InvocationHandler motion) {
    var genotype = ScriptSnippets.genotype(BODY);
    var anatomy = Phenotype.of(genotype).anatomy();
    InvocationHandler answers =
        (proxy, method, arguments) ->
            switch (method.getName()) {
              case "anatomy" -> anatomy;
              case "step" -> STEP;
              case "countedTime" -> steps * STEP;
              default -> motion.invoke(proxy, method, arguments);
            };
    var trial =
        (TrialView)
            Proxy.newProxyInstance(
                TrialView.class.getClassLoader(), new Class<?>[] {TrialView.class}, answers);
    var clauses = "place nest at (0, 0, 0) place food at (2, 0, 0) fitness " + call;
    var measure =
        ScriptSnippets.conditions(genotype, clauses)
            .scoring()
            .measures()
            .get(0)
            .measure()
            .create(Measure.class);
    measure.start(trial);
    for (int step = 1; step <= steps; step++) {
      time = step * STEP;
      measure.observe(trial);
    }
    return measure.value(trial);
  }
}
