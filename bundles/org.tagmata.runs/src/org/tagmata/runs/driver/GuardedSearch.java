package org.tagmata.runs.driver;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Member;
import org.tagmata.core.search.Repertoire;
import org.tagmata.core.search.Search;
import org.tagmata.core.search.Stage;
import org.tagmata.experiment.ExperimentPlan;
import org.tagmata.runs.internal.store.RunWriter;
import org.tagmata.runs.store.RunException;
import org.tagmata.trial.TrialEvaluator;
import org.tagmata.trial.VariantResults;

/**
 * Wraps the search of one stage, which may come from a plug-in. If the search throws or breaks its
 * contract, the run fails with a message that names the search and its plug-in. It also keeps the
 * statistics of normalised networks, which are saved in front of the search's own state if the
 * experiment has any.
 */
final class GuardedSearch {
  private final Word word;
  private final Search search;
  private final @Nullable RunningInputStatistics statistics;

  /** Creates the stage's search and starts it. */
  GuardedSearch(
      ExperimentPlan plan,
      int stage,
      List<Candidate> founders,
      RunWriter writer,
      TrialEvaluator evaluator)
      throws RunException, RunFailedException {
    var arguments = plan.stages().get(stage).search();
    word = arguments.word();
    statistics = RunningInputStatistics.areNeededFor(plan) ? new RunningInputStatistics() : null;
    search =
        guard(
            word,
            () -> {
              var created = arguments.create(Search.class);
              created.start(new StageContext(plan, stage, founders, writer, evaluator));
              return created;
            });
  }

  List<Candidate> ask(int generation) throws RunException, RunFailedException {
    var candidates = guard(word, () -> List.copyOf(search.ask(generation)));
    if (candidates.isEmpty()) {
      throw failure(word, "it asked for no creatures");
    }
    if (candidates.stream().allMatch(Candidate::isProbe)) {
      throw failure(word, "it asked for probes alone");
    }
    return statistics == null ? candidates : statistics.applyTo(candidates);
  }

  /** Takes note of the trials of a generation's new creatures. */
  void observe(List<Genotype> genotypes, List<VariantResults> results) {
    if (statistics != null) {
      statistics.update(genotypes, results);
    }
  }

  /**
   * Gives the search a generation's scores, and returns the population that it keeps.
   *
   * @param highestId the id of the run's newest creature
   */
  List<Member> tell(int generation, List<Individual> scored, long highestId)
      throws RunException, RunFailedException {
    var members = guard(word, () -> List.copyOf(search.tell(generation, scored)));
    if (members.isEmpty()) {
      throw failure(word, "it kept no creatures");
    }
    if (members.stream()
        .mapToLong(each -> each.individual().id())
        .anyMatch(id -> id < 1 || id > highestId)) {
      throw failure(word, "it kept a creature that the run does not have");
    }
    return members;
  }

  byte[] save() throws RunException, RunFailedException {
    return guard(
        word,
        () -> {
          var bytes = new ByteArrayOutputStream();
          var out = new DataOutputStream(bytes);
          if (statistics != null) {
            statistics.save(out);
          }
          search.save(out);
          return bytes.toByteArray();
        });
  }

  void load(byte[] state) throws RunException, RunFailedException {
    guard(
        word,
        () -> {
          var in = new DataInputStream(new ByteArrayInputStream(state));
          if (statistics != null) {
            statistics.load(in);
          }
          search.load(in);
          return search;
        });
  }

  private static <T> T guard(Word word, SearchCall<T> call)
      throws RunException, RunFailedException {
    try {
      return call.call();
    } catch (IOException
        | RuntimeException
        | LinkageError
        | AssertionError
        | StackOverflowError e) {
      if (e.getCause() instanceof RunException database) {
        throw database;
      }
      var failure = failure(word, e.toString());
      failure.initCause(e);
      throw failure;
    }
  }

  private static RunFailedException failure(Word word, String reason) {
    return new RunFailedException(
        "the search '%s' of plug-in %s failed: %s".formatted(word.name(), word.plugin(), reason));
  }

  private interface SearchCall<T> {
    T call() throws IOException;
  }

  /** What the search sees of its stage. */
  private record StageContext(
      ExperimentPlan plan,
      int number,
      List<Candidate> founders,
      RunWriter writer,
      TrialEvaluator evaluator)
      implements Stage {
    @Override
    public Set<Aspect> aspects() {
      return plan.stages().get(number).aspects();
    }

    @Override
    public Repertoire repertoire() {
      return plan.stages().get(number).repertoire();
    }

    @Override
    public RandomStream random(int generation, int index) {
      return RandomStream.of(plan.seed(), number, generation, index);
    }

    @Override
    public List<Candidate> breed(int count, IntFunction<Candidate> breeder) {
      return evaluator.computeAll(count, breeder);
    }

    @Override
    public Individual individual(long id) {
      try {
        return writer.individual(id);
      } catch (RunException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
