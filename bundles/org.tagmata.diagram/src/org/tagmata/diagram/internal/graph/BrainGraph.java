package org.tagmata.diagram.internal.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.brain.Endpoint;
import org.tagmata.core.internal.grow.BodyTree;
import org.tagmata.dsl.internal.read.Diagnostic;
import org.tagmata.dsl.internal.syntax.Names;
import org.tagmata.model.Actuator;
import org.tagmata.model.Brain;
import org.tagmata.model.Literal;
import org.tagmata.model.Muscle;
import org.tagmata.model.Neuron;
import org.tagmata.model.Path;
import org.tagmata.model.Pin;
import org.tagmata.model.Reference;
import org.tagmata.model.Segment;
import org.tagmata.model.Wire;
import org.tagmata.model.value.Numbers;

/**
 * Builds the diagram of a creature's brains. Each neuron statement becomes a node, and so does each sensor or actuator that a path names.
 */
public final class BrainGraph {
  /**
   * A network with more weights than this gets no cells, and so cannot be unfolded.
   */
  private static final int MOST_WEIGHTS = 20_000;

  private final Draft draft;
  private final Reach reach;
  private final Map<String, Node> nodes = new LinkedHashMap<>();
  private final Map<String, Edge> edges = new LinkedHashMap<>();
  private final Map<Neuron, String> lines = new LinkedHashMap<>();
  private final Map<String, Pin> pins = new HashMap<>();
  private final Set<Integer> driven = new HashSet<>();

  BrainGraph(Draft draft) {
    this.draft = draft;
    reach = draft.reach();
  }

  /**
   * Returns the id of the node for a name or a path in the brain of a scope. An empty path gives the id of the brain's own group.
   */
  public static String id(String scope, String path) {
    return scope + "/" + path;
  }

  /**
   * Returns the statements that a node stands for. Plain sums that drive the same actuator add up, and so share a node.
   */
  public static List<Neuron> linesOf(Node node) {
    if (!(node.element() instanceof Neuron line)) {
      return List.of();
    }
    return node.kind() == Node.Kind.ACTUATOR && line.getKind() == null && !node.id().contains("#")
        ? alike(line)
        : List.of(line);
  }

  private static List<Neuron> alike(Neuron line) {
    return line.getKind() != null
        ? List.of(line)
        : ((Brain) line.eContainer())
            .getNeurons().stream()
                .filter(
                    other ->
                        other.getKind() == null
                            && EcoreUtil.equals(other.getTarget(), line.getTarget()))
                .toList();
  }

  Diagram build(List<Diagnostic> diagnostics) {
    draft
        .all(Pin.class)
        .forEach(pin -> pins.putIfAbsent(id(Reach.scope(pin), Reach.text(pin.getSource())), pin));
    var brains = draft.all(Brain.class);
    for (var brain : brains) {
      String scope = Reach.scope(brain);
      if (!scope.isEmpty()) {
        int copies = reach.homes(scope).size();
        var face =
            new Node.Face(
                scope,
                copies == 1 ? "brain of the segment" : "brain of each of " + copies,
                "",
                0,
                copies);
        nodes.putIfAbsent(
            id(scope, ""),
            new Node(id(scope, ""), Node.Kind.BRAIN, scope, null, face, List.of(), null, brain));
      }
      brain.getNeurons().forEach(this::declare);
    }
    lines.forEach(this::wire);
    brains.forEach(brain -> brain.getPins().forEach(pin -> source(pin.getSource())));
    addIdleActuators();
    return Diagram.of(nodes.values(), edges.values(), diagnostics);
  }

  private void declare(Neuron line) {
    String scope = Reach.scope(line);
    String name = Reach.text(line.getTarget());
    var first = nodes.get(id(scope, name));
    if (first != null && linesOf(first).contains(line)) {
      lines.put(line, first.id());
      return;
    }
    String id = fresh(id(scope, name), nodes.keySet());
    lines.put(line, id);
    boolean named = line.getTarget().getSteps().size() == 1;
    var pin = named ? null : pins.get(id);
    var place =
        Xy.of(line.getPosition() == null && pin != null ? pin.getPosition() : line.getPosition());
    String word = Objects.requireNonNullElse(line.getKind(), "");
    if (Layers.isNetwork(line)) {
      var layers = Layers.of(line, draft);
      String sizes = layers.sizes().stream().map(String::valueOf).collect(Collectors.joining("-"));
      add(
          id,
          Node.Kind.NETWORK,
          scope,
          Node.Face.of(name, "network " + sizes, word),
          List.of(""),
          place,
          line);
      declareCells(id, layers);
      return;
    }
    var values = line.getArguments().stream().map(each -> draft.brief(each.getValue())).toList();
    var face = Node.Face.of(name, (word + " " + String.join(", ", values)).strip(), word);
    add(id, named ? Node.Kind.NEURON : Node.Kind.ACTUATOR, scope, face, ports(line), place, line);
    if (!named) {
      drive(name, scope);
    }
  }

