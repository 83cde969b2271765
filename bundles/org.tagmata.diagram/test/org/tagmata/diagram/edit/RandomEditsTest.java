package org.tagmata.diagram.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.diagram.graph.Diagram;
import org.tagmata.diagram.graph.DiagramEdge;
import org.tagmata.diagram.graph.DiagramNode;
import org.tagmata.diagram.graph.DiagramPoint;
import org.tagmata.diagram.layout.AutoLayout;
import org.tagmata.dsl.ide.ScriptEdit;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.dsl.syntax.Identifiers;
import org.tagmata.dsl.syntax.TextSpan;
import org.tagmata.model.Joint;
import org.tagmata.model.value.Numbers;

/**
 * Makes random changes on both pages. The test predicts which edges each change should leave, and
 * compares them with the diagram of the edited text.
 */
class RandomEditsTest {
  static final String SCRIPT =
      """
      // The head of the file.
      creature Sample {
          param pace = 1.5Hz in 1Hz .. 2Hz // keep 1

          segment torso: box(1,0.5,   0.2) {
              joint front: revolute(axis: y, limits: -45deg .. 45deg) -> leg(length: 0.3) {
                  at (0.8, 1, -1) facing down mirrored
                  servo(torque: 100)
              }
              /* keep 2 */
              joint back: universal -> ring { at (-1, 0, 0) facing backward torque() }
          }
          segment leg: capsule(radius: 0.06, length: 0.4)
          segment ring: sphere(0.1) repeat 3 {
              joint spine: revolute -> ring { muscle pull: spring() from (0, 0, 1) to (0, 0, 1) }
              brain { beat = delay(parent.beat + clock, time: 0.1s) spine.pull = beat }
          }

          brain {
              // keep 3
              clock = sinusoidal(frequency: pace) // keep 4
              `the lift` = tanh(0.80*clock   -0.3 * front.left.angle
                  + 0.2) @(10, 20)
              mix = sum(clock off, -`the lift`, pitch)
              gait = network(inputs: [front.angle, clock, 1], hidden: 2, outputs: [back.torque],
                  weights: [1, 2, 3, -1, -2, -3, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6])
              front.left.servo = `the lift` - 2 * mix + gait[2]
              front.right.servo = tanh(-mix)
          }
      } // keep 5
      """;

  private Random random = new Random(0);
  private CreatureDraft draft = read(SCRIPT);
  private final Deque<List<ScriptEdit>> undo = new ArrayDeque<>();

