package org.tagmata.runs.driver;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import org.tagmata.compiler.GenotypeCodec;
import org.tagmata.compiler.NetworkStatistics;
import org.tagmata.compiler.Phenotype;
import org.tagmata.compiler.brain.PathEndpoint.SensorEndpoint;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Structure;
import org.tagmata.experiment.ExperimentPlan;
import org.tagmata.trial.VariantResults;
import org.tagmata.trial.conditions.InputSamples;

/**
 * Keeps the running means and standard deviations of the inputs of normalised networks, over all
 * trials of a stage, and writes them into the genes of each new creature. So they work with any
 * search, and end up in the champion's script. Samples are merged by the parallel form of Welford's
 * method (Chan, Golub and LeVeque, 1979).
 *
 * <p>Each structure has statistics of its own, which start from the genes of its first creature.
 */
final class RunningInputStatistics {
  /**
   * The least deviation, in SI units. Without it, an input that has not varied yet would have
   * infinite scores.
   */
  private static final double MIN_DEVIATION = 0.01;

  /** The precision of the statistics in genes, which keeps scripts readable. */
  private static final MathContext WRITTEN_DIGITS = new MathContext(4);

  /**
   * For each structure of the last generation, by the digest of its encoding, the unrounded values
   * of the genes that hold statistics. Other genes are 0.
   */
  private final SortedMap<String, double[]> byStructure = new TreeMap<>();

  /**
   * Returns whether any creature of an experiment can have a normalised network. No variation adds
   * one.
   */
  static boolean areNeededFor(ExperimentPlan plan) {
    return plan.founders().stream()
        .anyMatch(each -> !NetworkStatistics.of(each.structure()).isEmpty());
  }

  /** Returns the candidates, with the present statistics in the genes of each new creature. */
  List<Candidate> applyTo(List<Candidate> candidates) {
    var rounded = new HashMap<Structure, Optional<double[]>>();
    var updated = new ArrayList<Candidate>();
    for (var candidate : candidates) {
      var genotype = candidate.genotype();
      double[] statistics =
          byStructure.isEmpty() || candidate.individual().isPresent()
              ? null
              : rounded
                  .computeIfAbsent(
                      genotype.structure(),
                      structure ->
                          Optional.ofNullable(byStructure.get(keyOf(structure)))
                              .map(RunningInputStatistics::rounded))
                  .orElse(null);
      updated.add(
          statistics == null
              ? candidate
              : candidate.varied(
                  genotype.with(
                      copyStatistics(genotype.structure(), statistics, genotype.genes()))));
    }
    return updated;
  }

  /** Adds the samples of a generation's trials, which are in the order of the genotypes. */
  void update(List<Genotype> genotypes, List<VariantResults> results) {
    var updated = new LinkedHashMap<Structure, double[]>();
    var sensors = new HashMap<Structure, List<SensorEndpoint>>();
    for (int i = 0; i < genotypes.size(); i++) {
      var genotype = genotypes.get(i);
      for (var samples : results.get(i).inputSamples()) {
        double[] statistics =
            updated.computeIfAbsent(
                genotype.structure(),
                structure ->
                    byStructure.getOrDefault(
                        keyOf(structure),
                        copyStatistics(
                            structure, genotype.genes(), new double[structure.genes().size()])));
        var normalised =
            sensors.computeIfAbsent(
                genotype.structure(),
                structure ->
                    Phenotype.of(genotype).circuit().sensors().stream()
                        .filter(each -> each.statisticsGene() >= 0)
                        .toList());
        NetworkStatistics.of(genotype.structure())
            .forEach(network -> merge(statistics, network, normalised, genotype, samples));
      }
    }
    if (!updated.isEmpty()) {
      byStructure.clear();
      updated.forEach((structure, statistics) -> byStructure.put(keyOf(structure), statistics));
    }
  }

  void save(DataOutput out) throws IOException {
    out.writeInt(byStructure.size());
    for (var entry : byStructure.entrySet()) {
      byte[] genes = GenotypeCodec.encodeGenes(entry.getValue());
      out.writeUTF(entry.getKey());
      out.writeInt(genes.length);
      out.write(genes);
    }
  }

  void load(DataInput in) throws IOException {
    for (int remaining = in.readInt(); remaining > 0; remaining--) {
      var key = in.readUTF();
      byte[] genes = new byte[in.readInt()];
      in.readFully(genes);
      byStructure.put(key, GenotypeCodec.decodeGenes(genes));
    }
  }

  /**
   * Merges one trial's samples into one network's statistics. The copies of a segment's network
   * count as one sample a tick.
   */
  private static void merge(
      double[] statistics,
      NetworkStatistics network,
      List<SensorEndpoint> sensors,
      Genotype sampled,
      InputSamples samples) {
    double[] copies = new double[network.inputs()];
    double[] sums = new double[network.inputs()];
    double[] squares = new double[network.inputs()];
    for (int i = 0; i < sensors.size(); i++) {
      int input = Math.floorDiv(sensors.get(i).statisticsGene() - network.meanGene(0), 2);
      if (input >= 0 && input < network.inputs()) {
        copies[input]++;
        sums[input] += samples.sum(i);
        squares[input] += samples.sumOfSquares(i);
      }
    }
    double total = statistics[network.samplesGene()] + (double) samples.count();
    double share = (double) samples.count() / total;
    for (int input = 0; input < network.inputs(); input++) {
      if (copies[input] > 0) {
        double count = copies[input] * (double) samples.count();
        double offset = sums[input] / count;
        double variance = Math.max(0, squares[input] / count - offset * offset);
        double shift =
            sampled.gene(network.meanGene(input)) + offset - statistics[network.meanGene(input)];
        double deviation = statistics[network.deviationGene(input)];
        statistics[network.meanGene(input)] += share * shift;
        statistics[network.deviationGene(input)] =
            Math.max(
                MIN_DEVIATION,
                Math.sqrt(
                    (1 - share) * (deviation * deviation + share * shift * shift)
                        + share * variance));
      }
    }
    statistics[network.samplesGene()] = total;
  }

  /** Copies the genes that hold statistics from one array into another, and returns the second. */
  private static double[] copyStatistics(Structure structure, double[] from, double[] into) {
    for (var network : NetworkStatistics.of(structure)) {
      System.arraycopy(
          from, network.samplesGene(), into, network.samplesGene(), 1 + 2 * network.inputs());
    }
    return into;
  }

  private static double[] rounded(double[] values) {
    return Arrays.stream(values)
        .map(
            each ->
                each == 0 ? 0 : Double.parseDouble(new BigDecimal(each, WRITTEN_DIGITS).toString()))
        .toArray();
  }

  private static String keyOf(Structure structure) {
    return UUID.nameUUIDFromBytes(GenotypeCodec.encodeStructure(structure)).toString();
  }
}
