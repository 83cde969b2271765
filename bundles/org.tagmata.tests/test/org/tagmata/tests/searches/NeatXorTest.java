package org.tagmata.tests.searches;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tagmata.compiler.Phenotype;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.measure.TrialView;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Result;
import org.tagmata.core.search.Search;
import org.tagmata.core.search.Stage;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.kernel.LaneContext;
import org.tagmata.physics.vector.CreatureTables;
import org.tagmata.trial.internal.brain.BrainOwner;
import org.tagmata.trial.internal.brain.BrainPorts;
import org.tagmata.trial.internal.brain.BrainRuntime;
import org.tagmata.trial.internal.brain.Surroundings;

/**
 * Tests NEAT on the XOR benchmark of Stanley and Miikkulainen (2002), section 4.2, with their
 * fitness function and their sigmoid.
 */
class NeatXorTest {
  private static final int PUBLISHED_EVALUATIONS = 4755;
  private static final int GENERATIONS = 100;
  private static final int[] ANSWERS = {0, 1, 1, 0};

  /** The starting network. Over four ticks, its input a is 1 0 1 0 and its input b is 1 1 0 0. */
  private static final Genotype FOUNDER =
      ScriptLoader.onDisk()
          .loadCreature(
              Path.of("xor.creature"),
              """
              creature Xor {
                  segment head: sphere(0.1)
                  brain(rate: 4Hz, range: 0 .. 1, weights: -8 .. 8) {
                      a = sinusoidal(frequency: 2Hz, phase: 90deg, amplitude: 2)
                      b = sinusoidal(frequency: 1Hz, phase: 45deg, amplitude: 2)
                      out = sigmoid(0 * a + 0 * b + 0, slope: 4.9)
                  }
              }
              """)
          .orThrow();

  private static final Arguments NEAT =
      Arguments.of(Catalog.installed().get(WordKind.SEARCH, "neat")).with("recurrent", false);

  @Test
  void neatSolvesItAboutAsFastAsPublished() {
    var solved =
        IntStream.rangeClosed(1, 100)
            .flatMap(seed -> evaluations(seed, Set.of(Aspect.WEIGHTS, Aspect.WIRING)).stream())
            .summaryStatistics();
    assertThat(solved.getCount()).isGreaterThanOrEqualTo(95);
    assertThat(solved.getAverage()).isLessThan(1.5 * PUBLISHED_EVALUATIONS);
  }

  @Test
  void weightsAloneCannotSolveIt() {
    assertThat(evaluations(1, Set.of(Aspect.WEIGHTS))).isEmpty();
  }

  /**
   * Returns the number of evaluations up to the end of the first generation with a solution; empty
   * if none is found. Survivors count again in each generation.
   */
  private static OptionalInt evaluations(long seed, Set<Aspect> aspects) {
    var search = NEAT.create(Search.class);
    search.start(new XorStage(seed, aspects));
    int count = 0;
    for (int generation = 0; generation < GENERATIONS; generation++) {
      var scored = new ArrayList<Individual>();
      for (var candidate : search.ask(generation)) {
        long id = ++count;
        var genotype = candidate.genotype();
        scored.add(
            candidate.individual().orElseGet(() -> new Individual(id, genotype, trial(genotype))));
      }
      if (scored.stream().anyMatch(each -> each.result().measures().get("wrong") == 0)) {
        return OptionalInt.of(count);
      }
      search.tell(generation, scored);
    }
    return OptionalInt.empty();
  }

  private static Result trial(Genotype genotype) {
    var grown = Phenotype.of(genotype);
    var lanes = LaneContext.ofDoubles();
    var ports =
        new BrainPorts(
            lanes,
            CreatureTables.of(lanes, grown.anatomy()),
            List.of(),
            () -> {},
            (actuator, slot) -> {
              throw new AssertionError("XOR has no actuators");
            });
    var owner = new StandaloneBrainOwner(grown.anatomy(), genotype.genes(), new double[1]);
    var brain = new BrainRuntime(grown.circuit(), List.of(owner), ports);
    int out = grown.nodeNames().indexOf("out");
    double error = 0;
    double wrong = 0;
    for (int tick = 0; tick < ANSWERS.length; tick++) {
      owner.clock()[0] = tick / 4.0;
      brain.control();
      double miss = Math.abs(brain.signals(0).get(out) - ANSWERS[tick]);
      error += miss;
      wrong += miss < 0.5 ? 0 : 1;
    }
    return new Result(List.of((4 - error) * (4 - error)), Map.of("wrong", wrong), 0, null);
  }

  /**
   * Stands in for the creature that owns the brain. It is awake from the start, and is in no world.
   */
  private record StandaloneBrainOwner(Anatomy anatomy, double[] genes, double[] clock)
      implements BrainOwner {
    @Override
    public TrialView view() {
      throw new AssertionError("XOR has no trial");
    }

    @Override
    public double heightOverTerrain(double x, double y, double z) {
      return z;
    }

    @Override
    public int lane() {
      return 0;
    }

    @Override
    public long seed() {
      return 0;
    }

    @Override
    public Surroundings surroundings() {
      return Surroundings.EMPTY;
    }

    @Override
    public boolean isAwake() {
      return true;
    }

    @Override
    public double time() {
      return clock[0];
    }

    @Override
    public void fail(String reason) {
      throw new AssertionError(reason);
    }
  }

  private record XorStage(long seed, Set<Aspect> aspects) implements Stage {
    @Override
    public List<Candidate> founders() {
      return List.of(Candidate.child(FOUNDER));
    }

    @Override
    public RandomStream random(int generation, int index) {
      return RandomStream.of(seed, generation, index);
    }

    @Override
    public Individual individual(long id) {
      throw new IllegalArgumentException("nothing is kept");
    }
  }
}
