package org.tagmata.race;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.tagmata.trial.TrialRunner;

/** Checks the {@code likeness} measure, which scores how closely a brain imitates key presses. */
class LikenessMeasureTest {
  private static final String BODY =
      """
      planar creature Flap {
          segment a: box(0.4, 0.2, 0.1) {
              joint hinge: revolute(axis: y, limits: -30deg .. 30deg) -> b { servo(torque: 30) }
          }
          segment b: box(0.4, 0.2, 0.1)
          brain {
              wave = sinusoidal(frequency: 1Hz)
              hinge.servo = %s * wave
          }
      }
      """;

  @Test
  void likenessIsOneForTheSamePlayHalfForStillnessAndZeroForTheOpposite() {
    assertThat(likeness(0.1, "0-0.5 1-1.5", "onOff")).isCloseTo(1, within(0.03));
    assertThat(likeness(-0.1, "0-0.5 1-1.5", "onOff")).isCloseTo(0, within(0.03));
    assertThat(likeness(0, "0-0.1", "onOff")).isEqualTo(0.5);
    // The mean of a sine over its positive half period is 2 / pi.
    assertThat(likeness(1, "0-0.5 1-1.5", "graded")).isCloseTo(0.5 + 1 / Math.PI, within(0.01));
  }

  @Test
  void aMalformedPlayIsAnErrorInTheScriptAndAStrangeActuatorIsNamed() {
    assertThatThrownBy(() -> likeness(1, "1-2 0-1", "onOff"))
        .hasMessageContaining("increasing times");
    var flap = RaceFixtures.creature(BODY.formatted(1));
    assertThatThrownBy(
            () -> RaceFixtures.conditions(flap, "fitness likeness(play: [\"knee: 0-1\"])"))
        .hasMessageContainingAll("'knee'", "hinge.servo");
  }

  private static double likeness(double weight, String presses, String outputs) {
    var flap = RaceFixtures.creature(BODY.formatted(weight));
    var clauses =
        "trial run 2s, repeats 1, outputs %s fitness likeness(play: [\"hinge.servo: %s\"])"
            .formatted(outputs, presses);
    return TrialRunner.run(flap, RaceFixtures.conditions(flap, clauses)).fitness();
  }
}
