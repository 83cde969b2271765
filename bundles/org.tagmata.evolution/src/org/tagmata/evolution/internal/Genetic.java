package org.tagmata.evolution.internal;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Individual;

/** A generational genetic algorithm on real genes, with elitism (De Jong, 1975). */
public final class Genetic extends PopulationSearch {
  private final int size;
  private final int elite;
  private final Selection selection;
  private final double crossoverRate;
  private final double mutationRate;
  private final Change change;
  private final Founding founding;

  public Genetic(Arguments arguments) {
    size = arguments.integer("population");
    elite = Math.min(arguments.integer("elite"), size - 1);
    selection =
        switch (arguments.text("selection")) {
          case "rank" -> Selection.RANK;
          case "proportionate" -> Selection.PROPORTIONATE;
          default -> Selection.tournament(arguments.integer("tournament"));
        };
    crossoverRate = arguments.number("crossover");
    mutationRate = arguments.number("mutation");
    change = Change.gaussian(arguments.number("spread"));
    founding = Founding.of(arguments);
  }

  @Override
  public List<Candidate> ask(int generation) {
    if (generation == 0) {
      return founding.generation(stage(), size, (each, random) -> mutate(each, random, each));
    }
    var candidates = new ArrayList<Candidate>(size);
    population().stream()
        .filter(each -> !each.failed())
        .sorted(Individual.BEST_FIRST)
        .limit(elite)
        .forEachOrdered(each -> candidates.add(Candidate.survivor(each)));
    var parents = selection.from(population());
    while (candidates.size() < size) {
      candidates.add(breed(parents, stage().random(generation, candidates.size())));
    }
    return candidates;
  }

  @Override
  List<Individual> survivors(int generation, List<Individual> scored) {
    return scored;
  }

  private Candidate breed(Selection.Draw parents, RandomStream random) {
    var first = parents.next(random);
    if (random.chance(crossoverRate)) {
      var second = parents.next(random);
      var crossover = new TwoPointCrossover(loci());
      if (crossover.suits(first.genotype(), second.genotype())) {
        var mixed = crossover.apply(first.genotype(), second.genotype(), random);
        return Candidate.child(
            mutate(mixed, random, first.genotype(), second.genotype()), first, second);
      }
    }
    return Candidate.child(mutate(first.genotype(), random, first.genotype()), first);
  }

  private Genotype mutate(Genotype child, RandomStream random, Genotype... parents) {
    if (mutationRate == 0) {
      return child;
    }
    var mutant = Mutation.ofEach(loci(), mutationRate, change).apply(child, random);
    return Mutation.ofSome(loci(), 1, change).unlike(mutant, random, parents);
  }
}