  /**
   * Returns the label of each input of a neuron: the input's name, and its bias if it has one.
   */
  private List<String> ports(Neuron line) {
    var names = new ArrayList<String>();
    if (line.getKind() != null) {
      draft
          .catalog()
          .find(WordKind.NEURON, line.getKind())
          .ifPresent(word -> word.inputs().forEach(port -> names.add(port.name())));
    }
    for (int port = 0; port < line.getInputs().size(); port++) {
      if (port == names.size()) {
        names.add("");
      }
      int input = port;
      double bias =
          alike(line).stream()
              .flatMap(each -> each.getInputs().get(input).getWires().stream())
              .filter(wire -> wire.getSource() == null && !wire.isOff())
              .mapToDouble(Wire::getWeight)
              .sum();
      if (bias != 0) {
        names.set(
            port,
            (names.get(port) + (bias < 0 ? " −" : " +") + Numbers.format(Math.abs(bias), 2))
                .strip());
      }
    }
    return names;
  }

  private void declareCells(String network, Layers layers) {
    if (layers.count() > MOST_WEIGHTS) {
      return;
    }
    var owner = Objects.requireNonNull(nodes.get(network));
    var constants = new ArrayList<String>();
    layers
        .inputs()
        .forEach(
            entry ->
                constants.addAll(
                    Collections.nCopies(
                        reach.width(entry), entry instanceof Reference ? "" : draft.brief(entry))));
    var weights = Layers.entries(layers.line(), "weights");
    for (int layer = 0; layer < layers.sizes().size(); layer++) {
      for (int row = 0; row < layers.sizes().get(layer); row++) {
        String suffix = layers.suffix(layer, row);
        String id = network + suffix;
        var face =
            Node.Face.of(
                owner.title() + suffix,
                layer == 0 ? constants.get(row) : "",
                layer == layers.sizes().size() - 1 ? "output" : "");
        nodes.put(
            id,
            new Node(
                id,
                Node.Kind.CELL,
                owner.scope(),
                network,
                face,
                List.of(),
                new Xy(layer, row),
                null));
        for (int from = 0; layer > 0 && from < layers.sizes().get(layer - 1); from++) {
          int index = (int) layers.index(layer, row, from);
          double weight =
              index < weights.size() && weights.get(index) instanceof Literal literal
                  ? literal.getValue().value()
                  : 0;
          link(
              Edge.Kind.WEIGHT,
              network + layers.suffix(layer - 1, from),
              id,
              0,
              weight,
              "",
              layers.line(),
              index);
        }
      }
    }
  }

  private void wire(Neuron line, String id) {
    if (Layers.isNetwork(line)) {
      feed(Layers.of(line, draft), id);
      return;
    }
    for (int port = 0; port < line.getInputs().size(); port++) {
      for (var wire : line.getInputs().get(port).getWires()) {
        var path = wire.getSource();
        if (path != null) {
          String from = source(path);
          String text = Reach.text(path);
          var kind = Objects.requireNonNull(nodes.get(from)).kind();
          boolean far =
              path.getSteps().size() > 1 && kind != Node.Kind.SENSOR && kind != Node.Kind.ACTUATOR;
          link(
              Edge.Kind.WIRE,
              from,
              id,
              port,
              wire.getWeight(),
              far ? text.substring(0, text.lastIndexOf('.')) : "",
              wire,
              0);
        }
      }
    }
  }

  private void feed(Layers layers, String id) {
    for (int layer : List.of(0, layers.sizes().size() - 1)) {
      int row = 0;
      for (var entry : layer == 0 ? layers.inputs() : layers.outputs()) {
        int width = reach.width(entry);
        for (int copy = 0; entry instanceof Reference reference && copy < width; copy++) {
          String cell = id + layers.suffix(layer, row + copy);
          cell = nodes.containsKey(cell) ? cell : id;
          if (layer == 0) {
            link(Edge.Kind.FEED, source(reference.getPath()), cell, 0, 1, "", entry, 0);
          } else {
            String path = Reach.text(reference.getPath());
            drive(path, Reach.scope(entry));
            link(
                Edge.Kind.FEED,
                cell,
                used(path, Reach.scope(entry), Node.Kind.ACTUATOR),
                0,
                1,
                "",
                entry,
                0);
          }
        }
        row += width;
      }
    }
  }

