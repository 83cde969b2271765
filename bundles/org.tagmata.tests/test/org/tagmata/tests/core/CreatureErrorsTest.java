package org.tagmata.tests.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Tests that each mistake in a creature's script gives exactly one error, with a helpful message.
 */
class CreatureErrorsTest {
  private static final String ARM =
      """
      segment a: box(1, 1, 1) { joint arm: revolute -> b { at (0, 1, 0) mirrored servo() } }
      segment b: sphere(0.1)
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ""                                                  | a creature needs a segment
          segment a: bxo(1, 1, 1)                             | no shape 'bxo'; did you mean 'box'?
          segment a: box(1, 0, 1)                             | width must be from 0.001m to 100m, not 0m
          segment a: sphere(-2)                               | radius must be from 0.001m to 100m, not -2m
          segment a: sphere(1 in 0 .. 2)                      | not 0m; narrow the range
          segment a: sphere(1 in 2 .. 0.5)                    | the range 2 .. 0.5 is empty
          segment a: sphere(3 in 1 .. 2)                      | 3 is outside its range 1 .. 2
          segment a: sphere(1px)                              | no unit 'px'
          segment a: sphere(1s)                               | radius needs a number in m
          segment a: sphere(1 / 0)                            | radius is not a finite number
          segment a: sphere(raduis: 1)                        | did you mean 'radius'?
          segment a: sphere()                                 | sphere needs radius
          segment a: sphere(1, 2)                             | too many arguments
          segment a: sphere(size) param szie = 1              | no param 'size'; did you mean 'szie'?
          segment a: sphere(p) param p = q param q = p        | depends on itself
          segment a: sphere(p) param p = 1 + p                | depends on itself
          segment a: sphere(distance())                       | a measure can only be used in an experiment
          segment a: sphere(1) { color red }                  | did you mean 'colour'?
          segment a: sphere(1) { mass 1 density 1 }           | a mass or a density
          segment a: sphere(1) { inertia (1, 1, -1) }         | no body has this inertia
          segment a: sphere(1) segment a: sphere(1)           | there is already a segment 'a'
          segment leg: sphere(1) { joint j: fixed -> lge }    | no segment 'lge'; did you mean 'leg'?
          segment a: sphere(1) repeat 2 in 1 .. 3             | a count, which cannot be a gene
          segment a: sphere(1) repeat 1.5                     | must be a whole number
          collide al segment a: sphere(1)                     | did you mean 'all'?
          planar segment a: box(1, 1, 1) facing (1, 1, 0)     | out of the x-z plane
          """)
  void aFaultInABodyIsNamedOnce(String members, String message) {
    assertOneError(members, message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          revolute(limits: -45 .. 45deg) -> a                 | limits needs its unit; write -45deg
          revolute(limits: 45deg .. -45deg) -> a              | the range 45deg .. -45deg is empty
          revolute(axis: (0, 0, 0)) -> a                      | axis has no direction
          revolute(axis: widht) -> a                          | did you mean 'width'?
          universal(axis: [y, y]) -> a                        | at right angles
          spherical(spring: [1, 2]) -> a                      | a list of 3
          revolute -> a { facing dwon }                       | did you mean 'down'?
          revolute -> a { at (1, 0) }                         | three numbers
          revolute -> a { at (1, 0, 0) at (1, 0, 0) }         | 'at' is given twice
          fixed -> a { servo() }                              | a fixed joint cannot be driven
          revolute -> a { servo() motor() }                   | has a motor or a servo already
          revolute -> a { servo(axis: 2) }                    | no axis 2
          revolute -> a { muscle m: spring() from (1, 0, 0) to (-1, 0, 0) } | at one point
          """)
  void aFaultInAJointIsNamedOnce(String joint, String message) {
    assertOneError("segment a: box(1, 1, 1) repeat 2 { joint j: " + joint + " }", message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          n = tnah(1)                       | no neuron 'tnah'; did you mean 'tanh'?
          clock = 1  n = clcok              | did you mean 'clock'?
          n = amr.left.angle                | did you mean 'arm'?
          n = arm.lfet.angle                | did you mean 'left'?
          n = arm.left.angel                | did you mean 'angle'?
          arm.sevro = 1                     | did you mean 'servo'?
          n = arm[2].angle                  | there is no arm[2]
          n = arm.left                      | is a part; add what to read
          n = up                            | add .x or .y or .z
          arm.angle = 1                     | can only be read
          n = divide(1)                     | too few inputs; write divide(a, b)
          n = constant(0.5)                 | give a parameter by name, as in value:
          n = 1  n = 2                      | there is already a neuron 'n'
          n = network(inputs: [1], outputs: [arm.servo], weights: [1]) | has 2 weights, but 1 are listed
          n = network(inputs: [1], outputs: [arm.servo])  m = n[3]     | has no output 3
          n = network(inputs: [1], hidden: [9000, 9000], outputs: [arm.servo]) | more than 500,000 wires
          """)
  void aFaultInABrainIsNamedOnce(String lines, String message) {
    assertOneError(ARM + "brain { " + lines + " }", message);
  }

  @Test
  void aPlanarCreatureCannotTurnOutOfItsPlane() {
    assertOneError(
        "planar segment a: box(1, 1, 1) repeat 2 { joint j: revolute(axis: z) -> a }",
        "revolute about y");
  }

  @Test
  void aRecursionOfABillionSegmentsIsRefusedAtTheLimit() {
    assertOneError(
        "segment a: sphere(1) repeat 10 { joint j: fixed -> a { repeat 10 } }",
        "more than 1,000 parts");
  }

  @Test
  void tooManyNeuronsAreRefused() {
    var lines =
        IntStream.range(0, 30).mapToObj(i -> "n" + i + " = 1").collect(Collectors.joining(" "));
    assertOneError(
        "segment a: sphere(1) repeat 900 { joint j: fixed -> a brain { " + lines + " } }",
        "more than 20,000 neurons");
  }

  @Test
  void paramsThatDoubleOrChainWithoutEndAreRefused() {
    for (var form : new String[] {"param p%1$d = p%2$d + p%2$d ", "param p%d = -p%d "}) {
      var params =
          IntStream.range(0, 3000)
              .mapToObj(i -> form.formatted(i, i + 1))
              .collect(Collectors.joining());
      assertOneError(params + "param p3000 = 1 in 1 .. 2 segment a: sphere(p0)", "simplify it");
    }
  }

  @Test
  void deadPartsAndUnusedParamsAreWarnedOf() {
    var loaded =
        ScriptSnippets.load(
            "param p = 1 segment a: sphere(1) { joint j: fixed -> a } segment b: sphere(1)");
    assertThat(loaded.value()).isNotNull();
    assertThat(loaded.diagnostics().toString())
        .contains("'p' is never used", "'j' never grows", "'b' never grows");
  }

  private static void assertOneError(String members, String message) {
    var loaded = ScriptSnippets.load(members);
    assertThat(loaded.value()).isNull();
    assertThat(
            loaded.diagnostics().stream()
                .map(Object::toString)
                .filter(line -> line.contains(": error: ")))
        .singleElement()
        .asString()
        .contains(message);
  }
}
