package org.tagmata.tests.variation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tagmata.compiler.Phenotype;
import org.tagmata.compiler.brain.PathResolver;
import org.tagmata.core.body.Part;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Genotype;
import org.tagmata.model.Actuator;
import org.tagmata.model.Joint;
import org.tagmata.model.Muscle;
import org.tagmata.model.Neuron;
import org.tagmata.model.Shape;
import org.tagmata.model.Wire;

/** Tests what mutation, crossover and grafting do to the bodies and brains of sample creatures. */
class StructuralOperatorsTest {
  private static final String ALL = "body, wiring, weights, parameters with genetic";

  private static final String ONE_ARM =
      """
      creature C {
          segment torso: box(0.8, 0.4, 0.2) {
              joint pin: revolute(limits: -45deg .. 45deg) -> oar {
                  at (0, 1, 0) facing left
                  muscle pull: spring(strength: 300 in 50 .. 900) from (0, 0, 1) to (0, 0, 1)
              }
          }
          segment oar: box(0.4, 0.1, 0.1)
          brain {
              clock = sinusoidal()
              pin.pull = clock
          }
      }
      """;

  private static final String FISH =
      """
      creature C {
          param rate = 2Hz
          segment hull: capsule(0.11, 0.5) {
              joint wag: revolute(limits: -30deg .. 30deg) -> blade { servo() }
          }
          segment blade: box(0.31, 0.3, 0.05) {
              joint flick: revolute(limits: -20deg .. 20deg) -> tip { servo() }
              brain { flick.servo = -clock }
          }
          segment tip: box(0.17, 0.3, 0.05)
          brain {
              clock = saw(frequency: rate)
              wag.servo = clock
          }
      }
      """;

  @Test
  void oneMutationMakesALimbAMirroredPair() {
    var fixture = VariationFixture.of(ONE_ARM, "body with genetic()");
    var pairs =
        mutants(fixture, 60).stream()
            .map(child -> Phenotype.of(child).anatomy().parts())
            .map(parts -> parts.stream().map(Part::name).toList());
    assertThat(pairs).contains(List.of("torso", "pin.left", "pin.right"));
  }

  @Test
  void musclesAreAddedRemovedMovedAndStrengthened() {
    var seen = new HashSet<String>();
    var fixture = VariationFixture.of(ONE_ARM, ALL + "(actuators: spring)");
    var old = VariationFixture.elementsOf(fixture.founder(), Muscle.class).get(0);
    for (var child : mutants(fixture, 250)) {
      var muscles = VariationFixture.elementsOf(child, Muscle.class);
      if (VariationFixture.elementsOf(child, Joint.class).size() > 1) {
        continue;
      } else if (muscles.isEmpty()) {
        seen.add("removed");
      } else if (muscles.size() == 2 && muscles.get(0).getName().equals("pull")) {
        seen.add("added");
      } else if (muscles.size() == 1 && !EcoreUtil.equals(muscles.get(0).getTo(), old.getTo())) {
        seen.add("moved");
      } else if (muscles.size() == 1 && child.gene(0) > 300) {
        seen.add("strengthened");
      }
    }
    assertThat(seen).containsExactlyInAnyOrder("added", "removed", "moved", "strengthened");
  }

  @Test
  void wiringAloneAddsRemovesAndRewiresAndLeavesTheBody() {
    var fixture = VariationFixture.of(FISH, "wiring with genetic()");
    var body = Phenotype.of(fixture.founder()).anatomy();
    var counts = new HashSet<List<Integer>>();
    for (var child : mutants(fixture, 100)) {
      var grown = Phenotype.of(child);
      assertThat(grown.anatomy())
          .usingRecursiveComparison()
          .ignoringFields("collisions")
          .isEqualTo(body);
      counts.add(
          List.of(grown.neuronCount(), VariationFixture.elementsOf(child, Wire.class).size()));
    }
    // The founder has one neuron and two wires.
    assertThat(counts)
        .contains(List.of(1, 3), List.of(1, 1), List.of(1, 2), List.of(2, 3), List.of(0, 0));
  }

  @Test
  void theBodyAloneAddsNoNeuronAndChangesNoWeight() {
    var fixture = VariationFixture.of(FISH, "body with genetic()");
    var donor = VariationFixture.of("", ALL + "()").randomCreature(1);
    for (int i = 0; i < 60; i++) {
      var child = fixture.breed(fixture.founder(), donor, RandomStream.of(i));
      assertThat(
              VariationFixture.elementsOf(child, Neuron.class).stream()
                  .map(line -> PathResolver.text(line.getTarget())))
          .isSubsetOf("clock", "wag.servo", "flick.servo");
      assertThat(VariationFixture.elementsOf(child, Wire.class).stream().map(Wire::getWeight))
          .isSubsetOf(1.0, -1.0);
    }
  }