  static CreatureDraft read(String text) {
    return new CreatureDraft(ScriptLoader.onDisk(), java.nio.file.Path.of("sample.creature"), text);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void scriptAndDiagramStayEqualAndUndoRestoresEveryByte(long seed) {
    random = new Random(seed);
    String original = seed % 2 == 0 ? SCRIPT : SCRIPT.replace("\n", "\r\n");
    draft = read(original);
    assertThat(draft.errors()).isEmpty();
    for (int step = 0; step < 60; step++) {
      makeRandomChange(random.nextInt(3) == 0 ? DiagramOperations.BODY : DiagramOperations.BRAIN);
      assertThat(draft.errors()).as(draft.text()).isEmpty();
      for (var diagram :
          step % 10 == 9 ? List.of(draft.brain(), draft.body()) : List.<Diagram>of()) {
        assertThat(AutoLayout.compute(diagram).covers(diagram)).as(draft.text()).isTrue();
      }
      assertThat(draft.text())
          .contains("// The head", "// keep 1", "// keep 3", "// keep 4", "// keep 5");
      assertThat(draft.text().replace(seed % 2 == 0 ? "\n" : "\r\n", ""))
          .doesNotContain("\n", "\r");
    }
    assertThat(undo).hasSizeGreaterThan(30);
    String text = draft.text();
    while (!undo.isEmpty()) {
      text = ScriptEdit.apply(undo.pop(), text);
    }
    assertThat(text).isEqualTo(original);
  }

  private void makeRandomChange(DiagramOperations operations) {
    var diagram = operations.diagram(draft);
    var nodes =
        diagram.nodes().stream().filter(node -> node.kind() != DiagramNode.Kind.CELL).toList();
    var edges =
        diagram.edges().stream()
            .filter(
                edge ->
                    edge.kind() == DiagramEdge.Kind.WIRE || edge.kind() == DiagramEdge.Kind.JOINT)
            .toList();
    if (nodes.isEmpty()) {
      return;
    }
    var node = pickRandom(nodes);
    var edge = edges.isEmpty() ? null : pickRandom(edges);
    var at = new DiagramPoint(random.nextInt(900) - 200, random.nextInt(500));
    var expected = arrows(diagram);
    switch (random.nextInt(10)) {
      case 0 ->
          tryApply(
              revision ->
                  operations.add(
                      revision,
                      pickRandom(operations.tools(draft)),
                      at,
                      random.nextBoolean() || edge == null ? node.id() : edge.id()));
      case 1, 2, 3 ->
          connect(operations, pickRandom(nodes), node, random.nextBoolean() ? edge : null);
      case 4 -> {
        if (edge != null) {
          apply(revision -> operations.delete(revision, Set.of(edge.id())));
          expected.remove(arrow(edge));
          assertThat(arrows(operations.diagram(draft))).as(draft.text()).isEqualTo(expected);
        }
      }
      case 5 -> {
        if (nodes.size() > 3 && node.element() != null && node.kind() != DiagramNode.Kind.BRAIN) {
          apply(revision -> operations.delete(revision, Set.of(node.id())));
          expected.removeIf(
              arrow ->
                  Stream.of(arrow.split(" \\| "))
                      .anyMatch(end -> end.equals(node.id()) || end.startsWith(node.id() + "[")));
          assertThat(arrows(operations.diagram(draft))).as(draft.text()).isEqualTo(expected);
        }
      }
      case 6 -> {
        if (node.kind() != DiagramNode.Kind.BRAIN) {
          apply(revision -> operations.move(revision, Map.of(node.id(), at)));
          assertThat(operations.diagram(draft).get(node.id()).position())
              .as(draft.text())
              .isEqualTo(at);
          assertThat(arrows(operations.diagram(draft))).isEqualTo(expected);
        }
      }
      case 7 -> {
        if (node.kind() == DiagramNode.Kind.NEURON || node.kind() == DiagramNode.Kind.SEGMENT) {
          String name = pickRandom(List.of("n", "größe", "a b")) + undo.size();
          apply(revision -> operations.rename(revision, node.id(), name));
          assertThat(operations.diagram(draft).nodes())
              .anyMatch(each -> Identifiers.unquote(each.title()).equals(name));
          assertThat(arrows(operations.diagram(draft))).hasSameSizeAs(expected);
        } else {
          tryApply(
              revision ->
                  operations.paste(
                      revision, operations.copy(draft, Map.of(node.id(), at)), at, null));
        }
      }
      case 8 ->
          tryApply(
              revision ->
                  operations.paste(
                      revision, operations.copy(draft, Map.of(node.id(), at)), at, node.id()));
      default ->
          changeRandomSetting(
              operations, random.nextBoolean() || edge == null ? node.id() : edge.id());
    }
  }

  private void connect(
      DiagramOperations operations, DiagramNode from, DiagramNode to, @Nullable DiagramEdge old) {
    var ends =
        new DiagramOperations.EdgeEnds(
            from.id(), to.id(), random.nextInt(Math.max(1, to.ports().size())));
    String replaced = old == null ? null : old.id();
    if (operations.whyCannotConnect(draft, ends, replaced).isPresent()
        || (operations == DiagramOperations.BODY && draft.all(Joint.class).size() > 4)) {
      return;
    }
    var expected = arrows(operations.diagram(draft));
    apply(revision -> operations.connect(revision, ends, replaced));
    if (old != null) {
      expected.remove(arrow(old));
    }
    if (to.kind() != DiagramNode.Kind.NETWORK
        && !(from.kind() == DiagramNode.Kind.NETWORK
            && to.kind() == DiagramNode.Kind.ACTUATOR
            && to.appearance().word().isEmpty()
            && from.scope().equals(to.scope()))) {
      expected.add(
          arrow(
              from.id(),
              to.id(),
              ends.port(),
              old == null ? 1 : old.weight(),
              old != null && old.isOff()));
      Collections.sort(expected);
    }
    assertThat(arrows(operations.diagram(draft))).as(draft.text()).isEqualTo(expected);
  }

  /** Changes a random setting, and checks that an accepted value reads back as it was set. */
  private void changeRandomSetting(DiagramOperations operations, String id) {
    var settings =
        operations.settings(draft, id).stream()
            .filter(each -> !List.of("name", "path", "reads", "attach").contains(each.name()))
            .toList();
    if (settings.isEmpty()) {
      return;
    }
    var setting = pickRandom(settings);
    String value =
        setting.inputStyle() instanceof DiagramSetting.NumberInput amount
            ? Numbers.format(
                amount.isInteger()
                    ? 1 + random.nextInt(3)
                    : amount.sliderRange().low()
                        + random.nextDouble() * amount.sliderRange().width(),
                3)
            : setting.inputStyle() instanceof DiagramSetting.TextInput words
                    && !words.choices().isEmpty()
                ? pickRandom(words.choices())
                : String.valueOf(random.nextBoolean());
    if (tryApply(revision -> setting.change().accept(revision, value))
        && !(setting.inputStyle() instanceof DiagramSetting.ButtonInput)
        && operations.diagram(draft).has(id)) {
      assertThat(operations.settings(draft, id))
          .as(setting.key() + " = " + value + draft.text())
          .anyMatch(each -> each.key().equals(setting.key()) && each.value().equals(value));
    }
  }

  private boolean tryApply(Consumer<ScriptRevision> change) {
    try {
      apply(change);
      return true;
    } catch (EditRefusedException e) {

      return false;
    }
  }

  private void apply(Consumer<ScriptRevision> change) {
    String text = draft.text();
    var revision = ScriptRevision.of(draft, change);
    for (var step : revision.steps()) {
      var inverse = new ArrayList<ScriptEdit>();
      int shift = 0;
      for (var edit : step) {
        int offset = edit.span().offset() + shift;
        inverse.add(
            new ScriptEdit(
                new TextSpan(offset, offset + edit.text().length()), edit.span().textIn(text)));
        shift += edit.text().length() - edit.span().length();
      }
      undo.push(inverse);
      text = ScriptEdit.apply(step, text);
    }
    draft = revision.draft();
    assertThat(draft.text()).isEqualTo(text);
  }

  private static List<String> arrows(Diagram diagram) {
    return diagram.edges().stream()
        .filter(
            edge -> edge.kind() == DiagramEdge.Kind.WIRE || edge.kind() == DiagramEdge.Kind.JOINT)
        .map(RandomEditsTest::arrow)
        .sorted()
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static String arrow(DiagramEdge edge) {
    return arrow(edge.from(), edge.to(), edge.port(), edge.weight(), edge.isOff());
  }

  private static String arrow(String from, String to, int port, double weight, boolean off) {
    return from + " | " + to + " | " + port + " | " + weight + " | " + off;
  }

  private <T> T pickRandom(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
