package org.tagmata.evolution.internal.search;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Member;
import org.tagmata.core.search.Result;
import org.tagmata.core.search.Search;
import org.tagmata.core.search.Stage;

/** A stage for tests, which drives a search as a run does, without physics or a database. */
final class ToyStage implements Stage {
  /** Every individual that has been evaluated, in order. */
  final List<Individual> evaluated = new ArrayList<>();

  final List<List<Long>> parents = new ArrayList<>();
  List<Individual> population = List.of();
  List<Candidate> founders = List.of(Candidate.child(ToyStructure.of(3, 7).written()));
  Set<Aspect> aspects = Set.of(Aspect.PARAMETERS, Aspect.WEIGHTS);
  ToDoubleFunction<Genotype> fitness = ToyStructure::score;
  long seed = 1;
  List<Member> members = List.of();

  /**
   * Evaluates a genotype. The default scores it by {@link #fitness}, and gives its first and last
   * genes as measures.
   */
  Function<Genotype, Result> trial = this::defaultTrial;

  private final Arguments arguments;
  private Search search;
  private int generation;

  ToyStage(Arguments arguments) {
    this.arguments = arguments;
  }

  /**
   * Returns the default arguments of a search, with the measures of {@link #trial} if it needs any.
   */
  static Arguments searchArguments(String name) {
    var word = Catalog.installed().get(WordKind.SEARCH, name);
    var arguments = Arguments.of(word);
    if (word.parameter("over").isPresent()) {
      arguments = arguments.with("over", List.of("first", "last"));
    }
    return word.parameter("ranges").isPresent()
        ? arguments
            .with("ranges", List.of(new Interval(1, 3), new Interval(-1, 1)))
            .with("cells", 4)
        : arguments;
  }

  /** Makes the founders creatures that an earlier stage has evaluated. */
  ToyStage inherit(Genotype... genotypes) {
    founders =
        List.of(genotypes).stream()
            .map(each -> Candidate.survivor(evaluate(Candidate.child(each))))
            .toList();
    return this;
  }

  ToyStage run(int generations) {
    if (search == null) {
      search = startSearch();
    }
    for (int i = 0; i < generations; i++, generation++) {
      var scored =
          search.ask(generation).stream()
              .map(each -> each.individual().orElseGet(() -> evaluate(each)))
              .toList();
      members = search.tell(generation, scored);
      population = members.stream().map(Member::individual).toList();
    }
    return this;
  }

  /** Replaces the search by a new one that has only its saved state. */
  void resume() throws IOException {
    var saved = new ByteArrayOutputStream();
    search.save(new DataOutputStream(saved));
    search = startSearch();
    search.load(new DataInputStream(new ByteArrayInputStream(saved.toByteArray())));
  }

  double best() {
    return evaluated.stream().mapToDouble(Individual::fitness).max().orElseThrow();
  }

  @Override
  public List<Candidate> founders() {
    return founders;
  }

  @Override
  public Set<Aspect> aspects() {
    return aspects;
  }

  @Override
  public RandomStream random(int number, int index) {
    return RandomStream.of(seed, number, index);
  }

  @Override
  public Individual individual(long id) {
    return evaluated.get((int) id - 1);
  }

  private Result defaultTrial(Genotype genotype) {
    double score = fitness.applyAsDouble(genotype);
    double[] genes = genotype.genes();
    return Double.isNaN(score) || genes.length == 0
        ? ToyStructure.result(score)
        : new Result(
            List.of(score), Map.of("first", genes[0], "last", genes[genes.length - 1]), 0, null);
  }

  private Search startSearch() {
    var made = arguments.create(Search.class);
    made.start(this);
    return made;
  }

  private Individual evaluate(Candidate candidate) {
    var genotype = candidate.genotype();
    evaluated.add(new Individual(evaluated.size() + 1, genotype, trial.apply(genotype)));
    parents.add(candidate.parents());
    return evaluated.get(evaluated.size() - 1);
  }
}
