package org.tagmata.diagram.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.tagmata.diagram.edit.DiagramOperations;
import org.tagmata.diagram.edit.ScriptRevision;
import org.tagmata.diagram.layout.AutoLayout;
import org.tagmata.diagram.layout.DiagramGeometry;
import org.tagmata.dsl.load.ScriptLoader;

/** Tests how the Brain page shows and edits skills and a CPPN. */
class BrainModulesDiagramTest {
  private static final String SCRIPT =
      """
      creature C {
          segment a: box(0.4, 0.2, 0.1) { joint j: revolute(axis: y) -> b { servo() } }
          segment b: box(0.3, 0.2, 0.1)
          brain(weights: -1 .. 1) {
              skill go {
                  wave = sinusoidal()
                  j.servo = wave
              }
              skill seek(rivals: [idle]) {
                  go.gate = 0.5 * light
              }
              skill idle {
              }
              cppn {
                  w = 0.6 * from.order
              }
              seek.gate = cue
              net = network(inputs: [pitch, 1], outputs: [j.servo], weights: w)
          }
      }
      """;

  private final CreatureDraft draft =
      new CreatureDraft(ScriptLoader.onDisk(), Path.of("c.creature"), SCRIPT);

  @Test
  void aSkillFoldsToOneNodeBetweenWhatItReadsAndWhatItDrives() {
    var folded = draft.brain().folded(draft.brain().foldedAtFirst());
    assertThat(folded.nodes())
        .extracting(DiagramNode::title)
        .contains("go", "seek", "idle")
        .doesNotContain("wave", "go.gate");
    assertThat(folded.edges())
        .extracting(edge -> folded.get(edge.from()).title() + " > " + folded.get(edge.to()).title())
        .contains("cue > seek", "light > seek", "seek > go", "go > j.servo", "w > net");
    assertThat(folded.get("/skill seek").appearance().detail()).isEqualTo("skill, rival of idle");
  }

  @Test
  void severalWiresIntoAFoldedSkillShowTheirNumberAndNotOnesWeight() {
    var script =
        SCRIPT.replace("go.gate = 0.5 * light", "go.gate = 0.5 * light  away = tanh(-0.3 * light)");
    var brain = new CreatureDraft(ScriptLoader.onDisk(), Path.of("c.creature"), script).brain();
    var folded = brain.folded(brain.foldedAtFirst());
    assertThat(folded.edges())
        .filteredOn(edge -> folded.get(edge.from()).title().equals("light"))
        .singleElement()
        .satisfies(
            edge -> {
              assertThat(edge.label()).containsExactly("2 wires");
              assertThat(edge.isWeighted()).isFalse();
              assertThat(brain.has(edge.id()))
                  .as("editing it would change one wire alone")
                  .isFalse();
            });
  }

  @Test
  void everyMemberIsLaidOutInsideItsGroup() {
    var diagram = draft.brain();
    var geometry = DiagramGeometry.of(diagram, AutoLayout.compute(diagram));
    assertThat(diagram.members("/cppn {}"))
        .extracting(DiagramNode::title)
        .containsExactlyInAnyOrder("w", "from.order");
    assertThat(diagram.members("/skill go"))
        .extracting(DiagramNode::title)
        .containsExactlyInAnyOrder("wave", "j.servo", "go.gate");
    assertThat(geometry.box("/skill go").right()).isLessThan(geometry.box("/j.servo").x());
    assertThat(geometry.box("/skill seek").right()).isLessThan(geometry.box("/skill go").x());
  }

  @Test
  void aNetworkShowsTheWeightsThatItsCppnGives() {
    assertThat(draft.brain().edges())
        .filteredOn(edge -> edge.kind() == DiagramEdge.Kind.WEIGHT)
        .extracting(DiagramEdge::weight)
        .containsExactly(-0.5, 0.5);
  }

  @Test
  void gesturesWriteIntoTheGroupThatTheyAreMadeIn() {
    var places =
        Map.of("/from.order", new DiagramPoint(10, 20), "/go.gate", new DiagramPoint(30, 40));
    assertThat(edited(revision -> DiagramOperations.BRAIN.move(revision, places)))
        .contains(
            "w = 0.6 * from.order\n            from.order @(10, 20)",
            "j.servo = wave\n            go.gate @(30, 40)");
    assertThat(
            edited(
                revision ->
                    DiagramOperations.BRAIN.connect(
                        revision, new DiagramOperations.EdgeEnds("/cue", "/idle.gate", 0), null)))
        .contains("weights: w)\n        idle.gate = cue");
  }

  @Test
  void deletingASkillRemovesWhatDroveItsGate() {
    assertThat(edited(revision -> DiagramOperations.BRAIN.delete(revision, Set.of("/skill go"))))
        .doesNotContain("go", "wave")
        .contains("skill seek");
  }

  private String edited(Consumer<ScriptRevision> change) {
    var revised = ScriptRevision.of(draft, List::of, change).draft();
    assertThat(revised.errors()).isEmpty();
    return revised.text();
  }
}