  /**
   * Returns the id of the node that a path reads, and adds that node if no statement declares it.
   */
  private String source(Path path) {
    String scope = Reach.scope(path);
    var last = path.getSteps().get(path.getSteps().size() - 1);
    var declared = reach.declaration(path).orElse(null);
    String id = declared instanceof Neuron line ? lines.get(line) : null;
    if (declared == null && path.getSteps().size() == 1) {
      id =
          Stream.of(scope, "")
              .map(each -> id(each, Names.write(last.getName())))
              .filter(
                  each -> nodes.containsKey(each) && nodes.get(each).element() instanceof Neuron)
              .findFirst()
              .orElse(null);
    }
    if (declared == null && path.getSteps().size() > 1) {
      id = nearby(path, scope);
    }
    if (id != null) {
      String cell = id + "[" + last.getIndex() + "]";
      return nodes.containsKey(cell) ? cell : id;
    }
    // An actuator that a segment's brain reads but does not drive is shown as a sensor.
    boolean read =
        !scope.isEmpty()
            && !(path.eContainer() instanceof Pin)
            && lines.keySet().stream()
                .filter(line -> Reach.scope(line).equals(scope))
                .flatMap(line -> Layers.entries(line, "outputs").stream())
                .noneMatch(
                    output ->
                        output instanceof Reference end && EcoreUtil.equals(end.getPath(), path));
    boolean actuator = !read && (declared instanceof Actuator || declared instanceof Muscle);
    return used(Reach.text(path), scope, actuator ? Node.Kind.ACTUATOR : Node.Kind.SENSOR);
  }

  /**
   * Finds the neuron that a path ends in by its name alone. This is needed in a segment that does not grow, where paths are not resolved.
   */
  private @Nullable String nearby(Path path, String scope) {
    String name = Names.write(path.getSteps().get(path.getSteps().size() - 1).getName());
    boolean unchecked =
        reach.tree().isEmpty() || (!scope.isEmpty() && reach.homes(scope).isEmpty());
    return !unchecked
        ? null
        : Stream.concat(
                Stream.of(scope), draft.creature().getSegments().stream().map(Segment::getName))
            .map(each -> id(each, name))
            .filter(id -> nodes.containsKey(id) && nodes.get(id).element() instanceof Neuron)
            .findFirst()
            .orElse(null);
  }

  private String used(String path, String scope, Node.Kind kind) {
    String id = id(scope, path);
    if (!nodes.containsKey(id)) {
      var pin = pins.get(id);
      add(
          id,
          kind,
          scope,
          Node.Face.of(path, "", ""),
          kind == Node.Kind.SENSOR ? List.of() : List.of(""),
          pin == null ? null : Xy.of(pin.getPosition()),
          pin);
    }
    return id;
  }

  private void drive(String path, String scope) {
    reach.endpoints(path, scope).stream()
        .flatMap(List::stream)
        .forEach(
            end -> {
              if (end instanceof Endpoint.Sensor actuator) {
                driven.add(actuator.index());
              }
            });
  }

  /**
   * Adds the actuators that nothing drives, so that they are ready to be wired.
   */
  private void addIdleActuators() {
    var names = reach.tree().map(BodyTree::outputNames).orElse(List.of());
    for (int index = 0; index < names.size(); index++) {
      if (!driven.contains(index)) {
        used(written(names.get(index)), "", Node.Kind.ACTUATOR);
      }
    }
  }

  /**
   * Returns the name of a grown part or actuator as a path, with the quotes that its steps need.
   */
  public static String written(String name) {
    return Arrays.stream(name.split("\\."))
        .filter(step -> !step.isEmpty())
        .map(
            step -> {
              String bare = step.replaceFirst("(?<=.)\\[[0-9]+]$", "");
              return Names.write(Names.read(bare)) + step.substring(bare.length());
            })
        .collect(Collectors.joining("."));
  }

  private void add(
      String id,
      Node.Kind kind,
      String scope,
      Node.Face face,
      List<String> ports,
      @Nullable Xy place,
      @Nullable EObject element) {
    nodes.put(
        id,
        new Node(
            id, kind, scope, scope.isEmpty() ? null : id(scope, ""), face, ports, place, element));
  }

  private void link(
      Edge.Kind kind,
      String from,
      String to,
      int port,
      double weight,
      String label,
      EObject element,
      int index) {
    String id = fresh(from + ">" + to + ":" + port, edges.keySet());
    edges.put(
        id,
        new Edge(
            id,
            kind,
            from,
            to,
            port,
            weight,
            label.isEmpty() ? List.of() : List.of(label),
            element,
            index));
  }

  static String fresh(String id, Set<String> taken) {
    String fresh = id;
    for (int count = 2; taken.contains(fresh); count++) {
      fresh = id + "#" + count;
    }
    return fresh;
  }
}
