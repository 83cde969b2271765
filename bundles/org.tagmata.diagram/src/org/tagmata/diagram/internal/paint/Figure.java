package org.tagmata.diagram.internal.paint;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.tagmata.diagram.internal.graph.Edge;
import org.tagmata.diagram.internal.graph.Xy;
import org.tagmata.diagram.internal.layout.Box;
import org.tagmata.diagram.internal.layout.Sheet;
import org.tagmata.diagram.internal.layout.Type;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.model.Joint;

/**
 * Renders a whole diagram with a legend, as SVG or PNG. This needs no display.
 */
public record Figure(Sheet sheet, Scheme scheme) {
  private static final double MARGIN = 12;
  private static final double KEY = 30;

  /**
   * The pixels of a PNG for each pixel of the diagram. Three give 288 to the inch, which is enough for print.
   */
  private static final double SCALE = 3;

  private static final double MOST_PIXELS = 30e6;

  /**
   * Returns the diagram in the format that a file's extension names.
   * @throws IOException if the extension is neither .svg nor .png
   */
  public byte[] bytesFor(java.nio.file.Path file) throws IOException {
    if (ScriptFile.has(file, ".svg")) {
      return svg().getBytes(StandardCharsets.UTF_8);
    } else if (ScriptFile.has(file, ".png")) {
      var bytes = new ByteArrayOutputStream();
      ImageIO.write(picture(), "png", bytes);
      return bytes.toByteArray();
    } else {
      throw new IOException("the name must end in .svg or .png");
    }
  }

  /**
   * Returns the diagram as an SVG document, in which words stay text.
   */
  public String svg() {
    var surface = new Svg(page());
    paint(surface);
    return surface.finish();
  }

  /**
   * Returns the diagram as a raster image.
   */
  public BufferedImage picture() {
    var page = page();
    var surface =
        new Raster(page, Math.min(SCALE, Math.sqrt(MOST_PIXELS / (page.width() * page.height()))));
    paint(surface);
    return surface.finish();
  }

  private Box page() {
    var box = sheet.bounds().grown(MARGIN);
    double key = key().stream().mapToDouble(Sample::room).sum();
    return new Box(
        Math.floor(box.x()),
        Math.floor(box.y()),
        Math.ceil(Math.max(box.width(), key + 2 * MARGIN)),
        Math.ceil(box.height()) + (key > 0 ? KEY : 0));
  }

  private void paint(Surface surface) {
    var page = page();
    surface.fill(Shapes.rounded(page, 0), scheme.paper(), 1);
    new Painter(surface, sheet, scheme, Marks.NONE, 1).paint(id -> true);
    var at = new Xy(page.x() + MARGIN + 8, page.bottom() - KEY / 2 - 4);
    for (var sample : key()) {
      var line = Shapes.lines(at, 0, 0, 22, 0);
      surface.stroke(line, sample.colour, 1, sample.width, sample.dashed);
      if (sample.label.equals("mirrored")) {
        surface.stroke(line, scheme.paper(), 1, 2.2, false);
      }
      surface.text(sample.label, at.plus(29, 0), Surface.Align.START, Type.SMALL, scheme.grey(0.7));
      at = at.plus(sample.room(), 0);
    }
  }

  /**
   * Returns an entry for each kind of line that the diagram has.
   */
  private List<Sample> key() {
    var edges = sheet.diagram().edges();
    var joints =
        edges.stream()
            .map(Edge::element)
            .filter(Joint.class::isInstance)
            .map(Joint.class::cast)
            .toList();
    var key = new ArrayList<Sample>();
    double heaviest = Painter.heaviest(sheet.diagram());
    if (edges.size() > joints.size()) {
      double large = Math.floor(heaviest);
      for (double weight : List.of(large, large / 4, -large / 4, -large)) {
        key.add(
            new Sample(
                (weight == large ? "weight " : "") + (weight > 0 ? "+" : "") + Shapes.brief(weight),
                scheme.of(weight),
                Painter.width(Math.abs(weight) / heaviest),
                false));
      }
    }
    if (edges.stream().anyMatch(Edge::isOff)) {
      key.add(new Sample("off", scheme.grey(0.4), 1, true));
    }
    if (joints.stream().anyMatch(Joint::isMirrored)) {
      key.add(new Sample("mirrored", scheme.grey(0.62), 5, false));
    }
    if (joints.stream().anyMatch(Joint::isTerminal)) {
      key.add(new Sample("terminal", scheme.grey(0.62), 1.6, true));
    }
    if (joints.stream().anyMatch(joint -> !joint.getMuscles().isEmpty())) {
      key.add(new Sample("muscle", scheme.tint(scheme.negative(), 0.3), 8, false));
    }
    return key;
  }

  private record Sample(String label, int colour, double width, boolean dashed) {
    double room() {
      return Type.SMALL.width(label) + 48;
    }
  }
}
