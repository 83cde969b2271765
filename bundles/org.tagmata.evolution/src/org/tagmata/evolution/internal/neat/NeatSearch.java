package org.tagmata.evolution.internal.neat;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Member;
import org.tagmata.core.search.Search;
import org.tagmata.core.search.Stage;
import org.tagmata.evolution.internal.search.InitialPopulation;
import org.tagmata.evolution.internal.search.ScoreRange;
import org.tagmata.evolution.internal.search.SearchStateCodec;
import org.tagmata.evolution.internal.variation.NetworkExpansion;

/**
 * The search {@code neat}: NeuroEvolution of Augmenting Topologies (Stanley and Miikkulainen,
 * 2002). Brains grow by one neuron or wire at a time, and speciation protects each new structure
 * for some generations.
 */
public final class NeatSearch implements Search {
  private static final int STATE_VERSION = 1;

  /** A species with more members than this passes its champion on unchanged. */
  private static final int ELITISM_THRESHOLD = 5;

  private static final double INTERSPECIES_MATING_RATE = 0.001;

  /**
   * The species size at which the threshold aims when bodies evolve. Different bodies share few
   * gene names, so a fixed threshold would not suit them.
   */
  private static final int TARGET_SPECIES_SIZE = 15;

  private static final Interval THRESHOLD_RANGE = new Interval(0.01, 1e6);

  private final Arguments arguments;
  private final int populationSize;
  private @Nullable NeatOperators operators;
  private List<NeatSpecies> species = List.of();
  private int lastSpeciesNumber;
  private double compatibilityThreshold;

  private record NeatOperators(Stage stage, NeatGenomes genomes, NeatMutation mutation) {}

  public NeatSearch(Arguments arguments) {
    this.arguments = arguments;
    populationSize = arguments.integer("population");
    compatibilityThreshold = arguments.number("threshold");
  }

  @Override
  public Set<Aspect> aspects() {
    return EnumSet.allOf(Aspect.class);
  }

  @Override
  public void start(Stage stage) {
    var repertoire = stage.repertoire();
    boolean addsSignals = repertoire.listsSignals() && arguments.flag("newSignals");
    var genomes =
        new NeatGenomes(
            stage.aspects(),
            new NeatSignals(addsSignals ? repertoire.signals() : List.of(), repertoire.catalog()));
    operators = new NeatOperators(stage, genomes, new NeatMutation(arguments, stage, genomes));
  }

  @Override
  public List<Candidate> ask(int generation) {
    if (generation == 0) {
      return firstGeneration();
    }
    var bestSpecies =
        species.stream()
            .min(Comparator.comparing(NeatSpecies::champion, Individual.BEST_FIRST))
            .orElseThrow();
    int stagnationLimit = arguments.integer("stagnation");
    var living =
        species.stream()
            .filter(
                each ->
                    each.equals(bestSpecies)
                        || (each.stagnantGenerations() < stagnationLimit
                            && !each.champion().failed()))
            .toList();
    int[] offspringCounts = allocateOffspring(living, bestSpecies);
    var candidates = new ArrayList<Candidate>(populationSize);
    for (int i = 0; i < offspringCounts.length; i++) {
      var parentSpecies = living.get(i);
      boolean keepsChampion =
          populationSize > 1
              && (parentSpecies.members().size() > ELITISM_THRESHOLD
                  || parentSpecies.equals(bestSpecies));
      for (int child = 0; child < offspringCounts[i]; child++) {
        candidates.add(
            child == 0 && keepsChampion
                ? Candidate.survivor(parentSpecies.champion())
                : breed(
                    parentSpecies,
                    living,
                    operators().stage().random(generation, candidates.size())));
      }
    }
    return candidates;
  }

  @Override
  public List<Member> tell(int generation, List<Individual> scored) {
    var knownSpecies = new ArrayList<>(species);
    var members = new ArrayList<List<Individual>>();
    knownSpecies.forEach(each -> members.add(new ArrayList<>()));
    var population = new ArrayList<Member>();
    for (var individual : scored) {
      int speciesIndex = findSpecies(individual, knownSpecies);
      if (speciesIndex == knownSpecies.size()) {
        knownSpecies.add(NeatSpecies.founded(++lastSpeciesNumber, individual));
        members.add(new ArrayList<>());
      }
      members.get(speciesIndex).add(individual);
      population.add(
          new Member(
              individual,
              Map.of("species", Integer.toString(knownSpecies.get(speciesIndex).number()))));
    }
    var next = new ArrayList<NeatSpecies>();
    for (int i = 0; i < knownSpecies.size(); i++) {
      if (!members.get(i).isEmpty()) {
        next.add(knownSpecies.get(i).withMembers(members.get(i)));
      }
    }
    species = next;
    adjustThreshold();
    return population;
  }

  @Override
  public boolean ignoresFurtherObjectives() {
    return true;
  }

