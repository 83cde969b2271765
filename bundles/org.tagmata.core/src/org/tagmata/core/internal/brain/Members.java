package org.tagmata.core.internal.brain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.brain.Endpoint.Sensor;
import org.tagmata.core.internal.brain.Paths.Resolution;
import org.tagmata.core.internal.check.Link;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.internal.grow.BodyTree;
import org.tagmata.core.internal.grow.Node;
import org.tagmata.model.Brain;
import org.tagmata.model.Neuron;
import org.tagmata.model.Step;

/**
 * Resolves the last steps of a path, after {@link PathResolver} has reached some parts. Those steps name a member of the parts: a neuron, an actuator, a muscle or a signal.
 */
final class Members {
  private final BodyTree tree;
  private final Catalog catalog;
  private final Map<String, Neuron> central;
  private final Map<String, Map<String, Neuron>> bySegment = new HashMap<>();

  Members(BodyTree tree, Catalog catalog) {
    this.tree = tree;
    this.catalog = catalog;
    central = named(tree.graph().model().getBrains());
    tree.graph().segments().forEach((name, s) -> bySegment.put(name, named(s.model().getBrains())));
  }

  /**
   * Returns whether a line of a brain declares a named neuron, rather than driving an actuator.
   */
  static boolean isNamed(Neuron line) {
    return line.getTarget().getSteps().size() == 1;
  }

  static boolean isNetwork(Neuron line) {
    return "network".equals(line.getKind());
  }

  /**
   * Returns the named neurons of a part's brain, or those of the central brain if the home is null.
   */
  Map<String, Neuron> neurons(@Nullable Node home) {
    return home == null ? central : bySegment.getOrDefault(home.segment().name(), Map.of());
  }

  /**
   * Resolves the steps from the given index on in each of the parts, and joins all that they name.
   */
  Resolution find(List<Node> nodes, List<Step> steps, int at) {
    var endpoints = new ArrayList<Endpoint>();
    var links = new LinkedHashSet<Link>();
    var furthest = Resolution.failure(at, Set.of());
    for (var node : nodes) {
      var found = neuron(steps, at, node);
      found = found.failed() ? found.or(output(node, steps, at)) : found;
      found = found.failed() ? found.or(signal(node, steps, at)) : found;
      endpoints.addAll(found.endpoints());
      links.addAll(found.links());
      furthest = furthest.or(found);
    }
    return endpoints.isEmpty()
        ? furthest
        : new Resolution(endpoints, List.copyOf(links), -1, Set.of());
  }

  Resolution neuron(List<Step> steps, int at, @Nullable Node home) {
    var step = steps.get(at);
    var neuron = neurons(home).get(step.getName());
    var index = step.getIndex();
    if (neuron == null
        || at < steps.size() - 1
        || (index != null && (index < 1 || !isNetwork(neuron)))) {
      return Resolution.failure(at, neurons(home).keySet());
    }
    return found(
        List.of(new Endpoint.Cell(neuron, home, index == null ? -1 : index - 1)),
        List.of(new Link.ToElement(Site.name(step), neuron)));
  }

  private Resolution output(Node node, List<Step> steps, int at) {
    var joint = node.joint();
    var step = steps.get(at);
    var known = new LinkedHashSet<String>();
    var endpoints = new ArrayList<Endpoint>();
    var links = new ArrayList<Link>();
    for (int i = 0; joint != null && i < joint.outputs().size(); i++) {
      var output = joint.outputs().get(i);
      known.add(output.name());
      if (!output.name().equals(step.getName())
          || !picks(step, output.several() ? output.index() : 0)) {
        continue;
      }
      int actuator = node.offsets().actuator() + i;
      var name = tree.outputNames().get(actuator);
      boolean muscle = output.kind() == GrownActuator.Kind.MUSCLE;
      links.add(new Link.ToElement(Site.name(step), output.model()));
      if (at == steps.size() - 1) {
        endpoints.add(new Sensor(Signal.ACTIVATION, actuator, -1, name));
      } else if (muscle && at == steps.size() - 2 && is(steps.get(at + 1), "length")) {
        int index = node.offsets().muscle() + output.index();
        endpoints.add(new Sensor(Signal.LENGTH, index, -1, name + ".length"));
        links.add(link(steps.get(at + 1), Signal.LENGTH));
      } else {
        return Resolution.failure(at + 1, muscle ? Set.of("length") : Set.of());
      }
    }
    return endpoints.isEmpty() ? Resolution.failure(at, known) : found(endpoints, links);
  }

  private Resolution signal(Node node, List<Step> steps, int at) {
    var step = steps.get(at);
    var known = new LinkedHashSet<String>();
    for (var signal : Signal.values()) {
      var indices = indices(node, signal);
      if (indices.isEmpty()) {
        continue;
      }
      known.add(signal.label());
      if (!signal.label().equals(step.getName())) {
        continue;
      }
      boolean last = at == steps.size() - 1;
      int component = last ? -1 : signal.components().indexOf(steps.get(at + 1).getName());
      if (last ? !signal.isWhole() : component < 0 || steps.get(at + 1).getIndex() != null) {
        return Resolution.failure(at + 1, new LinkedHashSet<>(signal.components()));
      }
      if (at + 2 < steps.size()) {
        return Resolution.failure(at + 2, Set.of());
      }
      var endpoints = new ArrayList<Endpoint>();
      for (int i = 0; i < indices.size(); i++) {
        var name = tree.nameOf(node) + "." + signal.label();
        name += indices.size() > 1 ? "[" + (i + 1) + "]" : "";
        name += last ? "" : "." + signal.components().get(component);
        if (picks(step, i)) {
          endpoints.add(new Sensor(signal, indices.get(i), component, name));
        }
      }
      if (!endpoints.isEmpty()) {
        return found(endpoints, List.of(link(step, signal)));
      }
    }
    return Resolution.failure(at, known);
  }

  /**
   * Returns the indices of a part's axes that have a signal. For a signal of the part as a whole, returns the index of the part.
   */
  private static List<Integer> indices(Node node, Signal signal) {
    if (signal == Signal.LENGTH || signal == Signal.ACTIVATION) {
      return List.of();
    }
    if (signal != Signal.ANGLE && signal != Signal.TRAVEL && signal != Signal.SPEED) {
      return List.of(node.index());
    }
    var joint = node.joint();
    var axes = new ArrayList<Integer>();
    for (int axis = 0; joint != null && axis < joint.axes(); axis++) {
      if (signal == Signal.SPEED || joint.slides(axis) == (signal == Signal.TRAVEL)) {
        axes.add(node.offsets().axis() + axis);
      }
    }
    return axes;
  }

  private static boolean is(Step step, String name) {
    return step.getName().equals(name) && step.getIndex() == null;
  }

  private static boolean picks(Step step, int index) {
    return step.getIndex() == null || step.getIndex() == index + 1;
  }

  private Link link(Step step, Signal signal) {
    return new Link.ToWord(Site.name(step), catalog.get(WordKind.SIGNAL, signal.label()));
  }

  private static Resolution found(List<Endpoint> endpoints, List<Link> links) {
    return new Resolution(endpoints, links, -1, Set.of());
  }

  private static Map<String, Neuron> named(List<Brain> brains) {
    var named = new LinkedHashMap<String, Neuron>();
    brains.stream()
        .flatMap(brain -> brain.getNeurons().stream())
        .filter(Members::isNamed)
        .forEach(line -> named.putIfAbsent(line.getTarget().getSteps().get(0).getName(), line));
    return named;
  }
}
