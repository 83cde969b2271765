package org.tagmata.tests.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.compiler.Phenotype;
import org.tagmata.core.math.Vec3;
import org.tagmata.core.search.Result;
import org.tagmata.trial.SteppedTrial;
import org.tagmata.trial.TrialReplay;
import org.tagmata.trial.TrialRunner;
import org.tagmata.trial.conditions.TrialConditions;

/** Tests terrains, water, places and contests in real trials, against values from physics. */
class WorldsTest {
  private static final String BALL = "planar segment a: sphere(0.2)";

  /** A cart that rolls along x at 1 m/s times its motors' activation. */
  private static final String CART =
      """
      collide none
      segment deck: box(1, 0.4, 0.1) {
          mass 20
          joint axle: revolute(axis: y) -> wheel {
              at (0.9, 1, 0) pivot (0, 0, 0) mirrored repeat 2 shift (-1.8, 0, 0)
              motor(speed: 4, torque: 100)
          }
      }
      segment wheel: sphere(0.25)
      """;

  private static final String EEL =
      """
      planar segment ring: box(0.3, 0.3, 0.06) repeat 5 {
          joint spine: revolute(axis: y, limits: -40deg .. 40deg) -> ring { servo(torque: 50) }
      }
      brain {
          a = sinusoidal() b = sinusoidal(phase: 1 * LAG) c = sinusoidal(phase: 2 * LAG) d = sinusoidal(phase: 3 * LAG)
          spine[1].servo = a spine[2].servo = b spine[3].servo = c spine[4].servo = d
      }
      """;

  @Test
  void anEelSwimsAgainstItsWaveAlikeOnBothEnginesAndGoesNowhereInSpace() {
    var clauses = "world %s trial run 4s fitness forward()";
    var eel = EEL.replace("LAG", "70deg");
    double way = ScriptSnippets.result(eel, clauses.formatted("ode4j() on water()")).fitness();
    assertThat(way).isGreaterThan(1);
    assertThat(ScriptSnippets.result(eel, clauses.formatted("jbox2d() on water()")).fitness())
        .isCloseTo(way, within(0.1 * way));
    assertThat(
            ScriptSnippets.result(eel, clauses.formatted("ode4j(step: 5ms) on water()")).fitness())
        .isCloseTo(way, within(0.05 * way));
    assertThat(
            ScriptSnippets.result(
                    EEL.replace("LAG", "-70deg"), clauses.formatted("ode4j() on water()"))
                .fitness())
        .isLessThan(-1);
    assertThat(ScriptSnippets.result(eel, clauses.formatted("ode4j() on space()")).fitness())
        .isCloseTo(0, within(1e-6));
  }