  @Override
  public void save(DataOutput out) throws IOException {
    out.writeByte(STATE_VERSION);
    out.writeInt(lastSpeciesNumber);
    out.writeDouble(compatibilityThreshold);
    operators().mutation().save(out);
    out.writeInt(species.size());
    for (var each : species) {
      each.save(out);
    }
  }

  @Override
  public void load(DataInput in) throws IOException {
    SearchStateCodec.requireVersion(in, STATE_VERSION);
    lastSpeciesNumber = in.readInt();
    compatibilityThreshold = in.readDouble();
    operators().mutation().load(in);
    species = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      species.add(NeatSpecies.load(in, operators().stage()));
    }
  }

  private NeatOperators operators() {
    return Objects.requireNonNull(operators, "the search has not been started");
  }

  /** Moves the compatibility threshold towards the target number of species, if there is one. */
  private void adjustThreshold() {
    boolean hasTarget = arguments.has("species");
    if (hasTarget || operators().stage().aspects().contains(Aspect.BODY)) {
      double targetCount =
          hasTarget
              ? arguments.integer("species")
              : Math.max(2, populationSize / TARGET_SPECIES_SIZE);
      // The fourth root damps the change, because the number of species takes some generations to
      // follow.
      double factor = StrictMath.pow(species.size() / targetCount, 0.25);
      compatibilityThreshold = THRESHOLD_RANGE.clamp(compatibilityThreshold * factor);
    }
  }

  private List<Candidate> firstGeneration() {
    var stage = operators().stage();
    var mutation = operators().mutation();
    var first =
        InitialPopulation.of(arguments)
            .createInOrder(
                stage,
                populationSize,
                (each, random) -> mutation.untilDifferent(each, random, each));
    if (!stage.aspects().contains(Aspect.WIRING)) {
      return first;
    }
    var candidates = new ArrayList<Candidate>();
    for (var founder : first) {
      var expanded = NetworkExpansion.expand(founder.genotype());
      candidates.add(expanded.equals(founder.genotype()) ? founder : founder.varied(expanded));
    }
    return candidates;
  }

  /**
   * Returns the index of an individual's species: the first whose champion it is, or else the first
   * within the compatibility threshold. The size of the list means that it founds a new one.
   */
  private int findSpecies(Individual individual, List<NeatSpecies> knownSpecies) {
    for (int i = 0; i < knownSpecies.size(); i++) {
      if (knownSpecies.get(i).champion().genotype().equals(individual.genotype())) {
        return i;
      }
    }
    for (int i = 0; i < knownSpecies.size(); i++) {
      var champion = knownSpecies.get(i).champion().genotype();
      if (operators().genomes().compatibilityDistance(individual.genotype(), champion)
          < compatibilityThreshold) {
        return i;
      }
    }
    return knownSpecies.size();
  }

  /**
   * Returns how many places each species gets in the next generation, in proportion to its shared
   * fitness. The best species gets at least one.
   */
  private int[] allocateOffspring(List<NeatSpecies> living, NeatSpecies bestSpecies) {
    double lowest =
        living.stream()
            .flatMap(each -> each.members().stream())
            .filter(each -> !each.failed())
            .mapToDouble(Individual::fitness)
            .reduce(0, Math::min);
    var range = new ScoreRange(lowest, bestSpecies.champion().fitness());
    double[] cumulative = new double[living.size()];
    double total = 0;
    for (int i = 0; i < cumulative.length; i++) {
      total += living.get(i).sharedFitness(score -> range.hasWidth() ? range.normalise(score) : 1);
      cumulative[i] = total;
    }
    int[] offspringCounts = new int[cumulative.length];
    int allocated = 0;
    for (int i = 0; i < cumulative.length; i++) {
      offspringCounts[i] =
          (int) Math.round((populationSize - 1) * cumulative[i] / total) - allocated;
      allocated += offspringCounts[i];
    }
    offspringCounts[living.indexOf(bestSpecies)]++;
    return offspringCounts;
  }

  private Candidate breed(
      NeatSpecies parentSpecies, List<NeatSpecies> living, RandomStream random) {
    var breeders = parentSpecies.breeders();
    var first = breeders.get(random.nextInt(breeders.size()));
    var second = first;
    if (random.chance(arguments.number("crossover"))) {
      second =
          random.chance(INTERSPECIES_MATING_RATE)
              ? living.get(random.nextInt(living.size())).champion()
              : breeders.get(random.nextInt(breeders.size()));
    }
    boolean firstIsFitter = Individual.BEST_FIRST.compare(first, second) <= 0;
    var fitter = firstIsFitter ? first : second;
    var other = firstIsFitter ? second : first;
    var child =
        fitter.id() == other.id()
            ? fitter.genotype()
            : operators().mutation().cross(fitter.genotype(), other.genotype(), random);
    var mutation = operators().mutation();
    return Candidate.child(
        mutation.untilDifferent(
            mutation.apply(child, random), random, fitter.genotype(), other.genotype()),
        fitter,
        other);
  }
}
