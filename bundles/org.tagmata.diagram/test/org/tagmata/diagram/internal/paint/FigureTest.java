package org.tagmata.diagram.internal.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.tagmata.diagram.internal.graph.Diagram;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.diagram.internal.layout.Arrangement;
import org.tagmata.diagram.internal.layout.Sheet;
import org.tagmata.dsl.internal.read.Scripts;

/**
 * Checks the automatic layout of a small creature, and its export as SVG and as an image.
 */
class FigureTest {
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

  private final Draft draft =
      new Draft(Scripts.onDisk(), java.nio.file.Path.of("loops.creature"), SCRIPT);

  private static Sheet laidOut(Diagram diagram) {
    return Sheet.of(diagram, Arrangement.of(diagram));
  }

  @Test
  void sensorsAreLeftAndActuatorsRightOfEveryNeuron() {
    var sheet = laidOut(draft.brain());
    for (String neuron : List.of("/`a<b`", "/second", "/third", "leg/beat")) {
      assertThat(sheet.box(neuron).x())
          .isGreaterThan(Math.max(sheet.box("/pitch").right(), sheet.box("/roll").right()));
      assertThat(sheet.box(neuron).right()).isLessThan(sheet.box("/hip.servo").x());
    }
  }

  @Test
  void noEdgeRunsThroughANodeNotEvenALoop() {
    for (var sheet : List.of(laidOut(draft.brain()), laidOut(draft.body()))) {
      var diagram = sheet.diagram();
      assertThat(diagram.edges()).anyMatch(edge -> edge.from().equals(edge.to()));
      for (var edge : diagram.edges()) {
        var points =
            IntStream.range(1, 200)
                .mapToObj(step -> sheet.route(edge.id()).along(step / 200.0))
                .toList();
        assertThat(diagram.nodes())
            .as(edge.id())
            .noneMatch(
                node ->
                    !node.isGroup()
                        && points.stream().anyMatch(sheet.box(node.id()).grown(-1)::holds));
      }
    }
  }

  @Test
  void arrangedNodesMakeWayForOneThatWasPlaced() {
    var spot = laidOut(draft.brain()).box("/second").corner();
    var sheet =
        laidOut(
            draft
                .with(SCRIPT.replace("second + roll)", "second + roll) " + spot.written()))
                .brain());
    assertThat(sheet.box("/third").corner()).isEqualTo(spot);
    assertThat(sheet.box("/third").meets(sheet.box("/second"))).isFalse();
  }

  @Test
  void theSvgIsWellFormedAndAStrongerWireIsWider() throws Exception {
    String svg = new Figure(laidOut(draft.brain()), Scheme.LIGHT).svg();
    var document =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg.getBytes(StandardCharsets.UTF_8)));
    assertThat(document.getDocumentElement().getTextContent())
        .contains("`a<b`", "hip.servo", "−0.5");
    assertThat(svg)
        .contains(
            "stroke=\"#%06x\" stroke-width=\"3.4\" opacity".formatted(Scheme.LIGHT.positive()),
            "stroke=\"#%06x\" stroke-width=\"1.3\" opacity".formatted(Scheme.LIGHT.negative()));
  }

  @Test
  void thePictureHasEachNodeWhereTheSheetHasIt() {
    var sheet = laidOut(draft.body());
    var picture = new Figure(sheet, Scheme.DARK).picture();
    var icon = sheet.box("leg").corner().plus(28, 26).minus(sheet.bounds().corner()).plus(12, 12);
    assertThat(picture.getRGB(0, 0) & 0xffffff).isEqualTo(Scheme.DARK.paper());
    assertThat(picture.getRGB((int) (3 * icon.x()), (int) (3 * icon.y())) & 0xffffff)
        .isEqualTo(sheet.diagram().get("leg").face().colour());
  }
}
