package org.tagmata.evolution.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.internal.compile.Genotypes;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Structure;
import org.tagmata.model.Brain;
import org.tagmata.model.Creature;
import org.tagmata.model.Expression;
import org.tagmata.model.Literal;
import org.tagmata.model.ModelFactory;
import org.tagmata.model.Neuron;
import org.tagmata.model.Path;
import org.tagmata.model.Reference;
import org.tagmata.model.Sequence;
import org.tagmata.model.Wire;

/**
 * Rewrites each {@code network} line of a brain as plain neurons and wires, so that structural mutation can change its wiring.
 */
final class Networks {
  private static final ModelFactory MODEL = ModelFactory.eINSTANCE;

  private final Structure structure;
  private final Creature creature;
  private final Set<String> taken = new HashSet<>();

  private Networks(Structure structure, Creature creature) {
    this.structure = structure;
    this.creature = creature;
    creature
        .eAllContents()
        .forEachRemaining(
            each -> {
              if (each instanceof Neuron line) {
                taken.add(line.getTarget().getSteps().get(0).getName());
              }
            });
  }

  /**
   * Returns a genotype that behaves the same and has no networks, or the same genotype if it has none. Genotypes that share a structure share the expanded one too.
   * <p>A network is left as it is if another line reads it, or if it is in a segment's brain and has a path that names several things.
   */
  static Genotype expand(Genotype genotype) {
    // Every network has a gene for its first weight, whose name ends in ".w1".
    if (genotype.structure().genes().stream().noneMatch(gene -> gene.name().endsWith(".w1"))) {
      return genotype;
    }
    var shape = expanded(genotype.structure().written());
    return shape
        .flatMap(each -> expanded(genotype).map(values -> each.with(values.genes())))
        .orElse(genotype);
  }

  private static Optional<Genotype> expanded(Genotype genotype) {
    var creature = genotype.toCreature();
    var networks = new Networks(genotype.structure(), creature);
    boolean changed = false;
    for (var brain : brains(creature)) {
      for (var line : List.copyOf(brain.getNeurons())) {
        changed |= "network".equals(line.getKind()) && networks.replace(brain, line);
      }
    }
    return changed ? withoutUnusedParams(creature) : Optional.empty();
  }

  /**
   * Compiles a creature after removing the params that nothing uses any more, such as one that gave a network its size.
   */
  private static Optional<Genotype> withoutUnusedParams(Creature creature) {
    var checked = Genotypes.compile(creature, Catalog.installed());
    var warned =
        checked.problems().stream()
            .filter(problem -> !problem.error())
            .map(problem -> problem.site().element())
            .toList();
    return creature.getParams().removeAll(warned)
        ? withoutUnusedParams(creature)
        : Optional.ofNullable(checked.value());
  }

  /**
   * Returns the brains of the segments and then the central brain, which is the order of their genes.
   */
  static List<Brain> brains(Creature creature) {
    return Stream.concat(
            creature.getSegments().stream().flatMap(each -> each.getBrains().stream()),
            creature.getBrains().stream())
        .toList();
  }

  /**
   * Parses a path such as {@code hip[2].left.angle}.
   */
  static Path path(String text) {
    var path = MODEL.createPath();
    for (var name : text.split("\\.", -1)) {
      var step = MODEL.createStep();
      int bracket = name.matches(".+\\[\\d+]") ? name.lastIndexOf('[') : name.length();
      step.setName(name.substring(0, bracket));
      if (bracket < name.length()) {
        step.setIndex(Integer.valueOf(name.substring(bracket + 1, name.length() - 1)));
      }
      path.getSteps().add(step);
    }
    return path;
  }

  /**
   * Replaces a network by one line for each hidden neuron and output, and returns whether it could.
   */
  private boolean replace(Brain brain, Neuron network) {
    var feeds = new ArrayList<Wire>();
    for (var input : argument(network, "inputs")) {
      if (input instanceof Literal constant) {
        feeds.add(MODEL.createWire());
        feeds.get(feeds.size() - 1).setWeight(constant.getValue().value());
      } else {
        each(input, brain).forEach(path -> feeds.add(wire(path)));
      }
    }
    var outputs =
        argument(network, "outputs").stream().flatMap(each -> each(each, brain).stream()).toList();
    var settings = Genotypes.settings(creature, network, Catalog.installed());
    var layers = new ArrayList<List<Path>>();
    long count = 0;
    int before = feeds.size();
    for (double size : settings.list("hidden", Double.class)) {
      if (size > 0) {
        layers.add(Stream.generate(this::name).limit((long) size).toList());
        count += (long) before * (int) size;
        before = (int) size;
      }
    }
    layers.add(outputs);
    count += (long) before * outputs.size();
    var listed = argument(network, "weights");
    if (isRead(network) || (!listed.isEmpty() && listed.size() != count)) {
      return false;
    }
    var weights = listed.iterator();
    List<Wire> sources = feeds;
    for (var layer : layers) {
      for (var target : layer) {
        var line = line(target, sources, weights);
        line.setKind(settings.text("activation"));
        brain.getNeurons().add(brain.getNeurons().indexOf(network), line);
      }
      sources = layer.stream().map(Networks::wire).toList();
    }
    return brain.getNeurons().remove(network);
  }

  private static Neuron line(Path target, List<Wire> sources, Iterator<Expression> weights) {
    var input = MODEL.createInput();
    for (var source : sources) {
      var wire = EcoreUtil.copy(source);
      double weight = weights.hasNext() ? ((Literal) weights.next()).getValue().value() : 0;
      wire.setWeight(weight * source.getWeight() + 0.0);
      input.getWires().add(wire);
    }
    var line = MODEL.createNeuron();
    line.setTarget(EcoreUtil.copy(target));
    line.getInputs().add(input);
    return line;
  }

  private static Wire wire(Path source) {
    var wire = MODEL.createWire();
    wire.setSource(EcoreUtil.copy(source));
    return wire;
  }

  private Path name() {
    int number = 1;
    while (!taken.add("h" + number)) {
      number++;
    }
    return path("h" + number);
  }

  /**
   * Returns a path for each signal or actuator that one element of a network's list names.
   */
  private List<Path> each(Expression element, Brain brain) {
    var path = ((Reference) element).getPath();
    var names =
        brain.eContainer() instanceof Creature
            ? Genotypes.spell(structure, path, Catalog.installed())
            : List.<String>of();
    return names.size() > 1 ? names.stream().map(Networks::path).toList() : List.of(path);
  }

  private boolean isRead(Neuron network) {
    var name = network.getTarget().getSteps().get(0).getName();
    for (var all = creature.eAllContents(); all.hasNext(); ) {
      if (all.next() instanceof Path path
          && !path.equals(network.getTarget())
          && path.getSteps().get(path.getSteps().size() - 1).getName().equals(name)) {
        return true;
      }
    }
    return false;
  }

  private static List<Expression> argument(Neuron network, String name) {
    return network.getArguments().stream()
        .filter(each -> name.equals(each.getName()))
        .map(each -> each.getValue())
        .flatMap(
            each -> each instanceof Sequence all ? all.getElements().stream() : Stream.of(each))
        .toList();
  }
}
