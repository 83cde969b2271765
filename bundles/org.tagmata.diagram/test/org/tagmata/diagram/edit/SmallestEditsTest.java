package org.tagmata.diagram.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.tagmata.diagram.edit.RandomEditsTest.SCRIPT;
import static org.tagmata.diagram.edit.RandomEditsTest.read;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tagmata.compiler.Phenotype;
import org.tagmata.diagram.graph.DiagramNode;
import org.tagmata.diagram.graph.DiagramPoint;

/**
 * Checks the exact text that edits leave, in cases that the workbench's gesture tests do not reach.
 */
class SmallestEditsTest {
  private static final String WEIGHTS = "[1, 2, 3, -1, -2, -3, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6]";

  private static String textAfter(String script, Consumer<ScriptRevision> change) {
    return ScriptRevision.of(read(script), change).draft().text();
  }

  private static String textAfterSetting(
      DiagramOperations operations, String id, String name, String value) {
    return textAfter(
        SCRIPT,
        revision ->
            operations.settings(revision.draft(), id).stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow()
                .change()
                .accept(revision, value));
  }

  @Test
  void commentsInsideASumOutliveItsWires() {
    String script =
        SCRIPT.replace("sum(clock off,", "sum(roll /* a */ + clock // b\n - 2 * height,");
    assertThat(
            textAfter(
                script,
                revision ->
                    DiagramOperations.BRAIN.delete(
                        revision, Set.of("/roll>/mix:0", "/clock>/mix:0"))))
        .isEqualTo(script.replace("roll /* a */ + clock // b\n - 2 *", " /* a */  // b\n -2 *"));
  }

  @Test
  void aNetworkLosesJustTheWeightsOfAnInputThatGoes() {
    assertThat(
            textAfter(
                SCRIPT,
                revision ->
                    DiagramOperations.BRAIN.delete(revision, Set.of("/clock>/gait.input[3]:0"))))
        .isEqualTo(
            SCRIPT
                .replace("angle, clock, 1]", "angle, 1]")
                .replace(WEIGHTS, "[1, 2, -1, -2, -3, 0.2, 0.3, 0.4, 0.5, 0.6]"));
  }

  @Test
  void aNetworkKeepsItsWeightsWhenALayerOrTheBodyChanges() {
    assertThat(textAfterSetting(DiagramOperations.BRAIN, "/gait", "hidden", "3"))
        .contains("[1, 2, 3, -1, -2, -3, 0.1, 0.2, 0, 0, 0, 0, 0.3, 0.4, 0, 0.5, 0.6, 0]");
    assertThat(textAfterSetting(DiagramOperations.BODY, "torso>front", "mirrored", "false"))
        .contains("[1, 3, -1, -2, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6]")
        .doesNotContain("left", "right");
  }

  @Test
  void aMuscleIsRenamedAtItsNodeWhetherOrNotItIsDriven() {
    for (String typed : List.of("flexor", "spine.flexor")) {
      assertThat(
              textAfter(
                  SCRIPT,
                  revision -> DiagramOperations.BRAIN.rename(revision, "ring/spine.pull", typed)))
          .isEqualTo(SCRIPT.replace("pull", "flexor"));
    }
    String undriven = SCRIPT.replace(" spine.pull = beat", "");
    String node =
        read(undriven).brain().nodes().stream()
            .map(DiagramNode::id)
            .filter(id -> id.endsWith(".pull"))
            .findFirst()
            .orElseThrow();
    assertThat(
            textAfter(
                undriven, revision -> DiagramOperations.BRAIN.rename(revision, node, "flexor")))
        .isEqualTo(undriven.replace("pull", "flexor"));
  }

  @Test
  void aSegmentTakesItsJointsAndWiresWithIt() {
    String text =
        textAfter(SCRIPT, revision -> DiagramOperations.BODY.delete(revision, Set.of("leg")));
    assertThat(text)
        .doesNotContain("leg", "front")
        .contains(
            "tanh(0.80*clock\n            + 0.2)",
            "inputs: [clock, 1]",
            "[3, -1, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6]");
  }

  @Test
  void oneNumberOfAPointOrARangeIsSetAlone() {
    assertThat(textAfterSetting(DiagramOperations.BODY, "torso>front", "limits to", "30"))
        .isEqualTo(SCRIPT.replace(".. 45deg", ".. 30deg"));
    assertThat(textAfterSetting(DiagramOperations.BODY, "torso>front", "pivot z", "0.5"))
        .isEqualTo(SCRIPT.replace("down mirrored", "down pivot (-1, 0, 0.5) mirrored"));
    assertThat(textAfterSetting(DiagramOperations.BRAIN, "/clock", "param pace", "1.2"))
        .isEqualTo(SCRIPT.replace("1.5Hz in", "1.2Hz in"));
  }

