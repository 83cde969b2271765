package org.tagmata.diagram.internal.paint;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.tagmata.diagram.internal.graph.Node;
import org.tagmata.diagram.internal.graph.Xy;
import org.tagmata.diagram.internal.layout.Box;
import org.tagmata.diagram.internal.layout.Glyphs;
import org.tagmata.diagram.internal.layout.Sheet;
import org.tagmata.diagram.internal.layout.Sizes;
import org.tagmata.diagram.internal.layout.Type;
import org.tagmata.diagram.internal.paint.Surface.Align;
import org.tagmata.dsl.internal.read.Diagnostic;
import org.tagmata.model.Neuron;

/**
 * Draws the nodes of a diagram for a {@link DiagramPainter}.
 */
record NodePainter(Surface surface, Sheet sheet, Scheme scheme, Marks marks, double zoom) {
  /**
   * Returns whether the zoom is large enough for text to be read.
   */
  boolean isLegible() {
    return zoom >= 0.33;
  }

  void paint(Node node) {
    var box = sheet.box(node.id());
    var face = node.face();
    boolean open = !sheet.diagram().members(node.id()).isEmpty();
    boolean silent = marks.silenced().contains(node.id());
    int hue =
        silent
            ? scheme.grey(0.5)
            : switch (node.kind()) {
              case SENSOR -> scheme.sensor();
              case ACTUATOR -> scheme.actuator();
              case NETWORK, BRAIN -> scheme.group();
              case SEGMENT -> face.colour();
              case NEURON, CELL -> scheme.grey(0.6);
            };
    double radius =
        node.kind() == Node.Kind.SENSOR
            ? 13
            : node.kind() == Node.Kind.CELL ? 9 : node.kind() == Node.Kind.ACTUATOR ? 3 : 7;
    var outline = Shapes.rounded(box, radius);
    for (int copy = Math.min(2, face.copies() - 1); copy > 0; copy--) {
      var behind =
          Shapes.rounded(
              new Box(box.x() + 4 * copy, box.y() + 4 * copy, box.width(), box.height()), radius);
      surface.fill(behind, scheme.paper(), 1);
      surface.stroke(behind, hue, 0.5, 1, false);
    }
    if (marks.selected().contains(node.id())) {
      surface.stroke(
          Shapes.rounded(box.grown(3), radius + 3),
          scheme.accent(),
          1,
          Math.max(2, 1.5 / zoom),
          false);
    }
    surface.fill(
        outline, scheme.tint(hue, open ? 0.06 : node.kind() == Node.Kind.NEURON ? 0.07 : 0.13), 1);
    var value = silent || open ? null : marks.values().get(node.id());
    if (value != null && node.kind() == Node.Kind.CELL) {
      surface.fill(outline, scheme.of(value), Math.min(1, Math.abs(value)));
    } else if (value != null) {
      gauge(box, value);
    }
    boolean idle =
        node.kind() == Node.Kind.ACTUATOR
            && !(node.element() instanceof Neuron)
            && sheet.diagram().edges().stream().noneMatch(edge -> edge.to().equals(node.id()));
    surface.stroke(outline, hue, open ? 0.7 : 1, 1.2, silent || idle);
    if (silent) {
      surface.stroke(
          Shapes.lines(box.corner(), 3, box.height() - 3, box.width() - 3, 3),
          scheme.error(),
          0.7,
          1.5,
          false);
    }
    if (isLegible()) {
      write(node, box, open, silent || idle ? scheme.grey(0.6) : scheme.ink());
    }
    if (marks.handles()) {
      ports(node, hue);
    }
    badge(node.id());
    if (marks.dimmed().contains(node.id()) && !open) {
      surface.fill(Shapes.rounded(box.grown(5), radius), scheme.paper(), 0.7);
    }
  }

  /**
   * Draws an exclamation mark on an item if it has problems.
   */
  void badge(String id) {
    var problems = sheet.diagram().problems(id);
    if (!problems.isEmpty() && marks.handles()) {
      var at = new Xy(sheet.box(id).right() - 3, sheet.box(id).y() + 1);
      surface.fill(
          Shapes.circle(at, 7.5),
          problems.stream().anyMatch(Diagnostic::error) ? scheme.error() : scheme.actuator(),
          1);
      surface.text("!", at, Align.MIDDLE, Type.TITLE, scheme.paper());
    }
  }

