package org.tagmata.evolution.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.tagmata.core.internal.brain.Paths;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Structure;
import org.tagmata.model.Brain;
import org.tagmata.model.Creature;

/**
 * An index of the wires of one structure, and of the inputs and sources between which NEAT may add more. It is immutable, and keeps no EMF model.
 */
final class NeatWiring {
  /**
   * The source of a bias wire, which has no path.
   */
  static final String BIAS = "";

  /**
   * One input of a line of a brain, by its position in the model.
   * @param brain the brain's index in {@link NetworkExpansion#brains}
   * @param line the line's index in the brain
   * @param input the input's index in the line
   * @param target the path of the neuron or actuator that the line sets
   */
  record Port(int brain, int line, int input, String target) {}

  /**
   * A wire, which is a connection gene in NEAT's terms.
   * @param index the wire's index in its input
   * @param source the path that the wire reads, or {@link #BIAS}
   * @param gene the index of the gene that holds its weight
   * @param off whether the wire is disabled
   */
  record Link(Port port, int index, String source, int gene, boolean off) {}

  private final List<Port> ports = new ArrayList<>();
  private final List<Link> links = new ArrayList<>();
  private final Map<Integer, Link> byGene = new HashMap<>();
  private final List<List<String>> sources = new ArrayList<>();
  private final Set<String> names = new HashSet<>();
  private final boolean hasCentralBrain;

  NeatWiring(Structure structure, NeatSignals offered) {
    var genes = structure.genes();
    // The first weight genes belong to the wires, in the order of the model.
    var weights =
        IntStream.range(0, genes.size())
            .filter(i -> genes.get(i).aspect() == Aspect.WEIGHTS)
            .iterator();
    var creature = structure.written().toCreature();
    hasCentralBrain = !creature.getBrains().isEmpty();
    creature.getParams().forEach(param -> names.add(param.getName()));
    for (Brain brain : Networks.brains(creature)) {
      var readable = new LinkedHashSet<>(List.of(BIAS));
      for (int i = 0; i < brain.getNeurons().size(); i++) {
        var line = brain.getNeurons().get(i);
        var target = Paths.text(line.getTarget());
        names.add(target);
        if (line.getTarget().getSteps().size() == 1) {
          readable.add(target);
        }
        for (int input = 0; input < line.getInputs().size(); input++) {
          var port = new Port(sources.size(), i, input, target);
          ports.add(port);
          int index = 0;
          for (var wire : line.getInputs().get(input).getWires()) {
            var source = wire.getSource() == null ? BIAS : Paths.text(wire.getSource());
            readable.add(source);
            links.add(new Link(port, index++, source, weights.nextInt(), wire.isOff()));
          }
        }
      }
      if (!offered.signals().isEmpty()) {
        readable.addAll(
            brain.eContainer() instanceof Creature
                ? offered.ofAllParts(structure.written())
                : offered.ofOwnPart());
      }
      sources.add(List.copyOf(readable));
    }
    links.forEach(link -> byGene.put(link.gene(), link));
  }

  List<Port> ports() {
    return ports;
  }

  List<Link> links() {
    return links;
  }

  boolean isOff(int gene) {
    var link = byGene.get(gene);
    return link != null && link.off();
  }

  /**
   * Returns what an input may read: a bias, the neurons of its brain, whatever that brain reads already, and the allowed signals.
   */
  List<String> sources(Port port) {
    return sources.get(port.brain());
  }

  /**
   * Returns what a new line of the central brain may read.
   */
  List<String> centralSources() {
    return hasCentralBrain ? sources.get(sources.size() - 1) : List.of(BIAS);
  }

  boolean hasName(String name) {
    return names.contains(name);
  }

  boolean has(Port port, String source) {
    return links.stream()
        .anyMatch(each -> each.port().equals(port) && each.source().equals(source));
  }

  /**
   * Returns whether a wire from a source to an input would close a loop. Wires that are off count, since they may be turned on again.
   */
  boolean loops(Port port, String source) {
    var upstream = new HashSet<>(List.of(source));
    var open = new ArrayDeque<>(upstream);
    while (!open.isEmpty()) {
      var reader = open.pop();
      for (var link : links) {
        if (link.port().brain() == port.brain()
            && link.port().target().equals(reader)
            && upstream.add(link.source())) {
          open.push(link.source());
        }
      }
    }
    return upstream.contains(port.target());
  }
}
