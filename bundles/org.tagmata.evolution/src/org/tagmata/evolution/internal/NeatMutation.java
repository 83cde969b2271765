package org.tagmata.evolution.internal;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Stage;

/** NEAT's mutations: a new neuron, or a new wire, or else other values. */
final class NeatMutation implements Mutation {
  private static final double WEIGHTS_CHANGE = 0.8;
  private static final double REDRAWN = 0.1;

  private final Set<Aspect> aspects;
  private final NeatGenes genes;
  private final double addNeuron;
  private final double addWire;
  private final boolean recurrent;
  private final Mutation values;

  /** The neuron that splitting each wire has given, so that it gives the same one everywhere. */
  private final Map<String, String> names = new TreeMap<>();

  NeatMutation(Arguments arguments, Stage stage, NeatGenes genes) {
    this.genes = genes;
    aspects = stage.aspects();
    addNeuron = arguments.number("addNeuron");
    addWire = arguments.number("addWire");
    recurrent = arguments.flag("recurrent");
    var nudge = Change.gaussian(arguments.number("spread"));
    Change change =
        (gene, value, random) ->
            (random.chance(REDRAWN) ? Change.REDRAW : nudge).apply(gene, value, random);
    int count = arguments.has("genes") ? arguments.integer("genes") : Integer.MAX_VALUE;
    values = Mutation.ofSome(new Loci(aspects), count, change);
  }

  @Override
  public Genotype apply(Genotype genotype, RandomStream random) {
    if (aspects.contains(Aspect.WIRING) && random.chance(addNeuron)) {
      return split(genotype, random);
    }
    if (aspects.contains(Aspect.WIRING) && random.chance(addWire)) {
      return connect(genotype, random);
    }
    return random.chance(WEIGHTS_CHANGE) ? values.apply(genotype, random) : genotype;
  }

  void save(DataOutput out) throws IOException {
    out.writeInt(names.size());
    for (var name : names.entrySet()) {
      out.writeUTF(name.getKey());
      out.writeUTF(name.getValue());
    }
  }

  void load(DataInput in) throws IOException {
    for (int left = in.readInt(); left > 0; left--) {
      names.put(in.readUTF(), in.readUTF());
    }
  }

  private Genotype split(Genotype genotype, RandomStream random) {
    var wiring = genes.wiring(genotype);
    var live =
        wiring.links().stream()
            .filter(link -> !link.off() && !link.source().equals(NeatWiring.BIAS))
            .toList();
    if (live.isEmpty()) {
      return genotype;
    }
    var link = live.get(random.nextInt(live.size()));
    var marker = genotype.structure().genes().get(link.gene()).name();
    String name;
    do {
      // The name is taken if this wire was split before and has come on again.
      name = names.computeIfAbsent(marker, unused -> "n" + (names.size() + 1));
      marker += "'";
    } while (wiring.hasName(name));
    return genes.edit(
        genotype, new NeatEdit.Split(link, name), List.of(1.0, genotype.gene(link.gene())));
  }

  private Genotype connect(Genotype genotype, RandomStream random) {
    var wiring = genes.wiring(genotype);
    for (int i = 0; i < ATTEMPTS && !wiring.ports().isEmpty(); i++) {
      var port = wiring.ports().get(random.nextInt(wiring.ports().size()));
      var sources = wiring.sources(port);
      var source = sources.get(random.nextInt(sources.size()));
      if (!wiring.has(port, source) && (recurrent || !wiring.loops(port, source))) {
        return genes.edit(
            genotype, new NeatEdit.Connect(port, source), List.of(random.between(-1, 1)));
      }
    }
    return genotype;
  }
}
