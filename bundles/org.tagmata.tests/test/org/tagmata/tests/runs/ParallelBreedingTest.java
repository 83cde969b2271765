package org.tagmata.tests.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.core.search.Genotype;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.experiment.ExperimentOverrides;
import org.tagmata.runs.driver.RunDriver;
import org.tagmata.runs.driver.RunObserver;
import org.tagmata.runs.driver.StopSignal;
import org.tagmata.runs.driver.ThreadedEvaluator;
import org.tagmata.runs.store.CreatureWithGenotype;
import org.tagmata.runs.store.RunOverrides;
import org.tagmata.runs.store.RunRecipe;
import org.tagmata.trial.TrialEvaluator;
import org.tagmata.trial.VariantResults;
import org.tagmata.trial.conditions.TrialConditions;

/** Tests that searches breed on all of a run's threads, and that this changes no creature. */
class ParallelBreedingTest {
  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "genetic(population: 24, crossover: 30%, grafting: 30%)",
        "nsga2(population: 24)",
        "sample(population: 24)"
      })
  void fourThreadsBreedTheCreaturesThatOneDoes(String search) throws IOException {
    Files.writeString(
        directory.resolve("x.experiment"),
        """
        experiment X {
            trial run 0.1s, repeats 1
            evolve body, wiring, weights, parameters with %s for 4 generations
        }
        """
            .formatted(search));
    try (var one = new RecordingEvaluator(1);
        var four = new RecordingEvaluator(4)) {
      assertThat(evolve(four, "four")).hasSizeGreaterThan(80).isEqualTo(evolve(one, "one"));
      assertThat(one.breeders).hasSize(1);
      assertThat(four.breeders).hasSizeBetween(2, 4);
    }
  }

  @Test
  void valuesComeInTheOrderOfTheirIndices() {
    try (var evaluator = new ThreadedEvaluator(3)) {
      for (int count : new int[] {0, 1, 1001}) {
        assertThat(evaluator.computeAll(count, i -> i))
            .isEqualTo(IntStream.range(0, count).boxed().toList());
      }
    }
  }

  @Test
  void theFailureOfTheLowestIndexIsThrown() {
    IntFunction<Integer> failing =
        i -> {
          if (i >= 500) {
            throw new IllegalStateException("index " + i);
          }
          return i;
        };
    try (var evaluator = new ThreadedEvaluator(3)) {
      assertThatThrownBy(() -> evaluator.computeAll(1000, failing))
          .isInstanceOf(IllegalStateException.class)
          .hasMessage("index 500");
    }
  }

  private List<CreatureWithGenotype> evolve(TrialEvaluator evaluator, String name)
      throws IOException {
    var loaded =
        ScriptLoader.onDisk()
            .loadExperiment(directory.resolve("x.experiment"), ExperimentOverrides.NONE);
    return new RunDriver(evaluator, new StopSignal(), new RunObserver() {})
        .evolve(directory.resolve(name), RunRecipe.of(loaded, RunOverrides.NONE), loaded.orThrow())
        .creatures(1, Integer.MAX_VALUE);
  }

  /** An evaluator that notes the threads on which it breeds. */
  private record RecordingEvaluator(TrialEvaluator threads, Set<Thread> breeders)
      implements TrialEvaluator {
    RecordingEvaluator(int count) {
      this(new ThreadedEvaluator(count), ConcurrentHashMap.newKeySet());
    }

    @Override
    public List<VariantResults> evaluateVariants(
        List<Genotype> genotypes, TrialConditions conditions, EvaluationProgress progress) {
      return threads.evaluateVariants(genotypes, conditions, progress);
    }

    @Override
    public <T> List<T> computeAll(int count, IntFunction<T> function) {
      return threads.computeAll(
          count,
          i -> {
            breeders.add(Thread.currentThread());
            return function.apply(i);
          });
    }

    @Override
    public void close() {
      threads.close();
    }
  }
}
