package org.tagmata.diagram.internal.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tagmata.diagram.internal.graph.Diagram;
import org.tagmata.diagram.internal.graph.Edge;
import org.tagmata.diagram.internal.graph.Node;
import org.tagmata.diagram.internal.graph.Xy;

/**
 * Computes the sizes of a diagram's nodes and labels, and where their ports lie. All lengths are in pixels at a zoom of 1.
 */
public final class Sizes {
  /**
   * The height of a group's title bar.
   */
  public static final double HEADER = 40;

  /**
   * The gap between a group's frame and its members.
   */
  public static final double PADDING = 18;

  /**
   * The width of the small picture beside a node's name.
   */
  public static final double GLYPH = 34;

  /**
   * The height of a line of text in a joint's label.
   */
  public static final double LINE = 14;

  private static final double CELL = 18;
  private static final double CELL_PITCH = 30;
  private static final double ARROW_PITCH = 8;

  private final Diagram diagram;
  private final Map<String, int[]> arrivals = new HashMap<>();
  private final Map<String, List<Edge>> loops = new HashMap<>();
  private final Map<String, List<Integer>> layers = new HashMap<>();
  private final Map<String, Xy> sizes = new HashMap<>();

  Sizes(Diagram diagram) {
    this.diagram = diagram;
    for (var edge : diagram.edges()) {
      arrivals
          .computeIfAbsent(edge.to(), id -> new int[Math.max(1, diagram.get(id).ports().size())])[
          edge.port()]++;
      if (edge.from().equals(edge.to())) {
        loops.computeIfAbsent(edge.to(), id -> new ArrayList<>()).add(edge);
      }
    }
    // Nodes of the same kind share a width, so that they stand in tidy columns.
    var widest = new HashMap<String, Double>();
    for (var node : diagram.nodes()) {
      sizes.put(node.id(), measure(node));
      widest.merge(sort(node), of(node).x(), Math::max);
    }
    diagram.nodes().stream()
        .filter(
            node ->
                node.kind() == Node.Kind.SENSOR
                    || node.kind() == Node.Kind.ACTUATOR
                    || node.kind() == Node.Kind.NEURON)
        .forEach(
            node ->
                sizes.put(node.id(), new Xy(widest.getOrDefault(sort(node), 0.0), of(node).y())));
  }

  /**
   * Returns the width of the column in which a node names its inputs.
   */
  public static double portColumn(Node node) {
    double widest = node.ports().stream().mapToDouble(Type.SMALL::width).max().orElse(0);
    return widest == 0 ? 0 : widest + 13;
  }

  /**
   * Returns the size of an edge's label, which is zero unless the edge is a joint.
   */
  public static Xy of(Edge edge) {
    if (edge.kind() != Edge.Kind.JOINT) {
      return Xy.ZERO;
    }
    double width =
        edge.label().stream()
            .skip(1)
            .mapToDouble(Type.SMALL::width)
            .reduce(Type.TITLE.width(edge.label().get(0)), Math::max);
    return new Xy(width + 18, edge.label().size() * LINE + 9);
  }

  Xy of(Node node) {
    return sizes.getOrDefault(node.id(), Xy.ZERO);
  }

  /**
   * Returns the position of a cell's corner, relative to its network's corner.
   */
  Xy offset(Node cell) {
    var place = Objects.requireNonNull(cell.place());
    var network = diagram.carrier(cell.id());
    var rows = layers.getOrDefault(network.id(), List.of());
    var size = of(network);
    double left = inset(network);
    double middle = (HEADER + size.y() - 6) / 2;
    return new Xy(
        left + place.x() * (size.x() - left - PADDING - CELL) / Math.max(1, rows.size() - 1),
        middle + (place.y() - (rows.get((int) place.x()) - 1) / 2.0) * CELL_PITCH - CELL / 2);
  }

  /**
   * Returns the position of an input, relative to its node's corner.
   */
  Xy input(Node node, int port) {
    return new Xy(
        0,
        isOpen(node) ? HEADER / 2 : of(node).y() * (port + 0.5) / Math.max(1, node.ports().size()));
  }

