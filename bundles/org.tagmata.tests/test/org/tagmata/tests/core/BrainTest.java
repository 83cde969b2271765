package org.tagmata.tests.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tagmata.compiler.Phenotype;
import org.tagmata.trial.SteppedTrial;
import org.tagmata.trial.TrialFrame;

/** Tests what neurons compute, how signals propagate, and how paths connect a brain to its body. */
class BrainTest {
  private static final String BALL = "segment ball: sphere(0.5) ";
  private static final String WORM =
      """
      segment ring: box(1, 0.2, 0.2) repeat 3 {
        joint spine: revolute(limits: -40deg .. 20deg) -> ring { torque(strength: 0) }
        joint fin: revolute -> fin { at (0, 1, 0) facing left mirrored torque(strength: 0) }
        %s
      }
      segment fin: box(0.2, 0.1, 0.1)
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sum(0.1, 0.2, 0.3)           | 0.6
          difference(0.1, 0.3)         | -0.2
          absoluteDifference(0.1, 0.3) | 0.2
          product(0.5, -0.4)           | -0.2
          divide(0.1, 0.4)             | 0.25
          divide(0.1, 0)               | 1
          divide(0, 0)                 | 0
          scale(0.2, factor: 3)        | 0.6
          complement(0.3)              | -0.3
          abs(-0.3)                    | 0.3
          interpolate(0.2, 0.6, 0.25)  | 0.3
          min(0.2, -0.1, 0.5)          | -0.1
          max(0.2, 0.4)                | 0.4
          sign(-0.01)                  | -1
          threshold(0.4)               | -1
          greaterThan(0.4, 0.3)        | 1
          switch(0.1, 0.2, 0.3)        | 0.2
          switch(-0.1, 0.2, 0.3)       | 0.3
          tanh(0.5)                    | 0.462117
          sigmoid(0.2, slope: 4.9)     | 0.727108
          sin(0.5)                     | 0.479426
          cos(0.5)                     | 0.877583
          atan(0.5)                    | 0.463648
          log(-0.5)                    | -0.693147
          log(0)                       | -1
          exp(-1)                      | 0.367879
          constant(value: 0.7)         | 0.7
          0.5 + 0.25 + 9 off           | 0.75
          """)
  void aNeuronComputesWhatTheCatalogSays(String call, double expected) {
    assertThat(trace(BALL + "brain { n = " + call + " }", "n", 1).get(0))
        .isCloseTo(expected, within(1e-6));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sinusoidal(frequency: 2.5)                  | 0 1 0 -1 0
          sinusoidal(frequency: 2.5, phase: 90deg)    | 1 0 -1 0 1
          sinusoidal(1, frequency: 1.25)              | 0 1 0 -1 0
          saw(frequency: 2, amplitude: 0.5)           | -0.5 -0.3 -0.1 0.1 0.3
          clock(over: 0.2s)                           | -1 0 1 1 1
          delay(ramp, time: 0.2s)                     | 0 0 -1 -0.8 -0.6
          derivative(ramp, time: 0.2s)                | 0 0.4 0.4 0.4 0.4
          integrate(1, time: 0.4s)                    | 0.25 0.5 0.75 1 1
          smooth(1, time: 0.1s)                       | 0.5 0.75 0.875 0.9375 0.96875
          memory(ramp, -ramp - 0.7)                   | -1 -0.8 -0.8 -0.8 -0.8
          0.5 * n + 0.5                               | 0.5 0.75 0.875 0.9375 0.96875
          """)
  void aStatefulNeuronGivesTheExpectedSequence(String call, String expected) {
    var trace = trace(BALL + "brain(rate: 10) { n = " + call + " ramp = clock(over: 1s) }", "n", 5);
    var values = expected.split(" ");
    for (int i = 0; i < values.length; i++) {
      assertThat(trace.get(i)).isCloseTo(Double.parseDouble(values[i]), within(1e-6));
    }
  }

  @Test
  void aSignalCrossesTheWholeNetworkOrOneNeuronATick() {
    var chain = BALL + "brain(rate: 10, propagation: %s) { c = b  b = a  a = 1 }";
    assertThat(trace(chain.formatted("instant"), "c", 4)).containsExactly(1.0, 1.0, 1.0, 1.0);
    assertThat(trace(chain.formatted("stepwise"), "c", 4)).containsExactly(0.0, 0.0, 1.0, 1.0);
  }

  @Test
  void aLoopIsCutAtTheWireThatIsReadBeforeItIsSet() {
    var loop = BALL + "brain(rate: 10) { a = b + 0.25  b = a }";
    assertThat(trace(loop, "b", 2)).containsExactly(0.25, 0.5);
  }

  @Test
  void aBrainFromZeroToOneClampsAndCentresItsSignalsThere() {
    var brain =
        BALL + "brain(rate: 10, range: 0 .. 1) { a = -0.5  b = complement(0.25)  c = pitch }";
    assertThat(trace(brain, "a", 1)).containsExactly(0.0);
    assertThat(trace(brain, "b", 1)).containsExactly(0.75);
    assertThat(trace(brain, "c", 1)).containsExactly(0.5);
  }

  @Test
  void halvingThePhysicsStepLeavesNoiseAloneAndAnotherSeedChangesIt() {
    var noisy = BALL + "brain(rate: 10) { n = noise() }";
    var noise = trace(noisy, "n", 8);
    assertThat(noise).doesNotHaveDuplicates();
    assertThat(ticks(noisy, "n", "world ode4j(step: 0.05s) on space()", 16, 2)).isEqualTo(noise);
    assertThat(ticks(noisy, "n", "world ode4j(step: 0.1s) on space() seed 2", 8, 1))
        .isNotEqualTo(noise);
  }

  @Test
  void aSegmentsBrainIsCopiedAndItsParentAtTheRootReadsZero() {
    var worm =
        WORM.formatted("brain { depth = parent.depth + gain  spine.torque = depth }")
            + "brain { gain = 0.25 }";
    assertThat(trace(worm, "spine[2].depth", 1)).containsExactly(0.75);
    assertThat(activations(worm)).containsExactly(0.25f, 0f, 0f, 0.5f, 0f, 0f, 0f, 0f);
  }

  @Test
  void anUnindexedTargetDrivesEveryCopyAndLinesAddUp() {
    var worm =
        WORM.formatted("")
            + "brain { fin.torque = 0.25  fin[2].left.torque = 0.5  spine[2].torque = -1 }";
    assertThat(activations(worm))
        .containsExactly(0f, 0.25f, 0.25f, -1f, 0.75f, 0.25f, 0.25f, 0.25f);
  }

  @Test
  void aSourceWithSeveralCopiesIsTheirMean() {
    var worm = WORM.formatted("brain { depth = parent.depth + 0.25 }") + "brain { n = ring.depth }";
    assertThat(trace(worm, "n", 1).get(0)).isCloseTo(0.5, within(1e-6));
  }

  @Test
  void anAngleIsScaledToItsLimits() {
    assertThat(trace(WORM.formatted("") + "brain { n = spine[1].angle }", "n", 1).get(0))
        .isCloseTo(1 / 3.0, within(1e-6));
  }

  @Test
  void mirroredPartsSenseTheGoalInMirrorImage() {
    var worm =
        WORM.formatted("") + "brain { l = fin[1].left.goal.y  r = fin[1].right.goal.y  b = goal }";
    assertThat(trace(worm, "l", 1)).isEqualTo(trace(worm, "r", 1));
    assertThat(trace(worm, "l", 1).get(0)).isCloseTo(-1, within(0.01));
    var toTheLeft = "world ode4j(step: 0.1s) on space() place goal at (0, 1000, 0)";
    assertThat(ticks(worm, "b", toTheLeft, 1, 1).get(0)).isCloseTo(0.5, within(0.001));
  }

  @Test
  void contactIsFeltOnTheFaceThatTouches() {
    var box = "segment a: box(1, 1, 1) brain { under = contact.bottom  over = contact.top }";
    assertThat(ticks(box, "under", "", 50, 50)).containsExactly(1.0);
    assertThat(ticks(box, "over", "", 50, 50)).containsExactly(0.0);
  }

  @Test
  void aNetworkIsTheLayersThatItsWeightsDescribe() {
    var worm =
        WORM.formatted("")
            + """
            brain {
              gait = network(inputs: [1, half], hidden: 2, outputs: [spine.torque],
                  weights: [1, 0, 0, -2,  1, 1, 0.5, 0])
              half = 0.5
            }
            """;
    var activations = activations(worm);
    assertThat(activations.get(0)).isCloseTo(0f, within(1e-6f));
    assertThat(activations.get(3)).isCloseTo((float) Math.tanh(0.5 * Math.tanh(1)), within(1e-6f));
  }

  private static List<Double> trace(String members, String node, int ticks) {
    return ticks(members, node, "world ode4j(step: 0.1s) on space()", ticks, 1);
  }

  private static List<Double> ticks(
      String members, String node, String world, int steps, int stepsPerSample) {
    int index = Phenotype.of(ScriptSnippets.genotype(members)).nodeNames().indexOf(node);
    var frames = frames(members, world, steps);
    var values = new ArrayList<Double>();
    for (int i = stepsPerSample - 1; i < steps; i += stepsPerSample) {
      values.add((double) frames.get(i).signals().get(index));
    }
    return values;
  }

  private static List<Float> activations(String members) {
    return frames(members, "world ode4j() on space()", 1).get(0).activations();
  }

  private static List<TrialFrame> frames(String members, String world, int steps) {
    var genotype = ScriptSnippets.genotype(members);
    var frames = new ArrayList<TrialFrame>();
    try (var trial =
        new SteppedTrial(
            Phenotype.of(genotype), ScriptSnippets.conditions(genotype, world + " trial run 5s"))) {
      while (frames.size() < steps) {
        trial.step();
        frames.add(trial.frame());
      }
    }
    return frames;
  }
}