  @Test
  void whatWouldBreakTheScriptIsRefusedWithItsCause() {
    assertThatThrownBy(() -> textAfterSetting(DiagramOperations.BODY, "leg", "radius", "-1"))
        .isInstanceOf(EditRefusedException.class)
        .hasMessageContaining("0.001");
    assertThatThrownBy(() -> textAfterSetting(DiagramOperations.BODY, "leg", "radius", "1) }"))
        .isInstanceOf(EditRefusedException.class)
        .hasMessageContaining("is not a value");
    assertThatThrownBy(
            () ->
                textAfter(
                    SCRIPT,
                    revision ->
                        DiagramOperations.BRAIN.paste(
                            revision, "Dear Sir,", DiagramPoint.ZERO, null)))
        .hasMessage("The clipboard holds no part of a creature.");
    assertThat(
            DiagramOperations.BRAIN.whyCannotConnect(
                read(SCRIPT), new DiagramOperations.EdgeEnds("/pitch", "ring/beat", 0), null))
        .contains("A sensor can be wired only within the brain that holds it.");
  }

  @Test
  void anActuatorThatLosesItsLastWireIsUndrivenAndKeepsItsPlace() {
    String script = SCRIPT.replace("tanh(-mix)", "-mix @(5, 6)");
    var draft =
        ScriptRevision.of(
                read(script),
                revision ->
                    DiagramOperations.BRAIN.delete(revision, Set.of("/mix>/front.right.servo:0")))
            .draft();
    assertThat(draft.text()).isEqualTo(script.replace(" = -mix @", " @"));
    assertThat(Phenotype.of(draft.genotype().orElseThrow()).circuit().drives().get(1)).isNull();
  }

  @Test
  void linesThatDriveOneActuatorAreOneNode() {
    String script =
        SCRIPT.replace("tanh(-mix)", "tanh(-mix)\n        front.left.servo = roll + 0.1");
    assertThat(read(script).brain().edges())
        .filteredOn(edge -> edge.to().equals("/front.left.servo"))
        .hasSize(4);
    assertThat(
            textAfter(
                script,
                revision -> DiagramOperations.BRAIN.delete(revision, Set.of("/front.left.servo"))))
        .doesNotContain("front.left.servo");
  }

  @Test
  void everyToolOfBothPalettesChangesTheScript() {
    var draft =
        read(
            "creature C { segment a: sphere(1) { joint j: revolute -> b } segment b: sphere(0.5) }");
    for (var operations : List.of(DiagramOperations.BRAIN, DiagramOperations.BODY)) {
      assertThat(operations.tools(draft))
          .isNotEmpty()
          .filteredOn(tool -> !tool.name().equals("revolute"))
          .allMatch(
              tool ->
                  !ScriptRevision.of(
                          draft,
                          revision -> operations.add(revision, tool, DiagramPoint.ZERO, "a>j"))
                      .steps()
                      .isEmpty());
    }
  }

  @Test
  void pastedNeuronsLoseTheWiresThatThisBodyCannotHave() {
    String copied =
        DiagramOperations.BRAIN.copy(
            read(SCRIPT),
            Map.of("/`the lift`", DiagramPoint.ZERO, "/front.right.servo", DiagramPoint.ZERO));
    assertThat(
            textAfter(
                "creature B { segment b: sphere(1) brain { } }",
                revision ->
                    DiagramOperations.BRAIN.paste(revision, copied, new DiagramPoint(1, 2), null)))
        .contains("`the lift` = tanh(0.2) @(1, 2)")
        .doesNotContain("front");
  }

  @Test
  void aJointTakesTheTendonsAndMusclesThatNameItWithIt() {
    String script =
        """
        creature C {
            segment a: box(0.4, 0.2, 0.2) {
                joint hip: revolute() -> b {
                    tendon t = self.angle + knee.angle with torque()
                    tendon own(spring: 1) = self.angle
                    muscle m: cable() from (0, 0, 1) to (0, 0, 1) on knee
                }
            }
            segment b: capsule(0.03, 0.2) { joint knee: revolute() -> c }
            segment c: capsule(0.03, 0.2)
            brain { hip.t = 1 }
        }
        """;
    String text =
        textAfter(script, revision -> DiagramOperations.BODY.delete(revision, Set.of("c")));
    assertThat(text).contains("tendon own").doesNotContain("knee", "hip.t");
    assertThat(read(text).errors()).isEmpty();
  }

  @Test
  void aShapeOfAnotherKindKeepsItsMaterial() {
    String script = "creature C { segment a: box(1, 1, 1, friction: 0.1) }";
    assertThat(
            textAfter(
                script,
                revision ->
                    BodyEdits.changeShape(
                        revision,
                        revision.draft().creature().getSegments().get(0).getShapes().get(0),
                        "sphere")))
        .isEqualTo("creature C { segment a: sphere(0.5, friction: 0.1) }");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "box(2 in 1 .. 3, 0.5, 30cm) | capsule | capsule(radius: 0.2, length: 1.6)",
        "capsule(0.1, 1)             | box     | box(1.2, 0.2, 0.2)",
        "sphere(0.3)                 | capsule | capsule(radius: 0.2, length: 0.2)"
      })
  void aShapeOfAnotherKindKeepsItsLength(String old, String kind, String expected) {
    String script = "creature C { segment a: %s }";
    assertThat(
            textAfter(
                script.formatted(old),
                revision ->
                    BodyEdits.changeShape(
                        revision,
                        revision.draft().creature().getSegments().get(0).getShapes().get(0),
                        kind)))
        .isEqualTo(script.formatted(expected));
  }
}
