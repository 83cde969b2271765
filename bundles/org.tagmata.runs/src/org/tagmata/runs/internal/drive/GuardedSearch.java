package org.tagmata.runs.internal.drive;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.internal.compile.Plan;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Member;
import org.tagmata.core.search.Repertoire;
import org.tagmata.core.search.Search;
import org.tagmata.core.search.Stage;
import org.tagmata.runs.internal.store.RunException;
import org.tagmata.runs.internal.store.RunWriter;

/**
 * Wraps the search of one stage, which may come from a plug-in. If the search throws or breaks its contract, the run fails with a message that names the search and its plug-in.
 */
final class GuardedSearch {
  private final Word word;
  private final Search search;

  /**
   * Creates the stage's search and starts it.
   */
  GuardedSearch(Plan plan, int stage, List<Candidate> founders, RunWriter writer)
      throws RunException, Halt {
    var arguments = plan.stages().get(stage).search();
    word = arguments.word();
    search =
        guard(
            word,
            () -> {
              var made = arguments.create(Search.class);
              made.start(new Setting(plan, stage, founders, writer));
              return made;
            });
  }

  List<Candidate> ask(int generation) throws RunException, Halt {
    var candidates = guard(word, () -> List.copyOf(search.ask(generation)));
    if (candidates.isEmpty()) {
      throw fault(word, "it asked for no creatures");
    }
    return candidates;
  }

  /**
   * Gives the search a generation's scores, and returns the population that it keeps.
   * @param highestId the id of the run's newest creature
   */
  List<Member> tell(int generation, List<Individual> scored, long youngest)
      throws RunException, Halt {
    var members = guard(word, () -> List.copyOf(search.tell(generation, scored)));
    if (members.isEmpty()) {
      throw fault(word, "it kept no creatures");
    }
    if (members.stream()
        .mapToLong(each -> each.individual().id())
        .anyMatch(id -> id < 1 || id > youngest)) {
      throw fault(word, "it kept a creature that the run does not have");
    }
    return members;
  }

  byte[] save() throws RunException, Halt {
    return guard(
        word,
        () -> {
          var bytes = new ByteArrayOutputStream();
          search.save(new DataOutputStream(bytes));
          return bytes.toByteArray();
        });
  }

  void load(byte[] state) throws RunException, Halt {
    guard(
        word,
        () -> {
          search.load(new DataInputStream(new ByteArrayInputStream(state)));
          return search;
        });
  }

  private static <T> T guard(Word word, Call<T> call) throws RunException, Halt {
    try {
      return call.make();
    } catch (IOException
        | RuntimeException
        | LinkageError
        | AssertionError
        | StackOverflowError e) {
      if (e.getCause() instanceof RunException database) {
        throw database;
      }
      var halt = fault(word, e.toString());
      halt.initCause(e);
      throw halt;
    }
  }

  private static Halt fault(Word word, String why) {
    return new Halt(
        "the search '%s' of plug-in %s failed: %s".formatted(word.name(), word.plugin(), why));
  }

  private interface Call<T> {
    T make() throws IOException;
  }

  /**
   * What the search sees of its stage.
   */
  private record Setting(Plan plan, int number, List<Candidate> founders, RunWriter writer)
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
    public Individual individual(long id) {
      try {
        return writer.individual(id);
      } catch (RunException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
