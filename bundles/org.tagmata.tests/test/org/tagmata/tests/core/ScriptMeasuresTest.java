package org.tagmata.tests.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.compiler.check.ScriptProblem;
import org.tagmata.experiment.ExperimentOverrides;
import org.tagmata.trial.TrialRunner;

/**
 * Checks the measures that scripts write against values from mechanics, on a library's engine and
 * in vectors.
 */
class ScriptMeasuresTest {
  private static final double G = 9.81;

  /**
   * A heavy block on the ground, with a wheel that a motor turns at 2 rad/s and a pair of arms that
   * servos hold.
   */
  private static final String MILL =
      """
    segment torso: box(1, 1, 0.4) {
        mass 1000
        joint axle: revolute(axis: z) -> wheel { at (0, 0, 1) facing up motor(speed: 2, torque: 500) }
        joint shoulder: revolute(axis: x, limits: -90deg .. 90deg) -> arm {
            at (0, 1, 0.5) facing left mirrored servo(torque: 500)
        }
    }
    segment wheel: box(0.2, 0.3, 0.3)
    segment arm: box(0.6, 0.05, 0.05) { mass 2 }
    brain { axle.motor = 1 }
    """;

  /** A rod that a torque of 0.5 Nm turns about its middle, where it has an inertia of 2 kg m². */
  private static final String FLYWHEEL =
      """
    segment base: sphere(0.1) {
        mass 1e6 inertia (1e6, 1e6, 1e6)
        joint axle: revolute(axis: z) -> rod { at (0, 0, 1) pivot (0, 0, 0) torque(strength: 1) }
    }
    segment rod: box(1, 0.1, 0.1) { mass 1 inertia (2, 2, 2) }
    brain { axle.torque = 0.5 }
    """;

  private static double measure(String engine, String members, String trial, String fitness) {
    var result =
        ScriptSnippets.result(
            members, "world %s(step: 2ms) %s fitness %s".formatted(engine, trial, fitness));
    assertThat(result.failure()).isNull();
    return result.fitness();
  }

  private static double ofMill(String engine, String fitness) {
    return measure(engine, MILL, "trial settle 1s, run 1s", fitness);
  }

