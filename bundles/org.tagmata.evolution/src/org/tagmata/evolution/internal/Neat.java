package org.tagmata.evolution.internal;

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

/**
 * The search {@code neat}: NeuroEvolution of Augmenting Topologies (Stanley and Miikkulainen, 2002). Brains grow by one neuron or wire at a time, and speciation protects each new structure for some generations.
 */
public final class Neat implements Search {
  private static final int VERSION = 1;

  /**
   * A species with more members than this passes its champion on unchanged.
   */
  private static final int SMALL = 5;

  private static final double ACROSS_SPECIES = 0.001;

  /**
   * The species size at which the threshold aims when bodies evolve. Different bodies share few gene names, so a fixed threshold would not suit them.
   */
  private static final int USUAL_MEMBERS = 15;

  private static final Interval THRESHOLDS = new Interval(0.01, 1e6);

  private final Arguments arguments;
  private final int size;
  private @Nullable Breeding breeding;
  private List<Species> species = List.of();
  private int founded;
  private double threshold;

  private record Breeding(Stage stage, NeatGenes genes, NeatMutation mutation) {}

  public Neat(Arguments arguments) {
    this.arguments = arguments;
    size = arguments.integer("population");
    threshold = arguments.number("threshold");
  }

  @Override
  public Set<Aspect> aspects() {
    return EnumSet.allOf(Aspect.class);
  }

  @Override
  public void start(Stage stage) {
    var repertoire = stage.repertoire();
    boolean offers = repertoire.listsSignals() && arguments.flag("newSignals");
    var genes =
        new NeatGenes(
            stage.aspects(),
            new NeatSignals(offers ? repertoire.signals() : List.of(), repertoire.catalog()));
    breeding = new Breeding(stage, genes, new NeatMutation(arguments, stage, genes));
  }

  @Override
  public List<Candidate> ask(int generation) {
    if (generation == 0) {
      return founders();
    }
    var leader =
        species.stream()
            .min(Comparator.comparing(Species::champion, Individual.BEST_FIRST))
            .orElseThrow();
    int patience = arguments.integer("stagnation");
    var living =
        species.stream()
            .filter(
                each ->
                    each.equals(leader) || (each.stale() < patience && !each.champion().failed()))
            .toList();
    int[] shares = shares(living, leader);
    var candidates = new ArrayList<Candidate>(size);
    for (int i = 0; i < shares.length; i++) {
      var kind = living.get(i);
      boolean kept = size > 1 && (kind.members().size() > SMALL || kind.equals(leader));
      for (int child = 0; child < shares[i]; child++) {
        candidates.add(
            child == 0 && kept
                ? Candidate.survivor(kind.champion())
                : breed(kind, living, breeding().stage().random(generation, candidates.size())));
      }
    }
    return candidates;
  }

