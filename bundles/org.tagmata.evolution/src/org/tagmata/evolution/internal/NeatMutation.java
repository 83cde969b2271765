package org.tagmata.evolution.internal;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.compile.Genotypes;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Repertoire;
import org.tagmata.core.search.Stage;

/**
 * NEAT's mutation operator. Each call makes at most one kind of change: to the body if it evolves, or else a new neuron, a new wire or new gene values.
 */
final class NeatMutation implements Mutation {
  private static final double WEIGHTS_CHANGE = 0.8;
  private static final double REDRAWN = 0.1;

  private final Set<Aspect> aspects;
  private final NeatGenes genes;
  private final Repertoire repertoire;
  private final Variation variation;
  private final double reshape;
  private final double addNeuron;
  private final double addWire;
  private final boolean recurrent;
  private final Mutation values;

  /**
   * The name of the neuron that splitting each wire has made. The same split thus gives the same genes in every lineage, as NEAT's innovation numbers do.
   */
  private final Map<String, String> names = new TreeMap<>();

  NeatMutation(Arguments arguments, Stage stage, NeatGenes genes) {
    this.genes = genes;
    aspects = stage.aspects();
    repertoire = stage.repertoire();
    variation = Variation.of(stage);
    reshape = arguments.number("reshape");
    addNeuron = arguments.number("addNeuron");
    addWire = arguments.number("addWire");
    recurrent = arguments.flag("recurrent");
    var nudge = Change.gaussian(arguments.number("spread"));
    Change change =
        (gene, value, random) ->
            (random.chance(REDRAWN) ? Change.REDRAW : nudge).apply(gene, value, random);
    int count = arguments.has("genes") ? arguments.integer("genes") : Integer.MAX_VALUE;
    values = variation.bounded(Mutation.ofSome(new Loci(aspects), count, change));
  }

  @Override
  public Genotype apply(Genotype genotype, RandomStream random) {
    if (aspects.contains(Aspect.BODY) && random.chance(reshape)) {
      var reshaped = variation.only(Aspect.BODY).mutate(genotype, random);
      return aspects.contains(Aspect.WIRING) ? drive(reshaped, random) : reshaped;
    }
    if (aspects.contains(Aspect.WIRING) && random.chance(addNeuron)) {
      return split(genotype, random);
    }
    if (aspects.contains(Aspect.WIRING) && random.chance(addWire)) {
      return connect(genotype, random);
    }
    return random.chance(WEIGHTS_CHANGE) ? values.apply(genotype, random) : genotype;
  }

  /**
   * Returns the child of two parents, or the fitter parent if the child's body would exceed a limit.
   */
  Genotype cross(Genotype fitter, Genotype other, RandomStream random) {
    return variation.bounded((own, draws) -> genes.cross(own, other, draws)).apply(fitter, random);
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

  /**
   * Adds a neuron for each actuator that nothing drives. The neuron reads the actuator's own joint and one random source.
   */
  private Genotype drive(Genotype genotype, RandomStream random) {
    var grown = Phenotype.of(genotype);
    var actuators = grown.anatomy().actuators();
    var known = genes.wiring(genotype).centralSources();
    var lines = new ArrayList<NeatEdit.Drive.Line>();
    var weights = new ArrayList<Double>();
    for (int i = 0; i < actuators.size(); i++) {
      if (grown.circuit().drives().get(i) == null
          && grown.neurons() + lines.size() < repertoire.maxNeurons()) {
        var sources = new LinkedHashSet<>(List.of(known.get(random.nextInt(known.size()))));
        sense(genotype, actuators.get(i).name()).ifPresent(sources::add);
        lines.add(new NeatEdit.Drive.Line(actuators.get(i).name(), List.copyOf(sources)));
        sources.forEach(each -> weights.add(random.between(-1, 1)));
      }
    }
    return lines.isEmpty() ? genotype : genes.edit(genotype, new NeatEdit.Drive(lines), weights);
  }

  /**
   * Returns the path of the signal that shows an actuator's effect: its length, or else its joint's angle or travel.
   */
  private Optional<String> sense(Genotype genotype, String actuator) {
    var joint = actuator.substring(0, actuator.lastIndexOf('.'));
    return Stream.of(actuator + ".length", joint + ".angle", joint + ".travel")
        .filter(
            each ->
                !Genotypes.spell(genotype.structure(), Networks.path(each), repertoire.catalog())
                    .isEmpty())
        .findFirst();
  }

  /**
   * Returns the kinds that a new neuron may have: tanh if it is allowed, or else the allowed kinds that work with one input.
   */
  private List<String> kinds() {
    return repertoire.neurons().contains("tanh")
        ? List.of("tanh")
        : repertoire.neurons().stream()
            .filter(
                name -> {
                  var inputs = repertoire.catalog().get(WordKind.NEURON, name).inputs();
                  return !inputs.isEmpty()
                      && inputs.stream().skip(1).noneMatch(Word.Port::required);
                })
            .toList();
  }

  private Genotype split(Genotype genotype, RandomStream random) {
    var wiring = genes.wiring(genotype);
    var live =
        wiring.links().stream()
            .filter(link -> !link.off() && !link.source().equals(NeatWiring.BIAS))
            .toList();
    var kinds = kinds();
    if (live.isEmpty() || kinds.isEmpty()) {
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
    // The name decides the kind, so that a neuron has the same kind in every genome.
    var edit =
        new NeatEdit.Split(link, name, kinds.get(Math.floorMod(name.hashCode(), kinds.size())));
    var child = genes.edit(genotype, edit, List.of(1.0, genotype.gene(link.gene())));
    return Phenotype.of(child).neurons() > repertoire.maxNeurons() ? genotype : child;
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
