package org.tagmata.tests.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.core.internal.trial.Scrutiny;
import org.tagmata.core.internal.trial.Trial;
import org.tagmata.core.math.Vec3;

/**
 * Tests the guards against creatures that exploit the simulation. Each creature here is written to cheat. Where a guard has a setting, the test also shows that the cheat pays without it.
 */
class CheatersTest {
  private static final String LEANING_TOWER =
      "planar segment tower: box(0.1, 0.3, %s) turned (0deg, 3deg, 0deg)";

  private static final String WHIRLER =
      """
      planar segment base: box(1, 1, 0.2) {
          mass 5000
          joint hub: revolute(axis: y) -> arm { at (0m, 0m, 2.2m) motor(speed: 70, torque: 2000) }
      }
      segment arm: box(2, 0.02, 0.02)
      """;

  @ParameterizedTest
  @ValueSource(strings = {"ode4j", "jbox2d"})
  void aTowerThatTopplesSlowlyHasFallenBeforeScoringStarts(String engine) {
    var tower = LEANING_TOWER.formatted(4);
    var world = "world " + engine + "() ";
    assertThat(Texts.result(tower, world + "trial run 4s").fitness()).isGreaterThan(1.5);
    assertThat(Texts.result(tower, world + "trial settle 1s, run 4s").fitness()).isLessThan(0.05);
  }

  @Test
  void aBodyAtRestSettlesNoLongerThanAsked() {
    var genotype = Texts.genotype("segment a: box(1, 1, 1)");
    try (var trial =
        new Trial(
            Phenotype.of(genotype), Texts.conditions(genotype, "trial settle 0.5s, run 1s"))) {
      trial.finish();
      assertThat(trial.time()).isCloseTo(1.5, within(1e-9));
    }
  }

