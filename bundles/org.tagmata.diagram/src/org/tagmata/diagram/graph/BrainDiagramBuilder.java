package org.tagmata.diagram.graph;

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
import org.tagmata.compiler.body.BodyTree;
import org.tagmata.compiler.brain.PathEndpoint;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.diagram.internal.graph.NetworkShape;
import org.tagmata.dsl.load.SourceDiagnostic;
import org.tagmata.dsl.syntax.Identifiers;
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
 * Builds the diagram of a creature's brains. Each neuron statement becomes a node, and so does each
 * sensor or actuator that a path names.
 */
public final class BrainDiagramBuilder {
  /** A network with more weights than this gets no cells, and so cannot be unfolded. */
  private static final int MAX_DRAWN_WEIGHTS = 20_000;

  private final CreatureDraft draft;
  private final PathLookup paths;
  private final Map<String, DiagramNode> nodes = new LinkedHashMap<>();
  private final Map<String, DiagramEdge> edges = new LinkedHashMap<>();
  private final Map<Neuron, String> nodeIds = new LinkedHashMap<>();
  private final Map<String, Pin> pins = new HashMap<>();
  private final Set<Integer> drivenActuators = new HashSet<>();

  BrainDiagramBuilder(CreatureDraft draft) {
    this.draft = draft;
    paths = draft.paths();
  }

  /**
   * Returns the id of the node for a name or a path in the brain of a scope. An empty path gives
   * the id of the brain's own group.
   */
  public static String nodeId(String scope, String path) {
    return scope + "/" + path;
  }

  /**
   * Returns the statements that a node stands for. Plain sums that drive the same actuator add up,
   * and so share a node.
   */
  public static List<Neuron> statementsOf(DiagramNode node) {
    if (!(node.element() instanceof Neuron neuron)) {
      return List.of();
    }
    return node.kind() == DiagramNode.Kind.ACTUATOR
            && neuron.getKind() == null
            && !node.id().contains("#")
        ? sumsWithSameTarget(neuron)
        : List.of(neuron);
  }

  private static List<Neuron> sumsWithSameTarget(Neuron neuron) {
    return neuron.getKind() != null
        ? List.of(neuron)
        : ((Brain) neuron.eContainer())
            .getNeurons().stream()
                .filter(
                    other ->
                        other.getKind() == null
                            && EcoreUtil.equals(other.getTarget(), neuron.getTarget()))
                .toList();
  }

  Diagram build(List<SourceDiagnostic> diagnostics) {
    draft
        .all(Pin.class)
        .forEach(
            pin ->
                pins.putIfAbsent(
                    nodeId(PathLookup.scope(pin), PathLookup.text(pin.getSource())), pin));
    var brains = draft.all(Brain.class);
    for (var brain : brains) {
      String scope = PathLookup.scope(brain);
      if (!scope.isEmpty()) {
        int copies = paths.copiesOf(scope).size();
        var appearance =
            new DiagramNode.Appearance(
                scope,
                copies == 1 ? "brain of the segment" : "brain of each of " + copies,
                "",
                0,
                copies);
        nodes.putIfAbsent(
            nodeId(scope, ""),
            new DiagramNode(
                nodeId(scope, ""),
                DiagramNode.Kind.BRAIN,
                scope,
                null,
                appearance,
                List.of(),
                null,
                brain));
      }
      brain.getNeurons().forEach(this::addNeuronNode);
    }
    nodeIds.forEach(this::addWires);
    brains.forEach(brain -> brain.getPins().forEach(pin -> sourceNode(pin.getSource())));
    addUndrivenActuators();
    return Diagram.of(nodes.values(), edges.values(), diagnostics);
  }

  private void addNeuronNode(Neuron neuron) {
    String scope = PathLookup.scope(neuron);
    String name = PathLookup.text(neuron.getTarget());
    var first = nodes.get(nodeId(scope, name));
    if (first != null && statementsOf(first).contains(neuron)) {
      nodeIds.put(neuron, first.id());
      return;
    }
    String id = uniqueId(nodeId(scope, name), nodes.keySet());
    nodeIds.put(neuron, id);
    boolean named = neuron.getTarget().getSteps().size() == 1;
    var pin = named ? null : pins.get(id);
    var position =
        DiagramPoint.of(
            neuron.getPosition() == null && pin != null ? pin.getPosition() : neuron.getPosition());
    String word = Objects.requireNonNullElse(neuron.getKind(), "");
    if (NetworkShape.isNetwork(neuron)) {
      var shape = NetworkShape.of(neuron, draft);
      String sizes = shape.sizes().stream().map(String::valueOf).collect(Collectors.joining("-"));
      addNode(
          id,
          DiagramNode.Kind.NETWORK,
          scope,
          DiagramNode.Appearance.of(name, "network " + sizes, word),
          List.of(""),
          position,
          neuron);
      addCells(id, shape);
      return;
    }
    var values =
        neuron.getArguments().stream().map(each -> draft.shortText(each.getValue())).toList();
    var appearance =
        DiagramNode.Appearance.of(name, (word + " " + String.join(", ", values)).strip(), word);
    addNode(
        id,
        named ? DiagramNode.Kind.NEURON : DiagramNode.Kind.ACTUATOR,
        scope,
        appearance,
        portLabels(neuron),
        position,
        neuron);
    if (!named) {
      markDriven(name, scope);
    }
  }

