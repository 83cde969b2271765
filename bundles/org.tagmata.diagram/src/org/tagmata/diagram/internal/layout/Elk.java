package org.tagmata.diagram.internal.layout;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.LayerConstraint;
import org.eclipse.elk.alg.layered.options.LayeredMetaDataProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.alg.layered.options.OrderingStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.math.KVector;
import org.eclipse.elk.core.options.Alignment;
import org.eclipse.elk.core.options.CoreOptions;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.options.HierarchyHandling;
import org.eclipse.elk.core.options.PortAlignment;
import org.eclipse.elk.core.options.PortConstraints;
import org.eclipse.elk.core.options.PortSide;
import org.eclipse.elk.core.util.ElkUtil;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkPort;
import org.eclipse.elk.graph.util.ElkGraphUtil;
import org.tagmata.diagram.internal.graph.Diagram;
import org.tagmata.diagram.internal.graph.Edge;
import org.tagmata.diagram.internal.graph.Node;
import org.tagmata.diagram.internal.graph.Xy;

/**
 * Lays out a diagram from left to right with ELK Layered, the Eclipse Layout Kernel's implementation of layered graph drawing (Sugiyama, Tagawa and Toda, 1981).
 */
final class Elk {
  /**
   * With more edges than this, ELK is given only a {@link DenseGraphSkeleton}. ELK adds a dummy node wherever an edge crosses a layer, which for a thousand wires takes many seconds and gives a long, thin drawing.
   */
  static final int MOST_EDGES = 150;

  static {
    // ELK finds its algorithms with ServiceLoader, which cannot see across OSGi bundles.
    LayoutMetaDataService.getInstance()
        .registerLayoutMetaDataProviders(new LayeredMetaDataProvider());
  }

  private final Diagram diagram;
  private final Sizes sizes;
  private final ElkNode root = ElkGraphUtil.createGraph();
  private final Map<String, ElkNode> nodes = new LinkedHashMap<>();

  private final Map<String, ElkEdge> edges = new LinkedHashMap<>();

  Elk(Diagram diagram, Sizes sizes) {
    this.diagram = diagram;
    this.sizes = sizes;
  }

  static void prepare() {
    var elk = new Elk(Diagram.EMPTY, new Sizes(Diagram.EMPTY));
    ElkGraphUtil.createSimpleEdge(
        ElkGraphUtil.createNode(elk.root), ElkGraphUtil.createNode(elk.root));
    elk.arrange();
  }

  Arrangement arrange() {
    var outer =
        diagram.edges().stream()
            .filter(edge -> edge.kind() != Edge.Kind.WEIGHT && !edge.from().equals(edge.to()))
            .filter(
                edge ->
                    diagram.get(edge.from()).kind() != Node.Kind.ACTUATOR
                        && !diagram.carrier(edge.from()).equals(diagram.carrier(edge.to())))
            .toList();
    boolean dense = outer.size() > MOST_EDGES;
    configure(root, dense);

    if (!dense && diagram.nodes().stream().allMatch(node -> node.kind() != Node.Kind.BRAIN)) {
      // Nodes keep the script's order wherever that costs no crossing. ELK supports this only in a
      // graph without groups.
      root.setProperty(LayeredOptions.CONSIDER_MODEL_ORDER_STRATEGY, OrderingStrategy.PREFER_NODES);
    }
    diagram.nodes().stream()
        .filter(node -> node.kind() != Node.Kind.CELL)
        .forEach(node -> add(node, dense));
    if (dense) {
      Skeleton.of(diagram, outer)
          .forEach(pair -> ElkGraphUtil.createSimpleEdge(node(pair.get(0)), node(pair.get(1))));
    } else {
      outer.forEach(this::add);
    }
    // ELK's registry of options is shared, and is not thread-safe.
    synchronized (Elk.class) {
      new LayeredLayoutProvider().layout(root, new NullElkProgressMonitor());
    }
    return read();
  }