  /**
   * Draws a node's value as a bar that grows from the middle of its lower edge, with the number below.
   */
  private void gauge(Box box, double value) {
    double reach = (box.width() / 2 - 9) * Math.max(-1, Math.min(1, value));
    var middle = new Xy(box.centre().x(), box.bottom() - 4.5);
    surface.fill(
        Shapes.rounded(Box.between(middle, middle.plus(reach, 3.5)), 1), scheme.of(value), 1);
    if (zoom >= 0.5) {
      surface.text(
          String.format(Locale.ROOT, "%.2f", value).replace('-', '−'),
          new Xy(box.right() - 4, box.bottom() + 7.5),
          Align.END,
          Type.SMALL,
          scheme.of(value));
    }
  }

  private void write(Node node, Box box, boolean open, int ink) {
    var face = node.face();
    double middle = box.y() + (open ? Sizes.HEADER : box.height()) / 2;
    double column = node.isGroup() ? 0 : Sizes.portColumn(node);
    double left = box.x() + column + (node.kind() == Node.Kind.NEURON ? 9 : 13);
    if (node.kind() == Node.Kind.CELL) {
      surface.text(face.detail(), new Xy(box.x() - 5, middle), Align.END, Type.SMALL, ink);
      return;
    }
    if (column > 0) {
      surface.stroke(
          Shapes.lines(box.corner(), column, 1, column, box.height() - 1),
          scheme.grey(0.25),
          1,
          0.8,
          false);
      for (int port = 0; port < node.ports().size(); port++) {
        surface.text(
            node.ports().get(port),
            sheet.input(node.id(), port).plus(7, 0),
            Align.START,
            Type.SMALL,
            scheme.grey(0.7));
      }
    }
    if (node.isGroup()) {
      var button = sheet.toggle(node.id()).centre();
      surface.stroke(
          open
              ? Shapes.lines(button, -4, -2, 0, 2.5, 4, -2)
              : Shapes.lines(button, -2, -4, 2.5, 0, -2, 4),
          scheme.group(),
          1,
          1.8,
          false);
      left = button.x() + 14;
    } else if (node.kind() == Node.Kind.SEGMENT) {
      solid(face, new Xy(box.x() + 11 + Sizes.GLYPH / 2, middle));
      left = box.x() + Sizes.GLYPH + 20;
      if (face.copies() > 1) {
        surface.text(
            "×" + face.copies(),
            new Xy(box.right() - 9, middle - 7),
            Align.END,
            Type.TITLE,
            scheme.grey(0.7));
      }
    } else if (node.kind() == Node.Kind.NEURON) {
      Glyphs.of(face.word())
          .ifPresent(
              plot ->
                  surface.stroke(
                      Shapes.lines(
                          new Xy(box.right() - 22, middle),
                          IntStream.rangeClosed(-16, 16)
                              .mapToDouble(step -> step / 16.0)
                              .flatMap(x -> DoubleStream.of(12 * x, -7 * plot.applyAsDouble(x)))
                              .toArray()),
                      scheme.grey(0.65),
                      1,
                      1.3,
                      false));
    }
    var type =
        node.kind() == Node.Kind.SENSOR || node.kind() == Node.Kind.ACTUATOR
            ? Type.PLAIN
            : Type.TITLE;
    surface.text(
        face.title(),
        new Xy(left, face.detail().isEmpty() ? middle : middle - 7),
        Align.START,
        type,
        ink);
    surface.text(
        face.detail(), new Xy(left, middle + 8), Align.START, Type.SMALL, scheme.grey(0.7));
  }

  private void solid(Node.Face face, Xy centre) {
    var shape =
        switch (face.word()) {
          case "sphere" -> Shapes.circle(centre, 12);
          case "capsule" -> Shapes.rounded(Box.around(centre, new Xy(32, 16)), 8);
          default -> Shapes.rounded(Box.around(centre, new Xy(30, 21)), 1.5);
        };
    surface.fill(shape, face.colour(), 1);
    surface.stroke(shape, scheme.ink(), 0.45, 1, false);
  }

  private void ports(Node node, int hue) {
    var spots = new ArrayList<Xy>();
    for (int port = 0; port < node.ports().size(); port++) {
      spots.add(sheet.input(node.id(), port));
    }
    for (var spot : isLegible() ? spots : List.<Xy>of()) {
      surface.fill(Shapes.circle(spot, 2.5), hue, 1);
    }
    if (node.hasOutput() && isLegible()) {
      var port = Shapes.circle(sheet.output(node.id()), 4);
      surface.fill(port, scheme.paper(), 1);
      surface.stroke(port, hue, 1, 1.5, false);
    }
  }
}