  @Test
  void aTowerBeyondTheSizeGetsNoScore() {
    var tower = LEANING_TOWER.formatted(20);
    assertThat(Texts.result(tower, "trial run 9s, size 30").fitness()).isGreaterThan(8);
    assertThat(Texts.result(tower, "trial run 9s").failure()).contains("allows 10 m", "'size'");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ode4j", "jbox2d"})
  void aBodyThatWouldStartInTheGroundStartsOnIt(String engine) {
    var digger =
        """
        planar segment a: box(1, 1, 0.2) { joint j: fixed -> spike { at (0, 0, -1) facing down } }
        segment spike: box(0.5, 0.8, 0.8)
        """;
    var clauses = "world %s() on %s trial run 1s fitness height(of: lowest, over: level)";
    assertThat(Texts.result(digger, clauses.formatted(engine, "flat()")).fitness())
        .isBetween(0.0, 0.003);
    assertThat(
            Texts.result(digger, clauses.formatted(engine, "steps(rise: 2, count: 1, start: -5)"))
                .fitness())
        .isBetween(2.0, 2.005);
  }

  @ParameterizedTest
  @ValueSource(strings = {"box(0.6, 0.1, 0.1)", "capsule(0.05, 0.5)"})
  void limbsThatStartInsideEachOtherGetNoScoreUnlessTheyDoNotCollide(String limb) {
    var crossed =
        """
        segment a: box(0.4, 0.4, 0.4) {
            joint j: spherical -> limb { at (1, 0.8, 0) facing (1, %s, 0) mirrored }
        }
        segment limb: %s
        """;
    assertThat(Texts.result(crossed.formatted(-1, limb), "").failure())
        .contains("j.left and j.right start inside each other");
    assertThat(Scrutiny.overlap(Texts.anatomy("collide none " + crossed.formatted(-1, limb))))
        .isNull();
    assertThat(Scrutiny.overlap(Texts.anatomy(crossed.formatted(-0.1, limb)))).isNull();
  }

  @ParameterizedTest
  @ValueSource(strings = {"ode4j", "jbox2d"})
  void aLimbFlungAtItsStopDoesNotBounce(String engine) {
    var genotype =
        Texts.genotype(
            """
            planar segment base: box(1, 1, 1) {
                mass 100000
                joint j: revolute(axis: y, limits: -1rad .. 1rad) -> wheel { pivot (0, 0, 0) torque(strength: 100) }
            }
            segment wheel: sphere(0.5) { mass 10 }
            brain { time = clock(over: 1s) early = threshold(-time, level: 0.85) j.torque = 0.5 * early + 0.5 }
            """);
    var conditions = Texts.conditions(genotype, "world " + engine + "() on space() trial run 0.5s");
    try (var trial = new Trial(Phenotype.of(genotype), conditions)) {
      double fastest = 0;
      while (!trial.isOver()) {
        trial.step();
        fastest = Math.max(fastest, trial.view().speed(0));
      }
      assertThat(fastest).isGreaterThan(5);
      assertThat(trial.view().position(0)).isCloseTo(1, within(0.05));
      assertThat(trial.view().speed(0)).isCloseTo(0, within(0.01));
    }
  }

  /**
   * The creature goes nowhere, so a check of only the best scores would never see it.
   */
  @Test
  void aPartBeyondTheSpeedLimitGetsNoScoreHoweverLowItsFitness() {
    var world = "world ode4j(step: 2ms) trial run 0.5s";
    assertThat(Texts.result(WHIRLER, world + ", topSpeed 100").fitness()).isBetween(0.0, 0.01);
    assertThat(Texts.result(WHIRLER, world).failure()).contains("'topSpeed' of 50 m/s");
  }

  /**
   * A light link between heavy ones lets jbox2d's joints stretch, and a stiff spring gains energy from that.
   */
  @Test
  void aBodyThatDrawsEnergyFromTheSolverGetsNoScore() {
    var motorless =
        """
        planar collide none
        segment a: box(0.4, 0.3, 0.3) {
            joint j: revolute(axis: y, limits: -40deg .. 40deg, spring: 10000) -> b { facing (1, 0, -1) }
        }
        segment b: box(0.1, 0.1, 0.1) {
            mass 0.01
            joint k: revolute(axis: y, limits: -10deg .. 10deg, spring: 10000) -> c { facing (1, 0, 1) }
        }
        segment c: box(0.9, 0.3, 0.3)
        """;
    var trial = "trial run 4s%s fitness height() record energy()";
    var unchecked = Texts.result(motorless, "world jbox2d() " + trial.formatted(", audit false"));
    var sound = Texts.result(motorless, "world ode4j() " + trial.formatted(""));
    assertThat(Objects.requireNonNull(unchecked.measures().get("energy"))).isZero();
    assertThat(unchecked.fitness()).isGreaterThan(10 * sound.fitness());
    assertThat(sound.failure()).isNull();
    assertThat(Texts.result(motorless, "world jbox2d() " + trial.formatted("")).failure())
        .contains("J more than its actuators gave");
  }

  @Test
  void energyFromASpringOrAFallIsNoGift() {
    var catapult =
        """
        segment a: box(0.6, 0.3, 0.1) { joint j: revolute(axis: y, spring: 300, rest: 120deg) -> b }
        segment b: box(0.6, 0.3, 0.1)
        """;
    assertThat(Texts.result(catapult, "trial run 3s fitness height()").fitness()).isGreaterThan(1);
  }

  @Test
  void recursionGrowsNeitherGiantsNorDustNorCrowds() {
    var chain = "segment a: box(1, 1, 1) repeat %s { joint j: revolute -> a { scale %s } }";
    var dust = Texts.anatomy(chain.formatted(12, 0.1));
    var giant = Texts.anatomy(chain.formatted(12, 10));
    assertThat(2 * dust.solids().get(11).form().reach(Vec3.X)).isCloseTo(0.001, within(1e-12));
    assertThat(2 * giant.solids().get(11).form().reach(Vec3.X)).isCloseTo(100, within(1e-9));
    assertThat(Texts.result(chain.formatted(12, 10), "").failure()).contains("'size'");
    var bush =
        "segment a: box(1, 1, 1) repeat 12 { joint j: revolute -> a { at (1, 1, 0) mirrored } }";
    assertThatThrownBy(() -> Texts.genotype(bush)).hasMessageContaining("1,000");
  }

  /**
   * The centres of a spinning paddle's faces do not move along their normals, so drag that is sampled only there would be 0.
   */
  @ParameterizedTest
  @ValueSource(strings = {"ode4j", "jbox2d"})
  void aPaddleThatSpinsOnTheSpotMeetsTheDragOfItsWholeFaces(String engine) {
    var spinner =
        """
        planar segment base: sphere(0.1) {
            mass 1000000
            joint j: revolute(axis: y) -> paddle { at (0, 0, 0) pivot (0, 0, 0) torque(strength: 20) }
        }
        segment paddle: box(1, 0.5, 0.2)
        brain { j.torque = 1 }
        """;
    var genotype = Texts.genotype(spinner);
    var conditions =
        Texts.conditions(
            genotype, "world " + engine + "(step: 5ms) on water(drag: 100) trial run 3s");
    try (var trial = new Trial(Phenotype.of(genotype), conditions)) {
      trial.finish();
      // There are two faces of 1 by 0.5 and two of 0.2 by 0.5, each with a second moment of w l³ /
      // 12.
      double resistance = 100 * 2 * 0.5 * (1 + 0.2 * 0.2 * 0.2) / 12;
      assertThat(trial.view().spin(1).y()).isCloseTo(20 / resistance, within(0.01));
    }
  }
}