  /** Returns the label of each input of a neuron: the input's name, and its bias if it has one. */
  private List<String> portLabels(Neuron neuron) {
    var names = new ArrayList<String>();
    if (neuron.getKind() != null) {
      draft
          .catalog()
          .find(WordKind.NEURON, neuron.getKind())
          .ifPresent(word -> word.inputs().forEach(port -> names.add(port.name())));
    }
    for (int port = 0; port < neuron.getInputs().size(); port++) {
      if (port == names.size()) {
        names.add("");
      }
      int input = port;
      double bias =
          sumsWithSameTarget(neuron).stream()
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

  private void addCells(String network, NetworkShape shape) {
    if (shape.weightCount() > MAX_DRAWN_WEIGHTS) {
      return;
    }
    var owner = Objects.requireNonNull(nodes.get(network));
    var constants = new ArrayList<String>();
    shape
        .inputs()
        .forEach(
            entry ->
                constants.addAll(
                    Collections.nCopies(
                        paths.signalCount(entry),
                        entry instanceof Reference ? "" : draft.shortText(entry))));
    var weights = NetworkShape.entries(shape.neuron(), "weights");
    for (int layer = 0; layer < shape.sizes().size(); layer++) {
      for (int row = 0; row < shape.sizes().get(layer); row++) {
        String suffix = shape.cellSuffix(layer, row);
        String id = network + suffix;
        var appearance =
            DiagramNode.Appearance.of(
                owner.title() + suffix,
                layer == 0 ? constants.get(row) : "",
                layer == shape.sizes().size() - 1 ? "output" : "");
        nodes.put(
            id,
            new DiagramNode(
                id,
                DiagramNode.Kind.CELL,
                owner.scope(),
                network,
                appearance,
                List.of(),
                new DiagramPoint(layer, row),
                null));
        for (int from = 0; layer > 0 && from < shape.sizes().get(layer - 1); from++) {
          int index = (int) shape.weightIndex(layer, row, from);
          double weight =
              index < weights.size() && weights.get(index) instanceof Literal literal
                  ? literal.getValue().value()
                  : 0;
          addEdge(
              DiagramEdge.Kind.WEIGHT,
              network + shape.cellSuffix(layer - 1, from),
              id,
              0,
              weight,
              "",
              shape.neuron(),
              index);
        }
      }
    }
  }

  private void addWires(Neuron neuron, String id) {
    if (NetworkShape.isNetwork(neuron)) {
      addNetworkLinks(NetworkShape.of(neuron, draft), id);
      return;
    }
    for (int port = 0; port < neuron.getInputs().size(); port++) {
      for (var wire : neuron.getInputs().get(port).getWires()) {
        var path = wire.getSource();
        if (path != null) {
          String from = sourceNode(path);
          String text = PathLookup.text(path);
          var kind = Objects.requireNonNull(nodes.get(from)).kind();
          boolean readsOtherCopy =
              path.getSteps().size() > 1
                  && kind != DiagramNode.Kind.SENSOR
                  && kind != DiagramNode.Kind.ACTUATOR;
          addEdge(
              DiagramEdge.Kind.WIRE,
              from,
              id,
              port,
              wire.getWeight(),
              readsOtherCopy ? text.substring(0, text.lastIndexOf('.')) : "",
              wire,
              0);
        }
      }
    }
  }

  private void addNetworkLinks(NetworkShape shape, String id) {
    for (int layer : List.of(0, shape.sizes().size() - 1)) {
      int row = 0;
      for (var entry : layer == 0 ? shape.inputs() : shape.outputs()) {
        int width = paths.signalCount(entry);
        for (int copy = 0; entry instanceof Reference reference && copy < width; copy++) {
          String cell = id + shape.cellSuffix(layer, row + copy);
          cell = nodes.containsKey(cell) ? cell : id;
          if (layer == 0) {
            addEdge(
                DiagramEdge.Kind.NETWORK_LINK,
                sourceNode(reference.getPath()),
                cell,
                0,
                1,
                "",
                entry,
                0);
          } else {
            String path = PathLookup.text(reference.getPath());
            markDriven(path, PathLookup.scope(entry));
            addEdge(
                DiagramEdge.Kind.NETWORK_LINK,
                cell,
                pathNode(path, PathLookup.scope(entry), DiagramNode.Kind.ACTUATOR),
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
  private String sourceNode(Path path) {
    String scope = PathLookup.scope(path);
    var last = path.getSteps().get(path.getSteps().size() - 1);
    var declared = paths.declaration(path).orElse(null);
    String id = declared instanceof Neuron neuron ? nodeIds.get(neuron) : null;
    if (declared == null && path.getSteps().size() == 1) {
      id =
          Stream.of(scope, "")
              .map(each -> nodeId(each, Identifiers.quoteIfNeeded(last.getName())))
              .filter(
                  each -> nodes.containsKey(each) && nodes.get(each).element() instanceof Neuron)
              .findFirst()
              .orElse(null);
    }
    if (declared == null && path.getSteps().size() > 1) {
      id = findNeuronByName(path, scope);
    }
    if (id != null) {
      String cell = id + "[" + last.getIndex() + "]";
      return nodes.containsKey(cell) ? cell : id;
    }
    // An actuator that a segment's brain reads but does not drive is shown as a sensor.
    boolean readOnly =
        !scope.isEmpty()
            && !(path.eContainer() instanceof Pin)
            && nodeIds.keySet().stream()
                .filter(neuron -> PathLookup.scope(neuron).equals(scope))
                .flatMap(neuron -> NetworkShape.entries(neuron, "outputs").stream())
                .noneMatch(
                    output ->
                        output instanceof Reference end && EcoreUtil.equals(end.getPath(), path));
    boolean actuator = !readOnly && (declared instanceof Actuator || declared instanceof Muscle);
    return pathNode(
        PathLookup.text(path),
        scope,
        actuator ? DiagramNode.Kind.ACTUATOR : DiagramNode.Kind.SENSOR);
  }

  /**
   * Finds the neuron that a path ends in by its name alone. This is needed in a segment that does
   * not grow, where paths are not resolved.
   */
  private @Nullable String findNeuronByName(Path path, String scope) {
    String name =
        Identifiers.quoteIfNeeded(path.getSteps().get(path.getSteps().size() - 1).getName());
    boolean unchecked =
        paths.tree().isEmpty() || (!scope.isEmpty() && paths.copiesOf(scope).isEmpty());
    return !unchecked
        ? null
        : Stream.concat(
                Stream.of(scope), draft.creature().getSegments().stream().map(Segment::getName))
            .map(each -> nodeId(each, name))
            .filter(id -> nodes.containsKey(id) && nodes.get(id).element() instanceof Neuron)
            .findFirst()
            .orElse(null);
  }

  private String pathNode(String path, String scope, DiagramNode.Kind kind) {
    String id = nodeId(scope, path);
    if (!nodes.containsKey(id)) {
      var pin = pins.get(id);
      addNode(
          id,
          kind,
          scope,
          DiagramNode.Appearance.of(path, "", ""),
          kind == DiagramNode.Kind.SENSOR ? List.of() : List.of(""),
          pin == null ? null : DiagramPoint.of(pin.getPosition()),
          pin);
    }
    return id;
  }

  private void markDriven(String path, String scope) {
    paths.endpoints(path, scope).stream()
        .flatMap(List::stream)
        .forEach(
            end -> {
              if (end instanceof PathEndpoint.SensorEndpoint actuator) {
                drivenActuators.add(actuator.index());
              }
            });
  }

  /** Adds the actuators that nothing drives, so that they are ready to be wired. */
  private void addUndrivenActuators() {
    var names = paths.tree().map(BodyTree::outputNames).orElse(List.of());
    for (int index = 0; index < names.size(); index++) {
      if (!drivenActuators.contains(index)) {
        pathNode(quotedPath(names.get(index)), "", DiagramNode.Kind.ACTUATOR);
      }
    }
  }

  /**
   * Returns the name of a grown part or actuator as a path, with the quotes that its steps need.
   */
  public static String quotedPath(String name) {
    return Arrays.stream(name.split("\\."))
        .filter(step -> !step.isEmpty())
        .map(
            step -> {
              String bare = step.replaceFirst("(?<=.)\\[[0-9]+]$", "");
              return Identifiers.quoteIfNeeded(Identifiers.unquote(bare))
                  + step.substring(bare.length());
            })
        .collect(Collectors.joining("."));
  }

  private void addNode(
      String id,
      DiagramNode.Kind kind,
      String scope,
      DiagramNode.Appearance appearance,
      List<String> ports,
      @Nullable DiagramPoint position,
      @Nullable EObject element) {
    nodes.put(
        id,
        new DiagramNode(
            id,
            kind,
            scope,
            scope.isEmpty() ? null : nodeId(scope, ""),
            appearance,
            ports,
            position,
            element));
  }

  private void addEdge(
      DiagramEdge.Kind kind,
      String from,
      String to,
      int port,
      double weight,
      String label,
      EObject element,
      int index) {
    String id = uniqueId(from + ">" + to + ":" + port, edges.keySet());
    edges.put(
        id,
        new DiagramEdge(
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

  static String uniqueId(String id, Set<String> taken) {
    String unique = id;
    for (int count = 2; taken.contains(unique); count++) {
      unique = id + "#" + count;
    }
    return unique;
  }
}