  private void configure(ElkNode graph, boolean dense) {
    boolean body = diagram.nodes().stream().anyMatch(node -> node.kind() == Node.Kind.SEGMENT);
    double gap = body ? 40 : dense ? 110 : 76;
    graph.setProperty(CoreOptions.HIERARCHY_HANDLING, HierarchyHandling.INCLUDE_CHILDREN);
    graph.setProperty(CoreOptions.DIRECTION, Direction.RIGHT);
    graph.setProperty(CoreOptions.EDGE_ROUTING, EdgeRouting.ORTHOGONAL);
    graph.setProperty(CoreOptions.SEPARATE_CONNECTED_COMPONENTS, false);
    graph.setProperty(CoreOptions.SPACING_NODE_NODE, body ? 26.0 : 16.0);
    graph.setProperty(CoreOptions.SPACING_EDGE_NODE, 14.0);
    graph.setProperty(CoreOptions.SPACING_PORT_PORT, 7.0);
    graph.setProperty(CoreOptions.SPACING_EDGE_EDGE, body ? 12.0 : 7.0);
    graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, gap);
    // The vertical stretches of edges are drawn as curves, so they need little room between the
    // layers.
    graph.setProperty(
        LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, graph == root ? gap / 2 : gap / 3);
    graph.setProperty(LayeredOptions.SPACING_EDGE_EDGE_BETWEEN_LAYERS, dense ? 0.0 : 1.5);
    graph.setProperty(
        LayeredOptions.NODE_PLACEMENT_STRATEGY,
        dense ? NodePlacementStrategy.SIMPLE : NodePlacementStrategy.NETWORK_SIMPLEX);
    graph.setProperty(LayeredOptions.NODE_PLACEMENT_FAVOR_STRAIGHT_EDGES, false);
    graph.setProperty(LayeredOptions.THOROUGHNESS, dense ? 1 : 7);
  }

  private void add(Node node, boolean dense) {
    var made = ElkGraphUtil.createNode(node.parent() == null ? root : node(node.parent()));
    nodes.put(node.id(), made);
    if (!Arrangement.hasCorner(node, diagram)) {
      configure(made, dense);
      made.setProperty(CoreOptions.ALIGNMENT, Alignment.LEFT);
      made.setProperty(
          CoreOptions.PADDING,
          new ElkPadding(Sizes.HEADER + 8, Sizes.PADDING, Sizes.PADDING, Sizes.PADDING));
      return;
    }
    var size = sizes.of(node);
    made.setDimensions(size.x() + 2 * margin(node).x(), size.y() + margin(node).y());
    if (!dense) {
      boolean free =
          node.ports().size() < 2 && margin(node).y() == 0 && diagram.members(node.id()).isEmpty();
      made.setProperty(
          CoreOptions.PORT_CONSTRAINTS,
          free ? PortConstraints.FIXED_SIDE : PortConstraints.FIXED_POS);
      made.setProperty(CoreOptions.PORT_ALIGNMENT_DEFAULT, PortAlignment.CENTER);
    }
    if (node.kind() == Node.Kind.SENSOR
        || (node.kind() == Node.Kind.SEGMENT && nodes.size() == 1)) {
      made.setProperty(
          LayeredOptions.LAYERING_LAYER_CONSTRAINT,
          node.kind() == Node.Kind.SENSOR && node.parent() == null
              ? LayerConstraint.FIRST_SEPARATE
              : LayerConstraint.FIRST);
    } else if (!dense
        && node.kind() == Node.Kind.NEURON
        && node.parent() == null
        && diagram.edges().stream().noneMatch(edge -> edge.to().equals(node.id()))) {
      made.setProperty(LayeredOptions.LAYERING_LAYER_CONSTRAINT, LayerConstraint.FIRST);
    } else if (node.kind() == Node.Kind.ACTUATOR) {
      made.setProperty(LayeredOptions.LAYERING_LAYER_CONSTRAINT, LayerConstraint.LAST);
    }
  }

  private void add(Edge edge) {
    var made =
        ElkGraphUtil.createSimpleEdge(
            port(diagram.get(edge.from()), -1), port(diagram.get(edge.to()), edge.port()));
    edges.put(Arrangement.key(edge), made);
    if (edge.kind() == Edge.Kind.JOINT) {
      var label = ElkGraphUtil.createLabel(edge.id(), made);
      label.setDimensions(Sizes.of(edge).x(), Sizes.of(edge).y());
      label.setProperty(CoreOptions.EDGE_LABELS_INLINE, true);
    }
  }

  /**
   * Creates the port of one end of an edge. Each edge gets its own port, since ELK would draw edges that share one on top of each other. A cell's port is on the frame of its network.
   * @param input the index of the node's input, or -1 for its output
   */
  private ElkPort port(Node node, int input) {
    var carrier = diagram.carrier(node.id());
    var owner = node(carrier.id());
    double y =
        (input < 0 ? sizes.output(node) : sizes.input(node, input)).y()
            + (node.kind() == Node.Kind.CELL ? sizes.offset(node).y() : 0);
    var port = ElkGraphUtil.createPort(owner);
    port.setLocation(
        input < 0 ? owner.getWidth() : 0, y + margin(carrier).y() + 0.01 * owner.getPorts().size());
    port.setProperty(CoreOptions.PORT_SIDE, input < 0 ? PortSide.EAST : PortSide.WEST);
    return port;
  }

  private Arrangement read() {
    var corners = new HashMap<String, Xy>();
    var obstacles = new ArrayList<Box>();
    nodes.forEach(
        (id, node) -> {
          if (node.getChildren().isEmpty()) {
            var corner = absolute(node.getX(), node.getY(), node.getParent());
            var own = corner.plus(margin(diagram.get(id)));
            corners.put(id, new Xy(Math.round(own.x()), Math.round(own.y())));
            obstacles.add(Box.at(corner, new Xy(node.getWidth(), node.getHeight())));
          }
        });
    var labels = new HashMap<String, Xy>();
    edges.forEach(
        (id, edge) ->
            edge.getLabels()
                .forEach(
                    label -> {
                      var box =
                          Box.at(
                              absolute(label.getX(), label.getY(), edge.getContainingNode()),
                              new Xy(label.getWidth(), label.getHeight()));
                      labels.put(id, box.centre());
                      obstacles.add(box);
                    }));
    var lanes = new HashMap<String, List<Arrangement.Lane>>();
    edges.forEach((id, edge) -> lanes.put(id, lanes(edge, obstacles)));
    return new Arrangement(corners, lanes, labels);
  }

  /**
   * Returns the horizontal stretches of ELK's route for an edge, each trimmed to the nodes and labels that it passes.
   */
  private static List<Arrangement.Lane> lanes(ElkEdge edge, List<Box> obstacles) {
    var points = new ArrayList<Xy>();
    for (var point : ElkUtil.createVectorChain(edge.getSections().get(0))) {
      var next = absolute(point.x, point.y, edge.getContainingNode());
      int count = points.size();
      if (count > 1
          && Math.abs(points.get(count - 2).y() - next.y()) < 0.6
          && Math.abs(points.get(count - 1).y() - next.y()) < 0.6) {
        points.remove(count - 1);
      }
      points.add(next);
    }
    var lanes = new ArrayList<Arrangement.Lane>();
    for (int index = 1; index < points.size(); index++) {
      var from = points.get(index - 1);
      var to = points.get(index);
      var level = Box.between(from, to).grown(1);
      double left =
          obstacles.stream()
              .mapToDouble(Box::x)
              .filter(x -> x >= level.x() && x <= level.right())
              .min()
              .orElse(Double.NaN);
      double right =
          obstacles.stream()
              .mapToDouble(Box::right)
              .filter(x -> x >= level.x() && x <= level.right())
              .max()
              .orElse(Double.NaN);
      if (Math.abs(from.y() - to.y()) >= 0.6) {
        continue;
      }
      if (left < right) {
        lanes.add(
            from.x() < to.x()
                ? new Arrangement.Lane(left, right, to.y())
                : new Arrangement.Lane(right, left, to.y()));
      } else if (index == 1 && right > from.x() + 1) {
        lanes.add(new Arrangement.Lane(right - 1, right, Double.NaN));
      } else if (index == points.size() - 1 && left < to.x() - 1) {
        lanes.add(new Arrangement.Lane(left, left + 1, Double.POSITIVE_INFINITY));
      }
    }
    return lanes;
  }

  /**
   * Returns the room that a node's self-loops need beside it (x) and above it (y).
   */
  private Xy margin(Node node) {
    return new Xy(sizes.overhang(node), sizes.rise(node.id(), null));
  }

  private ElkNode node(String id) {
    return Objects.requireNonNull(nodes.get(id));
  }

  private static Xy absolute(double x, double y, ElkNode container) {
    var point = ElkUtil.toAbsolute(new KVector(x, y), container);
    return new Xy(point.x, point.y);
  }
}