  Xy output(Node node) {
    return new Xy(of(node).x(), isOpen(node) ? HEADER / 2 : of(node).y() / 2);
  }

  /**
   * Returns the distance between neighbouring arrowheads, when a number of them arrive at one input.
   */
  double pitch(Node node, int count) {
    double room = (isOpen(node) ? HEADER : of(node).y() / Math.max(1, node.ports().size())) - 8;
    return node.kind() == Node.Kind.CELL
        ? 0
        : Math.min(
            node.kind() == Node.Kind.SEGMENT ? 14 : ARROW_PITCH, room / Math.max(1, count - 1));
  }

  /**
   * Returns how far above its node a self-loop runs or, if the loop is null, the height of all the node's self-loops.
   */
  double rise(String node, @Nullable Edge loop) {
    double rise = 0;
    for (var each : loops.getOrDefault(node, List.of())) {
      double height = Math.max(8, of(each).y());
      if (each == loop) {
        return rise + 12 + height / 2;
      }
      rise += 12 + height;
    }
    return rise;
  }

  /**
   * Returns how far the labels of a node's self-loops reach beyond it on either side.
   */
  double overhang(Node node) {
    return loops.getOrDefault(node.id(), List.of()).stream()
        .mapToDouble(loop -> Math.max(0, of(loop).x() - of(node).x()) / 2)
        .max()
        .orElse(0);
  }

  private static String sort(Node node) {
    return node.kind()
        + " "
        + (node.kind() == Node.Kind.NEURON ? node.face().word() : "")
        + " "
        + node.scope();
  }

  private boolean isOpen(Node node) {
    return !diagram.members(node.id()).isEmpty();
  }

  private double inset(Node network) {
    return PADDING
        + diagram.members(network.id()).stream()
            .mapToDouble(cell -> Type.SMALL.width(cell.face().detail()))
            .max()
            .orElse(0);
  }

  private Xy measure(Node node) {
    var face = node.face();
    double text = Math.max(Type.TITLE.width(face.title()), Type.SMALL.width(face.detail()));
    int most = Arrays.stream(arrivals.getOrDefault(node.id(), new int[0])).max().orElse(0);
    double ports = node.ports().size() * Math.max(16, Math.min(48, 2 + most * ARROW_PITCH));
    return switch (node.kind()) {
      case CELL -> new Xy(CELL, CELL);
      case SENSOR -> new Xy(Type.PLAIN.width(face.title()) + 26, 26);
      case ACTUATOR ->
          new Xy(
              portColumn(node)
                  + Math.max(Type.PLAIN.width(face.title()), Type.SMALL.width(face.detail()))
                  + 26,
              Math.max(face.detail().isEmpty() ? 26 : 40, ports));
      case NEURON ->
          new Xy(
              portColumn(node) + text + 20 + (Glyphs.of(face.word()).isPresent() ? GLYPH : 0),
              Math.max(face.detail().isEmpty() ? 28 : 40, ports));
      case SEGMENT -> new Xy(text + GLYPH + 36 + (face.copies() > 1 ? 24 : 0), 52);
      case BRAIN, NETWORK -> group(node, text + 50, ports);
    };
  }

  private Xy group(Node node, double width, double ports) {
    if (node.kind() == Node.Kind.BRAIN || !isOpen(node)) {
      return new Xy(width, Math.max(HEADER, ports));
    }
    var rows = new ArrayList<Integer>();
    for (var cell : diagram.members(node.id())) {
      int layer = (int) Objects.requireNonNull(cell.place()).x();
      while (rows.size() <= layer) {
        rows.add(0);
      }
      rows.set(layer, rows.get(layer) + 1);
    }
    layers.put(node.id(), rows);
    int most = Collections.max(rows);
    double gap = Math.max(80, Math.min(260, 15 * most));
    return new Xy(
        Math.max(width, inset(node) + (rows.size() - 1) * gap + CELL + PADDING),
        HEADER + most * CELL_PITCH + 10);
  }
}