  private static double ofFlywheel(String engine, String settings, String fitness) {
    return measure(engine, FLYWHEEL, "on space() trial run 2s" + settings, fitness);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ode4j", "lanes"})
  void eachStatisticOfAUniformAccelerationHasItsValue(String engine) {
    // The rod's speed is t / 4 and its angle t² / 8.
    assertThat(ofFlywheel(engine, "", "last(axle.speed)")).isCloseTo(0.5, within(1e-3));
    assertThat(ofFlywheel(engine, "", "mean(axle.speed)")).isCloseTo(0.25, within(1e-3));
    assertThat(ofFlywheel(engine, "", "integral(axle.speed)")).isCloseTo(0.5, within(1e-3));
    assertThat(ofFlywheel(engine, "", "greatest(axle.angle)")).isCloseTo(0.5, within(1e-3));
    assertThat(ofFlywheel(engine, "", "least(-rod.heading)")).isCloseTo(-0.5, within(1e-3));
    assertThat(ofFlywheel(engine, "", "first(axle.speed + 3)")).isCloseTo(3, within(1e-3));
    assertThat(ofFlywheel(engine, "", "timeWhile(axle.speed > 0.1 and time < 1.5s)"))
        .isCloseTo(1.1, within(5e-3));
    assertThat(ofFlywheel(engine, "", "mean(pow(actuators, 2))")).isCloseTo(0.25, within(1e-6));
    assertThat(ofFlywheel(engine, "", "last(pow(axle.speed, 1.5) + exp(axle.speed / 1rad/s) * 1)"))
        .isCloseTo(Math.pow(0.5, 1.5) + Math.exp(0.5), within(2e-3));
    // The work of the torque is the rod's kinetic energy.
    assertThat(ofFlywheel(engine, "", "integral(axle.effort * rod.worldSpin.z)"))
        .isCloseTo(0.25, within(1e-3));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ode4j", "lanes"})
  void aTrialEndsOnItsConditionAndMeansCoverTheTimeThatItLasted(String engine) {
    var ending = ", endWhen axle.speed > 0.25 or base.tilt > 10deg";
    assertThat(ofFlywheel(engine, ending, "survived()")).isCloseTo(1, within(5e-3));
    assertThat(ofFlywheel(engine, ending, "mean(axle.speed)")).isCloseTo(0.125, within(1e-3));
    assertThat(ofFlywheel(engine, "", "survived()")).isCloseTo(2, within(1e-9));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ode4j", "lanes"})
  void quantitiesOfPartsAreInSiUnits(String engine) {
    assertThat(ofMill(engine, "mean(torso.height)")).isCloseTo(0.2, within(2e-3));
    assertThat(ofMill(engine, "last(shoulder.left.y - torso.y)")).isCloseTo(0.8, within(2e-3));
    assertThat(ofMill(engine, "greatest(abs(parts.offset.z - parts.z + centre.z))"))
        .isCloseTo(0, within(1e-5));
    assertThat(ofMill(engine, "last(axle.speed)")).isCloseTo(2, within(1e-2));
    // Each servo holds 2 kg at 0.3 m.
    assertThat(ofMill(engine, "last(abs(shoulder.servo.effort))"))
        .isCloseTo(2 * G * 0.3, withinPercentage(2));
    assertThat(ofMill(engine, "last(highest.height - lowest.height)")).isCloseTo(0.6, within(2e-3));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ode4j", "lanes"})
  void aPathWithSeveralCopiesGivesEachItsOwnNumber(String engine) {
    assertThat(ofMill(engine, "last(arm.y - torso.y)")).isCloseTo(0, within(2e-3));
    assertThat(ofMill(engine, "last(abs(arm.y - torso.y))")).isCloseTo(0.8, within(2e-3));
    assertThat(ofMill(engine, "last(sum(abs(arm.y - torso.y)))")).isCloseTo(1.6, within(4e-3));
    assertThat(ofMill(engine, "least(arm.y - torso.y)")).isCloseTo(-0.8, within(2e-3));
    assertThat(ofMill(engine, "timeWhile(arm.y > 0)")).isCloseTo(1, within(1e-9));
    assertThat(ofMill(engine, "timeWhile(all(arm.y > 0))")).isZero();
    assertThat(ofMill(engine, "last(sum(parts.contact))")).isEqualTo(1);
    assertThat(ofMill(engine, "timeWhile(touching(except: torso))")).isZero();
    assertThat(ofMill(engine, "timeWhile(touching(except: [arm, wheel]))"))
        .isCloseTo(1, within(1e-9));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ode4j", "lanes"})
  void aHeightCountsFromTheTerrainBeneath(String engine) {
    var onAStep = "on steps(rise: 0.5, count: 1, start: -5) trial settle 1s, run 0.1s";
    assertThat(measure(engine, MILL, onAStep, "mean(torso.height)")).isCloseTo(0.2, within(2e-3));
    assertThat(measure(engine, MILL, onAStep, "mean(torso.z)")).isCloseTo(0.7, within(2e-3));
  }

  @Test
  void thePlacesOfAnExperimentAreQuantities() {
    assertThat(
            measure(
                "ode4j",
                MILL,
                "place goal at (3, 4, 0.2) trial settle 1s, run 0.1s",
                "last(goal.distance)"))
        .isCloseTo(5, within(1e-2));
  }

  @Test
  void aNamedMeasureIsRecordedUnderItsName() {
    var result =
        ScriptSnippets.result(
            FLYWHEEL,
            """
    param rate = axle.speed
    measure top = greatest(rate)
    measure twice = 2 * top
    world ode4j() on space() trial run 2s
    fitness twice + 1 record top, mean(abs(rate) - 1 / (2 + rate * 1))
    """);
    assertThat(result.measures()).containsOnlyKeys("top", "twice", "mean");
    assertThat(result.measures().get("twice")).isCloseTo(1, within(1e-3));
    assertThat(result.fitness()).isCloseTo(2, within(1e-3));
  }

  @Test
  void aMeasureIsLabelledWithItsExpressionAndItsUnit() {
    var conditions =
        ScriptSnippets.conditions(
            ScriptSnippets.genotype(MILL), "fitness integral((torso.height + 1m) * axle.speed)");
    var measure = conditions.scoring().measures().get(0);
    assertThat(measure.label()).isEqualTo("integral((torso.height + 1m) * axle.speed)");
    assertThat(measure.unit()).isEqualTo("m rad");
  }

  @Test
  void aValueThatIsNoNumberFailsTheCreature() {
    for (var engine : List.of("ode4j", "lanes")) {
      var result =
          ScriptSnippets.result(MILL, "world %s() fitness mean(log(-height))".formatted(engine));
      assertThat(result.failure()).contains("mean", "NaN");
    }
  }

  @Test
  void aCreatureThatLacksAPartFailsWithItsName() {
    var conditions =
        ScriptSnippets.conditions(ScriptSnippets.genotype(MILL), "fitness mean(wheel.height)");
    assertThat(TrialRunner.run(ScriptSnippets.genotype(FLYWHEEL), conditions).failure())
        .contains("this creature has no wheel.height");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
    fitness torso.height                            | put it inside mean()
    fitness mean(torso.hieght)                      | did you mean 'height'?
    fitness mean(torso)                             | is a part
    fitness mean(3)                                 | the same at every moment
    fitness mean(distance())                        | only when the trial is over
    fitness sum(arm.y)                              | put it inside mean()
    fitness mean(height + axle.angle)               | one side is in m and the other in rad
    fitness timeWhile(height < 30deg)               | one side is in m and the other in rad
    fitness timeWhile(tilt > 30)                    | needs a unit, such as deg or rad
    fitness mean(height) > 30deg                    | one side is in m and the other in rad
    fitness mean(height) + mean(tilt)               | one side is in m and the other in rad
    fitness mean(arm.y * parts.y)                   | one side names 2 things and the other 4
    trial run 1s, endWhen touching(except: foot)    | 'foot'
    measure height2 = forward() fitness height2     | height() is recorded under such names
    param a = a + height fitness mean(a)            | depends on itself
    record 2 * forward()                            | give arithmetic a name
    """)
  void aFaultyExpressionIsRefusedWithItsCause(String clauses, String cause) {
    var checked =
        ScriptSnippets.plan(
            MILL,
            "creature C " + clauses + " evolve weights with sample()",
            ExperimentOverrides.NONE);
    assertThat(checked.problems())
        .filteredOn(ScriptProblem::error)
        .map(ScriptProblem::message)
        .first()
        .asString()
        .contains(cause);
  }

  @Test
  void weightsAndBareNumbersTakeTheUnitsThatASumNeeds() {
    assertThat(
            ofMill(
                "ode4j",
                "mean(worldVelocity.x + 1 - 0.1 * abs(axle.motor) - 2 * tilt) + 0.5 * mean(tilt)"))
        .isCloseTo(0.9, within(1e-2));
  }
}
