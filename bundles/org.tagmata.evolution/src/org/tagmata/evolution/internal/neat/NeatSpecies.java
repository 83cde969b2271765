package org.tagmata.evolution.internal.neat;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Stage;
import org.tagmata.evolution.internal.search.SearchStateCodec;

/**
 * A species of NEAT: creatures with similar genomes, which compete mostly with each other.
 *
 * @param number the number by which views and reports know the species
 * @param members at least one member, best first
 * @param bestFitness the best score that the species has ever had
 * @param stagnantGenerations the number of generations since it reached that score
 */
record NeatSpecies(
    int number, List<Individual> members, double bestFitness, int stagnantGenerations) {
  /** The fraction of a species' members, from the best down, that may have children. */
  private static final double BREEDING_FRACTION = 0.2;

  static NeatSpecies founded(int number, Individual founder) {
    return new NeatSpecies(number, List.of(founder), Double.NEGATIVE_INFINITY, 0);
  }

  /** Returns this species a generation later, with the given members. */
  NeatSpecies withMembers(List<Individual> next) {
    var ranked = next.stream().sorted(Individual.BEST_FIRST).toList();
    double best = ranked.get(0).fitness();
    return new NeatSpecies(
        number,
        ranked,
        Math.max(bestFitness, best),
        best > bestFitness ? 0 : stagnantGenerations + 1);
  }

  /**
   * Returns the best member, which also represents the species when newcomers are compared with it.
   */
  Individual champion() {
    return members.get(0);
  }

  List<Individual> breeders() {
    return members.stream()
        .limit((long) (BREEDING_FRACTION * members.size()) + 1)
        .filter(each -> !each.failed())
        .toList();
  }

  /**
   * Returns the sum of the members' scores under explicit fitness sharing, which is their mean. It
   * decides the species' share of the children.
   *
   * @param normalise maps a score to the interval from 0 to 1
   */
  double sharedFitness(DoubleUnaryOperator normalise) {
    double sum = 0;
    for (var member : members) {
      sum += member.failed() ? 0 : normalise.applyAsDouble(member.fitness());
    }
    return sum / members.size();
  }

  void save(DataOutput out) throws IOException {
    out.writeInt(number);
    SearchStateCodec.write(out, members);
    out.writeDouble(bestFitness);
    out.writeInt(stagnantGenerations);
  }

  static NeatSpecies load(DataInput in, Stage stage) throws IOException {
    return new NeatSpecies(
        in.readInt(), SearchStateCodec.readIndividuals(in, stage), in.readDouble(), in.readInt());
  }
}