  @Override
  public List<Member> tell(int generation, List<Individual> scored) {
    var kinds = new ArrayList<>(species);
    var members = new ArrayList<List<Individual>>();
    kinds.forEach(each -> members.add(new ArrayList<>()));
    var population = new ArrayList<Member>();
    for (var individual : scored) {
      int home = home(individual, kinds);
      if (home == kinds.size()) {
        kinds.add(Species.founded(++founded, individual));
        members.add(new ArrayList<>());
      }
      members.get(home).add(individual);
      population.add(
          new Member(individual, Map.of("species", Integer.toString(kinds.get(home).number()))));
    }
    var next = new ArrayList<Species>();
    for (int i = 0; i < kinds.size(); i++) {
      if (!members.get(i).isEmpty()) {
        next.add(kinds.get(i).with(members.get(i)));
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
    out.writeByte(VERSION);
    out.writeInt(founded);
    out.writeDouble(threshold);
    breeding().mutation().save(out);
    out.writeInt(species.size());
    for (var each : species) {
      each.save(out);
    }
  }

  @Override
  public void load(DataInput in) throws IOException {
    Saved.requireVersion(in, VERSION);
    founded = in.readInt();
    threshold = in.readDouble();
    breeding().mutation().load(in);
    species = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      species.add(Species.load(in, breeding().stage()));
    }
  }

  private Breeding breeding() {
    return Objects.requireNonNull(breeding, "the search has not been started");
  }

  /**
   * Moves the compatibility threshold towards the target number of species, if there is one.
   */
  private void adjustThreshold() {
    boolean given = arguments.has("species");
    if (given || breeding().stage().aspects().contains(Aspect.BODY)) {
      double wanted = given ? arguments.integer("species") : Math.max(2, size / USUAL_MEMBERS);
      // The fourth root damps the change, because the number of species takes some generations to
      // follow.
      double factor = StrictMath.pow(species.size() / wanted, 0.25);
      threshold = THRESHOLDS.clamp(threshold * factor);
    }
  }

  private List<Candidate> founders() {
    var stage = breeding().stage();
    var mutation = breeding().mutation();
    var first =
        Founding.of(arguments)
            .generation(stage, size, (each, random) -> mutation.unlike(each, random, each));
    if (!stage.aspects().contains(Aspect.WIRING)) {
      return first;
    }
    var candidates = new ArrayList<Candidate>();
    for (var founder : first) {
      var wired = Networks.expand(founder.genotype());
      candidates.add(wired.equals(founder.genotype()) ? founder : founder.varied(wired));
    }
    return candidates;
  }

  /**
   * Returns the index of an individual's species: the first whose champion it is, or else the first within the compatibility threshold. The size of the list means that it founds a new one.
   */
  private int home(Individual individual, List<Species> kinds) {
    for (int i = 0; i < kinds.size(); i++) {
      if (kinds.get(i).champion().genotype().equals(individual.genotype())) {
        return i;
      }
    }
    for (int i = 0; i < kinds.size(); i++) {
      var champion = kinds.get(i).champion().genotype();
      if (breeding().genes().distance(individual.genotype(), champion) < threshold) {
        return i;
      }
    }
    return kinds.size();
  }

  /**
   * Returns how many places each species gets in the next generation, in proportion to its shared fitness. The best species gets at least one.
   */
  private int[] shares(List<Species> living, Species leader) {
    // Scores are halved, because the difference of two finite scores may overflow.
    double floor =
        living.stream()
                .flatMap(each -> each.members().stream())
                .filter(each -> !each.failed())
                .mapToDouble(Individual::fitness)
                .reduce(0, Math::min)
            / 2;
    double span = leader.champion().fitness() / 2 - floor;
    double[] ends = new double[living.size()];
    double total = 0;
    for (int i = 0; i < ends.length; i++) {
      total += living.get(i).claim(score -> span > 0 ? (score / 2 - floor) / span : 1);
      ends[i] = total;
    }
    int[] shares = new int[ends.length];
    int given = 0;
    for (int i = 0; i < ends.length; i++) {
      shares[i] = (int) Math.round((size - 1) * ends[i] / total) - given;
      given += shares[i];
    }
    shares[living.indexOf(leader)]++;
    return shares;
  }

  private Candidate breed(Species kind, List<Species> living, RandomStream random) {
    var breeders = kind.breeders();
    var first = breeders.get(random.nextInt(breeders.size()));
    var second = first;
    if (random.chance(arguments.number("crossover"))) {
      second =
          random.chance(ACROSS_SPECIES)
              ? living.get(random.nextInt(living.size())).champion()
              : breeders.get(random.nextInt(breeders.size()));
    }
    boolean firstIsFitter = Individual.BEST_FIRST.compare(first, second) <= 0;
    var fitter = firstIsFitter ? first : second;
    var other = firstIsFitter ? second : first;
    var child =
        fitter.id() == other.id()
            ? fitter.genotype()
            : breeding().mutation().cross(fitter.genotype(), other.genotype(), random);
    var mutation = breeding().mutation();
    return Candidate.child(
        mutation.unlike(mutation.apply(child, random), random, fitter.genotype(), other.genotype()),
        fitter,
        other);
  }
}
