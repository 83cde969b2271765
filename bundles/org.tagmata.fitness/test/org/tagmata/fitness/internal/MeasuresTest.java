package org.tagmata.fitness.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.math.Vec3;

/** Tests the built-in measures on motions that are given as formulas of time. */
class MeasuresTest {
  private static final Offset<Double> EXACT = within(1e-9);

  /** A climb that ends 3 m back and 4 m to the left, from a start away from the origin. */
  private static final PrescribedMotion DIAGONAL =
      PrescribedMotion.upright(t -> new Vec3(7 - 1.5 * t, 2 * t, 1 + t));

  /** A motion that goes 2 m along x and comes back. */
  private static final PrescribedMotion RETURN =
      PrescribedMotion.upright(t -> new Vec3(5 + 2 * Math.sin(Math.PI * t / 2), 0, 0.25));

  /** A throw at 3 m/s along x and 10 m/s up under a gravity of 10 m/s², which rises by 5 m. */
  private static final PrescribedMotion THROW =
      PrescribedMotion.upright(t -> new Vec3(3 * t, 0, 0.25 + 10 * t - 5 * t * t));

  private static Arguments word(String name) {
    return Arguments.of(Catalog.installed().get(WordKind.MEASURE, name));
  }

  @Test
  void distanceIsOverTheGroundFromWhereScoringBegan() {
    assertThat(DIAGONAL.measure(word("distance"))).isCloseTo(5, EXACT);
    assertThat(RETURN.measure(word("distance"))).isCloseTo(0, EXACT);
  }

  @Test
  void forwardHasASign() {
    assertThat(DIAGONAL.measure(word("forward"))).isCloseTo(-3, EXACT);
    assertThat(THROW.measure(word("forward"))).isCloseTo(6, EXACT);
  }

  @Test
  void speedEarnsNothingForGoingToAndFro() {
    assertThat(DIAGONAL.measure(word("speed"))).isCloseTo(2.5, EXACT);
    assertThat(RETURN.measure(word("speed"))).isCloseTo(0, EXACT);
  }

  @Test
  void greatestXRemembersTheTurningPoint() {
    assertThat(RETURN.measure(word("greatestX"))).isCloseTo(2, EXACT);
    assertThat(DIAGONAL.measure(word("greatestX"))).isZero();
  }

  @Test
  void crawlingStopsCountingForGoodAtTheCeiling() {
    // The top is at 4.25 m after 0.5 s, and below it again from 1.5 s.
    assertThat(THROW.measure(word("crawl").with("ceiling", 4.26))).isCloseTo(1.5, EXACT);
    assertThat(THROW.measure(word("crawl").with("ceiling", 6))).isCloseTo(6, EXACT);
    assertThat(THROW.measure(word("crawl").with("ceiling", 0.4))).isZero();
  }

  @Test
  void heightIsTheApexOfTheChosenPoint() {
    assertThat(THROW.measure(word("height"))).isCloseTo(5.25, EXACT);
    assertThat(THROW.measure(word("height").with("of", "lowest"))).isCloseTo(5, EXACT);
    assertThat(THROW.measure(word("height").with("of", "highest"))).isCloseTo(5.5, EXACT);
  }

  @Test
  void nearnessIsTheGroundGainedOnAPlace() {
    assertThat(THROW.measure(word("nearness").with("to", "goal"))).isCloseTo(6, EXACT);
    assertThat(THROW.measure(word("nearness").with("to", "light"))).isCloseTo(-6, EXACT);
    var overshoot = PrescribedMotion.upright(t -> new Vec3(7 * t, 0, 0));
    assertThat(overshoot.measure(word("nearness").with("to", "goal"))).isCloseTo(6, EXACT);
  }

  @Test
  void energyIsPowerTimesTime() {
    assertThat(THROW.measure(word("energy"))).isCloseTo(60, EXACT);
  }

  @Test
  void aCreatureThatGetsUpAgainStillFell() {
    var stumble =
        new PrescribedMotion(t -> Vec3.ZERO, t -> Math.toRadians(70) * Math.sin(Math.PI * t / 2));
    assertThat(stumble.measure(word("tilt"))).isCloseTo(Math.toRadians(70), EXACT);
    assertThat(stumble.measure(word("fell"))).isEqualTo(1);
    assertThat(stumble.measure(word("fell").with("tilt", Math.toRadians(71)))).isZero();
    assertThat(THROW.measure(word("fell"))).isZero();
  }

  @Test
  void aSomersaultTiltsByHalfATurn() {
    var somersault = new PrescribedMotion(t -> Vec3.ZERO, t -> Math.PI * t);
    assertThat(somersault.measure(word("tilt"))).isCloseTo(Math.PI, within(1e-6));
  }

  @Test
  void displacementCountsUpAndDown() {
    assertThat(DIAGONAL.measure(word("displacement"))).isCloseTo(Math.sqrt(9 + 16 + 4), EXACT);
  }

  @Test
  void ascentIsThatOfTheTerrain() {
    assertThat(THROW.measure(word("ascent"))).isCloseTo(0.4, EXACT);
  }

  @Test
  void approachStopsAtThePlace() {
    var overshoot = PrescribedMotion.upright(t -> new Vec3(7 * t, 0, 0));
    assertThat(overshoot.measure(word("approach").with("to", "goal"))).isCloseTo(7, EXACT);
    assertThat(overshoot.measure(word("reached").with("to", "goal"))).isEqualTo(1);
    assertThat(THROW.measure(word("approach").with("to", "light"))).isCloseTo(-3, EXACT);
    assertThat(THROW.measure(word("reached").with("to", "goal"))).isZero();
  }

  @Test
  void possessionComparesTheTwoDistancesToTheCube() {
    double other = Math.hypot(20, 5);
    assertThat(PrescribedMotion.upright(t -> new Vec3(3 * t, 0, 0)).measure(word("possession")))
        .isCloseTo(1 + (other - 4) / (other + 4), EXACT);
  }
}