  @Test
  void aGraftBringsItsSubtreeWithTheNeuronsAndParamsThatItNeeds() {
    var fixture = VariationFixture.of(ONE_ARM, ALL + "()");
    var fish = VariationFixture.of(FISH, ALL + "()").founder();
    var texts =
        IntStream.range(0, 20)
            .mapToObj(i -> fixture.variation().graft(fixture.founder(), fish, RandomStream.of(i)))
            .map(VariationFixture::text);
    assertThat(texts)
        .anySatisfy(
            text ->
                assertThat(text)
                    .contains("-> blade", "-> tip", "pin.pull = clock\n", "param rate = 2Hz")
                    .contains("flick.servo = -clock2", "clock2 = saw(frequency: rate)")
                    .doesNotContain("hull", "oar", "wag"));
  }

  @Test
  void crossoverTakesAStretchOfTheOtherListOfSegments() {
    var fixture = VariationFixture.of(ONE_ARM, ALL + "()");
    var fish = VariationFixture.of(FISH, ALL + "()").founder();
    var lengths = new HashSet<List<Double>>();
    for (int i = 0; i < 30; i++) {
      var child = fixture.variation().cross(fixture.founder(), fish, RandomStream.of(i));
      lengths.add(
          Phenotype.of(child).anatomy().parts().stream().map(part -> 2 * part.half().x()).toList());
    }
    assertThat(lengths).contains(List.of(0.8, 0.31, 0.17), List.of(0.72, 0.4));
  }

  @Test
  void randomCreaturesUseOnlyTheAllowedWordsAndDriveEveryActuator() {
    var fixture =
        VariationFixture.of(
            "",
            ALL
                + "(shapes: sphere, joints: universal, actuators: torque, neurons: saw, signals: light.y)");
    var words = new HashSet<String>();
    var signals = new HashSet<String>();
    for (int seed = 0; seed < 20; seed++) {
      var creature = fixture.randomCreature(seed);
      assertThat(VariationFixture.text(fixture.randomCreature(seed)))
          .isEqualTo(VariationFixture.text(creature));
      var circuit = Phenotype.of(creature).circuit();
      assertThat(circuit.drives()).isNotEmpty().doesNotContainNull();
      circuit
          .sensors()
          .forEach(each -> signals.add(each.name().replaceAll(".*\\.(\\w+\\.\\w+)", "$1")));
      VariationFixture.elementsOf(creature, Shape.class)
          .forEach(each -> words.add(each.getCall().getName()));
      VariationFixture.elementsOf(creature, Joint.class)
          .forEach(each -> words.add(each.getType().getName()));
      VariationFixture.elementsOf(creature, Actuator.class)
          .forEach(each -> words.add(each.getCall().getName()));
      VariationFixture.elementsOf(creature, Neuron.class)
          .forEach(each -> words.add(Objects.toString(each.getKind(), "saw")));
    }
    assertThat(words).containsExactlyInAnyOrder("sphere", "universal", "torque", "saw");
    assertThat(signals).containsExactly("light.y");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          body with genetic(shapes: [bax])                     | box
          body with genetic(joints: [])                        | list at least one
          body with genetic(actuators: [sprung])               | spring
          body with genetic(shapes: [1])                       | needs words of the catalog
          body with genetic(maxParts: 1)                       | from 2 to 1000
          body, wiring with genetic(signals: [light.w])        | component
          body, wiring with genetic(signals: [angle.x])        | nothing can follow 'angle'
          body, wiring with genetic(neurons: [network])        | remove 'network'
          body with genetic(neurons: [sum])                    | add 'wiring'
          body with genetic(grafting: 50%)                     | more than 100%
          wiring with genetic()                                | say which creature
          """)
  void aFaultInTheRepertoireIsNamedOnce(String evolve, String message) {
    assertThat(VariationFixture.plan("", evolve).problems())
        .singleElement()
        .satisfies(problem -> assertThat(problem.message()).contains(message));
  }

  private static List<Genotype> mutants(VariationFixture fixture, int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> fixture.variation().mutate(fixture.founder(), RandomStream.of(i)))
        .toList();
  }
}