  /** A piston pushes a shape from a heavy base, until the drag equals its 1 N. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "box(0.2, 0.3, 0.4) | 0.24",
        "sphere(0.2) | 0.16755",
        "capsule(0.1, 0.5) facing up | 0.19897"
      })
  void waterResistsTheNormalSpeedOfTheWholeSurface(String shape, double area) {
    var genotype =
        ScriptSnippets.genotype(
            """
            segment base: sphere(0.1) {
                mass 1000000
                joint j: prismatic(axis: x, limits: -9 .. 9) -> probe { torque(strength: 1) }
            }
            brain { j.torque = 1 }
            segment probe:\s"""
                + shape);
    try (var trial =
        new SteppedTrial(
            Phenotype.of(genotype),
            ScriptSnippets.conditions(genotype, "world ode4j() on water() trial run 3s"))) {
      trial.finish();
      assertThat(trial.view().speed(0) * 100 * area).isCloseTo(1, within(0.005));
    }
  }

  @Test
  void theThickestWaterCannotThrowTheLightestFin() {
    var eel = EEL.replace("LAG", "70deg").replace("0.06", "0.002");
    assertThat(
            ScriptSnippets.result(
                    eel, "world ode4j() on water(drag: 1000000) trial run 2s fitness speed()")
                .fitness())
        .isBetween(0.0, 2.0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ode4j", "jbox2d"})
  void aBallRollsDownASlopeAsGalileoFound(String engine) {
    var result =
        ScriptSnippets.result(
            BALL,
            "world "
                + engine
                + "(step: 5ms) on slope(angle: 10deg, start: -20) trial run 2s fitness ascent()");
    double sine = Math.sin(Math.toRadians(10));
    assertThat(result.fitness()).isCloseTo(-5.0 / 7 * 9.81 * sine * 2 * sine, within(0.02));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ode4j", "jbox2d"})
  void aCartClimbsLowStepsAndRidesOverRoughGround(String engine) {
    var clauses =
        "world "
            + engine
            + "() on %s trial run 6s fitness ascent() record forward(), height(over: level), gait()";
    var cart = "planar " + CART;
    var stairs =
        ScriptSnippets.result(
            cart, clauses.formatted("steps(rise: 0.05, tread: 1, count: 3, start: 1)"));
    assertThat(stairs.fitness()).isCloseTo(0.15, within(1e-9));
    assertThat(measure(stairs, "height")).isCloseTo(0.4, within(0.03));
    var rough = ScriptSnippets.result(cart, clauses.formatted("rough(height: 0.08)"));
    var flat = ScriptSnippets.result(cart, clauses.formatted("flat()"));
    assertThat(measure(rough, "forward")).isGreaterThan(4);
    assertThat(measure(rough, "height")).isGreaterThan(measure(flat, "height") + 0.02);
    assertThat(measure(flat, "gait")).isCloseTo(5 / 1.4, within(0.15));
  }

  @Test
  void roughGroundFollowsTheSeedAndKeepsItsHeightAndItsClearing() {
    var conditions =
        conditions(BALL, "world ode4j() on rough(height: 0.2, size: 10) trial run 1s, repeats 2");
    var landscape = conditions.landscape();
    assertThat(landscape)
        .isEqualTo(conditions.onlyVariant(1).landscape())
        .isNotEqualTo(conditions.onlyVariant(2).landscape());
    double highest = 0;
    for (int i = 0; i < 2000; i++) {
      var point = new Vec3(Math.cos(i), Math.sin(i), 0).times(i / 400.0);
      highest = Math.max(highest, landscape.heightAt(point));
      assertThat(landscape.heightAt(point)).isBetween(0.0, point.length() < 0.9 ? 0 : 0.2 + 1e-9);
    }
    assertThat(highest).isGreaterThan(0.15);
  }

  @Test
  void aRollerTumblesAndSoHasNoGait() {
    var result =
        ScriptSnippets.result(
            BALL,
            "world ode4j() on slope(start: -20) trial run 2s fitness gait() record tumbles(), distance()");
    assertThat(result.fitness()).isZero();
    assertThat(measure(result, "distance")).isGreaterThan(2);
    assertThat(measure(result, "tumbles"))
        .isCloseTo(measure(result, "distance") / 0.2 / (Math.PI / 2), within(1.2));
  }

  @Test
  void repeatsOverListedLightsScoreTheirMeanOrTheWorst() {
    var clauses =
        "place light at [(3, 0, 5), (-3, 0, 0)] trial run 3s, jitter 0%s fitness approach() record reached()";
    var mean = ScriptSnippets.result(CART, clauses.formatted(""));
    var worst = ScriptSnippets.result(CART, clauses.formatted(", score worst"));
    assertThat(mean.fitness()).isCloseTo(0, within(0.03));
    assertThat(measure(mean, "reached")).isEqualTo(0.5);
    assertThat(worst.fitness()).isCloseTo(-1, within(0.05));
    assertThat(measure(worst, "reached")).isZero();
    var follower =
        ScriptSnippets.result(
            CART + "brain { axle.motor = light.x }",
            clauses.formatted(", score worst").replace("0, 5", "0, 0"));
    assertThat(measure(follower, "reached")).isEqualTo(1);
  }

  @Test
  void repeatsDifferAndGiveTheSameBitsInABatchAndAReplay() {
    var genotype = ScriptSnippets.genotype(CART);
    var conditions = ScriptSnippets.conditions(genotype, "trial run 0.3s, repeats 3");
    var each =
        conditions.eachVariant().stream().map(one -> TrialRunner.run(genotype, one)).toList();
    var all =
        TrialRunner.run(List.of(ScriptSnippets.genotype(BALL), genotype), conditions, () -> false)
            .get(1);
    assertThat(each.stream().map(Result::trajectoryHash)).doesNotHaveDuplicates().hasSize(3);
    assertThat(all.fitness())
        .isCloseTo(each.stream().mapToDouble(Result::fitness).sum() / 3, within(1e-12));
    assertThat(TrialReplay.record(genotype, conditions, 30, () -> false).result()).isEqualTo(all);
  }

  @Test
  void drawnPlacesCoverAllBearingsAndChangeOnlyWithFreshSeeds() {
    var clauses = "place light at around(distance: 4 .. 5) trial run 1s, repeats 4";
    var fixed = conditions(BALL, clauses);
    for (int i = 0; i < 4; i++) {
      var light = Objects.requireNonNull(fixed.onlyVariant(i + 1).places().get("light"));
      assertThat(light.length()).isBetween(4.0, 5.0);
      assertThat(Math.atan2(light.y(), light.x()) / (Math.PI / 2)).isBetween(i - 2.0, i - 1.0);
    }
    var fresh = conditions(BALL, clauses + ", seeds fresh");
    assertThat(fixed.inGeneration(1).places()).isEqualTo(fixed.places());
    assertThat(fresh.inGeneration(1).places()).isNotEqualTo(fresh.inGeneration(2).places());
  }

  @Test
  void aShuttleFetchesFoodToTheNestAgainAndAgain() {
    var clauses = "place nest at (0, 0, 0) place food at (2, 0, 0) trial run 9s fitness fetched()";
    // The cart moves at 1 m/s and grasps within 0.5 m, so it takes 1.5 s to the first food and then
    // 1 s for each leg.
    assertThat(
            ScriptSnippets.result(CART + "brain { axle.motor = 1 - 2 * carrying }", clauses)
                .fitness())
        .isBetween(3.0, 4.5);
    assertThat(ScriptSnippets.result(CART + "brain { axle.motor = 5 * goal.x }", clauses).fitness())
        .isBetween(3.0, 4.5);
    assertThat(ScriptSnippets.result(CART, clauses).fitness()).isEqualTo(0.5);
    assertThat(ScriptSnippets.result(BALL, clauses).fitness()).isCloseTo(0, within(1e-6));
  }

  @Test
  void inAContestTwinsDrawAndTheOneThatSeeksTheCubeBeatsAnIdlerFromEitherSide() {
    var seeker =
        ScriptSnippets.genotype(
            CART + "brain { axle.motor = 20 * cube.distance - 1.2 - 2 * heading }");
    var idler = ScriptSnippets.genotype(CART + "brain { axle.motor = 0 }");
    var conditions =
        ScriptSnippets.conditions(
            seeker,
            "place cube at (2, 0, 0) trial settle 0.3s, run 3s, opponent champion fitness possession()");
    double win = TrialRunner.run(seeker, conditions.against(idler)).fitness();
    assertThat(TrialRunner.run(seeker, conditions).fitness()).isCloseTo(1, within(1e-3));
    assertThat(win).isGreaterThan(1.3);
    assertThat(TrialRunner.run(idler, conditions.against(seeker)).fitness())
        .isCloseTo(2 - win, within(1e-3));
  }

  @Test
  void aTallerContestantStartsFurtherBack() {
    var genotype = ScriptSnippets.genotype("segment a: box(0.4, 0.4, 3)");
    var conditions =
        ScriptSnippets.conditions(
            genotype, "place cube at (2, 0, 0) trial run 0.1s, opponent champion");
    var first =
        TrialReplay.record(
                genotype,
                conditions.against(ScriptSnippets.genotype("segment a: box(0.4, 0.4, 1)")),
                10,
                () -> false)
            .frames()
            .get(0);
    assertThat(first.centre().x()).isCloseTo(-3.2, within(0.01));
    assertThat(first.others().get(0).centre().x()).isCloseTo(4 + 1.2, within(0.01));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "trial run 1s, repeets 2 | did you mean 'repeats'",
        "trial run 1s, score best | no score 'best'",
        "trial run 1s, size 2, size 3 | given twice",
        "trial run 1s, opponent champion | a contest needs a cube",
        "place cube at (2, 0, 0) trial run 1s, opponent champion | a planar creature cannot turn",
        "place food at (2, 0, 0) | food needs a nest",
        "place light at [] | this list is empty",
        "place light at arund() | did you mean 'around'",
        "world ode4j() on rough(size: 1000) | at most 100 spacings"
      })
  void aFaultInAWorldIsNamed(String clauses, String message) {
    assertThatThrownBy(() -> conditions(BALL, clauses)).hasMessageContaining(message);
  }

  @Test
  void aMeasureOfAPlaceThatIsNotThereSaysHowToPlaceIt() {
    assertThatThrownBy(() -> ScriptSnippets.result(BALL, "fitness fetched()"))
        .hasMessageContaining("write 'place food at");
  }

  private static TrialConditions conditions(String members, String clauses) {
    return ScriptSnippets.conditions(ScriptSnippets.genotype(members), clauses);
  }

  private static double measure(Result result, String name) {
    return Objects.requireNonNull(result.measures().get(name), result.failure());
  }
}
