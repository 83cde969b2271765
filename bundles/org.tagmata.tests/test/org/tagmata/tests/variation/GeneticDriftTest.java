package org.tagmata.tests.variation;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tagmata.compiler.Phenotype;
import org.tagmata.compiler.brain.BrainCircuit;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.math.Vec3;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Repertoire;
import org.tagmata.dsl.load.ScriptLoader;

/**
 * Lets populations drift without selection, for 10,000 variations in all, and checks that every
 * child is valid.
 */
class GeneticDriftTest {

  private static final int POPULATION = 50;
  private static final String ALL = "body, wiring, weights, parameters with genetic";

  static final String QUADRUPED =
      """
      creature C {
          param legLength = 0.5 in 0.2 .. 0.9
          segment torso: box(1.0 in 0.6 .. 1.6, 0.5, 0.2) {
              joint front: revolute(axis: y, limits: -45deg .. 45deg) -> leg {
                  at (0.8, 1, -1) facing down mirrored servo(torque: 100)
              }
              joint back: revolute(axis: y, limits: -45deg .. 45deg) -> leg(length: 0.6) {
                  at (-0.8, 1, -1) facing down mirrored servo(torque: 100)
              }
          }
          segment leg: capsule(radius: 0.06, length: legLength)
          brain {
              clock = sinusoidal(frequency: 1.5)
              gait = network(inputs: [front.angle, clock, 1], hidden: 2, outputs: [front.servo])
              back.left.servo = clock
              back.right.servo = -clock
          }
      }
      """;

  static Stream<Arguments> experiments() {
    return Stream.of(
        Arguments.of("the defaults", 500, "", ALL + "()"),
        Arguments.of(
            "every word",
            4000,
            "",
            ALL
                + "(shapes: [box, capsule, sphere], actuators: [servo, motor, torque, spring],"
                + " joints: [fixed, revolute, universal, spherical, prismatic, cylindrical],"
                + " signals: %s, neurons: %s, symmetry: 50%%, maxParts: 5, maxSize: 1, maxNeurons: 6)"
                    .formatted(words(WordKind.SIGNAL), words(WordKind.NEURON))),
        Arguments.of(
            "muscles",
            1000,
            "creature C { segment s: sphere(0.2) brain(range: 0 .. 1, propagation: stepwise) {} }",
            ALL + "(actuators: spring, signals: length, maxParts: 4, maxNeurons: 6)"),
        Arguments.of(
            "a plane",
            4000,
            "planar creature C { segment s: sphere(0.2) }",
            ALL + "(maxParts: 3, maxNeurons: 4)"),
        Arguments.of("a script", 500, QUADRUPED, ALL + "()"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("experiments")
  void everyChildIsValidReadsBackEqualAndKeepsWithinTheLimits(
      String name, int children, String creature, String evolve) {
    var fixture = VariationFixture.of(creature, evolve);
    var population = new ArrayList<Genotype>();
    IntStream.range(0, POPULATION).forEach(i -> population.add(fixture.randomCreature(i)));
    var scripts = ScriptLoader.onDisk();
    var texts = new HashSet<String>();
    for (int i = 0; i < children; i++) {
      var random = RandomStream.of(name.length(), i);
      var first = population.get(i % POPULATION);
      var child = fixture.breed(first, population.get(random.nextInt(POPULATION)), random);
      population.set(i % POPULATION, child);

      var text = VariationFixture.text(child);
      var loaded = scripts.loadCreature(Path.of("child.creature"), text);
      assertThat(loaded.diagnostics()).as(text).isEmpty();
      assertThat(EcoreUtil.equals(loaded.orThrow().toCreature(), child.toCreature()))
          .as(text)
          .isTrue();
      assertThat(text).as("readable names").doesNotContain("`");
      var grown = Phenotype.of(child);
      checkLimits(grown, fixture.repertoire(), text);
      checkEveryNeuronIsUsed(grown, text);
      texts.add(text);
    }
    assertThat(texts).hasSizeGreaterThan(children * 8 / 10);
  }

  private static void checkLimits(Phenotype child, Repertoire limits, String text) {
    var anatomy = child.anatomy();
    assertThat(anatomy.parts().size()).as(text).isBetween(2, limits.maxParts());
    assertThat(Math.max(anatomy.length(), anatomy.extent(Vec3.Z)))
        .as(text)
        .isLessThanOrEqualTo(limits.maxSize());
    assertThat(child.neuronCount()).as(text).isLessThanOrEqualTo(limits.maxNeurons());
    var genes = child.genotype().structure().genes();
    for (int i = 0; i < genes.size(); i++) {
      assertThat(genes.get(i).range().contains(child.genotype().gene(i))).as(text).isTrue();
    }
  }

  /** Asserts that some copy of every neuron reaches an actuator in the grown brain. */
  private static void checkEveryNeuronIsUsed(Phenotype child, String text) {
    var circuit = child.circuit();
    var open = new ArrayDeque<BrainCircuit.WeightedTerm>();
    circuit.drives().stream().filter(Objects::nonNull).forEach(open::addAll);
    var live = new HashSet<Integer>();
    while (!open.isEmpty()) {
      int cell = open.pop().slot() - 1;
      if (cell >= 0 && cell < circuit.neurons().size() && live.add(cell)) {
        circuit.neurons().get(cell).inputs().forEach(open::addAll);
      }
    }
    assertThat(live.stream().map(cell -> lastStep(circuit.neurons().get(cell).name())))
        .as(text)
        .containsAll(circuit.neurons().stream().map(cell -> lastStep(cell.name())).toList());
  }

  private static String lastStep(String path) {
    return path.substring(path.lastIndexOf('.') + 1);
  }

  private static List<String> words(WordKind kind) {
    return Catalog.installed().words(kind).stream()
        .map(Word::name)
        .filter(name -> !name.equals("network"))
        .toList();
  }
}
