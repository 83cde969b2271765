package org.tagmata.evolution.internal;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Stage;

/**
 * Creatures that are alike, and compete mostly with each other.
 *
 * @param members best first; at least one
 * @param peak the best score that it has ever had
 * @param stale generations since it reached that
 */
record Species(int number, List<Individual> members, double peak, int stale) {
  /** The share of its members that may have children. */
  private static final double BREEDERS = 0.2;

  static Species founded(int number, Individual founder) {
    return new Species(number, List.of(founder), Double.NEGATIVE_INFINITY, 0);
  }

  /** The same species a generation later. */
  Species with(List<Individual> next) {
    var ranked = next.stream().sorted(Individual.BEST_FIRST).toList();
    double best = ranked.get(0).fitness();
    return new Species(number, ranked, Math.max(peak, best), best > peak ? 0 : stale + 1);
  }

  /** Its best member, with whom newcomers are compared. */
  Individual champion() {
    return members.get(0);
  }

  List<Individual> breeders() {
    return members.stream()
        .limit((long) (BREEDERS * members.size()) + 1)
        .filter(each -> !each.failed())
        .toList();
  }

  /**
   * Its claim to children: the sum of its members' scores, each shared among them all.
   *
   * @param worth from 0 to 1 for a score
   */
  double claim(DoubleUnaryOperator worth) {
    double sum = 0;
    for (var member : members) {
      sum += member.failed() ? 0 : worth.applyAsDouble(member.fitness());
    }
    return sum / members.size();
  }

  void save(DataOutput out) throws IOException {
    out.writeInt(number);
    Saved.write(out, members);
    out.writeDouble(peak);
    out.writeInt(stale);
  }

  static Species load(DataInput in, Stage stage) throws IOException {
    return new Species(in.readInt(), Saved.individuals(in, stage), in.readDouble(), in.readInt());
  }
}
