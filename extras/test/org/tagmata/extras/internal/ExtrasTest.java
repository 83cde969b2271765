package org.tagmata.extras.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tagmata.testkit.ScriptTrial;

/** Tests the extra measures in real trials, through the test kit. */
class ExtrasTest {
  private static final ScriptTrial STONE =
      ScriptTrial.ofText("creature Stone { segment body: box(0.5, 0.5, 0.2) }")
          .with("trial run 1s");

  /** A creature of 12 kg with one flap, whose driving neuron is filled in. */
  private static final String FLAPPER =
      """
      creature Flapper {
          segment body: box(0.8, 0.5, 0.1) {
              mass 8
              joint hinge: revolute(axis: y, limits: -60deg .. 60deg) -> flap { servo() }
          }
          segment flap: box(0.4, 0.5, 0.1) { mass 4 }
          brain { wave = %s hinge.servo = wave }
      }
      """;

  private final ScriptTrial flapper =
      ScriptTrial.ofText(FLAPPER.formatted("sinusoidal(frequency: 1Hz, amplitude: 0.5)"));

  @Test
  void aStoneIsUprightCostsNothingAndHasNoGait() {
    assertEquals(1, STONE.measure("uprightness()"), 1e-6);
    assertEquals(0, STONE.measure("costOfTransport()"));
    assertEquals(0, STONE.measure("gaitRegularity()"));
  }

  @Test
  void theCostIsEnergyOverWeightAndDistance() {
    var overDefinition = "costOfTransport(least: 1mm) * 12 * 9.81 * distance() / energy()";
    assertEquals(1, flapper.measure(overDefinition), 1e-3);
  }

  @Test
  void uprightnessLiesBetweenOneAndThatOfTheGreatestTilt() {
    double mean = flapper.measure("uprightness()");
    assertTrue(mean < 1 && mean > Math.cos(flapper.measure("tilt()")), "it is " + mean);
  }

  @Test
  void aSineDrivesAMoreRegularGaitThanNoise() {
    assertEquals(1, flapper.measure("gaitRegularity()"), 0.2);
    assertEquals(
        0, ScriptTrial.ofText(FLAPPER.formatted("noise()")).measure("gaitRegularity()"), 0.4);
  }

  @Test
  void onlyWhatRepeatsHasARhythm() {
    var random = new Random(1);
    assertEquals(1, strength(i -> 3 + Math.sin(2 * Math.PI * i / 50)), 1e-9);
    assertEquals(0, strength(i -> random.nextDouble()), 0.2);
    assertEquals(0, strength(i -> i * 0.01), 1e-9);
    // This signal's amplitude halves in each period.
    assertEquals(
        0.5, strength(i -> Math.pow(0.5, i / 50.0) * Math.sin(2 * Math.PI * i / 50)), 0.02);
  }

  private static double strength(IntToDoubleFunction signal) {
    return Autocorrelation.highestPeak(200, IntStream.range(0, 500).mapToDouble(signal).toArray());
  }
}
