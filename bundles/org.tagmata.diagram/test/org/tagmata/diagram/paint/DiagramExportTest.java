package org.tagmata.diagram.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.diagram.graph.Diagram;
import org.tagmata.diagram.layout.AutoLayout;
import org.tagmata.diagram.layout.DiagramGeometry;
import org.tagmata.dsl.load.ScriptLoader;

/** Checks the automatic layout of a small creature, and its export as SVG and as an image. */
class DiagramExportTest {
  private static final String SCRIPT =
      """
      creature Loops {
          segment body: box(1, 0.5, 0.2) repeat 2 {
              joint hip: revolute -> leg { mirrored servo() }
              joint spine: revolute -> body { at (-1, 0, 0) facing backward }
          }
          segment leg: capsule(radius: 0.06, length: 0.4) { brain { beat = smooth(self.angle + `a<b`) } }
          brain {
              `a<b` = tanh(2 * pitch - 0.5 * third)
              second = product(`a<b`, second)
              third = tanh(second + roll)
              hip.servo = third - pitch + `a<b`
          }
      }
      """;

  private final CreatureDraft draft =
      new CreatureDraft(ScriptLoader.onDisk(), java.nio.file.Path.of("loops.creature"), SCRIPT);

  private static DiagramGeometry laidOut(Diagram diagram) {
    return DiagramGeometry.of(diagram, AutoLayout.compute(diagram));
  }

  @Test
  void sensorsAreLeftAndActuatorsRightOfEveryNeuron() {
    var geometry = laidOut(draft.brain());
    for (String neuron : List.of("/`a<b`", "/second", "/third", "leg/beat")) {
      assertThat(geometry.box(neuron).x())
          .isGreaterThan(Math.max(geometry.box("/pitch").right(), geometry.box("/roll").right()));
      assertThat(geometry.box(neuron).right()).isLessThan(geometry.box("/hip.servo").x());
    }
  }

  @Test
  void noEdgeRunsThroughANodeNotEvenALoop() {
    for (var geometry : List.of(laidOut(draft.brain()), laidOut(draft.body()))) {
      var diagram = geometry.diagram();
      assertThat(diagram.edges()).anyMatch(edge -> edge.from().equals(edge.to()));
      for (var edge : diagram.edges()) {
        var points =
            IntStream.range(1, 200)
                .mapToObj(step -> geometry.route(edge.id()).pointAt(step / 200.0))
                .toList();
        assertThat(diagram.nodes())
            .as(edge.id())
            .noneMatch(
                node ->
                    !node.isGroup()
                        && points.stream()
                            .anyMatch(geometry.box(node.id()).expanded(-1)::contains));
      }
    }
  }

  @Test
  void arrangedNodesMakeWayForOneThatWasPlaced() {
    var spot = laidOut(draft.brain()).box("/second").corner();
    var geometry =
        laidOut(
            draft
                .withText(SCRIPT.replace("second + roll)", "second + roll) " + spot.toScript()))
                .brain());
    assertThat(geometry.box("/third").corner()).isEqualTo(spot);
    assertThat(geometry.box("/third").intersects(geometry.box("/second"))).isFalse();
  }

  @Test
  void theSvgIsWellFormedAndAStrongerWireIsWider() throws Exception {
    String svg = new DiagramExport(laidOut(draft.brain()), DiagramColours.LIGHT).svg();
    var document =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg.getBytes(StandardCharsets.UTF_8)));
    assertThat(document.getDocumentElement().getTextContent())
        .contains("`a<b`", "hip.servo", "−0.5");
    assertThat(svg)
        .contains(
            "stroke=\"#%06x\" stroke-width=\"3.4\" opacity"
                .formatted(DiagramColours.LIGHT.positive()),
            "stroke=\"#%06x\" stroke-width=\"1.3\" opacity"
                .formatted(DiagramColours.LIGHT.negative()));
  }

  @Test
  void theImageHasEachNodeWhereTheLayoutPutIt() {
    var geometry = laidOut(draft.body());
    var picture = new DiagramExport(geometry, DiagramColours.DARK).image();
    var icon =
        geometry.box("leg").corner().plus(28, 26).minus(geometry.bounds().corner()).plus(12, 12);
    assertThat(picture.getRGB(0, 0) & 0xffffff).isEqualTo(DiagramColours.DARK.background());
    assertThat(picture.getRGB((int) (3 * icon.x()), (int) (3 * icon.y())) & 0xffffff)
        .isEqualTo(geometry.diagram().get("leg").appearance().colour());
  }
}
