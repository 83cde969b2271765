package org.tagmata.diagram.internal.edit;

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
import org.tagmata.diagram.internal.graph.Diagram;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.diagram.internal.graph.Edge;
import org.tagmata.diagram.internal.graph.Node;
import org.tagmata.diagram.internal.graph.Xy;
import org.tagmata.diagram.internal.layout.Arrangement;
import org.tagmata.dsl.internal.ide.Edit;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.dsl.internal.syntax.Names;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.model.Joint;
import org.tagmata.model.value.Numbers;

/**
 * Makes random changes on both pages. The test predicts which edges each change should leave, and compares them with the diagram of the edited text.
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
  private Draft draft = read(SCRIPT);
  private final Deque<List<Edit>> undo = new ArrayDeque<>();

  static Draft read(String text) {
    return new Draft(Scripts.onDisk(), java.nio.file.Path.of("sample.creature"), text);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void scriptAndDiagramStayEqualAndUndoRestoresEveryByte(long seed) {
    random = new Random(seed);
    String original = seed % 2 == 0 ? SCRIPT : SCRIPT.replace("\n", "\r\n");
    draft = read(original);
    assertThat(draft.errors()).isEmpty();
    for (int step = 0; step < 60; step++) {
      change(random.nextInt(3) == 0 ? Editing.BODY : Editing.BRAIN);
      assertThat(draft.errors()).as(draft.text()).isEmpty();
      for (var diagram :
          step % 10 == 9 ? List.of(draft.brain(), draft.body()) : List.<Diagram>of()) {
        assertThat(Arrangement.of(diagram).covers(diagram)).as(draft.text()).isTrue();
      }
      assertThat(draft.text())
          .contains("// The head", "// keep 1", "// keep 3", "// keep 4", "// keep 5");
      assertThat(draft.text().replace(seed % 2 == 0 ? "\n" : "\r\n", ""))
          .doesNotContain("\n", "\r");
    }
    assertThat(undo).hasSizeGreaterThan(30);
    String text = draft.text();
    while (!undo.isEmpty()) {
      text = Edit.apply(undo.pop(), text);
    }
    assertThat(text).isEqualTo(original);
  }

  private void change(Editing page) {
    var diagram = page.diagram(draft);
    var nodes = diagram.nodes().stream().filter(node -> node.kind() != Node.Kind.CELL).toList();
    var edges =
        diagram.edges().stream()
            .filter(edge -> edge.kind() == Edge.Kind.WIRE || edge.kind() == Edge.Kind.JOINT)
            .toList();
    if (nodes.isEmpty()) {
      return;
    }
    var node = any(nodes);
    var edge = edges.isEmpty() ? null : any(edges);
    var at = new Xy(random.nextInt(900) - 200, random.nextInt(500));
    var expected = arrows(diagram);
    switch (random.nextInt(10)) {
      case 0 ->
          attempt(
              revision ->
                  page.add(
                      revision,
                      any(page.tools(draft)),
                      at,
                      random.nextBoolean() || edge == null ? node.id() : edge.id()));
      case 1, 2, 3 -> connect(page, any(nodes), node, random.nextBoolean() ? edge : null);
      case 4 -> {
        if (edge != null) {
          make(revision -> page.delete(revision, Set.of(edge.id())));
          expected.remove(arrow(edge));
          assertThat(arrows(page.diagram(draft))).as(draft.text()).isEqualTo(expected);
        }
      }
      case 5 -> {
        if (nodes.size() > 3 && node.element() != null && node.kind() != Node.Kind.BRAIN) {
          make(revision -> page.delete(revision, Set.of(node.id())));
          expected.removeIf(
              arrow ->
                  Stream.of(arrow.split(" \\| "))
                      .anyMatch(end -> end.equals(node.id()) || end.startsWith(node.id() + "[")));
          assertThat(arrows(page.diagram(draft))).as(draft.text()).isEqualTo(expected);
        }
      }
      case 6 -> {
        if (node.kind() != Node.Kind.BRAIN) {
          make(revision -> page.move(revision, Map.of(node.id(), at)));
          assertThat(page.diagram(draft).get(node.id()).place()).as(draft.text()).isEqualTo(at);
          assertThat(arrows(page.diagram(draft))).isEqualTo(expected);
        }
      }
      case 7 -> {
        if (node.kind() == Node.Kind.NEURON || node.kind() == Node.Kind.SEGMENT) {
          String name = any(List.of("n", "größe", "a b")) + undo.size();
          make(revision -> page.rename(revision, node.id(), name));
          assertThat(page.diagram(draft).nodes())
              .anyMatch(each -> Names.read(each.title()).equals(name));
          assertThat(arrows(page.diagram(draft))).hasSameSizeAs(expected);
        } else {
          attempt(
              revision -> page.paste(revision, page.copy(draft, Map.of(node.id(), at)), at, null));
        }
      }
      case 8 ->
          attempt(
              revision ->
                  page.paste(revision, page.copy(draft, Map.of(node.id(), at)), at, node.id()));
      default -> set(page, random.nextBoolean() || edge == null ? node.id() : edge.id());
    }
  }

  private void connect(Editing page, Node from, Node to, @Nullable Edge old) {
    var ends = new Editing.Ends(from.id(), to.id(), random.nextInt(Math.max(1, to.ports().size())));
    String replaced = old == null ? null : old.id();
    if (page.objection(draft, ends, replaced).isPresent()
        || (page == Editing.BODY && draft.all(Joint.class).size() > 4)) {
      return;
    }
    var expected = arrows(page.diagram(draft));
    make(revision -> page.connect(revision, ends, replaced));
    if (old != null) {
      expected.remove(arrow(old));
    }
    if (to.kind() != Node.Kind.NETWORK
        && !(from.kind() == Node.Kind.NETWORK
            && to.kind() == Node.Kind.ACTUATOR
            && to.face().word().isEmpty()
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
    assertThat(arrows(page.diagram(draft))).as(draft.text()).isEqualTo(expected);
  }

  /**
   * Changes a random setting, and checks that an accepted value reads back as it was set.
   */
  private void set(Editing page, String id) {
    var settings =
        page.settings(draft, id).stream()
            .filter(each -> !List.of("name", "path", "reads", "attach").contains(each.name()))
            .toList();
    if (settings.isEmpty()) {
      return;
    }
    var setting = any(settings);
    String value =
        setting.form() instanceof Setting.Amount amount
            ? Numbers.format(
                amount.whole()
                    ? 1 + random.nextInt(3)
                    : amount.usual().low() + random.nextDouble() * amount.usual().width(),
                3)
            : setting.form() instanceof Setting.Words words && !words.choices().isEmpty()
                ? any(words.choices())
                : String.valueOf(random.nextBoolean());
    if (attempt(revision -> setting.change().accept(revision, value))
        && !(setting.form() instanceof Setting.Command)
        && page.diagram(draft).has(id)) {
      assertThat(page.settings(draft, id))
          .as(setting.key() + " = " + value + draft.text())
          .anyMatch(each -> each.key().equals(setting.key()) && each.value().equals(value));
    }
  }

  private boolean attempt(Consumer<Revision> change) {
    try {
      make(change);
      return true;
    } catch (Refusal e) {

      return false;
    }
  }

  private void make(Consumer<Revision> change) {
    String text = draft.text();
    var revision = Revision.of(draft, change);
    for (var step : revision.steps()) {
      var inverse = new ArrayList<Edit>();
      int shift = 0;
      for (var edit : step) {
        int offset = edit.span().offset() + shift;
        inverse.add(
            new Edit(new Span(offset, offset + edit.text().length()), edit.span().in(text)));
        shift += edit.text().length() - edit.span().length();
      }
      undo.push(inverse);
      text = Edit.apply(step, text);
    }
    draft = revision.draft();
    assertThat(draft.text()).isEqualTo(text);
  }

  private static List<String> arrows(Diagram diagram) {
    return diagram.edges().stream()
        .filter(edge -> edge.kind() == Edge.Kind.WIRE || edge.kind() == Edge.Kind.JOINT)
        .map(RandomEditsTest::arrow)
        .sorted()
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static String arrow(Edge edge) {
    return arrow(edge.from(), edge.to(), edge.port(), edge.weight(), edge.isOff());
  }

  private static String arrow(String from, String to, int port, double weight, boolean off) {
    return from + " | " + to + " | " + port + " | " + weight + " | " + off;
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
