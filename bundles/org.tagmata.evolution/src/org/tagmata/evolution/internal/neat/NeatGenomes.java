package org.tagmata.evolution.internal.neat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tagmata.compiler.GenotypeCompiler;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.collect.LruCache;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Structure;
import org.tagmata.evolution.internal.neat.NeatWiring.NeatConnection;

/**
 * Compares, crosses and edits NEAT genomes. It aligns the genes of different structures by their
 * names, which serve as NEAT's historical markings. Its caches only save time, and never change a
 * result.
 */
final class NeatGenomes {
  /**
   * The distance between two values of a gene at opposite ends of its range. It is the paper's
   * coefficient of 0.4 for each unit of weight, on weights from -8 to 8.
   */
  private static final double WEIGHT_COEFFICIENT = 0.4 * 16;

  /** The probability that a wire is off in a child if it is off in either parent. */
  private static final double STAYS_OFF_PROBABILITY = 0.75;

  private static final int CACHE_SIZE = 512;

  private final Set<Aspect> aspects;
  private final NeatSignals signals;
  private final Map<Structure, Map<String, Integer>> geneIndexCache = new LruCache<>(CACHE_SIZE);
  private final Map<Structure, NeatWiring> wiringCache = new LruCache<>(CACHE_SIZE);
  private final Map<EditKey, Optional<Genotype>> editCache = new LruCache<>(CACHE_SIZE);

  private record EditKey(Structure structure, NeatEdit edit) {}

  NeatGenomes(Set<Aspect> aspects, NeatSignals signals) {
    this.signals = signals;
    this.aspects = aspects;
  }

  NeatWiring wiring(Genotype genotype) {
    return wiringCache.computeIfAbsent(
        genotype.structure(), structure -> new NeatWiring(structure, signals));
  }

  /**
   * Returns the compatibility distance of two genotypes: 1 for each gene that only one has, plus
   * the weighted mean difference of the evolvable genes that both have.
   */
  double compatibilityDistance(Genotype a, Genotype b) {
    var genes = a.structure().genes();
    var otherIndices = geneIndicesByName(b.structure());
    int shared = 0;
    int compared = 0;
    double difference = 0;
    for (int i = 0; i < genes.size(); i++) {
      var gene = genes.get(i);
      var match = otherIndices.get(gene.name());
      shared += match == null ? 0 : 1;
      if (match != null && aspects.contains(gene.aspect()) && gene.range().width() > 0) {
        compared++;
        difference += Math.abs(a.gene(i) - b.gene(match)) / gene.range().width();
      }
    }
    int unshared = genes.size() + otherIndices.size() - 2 * shared;
    return unshared + (compared == 0 ? 0 : WEIGHT_COEFFICIENT * difference / compared);
  }

  /**
   * Returns a child with the fitter parent's structure. Each matching gene comes from either parent
   * at random or, in 40% of children, is the mean of both.
   */
  Genotype cross(Genotype fitter, Genotype other, RandomStream random) {
    var genes = fitter.structure().genes();
    var otherIndices = geneIndicesByName(other.structure());
    boolean average = random.chance(0.4);
    double[] values = fitter.genes();
    for (int i = 0; i < values.length; i++) {
      var gene = genes.get(i);
      var match = otherIndices.get(gene.name());
      if (match != null && aspects.contains(gene.aspect()) && (average || random.chance(0.5))) {
        values[i] = gene.snap(average ? (values[i] + other.gene(match)) / 2 : other.gene(match));
      }
    }
    var child = fitter.with(values);
    if (!aspects.contains(Aspect.WIRING)) {
      return child;
    }
    var toggled = new ArrayList<NeatConnection>();
    var otherWiring = wiring(other);
    for (var connection : wiring(fitter).connections()) {
      var match = otherIndices.get(genes.get(connection.gene()).name());
      if (match != null
          && (connection.off() || otherWiring.isOff(match))
          && random.chance(STAYS_OFF_PROBABILITY) != connection.off()) {
        toggled.add(connection);
      }
    }
    return toggled.isEmpty() ? child : edit(child, new NeatEdit.ToggleWires(toggled), List.of());
  }

  /**
   * Returns the edited genotype, or the same one if the edited creature does not compile. Genes
   * that both have keep their values.
   *
   * @param weights the weights of the new wires, in order
   */
  Genotype edit(Genotype genotype, NeatEdit edit, List<Double> weights) {
    var compiled =
        editCache.computeIfAbsent(new EditKey(genotype.structure(), edit), NeatGenomes::compile);
    if (compiled.isEmpty()) {
      return genotype;
    }
    var genes = compiled.get().structure().genes();
    var oldIndices = geneIndicesByName(genotype.structure());
    var newWeights = weights.iterator();
    double[] values = compiled.get().genes();
    for (int i = 0; i < values.length; i++) {
      var match = oldIndices.get(genes.get(i).name());
      if (match != null) {
        values[i] = genotype.gene(match);
      } else if (genes.get(i).aspect() == Aspect.WEIGHTS && newWeights.hasNext()) {
        values[i] = genes.get(i).snap(newWeights.next());
      }
    }
    return compiled.get().with(values);
  }

  private static Optional<Genotype> compile(EditKey key) {
    var creature = key.structure().written().toCreature();
    key.edit().apply(creature);
    return Optional.ofNullable(GenotypeCompiler.compile(creature, Catalog.installed()).value());
  }

  private Map<String, Integer> geneIndicesByName(Structure structure) {
    return geneIndexCache.computeIfAbsent(
        structure,
        unused -> {
          var byName = new HashMap<String, Integer>();
          structure.genes().forEach(gene -> byName.put(gene.name(), byName.size()));
          return byName;
        });
  }
}
